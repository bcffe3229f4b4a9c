package acm

import (
	"cmp"
	"crypto/x509"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/api"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/pki"
)

const maxSummaryNames = 100

type listInput struct {
	CertificateStatuses       []string
	CertificateKeyPairOrigins []string
	RootHierarchyTypes        []string
	Includes                  struct {
		KeyTypes         []string `json:"keyTypes"`
		KeyUsage         []string `json:"keyUsage"`
		ExtendedKeyUsage []string `json:"extendedKeyUsage"`
		ExportOption     string   `json:"exportOption"`
		ManagedBy        string   `json:"managedBy"`
	}
	MaxItems          *int
	NextToken         *string
	SortBy, SortOrder string
}

type listOutput struct {
	CertificateSummaryList []summary
	NextToken              string `json:",omitempty"`
}

// metadata holds the fields that the replies of List and Search share.
type metadata struct {
	dates
	Status                   string
	Type                     string
	InUse                    bool
	Exported                 bool
	ExportOption             string
	RenewalEligibility       string
	CertificateKeyPairOrigin string
	RootHierarchyType        string `json:",omitempty"`
	ManagedBy                string `json:",omitempty"`
}

type summary struct {
	metadata
	validity
	CertificateArn                       string
	DomainName                           string   `json:",omitempty"`
	SubjectAlternativeNameSummaries      []string `json:",omitempty"`
	HasAdditionalSubjectAlternativeNames bool
	KeyAlgorithm                         string
	KeyUsages                            []string
	ExtendedKeyUsages                    []string
}

func statuses() []string {
	return []string{
		control.StatusPending, control.StatusIssued, control.StatusInactive, control.StatusExpired,
		control.StatusTimedOut, control.StatusRevoked, control.StatusFailed,
	}
}

func origins() []string { return []string{"AWS_MANAGED", "ACME", "CUSTOMER_PROVIDED"} }

func list(sc scope, in listInput) (listOutput, error) {
	size, err := pageSize("maxItems", in.MaxItems, 1000, 1000)
	if err := cmp.Or(err, in.check()); err != nil {
		return listOutput{}, err
	}
	request := pageRequest{token: in.NextToken, size: size, descending: in.SortOrder == "DESCENDING"}
	if in.SortBy != "" {
		request.sortKey = sortKeys(sc.now)[in.SortBy]
	}
	page, next, err := request.page(sc, sc.region.matching(func(c *certificate) bool {
		return c.shows(c.listedAt, sc.now) && in.includesKey(c) && in.includes(c, sc.now)
	}))
	out := listOutput{CertificateSummaryList: []summary{}, NextToken: next}
	for _, c := range page {
		out.CertificateSummaryList = append(out.CertificateSummaryList, c.summary(sc.now))
	}
	return out, err
}

func (in listInput) check() error {
	err := cmp.Or(
		requireEnum("certificateStatuses", statuses(), in.CertificateStatuses...),
		requireEnum("certificateKeyPairOrigins", origins(), in.CertificateKeyPairOrigins...),
		requireEnum("includes.keyTypes", pki.Algorithms(), in.Includes.KeyTypes...),
		requireEnum("includes.keyUsage", keyUsageNames(), in.Includes.KeyUsage...),
		requireEnum("includes.extendedKeyUsage", extendedUsageNames(), in.Includes.ExtendedKeyUsage...),
		requireEnum("includes.exportOption", exportOptions(), in.Includes.ExportOption),
		requireEnum("sortBy", []string{"CREATED_AT"}, in.SortBy),
		requireEnum("sortOrder", sortOrders(), in.SortOrder),
	)
	if err == nil && (in.SortBy == "") != (in.SortOrder == "") {
		return api.NewError("InvalidArgsException", "SortBy and SortOrder must be given together.")
	}
	return err
}

// includesKey filters by key type. If the request names no key types, ACM shows only
// RSA 1024 and 2048.
func (in listInput) includesKey(c *certificate) bool {
	if len(in.Includes.KeyTypes) > 0 {
		return slices.Contains(in.Includes.KeyTypes, c.keyAlgorithm)
	}
	return len(c.names) > 0 && (c.keyAlgorithm == pki.RSA2048 || c.keyAlgorithm == "RSA_1024")
}

func (in listInput) includes(c *certificate, now time.Time) bool {
	oneOf := func(filter []string, value string) bool { return len(filter) == 0 || slices.Contains(filter, value) }
	hidden := c.variety.ACME && len(in.CertificateKeyPairOrigins) == 0 || c.variety.RootHierarchyType != "" && len(in.RootHierarchyTypes) == 0
	return !hidden && oneOf(in.RootHierarchyTypes, c.variety.RootHierarchyType) && cmp.Or(in.Includes.ManagedBy, c.variety.ManagedBy) == c.variety.ManagedBy &&
		oneOf(in.CertificateStatuses, c.status(now)) && oneOf(in.CertificateKeyPairOrigins, c.origin()) &&
		cmp.Or(in.Includes.ExportOption, c.exportOption) == c.exportOption &&
		c.hasUsage(keyUsages, in.Includes.KeyUsage...) && c.hasUsage(extendedUsages, in.Includes.ExtendedKeyUsage...)
}

func (c *certificate) hasUsage(usages func(*x509.Certificate) []usage, wanted ...string) bool {
	return len(wanted) == 0 || slices.Contains(wanted, "ANY") ||
		slices.ContainsFunc(usages(c.pair.Certificate), func(u usage) bool { return slices.Contains(wanted, u.Name) })
}

func (c *certificate) metadata(now time.Time) metadata {
	return metadata{
		dates:                    c.dates(),
		Status:                   c.status(now),
		Type:                     c.kind,
		InUse:                    len(c.inUseBy(now)) > 0,
		Exported:                 c.exported,
		ExportOption:             c.exportOption,
		RenewalEligibility:       c.eligibility(now),
		CertificateKeyPairOrigin: c.origin(),
		RootHierarchyType:        c.variety.RootHierarchyType,
		ManagedBy:                c.variety.ManagedBy,
	}
}

func (c *certificate) summary(now time.Time) summary {
	return summary{
		metadata:                             c.metadata(now),
		validity:                             c.validity(),
		CertificateArn:                       c.arn,
		DomainName:                           c.domainName(),
		SubjectAlternativeNameSummaries:      c.names[:min(len(c.names), maxSummaryNames)],
		HasAdditionalSubjectAlternativeNames: len(c.names) > maxSummaryNames,
		KeyAlgorithm:                         hyphenated(c.keyAlgorithm),
		KeyUsages:                            usageNames(keyUsages(c.pair.Certificate)),
		ExtendedKeyUsages:                    usageNames(extendedUsages(c.pair.Certificate)),
	}
}
