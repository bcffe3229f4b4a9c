package tlssecret

import (
	"fmt"
	"testing"
	"time"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/agent"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// fixture is a cluster just after a restore: a Certificate and its valid Secret, with no ACMCertificate.
type fixture struct {
	*storetest.Cluster
	t           *testing.T
	reconciler  *Reconciler
	issuer      *v1alpha1.AWSACMClusterIssuer
	certificate *cmapi.Certificate
	secret      *corev1.Secret
	leaf        *keypairtest.Certificate
}

func newFixture(t *testing.T) *fixture {
	cluster := storetest.NewCluster(t, func(_ *storetest.Cluster, options *store.Options) { options.AgentIssuer = "importer" })
	f := &fixture{Cluster: cluster, t: t, leaf: keypairtest.SelfSigned()}
	f.reconciler = New(Options{
		Client: f.Client, Store: f.Store, Issuers: f.Issuers, Secrets: f.Secrets, Events: f.Recorder, Clock: f.Clock,
	})
	f.issuer = &v1alpha1.AWSACMClusterIssuer{
		ObjectMeta: metav1.ObjectMeta{Name: "acm"},
		Spec:       v1alpha1.IssuerSpec{Region: "us-east-1", Public: &v1alpha1.Public{KeyExport: v1alpha1.KeyExportEnabled}},
	}
	importer := &v1alpha1.AWSACMClusterIssuer{
		ObjectMeta: metav1.ObjectMeta{Name: "importer"},
		Spec:       v1alpha1.IssuerSpec{Region: "eu-west-1", Import: &v1alpha1.Import{}},
	}
	f.certificate = &cmapi.Certificate{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "app"},
		Spec: cmapi.CertificateSpec{
			SecretName: "app-tls", DNSNames: []string{keypairtest.DefaultName},
			PrivateKey: &cmapi.CertificatePrivateKey{Algorithm: cmapi.ECDSAKeyAlgorithm},
			IssuerRef:  cmmeta.IssuerReference{Group: v1alpha1.Group, Kind: v1alpha1.ClusterIssuerKind, Name: "acm"},
		},
	}
	f.secret = &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "app-tls", Annotations: snapshotAfter().secret.Annotations},
		Data:       f.leaf.SecretData(),
	}
	f.Create(f.issuer, importer, f.certificate, f.secret)
	return f
}

// reconcile reconciles the Secret, and reads the Secret again.
func (f *fixture) reconcile() (requeueAfter time.Duration) {
	f.t.Helper()
	key := client.ObjectKeyFromObject(f.secret)
	result, err := f.reconciler.Reconcile(f.t.Context(), reconcile.Request{NamespacedName: key})
	require.NoError(f.t, err)
	require.NoError(f.t, client.IgnoreNotFound(f.Client.Get(f.t.Context(), key, f.secret)))
	return result.RequeueAfter
}

func (f *fixture) acmCertificates() acmcert.Set {
	all, err := f.Store.List(f.t.Context())
	require.NoError(f.t, err)
	return all
}

// setIssued does the certificate controller's part, and reconciles the Secret.
func (f *fixture) setIssued(acmCert *acmcert.ACMCertificate, arn string, leaf *keypairtest.Certificate) {
	f.UpdateStatus(acmCert, func() { acmCert.Status = issuedAs(arn, leaf) })
	f.reconcile()
}

// rebuild lets the reconciler create the Secret's ACMCertificate, and has that find the Secret's certificate.
func (f *fixture) rebuild() *acmcert.ACMCertificate {
	f.reconcile()
	acmCert := f.acmCertificates()[0]
	f.setIssued(acmCert, "arn:acm", f.leaf)
	return acmCert
}

func (f *fixture) shownARN() string { return f.secret.Annotations[v1alpha1.CertificateARNAnnotation] }

// issuingReason returns the reason of the Certificate's Issuing condition, or "".
func (f *fixture) issuingReason() string {
	f.Get(f.certificate)
	if !acmcert.IsIssuing(f.certificate) {
		return ""
	}
	return apiutil.GetCertificateCondition(f.certificate, cmapi.CertificateConditionIssuing).Reason
}

func (f *fixture) failIssuance() {
	f.UpdateStatus(f.certificate, func() { f.certificate.Status.Conditions[0].Status = cmmeta.ConditionFalse })
}

func TestARestoredSecretGetsALookupOnlyACMCertificate(t *testing.T) {
	f := newFixture(t)
	f.reconcile()
	require.Len(t, f.acmCertificates(), 1)
	acmCert := f.acmCertificates()[0]
	assert.Contains(t, acmCert.Annotations, v1alpha1.LookupOnlyAnnotation)
	assert.True(t, metav1.IsControlledBy(acmCert, f.certificate))
	assert.Equal(t, "arn:acm", f.shownARN(), "the ARN stays during the search")

	f.setIssued(acmCert, "arn:acm", f.leaf)
	assert.Equal(t, "arn:acm", string(f.secret.Data[v1alpha1.ARNDataKey]))
	assert.Empty(t, f.issuingReason())

	settled := f.secret.ResourceVersion
	f.reconcile()
	assert.Equal(t, settled, f.secret.ResourceVersion)
	assert.Empty(t, f.Events)
}

func TestAnACMCertificateWithoutAnOwnerGetsOne(t *testing.T) {
	f := newFixture(t)
	acmCert := f.rebuild()
	f.Update(acmCert, func() { acmCert.OwnerReferences = nil })
	f.reconcile()
	assert.True(t, metav1.IsControlledBy(f.acmCertificates()[0], f.certificate))
}

func TestACopyOfASecretIsLeftAlone(t *testing.T) {
	f := newFixture(t)
	f.Delete(f.certificate)
	f.Update(f.secret, func() { f.secret.Data[v1alpha1.ARNDataKey] = []byte("arn:acm") })
	copied := f.secret.ResourceVersion
	f.reconcile()
	assert.Equal(t, copied, f.secret.ResourceVersion)
	assert.Empty(t, f.acmCertificates())
}

func TestNothingIsCreatedForAMissingSecretOrADeletedCertificate(t *testing.T) {
	f := newFixture(t)
	f.Update(f.certificate, func() { f.certificate.Finalizers = []string{"example.com/wait"} })
	f.Delete(f.certificate)
	f.reconcile()
	f.Delete(f.secret)
	f.reconcile()
	assert.Empty(t, f.acmCertificates())
}

func TestTheARNGoesWhenAnotherCASignsTheSecret(t *testing.T) {
	f := newFixture(t)
	f.Update(f.certificate, func() { f.certificate.Spec.IssuerRef = cmmeta.IssuerReference{Name: "ca"} })
	f.Update(f.secret, func() { f.secret.Annotations[cmapi.IssuerGroupAnnotationKey] = "cert-manager.io" })
	f.reconcile()
	assert.Empty(t, f.shownARN())
}

func TestARenewalInACMTriggersOneIssuance(t *testing.T) {
	f := newFixture(t)
	f.setIssued(f.rebuild(), "arn:acm", keypairtest.SelfSigned())
	assert.Equal(t, reconcileerr.ReasonRenewedInACM, f.issuingReason())

	f.failIssuance()
	f.reconcile()
	assert.Empty(t, f.issuingReason())
	assert.Len(t, f.EventsWithReason(reconcileerr.ReasonRenewedInACM), 1)
}

func TestARetiredKeyOfAnImportTriggersAnIssuance(t *testing.T) {
	f := newFixture(t)
	f.Update(f.certificate, func() { f.certificate.Spec.IssuerRef.Name = "importer" })
	spec := f.rebuild().Spec.DeepCopy()
	spec.Replaces = &v1alpha1.Predecessor{ARN: "arn:acm", Sequence: 1, RetiredKey: acmcert.KeyID(f.leaf.X509)}
	f.Create(acmcert.New("shop", spec, acmcert.ControlledBy("v1", "Secret", f.secret)))

	f.reconcile()
	assert.Equal(t, reconcileerr.ReasonRenewedInACM, f.issuingReason())
	assert.Contains(t, f.Events[0].Message, "key is retired")
}

func TestWritesBackOffWhileAnotherToolRevertsThem(t *testing.T) {
	f := newFixture(t)
	f.rebuild()
	revert := func() time.Duration {
		f.Update(f.secret, func() { delete(f.secret.Annotations, v1alpha1.CertificateARNAnnotation) })
		return f.reconcile()
	}
	assert.Zero(t, revert())
	assert.Equal(t, "arn:acm", f.shownARN())

	pause := revert()
	assert.Empty(t, f.shownARN())
	assert.Len(t, f.EventsWithReason(reconcileerr.ReasonReverted), 1)
	f.Clock.Step(pause)
	f.reconcile()
	assert.Equal(t, "arn:acm", f.shownARN())
}

func TestAnImportInPlaceOfTheAgentGetsTheAgentsAnnotations(t *testing.T) {
	f := newFixture(t)
	f.Update(f.certificate, func() {
		f.certificate.Spec.IssuerRef = cmmeta.IssuerReference{Name: "ca"}
		f.certificate.Annotations = map[string]string{agent.EnabledAnnotation: "true"}
	})
	f.rebuild()
	assert.Equal(t, "arn:acm", f.secret.Annotations[agent.ARNAnnotation])
	assert.Equal(t, string(f.certificate.UID), f.secret.Annotations[agent.InheritsFromAnnotation])
}

func TestWarnings(t *testing.T) {
	for name, test := range map[string]struct {
		arrange         func(*fixture)
		reason, message string
	}{
		"misspelled annotation on the Secret": {
			func(f *fixture) {
				f.Update(f.secret, func() { f.secret.Annotations[v1alpha1.Prefix+"import-isuers"] = "own" })
			},
			reconcileerr.ReasonInvalidAnnotation, "import-isuers",
		},
		"cluster issuer in a namespaced install": {
			func(f *fixture) { f.reconciler.Issuers.NamespacedOnly = true },
			reconcileerr.ReasonInvalidAnnotation, "serves no AWSACMClusterIssuer",
		},
		"name that is not ASCII": {
			func(f *fixture) {
				f.Update(f.certificate, func() { f.certificate.Spec.DNSNames = []string{"bücher.example.com"} })
			},
			reconcileerr.ReasonUnsupported, "Write it as xn--bcher-kva.example.com.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			test.arrange(f)
			f.reconcile()
			f.reconcile()
			require.Len(t, f.Events, 1)
			assert.Equal(t, test.reason, f.Events[0].Reason)
			assert.Contains(t, f.Events[0].Message, test.message)
		})
	}
}

func TestACertificateThatNamesNoIssuerGetsAWarning(t *testing.T) {
	for words, ref := range map[string]cmmeta.IssuerReference{
		`There is no AWSACMClusterIssuer "typo". Create it`: {Group: v1alpha1.Group, Kind: v1alpha1.ClusterIssuerKind, Name: "typo"},
		"set issuerRef.kind to AWSACMClusterIssuer":         {Group: v1alpha1.Group, Name: "acm"},
		`has no kind "ClusterIssuer"`:                       {Group: v1alpha1.Group, Kind: "ClusterIssuer", Name: "acm"},
	} {
		f := newFixture(t)
		f.reconcile()
		assert.Empty(t, f.EventsWithReason(reconcileerr.ReasonIssuerNotFound))

		f.Update(f.certificate, func() { f.certificate.Spec.IssuerRef = ref })
		f.reconcile()
		f.reconcile()
		if warnings := f.EventsWithReason(reconcileerr.ReasonIssuerNotFound); assert.Len(t, warnings, 1, words) {
			assert.Contains(t, fmt.Sprint(warnings[0]), words)
		}
	}
}
