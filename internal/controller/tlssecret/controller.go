// Package tlssecret reconciles TLS Secrets. It writes their ARNs on them, creates the ACMCertificates that they lack,
// and asks cert-manager to reissue when ACM has renewed or deleted the certificate. It never creates a Secret, and never calls AWS.
package tlssecret

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
)

const (
	workers = 8
	// conflictPause is only a safety net: the change that caused a conflict triggers a reconcile too.
	conflictPause = time.Second
)

// Options are the dependencies of a Reconciler.
type Options struct {
	Client  client.Client
	Store   *store.Store
	Issuers issuer.Reader
	Secrets kube.SecretReader
	Events  events.Recorder
	Clock   clock.PassiveClock
}

// Reconciler reconciles TLS Secrets.
type Reconciler struct {
	Options
	backoff *kube.WriteBackoff
	warner  *events.Warner
}

// New returns a Reconciler.
func New(options Options) *Reconciler {
	return &Reconciler{Options: options, backoff: kube.NewWriteBackoff(), warner: events.NewWarner(options.Events)}
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(mgr manager.Manager) error {
	b := builder.ControllerManagedBy(mgr).Named("secret").WithOptions(kube.FairOptions(workers))
	return r.Store.WatchDesiredState(b, func(_ context.Context, secret client.ObjectKey, _ client.Object) ([]client.ObjectKey, error) {
		return []client.ObjectKey{secret}, nil
	}).Complete(r)
}

// Reconcile reconciles one Secret, which need not exist.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	pause, err := r.reconcile(ctx, request.NamespacedName)
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return reconcile.Result{RequeueAfter: conflictPause}, nil
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: pause}, nil
}

func (r *Reconciler) reconcile(ctx context.Context, name client.ObjectKey) (time.Duration, error) {
	desired, err := r.Store.DesiredState(ctx, name)
	if err != nil {
		return 0, err
	}
	r.warnOfBadInput(desired)
	all, err := r.Store.Of(ctx, name)
	if err != nil || !isManaged(desired, all) {
		return 0, err
	}
	// The Secret is read after the Certificate. In the other order, an old Secret beside a Certificate that has
	// just finished issuing would look outdated, and cause a second issuance.
	secret, err := r.Secrets.Get(ctx, name)
	if secret == nil || secret.DeletionTimestamp != nil {
		return 0, err
	}
	s := newSnapshot(secret, desired, all)
	pause, annotateErr := r.annotate(ctx, s)
	createErr := r.ensureACMCertificates(ctx, s)
	reissueErr := r.reissueIfOutdated(ctx, s)
	return pause, errors.Join(annotateErr, createErr, reissueErr)
}

// isManaged reports whether the Secret exists and is ours to annotate. An ARN annotation alone does not make it ours,
// since other tools copy Secrets with all their annotations.
func isManaged(desired *acmcert.DesiredState, all acmcert.Set) bool {
	if desired.Secret == nil {
		return false
	}
	if len(desired.Targets) > 0 || len(all) > 0 {
		return true
	}
	// The Certificate has moved to another kind of issuer, and our ARN has yet to be removed.
	return desired.Certificate != nil && len(acmcert.ShownARNs(desired.Secret.Annotations)) > 0
}
