package limits

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

func TestReserve(t *testing.T) {
	by := &v1alpha1.AWSACMClusterIssuer{}
	by.Name, by.Spec.Limits.MonthlyBudgetUSD = "acm", new(int32(21))
	by.Status.Spend = new(withBill(v1alpha1.Spend{}, billFor("shop", march()), march()))
	ledger, open := NewLedger(nil, pricing.Default()), map[types.UID]pricing.Cents{"pending": 700}
	reserve := func(uid types.UID, price pricing.Cents, at time.Time) error {
		return ledger.Reserve(by, Purchase{By: uid, Price: price, Open: open}, at)
	}

	require.NoError(t, reserve("first", 700, march()))
	assert.NoError(t, reserve("first", 700, march()), "a retry is not a second purchase")
	assert.ErrorContains(t, reserve("second", 700, march()), "about 21.00. This certificate costs about 7.00. Waiting until 2030-04-01")
	ledger.Release(by, "first", march())
	assert.NoError(t, reserve("second", 700, march()))
	assert.NoError(t, reserve("third", 1400, march().Add(time.Hour)), "a new month")
	assert.ErrorContains(t, reserve("wildcard", 7900, march()), "alone costs about USD 79.00")
}

func TestQuotaUse(t *testing.T) {
	used := func(spec v1alpha1.IssuerSpec, count int32) issuer.Issuer {
		by := &v1alpha1.AWSACMClusterIssuer{Spec: spec}
		by.Status.Account = "1"
		by.Status.Spend = &v1alpha1.Spend{Months: []v1alpha1.MonthlySpend{{Month: "2028-01", NewCertificates: 1000}, {Month: "2030-01", NewCertificates: count}}}
		return by
	}
	public := v1alpha1.IssuerSpec{Public: &v1alpha1.Public{}}
	assert.Equal(t, []Use{{Quota{Account: "1", Kind: "import"}, 4}, {Quota{Account: "1", Kind: "request"}, 3}}, QuotaUse([]issuer.Issuer{
		used(public, 1), used(public, 2), used(v1alpha1.IssuerSpec{Import: &v1alpha1.Import{}}, 4), used(v1alpha1.IssuerSpec{PrivateCA: &v1alpha1.PrivateCA{}}, 8),
	}, march()))
}
