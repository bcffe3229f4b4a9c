// Package attacher plans each load balancer, and writes its ARNs where the AWS Load Balancer Controller reads them.
// It never calls Elastic Load Balancing.
package attacher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/go-logr/logr"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// A reconcile can wait some seconds for ACM, so one namespace or group gets only some of the workers.
	workers             = 32
	workersPerNamespace = 4
	// pausePerHost spaces the plans of a large load balancer, so that a stream of changes costs a fixed share of a core.
	pausePerHost = time.Millisecond
	// firstLook and lastLook are the shortest and the longest pause before ACM is asked whether a new certificate is on the load balancer.
	firstLook, lastLook = 2 * time.Second, time.Minute
)

// Places takes the number of certificates that each load balancer has, and admits.
type Places interface {
	SetPlaces(kind, namespace, name string, used, admitted int)
	ForgetPlaces(kind, namespace, name string)
}

// Options are the dependencies of a Reconciler.
type Options struct {
	Client  client.Writer
	Planner *planner.Planner
	Orders  *planner.Orders
	Board   *hosts.Board
	Places  Places
	// OnlyPlan writes no ARNs. The shim still needs the plans.
	OnlyPlan bool
	Events   events.Recorder
	Clock    clock.PassiveClock
}

// Reconciler reconciles load balancers.
type Reconciler struct {
	Options
	backoff *kube.WriteBackoff
	warner  *events.Warner
	// states has a *state for each load balancer that asks for anything. Only its own reconcile uses it.
	states sync.Map
}

// state is what one reconcile of a load balancer leaves for the next.
type state struct {
	memory   plan.Memory
	nextPlan time.Time
	// unseen are the ARNs that the plan waits to see on the load balancer.
	unseen                []string
	unseenSince, nextLook time.Time
	// overwritten has the resourceVersions that our last writes have replaced.
	overwritten []string
}

// New returns a Reconciler.
func New(options Options) *Reconciler {
	return &Reconciler{Options: options, backoff: kube.NewWriteBackoff(), warner: events.NewWarner(options.Events)}
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(mgr manager.Manager) error {
	wake, specChanged := loadbalancer.Enqueue(r.Planner.Affected), builder.WithPredicates(predicate.GenerationChangedPredicate{})
	b := builder.TypedControllerManagedBy[loadbalancer.Key](mgr).Named("attacher").
		WithOptions(kube.WithShares(controller.TypedOptions[loadbalancer.Key]{MaxConcurrentReconciles: workers}, shares)).
		WithLogConstructor(func(key *loadbalancer.Key) logr.Logger {
			return mgr.GetLogger().WithValues("controller", "attacher", "loadBalancer", key)
		}).
		Watches(&acmcert.ACMCertificate{}, wake).
		Watches(&cmapi.Certificate{}, wake, specChanged)
	for _, kind := range r.Planner.Issuers.Kinds() {
		b.Watches(kind, wake, builder.WithPredicates(predicate.Funcs{UpdateFunc: issuerChanged}))
	}
	return r.Planner.LoadBalancers.WatchBalancers(b).Complete(r)
}

func issuerChanged(e event.UpdateEvent) bool {
	before, _ := e.ObjectOld.(issuer.Issuer)
	after, _ := e.ObjectNew.(issuer.Issuer)
	return issuer.Version(before) != issuer.Version(after)
}

func shares(key loadbalancer.Key) []kube.Share {
	return []kube.Share{{Name: cmp.Or(key.Namespace, key.String()), Workers: workersPerNamespace}}
}

// Reconcile gives one load balancer the ARNs that it should have.
func (r *Reconciler) Reconcile(ctx context.Context, key loadbalancer.Key) (reconcile.Result, error) {
	stored, _ := r.states.LoadOrStore(key, &state{})
	s, _ := stored.(*state)
	if wait := s.nextPlan.Sub(r.Clock.Now()); wait > 0 {
		return reconcile.Result{RequeueAfter: wait}, nil
	}
	b, err := r.Planner.LoadBalancers.Read(ctx, key)
	switch {
	case err != nil:
		return reconcile.Result{}, fmt.Errorf("%s: %w", key, err)
	case len(b.Members) == 0:
		r.states.Delete(key)
		r.publish(key, b, &plan.Plan{})
		r.Orders.Publish(key, b, nil)
		return reconcile.Result{}, nil
	case s.isBehind(b):
		return reconcile.Result{RequeueAfter: cachePoll}, nil
	}

	made, writable, err := r.plan(ctx, s, b)
	if err != nil {
		return reconcile.Result{}, fmt.Errorf("%s: %w", key, err)
	}
	r.Orders.Publish(key, b, made.Assignments)
	var retry time.Duration
	if writable {
		retry, err = r.apply(ctx, s, b, made)
	}
	r.publish(key, b, made)
	after := reconcileerr.Sooner(retry, r.report(b, made, writable), r.until(made.Expires), r.until(s.nextLook))
	if err != nil {
		return reconcile.Result{}, fmt.Errorf("%s: %w", key, err)
	}
	return reconcile.Result{RequeueAfter: after}, nil
}

// plan also reports whether the plan may be applied. If it is unknown where the load balancers are, the plan is good only for ordering Certificates.
func (r *Reconciler) plan(ctx context.Context, s *state, b *loadbalancer.Balancer) (made *plan.Plan, writable bool, err error) {
	location, err := r.Planner.Account.Locate(ctx)
	unknown, explained := errors.AsType[*reconcileerr.Error](err)
	if err != nil && !explained {
		return nil, false, err
	}
	for _, target := range b.Targets {
		if explained && !r.OnlyPlan && target.Member.Attach > plan.Detach {
			target.Member.Faults = append(target.Member.Faults, unknown)
		}
	}
	if explained {
		location = planner.Location{}
	}
	if !r.Clock.Now().Before(s.nextLook) {
		r.Planner.LookFor(ctx, s.unseen)
	}
	b.Model.Memory = s.memory
	if made, err = r.Planner.Plan(ctx, b, location); err != nil {
		return nil, false, err
	}
	attaches := slices.ContainsFunc(b.Model.Lists, func(list *plan.List) bool { return list.Mode > plan.Detach })
	writable = !r.OnlyPlan && (!explained || !attaches)
	s.note(made, writable, r.Clock.Now())
	return made, writable, nil
}

func (s *state) note(made *plan.Plan, applied bool, now time.Time) {
	s.nextPlan = now
	for _, a := range made.Assignments {
		s.nextPlan = s.nextPlan.Add(time.Duration(len(a.Outcomes)) * pausePerHost)
	}
	if !applied {
		return
	}
	switch {
	case len(made.Unseen) == 0:
		s.nextLook = time.Time{}
	case !slices.Equal(made.Unseen, s.unseen):
		s.unseenSince, s.nextLook = now, now.Add(firstLook)
	case !now.Before(s.nextLook):
		s.nextLook = now.Add(max(firstLook, reconcileerr.Backoff(now.Sub(s.unseenSince), lastLook)))
	}
	s.memory, s.unseen = made.Memory, made.Unseen
}

// publish passes a plan on to the reports and the metrics.
func (r *Reconciler) publish(key loadbalancer.Key, b *loadbalancer.Balancer, made *plan.Plan) {
	if r.OnlyPlan {
		return
	}
	r.Board.Publish(key, b, made)
	if len(made.Assignments) == 0 {
		r.Places.ForgetPlaces(string(key.Kind), key.Namespace, key.Name)
		return
	}
	used, admitted := made.Places()
	r.Places.SetPlaces(string(key.Kind), key.Namespace, key.Name, used, admitted)
}

// until returns 0 for the zero time, and otherwise at least a millisecond.
func (r *Reconciler) until(when time.Time) time.Duration {
	if when.IsZero() {
		return 0
	}
	return max(time.Millisecond, when.Sub(r.Clock.Now()))
}

// report records each member's Events. It returns when to reconcile again, or 0.
func (r *Reconciler) report(b *loadbalancer.Balancer, made *plan.Plan, applied bool) (after time.Duration) {
	var planned map[*plan.Owner][]*reconcileerr.Error
	if applied {
		planned = made.Problems()
	}
	for _, m := range b.Members {
		problems := planned[m.Owner]
		// An Ingress of any other controller can have cert-manager's annotations too. The shim warns of a child's annotations.
		if elsewhere := m.Implied && len(b.Model.Lists) == 0; m.Asks() && !elsewhere && !m.Kind.IsChild() {
			problems = slices.Concat(m.Warnings, m.Faults, m.Advice, problems)
		}
		if len(problems) > 0 {
			after = reconcileerr.Sooner(after, r.warner.Report(m.Object, problems))
		}
	}
	return after
}
