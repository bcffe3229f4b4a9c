package source

import (
	"context"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// acquireFromACM finds or adopts the Secret's own certificate, or else uses an existing one. Only if there is neither does it request one.
func (src *Source) acquireFromACM(ctx context.Context, s *scope.Scope) error {
	order := orderFor(s.Object.Spec.Request)
	if err := src.checkPolicy(ctx, s, order.Names, nil); err != nil {
		return err
	}
	leave, err := src.quota.enter(s, s.ACM.RequestGate())
	if err != nil {
		return err
	}
	defer leave()
	unlock, err := s.ACM.LockNames(ctx, s.Object.Namespace, order.Names)
	if err != nil {
		return err
	}
	defer unlock()

	if found, err := src.find(ctx, s, order); found || err != nil {
		return err
	}
	if s.ARNToAdopt() != "" {
		return src.Claimer.AdoptNamed(ctx, s, claim.Adoption{Mismatch: orderMismatch(order), Charge: src.spender.chargeAdoption(ctx, s)})
	}
	if found, err := src.useExisting(ctx, s, order); found || err != nil {
		return err
	}
	if acmcert.LookupOnly(s.Object) {
		return explainNotFound(ctx, s, order)
	}
	return src.request(ctx, s, order)
}

func (src *Source) find(ctx context.Context, s *scope.Scope, order cloud.Order) (bool, error) {
	summaries, err := s.ACM.WithAnyName(ctx, order.Names[:1])
	if err != nil {
		return false, err
	}
	summaries = slices.DeleteFunc(summaries, func(summary *cloud.Summary) bool { return !mayFill(summary, order) })
	return src.Claimer.Find(ctx, s, claim.Search{
		Candidates: claim.Rank(summaries, s.HintedARNs()),
		Fits: func(certificate *cloud.Certificate) bool {
			// A successor must not go back to a certificate that is being replaced because it runs out.
			if s.Object.Spec.Replaces != nil && runsOut(certificate, s.Object, s.Now) {
				return false
			}
			return fills(certificate, order)
		},
	})
}

func (src *Source) request(ctx context.Context, s *scope.Scope, order cloud.Order) error {
	// A certificate that would be of no use, or that no solver can validate, is refused before anything is paid for.
	if acmcert.ModeOf(&s.Object.Spec).Public() {
		if err := checkPublicUsages(s.Desired.Certificate); err != nil {
			return err
		}
		if problem := noteFaults(s, src.Solvers.Locate(ctx, s.Issuer, order.Names)); problem != nil {
			return problem
		}
	} else if err := src.Guard.CheckDiscovery(ctx, s.ACM, s.Object, nil); err != nil {
		return err
	}
	if !src.advised {
		src.advised = true
		warnOfUnusedExisting(ctx, s, order)
	}
	var arn string
	tags := claim.NewTags(s)
	token := idempotencyToken(s.Owner, &s.Object.Spec, s.Cached.Rejected.ARN)
	err := src.buy(ctx, s, func() (err error) {
		arn, err = s.ACM.Request(ctx, order, token, tags)
		return err
	})
	if err != nil {
		return src.quota.startIfExceeded(s, err)
	}
	if s.ACM.Deleted(arn) {
		return s.Reject(arn)
	}
	s.Bind(arn)
	s.Status.MarkRequested(order.Names, tags.Directives())
	s.Events.Normal(reconcileerr.ReasonRequested, "Requested "+arn+".", s.Object)
	return s.WaitForACM()
}
