package source

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// maxRenewalPoll is the longest time between two looks at a renewal.
const maxRenewalPoll = 10 * time.Minute

// RenewalDue reports whether the signer asks for a renewal, and ACM has just said that none is running.
// Each call is billed, so an older answer that shows no renewal is not enough to call again.
func RenewalDue(s *scope.Scope) bool {
	return renewalWanted(s) && s.JustDescribed && !s.Cached.Described.Renewal.Running()
}

// Renew asks ACM to renew the certificate. WatchRenewal reports the result.
func (src *Source) Renew(ctx context.Context, s *scope.Scope) {
	s.Status.SetRenewalWanted(true, s.Now)
	src.renewErr = src.renew(ctx, s)
}

// WatchRenewal keeps the validation records of an issued certificate in DNS, and says what its renewal is waiting for.
func (src *Source) WatchRenewal(ctx context.Context, s *scope.Scope) error {
	s.Status.SetRenewalWanted(renewalWanted(s), s.Now)
	if opens := replacementWindowOf(s); opens.After(s.Now) {
		s.RequeueBy(opens)
	}
	problem, described := src.validate(ctx, s), s.Cached.Described
	if described != nil && (renewalWanted(s) || described.Renewal.Running()) {
		s.RequeueBy(nextRenewalPoll(s))
	}
	switch renewal := cmp.Or(described, &cloud.Certificate{}).Renewal; {
	case renewal.Status == cloud.RenewalFailed:
		remedy := cmp.Or(problem, &reconcileerr.Error{Message: RemedyFor(renewal.Reason)})
		message := fmt.Sprintf("ACM could not renew %s (%s). %s", s.Status.ARN(), cmp.Or(renewal.Reason, "no reason given"), remedy.Message)
		return reconcileerr.Blocked(reconcileerr.ReasonRenewalFailed, message).About(remedy.Domain).RetryAfter(reconcileerr.OnChange)
	case renewal.Status == cloud.RenewalValidating:
		problem = cmp.Or(problem, awaitValidation(s))
		if problem.Severity == reconcileerr.SeverityWaiting && isOverdue(s) {
			return reconcileerr.Blocked(problem.Reason, "ACM cannot validate the renewal. "+problem.Message).RetryAfter(reconcileerr.OnChange)
		}
		return problem
	case problem != nil:
		return problem
	case renewalWanted(s) && !renewal.Running() && src.renewErr != nil:
		return src.renewErr
	case described != nil && (renewalWanted(s) || renewal.Running()):
		return reconcileerr.Waiting(reconcileerr.ReasonRenewing, "Waiting for ACM to renew "+s.Status.ARN()+".").RetryAfter(reconcileerr.OnChange)
	}
	return nil
}

// renewalNeedsDescribe reports whether it is time to look at a renewal, which a listing does not show.
func renewalNeedsDescribe(s *scope.Scope) bool {
	described := s.Cached.Described
	if described == nil {
		blocked := meta.IsStatusConditionTrue(s.Status.Get().Conditions, v1alpha1.ConditionRenewalBlocked)
		return renewalWanted(s) || inReplacementWindow(s) || blocked
	}
	if (renewalWanted(s) || described.Renewal.Running()) && !s.Now.Before(nextRenewalPoll(s)) {
		return true
	}
	// A renewal that ACM begins now will get stuck, and the other domains' hosts should hear of that soon.
	if len(s.Status.Get().BlockedDomains) > 0 && s.Now.Sub(s.Cached.CheckedAt) >= recordsPeriod(s) {
		return true
	}
	return inReplacementWindow(s) && s.Cached.CheckedAt.Before(replacementWindowOf(s))
}

// renewalWanted reports whether the signer has asked for the current certificate to be renewed.
func renewalWanted(s *scope.Scope) bool {
	return s.Status.Serial() != "" && s.Object.Spec.RenewSerial == s.Status.Serial()
}

func nextRenewalPoll(s *scope.Scope) time.Time {
	return s.Cached.CheckedAt.Add(reconcileerr.Backoff(renewingFor(s), maxRenewalPoll))
}

// renewingFor returns the time since the signer asked for a renewal, or since ACM began one by itself.
func renewingFor(s *scope.Scope) time.Duration {
	switch wantedAt := s.Status.Get().RenewalWantedAt; {
	case wantedAt != nil:
		return s.Now.Sub(wantedAt.Time)
	case renewalWanted(s):
		return 0
	default:
		return s.Now.Sub(s.Cached.Described.Renewal.UpdatedAt)
	}
}
