package hosts

import (
	"context"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	fakediscovery "k8s.io/client-go/discovery/fake"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// clusterOf returns a cluster in which listing outside the namespace ns fails with the error.
func clusterOf(t *testing.T, outside error, objects ...client.Object) *cluster.Cluster {
	t.Helper()
	scheme := runtime.NewScheme()
	for _, add := range []func(*runtime.Scheme) error{clientscheme.AddToScheme, cmapi.AddToScheme, v1alpha1.AddToScheme} {
		require.NoError(t, add(scheme))
	}
	list := func(ctx context.Context, c client.WithWatch, list client.ObjectList, options ...client.ListOption) error {
		_, clusterWide := list.(*v1alpha1.AWSACMClusterIssuerList)
		if clusterWide || (&client.ListOptions{}).ApplyOptions(options).Namespace != "ns" {
			return outside
		}
		return c.List(ctx, list, options...)
	}
	return &cluster.Cluster{
		Client:    fake.NewClientBuilder().WithScheme(scheme).WithObjects(objects...).WithInterceptorFuncs(interceptor.Funcs{List: list}).Build(),
		Discovery: &fakediscovery.FakeDiscovery{Fake: &clienttesting.Fake{}},
	}
}

func TestATenantSeesTheCostOfAClusterIssuersCertificate(t *testing.T) {
	now, web, names := day(1).AddDate(0, -3, 0), metav1.ObjectMeta{Namespace: "ns", Name: "web"}, []string{"example.com"}
	leaf := keypairtest.SelfSigned(keypairtest.Validity(now, now.AddDate(0, 0, 198)))
	c := clusterOf(t, apierrors.NewForbidden(schema.GroupResource{}, "", assert.AnError),
		&cmapi.Certificate{ObjectMeta: web, Spec: cmapi.CertificateSpec{
			SecretName: "web", DNSNames: names, IssuerRef: cmmeta.IssuerReference{Group: v1alpha1.Group, Kind: v1alpha1.ClusterIssuerKind, Name: "acm"},
		}},
		&v1alpha1.AWSACMCertificate{
			ObjectMeta: web,
			Spec: v1alpha1.CertificateSpec{
				SecretName: "web", IssuerRef: v1alpha1.IssuerReference{Kind: v1alpha1.ClusterIssuerKind, Name: "acm"},
				Request: &v1alpha1.CertificateRequest{DNSNames: names, KeyExport: v1alpha1.KeyExportEnabled},
			},
			Status: v1alpha1.CertificateStatus{ARN: "arn", State: v1alpha1.StateIssued, Serial: "1", Chain: string(keypairtest.PEM(leaf))},
		},
		&v1alpha1.AWSACMHostReport{ObjectMeta: web, Status: v1alpha1.HostReportStatus{Hosts: []v1alpha1.HostStatus{{Host: "example.com", ARN: "arn"}}}},
	)
	rows, err := Read(t.Context(), c, "ns", now)
	require.NoError(t, err)
	require.Len(t, rows, 1)
	assert.Equal(t, new(5*pricing.Default().Name), rows[0].YearlyUSD)

	_, err = Read(t.Context(), c, metav1.NamespaceAll, now)
	assert.ErrorContains(t, err, "name a namespace")
}

func TestAMissingCRDIsExplained(t *testing.T) {
	_, err := Read(t.Context(), clusterOf(t, &meta.NoKindMatchError{}), metav1.NamespaceAll, time.Now())
	assert.ErrorContains(t, err, "does not serve the kind AWSACMHostReport; install or upgrade")
}
