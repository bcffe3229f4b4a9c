package status

import (
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	fakediscovery "k8s.io/client-go/discovery/fake"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
)

func TestAnIngressIsReadWithItsClassAndItsOwnReport(t *testing.T) {
	scheme := runtime.NewScheme()
	for _, add := range []func(*runtime.Scheme) error{clientscheme.AddToScheme, cmapi.AddToScheme, v1alpha1.AddToScheme} {
		require.NoError(t, add(scheme))
	}
	asks, implied := map[string]string{v1alpha1.AttachAnnotation: "true"}, map[string]string{cmapi.IssuerGroupAnnotationKey: v1alpha1.Group}
	for name, tc := range map[string]struct {
		annotations map[string]string
		class       string
		uid         types.UID
		want        string
	}{
		"reported":           {asks, "alb", "old", "Stuck Load balancer CertificateMissing"},
		"created again":      {asks, "alb", "new", "Waiting Load balancer NoReport"},
		"no annotation":      {nil, "alb", "new", "Stuck Load balancer NotManaged"},
		"implied":            {implied, "alb", "new", "Waiting Load balancer NoReport"},
		"implied, elsewhere": {implied, "nginx", "new", "Stuck Secret NoSecret"},
	} {
		c := fake.NewClientBuilder().WithScheme(scheme).WithObjects(
			// Unlike a real client, the fake one applies a list's namespace to kinds that have none.
			&networkingv1.IngressClass{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "alb"}, Spec: networkingv1.IngressClassSpec{Controller: "ingress.k8s.aws/alb"}},
			&networkingv1.Ingress{
				ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "web", UID: tc.uid, Annotations: tc.annotations},
				Spec:       networkingv1.IngressSpec{IngressClassName: &tc.class, TLS: []networkingv1.IngressTLS{{Hosts: []string{"example.com"}, SecretName: "web"}}},
			},
			&v1alpha1.AWSACMHostReport{
				ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "ingress-web", OwnerReferences: []metav1.OwnerReference{{UID: "old", Controller: new(true)}}},
				Status:     v1alpha1.HostReportStatus{Hosts: []v1alpha1.HostStatus{{State: v1alpha1.HostNotServed, Reason: "CertificateMissing"}}},
			},
		).Build()
		ref, err := cluster.LoadBalancerKinds().Parse("ns", []string{"ingress/web"})
		require.NoError(t, err)
		found, err := Subject{
			Reference: ref, Clock: clock.RealClock{},
			Cluster: &cluster.Cluster{Client: c, Discovery: &fakediscovery.FakeDiscovery{Fake: &clienttesting.Fake{}}},
		}.Report(t.Context())
		require.NoError(t, err, name)
		assert.Equal(t, tc.want, cause(found.Steps), name)
	}
}
