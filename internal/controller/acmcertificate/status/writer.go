// Package status is the only code that changes the status of an AWSACMCertificate.
// Other code reads a copy of the status, and tells the Writer what has happened.
package status

import (
	"cmp"
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
)

// Store patches a status in the API server.
type Store interface {
	SetStatus(ctx context.Context, acmCert *acmcert.ACMCertificate, status *v1alpha1.CertificateStatus) error
}

// Cached keeps a status from one reconcile to the next, since the informer's cache can be behind and a patch can fail.
type Cached struct {
	// latest is nil once the informer's cache shows the same status.
	latest *v1alpha1.CertificateStatus
	// unsaved is set when the API server may hold another status than the latest.
	unsaved bool
}

// Writer builds the status of one reconcile.
type Writer struct {
	store   Store
	acmCert *acmcert.ACMCertificate
	cached  *Cached
	// before is the status at the start of the reconcile, and next is the status that is being built.
	before, next *v1alpha1.CertificateStatus
}

// NewWriter starts from the latest status of an ACMCertificate.
func NewWriter(store Store, acmCert *acmcert.ACMCertificate, cached *Cached) *Writer {
	if cached.latest != nil && equality.Semantic.DeepEqual(cached.latest, &acmCert.Status) {
		cached.latest = nil
	}
	before := cmp.Or(cached.latest, &acmCert.Status)
	return &Writer{store: store, acmCert: acmCert, cached: cached, before: before, next: before.DeepCopy()}
}

// Get returns a copy of the status so far. The copy shares its lists with the Writer, so they must not be changed.
func (w *Writer) Get() v1alpha1.CertificateStatus { return *w.next }

// Before returns a copy of the status at the start of the reconcile.
func (w *Writer) Before() v1alpha1.CertificateStatus { return *w.before }

// ARN returns the certificate's ARN, or "" if there is no certificate yet.
func (w *Writer) ARN() string { return w.next.ARN }

// Serial returns the certificate's serial number, or "" if it has never been issued.
func (w *Writer) Serial() string { return w.next.Serial }

// Existing reports whether something else owns the certificate.
func (w *Writer) Existing() bool { return w.next.Existing }

// State returns the state. It is Pending for a new status, and for any other that has no ARN.
func (w *Writer) State() v1alpha1.State {
	if w.next.ARN == "" || w.next.State == "" {
		return v1alpha1.StatePending
	}
	return w.next.State
}

// Patch stores the status if it has changed.
func (w *Writer) Patch(ctx context.Context) error {
	w.next.ObservedGeneration, w.next.State = w.acmCert.Generation, w.State()
	if !w.cached.unsaved && equality.Semantic.DeepEqual(w.next, w.before) {
		return nil
	}
	err := w.store.SetStatus(ctx, w.acmCert, w.next)
	w.cached.latest, w.cached.unsaved = w.next, err != nil
	return err
}

// PatchCallStart stores the time of a first import or a request at once, so that the time outlives a crash during the call.
func (w *Writer) PatchCallStart(ctx context.Context, now time.Time) error {
	w.next.StartedAt = timestamp(now)
	if err := w.store.SetStatus(ctx, w.acmCert, w.next); err != nil {
		w.next.StartedAt = nil
		return err
	}
	w.cached.unsaved = true
	return nil
}

// FormatTime returns a time as messages and tags show it.
func FormatTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// timestamp returns a time as the API server will store it, in whole seconds.
func timestamp(t time.Time) *metav1.Time {
	return new(metav1.NewTime(t).Rfc3339Copy())
}
