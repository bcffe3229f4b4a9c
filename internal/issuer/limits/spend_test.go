package limits

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

func march() time.Time { return time.Date(2030, time.March, 31, 23, 0, 0, 0, time.UTC) }

func billFor(namespace string, at time.Time) Bill {
	return Bill{ARN: namespace, IssuedAt: at, Secret: client.ObjectKey{Namespace: namespace, Name: "tls"}, Price: 700}
}

func TestSpendKeepsThirteenMonths(t *testing.T) {
	var spend v1alpha1.Spend
	for month := range 15 {
		at := monthStart(march(), month)
		spend = withBill(spend, billFor("shop", at), at)
	}
	require.Len(t, spend.Months, 13)
	assert.Equal(t, v1alpha1.MonthlySpend{Month: "2030-05", Namespace: "shop", EstimatedCents: 700}, spend.Months[0])
	assert.Zero(t, SpentThisMonth(&spend, monthStart(march(), 15)))
}

func TestSpendStaysBoundedAndKeepsItsTotal(t *testing.T) {
	const namespaces = 700
	var spend v1alpha1.Spend
	bill := func(i int) Bill { return billFor(fmt.Sprint("team", i), march().Add(time.Duration(i)*time.Second)) }
	for i := range namespaces {
		require.False(t, isCounted(spend, bill(i)))
		spend = withBill(spend, bill(i), march())
	}
	assert.Len(t, spend.Months, maxMonthEntries)
	assert.Len(t, spend.RecentBills, maxRecentBills)
	assert.Equal(t, pricing.Cents(namespaces*700), SpentThisMonth(&spend, march()))
	for i := range namespaces {
		assert.True(t, isCounted(spend, bill(i)), i)
	}
}

func TestARenewalIsNoPurchase(t *testing.T) {
	first, renewal := billFor("shop", march()), billFor("shop", march().Add(time.Minute))
	renewal.Renewal = true
	spend := withBill(withBill(v1alpha1.Spend{}, first, march()), renewal, march())
	assert.Equal(t, 1, purchasesSince(spend, first.Secret, march().Add(-time.Hour)))
	assert.Zero(t, purchasesSince(spend, first.Secret, march()))
}
