// Package hostreport writes an AWSACMHostReport for each object whose hosts the controller serves.
package hostreport

import (
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

const (
	workers = 4
	// startGrace is how long after the start a report stays although no plan has its object. Its load balancer may not have been planned yet.
	startGrace = 10 * time.Minute
	// moveGrace is the same for an object that has left a plan. It may be moving to another load balancer.
	moveGrace = 2 * time.Second
)

// Reconciler writes reports.
type Reconciler struct {
	Client        client.Client
	Board         *hosts.Board
	LoadBalancers *loadbalancer.Reader
	// WatchEvents is false if the controller may not read the load balancer controller's Events.
	WatchEvents bool
	Clock       clock.PassiveClock

	started time.Time
	// left has the time when each object left its last plan, until its report is deleted.
	left sync.Map
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(ctx context.Context, mgr manager.Manager) error {
	changes := source.TypedFunc[loadbalancer.Key](func(_ context.Context, queue workqueue.TypedRateLimitingInterface[loadbalancer.Key]) error {
		r.started = r.Clock.Now()
		r.Board.OnChange(func(member loadbalancer.Key, gone bool) {
			if gone {
				r.left.Store(member, r.Clock.Now())
			}
			queue.Add(member)
		})
		return nil
	})
	b := builder.TypedControllerManagedBy[loadbalancer.Key](mgr).Named("hostreport").
		WithOptions(controller.TypedOptions[loadbalancer.Key]{MaxConcurrentReconciles: workers}).
		WatchesRawSource(changes).
		Watches(&v1alpha1.AWSACMHostReport{}, loadbalancer.Enqueue(reportedObject))
	if !r.WatchEvents {
		return b.Complete(r)
	}
	b.Watches(&corev1.Event{}, loadbalancer.Enqueue(r.noteFailure))
	return errors.Join(kube.Index(ctx, mgr.GetFieldIndexer(), &corev1.Event{}, byFailedObject, failedObject), b.Complete(r))
}

func reportedObject(_ context.Context, object client.Object) ([]loadbalancer.Key, error) {
	report, _ := object.(*v1alpha1.AWSACMHostReport)
	return []loadbalancer.Key{{Kind: loadbalancer.Kind(report.Status.Object.Kind), Namespace: report.Namespace, Name: report.Status.Object.Name}}, nil
}

// Reconcile writes one object's report, if something in it has changed.
func (r *Reconciler) Reconcile(ctx context.Context, key loadbalancer.Key) (reconcile.Result, error) {
	report := &v1alpha1.AWSACMHostReport{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: v1alpha1.HostReportName(string(key.Kind), key.Name)}}
	if err := r.Client.Get(ctx, client.ObjectKeyFromObject(report), report); client.IgnoreNotFound(err) != nil {
		return reconcile.Result{}, err
	}
	owner, err := r.ownerOf(ctx, key)
	if err != nil {
		return reconcile.Result{}, err
	}
	wanted := report.DeepCopy()
	// The report of an earlier object of the same name, or a restored one, says nothing about this object.
	if previous := metav1.GetControllerOf(report); owner != nil && (previous == nil || previous.UID != owner.UID) {
		wanted.OwnerReferences, wanted.Status = []metav1.OwnerReference{*owner}, v1alpha1.HostReportStatus{}
	}
	status, after := r.Board.Status(key, wanted.Status, func(root types.UID, since time.Time) string { return r.failure(ctx, root, since) })
	if status == nil || owner == nil {
		return r.remove(ctx, key, report, owner == nil)
	}
	r.left.Delete(key)
	switch wanted.Status = *status; {
	case report.UID == "":
		err = r.Client.Create(ctx, wanted)
	case !equality.Semantic.DeepEqual(wanted, report):
		err = r.Client.Update(ctx, wanted)
	}
	// The cache is behind, and its next event queues the object again.
	if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) || apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		err = nil
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: after}, nil
}

// ownerOf returns nil if the object does not exist.
func (r *Reconciler) ownerOf(ctx context.Context, key loadbalancer.Key) (*metav1.OwnerReference, error) {
	if key.Kind == v1alpha1.AttachmentKind {
		attachment := &v1alpha1.AWSACMAttachment{}
		if err := r.Client.Get(ctx, client.ObjectKey{Namespace: key.Namespace, Name: key.Name}, attachment); err != nil {
			return nil, client.IgnoreNotFound(err)
		}
		return new(acmcert.ControlledBy(v1alpha1.GroupVersion().String(), v1alpha1.AttachmentKind, attachment)), nil
	}
	resource, err := r.LoadBalancers.Get(ctx, key)
	if resource == nil {
		return nil, err
	}
	return new(resource.OwnerReference()), nil
}

// remove deletes a report that nothing needs. If its object has gone, Kubernetes does that too.
func (r *Reconciler) remove(ctx context.Context, key loadbalancer.Key, report *v1alpha1.AWSACMHostReport, objectGone bool) (reconcile.Result, error) {
	until := r.started.Add(startGrace)
	if stored, hasLeft := r.left.Load(key); hasLeft {
		left, _ := stored.(time.Time)
		until = left.Add(moveGrace)
	}
	if wait := until.Sub(r.Clock.Now()); wait > 0 && report.UID != "" && !objectGone {
		return reconcile.Result{RequeueAfter: wait}, nil
	}
	r.left.Delete(key)
	if report.UID == "" || objectGone && metav1.GetControllerOf(report) != nil {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{}, client.IgnoreNotFound(r.Client.Delete(ctx, report, client.Preconditions{UID: &report.UID}))
}
