package scan

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// Finding is something about a certificate that deserves a look.
type Finding string

// The findings.
const (
	// Unused is a certificate that nothing in AWS or in the cluster uses. A server elsewhere may still have an exported key.
	Unused Finding = "unused"
	// Duplicate is an issued certificate with the same names, kind and key type as another.
	Duplicate Finding = "duplicate"
	// Expiring is an issued certificate with less than expiringWithin left. ACM would have renewed it before.
	Expiring Finding = "expiring"

	expiringWithin = 30 * 24 * time.Hour
)

func addFindings(all []*Certificate, now time.Time) {
	shapeOf := func(c *Certificate) string { return fmt.Sprint(c.Names, c.Kind, c.keyAlgorithm) }
	issued := map[string]int{}
	for _, c := range all {
		if c.Status == cloud.StatusIssued {
			issued[shapeOf(c)]++
		}
	}
	for _, c := range all {
		if len(c.UsedInAWS)+len(c.UsedInCluster) == 0 {
			c.Findings = append(c.Findings, Unused)
		}
		if c.Status == cloud.StatusIssued && issued[shapeOf(c)] > 1 {
			c.Findings = append(c.Findings, Duplicate)
		}
		if c.Status == cloud.StatusIssued && c.NotAfter.Sub(now) < expiringWithin {
			c.Findings = append(c.Findings, Expiring)
		}
	}
}

// ownerOf says who owns a certificate, and whether that is an install of this controller. For other tools it goes by the tags that are customary.
func ownerOf(tags ownership.Tags) (owner string, managed bool) {
	if owner := tags[ownership.OwnerTag]; owner != "" {
		return "aws-acm-issuer " + owner, true
	}
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		switch strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(key)) {
		case "aws:cloudformation:stackname":
			return "CloudFormation " + tags[key], false
		case "elbv2.k8s.aws/cluster":
			return "load balancer controller " + tags[key], false
		case "managedby", "createdby", "owner":
			return tags[key], false
		case "terraform":
			return "Terraform", false
		}
	}
	return "unknown", false
}

// proposeIssuer returns a free issuer. It uses existing certificates if the region has any that no install owns.
func proposeIssuer(region string, all []*Certificate) string {
	manifest := fmt.Sprintf(`apiVersion: %s
kind: %s
metadata:
  name: acm-free
spec:
  region: %q
  public:
    keyExport: Disabled
`, v1alpha1.GroupVersion(), v1alpha1.ClusterIssuerKind, region)
	if slices.ContainsFunc(all, func(c *Certificate) bool {
		return !c.Managed && c.Status == cloud.StatusIssued && c.Kind != cloud.KindPrivate && c.Kind.Unusable() == ""
	}) {
		manifest += "  existing:\n    all: true\n"
	}
	return manifest
}
