// Package detacher takes the certificate of an AWSACMCertificate off the listeners where no AWSACMAttachment needs it any more.
package detacher

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	workers issuer.Workers = 2
	// maxOverlap is how long a certificate stays after its last attachment has moved on. The load balancer's nodes get the
	// successor meanwhile, and an attachment that is deleted and applied again leaves no gap.
	maxOverlap = 30 * time.Second
	maxRetry   = 15 * time.Minute
	// tagsPause is the time between two reads of a superseded certificate's tags.
	tagsPause = 24 * time.Hour
)

// Options are the dependencies of a Reconciler.
type Options struct {
	// Cache holds the AWSACMCertificates.
	Cache     client.Reader
	Store     *store.Store
	Planner   *planner.Planner
	Issuers   issuer.Reader
	Install   ownership.Install
	Open      listener.Open
	Additions listener.Additions
	Events    events.Recorder
	Clock     clock.PassiveClock
	// InventoryInterval shortens the overlap, if it is shorter.
	InventoryInterval time.Duration
}

// Reconciler is the detacher.
type Reconciler struct {
	Options
	warner *events.Warner
	// unneededSince is kept in memory, so a restart makes an overlap longer.
	unneededSince *expirable.LRU[placement, time.Time]
}

// placement is one certificate on one listener.
type placement struct {
	acmCert  types.UID
	listener string
}

// New returns a Reconciler.
func New(options Options) *Reconciler {
	return &Reconciler{Options: options, warner: events.NewWarner(options.Events), unneededSince: expirable.NewLRU[placement, time.Time](0, nil, tagsPause)}
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(ctx context.Context, mgr manager.Manager) error {
	mayBeAttached := predicate.NewPredicateFuncs(func(object client.Object) bool {
		acmCert, ok := object.(*acmcert.ACMCertificate)
		return ok && (len(acmcert.Listeners(acmCert)) > 0 || mayHaveLostListeners(acmCert))
	})
	shares := func(request reconcile.Request) []kube.Share { return r.shares(ctx, request) }
	return builder.ControllerManagedBy(mgr).Named("detacher").
		WithOptions(kube.WithShares(controller.Options{MaxConcurrentReconciles: workers.Total()}, shares)).
		For(&acmcert.ACMCertificate{}, builder.WithPredicates(mayBeAttached)).
		Watches(&v1alpha1.AWSACMAttachment{}, kube.Enqueue(r.affectedBy)).
		Complete(r)
}

func (r *Reconciler) shares(ctx context.Context, request reconcile.Request) []kube.Share {
	var acmCert acmcert.ACMCertificate
	if err := r.Cache.Get(ctx, request.NamespacedName, &acmCert); err != nil {
		return nil
	}
	return workers.SharesOf(ctx, r.Issuers, acmCert.Namespace, acmCert.Spec.IssuerRef)
}

// affectedBy returns the AWSACMCertificates that an attachment may have needed on a listener.
func (r *Reconciler) affectedBy(ctx context.Context, changed client.Object) (keys []client.ObjectKey, _ error) {
	attachment, _ := changed.(*v1alpha1.AWSACMAttachment)
	all, err := r.Store.Of(ctx, client.ObjectKey{Namespace: attachment.Namespace, Name: attachment.Spec.SecretName})
	if err == nil && attachment.Status.Listener != "" {
		var withARN acmcert.Set
		withARN, err = r.Store.WithARN(ctx, attachment.Status.ARN)
		all = append(all, withARN...)
	}
	for _, acmCert := range all {
		if len(acmcert.Listeners(acmCert)) > 0 {
			keys = append(keys, client.ObjectKeyFromObject(acmCert))
		}
	}
	return keys, err
}

// mayHaveLostListeners reports whether only the certificate's tags can tell if an attachment is why a load balancer uses it.
// The annotations are lost with their AWSACMCertificate, and a rebuilt cluster never had them.
func mayHaveLostListeners(acmCert *acmcert.ACMCertificate) bool {
	return acmCert.Status.State == v1alpha1.StateSuperseded && !acmcert.Existing(acmCert) &&
		slices.ContainsFunc(acmCert.Status.InUseBy, func(user string) bool { return strings.Contains(user, ":elasticloadbalancing:") })
}

// Reconcile takes one certificate off the listeners where it is not needed.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	acmCert := &acmcert.ACMCertificate{}
	if err := r.Cache.Get(ctx, request.NamespacedName, acmCert); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	listeners := acmcert.Listeners(acmCert)
	if len(listeners) == 0 && mayHaveLostListeners(acmCert) {
		return r.restoreListeners(ctx, acmCert), nil
	}
	var waits []*reconcileerr.Error
	for _, from := range listeners {
		if wait := r.release(ctx, acmCert, from); wait != nil {
			waits = append(waits, wait)
		}
	}
	return r.report(acmCert, waits), nil
}

// report records a Warning for each wait that is not normal, and returns when the first wait ends.
func (r *Reconciler) report(acmCert *acmcert.ACMCertificate, waits []*reconcileerr.Error) (result reconcile.Result) {
	for _, wait := range waits {
		result.RequeueAfter = reconcileerr.Sooner(result.RequeueAfter, wait.After)
	}
	r.warner.Report(acmCert, slices.DeleteFunc(waits, func(wait *reconcileerr.Error) bool { return wait.Severity == reconcileerr.SeverityWaiting }))
	return result
}
