package acmcertificate

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// An AWSACMCertificate stands for one ARN. When the Secret needs another ARN for the same spec, the object creates a successor.

const (
	freeReplacementPause   = 30 * time.Second
	billedReplacementPause = time.Hour
	maxReplacementPause    = day
)

// whyEnded says how a certificate that can never serve again came to its end.
func whyEnded(s *scope.Scope) *reconcileerr.Error {
	state := s.Status.State()
	message := fmt.Sprintf("%s is %s in ACM.", s.Status.ARN(), strings.ToLower(string(state)))
	if reason := s.Status.Get().FailureReason; state == v1alpha1.StateFailed {
		message = fmt.Sprintf("ACM did not issue %s (%s). %s", s.Status.ARN(), reason, source.RemedyFor(reason))
	}
	return reconcileerr.Blocked(string(state), message).RetryAfter(reconcileerr.OnChange)
}

// whyReplaced words the cause of a Replace.
func whyReplaced(rec *reconciliation) *reconcileerr.Error {
	switch {
	case rec.facts().Ended():
		return whyEnded(rec.Scope)
	case rec.Unfit.Why != nil:
		return rec.Unfit.Why
	case rec.Status.Existing():
		return reconcileerr.Waiting(reconcileerr.ReasonExpiring, "The owner of "+rec.Status.ARN()+" has not renewed it.")
	default:
		return reconcileerr.Waiting(reconcileerr.ReasonExpiring, "ACM will not renew "+rec.Status.ARN()+".")
	}
}

// retire makes sure that the certificate is never used again, and creates a successor.
func (r *Reconciler) retire(ctx context.Context, s *scope.Scope) error {
	cause := reconcileerr.Waiting(reconcileerr.ReasonRetired, s.Status.ARN()+" is retired, and is never used again.")
	if askedHere := s.AnsweredDirectives().Lacks(s.Desired.ReplaceDirective()); !askedHere {
		// Another cluster or the plugin has tagged the certificate as retired.
		return r.replace(ctx, s, v1alpha1.Predecessor{}, cause)
	}
	if !s.Status.Get().Retired && s.Status.State() != v1alpha1.StateDeleted && !s.Status.Existing() {
		if _, err := claim.ReadOwnTags(ctx, s); err != nil {
			return err
		}
		if err := s.ACM.AddTags(ctx, s.Status.ARN(), ownership.Tags{ownership.RetiredTag: status.FormatTime(s.Now)}); err != nil {
			return err
		}
	}
	s.Status.SetRetired()
	var predecessor v1alpha1.Predecessor
	// No tag keeps the successor from these two, so it has to know the key.
	if acmcert.Imported(s.Object) || s.Status.Existing() {
		predecessor.RetiredKey = acmcert.KeyID(s.Status.Leaf())
	}
	// The user who set the annotation is waiting, so there is no back-off. The issuer's limits still apply.
	return r.createSuccessor(ctx, s, predecessor, cause)
}

func (r *Reconciler) adoptAnother(ctx context.Context, s *scope.Scope) error {
	message := fmt.Sprintf("%s asks to take over %s.", v1alpha1.AdoptARNAnnotation, s.ARNToAdopt())
	return r.createSuccessor(ctx, s, v1alpha1.Predecessor{}, reconcileerr.Waiting(reconcileerr.ReasonAdopting, message))
}

// replace is createSuccessor, once the back-off allows it.
func (r *Reconciler) replace(ctx context.Context, s *scope.Scope, predecessor v1alpha1.Predecessor, cause *reconcileerr.Error) error {
	billed := acmcert.Exported(s.Object) && s.Status.Serial() != "" && !s.Status.Existing()
	due := s.Object.CreationTimestamp.Add(replacementPause(acmcert.Sequence(&s.Object.Spec), billed))
	if s.Now.Before(due) {
		s.RequeueBy(due)
		return reconcileerr.Blocked(cause.Reason, cause.Message).
			Append("It replaced another a short while ago, so the next is made at " + status.FormatTime(due) + ".").
			RetryAfter(reconcileerr.OnChange)
	}
	return r.createSuccessor(ctx, s, predecessor, cause)
}

// replacementPause is the least time between the creation of an object and the creation of its successor.
// It keeps a fault, or a tool that deletes certificates, from running up a bill or using up the yearly quota.
func replacementPause(sequence int32, billed bool) time.Duration {
	if sequence == 0 {
		return 0
	}
	pause := freeReplacementPause
	if billed {
		pause = billedReplacementPause
	}
	for ; sequence > 1 && pause < maxReplacementPause; sequence-- {
		pause *= 4
	}
	return min(pause, maxReplacementPause)
}

// createSuccessor creates the AWSACMCertificate that takes over from this one. The predecessor holds what the successor must avoid.
func (r *Reconciler) createSuccessor(ctx context.Context, s *scope.Scope, predecessor v1alpha1.Predecessor, cause *reconcileerr.Error) error {
	predecessor.ARN = s.Status.ARN()
	predecessor.Sequence = acmcert.Sequence(&s.Object.Spec) + 1
	predecessor.Directives = string(s.AnsweredDirectives())
	spec := s.Object.Spec.DeepCopy()
	spec.RenewSerial, spec.Replaces = "", &predecessor

	successor := acmcert.New(s.Object.Namespace, spec, s.Desired.Owner())
	created, err := r.Store.Create(ctx, successor)
	if err != nil {
		return err
	}
	if created {
		s.Events.Warning(reconcileerr.ReasonReplacing, cause.Message+" A new certificate, with a new ARN, takes its place.", s.EventTargets()...)
	}
	return reconcileerr.Waiting(cause.Reason, cause.Message).
		Append("The AWSACMCertificate " + successor.Name + " takes over.").
		RetryAfter(reconcileerr.OnChange)
}
