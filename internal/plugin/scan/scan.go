// Package scan shows the certificates of an account and region, and how the cluster's hosts depend on them. It changes nothing.
package scan

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/account"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
)

// Result is what a scan has found.
type Result struct {
	Account      string         `json:"account"`
	Region       string         `json:"region"`
	Certificates []*Certificate `json:"certificates"`
	Hosts        []Host         `json:"hosts"`
	// Issuer is the manifest of an issuer that would use these certificates.
	Issuer string `json:"issuer"`
}

// Certificate is one certificate in ACM.
type Certificate struct {
	ARN        string       `json:"arn"`
	Names      []string     `json:"names"`
	Kind       cloud.Kind   `json:"kind"`
	Status     cloud.Status `json:"status"`
	Exportable bool         `json:"exportable,omitempty"`
	NotAfter   time.Time    `json:"notAfter,omitzero"`
	// Owner is what the tags say, or "unknown".
	Owner string `json:"owner"`
	// Managed is set if an install of this controller owns the certificate.
	Managed bool `json:"managed,omitempty"`
	// UsedInAWS has ARNs, and UsedInCluster has objects as "<kind> <namespace>/<name>".
	UsedInAWS     []string  `json:"usedInAWS,omitempty"`
	UsedInCluster []string  `json:"usedInCluster,omitempty"`
	Findings      []Finding `json:"findings,omitempty"`

	keyAlgorithm string
}

// Run scans a region. The cluster may be nil.
func Run(ctx context.Context, aws account.Account, c *cluster.Cluster, now time.Time) (*Result, error) {
	result := &Result{Account: aws.Account, Region: aws.Region, Certificates: []*Certificate{}, Hosts: []Host{}}
	listing, err := aws.ACM.ListEveryKind(ctx)
	if err != nil {
		return nil, err
	}
	for summary := range listing.All() {
		certificate, err := read(ctx, aws.ACM, summary)
		if cloud.Is(err, cloud.NotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		result.Certificates = append(result.Certificates, certificate)
	}
	slices.SortFunc(result.Certificates, func(a, b *Certificate) int {
		return cmp.Or(slices.Compare(a.Names, b.Names), cmp.Compare(a.ARN, b.ARN))
	})
	if c != nil {
		if err := result.addCluster(ctx, c); err != nil {
			return nil, err
		}
	}
	addFindings(result.Certificates, now)
	result.Issuer = proposeIssuer(aws.Region, result.Certificates)
	return result, nil
}

// read adds the tags and the users to a summary. A certificate that may be listed and not read is still shown.
func read(ctx context.Context, acm *cloud.ACM, summary *cloud.Summary) (*Certificate, error) {
	certificate := &Certificate{
		ARN: summary.ARN, Names: summary.Names, Kind: summary.Kind, Status: summary.Status, Exportable: summary.Exportable, NotAfter: summary.NotAfter,
		Owner: "unknown: you may not read its tags", keyAlgorithm: summary.KeyAlgorithm,
	}
	tags, err := acm.Tags(ctx, summary.ARN)
	if err == nil {
		certificate.Owner, certificate.Managed = ownerOf(tags)
	} else if !cloud.Is(err, cloud.AccessDenied) {
		return nil, err
	}
	if !summary.InUse {
		return certificate, nil
	}
	switch described, err := acm.Describe(ctx, summary.ARN); {
	case cloud.Is(err, cloud.AccessDenied):
		certificate.UsedInAWS = []string{"something that you may not read"}
	case err != nil:
		return nil, err
	default:
		certificate.UsedInAWS = described.InUseBy
	}
	return certificate, nil
}
