package status

import (
	"cmp"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// Every change of status.state is in this file. Package plan says in which order they can come.

// maxListed is the CRD's limit on each list in a status.
const maxListed = 100

// Reset forgets the certificate. Only the conditions stay.
func (w *Writer) Reset() {
	*w.next = v1alpha1.CertificateStatus{Conditions: w.next.Conditions, State: v1alpha1.StatePending}
}

// Bind makes an ARN the certificate of the AWSACMCertificate. Nothing else is known of the certificate yet.
func (w *Writer) Bind(arn string, now time.Time) {
	w.Reset()
	w.next.ARN, w.next.StartedAt = arn, timestamp(now)
}

// MarkRequested records that ACM has taken the request for these names.
func (w *Writer) MarkRequested(names []string, answered ownership.Directives) {
	w.next.State, w.next.DNSNames, w.next.Directives = v1alpha1.StatePendingValidation, names, string(answered)
}

// MarkImported records that ACM has taken the Secret's certificate, which has these names.
func (w *Writer) MarkImported(names []string) {
	w.next.State, w.next.DNSNames = v1alpha1.StateIssued, listable(names)
}

// MarkDeleted records that ACM no longer has the certificate.
func (w *Writer) MarkDeleted() { w.next.State, w.next.InUseBy = v1alpha1.StateDeleted, nil }

// MarkSuperseded records that only something in AWS still needs the certificate.
func (w *Writer) MarkSuperseded() { w.next.State = v1alpha1.StateSuperseded }

// CopyFrom records what ACM says of the certificate, apart from its chain.
func (w *Writer) CopyFrom(certificate *cloud.Certificate) {
	w.next.State, w.next.FailureReason = StateOf(certificate.Status), ""
	if w.next.State == v1alpha1.StateFailed {
		w.next.FailureReason = cmp.Or(certificate.FailureReason, string(certificate.Status))
	}
	w.next.DNSNames, w.next.RenewalStatus = listable(certificate.Names), string(certificate.Renewal.Status)
	w.next.InUseBy = certificate.InUseBy[:min(len(certificate.InUseBy), maxListed)]
	// An answer that is made from a listing has no validation records.
	if len(certificate.CNAMEs) >= len(w.next.ValidationRecords) {
		w.setValidationRecords(certificate.CNAMEs)
	}
}

// StateOf returns the state for a status in ACM.
func StateOf(status cloud.Status) v1alpha1.State {
	switch status {
	case cloud.StatusPending:
		return v1alpha1.StatePendingValidation
	case cloud.StatusIssued:
		return v1alpha1.StateIssued
	case cloud.StatusExpired:
		return v1alpha1.StateExpired
	case cloud.StatusRevoked:
		return v1alpha1.StateRevoked
	default:
		return v1alpha1.StateFailed
	}
}

// listable returns the names that the CRD allows in a status. Another CA's certificate can have more names, or longer ones.
func listable(names []string) []string {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return len(name) > dnsname.MaxLength })
	return names[:min(len(names), maxListed)]
}
