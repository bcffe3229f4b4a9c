package cloud

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/acm/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
)

// Status is ACM's status of a certificate.
type Status string

// The statuses that the controller tells apart. Any other status means that the certificate can never be used.
const (
	StatusPending Status = "PENDING_VALIDATION"
	StatusIssued  Status = "ISSUED"
	StatusExpired Status = "EXPIRED"
	StatusRevoked Status = "REVOKED"
)

// Kind says who signed a certificate.
type Kind string

// The kinds of certificate.
const (
	KindPublic   Kind = "AMAZON_ISSUED"
	KindPrivate  Kind = "PRIVATE"
	KindImported Kind = "IMPORTED"
	// ACM gives these three the type of a public certificate, and tells them apart in other fields.
	KindN2         Kind = "N2"
	KindACME       Kind = "ACME"
	KindCloudFront Kind = "CLOUDFRONT"
)

// Unusable says why no issuer can use a certificate of the kind, or returns "".
func (k Kind) Unusable() string {
	return map[Kind]string{
		KindN2:         "it is an Amazon N2 certificate, which is for mutual TLS and not for browsers",
		KindACME:       "an ACME client holds its key, so it can be neither exported nor put on a load balancer",
		KindCloudFront: "CloudFront manages it, and it works nowhere else",
	}[k]
}

func kindFrom(kind types.CertificateType, root types.RootHierarchyType, origin types.CertificateKeyPairOrigin, manager types.CertificateManagedBy) Kind {
	switch {
	case strings.HasPrefix(string(root), "N2"):
		return KindN2
	case origin == types.CertificateKeyPairOriginAcme:
		return KindACME
	case manager == types.CertificateManagedByCloudfront:
		return KindCloudFront
	}
	return Kind(kind)
}

// Summary is what a listing says of a certificate.
type Summary struct {
	ARN string
	// Names is a dnsname.Set.
	Names        []string
	Status       Status
	Kind         Kind
	KeyAlgorithm string
	// Exportable is the export option of a public certificate.
	Exportable bool
	InUse      bool
	CreatedAt  time.Time
	// IssuedAt is the time of the last issuance or import.
	IssuedAt time.Time
	NotAfter time.Time
}

// UnissuedPurchase reports whether the certificate is a request that AWS bills at issuance, and that ACM has not issued.
func (s *Summary) UnissuedPurchase() bool {
	return s.Kind == KindPublic && s.Exportable && s.Status != StatusIssued && s.NotAfter.IsZero()
}

// Certificate is all that ACM says of a certificate, apart from its tags.
type Certificate struct {
	Summary
	// Serial is in the form of keypair.Serial.
	Serial        string
	NotBefore     time.Time
	CAARN         string
	FailureReason string
	InUseBy       []string
	// CNAMEs has one validation record per domain. A domain is missing until ACM has generated its record.
	CNAMEs []CNAME
	// RenewalEligible is whether ACM will renew the certificate by itself.
	RenewalEligible bool
	Renewal         Renewal
	// ProvenForRenewal are the domains that ACM has validated for a renewal that waits for others.
	ProvenForRenewal []string
}

// CNAME is a validation record, with its name and value as ACM gives them.
type CNAME struct {
	Domain, Name, Value string
}

// RenewalStatus is how far ACM's last renewal got. It is empty if the certificate was never renewed.
type RenewalStatus string

// The stages of a renewal.
const (
	RenewalStarted    RenewalStatus = "PENDING_AUTO_RENEWAL"
	RenewalValidating RenewalStatus = "PENDING_VALIDATION"
	RenewalSucceeded  RenewalStatus = "SUCCESS"
	RenewalFailed     RenewalStatus = "FAILED"
)

// Renewal is ACM's last renewal of a certificate. Only a new serial number proves that the renewal is complete.
type Renewal struct {
	Status    RenewalStatus
	Reason    string
	UpdatedAt time.Time
}

// Running reports whether ACM is at work on the renewal.
func (r Renewal) Running() bool {
	return r.Status == RenewalStarted || r.Status == RenewalValidating
}

func summaryFrom(s *types.CertificateSummary) *Summary {
	return &Summary{
		ARN:          aws.ToString(s.CertificateArn),
		Names:        namesFrom(s.DomainName, s.SubjectAlternativeNameSummaries),
		Status:       Status(s.Status),
		Kind:         kindFrom(s.Type, s.RootHierarchyType, s.CertificateKeyPairOrigin, s.ManagedBy),
		KeyAlgorithm: algorithmFrom(s.KeyAlgorithm),
		Exportable:   s.ExportOption == types.CertificateExportEnabled,
		InUse:        aws.ToBool(s.InUse),
		CreatedAt:    aws.ToTime(cmp.Or(s.CreatedAt, s.ImportedAt)),
		IssuedAt:     aws.ToTime(cmp.Or(s.ImportedAt, s.IssuedAt)),
		NotAfter:     aws.ToTime(s.NotAfter),
	}
}

func certificateFrom(d *types.CertificateDetail) *Certificate {
	certificate := &Certificate{
		Summary: Summary{
			ARN:          aws.ToString(d.CertificateArn),
			Names:        namesFrom(d.DomainName, d.SubjectAlternativeNames),
			Status:       Status(d.Status),
			Kind:         kindFrom(d.Type, d.RootHierarchyType, d.CertificateKeyPairOrigin, d.ManagedBy),
			KeyAlgorithm: algorithmFrom(d.KeyAlgorithm),
			Exportable:   d.Options != nil && d.Options.Export == types.CertificateExportEnabled,
			InUse:        len(d.InUseBy) > 0,
			CreatedAt:    aws.ToTime(cmp.Or(d.CreatedAt, d.ImportedAt)),
			IssuedAt:     aws.ToTime(cmp.Or(d.ImportedAt, d.IssuedAt)),
			NotAfter:     aws.ToTime(d.NotAfter),
		},
		NotBefore:       aws.ToTime(d.NotBefore),
		CAARN:           aws.ToString(d.CertificateAuthorityArn),
		FailureReason:   string(d.FailureReason),
		InUseBy:         slices.Sorted(slices.Values(d.InUseBy)),
		RenewalEligible: d.RenewalEligibility == types.RenewalEligibilityEligible,
	}
	if serial, ok := new(big.Int).SetString(strings.ReplaceAll(aws.ToString(d.Serial), ":", ""), 16); ok {
		certificate.Serial = keypair.Serial(serial)
	}
	validations := d.DomainValidationOptions
	if renewal := d.RenewalSummary; renewal != nil {
		certificate.Renewal = Renewal{
			Status:    RenewalStatus(renewal.RenewalStatus),
			Reason:    string(renewal.RenewalStatusReason),
			UpdatedAt: aws.ToTime(renewal.UpdatedAt),
		}
		for _, validation := range renewal.DomainValidationOptions {
			if validation.ValidationStatus == types.DomainStatusSuccess && certificate.Renewal.Status == RenewalValidating {
				certificate.ProvenForRenewal = append(certificate.ProvenForRenewal, domainOf(&validation))
			}
		}
		validations = slices.Concat(renewal.DomainValidationOptions, validations)
	}
	certificate.CNAMEs = cnamesFrom(validations)
	return certificate
}

func namesFrom(primary *string, others []string) []string {
	return dnsname.Set(append([]string{aws.ToString(primary)}, others...)...)
}

// algorithmFrom converts the spelling in ACM's replies (RSA-2048) to the spelling in requests (RSA_2048).
func algorithmFrom(algorithm types.KeyAlgorithm) string {
	return strings.Replace(string(algorithm), "-", "_", 1)
}

func domainOf(validation *types.DomainValidation) string {
	return dnsname.Domain(dnsname.Fold(aws.ToString(validation.DomainName)))
}

func cnamesFrom(validations []types.DomainValidation) []CNAME {
	var records []CNAME
	for _, validation := range validations {
		if record := validation.ResourceRecord; record != nil {
			records = append(records, CNAME{
				Domain: domainOf(&validation),
				Name:   aws.ToString(record.Name),
				Value:  aws.ToString(record.Value),
			})
		}
	}
	slices.SortStableFunc(records, func(a, b CNAME) int { return strings.Compare(a.Domain, b.Domain) })
	return slices.CompactFunc(records, func(a, b CNAME) bool { return a.Domain == b.Domain })
}
