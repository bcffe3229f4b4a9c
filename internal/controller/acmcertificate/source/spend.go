package source

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// spender counts one AWSACMCertificate's calls against its issuer's limits.
type spender struct {
	ledger *limits.Ledger
	store  *store.Store
	// paid is set once the certificate has been counted.
	paid bool
}

// payForCertificate is pay for a call that creates the certificate.
func (sp *spender) payForCertificate(ctx context.Context, s *scope.Scope, call func() error) error {
	cost := limits.Cost{BilledNames: limits.BilledNames(s.Object.Spec.Request), Certificates: 1}
	if acmcert.ModeOf(&s.Object.Spec) != acmcert.ModePrivate {
		cost.YearlyQuota = 1
	}
	return sp.payOnce(ctx, s, cost, call)
}

// chargeAdoption returns the Charge of a claim.Adoption. An adopted certificate counts, but bills no names.
func (sp *spender) chargeAdoption(ctx context.Context, s *scope.Scope) func(func() error) error {
	return func(writeTags func() error) error { return sp.payOnce(ctx, s, limits.Cost{Certificates: 1}, writeTags) }
}

// payOnce is pay for a certificate, which counts once however many calls it takes.
func (sp *spender) payOnce(ctx context.Context, s *scope.Scope, cost limits.Cost, call func() error) error {
	if sp.paid {
		return call()
	}
	return sp.pay(ctx, s, cost, func() error {
		err := call()
		sp.paid = mayHaveSucceeded(err)
		return err
	})
}

// pay makes a call if the issuer's daily limits have room for its cost. It gives the cost back if the call certainly did nothing.
func (sp *spender) pay(ctx context.Context, s *scope.Scope, cost limits.Cost, call func() error) error {
	if cost == (limits.Cost{}) {
		return call()
	}
	if err := sp.ledger.Spend(ctx, s.Issuer, s.Object.Namespace, cost, s.Now); err != nil {
		return err
	}
	err := call()
	if mayHaveSucceeded(err) {
		return err
	}
	return errors.Join(err, sp.ledger.Refund(ctx, s.Issuer, s.Object.Namespace, cost, s.Now))
}

// withinBudget makes a billed call if the issuer's monthly budget has room for the certificate's price.
func (sp *spender) withinBudget(ctx context.Context, s *scope.Scope, call func() error) error {
	if s.Issuer.GetSpec().Limits.MonthlyBudgetUSD == nil {
		return call()
	}
	open, err := sp.store.AwaitingIssuance(ctx, s.Issuer)
	if err != nil {
		return err
	}
	purchase := limits.Purchase{By: s.Object.UID, Price: sp.ledger.Prices.Of(s.Object.Spec.Request), Open: map[types.UID]pricing.Cents{}}
	for _, other := range open {
		purchase.Open[other.UID] = sp.ledger.Prices.Of(other.Spec.Request)
	}
	if err := sp.ledger.Reserve(s.Issuer, purchase, s.Now); err != nil {
		return err
	}
	err = call()
	if latest := s.Status.Get(); !mayHaveSucceeded(err) && !acmcert.AwaitsIssuance(&latest) {
		sp.ledger.Release(s.Issuer, s.Object.UID, s.Now)
	}
	return err
}

// noteCall makes a request. Under a budget it first stores that it is about to, so that the price stays set aside until the outcome is known.
func noteCall(ctx context.Context, s *scope.Scope, call func() error) error {
	if s.Issuer.GetSpec().Limits.MonthlyBudgetUSD == nil || !acmcert.Exported(s.Object) || s.Status.Get().StartedAt != nil {
		return call()
	}
	if err := s.Status.PatchCallStart(ctx, s.Clock.Now()); err != nil {
		return err
	}
	err := call()
	if !mayHaveSucceeded(err) {
		s.Status.ClearCallStart()
	}
	return err
}

func mayHaveSucceeded(err error) bool { return err == nil || cloud.IsUncertain(err) }
