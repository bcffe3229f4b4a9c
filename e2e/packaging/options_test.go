package packaging

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func (m manifests) get(t *testing.T, id string) *unstructured.Unstructured {
	t.Helper()
	require.Contains(t, m.ids(), id)
	return new(m.byID()[id])
}

func (m manifests) specOf(t *testing.T, id string) []byte {
	t.Helper()
	spec, err := json.Marshal(m.get(t, id).Object["spec"])
	require.NoError(t, err)
	return spec
}

func TestOptionsAddOnlyTheirObjects(t *testing.T) {
	t.Parallel()
	defaults := release{}.render(t).ids()
	for values, added := range map[string]string{
		`metrics: {serviceMonitor: {enabled: true}}`: "ServiceMonitor cert-manager/aws-acm-issuer",
		`metrics: {prometheusRule: {enabled: true}}`: "PrometheusRule cert-manager/aws-acm-issuer",
		`metrics: {dashboard: {enabled: true}}`:      "ConfigMap cert-manager/aws-acm-issuer-dashboard",
		`podDisruptionBudget: {enabled: true}`:       "PodDisruptionBudget cert-manager/aws-acm-issuer",
		`networkPolicy: {enabled: true}`:             "NetworkPolicy cert-manager/aws-acm-issuer",
		`clusterIssuers: {acm: {region: us-east-1}}`: "AWSACMClusterIssuer acm",
		`issuers: {a: {acm: {region: us-east-1}}}`:   "AWSACMIssuer a/acm",
	} {
		t.Run(values, func(t *testing.T) {
			t.Parallel()
			assert.ElementsMatch(t, slices.Concat(defaults, []string{added}), release{values: values}.render(t).ids())
		})
	}
}

func TestServiceMonitorFindsTheService(t *testing.T) {
	t.Parallel()
	const monitor = "ServiceMonitor issuers/prod-aws-acm-issuer"
	rendered := everyValue().render(t)
	service := only[corev1.Service](t, rendered)
	assert.Subset(t, service.Labels, map[string]string{"app.kubernetes.io/name": "aws-acm-issuer", "app.kubernetes.io/instance": "prod"})
	assert.JSONEq(t, `{
		"selector": {"matchLabels": {"app.kubernetes.io/name": "aws-acm-issuer", "app.kubernetes.io/instance": "prod"}},
		"endpoints": [{"port": "`+service.Spec.Ports[0].Name+`", "honorLabels": true, "interval": "1m", "scrapeTimeout": "20s",
			"metricRelabelings": [{"action": "drop", "sourceLabels": ["__name__"], "regex": "go_.*"}]}]
	}`, string(rendered.specOf(t, monitor)))
	assert.Contains(t, rendered.get(t, monitor).GetLabels(), "release")
}

func TestDisruptionBudget(t *testing.T) {
	t.Parallel()
	for values, want := range map[string][2]*intstr.IntOrString{
		``:                  {nil, new(intstr.FromInt32(1))},
		`maxUnavailable: 0`: {nil, new(intstr.FromInt32(0))},
		`minAvailable: 0`:   {new(intstr.FromInt32(0)), nil},
		`minAvailable: 50%`: {new(intstr.FromString("50%")), nil},
	} {
		rendered := release{values: `podDisruptionBudget: {enabled: true, ` + values + `}`}.render(t)
		budget := only[policyv1.PodDisruptionBudget](t, rendered).Spec
		assert.Equal(t, want, [2]*intstr.IntOrString{budget.MinAvailable, budget.MaxUnavailable}, values)
		assert.Subset(t, rendered.pod(t).Labels, budget.Selector.MatchLabels)
	}
}

func TestNetworkPolicyAdmitsOnlyScrapes(t *testing.T) {
	t.Parallel()
	rendered := everyValue().render(t)
	policy := only[networkingv1.NetworkPolicy](t, rendered).Spec
	assert.Equal(t, only[corev1.Service](t, rendered).Spec.Selector, policy.PodSelector.MatchLabels)
	assert.Equal(t, []networkingv1.NetworkPolicyIngressRule{{Ports: []networkingv1.NetworkPolicyPort{
		{Protocol: new(corev1.ProtocolTCP), Port: new(intstr.FromString(rendered.container(t).Ports[0].Name))},
	}}}, policy.Ingress)

	closed := only[networkingv1.NetworkPolicy](t, release{values: `networkPolicy: {enabled: true, ingress: null}`}.render(t)).Spec
	assert.Empty(t, closed.Ingress)
	assert.Contains(t, closed.PolicyTypes, networkingv1.PolicyTypeIngress)
}

// Argo CD renders a chart with no cluster to look into, and does not keep a hook in sync.
func TestARenderedIssuerIsAnOrdinaryObject(t *testing.T) {
	t.Parallel()
	for _, flags := range [][]string{nil, {"--api-versions", v1alpha1.GroupVersion().String()}} {
		issuer := only[v1alpha1.AWSACMClusterIssuer](t, release{values: `clusterIssuers: {acm: {region: us-east-1, import: {}}}`, flags: flags}.render(t))
		assert.NotNil(t, issuer.Spec.Import, "an empty mode survives Helm")
		assert.NotContains(t, issuer.Annotations, "helm.sh/hook")
	}
}
