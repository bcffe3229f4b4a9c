package limits_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/archive"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// released is an issuer's status as the release before the archive wrote it.
const released = `
usage: [{time: "2030-03-01T11:00:00Z", namespace: shop, billedNames: 2, certificates: 1}]
spend: {months: [{month: 2030-03, namespace: shop, estimatedCents: 1400, newCertificates: 1}]}
`

type fixture struct {
	*storetest.Cluster
	t      *testing.T
	ledger *limits.Ledger
}

// newFixture returns an issuer that has used up its daily limit, and whose spend has been copied.
func newFixture(t *testing.T) (*fixture, *v1alpha1.AWSACMIssuer) {
	f := &fixture{Cluster: storetest.NewCluster(t), t: t}
	f.restart()
	by := f.create("shop", released)
	require.NoError(t, f.ledger.Open(t.Context(), by))
	require.NoError(t, f.ledger.Save(t.Context()))
	return f, by
}

func (f *fixture) restart() {
	f.ledger = limits.NewLedger(f.Client, pricing.Default())
	f.ledger.Archive = &archive.Archive{Client: f.Client, API: f.Client, Namespace: "system", InstallName: "acm", Topic: "spend"}
}

func (f *fixture) create(namespace, status string) *v1alpha1.AWSACMIssuer {
	by := &v1alpha1.AWSACMIssuer{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "acm"}}
	require.NoError(f.t, yaml.UnmarshalStrict([]byte("limits: {billedNamesPerDay: 2}"), &by.Spec))
	f.Create(by)
	f.UpdateStatus(by, func() { require.NoError(f.t, yaml.UnmarshalStrict([]byte(status), &by.Status)) })
	return by
}

func (f *fixture) buy(by *v1alpha1.AWSACMIssuer) error {
	return f.ledger.Spend(f.t.Context(), by, by.Namespace, limits.Cost{BilledNames: 1, Certificates: 1}, f.Clock.Now())
}

func TestSpendOutlivesItsIssuer(t *testing.T) {
	for name, tc := range map[string]struct {
		restart bool
		status  string
	}{
		"deleted and created again":     {},
		"reinstalled":                   {restart: true},
		"restored with an older status": {restart: true, status: "spend: {months: [{month: 2030-03, namespace: shop, estimatedCents: 700}]}"},
	} {
		t.Run(name, func(t *testing.T) {
			f, first := newFixture(t)
			f.Delete(first)
			if tc.restart {
				f.restart()
			}
			second := f.create("shop", tc.status)
			require.ErrorContains(t, f.buy(second), "billedNamesPerDay")
			f.Get(second)
			assert.Equal(t, "14.00", limits.SpentThisMonth(second.Status.Spend, f.Clock.Now()).String())
			assert.NoError(t, f.buy(f.create("bank", "")), "a namesake in another namespace starts from zero")
		})
	}
}

func TestAnIssuersStatusCountsBeforeItsCopy(t *testing.T) {
	f, by := newFixture(t)
	require.NoError(t, f.ledger.RefundUnissued(t.Context(), by, "shop", 1, by.Status.Usage[0].Time.Time))
	f.restart()
	f.Get(by)
	assert.NoError(t, f.buy(by), "the process died before it had copied the refund")
}

func TestNothingIsBoughtWhileTheCopyCannotBeRead(t *testing.T) {
	f, first := newFixture(t)
	f.Delete(first)
	f.restart()
	f.ledger.Archive.API = interceptor.NewClient(f.Client, interceptor.Funcs{
		Get: func(context.Context, client.WithWatch, client.ObjectKey, client.Object, ...client.GetOption) error {
			return errors.New("forbidden")
		},
	})
	assert.ErrorContains(t, f.buy(f.create("shop", "")), "ConfigMaps in the namespace system")
}

func TestACopyGoesWithItsLastMonthOfSpend(t *testing.T) {
	f, _ := newFixture(t)
	for _, step := range []struct{ months, copies int }{{12, 1}, {14, 0}} {
		require.NoError(t, f.ledger.DeleteOldCopies(t.Context(), f.Clock.Now().AddDate(0, step.months, 0).Add(time.Hour)))
		all, err := f.ledger.Archive.All(t.Context())
		require.NoError(t, err)
		assert.Len(t, all, step.copies)
	}
}
