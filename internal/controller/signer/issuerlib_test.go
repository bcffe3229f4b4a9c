package signer

import (
	"context"
	"encoding/json"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// newLibFixture sends issuer-lib's status patches as merge patches. The fake client ignores the resourceVersion of an apply patch.
func newLibFixture(t *testing.T) *fixture {
	f := newFixture(t, public(v1alpha1.KeyExportEnabled))
	merging := interceptor.NewClient(f.Client, interceptor.Funcs{
		SubResourcePatch: func(ctx context.Context, next client.Client, _ string, object client.Object, patch client.Patch, _ ...client.SubResourcePatchOption) error {
			data, err := patch.Data(object)
			require.NoError(t, err)
			return next.Status().Patch(ctx, object, client.RawPatch(types.MergePatchType, data))
		},
	})
	f.signer.lib = newLibClient(merging, f.Client)
	return f
}

// patchStatus writes a status as issuer-lib does.
func patchStatus[Status cmapi.CertificateRequestStatus | v1alpha1.IssuerStatus](f *fixture, object client.Object, status Status) error {
	data, err := json.Marshal(statusPatch[Status]{Status: status})
	require.NoError(f.t, err)
	return f.signer.lib.Status().Patch(f.t.Context(), object, client.RawPatch(types.ApplyPatchType, data))
}

func (f *fixture) readRequest() {
	require.NoError(f.t, f.signer.lib.Get(f.t.Context(), client.ObjectKeyFromObject(f.request), &cmapi.CertificateRequest{}))
}

func (f *fixture) patchPending(message string) error {
	return patchStatus(f, f.request.DeepCopy(), cmapi.CertificateRequestStatus{Conditions: []cmapi.CertificateRequestCondition{{
		Type: cmapi.CertificateRequestConditionReady, Status: cmmeta.ConditionFalse, Reason: cmapi.CertificateRequestReasonPending,
		Message: pendingPrefix + pendingPrefix + message,
	}}})
}

func TestAPendingMessageIsWrittenOnceAndWithoutItsPrefix(t *testing.T) {
	f := newLibFixture(t)
	require.ErrorContains(t, f.patchPending("Waiting."), "was not read first")

	f.readRequest()
	require.NoError(t, f.patchPending("Waiting."))
	f.Get(f.request)
	assert.Equal(t, "Waiting.", readyMessage(f.request))

	written := f.request.ResourceVersion
	f.readRequest()
	require.NoError(t, f.patchPending("Waiting."))
	f.Get(f.request)
	assert.Equal(t, written, f.request.ResourceVersion)
}

func TestALateWriteDoesNotReachTheNextRequestOfTheSameName(t *testing.T) {
	f := newLibFixture(t)
	// The fake client starts every object at the same resourceVersion.
	f.Update(f.request, func() { f.request.Labels = map[string]string{"first": "true"} })
	f.readRequest()
	f.replaceRequest()

	require.NoError(t, f.patchPending("About the first request."))
	f.Get(f.request)
	assert.Empty(t, f.request.Status.Conditions)
}

func TestAConflictOnTheSameRequestIsRetried(t *testing.T) {
	f := newLibFixture(t)
	f.readRequest()
	f.Update(f.request, func() { f.request.Labels = map[string]string{"edited": "true"} })
	assert.True(t, apierrors.IsConflict(f.patchPending("Waiting.")))
}

type fakeCredentials struct {
	issuer.Rules
	err error
}

func (c fakeCredentials) Prove(context.Context, issuer.Issuer) (*cloud.Session, error) {
	return &cloud.Session{Account: cloudtest.Account, Principal: "arn:role"}, c.err
}

func TestACheckPutsTheAccountIntoTheIssuersStatus(t *testing.T) {
	f := newLibFixture(t)
	ready := v1alpha1.IssuerStatus{Conditions: []metav1.Condition{{Type: v1alpha1.ConditionReady, Message: "issuer-lib's words", ObservedGeneration: 7}}}

	f.signer.Credentials = fakeCredentials{err: cloudtest.Error("ExpiredTokenException")}
	assert.Equal(t, "InvalidCredentials", reconcileerr.From(f.signer.check(t.Context(), f.issuer)).Reason)
	require.NoError(t, patchStatus(f, f.issuer, ready))
	assert.Empty(t, f.issuer.Status.Account)
	assert.EqualValues(t, 7, f.issuer.Status.ObservedGeneration)

	f.signer.Credentials = fakeCredentials{}
	require.NoError(t, f.signer.check(t.Context(), f.issuer))
	require.NoError(t, patchStatus(f, f.issuer, ready))
	assert.Equal(t, cloudtest.Account, f.issuer.Status.Account)
	assert.Equal(t, "AWS accepts the credentials as arn:role, in account 111122223333.", f.issuer.Status.Conditions[0].Message)
}

func TestIssuersUsing(t *testing.T) {
	f := newFixture(t, public(v1alpha1.KeyExportEnabled))
	f.signer.Credentials = fakeCredentials{Rules: issuer.Rules{ClusterResourceNamespace: "platform"}}
	var spec v1alpha1.IssuerSpec
	require.NoError(t, json.Unmarshal([]byte(`{"auth": {"secretRef": {"name": "keys"}}}`), &spec))
	f.Create(
		&v1alpha1.AWSACMIssuer{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "own"}, Spec: spec},
		&v1alpha1.AWSACMClusterIssuer{ObjectMeta: metav1.ObjectMeta{Name: "shared"}, Spec: spec},
	)
	for _, test := range []struct {
		kind, namespace, name string
		want                  []client.ObjectKey
	}{
		{v1alpha1.IssuerKind, namespace, "keys", []client.ObjectKey{{Namespace: namespace, Name: "own"}}},
		{v1alpha1.IssuerKind, namespace, "other", nil},
		{v1alpha1.ClusterIssuerKind, "platform", "keys", []client.ObjectKey{{Name: "shared"}}},
		{v1alpha1.ClusterIssuerKind, namespace, "keys", nil},
	} {
		got, err := f.signer.issuersUsing(t.Context(), test.kind, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: test.namespace, Name: test.name}})
		require.NoError(t, err)
		assert.Equal(t, test.want, got, test)
	}
}

func TestLibRecorder(t *testing.T) {
	f := newFixture(t, public(v1alpha1.KeyExportEnabled))
	recorder := libRecorder{f.Recorder}
	recorder.Eventf(f.request, nil, corev1.EventTypeWarning, "Pending", "", pendingPrefix+"Waiting.")
	recorder.Eventf(f.request, nil, corev1.EventTypeWarning, "Failed", "", "100%s")
	require.Len(t, f.Events, 1)
	assert.Equal(t, "100%s", f.Events[0].Message)
}
