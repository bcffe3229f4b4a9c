package signer

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
)

// This file changes some of issuer-lib's behaviour, by wrapping the client and the Event recorder that issuer-lib uses.

// pendingPrefix is what issuer-lib puts, twice, before the message of a PendingError.
const pendingPrefix = "Signing still in progress. Reason: "

// libManager gives issuer-lib a libClient in place of the manager's client.
type libManager struct {
	manager.Manager
	client client.Client
}

func (m libManager) GetClient() client.Client { return m.client }

// libClient adds the AWS account and the observed generation to the status that issuer-lib writes on an issuer, and a precondition to the status of a request.
//
// issuer-lib applies a request's status by name alone. cert-manager reuses the name when it replaces a request, as it does
// at every handover. A late write would then change the new request: it could set an old leaf for new names, or Pending
// over Issued. So each write carries the resourceVersion that was read. A UID would not do: the API server ignores it in that patch.
type libClient struct {
	client.Client
	api client.Reader
	// requests holds each open request as Get last returned it. The work queue gives a name to one worker at a time.
	requests syncMap[*cmapi.CertificateRequest]
	// identities holds the result of each successful check, until issuer-lib writes the issuer's status.
	identities syncMap[identity]
}

// identity is who AWS says that an issuer's credentials belong to.
type identity struct {
	account, principal string
	nodeRole           bool
}

// message returns the message of the issuer's Ready condition.
func (i identity) message() string {
	message := fmt.Sprintf("AWS accepts the credentials as %s, in account %s.", i.principal, i.account)
	if i.nodeRole {
		message += " This is the node's role, because the pod has none. " + cloud.GrantARole
	}
	return message
}

func newLibClient(kube client.Client, api client.Reader) *libClient {
	return &libClient{Client: kube, api: api}
}

// Get reads an open request from the API server, since the cache often lags behind our own last write.
func (c *libClient) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	err := c.Client.Get(ctx, key, object, options...)
	request, ok := object.(*cmapi.CertificateRequest)
	if !ok {
		return err
	}
	c.requests.take(key) // Drops the copy from the last reconcile.
	if err != nil || !isOpen(request) {
		return err
	}
	*request = cmapi.CertificateRequest{}
	if err := c.api.Get(ctx, key, request); err != nil {
		return err
	}
	c.requests.put(key, request)
	return nil
}

// isOpen reports whether a request is ours and has no final answer.
func isOpen(request *cmapi.CertificateRequest) bool {
	_, ours := issuer.Ours(request.Spec.IssuerRef)
	final := []string{cmapi.CertificateRequestReasonIssued, cmapi.CertificateRequestReasonFailed, cmapi.CertificateRequestReasonDenied}
	ready := apiutil.GetCertificateRequestCondition(request, cmapi.CertificateRequestConditionReady)
	return ours && !apiutil.CertificateRequestIsDenied(request) && (ready == nil || !slices.Contains(final, ready.Reason))
}

func (c *libClient) Status() client.SubResourceWriter {
	return libStatus{SubResourceWriter: c.Client.Status(), lib: c}
}

type libStatus struct {
	client.SubResourceWriter
	lib *libClient
}

// statusPatch is what issuer-lib applies.
type statusPatch[Status cmapi.CertificateRequestStatus | v1alpha1.IssuerStatus] struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        metav1.ObjectMeta `json:"metadata"`
	Status          Status            `json:"status"`
}

func (w libStatus) Patch(ctx context.Context, object client.Object, patch client.Patch, options ...client.SubResourcePatchOption) error {
	data, err := patch.Data(object)
	if err != nil {
		return err
	}
	if _, ok := object.(*cmapi.CertificateRequest); ok {
		return w.patchRequest(ctx, object, data, options)
	}
	var applied statusPatch[v1alpha1.IssuerStatus]
	if err := json.Unmarshal(data, &applied); err != nil {
		return err
	}
	ready := cmp.Or(meta.FindStatusCondition(applied.Status.Conditions, v1alpha1.ConditionReady), &metav1.Condition{})
	applied.Status.ObservedGeneration = ready.ObservedGeneration
	if checked, ok := w.lib.identities.take(client.ObjectKeyFromObject(object)); ok {
		applied.Status.Account, ready.Message = checked.account, checked.message()
	}
	return apply(ctx, w.SubResourceWriter, object, &applied, options)
}

func (w libStatus) patchRequest(ctx context.Context, object client.Object, data []byte, options []client.SubResourcePatchOption) error {
	key := client.ObjectKeyFromObject(object)
	read, ok := w.lib.requests.take(key)
	if !ok {
		return fmt.Errorf("refusing to write the status of the request %s, which was not read first", key)
	}
	var applied statusPatch[cmapi.CertificateRequestStatus]
	if err := json.Unmarshal(data, &applied); err != nil {
		return err
	}
	applied.Metadata.ResourceVersion = read.ResourceVersion
	for i := range applied.Status.Conditions {
		condition := &applied.Status.Conditions[i]
		condition.Message = strings.TrimPrefix(strings.TrimPrefix(condition.Message, pendingPrefix), pendingPrefix)
		// The request says this already.
		if condition.Reason == cmapi.CertificateRequestReasonPending && condition.Message == readyMessage(read) {
			return nil
		}
	}
	err := apply(ctx, w.SubResourceWriter, object, &applied, options)
	// A new request of the same name is reconciled anyway, so the write needs no retry.
	if apierrors.IsConflict(err) && w.lib.deletedOrReplaced(ctx, read) {
		return nil
	}
	return err
}

func (c *libClient) deletedOrReplaced(ctx context.Context, request *cmapi.CertificateRequest) bool {
	var current cmapi.CertificateRequest
	if err := c.api.Get(ctx, client.ObjectKeyFromObject(request), &current); err != nil {
		return apierrors.IsNotFound(err)
	}
	return current.UID != request.UID
}

func apply[Status cmapi.CertificateRequestStatus | v1alpha1.IssuerStatus](
	ctx context.Context, writer client.SubResourceWriter, object client.Object, patch *statusPatch[Status], options []client.SubResourcePatchOption,
) error {
	data, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	return writer.Patch(ctx, object, client.RawPatch(types.ApplyPatchType, data), options...)
}

func readyMessage(request *cmapi.CertificateRequest) string {
	if ready := apiutil.GetCertificateRequestCondition(request, cmapi.CertificateRequestConditionReady); ready != nil {
		return ready.Message
	}
	return ""
}

// libRecorder treats issuer-lib's messages as plain text, although issuer-lib passes them as format strings.
// It drops the Warning that issuer-lib records at every reconcile of a pending request. sign records one when the message changes.
type libRecorder struct {
	events events.Recorder
}

func (r libRecorder) Eventf(regarding, _ runtime.Object, eventType, reason, _, message string, _ ...any) {
	if !strings.HasPrefix(message, pendingPrefix) {
		r.events.Event(eventType, reason, message, regarding)
	}
}

// syncMap is a map that is safe for concurrent use.
type syncMap[T identity | *cmapi.CertificateRequest] struct {
	mu      sync.Mutex
	entries map[client.ObjectKey]T
}

func (m *syncMap[T]) put(key client.ObjectKey, value T) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries = map[client.ObjectKey]T{}
	}
	m.entries[key] = value
}

func (m *syncMap[T]) get(key client.ObjectKey) T {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.entries[key]
}

// take removes an entry and returns it.
func (m *syncMap[T]) take(key client.ObjectKey) (T, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, ok := m.entries[key]
	delete(m.entries, key)
	return value, ok
}
