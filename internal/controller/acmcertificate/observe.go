package acmcertificate

import (
	"context"
	"fmt"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// listingGrace is how long a new certificate may be missing from listings before it is described instead.
const listingGrace = 10 * time.Second

// observeCluster reads what the cluster asks for.
func (r *Reconciler) observeCluster(ctx context.Context, acmCert *acmcert.ACMCertificate, state *cachedState) (rec *reconciliation, err error) {
	now := r.Clock.Now()
	rec = &reconciliation{source: state.source, Scope: &scope.Scope{
		Object: acmCert, Status: status.NewWriter(r.Store, acmCert, &state.status), Cached: &state.certificate,
		Now: now, Clock: r.Clock, Events: r.Events, Metrics: r.Metrics, InventoryInterval: r.InventoryInterval,
	}}
	if rec.Desired, rec.Role, err = r.Store.Role(ctx, rec.latest()); err != nil {
		return nil, err
	}
	refresh := state.refreshRequested(rec.Scope)
	if rec.Resync = refresh || dayOf(acmCert.UID, now) != state.resyncDay; refresh {
		state.source.Refresh()
		// The user may know better than the controller's resolvers that a failed request is worth repeating.
		rec.checked = rec.Status.State() == v1alpha1.StateFailed
	}
	return rec, nil
}

// observeACM opens the issuer's ACM, and sets the scope's Answer if ACM says something that the status does not.
func (r *Reconciler) observeACM(ctx context.Context, rec *reconciliation) error {
	if rec.Role == acmcert.Obsolete {
		return r.observeObsolete(ctx, rec)
	}
	if err := r.connect(ctx, rec.Scope); err != nil {
		return err
	}
	if facts := rec.facts(); !facts.HasARN || facts.Ended() {
		return nil
	}
	if rec.Status.State() == v1alpha1.StatePendingValidation && !rec.Resync && source.NeedsDescribe(rec.Scope) {
		return r.readRecords(ctx, rec.Scope)
	}
	return readCertificate(ctx, rec)
}

// observeObsolete finds out whether anything in AWS still uses a certificate that the cluster no longer asks for.
func (r *Reconciler) observeObsolete(ctx context.Context, rec *reconciliation) error {
	if !rec.mayBeInUse() {
		return nil
	}
	sharing, err := r.Store.WithARN(ctx, rec.Status.ARN())
	if err != nil {
		return err
	}
	rec.takenOver = sharing.First(func(other *acmcert.ACMCertificate) bool { return other.UID != rec.Object.UID && acmcert.Issued(other) }) != nil
	if rec.takenOver {
		return nil
	}
	// A listing may be too old to decide that the object can be deleted.
	rec.Resync = rec.Resync || rec.Status.State() != v1alpha1.StateSuperseded
	if err := r.connect(ctx, rec.Scope); err != nil {
		return rec.unlessObsolete(err)
	}
	return rec.unlessObsolete(readCertificate(ctx, rec))
}

// connect opens ACM with the credentials of the object's own issuer. No other credentials are ever used for the certificate.
func (r *Reconciler) connect(ctx context.Context, s *scope.Scope) (err error) {
	spec := &s.Object.Spec
	if s.Issuer, err = r.Issuers.Get(ctx, s.Object.Namespace, spec.IssuerRef); err != nil {
		return err
	}
	if err := acmcert.CheckRegion(spec, s.Issuer.GetSpec().Region); err != nil {
		return err
	}
	if err := r.Ledger.Open(ctx, s.Issuer); err != nil {
		return err
	}
	if s.ACM, err = r.OpenACM(ctx, s.Issuer); err != nil {
		return err
	}
	s.Account = s.ACM.Account()
	if err := acmcert.CheckAccount(spec.IssuerRef, s.Status.ARN(), s.Account); err != nil {
		return err
	}
	s.Owner, err = r.Store.Owner(ctx, s.Object)
	return err
}

// readCertificate asks ACM about the certificate. One listing watches all certificates of an account,
// so a certificate is described only if the listing shows a change or cannot show what is needed.
func readCertificate(ctx context.Context, rec *reconciliation) error {
	s, state := rec.Scope, rec.Status.State()
	// The listing can be compared with neither of these two states.
	unknown := state == v1alpha1.StatePending || state == v1alpha1.StateSuperseded && s.Role != acmcert.Obsolete
	if s.Resync || unknown || source.NeedsDescribe(s) {
		s.RequeueBy(s.Now.Add(s.ListingMaxAge()))
		return describe(ctx, s)
	}

	listing, err := s.ACM.Inventory(ctx, s.ListingMaxAge())
	if err != nil {
		return err
	}
	s.Cached.PendingInACM, s.Cached.ListingPages = listing.Pending(), listing.Pages()
	s.RequeueBy(listing.Taken.Add(listing.Lifetime(s.ListingMaxAge())))
	switch summary := listing.Get(s.Status.ARN()); {
	case listing.Taken.Before(s.Cached.CheckedAt) || !showsChange(s, summary):
		s.InSync = true
		return nil
	case summary != nil && summary.Status == cloud.StatusIssued && state == v1alpha1.StatePendingValidation:
		// The listing says all there is to say of a certificate that has just been issued.
		s.Answer = &scope.Answer{Certificate: &cloud.Certificate{Summary: *summary}, FromListing: true}
		return nil
	default:
		return describe(ctx, s)
	}
}

// showsChange reports whether a listing's summary, which is nil for a certificate that is not listed, gives cause to describe it.
func showsChange(s *scope.Scope, summary *cloud.Summary) bool {
	if summary == nil {
		return s.Age() > listingGrace
	}
	if s.Cached.IssuedAt.IsZero() {
		s.Cached.IssuedAt = summary.IssuedAt
	}
	// A renewal on the same day as the last one leaves NotAfter as it was, so the time of issuance is compared too.
	return contradicts(summary, s.Status.Get()) || summary.IssuedAt.After(s.Cached.IssuedAt)
}

// contradicts reports whether a listing's summary disagrees with the status.
func contradicts(summary *cloud.Summary, current v1alpha1.CertificateStatus) bool {
	if summary.InUse != (len(current.InUseBy) > 0) {
		return true
	}
	if current.State == v1alpha1.StateSuperseded {
		return false
	}
	otherExpiry := current.NotAfter != nil && summary.NotAfter.Unix() != current.NotAfter.Unix()
	return otherExpiry || status.StateOf(summary.Status) != current.State
}

func describe(ctx context.Context, s *scope.Scope) error {
	certificate, err := s.ACM.Describe(ctx, s.Status.ARN())
	switch {
	case cloud.Is(err, cloud.NotFound):
		return s.NotFound()
	case cloud.Is(err, cloud.AccessDenied):
		denial := reconcileerr.From(err)
		return reconcileerr.Blocked(denial.Reason, fmt.Sprintf("%s A policy that is scoped by tags also denies a certificate that is new or deleted; "+
			"if %s was deleted, delete the AWSACMCertificate %s.", denial.Message, s.Status.ARN(), s.Object.Name))
	case err != nil:
		return err
	}
	s.Answer = &scope.Answer{Certificate: certificate}
	return nil
}
