package years

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/attacher"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/gc"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/shim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/signer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/tlssecret"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// inventoryInterval is long, so that the test spends its time on what changes.
const inventoryInterval = 24 * time.Hour

// controllers are one run of the controller's process.
type controllers struct {
	signer       *signer.Signer
	certificates *acmcertificate.Reconciler
	secrets      *tlssecret.Reconciler
	shim         *shim.Reconciler
	attacher     *attacher.Reconciler
	gc           *gc.Reconciler
}

// indexedOnce ignores the indexes that a later run registers again.
type indexedOnce struct{ client.FieldIndexer }

func (i indexedOnce) IndexField(ctx context.Context, object client.Object, field string, extract client.IndexerFunc) error {
	_ = i.FieldIndexer.IndexField(ctx, object, field, extract)
	return nil
}

// start makes controllers with no cached state, and gives them all objects.
func (w *world) start() {
	options := w.Planner.Options
	options.InventoryInterval = inventoryInterval
	plans, orders, exports, ledger := planner.New(options), planner.NewOrders(), store.NewExports(), limits.NewLedger(w.Client, pricing.Default())
	activity := lo.Must(metrics.NewActivity(prometheus.NewRegistry()))
	w.controllers = &controllers{
		signer: &signer.Signer{
			Client: w.Client, Store: w.Store, Issuers: w.Issuers, Secrets: w.Secrets, Exports: exports, Events: w.Recorder, Clock: w.Clock,
			OpenACM: func(context.Context, issuer.Issuer) (signer.ACM, error) { return w.acm, nil },
		},
		certificates: acmcertificate.New(acmcertificate.Options{
			Cache: w.Client, Store: w.Store, Issuers: w.Issuers, Secrets: w.Secrets, Exports: exports, Ledger: ledger, Solvers: w.dns, Guard: plans,
			OpenACM: func(context.Context, issuer.Issuer) (scope.ACM, error) { return w.acm, nil },
			Events:  w.Recorder, Metrics: activity, Clock: w.Clock, InventoryInterval: inventoryInterval,
		}),
		secrets: tlssecret.New(tlssecret.Options{Client: w.Client, Store: w.Store, Issuers: w.Issuers, Secrets: w.Secrets, Events: w.Recorder, Clock: w.Clock}),
		shim: lo.Must(shim.New(w.t.Context(), shim.Options{
			Client: w.Client, Indexer: indexedOnce{w.Cluster}, Planner: plans, Secrets: w.Secrets, Orders: orders, Install: w.Install, Events: w.Recorder, Clock: w.Clock,
			OpenACM: func(context.Context, issuer.Issuer) (shim.ACM, error) { return w.acm, nil },
		})),
		attacher: attacher.New(attacher.Options{Client: w.Client, Planner: plans, Orders: orders, Places: activity, Events: w.Recorder, Clock: w.Clock}),
		gc: &gc.Reconciler{
			Client: w.Client, Store: w.Store, Issuers: w.Issuers, Secrets: w.Secrets, LoadBalancers: w.LoadBalancers, Install: w.Install, Ledger: ledger,
			OpenACM: func(context.Context, issuer.Issuer) (gc.ACM, error) { return w.acm, nil },
			Events:  w.Recorder, Metrics: activity, Lease: &corev1.ObjectReference{}, Clock: w.Clock, InventoryInterval: inventoryInterval,
		},
	}
	orders.OnChange(func(member loadbalancer.Key) {
		w.wake(job{shimJob, client.ObjectKey{Namespace: member.Namespace, Name: member.Name}})
	})
	w.wakeAll()
}
