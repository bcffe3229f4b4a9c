package limits

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/archive"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

func TestPurchasesThatArriveDuringAWriteShareTheNext(t *testing.T) {
	const waiting, limit = 5, 4
	for name, tc := range map[string]struct {
		secondWrite error
		bought      int32
	}{
		"up to the limit":        {bought: limit},
		"the shared write fails": {secondWrite: assert.AnError, bought: 1},
	} {
		t.Run(name, func(t *testing.T) {
			cluster, started, replies := storetest.NewCluster(t), make(chan struct{}, waiting+1), make(chan error)
			ledger := NewLedger(interceptor.NewClient(cluster.Client, interceptor.Funcs{
				SubResourcePatch: func(ctx context.Context, c client.Client, _ string, object client.Object, patch client.Patch, _ ...client.SubResourcePatchOption) error {
					started <- struct{}{}
					if err := <-replies; err != nil {
						return err
					}
					return c.Status().Patch(ctx, object, patch)
				},
			}), pricing.Default())
			ledger.Archive = &archive.Archive{Client: cluster.Client, API: cluster.Client, Namespace: "system", InstallName: "acm", Topic: "spend"}
			by := &v1alpha1.AWSACMIssuer{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "acm"}}
			by.Spec.Limits.NewCertificatesPerDay = new(int32(limit))
			cluster.Create(by)
			results := make(chan error)
			buy := func() { results <- ledger.Spend(t.Context(), by, "shop", Cost{Certificates: 1}, cluster.Clock.Now()) }

			go buy()
			<-started
			require.NoError(t, ledger.Open(t.Context(), by), "a reconcile that buys nothing does not wait for the write")
			for range waiting {
				go buy()
			}
			require.Eventually(t, func() bool {
				a := ledger.accountOf(by)
				a.mu.Lock()
				defer a.mu.Unlock()
				return len(a.queued) == waiting
			}, time.Minute, time.Millisecond)
			replies <- nil
			replies <- tc.secondWrite

			var bought int32
			for range waiting + 1 {
				if <-results == nil {
					bought++
				}
			}
			cluster.Get(by)
			assert.Equal(t, tc.bought, bought)
			assert.Equal(t, tc.bought, Spent(by.Status.Usage, cluster.Clock.Now()).Certificates)
			assert.Equal(t, tc.bought, Spent(ledger.accountOf(by).usage, cluster.Clock.Now()).Certificates)
		})
	}
}
