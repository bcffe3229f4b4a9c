package source

import (
	"context"
	"fmt"
	"time"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// A Secret gets promptPurchases within settleWindow. A further purchase waits until the Secret's names have settled.
const (
	promptPurchases = 2
	settleWindow    = time.Hour
)

// purchaseFacts say why a certificate is being bought.
type purchaseFacts struct {
	// renews is set if the certificate takes the place of one that has all its names, and that has ended or is due for renewal.
	renews bool
	// forced is set if a user has asked for it with the replace annotation or with cmctl renew.
	forced bool
}

func purchaseFactsOf(acmCert *acmcert.ACMCertificate, desired *acmcert.DesiredState, siblings acmcert.Set, now time.Time) (facts purchaseFacts) {
	for _, other := range siblings {
		if other.Status.Serial == "" {
			continue
		}
		replaced := other.Status.Retired || ownership.Directives(other.Status.Directives).Lacks(desired.ReplaceDirective())
		facts.forced = facts.forced || replaced
		facts.renews = facts.renews || !replaced && renews(acmCert, other, now)
	}
	if desired.Certificate != nil {
		issuing := apiutil.GetCertificateCondition(desired.Certificate, cmapi.CertificateConditionIssuing)
		facts.forced = facts.forced || issuing != nil && issuing.Reason == acmcert.ReasonForcedRenewal
	}
	return facts
}

// renews reports whether buying a certificate is the renewal of an issued one in all but name, as when it leaves out a domain that ACM cannot validate.
func renews(next, issued *acmcert.ACMCertificate, now time.Time) bool {
	if acmcert.Hash(&issued.Spec) == acmcert.Hash(&next.Spec) {
		return true
	}
	leaf := keypair.Leaf([]byte(issued.Status.Chain))
	return issued.Spec.IssuerRef == next.Spec.IssuerRef && acmcert.Exported(issued) && !acmcert.Existing(issued) && leaf != nil &&
		!now.Before(keypair.HalfLife(leaf)) && lo.Every(issued.Spec.Request.DNSNames, next.Spec.Request.DNSNames)
}

// buy makes the call that requests a certificate, once the issuer's limits allow it.
func (src *Source) buy(ctx context.Context, s *scope.Scope, call func() error) error {
	pay := func() error {
		return src.spender.payForCertificate(ctx, s, func() error { return noteCall(ctx, s, call) })
	}
	if !acmcert.Exported(s.Object) || src.spender.paid {
		return pay()
	}
	siblings, err := src.Store.Of(ctx, acmcert.SecretOf(s.Object))
	if err != nil {
		return err
	}
	facts := purchaseFactsOf(s.Object, s.Desired, siblings, s.Now)
	// A budget must never let a certificate expire.
	if facts.renews {
		return pay()
	}
	if !facts.forced {
		if err := src.waitToSettle(s); err != nil {
			return err
		}
	}
	return src.spender.withinBudget(ctx, s, pay)
}

// waitToSettle returns a wait while the Secret's names are still being edited. Each edit makes a new AWSACMCertificate,
// so the names have stood still since this one was created.
func (src *Source) waitToSettle(s *scope.Scope) error {
	settleTime := s.Issuer.GetSpec().Limits.SettleTime
	if settleTime == nil {
		return nil
	}
	settled := s.Object.CreationTimestamp.Add(settleTime.Duration)
	purchases := src.Ledger.PurchasesSince(s.Issuer, acmcert.SecretOf(s.Object), s.Now.Add(-settleWindow))
	if purchases < promptPurchases || !s.Now.Before(settled) {
		return nil
	}
	wait := reconcileerr.Waiting(reconcileerr.ReasonSettling, fmt.Sprintf("This Secret has had %d billed certificates within an hour. The next is requested at %s, "+
		"if its names stay as they are (limits.settleTime). 'cmctl renew' requests it now.", purchases, status.FormatTime(settled)))
	if ready := meta.FindStatusCondition(s.Status.Get().Conditions, v1alpha1.ConditionReady); ready == nil || ready.Reason != wait.Reason {
		s.Events.Problem(wait, s.EventTargets()...)
	}
	s.RequeueBy(settled)
	return wait.RetryAfter(settleWindow)
}
