package status

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// SetConditions derives the conditions from the state and from the error that ended the reconcile, which may be nil.
// It reports whether a reason or a message has changed.
//
// An issued certificate stays Ready when it cannot be kept current, since it still serves. RenewalBlocked then has the error.
func (w *Writer) SetConditions(problem *reconcileerr.Error, now time.Time) (changed bool) {
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Reason: string(w.State())}
	issued := w.State() == v1alpha1.StateIssued
	if issued {
		ready.Status, ready.Message = metav1.ConditionTrue, fmt.Sprintf("%s is valid until %s.", w.next.ARN, FormatTime(w.next.NotAfter.Time))
	}
	if w.State() == v1alpha1.StateExpired && acmcert.Imported(w.acmCert) {
		ready.Message = "The imported certificate has expired, and ACM does not renew imports. " +
			"Put a renewed certificate into the Secret " + w.acmCert.Spec.SecretName + ". The controller then imports it again."
	}
	waiting := problem != nil && problem.Severity == reconcileerr.SeverityWaiting
	renewalBlocked := problem != nil && issued && !waiting
	if problem != nil && !renewalBlocked {
		ready.Reason, ready.Message = problem.Reason, problem.Message
	}
	if waiting && !issued {
		ready.Status = metav1.ConditionUnknown
	}
	w.next.BlockingDomain = cmp.Or(problem, &reconcileerr.Error{}).Domain

	changed = w.setCondition(ready, now)
	if !renewalBlocked {
		return meta.RemoveStatusCondition(&w.next.Conditions, v1alpha1.ConditionRenewalBlocked) || changed
	}
	blocked := metav1.Condition{Type: v1alpha1.ConditionRenewalBlocked, Status: metav1.ConditionTrue, Reason: problem.Reason, Message: problem.Message}
	return w.setCondition(blocked, now) || changed
}

func (w *Writer) setCondition(condition metav1.Condition, now time.Time) (changed bool) {
	old := meta.FindStatusCondition(w.next.Conditions, condition.Type)
	changed = old == nil || old.Reason != condition.Reason || old.Message != condition.Message
	condition.ObservedGeneration, condition.LastTransitionTime = w.acmCert.Generation, *timestamp(now)
	meta.SetStatusCondition(&w.next.Conditions, condition)
	return changed
}
