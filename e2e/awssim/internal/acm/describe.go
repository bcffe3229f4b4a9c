package acm

import (
	"cmp"
	"crypto/x509"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

type describeOutput struct {
	Certificate detail
}

type detail struct {
	dates
	validity
	CertificateArn           string
	DomainName               string   `json:",omitempty"`
	SubjectAlternativeNames  []string `json:",omitempty"`
	Status                   string
	Type                     string
	KeyAlgorithm             string
	CertificateKeyPairOrigin string
	RootHierarchyType        string             `json:",omitempty"`
	ManagedBy                string             `json:",omitempty"`
	CertificateAuthorityArn  string             `json:",omitempty"`
	DomainValidationOptions  []domainValidation `json:",omitempty"`
	FailureReason            string             `json:",omitempty"`
	RevocationReason         string             `json:",omitempty"`
	Serial                   string             `json:",omitempty"`
	Subject                  string
	Issuer                   string `json:",omitempty"`
	SignatureAlgorithm       string `json:",omitempty"`
	KeyUsages                []usage
	ExtendedKeyUsages        []usage
	InUseBy                  []string
	RenewalEligibility       string
	RenewalSummary           *renewalSummary `json:",omitempty"`
	Options                  struct{ Export, CertificateTransparencyLoggingPreference string }
}

type domainValidation struct {
	DomainName       string
	ValidationDomain string
	ValidationMethod string
	ValidationStatus string
	ResourceRecord   resourceRecord `json:",omitzero"`
}

func describe(sc scope, in arnMember) (describeOutput, error) {
	c, err := sc.find(in.CertificateArn)
	if err != nil {
		return describeOutput{}, err
	}
	d := detail{
		dates:                    c.dates(),
		validity:                 c.validity(),
		CertificateArn:           c.arn,
		DomainName:               c.domainName(),
		SubjectAlternativeNames:  c.names,
		Status:                   c.status(sc.now),
		Type:                     c.kind,
		KeyAlgorithm:             hyphenated(c.keyAlgorithm),
		CertificateKeyPairOrigin: c.origin(),
		RootHierarchyType:        c.variety.RootHierarchyType,
		ManagedBy:                c.variety.ManagedBy,
		CertificateAuthorityArn:  c.caARN,
		DomainValidationOptions:  c.domainValidations(sc.now),
		Serial:                   c.serial(),
		Subject:                  "CN=" + c.domainName(),
		KeyUsages:                keyUsages(c.pair.Certificate),
		ExtendedKeyUsages:        extendedUsages(c.pair.Certificate),
		InUseBy:                  append([]string{}, c.inUseBy(sc.now)...),
		RenewalEligibility:       c.eligibility(sc.now),
		RenewalSummary:           c.renewalSummary(sc.now),
	}
	d.Options.Export, d.Options.CertificateTransparencyLoggingPreference = c.exportOption, "DISABLED"
	if c.kind == control.TypePublic {
		d.Options.CertificateTransparencyLoggingPreference = "ENABLED"
	}
	if c.state == control.StatusRevoked {
		d.RevocationReason = c.reason
	} else {
		d.FailureReason = c.reason
	}
	if leaf := c.pair.Certificate; leaf != nil {
		d.Subject, d.SignatureAlgorithm = leaf.Subject.String(), signatureAlgorithm(leaf)
		d.Issuer = cmp.Or(strings.Join(leaf.Issuer.Organization, ", "), leaf.Issuer.CommonName)
	}
	return describeOutput{d}, nil
}

// signatureAlgorithm turns Go's "SHA256-RSA" and "ECDSA-SHA256" into ACM's
// "SHA256WITHRSA" and "SHA256WITHECDSA".
func signatureAlgorithm(leaf *x509.Certificate) string {
	name := leaf.SignatureAlgorithm.String()
	if hash, ok := strings.CutPrefix(name, "ECDSA-"); ok {
		return hash + "WITHECDSA"
	}
	return strings.Replace(name, "-", "WITH", 1)
}

func (c *certificate) domainValidations(now time.Time) []domainValidation {
	options := []domainValidation{}
	if now.Before(c.optionsAt) {
		return options
	}
	for _, v := range c.validations {
		option := domainValidation{DomainName: v.name, ValidationDomain: v.name, ValidationMethod: c.method}
		switch {
		case !v.doneAt.IsZero():
			option.ValidationStatus = "SUCCESS"
		case c.state == control.StatusPending:
			option.ValidationStatus = control.StatusPending
		default:
			option.ValidationStatus = control.StatusFailed
		}
		if c.method == methodDNS && !now.Before(v.shownAt) {
			option.ResourceRecord = v.record
		}
		options = append(options, option)
	}
	return options
}
