package attachment

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// retryIntervals is the longest pause after an error, and how long a passing fault is kept out of a Ready condition.
const retryIntervals = 5

// report is the one place where the outcome of a reconcile becomes the condition, an Event and a time to look again.
func (s *scope) report(ctx context.Context, err error) (reconcile.Result, error) {
	if ctx.Err() != nil {
		return reconcile.Result{}, nil
	}
	if err == nil {
		s.streak.End()
		s.reportHosts(ctx, nil)
		return s.setReady(ctx, s.success(), reconcile.Result{RequeueAfter: s.recheckAfter})
	}
	problem, limit := reconcileerr.From(err), retryIntervals*s.InventoryInterval
	lasted := s.streak.Extend(problem.Reason, s.Clock.Now())
	result := reconcile.Result{RequeueAfter: problem.Delay(lasted, limit)}
	if s.tolerates(problem, lasted < limit) {
		return result, nil
	}
	s.reportHosts(ctx, problem)
	return s.setReady(ctx, failure(problem), result)
}

// reportHosts passes on how the hosts of a listener's attachment fare. A ConfigMap has no hosts.
func (s *scope) reportHosts(ctx context.Context, problem *reconcileerr.Error) {
	if s.attachment.Spec.Listener == nil {
		s.Board.PublishAttachment(s.attachment, nil, nil, nil)
		return
	}
	if made := s.listenerPlan; made != nil && problem == nil {
		// A read of the listener, or the cached status, can lag behind the change that was just made.
		if own := made.ByAttachment[client.ObjectKeyFromObject(s.attachment)]; own != nil && slices.Contains(own.List.ARNs, s.status.ARN) {
			s.Board.PublishAttachment(s.attachment, made.Plan, own, nil)
			return
		}
	}
	latest := s.attachment.DeepCopy()
	if latest.Status = *s.status; problem != nil && problem.Reason == reconcileerr.ReasonListenerNotFound {
		latest.Status.ARN = ""
	}
	if made, err := s.Planner.PlanAttachment(ctx, latest); err == nil {
		s.Board.PublishAttachment(latest, made, made.Assignments[0], problem)
	}
}

// tolerates reports whether a problem says too little about the target to change the status.
func (s *scope) tolerates(problem *reconcileerr.Error, recent bool) bool {
	if !slices.Equal(s.status.ARNs, s.attachment.Status.ARNs) || s.status.Listener != s.attachment.Status.Listener {
		return false
	}
	wasReady := s.status.ObservedGeneration == s.attachment.Generation && meta.IsStatusConditionTrue(s.status.Conditions, v1alpha1.ConditionReady)
	return problem.Reason == reconcileerr.ReasonBusy || problem.Reason == reconcileerr.ReasonConflict ||
		wasReady && recent && problem.Severity == reconcileerr.SeverityRetrying
}

func (s *scope) success() metav1.Condition {
	ready := metav1.Condition{Status: metav1.ConditionTrue, Reason: reconcileerr.ReasonAttached, Message: "The listener has " + s.status.ARN + "."}
	switch spec := s.attachment.Spec; {
	case spec.ConfigMap != nil:
		ready.Reason, ready.Message = reconcileerr.ReasonPublished, fmt.Sprintf("The ConfigMap %s has %s.", spec.ConfigMap.Name, strings.Join(s.status.ARNs, ", "))
	case spec.Listener.Default:
		ready.Message = "The listener has " + s.status.ARN + " as its default."
	}
	if former := s.status.FormerDefault; former != "" && s.status.Listener != "" {
		ready.Message += fmt.Sprintf(" The former default, %[1]s, is in the listener's list, and cannot be deleted while it is there. "+
			"To remove it: aws elbv2 remove-listener-certificates --listener-arn %[2]s --certificates CertificateArn=%[1]s", former, s.status.Listener)
	}
	return ready
}

func failure(problem *reconcileerr.Error) metav1.Condition {
	ready := metav1.Condition{Status: metav1.ConditionFalse, Reason: problem.Reason, Message: problem.Message}
	if problem.Severity == reconcileerr.SeverityWaiting {
		ready.Status = metav1.ConditionUnknown
	}
	return ready
}

// setReady writes the status if it has changed, and records a change of the condition as an Event, unless it is a normal wait.
// It returns next, unless the write has to be tried again.
func (s *scope) setReady(ctx context.Context, ready metav1.Condition, next reconcile.Result) (reconcile.Result, error) {
	before := meta.FindStatusCondition(s.attachment.Status.Conditions, v1alpha1.ConditionReady)
	ready.Type, ready.ObservedGeneration = v1alpha1.ConditionReady, s.attachment.Generation
	ready.LastTransitionTime = metav1.NewTime(s.Clock.Now().Truncate(time.Second))
	meta.SetStatusCondition(&s.status.Conditions, ready)
	s.status.ObservedGeneration = s.attachment.Generation
	if equality.Semantic.DeepEqual(s.status, &s.attachment.Status) {
		return next, nil
	}
	changed := s.attachment.DeepCopy()
	changed.Status = *s.status
	switch err := s.Client.Status().Patch(ctx, changed, client.MergeFromWithOptions(s.attachment, client.MergeFromWithOptimisticLock{})); {
	case apierrors.IsConflict(err):
		return reconcile.Result{RequeueAfter: time.Second}, nil
	case err != nil:
		return reconcile.Result{}, client.IgnoreNotFound(err)
	case before != nil && before.Reason == ready.Reason && before.Message == ready.Message:
	case ready.Status == metav1.ConditionTrue:
		s.Events.Normal(ready.Reason, ready.Message, s.attachment)
	case ready.Status == metav1.ConditionFalse:
		s.Events.Warning(ready.Reason, ready.Message, s.attachment)
	}
	return next, nil
}
