// Package shim makes the Certificates for the hosts of an Ingress, a Service, a Gateway, a ListenerSet or a route
// that names one of our issuers, or inherits one. It is named after cert-manager's ingress-shim, which has the same job.
package shim

import (
	"context"
	"errors"
	"fmt"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/hashicorp/golang-lru/v2/expirable"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	workers issuer.Workers = 4
	// doubtPause is how often a child is looked at while it is unclear what its parents want.
	doubtPause = time.Minute
)

// Options are the dependencies of a Reconciler.
type Options struct {
	// Client must answer lists from the indexes that Indexer takes.
	Client  client.Client
	Indexer client.FieldIndexer
	Planner *planner.Planner
	Secrets kube.SecretReader
	Orders  *planner.Orders
	Board   *hosts.Board
	Install ownership.Install
	// OpenACM returns ACM with an issuer's credentials.
	OpenACM func(context.Context, issuer.Issuer) (ACM, error)
	Events  events.Recorder
	Clock   clock.PassiveClock
}

// Reconciler is the shim.
type Reconciler struct {
	Options
	warner *events.Warner
	// waitingSince has the start of each wait for a certificate from elsewhere.
	waitingSince *expirable.LRU[string, time.Time]
	// lastWrites has the Certificate that was written last for each Resource, and in each namespace.
	lastWrites *expirable.LRU[loadbalancer.Key, *cmapi.Certificate]
}

// New registers the indexes that a Reconciler needs, and returns the Reconciler.
func New(ctx context.Context, options Options) (*Reconciler, error) {
	indexer, kind := options.Indexer, &cmapi.Certificate{}
	return &Reconciler{
		Options: options, warner: events.NewWarner(options.Events),
		waitingSince: expirable.NewLRU[string, time.Time](0, nil, time.Hour),
		lastWrites:   expirable.NewLRU[loadbalancer.Key, *cmapi.Certificate](0, nil, maxCacheLag),
	}, errors.Join(kube.Index(ctx, indexer, kind, byOwner, ownerIndex), kube.Index(ctx, indexer, kind, bySharer, sharerIndex))
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(ctx context.Context, mgr manager.Manager) error {
	wake, specChanged := loadbalancer.Enqueue(r.ownersOf), builder.WithPredicates(predicate.GenerationChangedPredicate{})
	newOrders := source.TypedFunc[loadbalancer.Key](func(_ context.Context, queue workqueue.TypedRateLimitingInterface[loadbalancer.Key]) error {
		r.Orders.OnChange(queue.Add)
		return nil
	})
	b := builder.TypedControllerManagedBy[loadbalancer.Key](mgr).Named("shim").
		WithOptions(kube.WithShares(controller.TypedOptions[loadbalancer.Key]{MaxConcurrentReconciles: workers.Total()},
			func(key loadbalancer.Key) []kube.Share { return r.shares(ctx, key) })).
		WatchesRawSource(newOrders).
		Watches(&cmapi.Certificate{}, wake, specChanged).
		Watches(&acmcert.ACMCertificate{}, wake, builder.WithPredicates(specOrValidationChanged()))
	return r.Planner.LoadBalancers.WatchResources(b).Complete(r)
}

// shares gives a namespace one worker, so that two of its objects cannot both decide to buy the same host.
func (r *Reconciler) shares(ctx context.Context, key loadbalancer.Key) []kube.Share {
	shares := []kube.Share{{Name: "namespace/" + key.Namespace, Workers: 1}}
	if ref := r.Planner.LoadBalancers.NamedIssuer(ctx, key); ref.Name != "" {
		shares = append(shares, workers.SharesOf(ctx, r.Planner.Issuers, key.Namespace, ref)...)
	}
	return shares
}

// scope is what one reconcile knows and has to report.
type scope struct {
	resource *loadbalancer.Resource
	issuer   planner.IssuerChoice
	// owned are the Certificates that the shim has made for the Resource.
	owned []cmapi.Certificate
	// shared are the Certificates of other objects that serve some of the Resource's hosts, by name.
	shared       map[string]*cmapi.Certificate
	namedSecrets sets.Set[client.ObjectKey]
	// balancers are the load balancers that accept the Resource, and orders are what their plans say about its hosts.
	balancers []loadbalancer.Key
	orders    map[loadbalancer.Need]planner.HostOrder
	// withheld are the hosts that nothing may be bought for.
	withheld sets.Set[string]
	// keepCertificates is set if it is unclear what the Resource wants.
	keepCertificates bool
	// holdingUp are the hosts that are moving to a Certificate of their own.
	holdingUp sets.Set[string]
	// trials are the Certificates that hold a customer only until it has joined a part.
	trials sets.Set[string]

	problems     []*reconcileerr.Error
	recheckAfter time.Duration
}

func (s *scope) warn(reason, message string) {
	s.problems = append(s.problems, reconcileerr.Blocked(reason, message))
}

// Reconcile gives one Resource the Certificates that it should have.
func (r *Reconciler) Reconcile(ctx context.Context, key loadbalancer.Key) (reconcile.Result, error) {
	resource, err := r.Planner.LoadBalancers.Get(ctx, key)
	if resource == nil {
		r.Board.SetObstacle(key, nil)
		return reconcile.Result{}, err
	}
	s := &scope{resource: resource, shared: map[string]*cmapi.Certificate{}}
	err = r.reconcile(ctx, s)
	switch problem, explained := errors.AsType[*reconcileerr.Error](err); {
	case explained:
		s.problems = append(s.problems, problem)
	case errors.Is(err, errCacheBehind):
		return reconcile.Result{RequeueAfter: cachePoll}, nil
	case apierrors.IsConflict(err), apierrors.IsAlreadyExists(err), apierrors.IsNotFound(err):
		// The cache is behind.
		return reconcile.Result{RequeueAfter: time.Second}, nil
	case err != nil:
		return reconcile.Result{}, fmt.Errorf("%s: %w", key, err)
	}
	r.Board.SetObstacle(key, obstacleAmong(s.problems))
	return reconcile.Result{RequeueAfter: reconcileerr.Sooner(r.warner.Report(resource.Object, s.problems), s.recheckAfter)}, nil
}

// obstacleAmong returns the first problem that keeps Certificates from being made, or nil. The plan knows of the hosts that are refused.
func obstacleAmong(problems []*reconcileerr.Error) *reconcileerr.Error {
	for _, problem := range problems {
		if problem.Severity == reconcileerr.SeverityBlocked && problem.Reason != reconcileerr.ReasonPolicyRefused && problem.Reason != reconcileerr.ReasonHostSkipped {
			return problem
		}
	}
	return nil
}

func (r *Reconciler) reconcile(ctx context.Context, s *scope) (err error) {
	if defers, err := r.defersToCertManager(ctx, s.resource); defers || err != nil {
		return err
	}
	if s.resource.Invalid {
		s.problems = s.resource.Warnings
		return nil
	}
	if s.resource.Kind.IsChild() {
		err = r.resolveChild(ctx, s)
	} else {
		err = r.resolveBalancer(ctx, s)
	}
	if err != nil {
		return err
	}
	if err := r.awaitCache(ctx, s.resource.Key); err != nil {
		return err
	}
	s.namedSecrets = sets.New(s.resource.Secrets()...)
	if s.owned, err = r.ownedCertificates(ctx, s.resource); err != nil {
		return err
	}
	switch {
	case s.keepCertificates && len(s.owned) > 0:
		s.recheckAfter = doubtPause
		return nil
	case s.keepCertificates:
		return nil
	case s.issuer.Ref.Name == "":
		return r.sync(ctx, s, nil)
	}
	// The next plan queues the Resource again. There is none if it has no AWS load balancer to buy certificates for.
	var planned bool
	if s.orders, planned = r.Orders.For(s.resource, s.issuer, s.balancers); !planned {
		return nil
	}
	// Which Certificates to make depends on the issuer, and they would be bought as soon as it appears.
	if s.issuer.Issuer == nil {
		return r.whyNoIssuer(ctx, s)
	}
	if err := r.checkLocation(ctx, s); err != nil {
		return err
	}
	if err := r.takeOverFromCertManager(ctx, s); err != nil {
		return err
	}
	wanted, err := r.wanted(ctx, s)
	if err != nil {
		return err
	}
	return r.sync(ctx, s, wanted)
}

// resolveBalancer fills in the issuer and the load balancer of an Ingress, a Service or a Gateway.
func (r *Reconciler) resolveBalancer(ctx context.Context, s *scope) (err error) {
	if s.issuer, err = r.Planner.IssuerOf(ctx, s.resource); err == nil && s.issuer.Ref.Name != "" {
		s.balancers, err = r.Planner.LoadBalancers.Keys(ctx, s.resource)
	}
	return err
}
