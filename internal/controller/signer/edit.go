package signer

import (
	"context"
	"crypto/x509"
	"slices"

	libsigner "github.com/cert-manager/issuer-lib/controllers/signer"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
)

// An edit of a Certificate can wait for months: for a budget, for a validation record or for the issuer's policy. Meanwhile ACM renews, and bills,
// the certificate that the Secret has. cert-manager writes a Secret only in answer to a request, so the open request is answered with that renewal.
// The Secret controller then has cert-manager ask again for the edit.

// renewedBeforeEdit returns the ACMCertificate that has a renewal of the Secret's certificate, if the edit has no certificate yet. Otherwise it returns nil.
func (s *scope) renewedBeforeEdit(ctx context.Context) (*acmcert.ACMCertificate, error) {
	all, err := s.Store.Of(ctx, s.secretName())
	if err != nil || !slices.ContainsFunc(all, acmcert.Issued) {
		return nil, err
	}
	desired, err := s.Store.DesiredState(ctx, s.secretName())
	if err != nil || desired.Certificate == nil || desired.Certificate.Name != s.certificate.Name {
		return nil, err
	}
	earlier := desired.BeforeEdit(all)
	if len(earlier) == 0 {
		return nil, nil
	}
	inSecret, err := s.leafInSecret(ctx)
	// cert-manager would throw away a key of another type than it has made for this request.
	keyType, _ := keypair.Algorithm(s.publicKey)
	return earlier.First(func(acmCert *acmcert.ACMCertificate) bool {
		return renews(acmCert, inSecret) && string(acmCert.Spec.Request.KeyAlgorithm) == keyType && s.permits(ctx, acmCert)
	}), err
}

// permits reports whether an ACMCertificate's own issuer still serves its namespace and names.
func (s *scope) permits(ctx context.Context, acmCert *acmcert.ACMCertificate) bool {
	by, err := s.Issuers.Get(ctx, acmCert.Namespace, acmCert.Spec.IssuerRef)
	return err == nil && s.Issuers.Permit(ctx, by, issuer.Subject{Namespace: acmCert.Namespace, Names: acmCert.Spec.Request.DNSNames}) == nil
}

// renews reports whether an ACMCertificate has a later version of a leaf, which may be nil.
func renews(acmCert *acmcert.ACMCertificate, leaf *x509.Certificate) bool {
	current := keypair.Leaf([]byte(acmCert.Status.Chain))
	return isReal(leaf) && current != nil && current.NotAfter.After(leaf.NotAfter) && slices.Equal(keypair.Names(current), keypair.Names(leaf))
}

// answerWithRenewal uses the credentials of the ACMCertificate's own issuer, which the edit may have replaced.
func (s *scope) answerWithRenewal(ctx context.Context, acmCert *acmcert.ACMCertificate) (bundle libsigner.PEMBundle, err error) {
	if s.issuer, err = s.Issuers.Get(ctx, acmCert.Namespace, acmCert.Spec.IssuerRef); err != nil {
		return bundle, err
	}
	return s.answerWithExport(ctx, acmCert)
}
