// Package acmcert has the rules about AWSACMCertificates that all controllers share: which of them
// a Secret needs, what they are named, and which of several is current.
package acmcert

import (
	"fmt"
	"slices"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

const (
	hashLength = 10
	// maxName keeps an ACMCertificate's name usable as a label value.
	maxName = 63
)

// ACMCertificate is short for AWSACMCertificate.
type ACMCertificate = v1alpha1.AWSACMCertificate

// Hash identifies a spec. An ACMCertificate and its replacements have the same hash. The hash is stored
// in object names and stand-in certificates, so its inputs must never change.
func Hash(spec *v1alpha1.CertificateSpec) string {
	parts := []string{spec.SecretName, spec.IssuerRef.Kind, spec.IssuerRef.Name, spec.Region}
	return digest.Of(hashLength, append(parts, Shape(spec)...)...)
}

// Shape lists the properties that tell one requested certificate from another. The order of the DNS names does not count.
func Shape(spec *v1alpha1.CertificateSpec) []string {
	request := spec.Request
	if request == nil {
		return nil
	}
	return append([]string{string(request.KeyAlgorithm), string(request.KeyExport), request.CAARN}, dnsname.Set(request.DNSNames...)...)
}

// Name returns the name of the ACMCertificate with this spec. The name is deterministic, so a second create makes no duplicate.
func Name(spec *v1alpha1.CertificateSpec) string {
	suffix := "-" + Hash(spec)
	if sequence := Sequence(spec); sequence > 0 {
		suffix += fmt.Sprintf("-%d", sequence)
	}
	return apiutil.DNSSafeShortenToNCharacters(spec.SecretName, maxName-len(suffix)) + suffix
}

// Sequence returns how many ACMCertificates with the same Hash came before this spec.
func Sequence(spec *v1alpha1.CertificateSpec) int32 {
	if spec.Replaces == nil {
		return 0
	}
	return spec.Replaces.Sequence
}

// Set is a list of ACMCertificates, usually all those of one Secret.
type Set []*ACMCertificate

// Lineage returns the ACMCertificate that was made for a spec and all its replacements, newest first.
func (s Set) Lineage(spec *v1alpha1.CertificateSpec) Set {
	hash := Hash(spec)
	lineage := slices.DeleteFunc(slices.Clone(s), func(acmCert *ACMCertificate) bool { return Hash(&acmCert.Spec) != hash })
	slices.SortFunc(lineage, func(a, b *ACMCertificate) int { return int(Sequence(&b.Spec) - Sequence(&a.Spec)) })
	return lineage
}

// Newest returns the newest ACMCertificate that was made for a spec, or nil.
func (s Set) Newest(spec *v1alpha1.CertificateSpec) *ACMCertificate {
	return s.Lineage(spec).First(func(*ACMCertificate) bool { return true })
}

// First returns the first ACMCertificate that matches, or nil.
func (s Set) First(matches func(*ACMCertificate) bool) *ACMCertificate {
	if index := slices.IndexFunc(s, matches); index >= 0 {
		return s[index]
	}
	return nil
}

// Issued reports whether an ACMCertificate's certificate can be used.
func Issued(acmCert *ACMCertificate) bool {
	return acmCert != nil && acmCert.Status.State == v1alpha1.StateIssued
}

// Ended reports whether an ACMCertificate's certificate is revoked, expired or deleted.
func Ended(acmCert *ACMCertificate) bool {
	state := acmCert.Status.State
	return state == v1alpha1.StateRevoked || state == v1alpha1.StateExpired || state == v1alpha1.StateDeleted
}

// Exported reports whether an ACMCertificate's key goes from ACM into the Secret.
func Exported(acmCert *ACMCertificate) bool {
	return acmCert.Spec.Request != nil && acmCert.Spec.Request.KeyExport == v1alpha1.KeyExportEnabled
}

// Existing reports whether something else owns an ACMCertificate's certificate, so that we may only read it.
func Existing(acmCert *ACMCertificate) bool { return acmCert.Status.Existing }

// OfferedNames returns the names for which an ACMCertificate's certificate may be attached. An existing
// certificate can have more names than were asked for, and the issuer's policy has not judged the others.
func OfferedNames(acmCert *ACMCertificate) []string {
	if Existing(acmCert) {
		return acmCert.Spec.Request.DNSNames
	}
	return acmCert.Status.DNSNames
}

// SecretOf names an ACMCertificate's Secret.
func SecretOf(acmCert *ACMCertificate) client.ObjectKey {
	return client.ObjectKey{Namespace: acmCert.Namespace, Name: acmCert.Spec.SecretName}
}

// New returns an ACMCertificate that is not stored yet.
func New(namespace string, spec *v1alpha1.CertificateSpec, owner metav1.OwnerReference) *ACMCertificate {
	return &ACMCertificate{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: Name(spec), OwnerReferences: []metav1.OwnerReference{owner}},
		Spec:       *spec,
	}
}

// Imported reports whether the certificate goes from the Secret into ACM.
func Imported(acmCert *ACMCertificate) bool { return ModeOf(&acmCert.Spec).Imported() }

// Requested reports whether ACM issues the certificate.
func Requested(acmCert *ACMCertificate) bool { return ModeOf(&acmCert.Spec).Requested() }
