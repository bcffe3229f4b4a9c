package source

import (
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
)

// A requested certificate that ACM will not renew is replaced in the last part of its life, the replacement window.
const (
	maxReplacementWindow = 30 * day
	// replacementWindowShare shrinks the window for a short lifetime, so that it opens after ACM's own renewal would have begun.
	replacementWindowShare = 6
)

func replacementWindowOpens(notBefore, notAfter time.Time) time.Time {
	return notAfter.Add(-min(maxReplacementWindow, notAfter.Sub(notBefore)/replacementWindowShare))
}

// replacementWindowOf returns when the window of the certificate in the status opens, or the zero time if there is no certificate.
func replacementWindowOf(s *scope.Scope) time.Time {
	leaf := s.Status.Leaf()
	if leaf == nil {
		return time.Time{}
	}
	return replacementWindowOpens(leaf.NotBefore, leaf.NotAfter)
}

func inReplacementWindow(s *scope.Scope) bool {
	// This test spares most reconciles from parsing the certificate.
	if notAfter := s.Status.Get().NotAfter; notAfter == nil || notAfter.Sub(s.Now) >= maxReplacementWindow {
		return false
	}
	return !s.Now.Before(replacementWindowOf(s))
}

// RunsOut reports whether the certificate in the status is near its end, and nobody is going to renew it.
func RunsOut(s *scope.Scope) bool {
	if s.Status.Existing() {
		return inReplacementWindow(s)
	}
	return acmcert.Requested(s.Object) && s.Cached.Described != nil && runsOut(s.Cached.Described, s.Object, s.Now)
}

// shareOfLife returns a period, cut to a twentieth of the certificate's lifetime.
func shareOfLife(s *scope.Scope, period time.Duration) time.Duration {
	const share = 20
	if leaf := s.Status.Leaf(); leaf != nil {
		return min(period, leaf.NotAfter.Sub(leaf.NotBefore)/share)
	}
	return period
}

// runsOut reports whether an issued certificate is in its replacement window and will not be renewed.
// ACM renews a certificate that is in use, and we renew a certificate that is exported.
func runsOut(certificate *cloud.Certificate, acmCert *acmcert.ACMCertificate, now time.Time) bool {
	if certificate.Status != cloud.StatusIssued || now.Before(replacementWindowOpens(certificate.NotBefore, certificate.NotAfter)) {
		return false
	}
	nobodyRenews := !certificate.RenewalEligible && !certificate.Renewal.Running() && !acmcert.Exported(acmCert)
	return nobodyRenews || certificate.Renewal.Status == cloud.RenewalFailed
}
