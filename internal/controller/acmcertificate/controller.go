// Package acmcertificate keeps each AWSACMCertificate and its certificate in ACM in step. It is the only controller
// that requests, renews or imports a certificate, and the only writer of an AWSACMCertificate's status.
//
// A reconcile has four parts:
//   - Observe (observe.go) reads Kubernetes and ACM, and changes neither.
//   - Plan (package plan) is the state machine. It turns what was observed into the next action.
//   - Apply (apply.go) makes the action's calls. Package source knows how to get a certificate, and package claim whose it is.
//   - Report (report.go) turns the outcome into conditions, an Event and a time to look again. Package status does the writing.
package acmcertificate

import (
	"cmp"
	"context"
	"crypto/x509"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
)

// workers mostly wait for AWS. The gates in package cloud keep one backlog from taking all those of its account.
const workers issuer.Workers = 32

// Options are the dependencies of the certificate controller.
type Options struct {
	// Cache holds the AWSACMCertificates.
	Cache   client.Reader
	Store   *store.Store
	Issuers issuer.Reader
	Secrets kube.SecretReader
	Exports store.Exports
	Ledger  *limits.Ledger
	// OpenACM returns ACM as an issuer's identity sees it.
	OpenACM func(context.Context, issuer.Issuer) (scope.ACM, error)
	Solvers source.Solvers
	Guard   source.Guard
	Events  events.Recorder
	Metrics *metrics.Activity
	Clock   clock.PassiveClock
	// Roots decide whether an imported certificate that something else owns is publicly trusted. Nil means the system's roots.
	Roots *x509.CertPool
	// InventoryInterval is how often ACM's listing is read while nothing is changing.
	InventoryInterval time.Duration
}

// Reconciler is the certificate controller.
type Reconciler struct {
	Options
	claimer claim.Claimer
	cached  *cachedStates
	lags    recordLags
}

// New returns a Reconciler with no cached state.
func New(options Options) *Reconciler {
	claimer := claim.Claimer{Store: options.Store, Secrets: options.Secrets, Ledger: options.Ledger}
	sources := &source.Shared{
		Claimer: claimer, Store: options.Store, Issuers: options.Issuers, Secrets: options.Secrets, Ledger: options.Ledger,
		Solvers: options.Solvers, Guard: options.Guard, Roots: options.Roots, InFlight: source.NewImportsInFlight(options.Ledger),
	}
	return &Reconciler{Options: options, claimer: claimer, cached: newCachedStates(sources)}
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(ctx context.Context, mgr manager.Manager) error {
	// Our own status patches must not cut a back-off short.
	edited := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	b := builder.ControllerManagedBy(mgr).
		Named("record"). // The name is a metric label.
		For(&acmcert.ACMCertificate{}, builder.WithPredicates(edited)).
		WithOptions(kube.WithShares(kube.FairOptions(workers.Total()), func(request reconcile.Request) []kube.Share { return r.shares(ctx, request) }))
	return r.Store.WatchDesiredState(b, r.affectedBy).Complete(r)
}

func (r *Reconciler) shares(ctx context.Context, request reconcile.Request) []kube.Share {
	var acmCert acmcert.ACMCertificate
	if err := r.Cache.Get(ctx, request.NamespacedName, &acmCert); err != nil {
		return nil
	}
	return workers.SharesOf(ctx, r.Issuers, acmCert.Namespace, acmCert.Spec.IssuerRef)
}

// affectedBy returns the Secret's AWSACMCertificates, apart from the one that has itself changed.
func (r *Reconciler) affectedBy(ctx context.Context, secret client.ObjectKey, changed client.Object) ([]client.ObjectKey, error) {
	all, err := r.Store.Of(ctx, secret)
	var keys []client.ObjectKey
	for _, acmCert := range all {
		if acmCert.UID != changed.GetUID() {
			keys = append(keys, client.ObjectKeyFromObject(acmCert))
		}
	}
	return keys, err
}

// Reconcile takes an AWSACMCertificate as far as it can go without waiting, and reports where that is.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	acmCert := &acmcert.ACMCertificate{}
	if err := r.Cache.Get(ctx, request.NamespacedName, acmCert); err != nil {
		if apierrors.IsNotFound(err) {
			r.cached.forget(request.NamespacedName)
		}
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	state := r.cached.of(acmCert, r.Clock.Now())
	rec, err := r.observeCluster(ctx, acmCert, state)
	if err != nil {
		return reconcile.Result{}, err
	}

	var last plan.Action
	if err = r.observeACM(ctx, rec); err == nil {
		last, err = r.run(ctx, rec)
	}
	if last == plan.DeleteResource {
		return reconcile.Result{}, err
	}
	// Without an ARN there is nothing in ACM to compare the status with, so one reconcile is the whole resync.
	if rec.InSync || rec.Status.ARN() == "" {
		state.markResynced(rec.Scope)
	}
	return report(ctx, rec.Scope, &state.streak, err)
}

// run applies the plan's actions until one returns an error or leaves the facts as they were. It returns the last action.
func (r *Reconciler) run(ctx context.Context, rec *reconciliation) (plan.Action, error) {
	facts := rec.facts()
	for {
		action := plan.Next(facts).Action
		err := r.apply(ctx, rec, action)
		next := rec.facts()
		log.FromContext(ctx).V(2).Info("Applied an action", "action", action, "from", facts.State, "to", next.State)
		if err != nil || next == facts {
			return action, cmp.Or(err, rec.tagsErr)
		}
		facts = next
	}
}
