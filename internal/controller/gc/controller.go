// Package gc is the garbage collector, the only controller that deletes from ACM.
//
// It lists each account and region that an issuer reaches. For every certificate that belongs to this cluster and has no
// ACMCertificate, it does what ownership.Install.Judge says: keep it, change its tags, detach it, wait, or delete it.
package gc

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// The work queue gives a location to one worker at a time, so only the shares of its account and region limit anything.
	workers issuer.Workers = 4
	// resyncPeriod is the longest time between two reconciles of a location.
	resyncPeriod = time.Hour
	// maxRetry is the longest pause after a reconcile that failed.
	maxRetry = 5 * time.Minute
)

// ACM is what the garbage collector needs of cloud.ACM.
type ACM interface {
	Account() string
	Inventory(ctx context.Context, interval time.Duration) (*cloud.Listing, error)
	WithAnyName(ctx context.Context, names []string) ([]*cloud.Summary, error)
	Describe(ctx context.Context, arn string) (*cloud.Certificate, error)
	Tags(ctx context.Context, arn string) (ownership.Tags, error)
	AddTags(ctx context.Context, arn string, tags ownership.Tags) error
	RemoveTags(ctx context.Context, arn string, tags ownership.Tags) error
	LockCertificate(ctx context.Context, arn string) (unlock func(), _ error)
	Delete(ctx context.Context, arn string) error
	Deleted(arn string) bool
}

// LoadBalancers says which ARNs the cluster's load balancers name, and in which namespaces this install can tell.
type LoadBalancers interface {
	store.ARNReferences
	Watches(namespace string) bool
}

// Solvers deletes validation records from DNS.
type Solvers interface {
	Withdraw(ctx context.Context, by issuer.Issuer, cname cloud.CNAME) error
}

// Location is an account and a region, which one listing of ACM covers. It is the key of the work queue.
type Location struct {
	Account, Region string
}

func (l Location) shares() []kube.Share { return workers.SharesIn(l.Account, l.Region) }

// Reconciler is the garbage collector.
type Reconciler struct {
	Client        client.Client
	Store         *store.Store
	Issuers       issuer.Reader
	Secrets       kube.SecretReader
	LoadBalancers LoadBalancers
	Install       ownership.Install
	Ledger        *limits.Ledger
	// OpenACM returns ACM with an issuer's credentials.
	OpenACM func(context.Context, issuer.Issuer) (ACM, error)
	// OpenListeners is nil if attachments are switched off.
	OpenListeners listener.Open
	Additions     listener.Additions
	Solvers       Solvers
	Events        events.Recorder
	Metrics       *metrics.Activity
	// Lease is the controller's own Lease. It gets the Events that concern no issuer.
	Lease runtime.Object
	Clock clock.PassiveClock
	// InventoryInterval is how old a listing may be.
	InventoryInterval time.Duration

	mu     sync.Mutex
	caches map[Location]*locationCache
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(mgr manager.Manager) error {
	b := builder.TypedControllerManagedBy[Location](mgr).Named("sweeper").
		WithOptions(kube.WithShares(controller.TypedOptions[Location]{MaxConcurrentReconciles: workers.Total()}, Location.shares)).
		Watches(&acmcert.ACMCertificate{}, handler.TypedFuncs[client.Object, Location]{DeleteFunc: r.onACMCertificateDeleted})
	for _, kind := range r.Issuers.Kinds() {
		enqueue := handler.TypedEnqueueRequestsFromMapFunc(func(_ context.Context, object client.Object) []Location { return locationsOf(object) })
		b.Watches(kind, enqueue, builder.WithPredicates(predicate.Funcs{UpdateFunc: specOrAccountChanged}))
	}
	return b.Complete(r)
}

// specOrAccountChanged filters out other changes to an issuer's status, such as our own list of leftovers.
func specOrAccountChanged(e event.UpdateEvent) bool {
	return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || !slices.Equal(locationsOf(e.ObjectOld), locationsOf(e.ObjectNew))
}

// locationsOf returns an issuer's location, or nothing if its credentials do not work.
func locationsOf(object client.Object) []Location {
	if by, ok := object.(issuer.Issuer); ok && by.GetStatus().Account != "" {
		return []Location{{Account: by.GetStatus().Account, Region: by.GetSpec().Region}}
	}
	return nil
}

func (r *Reconciler) onACMCertificateDeleted(ctx context.Context, e event.DeleteEvent, queue workqueue.TypedRateLimitingInterface[Location]) {
	acmCert, ok := e.Object.(*acmcert.ACMCertificate)
	if !ok {
		return
	}
	at := Location{Account: cloud.AccountOf(acmCert.Status.ARN), Region: acmCert.Spec.Region}
	// Even with no ARN in the status, a certificate may have been made just before the deletion.
	if at.Account == "" {
		by, err := r.Issuers.Get(ctx, acmCert.Namespace, acmCert.Spec.IssuerRef)
		if err != nil {
			return
		}
		at.Account = by.GetStatus().Account
	}
	r.cacheOf(at).addOrphan(acmCert.Status.ARN, r.Clock.Now())
	queue.Add(at)
}

func (r *Reconciler) cacheOf(at Location) *locationCache {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.caches == nil {
		r.caches = map[Location]*locationCache{}
	}
	if r.caches[at] == nil {
		r.caches[at] = newLocationCache(r.Clock.Now())
	}
	return r.caches[at]
}

// Reconcile collects the garbage of one account and region.
func (r *Reconciler) Reconcile(ctx context.Context, at Location) (reconcile.Result, error) {
	s, err := r.newScope(ctx, at)
	if err != nil || len(s.issuersIn(at.Region)) == 0 {
		r.Metrics.LeftoversWithoutIssuer(at.Account, at.Region, nil)
		return reconcile.Result{}, err
	}
	ctx = log.IntoContext(ctx, log.FromContext(ctx).WithValues("scope", at.Account+"/"+at.Region))
	if err := s.collect(ctx); err != nil && ctx.Err() == nil {
		problem := reconcileerr.From(err)
		log.FromContext(ctx).Info("Cannot collect garbage now", "reason", problem.Reason, "message", problem.Message)
		failingFor := s.cache.failures.add(r.Clock.Now())
		s.requeueAfter(problem.Delay(failingFor, maxRetry))
	} else {
		s.cache.failures.reset()
	}
	// A RequeueAfter of zero would mean never.
	return reconcile.Result{RequeueAfter: max(s.next.Sub(r.Clock.Now()), time.Millisecond)}, nil
}
