package scenarios

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// The kinds of finding.
const (
	duplicate     = "duplicates"
	doubleBill    = "double bills"
	unwantedBill  = "unwanted bills"
	wrongSpend    = "wrong spends"
	brokenPair    = "broken pairs"
	wrongDeletion = "wrong deletions"
	badAttachment = "wrong attachments"
	crossedTenant = "crossed tenants"
	blocker       = "blockers"
	overfull      = "overfull load balancers"
	outage        = "outages"
)

// referee looks at ACM after every step, since the garbage collector removes the evidence of a duplicate within seconds.
type referee struct {
	*world
	// owners holds the namespace in the first owner tag of every certificate that was ever seen.
	owners     map[string]string
	alive      map[string]bool
	bystanders []string
	// existing are the certificates that the teams may read and export, but not change.
	existing []string
	findings map[string][]string
}

func newReferee(w *world) *referee {
	return &referee{world: w, owners: map[string]string{}, alive: map[string]bool{}, findings: map[string][]string{}}
}

// addBystanders makes certificates, for names that the teams will ask for, that are not this cluster's.
func (r *referee) addBystanders(t *team) {
	r.existing = slices.AppendSeq(r.existing, maps.Values(t.existing))
	r.bystanders = append(r.bystanders, t.requestByHand("exported.h0", map[string]string{
		ownerTag: "stranger/elsewhere/exported", deletionTag: "Delete/1s", releasedAtTag: "2001-01-01T00:00:00Z",
	}))
}

func (r *referee) find(kind string, what ...string) {
	r.findings[kind] = slices.Compact(slices.Sorted(slices.Values(append(r.findings[kind], what...))))
}

func (r *referee) clean() bool {
	for _, found := range r.findings {
		if len(found) > 0 {
			return false
		}
	}
	return true
}

func (r *referee) look() {
	all, err := r.account.Certificates(r.ctx)
	r.NoError(err)
	r.find(duplicate, duplicatesAmong(slices.DeleteFunc(slices.Clone(all), func(c control.Certificate) bool { return slices.Contains(r.bystanders, c.ARN) }))...)
	gone := r.alive
	r.alive = map[string]bool{}
	for _, c := range all {
		r.alive[c.ARN] = true
		delete(gone, c.ARN)
		_, rest, _ := strings.Cut(c.Tags[ownerTag], "/")
		namespace, _, _ := strings.Cut(rest, "/")
		if first, known := r.owners[c.ARN]; !known {
			r.owners[c.ARN] = namespace
		} else if first != namespace {
			r.find(crossedTenant, fmt.Sprintf("%s went from %s to %s", c.ARN, first, namespace))
		}
	}
	for arn := range gone {
		if user := r.userOf(arn); user != "" {
			r.find(wrongDeletion, arn+" of "+user)
		}
	}
}

// userOf returns what in the cluster has an ARN as an issued certificate, or "".
func (r *referee) userOf(arn string) string {
	var acmCerts v1alpha1.AWSACMCertificateList
	r.NoError(r.kube.List(r.ctx, &acmCerts))
	for _, acmCert := range acmCerts.Items {
		if acmCert.Status.ARN == arn && acmCert.Status.Serial != "" {
			return "the AWSACMCertificate " + acmCert.Name
		}
	}
	var ingresses networkingv1.IngressList
	r.NoError(r.kube.List(r.ctx, &ingresses))
	for _, ingress := range ingresses.Items {
		if slices.Contains(arnsIn(&ingress), arn) {
			return "the Ingress " + ingress.Name
		}
	}
	var attachments v1alpha1.AWSACMAttachmentList
	r.NoError(r.kube.List(r.ctx, &attachments))
	for _, attachment := range attachments.Items {
		if slices.Contains(attachment.Status.ARNs, arn) {
			return "the AWSACMAttachment " + attachment.Name
		}
	}
	return ""
}

// verdict adds what the ledger, the watches and the prober show, and sums up.
func (r *referee) verdict(teams []*team, outages []string) string {
	r.look()
	bills, err := r.account.Bills(r.ctx)
	r.NoError(err)
	// Renewal can be forced once a day, so each certificate has at most one bill of a kind.
	paid := map[string]bool{}
	for _, bill := range bills {
		if key := fmt.Sprint(bill.ARN, " ", bill.Kind); paid[key] {
			r.find(doubleBill, key)
		} else {
			paid[key] = true
		}
	}
	for _, arn := range r.bystanders {
		if !r.alive[arn] {
			r.find(wrongDeletion, arn)
		} else if len(r.changesTo(arn)) > 0 {
			r.find(crossedTenant, arn)
		}
	}
	for _, arn := range r.existing {
		if !r.alive[arn] {
			r.find(wrongDeletion, arn)
		} else if slices.ContainsFunc(r.changesTo(arn), func(call control.Call) bool { return call.Operation != "ExportCertificate" }) {
			r.find(crossedTenant, arn)
		}
	}
	for _, team := range teams {
		r.find(unwantedBill, team.unwantedBills(bills)...)
		r.find(brokenPair, team.brokenPairs()...)
		r.find(badAttachment, team.badAttachments()...)
		r.find(blocker, team.blockers()...)
		r.checkTenant(team.world)
	}
	// The controller sees the last bills with its next listing.
	_ = wait.PollUntilContextTimeout(r.ctx, tick, time.Minute, true, func(context.Context) (bool, error) {
		r.look()
		return len(r.misreportedSpend(teams)) == 0, nil
	})
	r.find(wrongSpend, r.misreportedSpend(teams)...)
	r.find(outage, outages...)

	summary := fmt.Sprintf("%d certificates, %d bills, %d deletions", len(r.owners), len(bills), len(r.owners)-len(r.alive))
	for _, kind := range []string{duplicate, doubleBill, unwantedBill, wrongSpend, brokenPair, wrongDeletion, badAttachment, crossedTenant, blocker, overfull, outage} {
		summary += fmt.Sprintf("; %s: %d", kind, len(r.findings[kind]))
	}
	return summary
}

// checkTenant finds the ARNs that a namespace's Secrets and Ingresses have ever had, and that are another's.
func (r *referee) checkTenant(w *world) {
	var arns []string
	for _, secret := range seen[corev1.Secret](w) {
		arns = append(arns, secret.Annotations[v1alpha1.CertificateARNAnnotation])
	}
	for _, ingress := range seen[networkingv1.Ingress](w) {
		arns = append(arns, arnsIn(ingress)...)
	}
	for _, arn := range arns {
		if arn != "" && r.owners[arn] != w.namespace && !slices.Contains(r.existing, arn) {
			r.find(crossedTenant, arn+" in "+w.namespace)
		}
	}
}
