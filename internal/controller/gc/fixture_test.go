package gc

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

const (
	deletionDelay = 2 * time.Hour
	day           = 24 * time.Hour
	listTags      = "ListTagsForCertificate"
	deleteCall    = "DeleteCertificate"
)

var home = Location{Account: cloudtest.Account, Region: cloudtest.Region}

// fixture is a garbage collector with one cluster issuer, whose deletion policy is Delete.
type fixture struct {
	*storetest.Cluster
	t          *testing.T
	acm        *cloudtest.ACM
	issuer     *v1alpha1.AWSACMClusterIssuer
	reconciler *Reconciler
	registry   *prometheus.Registry
	// acmByIssuer gives an issuer other credentials than acm, by its name.
	acmByIssuer map[string]ACM

	// These are what the fixture answers, and has seen, as LoadBalancers and Solvers.
	namedARNs, unwatchedNamespaces, withdrawnDomains []string
	withdrawErr                                      error
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{Cluster: storetest.NewCluster(t), t: t, acmByIssuer: map[string]ACM{}}
	f.acm = cloudtest.NewACM(f.Clock)
	f.issuer = f.addClusterIssuer("acm", cloudtest.Region)
	f.registry = prometheus.NewRegistry()
	activity, err := metrics.NewActivity(f.registry)
	require.NoError(t, err)
	f.reconciler = &Reconciler{
		Metrics: activity, Lease: &corev1.ObjectReference{Kind: "Lease"},
		Client: f.Client, Store: f.Store, Issuers: f.Issuers, Secrets: f.Secrets, LoadBalancers: f, Install: f.Install, Solvers: f,
		Ledger: limits.NewLedger(f.Client, pricing.Default()), Events: f.Recorder, Clock: f.Clock, InventoryInterval: time.Minute,
		OpenACM: func(_ context.Context, by issuer.Issuer) (ACM, error) {
			if acm, found := f.acmByIssuer[by.GetName()]; found {
				return acm, nil
			}
			return f.acm, nil
		},
	}
	return f
}

func (f *fixture) Names(_ context.Context, arn string) (bool, error) {
	return slices.Contains(f.namedARNs, arn), nil
}

func (f *fixture) Watches(namespace string) bool {
	return !slices.Contains(f.unwatchedNamespaces, namespace)
}

func (f *fixture) Withdraw(_ context.Context, _ issuer.Issuer, cname cloud.CNAME) error {
	if f.withdrawErr == nil {
		f.withdrawnDomains = append(f.withdrawnDomains, cname.Domain)
	}
	return f.withdrawErr
}

func issuerSpec(region string) v1alpha1.IssuerSpec {
	return v1alpha1.IssuerSpec{
		Region:   region,
		Public:   &v1alpha1.Public{KeyExport: v1alpha1.KeyExportDisabled},
		Deletion: v1alpha1.Deletion{Policy: v1alpha1.Delete, Delay: &metav1.Duration{Duration: deletionDelay}},
	}
}

func (f *fixture) addClusterIssuer(name, region string) *v1alpha1.AWSACMClusterIssuer {
	by := &v1alpha1.AWSACMClusterIssuer{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: issuerSpec(region)}
	f.Create(by)
	f.UpdateStatus(by, func() { by.Status.Account = cloudtest.Account })
	return by
}

func (f *fixture) addIssuer(namespace string) *v1alpha1.AWSACMIssuer {
	by := &v1alpha1.AWSACMIssuer{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "own"}, Spec: issuerSpec(cloudtest.Region)}
	f.Create(by)
	f.UpdateStatus(by, func() { by.Status.Account = cloudtest.Account })
	return by
}

func orderOf(names ...string) cloud.Order {
	return cloud.Order{Names: names, KeyAlgorithm: string(v1alpha1.KeyAlgorithmP256)}
}

// tagsOf returns the tags with which an install makes a certificate for the Secret shop/app-tls.
func (f *fixture) tagsOf(install ownership.Install, by issuer.Issuer) ownership.Tags {
	owner := ownership.Owner{Install: install, Namespace: "shop", NamespaceUID: "shop-uid", SecretName: "app-tls"}
	return owner.Tags(issuer.Tags(by), f.Clock.Now())
}

// addCertificate adds a certificate that this install has made, and that nothing in the cluster wants.
func (f *fixture) addCertificate() *cloudtest.Certificate {
	return f.acm.AddIssued(orderOf("app.example.com"), f.tagsOf(f.Install, f.issuer))
}

func (f *fixture) newACMCertificate(arn string) *acmcert.ACMCertificate {
	return &acmcert.ACMCertificate{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "app"},
		Spec:       v1alpha1.CertificateSpec{SecretName: "app-tls", IssuerRef: issuer.Ref(f.issuer), Region: cloudtest.Region},
		Status:     v1alpha1.CertificateStatus{ARN: arn},
	}
}

// announceDeletion passes the deletion of an ACMCertificate to the event handler, and returns what the handler has queued.
func (f *fixture) announceDeletion(acmCert *acmcert.ACMCertificate) (queued []Location) {
	queue := workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedControllerRateLimiter[Location]())
	defer queue.ShutDown()
	f.reconciler.onACMCertificateDeleted(f.t.Context(), event.DeleteEvent{Object: acmCert}, queue)
	for queue.Len() > 0 {
		at, _ := queue.Get()
		queued = append(queued, at)
	}
	return queued
}

func (f *fixture) reconcile() (requeueAfter time.Duration) {
	f.t.Helper()
	result, err := f.reconciler.Reconcile(f.t.Context(), home)
	require.NoError(f.t, err)
	return result.RequeueAfter
}

// runFor reconciles whenever the reconciler asks for it, as the work queue would, and moves the clock on by the duration.
func (f *fixture) runFor(duration time.Duration) {
	f.t.Helper()
	end := f.Clock.Now().Add(duration)
	for {
		after := f.reconcile()
		require.Positive(f.t, after)
		if f.Clock.Now().Add(after).After(end) {
			f.Clock.SetTime(end)
			return
		}
		f.Clock.Step(after)
	}
}

// runPastDeletion runs for longer than the deletion of an unwanted certificate takes.
func (f *fixture) runPastDeletion() { f.runFor(deletionDelay + 20*time.Minute) }

func (f *fixture) exists(certificate *cloudtest.Certificate) bool {
	return f.acm.Certificates[certificate.ARN] != nil
}

func (f *fixture) leftoversOf(by issuer.Issuer) []v1alpha1.Leftover {
	f.Get(by)
	return by.GetStatus().Leftovers
}
