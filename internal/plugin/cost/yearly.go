package cost

import (
	"cmp"
	"context"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// Yearly is what the renewals of one certificate cost in the next twelve months.
type Yearly struct {
	Cents pricing.Cents

	billed bool
	payer  rowKey
}

// YearlyByARN prices the certificates of a View, and leaves out those whose cost is unknown.
// An existing certificate costs nothing, because its owner pays for it.
func YearlyByARN(ctx context.Context, view *cluster.View, prices pricing.Prices, now time.Time) (map[string]Yearly, error) {
	all, err := view.List(ctx)
	if err != nil {
		return nil, err
	}
	byARN := map[string]Yearly{}
	for _, acmCert := range all {
		arn := acmCert.Status.ARN
		if arn == "" || byARN[arn].billed {
			continue
		}
		yearly, known, err := yearlyOf(ctx, view, acmCert, prices.Of(acmCert.Spec.Request), now)
		if err != nil {
			return nil, err
		}
		if known {
			byARN[arn] = yearly
		}
	}
	return byARN, nil
}

func yearlyOf(ctx context.Context, view *cluster.View, acmCert *acmcert.ACMCertificate, price pricing.Cents, now time.Time) (_ Yearly, known bool, _ error) {
	renews := acmcert.Issued(acmCert) || acmCert.Status.State == v1alpha1.StateSuperseded
	if price == 0 || !renews || acmcert.Existing(acmCert) {
		return Yearly{}, true, nil
	}
	leaf := keypair.Leaf([]byte(acmCert.Status.Chain))
	if leaf == nil {
		return Yearly{}, false, nil
	}
	desired, role, err := view.Role(ctx, acmCert)
	// An issuer that the user may not read looks missing, which makes all of its certificates seem to drain.
	onlySeems := acmcert.Issued(acmCert) && view.Hidden(acmCert.Spec.IssuerRef.Kind)
	if err != nil || role == acmcert.Draining && !onlySeems {
		return Yearly{}, true, err
	}
	spec := &cmp.Or(desired.Certificate, &cmapi.Certificate{}).Spec
	renewals := renewalsInAYear(acmCert.Spec.Request, spec, validity{leaf.NotBefore, leaf.NotAfter}, now)
	return Yearly{Cents: price * pricing.Cents(renewals), billed: true, payer: rowKey{acmCert.Namespace, acmCert.Spec.IssuerRef}}, true, nil
}
