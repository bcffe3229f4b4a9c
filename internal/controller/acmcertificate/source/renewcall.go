package source

import (
	"context"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// RenewCertificate has no idempotency token, and AWS bills each call. This file keeps one renewal from being paid for twice.

const (
	// renewAgainAfter is how long a call may show no effect before it counts as lost.
	renewAgainAfter = time.Hour
	// leaderTimeout is how long a cluster leaves the renewal of a shared certificate to the leading cluster.
	leaderTimeout = day
)

// renewalFacts are all that decides whether to call RenewCertificate for a serial.
type renewalFacts struct {
	serial   string
	halfLife time.Time
	wantedAt time.Time
	// last is the last call, as the certificate's tags record it.
	last  ownership.Renewal
	inACM cloud.Renewal
	// leads is set if, of the clusters that share the certificate, this cluster is the one to renew it.
	leads bool
}

// whyWait returns the reason not to call now, in words for the user, or "" if the call is to be made.
func (f renewalFacts) whyWait(now time.Time) string {
	timeout := renewAgainAfter
	// ACM can report success before it hands out the new certificate.
	if f.inACM.Status == cloud.RenewalSucceeded && f.inACM.UpdatedAt.After(f.last.At) {
		timeout = day
	}
	takeOverAt := f.wantedAt.Add(leaderTimeout)
	switch {
	case f.last.Serial == f.serial && now.Before(f.last.At.Add(timeout)):
		return "ACM was asked to renew at " + status.FormatTime(f.last.At) + ". Waiting for the new certificate."
	case now.Before(f.halfLife) && acmcert.ForcedRenewalTooSoon(f.last, f.serial, now):
		return "The certificate was renewed at " + status.FormatTime(f.last.At) + ", and renewal can be forced only once a day."
	case !f.leads && now.Before(takeOverAt):
		return "Another cluster shares this certificate and renews it. If it has not by " + status.FormatTime(takeOverAt) + ", this one will."
	}
	return ""
}

// renew calls RenewCertificate if nothing speaks against it. The certificate must have been described in this reconcile.
func (src *Source) renew(ctx context.Context, s *scope.Scope) error {
	tags, err := claim.ReadOwnTags(ctx, s)
	if err != nil {
		return err
	}
	s.Status.SetLastRenewal(tags.LastRenewal())
	facts := renewalFacts{
		serial:   s.Status.Serial(),
		halfLife: keypair.HalfLife(s.Status.Leaf()),
		wantedAt: s.Status.Get().RenewalWantedAt.Time,
		last:     tags.LastRenewal(),
		inACM:    s.Cached.Described.Renewal,
		leads:    s.Owner.Leads(tags, s.Now),
	}
	if why := facts.whyWait(s.Now); why != "" {
		return reconcileerr.Waiting(reconcileerr.ReasonRenewing, why).RetryAfter(reconcileerr.OnChange)
	}
	if err := src.quota.check(s); err != nil {
		return err
	}

	// Only an early renewal counts against the issuer's limits. A limit must never let a certificate expire.
	if s.Now.Before(facts.halfLife) {
		err = src.spender.withinBudget(ctx, s, func() error {
			return src.spender.pay(ctx, s, limits.Cost{BilledNames: limits.BilledNames(s.Object.Spec.Request)}, func() error { return tagAndRenew(ctx, s) })
		})
	} else {
		err = tagAndRenew(ctx, s)
	}
	if last := s.Status.Get().LastRenewal; cloud.IsUncertain(err) && last != nil && last.Serial == facts.serial {
		return reconcileerr.Waiting(reconcileerr.ReasonRenewing,
			"The call to renew "+s.Status.ARN()+" got no clear answer. It is repeated only if ACM shows no renewal within an hour.")
	}
	return src.quota.startIfExceeded(s, err)
}

// tagAndRenew records the call in a tag before it makes the call, so that a restarted controller and other clusters know of it.
func tagAndRenew(ctx context.Context, s *scope.Scope) error {
	arn, call := s.Status.ARN(), ownership.Renewal{Serial: s.Status.Serial(), At: s.Now}
	if err := s.ACM.AddTags(ctx, arn, call.Tags()); err != nil {
		untagRenewal(ctx, s, call)
		return err
	}
	s.Status.SetLastRenewal(call)
	err := s.ACM.Renew(ctx, arn)
	if err == nil {
		s.Events.Normal(reconcileerr.ReasonRenewing, "Asked ACM to renew "+arn+".", s.EventTargets()...)
	} else if !cloud.IsUncertain(err) {
		untagRenewal(ctx, s, call)
	}
	return err
}

// untagRenewal removes the tag of a call that certainly did nothing, so that the next attempt need not wait.
// If the tag cannot be removed, the next attempt is only later.
func untagRenewal(ctx context.Context, s *scope.Scope, call ownership.Renewal) {
	if err := s.ACM.RemoveTags(ctx, s.Status.ARN(), call.Tags()); err == nil {
		s.Status.SetLastRenewal(ownership.Renewal{})
	}
}
