package signer

import (
	"context"
	"crypto"
	"errors"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/cert-manager/cert-manager/pkg/util/pki"
	libsigner "github.com/cert-manager/issuer-lib/controllers/signer"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	namespace  = "shop"
	exportCall = "ExportCertificate"
	day        = 24 * time.Hour
)

// fixture is a Certificate in its first issuance, with the request and the next private key Secret that cert-manager makes.
type fixture struct {
	*storetest.Cluster
	t           *testing.T
	acm         *cloudtest.ACM
	signer      *Signer
	issuer      *v1alpha1.AWSACMClusterIssuer
	certificate *cmapi.Certificate
	request     *cmapi.CertificateRequest
	nextKey     *corev1.Secret
}

func public(export v1alpha1.KeyExport) v1alpha1.IssuerSpec {
	return v1alpha1.IssuerSpec{Region: cloudtest.Region, Public: &v1alpha1.Public{KeyExport: export}}
}

func newFixture(t *testing.T, spec v1alpha1.IssuerSpec) *fixture {
	f := &fixture{Cluster: storetest.NewCluster(t), t: t}
	f.acm = cloudtest.NewACM(f.Clock)
	f.signer = &Signer{
		Client: f.Client, Store: f.Store, Issuers: f.Issuers, Secrets: f.Secrets, Exports: store.NewExports(), Events: f.Recorder, Clock: f.Clock,
		OpenACM: func(context.Context, issuer.Issuer) (ACM, error) { return f.acm, nil },
		Ledger:  limits.NewLedger(f.Client, pricing.Default()),
		lib:     newLibClient(f.Client, f.Client),
	}
	require.NoError(t, indexOpenRequests(t.Context(), f))

	f.issuer = &v1alpha1.AWSACMClusterIssuer{ObjectMeta: metav1.ObjectMeta{Name: "acm"}, Spec: spec}
	f.certificate = &cmapi.Certificate{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "app"},
		Spec: cmapi.CertificateSpec{
			SecretName: "app-tls", DNSNames: []string{keypairtest.DefaultName},
			PrivateKey: &cmapi.CertificatePrivateKey{Algorithm: cmapi.ECDSAKeyAlgorithm},
			IssuerRef:  cmmeta.IssuerReference{Group: v1alpha1.Group, Kind: v1alpha1.ClusterIssuerKind, Name: "acm"},
		},
	}
	f.Create(f.issuer, f.certificate)
	f.startIssuing("DoesNotExist")
	return f
}

// startIssuing does what cert-manager does when a Certificate needs a new key pair.
func (f *fixture) startIssuing(reason string) {
	f.UpdateStatus(f.certificate, func() { f.certificate.Status = issuingCertificate(reason).Status })
	if f.nextKey != nil {
		f.Delete(f.nextKey)
	}
	f.nextKey = &corev1.Secret{ObjectMeta: f.ownedByCertificate("app-next"), Data: map[string][]byte{corev1.TLSPrivateKeyKey: keypairtest.PKCS8(keypairtest.ECKey(256))}}
	f.nextKey.Labels = map[string]string{cmapi.IsNextPrivateKeySecretLabelKey: "true"}
	f.Create(f.nextKey)
	f.replaceRequest()
}

// replaceRequest makes a request for the key in the next private key Secret, as cert-manager does whenever that key changes.
func (f *fixture) replaceRequest() {
	if f.request != nil {
		f.Delete(f.request)
	}
	template, err := pki.GenerateCSR(f.certificate)
	require.NoError(f.t, err)
	csr, err := pki.EncodeCSR(template, f.nextPrivateKey())
	require.NoError(f.t, err)
	f.request = &cmapi.CertificateRequest{
		ObjectMeta: f.ownedByCertificate("app-1"),
		Spec:       cmapi.CertificateRequestSpec{IssuerRef: f.certificate.Spec.IssuerRef, Request: keypairtest.Block("CERTIFICATE REQUEST", csr), Duration: f.certificate.Spec.Duration},
	}
	f.request.Annotations = map[string]string{cmapi.CertificateRequestRevisionAnnotationKey: "1", cmapi.CertificateRequestPrivateKeyAnnotationKey: f.nextKey.Name}
	f.Create(f.request)
}

func (f *fixture) ownedByCertificate(name string) metav1.ObjectMeta {
	owner := acmcert.ControlledBy(cmapi.SchemeGroupVersion.String(), cmapi.CertificateKind, f.certificate)
	return metav1.ObjectMeta{Namespace: namespace, Name: name, OwnerReferences: []metav1.OwnerReference{owner}}
}

func (f *fixture) nextPrivateKey() crypto.Signer {
	f.Get(f.nextKey)
	key, err := pki.DecodePrivateKeyBytes(f.nextKey.Data[corev1.TLSPrivateKeyKey])
	require.NoError(f.t, err)
	return key
}

// writeSecret creates the Certificate's Secret.
func (f *fixture) writeSecret(chain []byte) {
	f.Create(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "app-tls"}, Data: map[string][]byte{corev1.TLSCertKey: chain}})
}

// newACMCertificate returns the ACMCertificate that the Certificate needs, not stored yet.
func (f *fixture) newACMCertificate() *acmcert.ACMCertificate {
	spec, err := acmcert.RequestSpec(&f.certificate.Spec, f.issuer)
	require.NoError(f.t, err)
	return acmcert.New(namespace, spec, f.ownedByCertificate("").OwnerReferences[0])
}

// issue does the certificate controller's part: it adds a certificate to ACM, and an issued ACMCertificate for it.
func (f *fixture) issue() (*acmcert.ACMCertificate, *cloudtest.Certificate) {
	acmCert := f.newACMCertificate()
	f.Create(acmCert)
	request := acmCert.Spec.Request
	order := cloud.Order{Names: request.DNSNames, KeyAlgorithm: string(request.KeyAlgorithm), Exportable: acmcert.Exported(acmCert), CAARN: request.CAARN}
	inACM := f.acm.AddIssued(order, f.Owner(namespace, "app-tls").Tags(issuer.Tags(f.issuer), f.Clock.Now()))
	f.copyStatus(acmCert, inACM)
	return acmCert, inACM
}

func (f *fixture) copyStatus(acmCert *acmcert.ACMCertificate, inACM *cloudtest.Certificate) {
	f.UpdateStatus(acmCert, func() {
		acmCert.Status = v1alpha1.CertificateStatus{
			ARN: inACM.ARN, State: v1alpha1.StateIssued, Serial: inACM.Serial, Chain: string(inACM.Pair.ChainPEM()), NotAfter: new(metav1.NewTime(inACM.NotAfter)),
		}
	})
}

func (f *fixture) setCondition(acmCert *acmcert.ACMCertificate, kind string, status metav1.ConditionStatus, reason string) {
	f.UpdateStatus(acmCert, func() {
		acmCert.Status.Conditions = []metav1.Condition{{Type: kind, Status: status, Reason: reason, Message: "About " + reason + "."}}
	})
}

func (f *fixture) acmCertificates() acmcert.Set {
	all, err := f.Store.List(f.t.Context())
	require.NoError(f.t, err)
	return all
}

// sign reads the request and calls the Sign function, as issuer-lib does.
func (f *fixture) sign() (libsigner.PEMBundle, error) {
	read := &cmapi.CertificateRequest{}
	require.NoError(f.t, f.signer.lib.Get(f.t.Context(), client.ObjectKeyFromObject(f.request), read))
	return f.signer.sign(f.t.Context(), libsigner.CertificateRequestObjectFromCertificateRequest(read), f.issuer)
}

func (f *fixture) requireAnswer() libsigner.PEMBundle {
	f.t.Helper()
	bundle, err := f.sign()
	require.NoError(f.t, err)
	return bundle
}

// pendingAnswer is what issuer-lib takes from a PendingError.
type pendingAnswer struct {
	message      string
	requeueAfter time.Duration
}

// requirePending requires that the request stays open for this reason.
func (f *fixture) requirePending(reason string) pendingAnswer {
	f.t.Helper()
	_, err := f.sign()
	pending, ok := errors.AsType[libsigner.PendingError](err)
	require.True(f.t, ok, "got %#v", err)
	require.Equal(f.t, reason, reconcileerr.From(err).Reason, err.Error())
	return pendingAnswer{message: pending.Error(), requeueAfter: pending.RequeueAfter}
}

// requireFailed requires that the request fails for good, for this reason.
func (f *fixture) requireFailed(reason string) {
	f.t.Helper()
	_, err := f.sign()
	require.ErrorAs(f.t, err, &libsigner.PermanentError{})
	require.Equal(f.t, reason, reconcileerr.From(err).Reason, err.Error())
}

// requireNoKeyExported requires that no key has left ACM, and that none was written into the next private key Secret.
func (f *fixture) requireNoKeyExported() {
	f.t.Helper()
	require.Zero(f.t, f.acm.Calls[exportCall])
	f.Get(f.nextKey)
	require.NotContains(f.t, f.nextKey.Annotations, v1alpha1.HandedOverAtAnnotation)
}

// completeHandover signs the request that makes the signer hand over ACM's key, and then the request that follows.
func (f *fixture) completeHandover() libsigner.PEMBundle {
	f.t.Helper()
	f.requirePending(reconcileerr.ReasonHandingOver)
	f.replaceRequest()
	return f.requireAnswer()
}
