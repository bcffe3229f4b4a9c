package acmcertificate

import (
	"context"
	"fmt"
	"strings"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// apply carries out one action of the plan.
func (r *Reconciler) apply(ctx context.Context, rec *reconciliation, action plan.Action) error {
	s := rec.Scope
	switch action {
	case plan.VerifyOwnership:
		return r.verifyOwnership(ctx, s)
	case plan.UpdateStatus:
		return rec.unlessObsolete(r.updateStatus(ctx, s))
	case plan.MarkSuperseded:
		return markSuperseded(s)
	case plan.DeleteResource:
		return r.Store.Delete(ctx, s.Object)
	case plan.Wait:
		return wait(rec)
	case plan.Acquire:
		return rec.source.Acquire(ctx, s)
	case plan.SyncTags:
		// Tags that cannot be written must not keep the certificate from being renewed, so the reconcile goes on.
		rec.tagsSynced, rec.tagsErr = true, claim.SyncTags(ctx, s)
		return nil
	case plan.Retire:
		return r.retire(ctx, s)
	case plan.AdoptAnother:
		return r.adoptAnother(ctx, s)
	case plan.Replace:
		return r.replace(ctx, s, v1alpha1.Predecessor{RefusedSerial: s.Unfit.RefusedSerial}, whyReplaced(rec))
	case plan.CheckDomains:
		rec.checked = true
		return rec.source.CheckDomains(ctx, s)
	case plan.Validate:
		return rec.source.Validate(ctx, s)
	case plan.FollowOwner:
		rec.checked = true
		return rec.source.FollowOwner(ctx, s)
	case plan.AwaitOwner:
		return source.AwaitOwner(s)
	case plan.Reimport:
		return rec.source.Reimport(ctx, s)
	case plan.Renew:
		rec.renewalAsked = true
		rec.source.Renew(ctx, s)
		return nil
	case plan.WatchRenewal:
		return rec.source.WatchRenewal(ctx, s)
	default:
		return fmt.Errorf("the plan has the unknown action %q", action)
	}
}

func (r *Reconciler) verifyOwnership(ctx context.Context, s *scope.Scope) error {
	err := r.claimer.Verify(ctx, s, s.Answer.Certificate)
	s.Answer.JustVerified = err == nil
	return err
}

func wait(rec *reconciliation) error {
	switch {
	case !rec.facts().Ended():
		return nil
	case rec.Role == acmcert.Current:
		return whyEnded(rec.Scope).Append("It is not replaced, since the Certificate's renewal is disabled; 'cmctl renew' asks for a new one.")
	default:
		return whyEnded(rec.Scope)
	}
}

func markSuperseded(s *scope.Scope) error {
	s.Status.MarkSuperseded()
	if listeners := acmcert.Listeners(s.Object); len(listeners) > 0 {
		s.Cached.OnListenerAt = s.Now
		return reconcileerr.Waiting(string(v1alpha1.StateSuperseded), fmt.Sprintf("The Secret %s no longer calls for %s. It is taken off %s once no AWSACMAttachment needs it there.",
			s.Object.Spec.SecretName, s.Status.ARN(), strings.Join(listeners, ", "))).RetryAfter(reconcileerr.OnChange)
	}
	// ACM shows a certificate as in use for a while after it was taken off a listener.
	if left := s.Cached.OnListenerAt.Add(faultTolerance).Sub(s.Now); left > 0 {
		return reconcileerr.Waiting(string(v1alpha1.StateSuperseded), "Waiting until ACM shows that nothing uses "+s.Status.ARN()+".").RetryAfter(left)
	}
	message := fmt.Sprintf("The Secret %s no longer calls for %s, but it is in use by %s. Move that to the Secret's current ARN. "+
		"A load balancer whose ARNs the controller writes lets go of it once no host needs it.",
		s.Object.Spec.SecretName, s.Status.ARN(), strings.Join(s.Status.Get().InUseBy, ", "))
	return reconcileerr.Blocked(string(v1alpha1.StateSuperseded), message).RetryAfter(reconcileerr.OnChange)
}
