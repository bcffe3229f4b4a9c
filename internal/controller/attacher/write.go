package attacher

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// cachePoll is how soon to look again whether the cache shows our last writes.
const cachePoll = 200 * time.Millisecond

// isBehind reports whether the cache lacks one of our writes. A plan would then give the same place away twice.
func (s *state) isBehind(b *loadbalancer.Balancer) bool {
	return slices.ContainsFunc(b.Targets, func(target *loadbalancer.Target) bool {
		return slices.Contains(s.overwritten, versionOf(target.Object))
	})
}

func versionOf(object client.Object) string {
	return string(object.GetUID()) + " " + object.GetResourceVersion()
}

// apply writes every target, whatever becomes of the others. A plan is safe in any order, and in any part. It returns when to try again, or 0.
func (r *Reconciler) apply(ctx context.Context, s *state, b *loadbalancer.Balancer, made *plan.Plan) (retry time.Duration, failures error) {
	s.overwritten = nil
	for _, target := range b.Targets {
		err := r.write(ctx, s, b, target, made)
		switch problem, explained := errors.AsType[*reconcileerr.Error](err); {
		case explained:
			target.Member.Faults = append(target.Member.Faults, problem)
		case apierrors.IsConflict(err), apierrors.IsNotFound(err), apierrors.IsAlreadyExists(err):
			// The cache is probably behind. But an admission webhook can also give such an answer, and then no watch fires.
			retry = time.Second
		default:
			failures = errors.Join(failures, err)
		}
	}
	return retry, failures
}

func (r *Reconciler) write(ctx context.Context, s *state, b *loadbalancer.Balancer, target *loadbalancer.Target, made *plan.Plan) error {
	updated, err := target.Updated(made.Assignments)
	if err != nil {
		return err
	}
	object, changed := target.Object, updated != nil
	if !changed {
		updated = object
	}
	attached := loadbalancer.AttachedARNs(updated)
	if target.Conflict != nil && len(attached) > 0 {
		target.Member.Advice = append(target.Member.Advice, target.Conflict)
	}
	if !changed {
		return nil
	}
	before, ours := loadbalancer.ARNsIn(object), strings.Join(attached, ", ")
	added := slices.DeleteFunc(slices.Clone(attached), func(arn string) bool { return slices.Contains(before, arn) })
	// Only putting back the same ARNs of ours is a sign of a fight. A change to a copied configuration, for example, is not.
	if pause := r.backoff.Pause(object.GetUID(), ours, r.Clock.Now()); len(added) > 0 && pause > 0 {
		return reconcileerr.Blocked(reconcileerr.ReasonReverted, "Another tool keeps taking the ARNs off, so they are put back only after a pause of up to 40 seconds. "+
			"Have that tool ignore them and "+v1alpha1.AttachedARNsAnnotation+".").RetryAfter(pause)
	}

	if object.GetResourceVersion() == "" {
		err = r.Client.Create(ctx, updated)
	} else {
		err = r.Client.Patch(ctx, updated, client.MergeFromWithOptions(object, client.MergeFromWithOptimisticLock{}))
	}
	switch {
	case apierrors.IsInvalid(err), apierrors.IsForbidden(err), apierrors.IsBadRequest(err):
		return reconcileerr.Blocked(reconcileerr.ReasonWriteRefused, fmt.Sprintf("The ARNs cannot be written: %v. Let the controller change this object.", err)).RetryAfter(time.Minute)
	case err != nil:
		return err
	case object.GetResourceVersion() != "" && updated.GetResourceVersion() != object.GetResourceVersion():
		s.overwritten = append(s.overwritten, versionOf(object))
	}
	if slices.Equal(before, loadbalancer.ARNsIn(updated)) && slices.Equal(loadbalancer.AttachedARNs(object), attached) {
		return nil
	}
	r.backoff.Wrote(updated.GetUID(), ours, r.Clock.Now())
	r.announce(b, target, made, added)
	if ours == "" {
		r.Events.Normal(reconcileerr.ReasonDetached, "None of the ARNs is ours any more.", target.Member.Object)
	} else {
		r.Events.Normal(reconcileerr.ReasonAttached, "Attached "+ours+".", target.Member.Object)
	}
	return nil
}

// announce tells the other owners, such as routes, that their own certificates have been attached, since their teams may not see the object that hears about the write.
func (r *Reconciler) announce(b *loadbalancer.Balancer, target *loadbalancer.Target, made *plan.Plan, added []string) {
	byOwner := map[*plan.Owner][]string{}
	for _, a := range made.Assignments {
		for _, h := range a.Outcomes {
			if c := h.Chosen; c != nil && h.Owner != target.Member.Owner && slices.Contains(target.Lists, a.List) && slices.Contains(added, c.ARN) && !slices.Contains(byOwner[h.Owner], c.ARN) {
				byOwner[h.Owner] = append(byOwner[h.Owner], c.ARN)
			}
		}
	}
	for _, m := range b.Members {
		if arns := byOwner[m.Owner]; len(arns) > 0 {
			r.Events.Normal(reconcileerr.ReasonAttached, fmt.Sprintf("Attached %s to the %s.", strings.Join(arns, ", "), target.Member.Kind), m.Object)
		}
	}
}
