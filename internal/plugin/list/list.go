// Package list shows the certificates that a cluster has in ACM, as its AWSACMCertificates describe them.
package list

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// Item is one certificate.
type Item struct {
	Namespace string                   `json:"namespace"`
	Secret    string                   `json:"secret"`
	Issuer    v1alpha1.IssuerReference `json:"issuer"`
	// Mode is public, privateCA or import.
	Mode      string             `json:"mode"`
	KeyExport v1alpha1.KeyExport `json:"keyExport,omitempty"`
	// Existing is set if something else owns the certificate, and pays for it.
	Existing bool           `json:"existing,omitempty"`
	State    v1alpha1.State `json:"state"`
	// RenewalBlocked is the reason why an issued certificate cannot be renewed.
	RenewalBlocked string    `json:"renewalBlocked,omitempty"`
	Names          []string  `json:"names"`
	ARN            string    `json:"arn,omitempty"`
	NotAfter       time.Time `json:"notAfter,omitzero"`
	InUseBy        []string  `json:"inUseBy,omitempty"`
	// Attachments are the AWSACMAttachments of the namespace whose targets have the certificate.
	Attachments []string `json:"attachments,omitempty"`
	// BilledNames is how many names ACM charges for at issuance and at each renewal. BilledWildcards is how many of them are wildcards.
	BilledNames     int `json:"billedNames"`
	BilledWildcards int `json:"billedWildcards"`
}

// List is the certificates of one namespace, or of all.
type List struct {
	Items []Item `json:"items"`
}

// Read lists the certificates of a namespace. An empty namespace means all namespaces.
func Read(ctx context.Context, c *cluster.Cluster, namespace string) (List, error) {
	var all v1alpha1.AWSACMCertificateList
	if err := c.List(ctx, &all, client.InNamespace(namespace)); err != nil {
		return List{}, err
	}
	view, err := c.View(ctx, cluster.Scope{Namespace: namespace, Partial: true})
	if err != nil {
		return List{}, err
	}
	items := make([]Item, len(all.Items))
	for i := range all.Items {
		items[i] = itemOf(&all.Items[i])
		attachments, err := view.AttachmentsWithARN(ctx, items[i].ARN)
		if err != nil {
			return List{}, err
		}
		for _, attachment := range attachments {
			if attachment.Namespace == items[i].Namespace {
				items[i].Attachments = append(items[i].Attachments, attachment.Name)
			}
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Secret, b.Secret))
	})
	return List{Items: items}, nil
}

func itemOf(acmCert *acmcert.ACMCertificate) Item {
	status, request := &acmCert.Status, acmCert.Spec.Request
	item := Item{
		Namespace: acmCert.Namespace, Secret: acmCert.Spec.SecretName, Issuer: acmCert.Spec.IssuerRef, Mode: "import",
		State: cmp.Or(status.State, v1alpha1.StatePending), Names: status.DNSNames, ARN: status.ARN, InUseBy: status.InUseBy,
		Existing: status.Existing,
	}
	if status.NotAfter != nil {
		item.NotAfter = status.NotAfter.UTC()
	}
	if blocked := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionRenewalBlocked); blocked != nil {
		item.RenewalBlocked = blocked.Reason
	}
	if request == nil {
		return item
	}
	item.Mode, item.KeyExport, item.Names = "public", request.KeyExport, request.DNSNames
	if request.CAARN != "" {
		item.Mode = "privateCA"
	} else if acmcert.Exported(acmCert) && !item.Existing {
		item.BilledNames = len(request.DNSNames)
		_, item.BilledWildcards = dnsname.Count(request.DNSNames)
	}
	return item
}

// Table is a List, with how to show it as text.
type Table struct {
	List
	// Namespaces adds the NAMESPACE column. Wide adds the ARN, and shortens nothing.
	Namespaces, Wide bool `json:"-"`
}

// WriteText writes the table, and the sum of the billed names.
func (t Table) WriteText(out io.Writer) error {
	if len(t.Items) == 0 {
		_, err := fmt.Fprintln(out, "No certificates found.")
		return err
	}
	table := report.NewTable(out)
	row := func(cells ...string) {
		if !t.Wide {
			cells = cells[:len(cells)-1]
		}
		if !t.Namespaces {
			cells = cells[1:]
		}
		table.Row(cells...)
	}
	row("NAMESPACE", "SECRET", "NAMES", "MODE", "STATE", "EXPIRES", "USERS", "BILLED", "ARN")
	var names, wildcards int
	for _, item := range t.Items {
		row(item.Namespace, item.Secret, t.some(item.Names), item.mode(), item.state(), item.expiry(), t.some(t.users(item)), strconv.Itoa(item.BilledNames), item.ARN)
		if item.State == v1alpha1.StateIssued || item.State == v1alpha1.StateSuperseded {
			names, wildcards = names+item.BilledNames, wildcards+item.BilledWildcards
		}
	}
	if names > 0 {
		fmt.Fprintf(table, "\nBilled at each renewal: %d plain and %d wildcard names.\n", names-wildcards, wildcards)
	}
	return table.Flush()
}

func (t Table) some(items []string) string {
	if t.Wide || len(items) < 2 {
		return strings.Join(items, ",")
	}
	return fmt.Sprintf("%s,+%d", items[0], len(items)-1)
}

// users returns the AWS resources and the attachments that use the certificate. Unless the table is wide, it keeps only the last part of each ARN.
func (t Table) users(item Item) []string {
	users := slices.Clone(item.InUseBy)
	for i, user := range users {
		if !t.Wide {
			users[i] = user[strings.LastIndex(user, ":")+1:]
		}
	}
	for _, name := range item.Attachments {
		users = append(users, "acmattach/"+name)
	}
	return users
}

func (i Item) mode() string {
	mode := i.Mode
	if i.KeyExport == v1alpha1.KeyExportEnabled {
		mode += "+key"
	}
	if i.Existing {
		mode += ",existing"
	}
	return mode
}

func (i Item) state() string {
	if i.RenewalBlocked != "" {
		return string(i.State) + "," + v1alpha1.ConditionRenewalBlocked
	}
	return string(i.State)
}

func (i Item) expiry() string {
	if i.NotAfter.IsZero() {
		return ""
	}
	return i.NotAfter.Format(time.DateOnly)
}
