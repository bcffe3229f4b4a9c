// Package attachment gives the target of each AWSACMAttachment the current certificate of a Secret.
//
// It only adds to a listener. Package detacher removes a certificate that no attachment needs any more, and the garbage
// collector does so once the certificate has no AWSACMCertificate.
package attachment

import (
	"context"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/hashicorp/golang-lru/v2/expirable"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	workers issuer.Workers = 4
	// memoryLifetime is how long the memory of a deleted attachment lasts.
	memoryLifetime = 24 * time.Hour
)

// Options are the dependencies of a Reconciler.
type Options struct {
	// Client reads from a cache, which holds only the ConfigMaps that have v1alpha1.AttachmentLabel.
	Client    client.Client
	API       client.Reader
	Planner   *planner.Planner
	Board     *hosts.Board
	Install   ownership.Install
	Open      listener.Open
	Additions listener.Additions
	Events    events.Recorder
	Clock     clock.PassiveClock
	// InventoryInterval is the unit of the times between two reads of a listener.
	InventoryInterval time.Duration
}

// Reconciler reconciles AWSACMAttachments.
type Reconciler struct {
	Options
	memories *expirable.LRU[types.UID, *memory]
	backoff  *kube.WriteBackoff
}

// memory is what this process remembers of one attachment. Losing it costs a few calls.
type memory struct {
	streak reconcileerr.Streak
	// given is what the target was last given, or nil. The status lacks that if its write has met a conflict.
	given *v1alpha1.AttachmentStatus
	// verified is the AWSACMCertificate whose tags were last compared with the listener.
	verified types.UID
	// refresh is the value of the refresh annotation at that time.
	refresh string
}

// New returns a Reconciler.
func New(options Options) *Reconciler {
	return &Reconciler{Options: options, memories: expirable.NewLRU[types.UID, *memory](0, nil, memoryLifetime), backoff: kube.NewWriteBackoff()}
}

// Setup adds the controller to a manager.
func (r *Reconciler) Setup(ctx context.Context, mgr manager.Manager) error {
	shares := func(request reconcile.Request) []kube.Share { return r.shares(ctx, request) }
	return builder.ControllerManagedBy(mgr).Named("attachment").
		WithOptions(kube.WithShares(controller.Options{MaxConcurrentReconciles: workers.Total()}, shares)).
		For(&v1alpha1.AWSACMAttachment{}).
		Owns(&corev1.ConfigMap{}).
		Watches(&v1alpha1.AWSACMAttachment{}, kube.Enqueue(r.rivalsForDefault), builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Watches(&cmapi.Certificate{}, kube.Enqueue(r.attachmentsOf), builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Watches(&acmcert.ACMCertificate{}, kube.Enqueue(r.attachmentsOf), builder.WithPredicates(predicate.Funcs{UpdateFunc: statusChanged})).
		Complete(r)
}

// statusChanged filters out this controller's own annotations, which must not cut a back-off short.
func statusChanged(e event.UpdateEvent) bool {
	before, _ := e.ObjectOld.(*acmcert.ACMCertificate)
	after, _ := e.ObjectNew.(*acmcert.ACMCertificate)
	return before.UID != after.UID || !equality.Semantic.DeepEqual(before.Status, after.Status)
}

// shares gives a listener one worker, since its lock would keep the others waiting.
func (r *Reconciler) shares(ctx context.Context, request reconcile.Request) []kube.Share {
	var attachment v1alpha1.AWSACMAttachment
	if r.Client.Get(ctx, request.NamespacedName, &attachment) != nil || attachment.Spec.Listener == nil {
		return nil
	}
	arn := attachment.Spec.Listener.ARN
	return append(workers.SharesIn(cloud.AccountOf(arn), cloud.RegionOf(arn)), kube.Share{Name: arn, Workers: 1})
}

func (r *Reconciler) attachmentsOf(ctx context.Context, changed client.Object) ([]client.ObjectKey, error) {
	secret := client.ObjectKey{Namespace: changed.GetNamespace()}
	switch typed := changed.(type) {
	case *acmcert.ACMCertificate:
		secret.Name = typed.Spec.SecretName
	case *cmapi.Certificate:
		secret.Name = typed.Spec.SecretName
	}
	return keysOf(r.Planner.Store.AttachmentsOf(ctx, secret))
}

func (r *Reconciler) rivalsForDefault(ctx context.Context, changed client.Object) ([]client.ObjectKey, error) {
	attachment, _ := changed.(*v1alpha1.AWSACMAttachment)
	if target := attachment.Spec.Listener; target != nil && target.Default {
		return keysOf(r.Planner.Store.AttachmentsTo(ctx, target.ARN))
	}
	return nil, nil
}

func keysOf(attachments []v1alpha1.AWSACMAttachment, err error) ([]client.ObjectKey, error) {
	keys := make([]client.ObjectKey, len(attachments))
	for i := range attachments {
		keys[i] = client.ObjectKeyFromObject(&attachments[i])
	}
	return keys, err
}

// scope is what one reconcile works with.
type scope struct {
	*Reconciler
	*memory
	attachment *v1alpha1.AWSACMAttachment
	// status starts as a copy of the attachment's.
	status *v1alpha1.AttachmentStatus
	// listenerPlan is set if the listener has the certificate.
	listenerPlan *planner.ListenerPlan
	// recheckAfter is when to look again if all is well, or 0.
	recheckAfter time.Duration
}

func (s *scope) secret() client.ObjectKey {
	return client.ObjectKey{Namespace: s.attachment.Namespace, Name: s.attachment.Spec.SecretName}
}

// noteGiven records what the target has now. The listener is empty for a ConfigMap.
func (s *scope) noteGiven(arn string, arns []string, listener string) {
	s.status.ARN, s.status.ARNs, s.status.Listener = arn, arns, listener
	s.given = s.status.DeepCopy()
}

// Reconcile gives one attachment's target its certificate.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	attachment := &v1alpha1.AWSACMAttachment{}
	if err := r.Client.Get(ctx, request.NamespacedName, attachment); err != nil || attachment.DeletionTimestamp != nil {
		attachment.Namespace, attachment.Name = request.Namespace, request.Name
		r.Board.PublishAttachment(attachment, nil, nil, nil)
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	s := &scope{Reconciler: r, memory: r.memoryOf(attachment), attachment: attachment, status: attachment.Status.DeepCopy()}
	if s.given != nil {
		s.status.FormerDefault = s.given.FormerDefault
		s.noteGiven(s.given.ARN, s.given.ARNs, s.given.Listener)
	}
	var err error
	if attachment.Spec.Listener != nil {
		err = s.attachToListener(ctx)
	} else {
		err = s.publish(ctx)
	}
	if err == nil {
		err = s.deleteFormerConfigMaps(ctx)
	}
	return s.report(ctx, err)
}

func (r *Reconciler) memoryOf(attachment *v1alpha1.AWSACMAttachment) *memory {
	remembered, found := r.memories.Get(attachment.UID)
	if !found {
		remembered = &memory{}
	}
	r.memories.Add(attachment.UID, remembered)
	return remembered
}
