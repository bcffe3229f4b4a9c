package acmcert

import (
	"cmp"
	"crypto/x509"
	"slices"
	"strings"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/agent"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

const keyIDLength = 32

// annotation returns an annotation's value from the Certificate, or else from the Secret.
func (d *DesiredState) annotation(key string) string {
	var fromCertificate, fromSecret string
	if d.Certificate != nil {
		fromCertificate = d.Certificate.Annotations[key]
	}
	if d.Secret != nil {
		fromSecret = d.Secret.Annotations[key]
	}
	return cmp.Or(strings.TrimSpace(fromCertificate), strings.TrimSpace(fromSecret))
}

// Refresh returns the values of the refresh annotation on the Certificate and on the Secret, which a tenant may edit.
func (d *DesiredState) Refresh() (values string) {
	if d.Certificate != nil {
		values = d.Certificate.Annotations[v1alpha1.RefreshAnnotation]
	}
	if d.Secret != nil {
		values += d.Secret.Annotations[v1alpha1.RefreshAnnotation]
	}
	return values
}

// ReplaceDirective returns the digest of the Certificate's replace annotation, or "".
func (d *DesiredState) ReplaceDirective() string {
	if d.Certificate == nil {
		return ""
	}
	return ownership.Directive(v1alpha1.ReplaceAnnotation, strings.TrimSpace(d.Certificate.Annotations[v1alpha1.ReplaceAnnotation]))
}

// SkipsDeletionDelay reports whether the Certificate asks for its certificates to be deleted as soon as nothing needs them.
func (d *DesiredState) SkipsDeletionDelay() bool {
	return d.Certificate != nil && strings.EqualFold(strings.TrimSpace(d.Certificate.Annotations[v1alpha1.NoDeletionDelayAnnotation]), "true")
}

// Retiring reports whether a certificate is retired, or is about to be because of the replace
// annotation. The key of such a certificate must not be exported or imported again.
func (d *DesiredState) Retiring(acmCert *ACMCertificate) bool {
	status := &acmCert.Status
	replaceAsked := ownership.Directives(status.Directives).Lacks(d.ReplaceDirective())
	return status.Retired || (status.Serial != "" && replaceAsked)
}

// AdoptARN returns the ARN that the adopt-arn annotation asks this ACMCertificate to take over, or "". The
// annotation applies to the first issuer in the ARN's region and account. If no issuer is there, it applies
// to the first target, which then waits instead of buying a certificate.
//
// account is the account of this ACMCertificate's issuer, if it is known. An issuer's status can be slow to show it.
func (d *DesiredState) AdoptARN(acmCert *ACMCertificate, account string) string {
	arn := d.annotation(v1alpha1.AdoptARNAnnotation)
	if arn == "" || len(d.Targets) == 0 {
		return ""
	}
	firstIn := func(wanted string) int {
		return slices.IndexFunc(d.Targets, func(target Target) bool {
			if target.Issuer == acmCert.Spec.IssuerRef {
				target.Account = cmp.Or(account, target.Account)
			}
			return target.Spec != nil && target.Spec.Region == cloud.RegionOf(arn) && target.Account == wanted
		})
	}
	meant := firstIn(cloud.AccountOf(arn))
	if meant < 0 {
		meant = firstIn("")
	}
	if d.Targets[max(0, meant)].Issuer != acmCert.Spec.IssuerRef {
		return ""
	}
	return arn
}

// DoesAgentsImport reports whether this ACMCertificate does the import that acm-certificate-agent's annotation asks for.
func (d *DesiredState) DoesAgentsImport(acmCert *ACMCertificate) bool {
	return d.Agent && acmCert.Spec.IssuerRef == d.agentIssuer
}

// AgentARN returns the ARN under which acm-certificate-agent imported the Secret. It
// returns "" unless this ACMCertificate takes over the agent's import.
func (d *DesiredState) AgentARN(acmCert *ACMCertificate) string {
	if !d.DoesAgentsImport(acmCert) {
		return ""
	}
	var fromSecret string
	if d.Secret != nil {
		fromSecret = strings.TrimSpace(d.Secret.Annotations[agent.ARNAnnotation])
	}
	return cmp.Or(fromSecret, d.annotation(agent.ARNAnnotation))
}

// AgentCertificate returns the newest issued ACMCertificate that does acm-certificate-agent's import, or nil.
func (d *DesiredState) AgentCertificate(all Set) *ACMCertificate {
	for _, target := range d.Targets {
		if d.Agent && target.Issuer == d.agentIssuer && target.Spec != nil {
			return all.Lineage(target.Spec).First(Issued)
		}
	}
	return nil
}

// KeyID identifies a certificate's key.
func KeyID(leaf *x509.Certificate) string {
	return digest.Of(keyIDLength, string(leaf.RawSubjectPublicKeyInfo))
}

// AwaitsNewKey reports whether the leaf still has the key of the retired certificate that
// this ACMCertificate replaces. Such a leaf must not be imported.
func AwaitsNewKey(acmCert *ACMCertificate, leaf *x509.Certificate) bool {
	return acmCert != nil && leaf != nil && acmCert.Spec.Replaces != nil && acmCert.Spec.Replaces.RetiredKey == KeyID(leaf)
}
