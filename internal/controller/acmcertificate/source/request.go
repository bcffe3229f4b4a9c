package source

import (
	"context"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// requester gets a certificate of our own from ACM, publicly or from a private CA, and keeps it renewed.
type requester struct {
	shared  *Sources
	spender spender
	quota   quotaBackoff
	// issuance is the first issuance or the renewal that is under way.
	issuance issuance
	records  recordsCheck
	// advised is set once the user has been told of any existing certificate that fits.
	advised        bool
	toldOfSettling bool
}

// issuance is the cached state of the wait for a certificate's next serial.
type issuance struct {
	// arn and serial name the certificate as it was when the wait began.
	arn, serial string
	validation  validation
	// renewErr is the result of the last attempt to ask for a renewal.
	renewErr error
}

func (r *requester) Refresh() { r.quota = quotaBackoff{} }

// acquire finds or adopts the Secret's own certificate. If there is none, it calls useExisting, and requests a certificate only if that finds none either.
func (r *requester) acquire(ctx context.Context, s *scope.Scope, useExisting func(cloud.Order) (bool, error)) error {
	order := orderFor(s.Object.Spec.Request)
	if err := r.shared.checkPolicy(ctx, s, order.Names, nil); err != nil {
		return err
	}
	leave, err := r.quota.enter(s, s.ACM.RequestGate())
	if err != nil {
		return err
	}
	defer leave()
	unlock, err := s.ACM.LockNames(ctx, s.Object.Namespace, order.Names)
	if err != nil {
		return err
	}
	defer unlock()

	if found, err := r.find(ctx, s, order); found || err != nil {
		return err
	}
	if s.ARNToAdopt() != "" {
		return r.shared.Claimer.AdoptNamed(ctx, s, claim.Adoption{Mismatch: orderMismatch(order), Charge: r.spender.chargeAdoption(ctx, s)})
	}
	if found, err := useExisting(order); found || err != nil {
		return err
	}
	if acmcert.LookupOnly(s.Object) {
		return explainNotFound(ctx, s, order)
	}
	return r.request(ctx, s, order)
}

func (r *requester) find(ctx context.Context, s *scope.Scope, order cloud.Order) (bool, error) {
	summaries, err := s.ACM.WithAnyName(ctx, order.Names[:1])
	if err != nil {
		return false, err
	}
	summaries = slices.DeleteFunc(summaries, func(summary *cloud.Summary) bool { return !mayFill(summary, order) })
	return r.shared.Claimer.Find(ctx, s, claim.Search{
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

func (r *requester) request(ctx context.Context, s *scope.Scope, order cloud.Order) error {
	// A certificate that would be of no use, or that no solver can validate, is refused before anything is paid for.
	if acmcert.ModeOf(&s.Object.Spec).Public() {
		if err := checkPublicUsages(s.Desired.Certificate); err != nil {
			return err
		}
		if _, err := r.shared.Solvers(ctx, s.Issuer, order.Names); err != nil {
			return err
		}
	} else if err := r.shared.Guard.CheckDiscovery(ctx, s.ACM, s.Object, nil); err != nil {
		return err
	}
	if !r.advised {
		r.advised = true
		warnOfUnusedExisting(ctx, s, order)
	}
	var arn string
	tags := claim.NewTags(s)
	token := idempotencyToken(s.Owner, &s.Object.Spec, s.Cached.Rejected.ARN)
	err := r.buy(ctx, s, func() (err error) {
		arn, err = s.ACM.Request(ctx, order, token, tags)
		return err
	})
	if err != nil {
		return r.quota.startIfExceeded(s, err)
	}
	if s.ACM.Deleted(arn) {
		return s.Reject(arn)
	}
	s.Bind(arn)
	s.Status.MarkRequested(order.Names, tags.Directives())
	s.Events.Normal(reconcileerr.ReasonRequested, "Requested "+arn+".", s.Object)
	return s.WaitForACM()
}

func (r *requester) Maintain(ctx context.Context, s *scope.Scope) error {
	if arn, serial := s.Status.ARN(), s.Status.Serial(); r.issuance.arn != arn || r.issuance.serial != serial {
		r.issuance = issuance{arn: arn, serial: serial}
	}
	if s.Status.State() == v1alpha1.StatePendingValidation {
		return r.awaitIssuance(ctx, s)
	}
	return r.keepRenewed(ctx, s)
}

func (r *requester) NeedsDescribe(s *scope.Scope) bool {
	if s.Status.State() == v1alpha1.StatePendingValidation {
		return !hasAllRecords(s)
	}
	return renewalNeedsDescribe(s)
}
