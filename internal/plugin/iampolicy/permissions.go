package iampolicy

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

const (
	ownerIs      = "aws:ResourceTag/" + ownership.OwnerTag
	ownerBecomes = "aws:RequestTag/" + ownership.OwnerTag
)

func (g *generator) acm() []Statement {
	spec := g.spec
	certificates := fmt.Sprintf("arn:%s:acm:%s:%s:certificate/*", PartitionOf(spec.Region), spec.Region, g.Account)
	owner := cmp.Or(g.ClusterName, "*") + "/" + cmp.Or(g.namespace, "*") + "/*"

	find, own := []string{"acm:ListCertificates"}, []string{"acm:GetCertificate", "acm:RemoveTagsFromCertificate"}
	var create []Statement
	if spec.Import != nil {
		find, own = append(find, "acm:SearchCertificates"), append(own, "acm:ImportCertificate")
		// Without the Null condition, sending our owner tag would allow a reimport over someone else's certificate.
		create = []Statement{allow("Import", certificates, "acm:ImportCertificate").when("StringLike", ownerBecomes, owner).when("Null", ownerIs, "true")}
		if spec.Policy != nil && spec.Policy.Adoption == v1alpha1.Allow {
			create = append(create, allow("CompareForAdoption", certificates, "acm:GetCertificate").when("Null", ownerIs, "true"))
		}
	} else {
		create = g.request(owner)
	}
	if issuer.KeyExport(g.spec) == v1alpha1.KeyExportEnabled {
		own = append(own, "acm:ExportCertificate", "acm:RenewCertificate")
	}
	// Even with Retain, a billed request that nothing wants any more is cancelled.
	if spec.Deletion.Policy != v1alpha1.Retain || acmcert.ModeOfIssuer(g.spec) == acmcert.ModeExportable {
		own = append(own, "acm:DeleteCertificate")
	}
	slices.Sort(own)

	read := append([]Statement{
		allow("Find", "*", find...).when("StringEquals", "aws:RequestedRegion", spec.Region),
		// No tag condition here: with one, ACM would deny access to a deleted certificate, which would then never be replaced.
		allow("ReadMetadata", certificates, "acm:DescribeCertificate", "acm:ListTagsForCertificate"),
	}, g.existing(certificates)...)
	if issuer.NeverRequests(spec) {
		return read
	}
	return slices.Concat(read, create, []Statement{
		// IAM cannot tell tagging at creation from tagging an existing certificate that has no owner, so this allows both.
		allow("TagNew", certificates, "acm:AddTagsToCertificate").when("StringLike", ownerBecomes, owner).when("Null", ownerIs, "true"),
		allow("TagOwn", certificates, "acm:AddTagsToCertificate").when("StringLike", ownerIs, owner).when("StringLikeIfExists", ownerBecomes, owner),
		allow("ManageOwn", certificates, own...).when("StringLike", ownerIs, owner),
	})
}

// existing returns the right to read the certificates that spec.existing selects.
func (g *generator) existing(certificates string) (statements []Statement) {
	existing, actions := g.spec.Existing, []string{"acm:GetCertificate"}
	if existing == nil {
		return nil
	}
	if issuer.KeyExport(g.spec) == v1alpha1.KeyExportEnabled {
		actions = append(actions, "acm:ExportCertificate")
	}
	const sid = "UseExisting"
	if len(existing.Tags) > 0 {
		byTags := allow(sid, certificates, actions...)
		for key, value := range existing.Tags {
			byTags = byTags.when("StringEquals", "aws:ResourceTag/"+key, string(value))
		}
		statements = append(statements, byTags)
	}
	if len(existing.ARNs) > 0 {
		statements = append(statements, Statement{Sid: sid, Effect: "Allow", Action: actions, Resource: existing.ARNs})
	}
	// The CRD refuses all with keyExport: Enabled. A manifest from a file has not been through that check.
	if existing.All {
		statements = append(statements, allow(sid, certificates, "acm:GetCertificate").when("Null", ownerIs, "true"))
	}
	return statements
}

func (g *generator) request(owner string) []Statement {
	request := allow("Request", "*", "acm:RequestCertificate").
		when("StringEquals", "aws:RequestedRegion", g.spec.Region).
		when("StringLike", ownerBecomes, owner).
		when("ForAllValues:StringLike", "acm:DomainNames", g.allowedNames()...)
	ca := g.spec.PrivateCA
	if ca == nil {
		return []Statement{request.when("StringEquals", "acm:ValidationMethod", "DNS").when("StringEquals", "acm:Export", strings.ToUpper(string(issuer.KeyExport(g.spec))))}
	}
	g.note("For renewals the CA must also give ACM permission: see 'aws acm-pca create-permission'.")
	return []Statement{request.when("StringEquals", "acm:CertificateAuthority", ca.ARN), allow("UseCA", ca.ARN, "acm-pca:GetCertificate", "acm-pca:IssueCertificate")}
}

// allowedNames returns policy.allowedNames as IAM patterns. IAM patterns allow more, because their * also matches dots.
func (g *generator) allowedNames() (patterns []string) {
	if g.spec.Policy == nil {
		return nil
	}
	for _, pattern := range g.spec.Policy.AllowedNames {
		labels := strings.Split(strings.NewReplacer("$(NAMESPACE)", cmp.Or(g.namespace, "*"), "**", "*").Replace(pattern), ".")
		for i, label := range labels {
			if ascii, err := idna.Lookup.ToASCII(label); err == nil {
				labels[i] = ascii
			}
		}
		patterns = append(patterns, strings.Join(labels, "."))
	}
	return dnsname.Set(patterns...)
}

func (g *generator) route53(solver v1alpha1.Solver) (statements []Statement) {
	id := "*"
	if solver.Route53.HostedZoneID != "" {
		id = path.Base(solver.Route53.HostedZoneID)
	} else {
		statements = append(statements, allow("FindZones", "*", "route53:ListHostedZones"))
	}
	actions := []string{"UPSERT"}
	if solver.Route53.RecordPolicy == v1alpha1.Delete && g.spec.Deletion.Policy != v1alpha1.Retain {
		actions = append(actions, "DELETE")
	}
	zone := fmt.Sprintf("arn:%s:route53:::hostedzone/%s", PartitionOf(cmp.Or(solver.Route53.Region, g.spec.Region)), id)
	return append(statements,
		allow("ReadZone", zone, "route53:GetHostedZone", "route53:ListResourceRecordSets"),
		allow("WriteValidationRecords", zone, "route53:ChangeResourceRecordSets").
			when("ForAllValues:StringEquals", "route53:ChangeResourceRecordSetsRecordTypes", "CNAME").
			when("ForAllValues:StringEquals", "route53:ChangeResourceRecordSetsActions", actions...).
			when("ForAllValues:StringLike", "route53:ChangeResourceRecordSetsNormalizedRecordNames", g.recordNames(solver.Selector)...))
}

// recordNames returns IAM patterns for the validation records that a solver may write. A record's name is _<hash>.<domain>.
func (g *generator) recordNames(selector *v1alpha1.SolverSelector) (patterns []string) {
	domains := g.allowedNames()
	if selector != nil && len(selector.DNSZones) > 0 {
		domains = dnsname.Set(selector.DNSZones...)
	}
	for _, domain := range domains {
		// Drop leading wildcards: the * for the hash matches those labels too, and the record of *.example.com is _<hash>.example.com.
		for strings.HasPrefix(domain, "*.") {
			domain = domain[len("*."):]
		}
		patterns = append(patterns, "_*."+domain)
	}
	if len(patterns) == 0 {
		return []string{"_*"}
	}
	return slices.Compact(slices.Sorted(slices.Values(patterns)))
}
