package gc

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// tagsLifetime is how long tags are cached, and so how long another cluster's change to them can go unnoticed.
const tagsLifetime = 24 * time.Hour

// decision is what to do next with a certificate.
type decision struct {
	ownership.Verdict
	// wanted is set while a Secret or a load balancer in the cluster may need the certificate.
	wanted bool
}

func (s *scope) decide(ctx context.Context, summary *cloud.Summary, tags ownership.Tags) (decision, error) {
	facts, err := s.Store.Facts(ctx, s.LoadBalancers, summary, tags)
	if err != nil {
		return decision{}, err
	}
	facts.MayDetach = s.OpenListeners != nil
	return decision{Verdict: s.Install.Judge(tags, facts, s.Clock.Now()), wanted: facts.Awaited || facts.Named}, nil
}

// reconcileCertificate calls ACM only if the cached tags are missing, are too old, or say that something must change.
// It returns transient errors only.
func (s *scope) reconcileCertificate(ctx context.Context, summary *cloud.Summary, cached *cachedCertificate) error {
	now := s.Clock.Now()
	issuerArrived := cached.unserved && s.isServed(cached.tags.Namespace())
	if now.Before(cached.retryAt) && !issuerArrived {
		s.requeueAt(cached.retryAt)
		return nil
	}
	switch fresh := now.Before(cached.readAt); {
	case cached.state == stateIgnored, cached.state == stateUnread && fresh:
		return nil
	case cached.state == stateOwned && fresh:
		next, err := s.decide(ctx, summary, cached.tags)
		if err != nil {
			return err
		}
		if !needsACM(next, cached) {
			s.scheduleNext(next)
			cached.updateLeftover(summary.ARN, next, nil)
			return s.countBill(ctx, summary, cached.tags)
		}
	}
	err := s.readAndApply(ctx, summary, cached)
	return s.handleResult(summary.ARN, cached, err)
}

// needsACM reports whether a decision from cached tags calls for a change in ACM, or for asking ACM what uses the certificate.
func needsACM(next decision, cached *cachedCertificate) bool {
	return slices.Contains([]ownership.Step{ownership.Retag, ownership.Detach, ownership.Delete}, next.Step) || next.Step == ownership.InUse && cached.leftover == nil
}

// readAndApply reads a certificate's tags from ACM, decides, and makes the change that was decided.
func (s *scope) readAndApply(ctx context.Context, summary *cloud.Summary, cached *cachedCertificate) error {
	arn := summary.ARN
	unlock, err := s.acm.LockCertificate(ctx, arn)
	if err != nil {
		return err
	}
	defer unlock()
	tags, err := s.acm.Tags(ctx, arn)
	if err != nil {
		return err
	}
	if !s.Install.Concerns(tags) || !s.LoadBalancers.Watches(tags.Namespace()) {
		*cached = cachedCertificate{state: stateIgnored}
		return nil
	}
	cached.state, cached.tags, cached.readAt = stateOwned, tags, s.Clock.Now().Add(tagsLifetime)

	next, described, err := s.decideAfresh(ctx, summary, cached)
	if err != nil {
		return err
	}
	s.scheduleNext(next)
	cached.updateLeftover(arn, next, described.InUseBy)

	if err := s.countBill(ctx, &described.Summary, tags); err != nil {
		return err
	}
	by := s.issuerOf(tags)
	acm := s.openOrDefault(ctx, by)
	switch next.Step {
	case ownership.Retag:
		if err := s.retag(ctx, acm, arn, cached, next.Verdict); err != nil {
			return err
		}
		// A failed request may be retained, so its cost goes back when this install gives up its claim.
		if _, released := next.Remove[ownership.ClaimTagPrefix+s.Install.ID]; released && described.Status != cloud.StatusPending {
			s.refund(ctx, by, &described.Summary, tags)
		}
	case ownership.Detach:
		return s.detach(ctx, by, arn, tags, next.Listeners)
	case ownership.Delete:
		if err := s.delete(ctx, acm, by, described, cached); err != nil {
			return err
		}
		if _, claimed := tags[ownership.ClaimTagPrefix+s.Install.ID]; claimed || described.Status == cloud.StatusPending {
			s.refund(ctx, by, &described.Summary, tags)
		}
	}
	return nil
}

// decideAfresh is decide with the cached tags, which have just been read. It also returns the certificate as the decision saw it.
//
// The listing can be a minute old, so ACM is asked what uses the certificate now, and whether a request is still pending.
// The cluster is then read again, so that it is read last before a deletion.
func (s *scope) decideAfresh(ctx context.Context, summary *cloud.Summary, cached *cachedCertificate) (decision, *cloud.Certificate, error) {
	next, err := s.decide(ctx, summary, cached.tags)
	unlisted := summary.Status == ""
	if err != nil || !unlisted && !summary.UnissuedPurchase() && next.Step != ownership.InUse && next.Step != ownership.Delete {
		return next, &cloud.Certificate{Summary: *summary}, err
	}
	described, err := s.acm.Describe(ctx, summary.ARN)
	if err != nil {
		return decision{}, nil, err
	}
	if unlisted || cached.unlisted != nil {
		cached.unlisted = &described.Summary
	}
	next, err = s.decide(ctx, &described.Summary, cached.tags)
	return next, described, err
}

// handleResult updates the cache with the result of readAndApply. It returns the error only if it is transient.
func (s *scope) handleResult(arn string, cached *cachedCertificate, err error) error {
	now := s.Clock.Now()
	switch {
	case err == nil:
		cached.failures.reset()
		cached.unserved, cached.retryAt = false, time.Time{}
	case cloud.Is(err, cloud.NotFound):
		*cached = cachedCertificate{state: stateUnread, readAt: now.Add(s.InventoryInterval)}
	case !isBlocked(err):
		return err
	case !cached.ours():
		// An IAM policy with conditions on our tags hides the certificates of other tools. That is not worth a warning.
		cached.readAt = now.Add(tagsLifetime)
	default:
		problem := reconcileerr.From(err)
		failingFor := cached.failures.add(now)
		cached.retryAt = now.Add(problem.Delay(failingFor, resyncPeriod))
		// Another tenant's policy is not going to allow the call, and its owner should not see a stream of denials.
		if cached.unserved = problem.Reason == cloud.AccessDenied && !s.isServed(cached.tags.Namespace()); cached.unserved {
			problem = reconcileerr.Blocked(problem.Reason, "Its namespace has no issuer in this account and region, and the other issuers may not touch it. "+
				"Create an AWSACMClusterIssuer that may, or delete it in ACM.")
			cached.retryAt = now.Add(min(max(failingFor, resyncPeriod), tagsLifetime))
		}
		cached.setLeftover(arn, problem.Reason, problem.Message)
		s.requeueAt(cached.retryAt)
	}
	return nil
}

// scheduleNext asks for a reconcile when the decision may change.
func (s *scope) scheduleNext(next decision) {
	// No watch of this controller fires when a certificate stops being wanted or used, so it polls.
	if next.wanted || next.Step == ownership.InUse {
		s.requeueAfter(s.InventoryInterval)
	}
	if !next.Until.IsZero() {
		s.requeueAt(next.Until)
	}
}

// updateLeftover sets or clears the reason why an unwanted certificate stays. With no users given, an earlier list of them is kept.
func (c *cachedCertificate) updateLeftover(arn string, next decision, users []string) {
	switch next.Step {
	case ownership.Claimed:
		c.setLeftover(arn, reconcileerr.ReasonClaimedElsewhere, fmt.Sprintf(
			"Another install under this cluster name claims it. If that one is gone, it is released on %s; 'kubectl acm prune' deletes it sooner.",
			next.Until.UTC().Format(time.DateOnly)))
	case ownership.InUse:
		if len(users) > 0 {
			c.setLeftover(arn, reconcileerr.ReasonInUse, "It is in use by "+strings.Join(users, ", ")+", and is deleted once that ends.")
		}
	default:
		c.leftover = nil
	}
}

// issuerOf returns the issuer that a certificate's tags name, or nil if there is no such issuer in this location.
func (s *scope) issuerOf(tags ownership.Tags) issuer.Issuer {
	return s.issuerNamed(tags.Namespace(), tags[ownership.IssuerTag])
}

// issuerNamed takes the name in the form of ownership.IssuerValue.
func (s *scope) issuerNamed(namespace, name string) issuer.Issuer {
	issuers := s.issuersIn(s.location.Region)
	index := slices.IndexFunc(issuers, func(by issuer.Issuer) bool {
		return servesNamespace(by, namespace) && ownership.IssuerValue(issuer.Ref(by)) == name
	})
	if index < 0 {
		return nil
	}
	return issuers[index]
}

func servesNamespace(by issuer.Issuer, namespace string) bool {
	return by.GetNamespace() == "" || by.GetNamespace() == namespace
}

// openOrDefault prefers the credentials of the certificate's own issuer, which may be nil, to those that made the listing.
func (s *scope) openOrDefault(ctx context.Context, by issuer.Issuer) ACM {
	if by != nil {
		if acm, err := s.open(ctx, by); err == nil {
			return acm
		}
	}
	return s.acm
}

func (s *scope) retag(ctx context.Context, acm ACM, arn string, cached *cachedCertificate, verdict ownership.Verdict) error {
	if err := acm.AddTags(ctx, arn, verdict.Add); err != nil {
		return err
	}
	if err := acm.RemoveTags(ctx, arn, verdict.Remove); err != nil {
		return err
	}
	log.FromContext(ctx).V(1).Info("Retagged a certificate that has no AWSACMCertificate", "arn", arn, "added", verdict.Add, "removed", verdict.Remove)
	verdict.ApplyTo(cached.tags)
	// The new tags lead to the next step.
	s.requeueAfter(0)
	return nil
}

// delete deletes a certificate. Its issuer is nil if the issuer was deleted first.
func (s *scope) delete(ctx context.Context, acm ACM, by issuer.Issuer, certificate *cloud.Certificate, cached *cachedCertificate) error {
	if err := acm.Delete(ctx, certificate.ARN); err != nil {
		return err
	}
	s.removeARNFromSecret(ctx, certificate, cached.tags)
	owner := cached.tags[ownership.OwnerTag]
	*cached = cachedCertificate{state: stateIgnored}
	log.FromContext(ctx).Info("Deleted a certificate that nothing wants", "arn", certificate.ARN, "owner", owner)
	if by != nil {
		message := fmt.Sprintf("Deleted %s, of %s, which nothing wanted any more.", certificate.ARN, owner)
		if certificate.UnissuedPurchase() {
			message += " ACM had not issued it, so AWS does not bill it."
		}
		s.Events.Normal(reconcileerr.ReasonDeleted, message, by)
		if by.GetSpec().Deletion.Policy != v1alpha1.Retain {
			s.deleteCNAMEs(ctx, by, certificate)
		}
	}
	return nil
}
