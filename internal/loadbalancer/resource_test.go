package loadbalancer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/agent"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// object takes the insides of two YAML flow mappings. In the annotations, ~ stands for our prefix.
func object(t *testing.T, kind Kind, annotations, spec string) client.Object {
	t.Helper()
	var result client.Object = &unstructured.Unstructured{}
	switch kind {
	case Ingress:
		result = &networkingv1.Ingress{}
	case Service:
		result = &corev1.Service{}
	}
	require.NoError(t, yaml.UnmarshalStrict([]byte("{kind: "+string(kind)+", metadata: {namespace: shop, name: web, resourceVersion: '7', annotations: {"+
		strings.ReplaceAll(annotations, "~", v1alpha1.Prefix)+"}}, spec: {"+spec+"}}"), result))
	return result
}

func reasons(warnings []*reconcileerr.Error) string {
	var all []string
	for _, warning := range warnings {
		all = append(all, warning.Reason)
	}
	return strings.Join(all, " ")
}

func summarize(listeners []Listener) string {
	var words []string
	for _, listener := range listeners {
		words = append(words, listener.Name)
		for _, need := range listener.Needs {
			words = append(words, strings.TrimSuffix(need.Host+"="+need.Secret.String(), "/"))
		}
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

func TestIntent(t *testing.T) {
	own, shared := v1alpha1.IssuerReference{Kind: v1alpha1.IssuerKind, Name: "acm"}, v1alpha1.IssuerReference{Kind: v1alpha1.ClusterIssuerKind, Name: "acm"}
	const enabled, arn = agent.EnabledAnnotation, "arn:aws:acm:us-east-1:111122223333:certificate/1"
	for annotations, want := range map[string]Intent{
		"":                                                {},
		"~issuer: ' '":                                    {},
		"~issuer: acm":                                    {Attach: plan.WhenCovered, Issuer: own},
		`~cluster-issuer: " acm\n"`:                       {Attach: plan.WhenCovered, Issuer: shared},
		"~issuer: acm, ~cluster-issuer: acm":              {Attach: plan.WhenCovered, Invalid: true},
		"~issuer: 'a,b'":                                  {Attach: plan.WhenCovered, Invalid: true},
		"~clusterissuer: acm":                             {Invalid: true},
		"~import-cluster-issuers: acm":                    {Attach: plan.WhenCovered, Imports: true},
		"~attach: ' TRUE '":                               {Attach: plan.Always},
		"~attach: 'False', ~issuer: acm":                  {Attach: plan.Detach, Issuer: own},
		"~attach: 'no', ~attached-arns: a":                {Invalid: true},
		"~exclude-hosts: 'A.test., *.b.test'":             {ExcludedHosts: []string{"a.test", "*.b.test"}},
		"~exclude-hosts: 'https://a.test'":                {Invalid: true},
		"~certificate-quota: '50'":                        {Quota: 50},
		"~certificate-quota: many":                        {Invalid: true},
		"~own-arns: " + arn:                               {Attach: plan.WhenCovered, OwnARNs: []string{arn}},
		"~own-arns: 'arn:aws:acm'":                        {Invalid: true},
		"~base-configuration: base":                       {Invalid: true},
		"~attached-arns: a":                               {Attach: plan.WhenCovered},
		"cert-manager.io/issuer-group: other":             {},
		"cert-manager.io/issuer-group: " + v1alpha1.Group: {Attach: plan.WhenCovered, Implied: true},
		enabled + ": 'true'":                              {Attach: plan.Always, Agent: true},
		enabled + ": 'false', ~attached-arns: a":          {},
		enabled + ": 'true', ~issuer: acm":                {Attach: plan.WhenCovered, Issuer: own},
	} {
		f := Parse(object(t, Ingress, annotations, ""), true)
		assert.Equal(t, want, f.Intent, annotations)
		assert.Equal(t, want.Invalid, reasons(f.Warnings) == reconcileerr.ReasonInvalidAnnotation, annotations)
	}
	assert.Zero(t, Parse(object(t, Ingress, enabled+": 'true'", ""), false).Intent, "outside the agent mode")
	assert.Zero(t, Parse(object(t, Gateway, "cert-manager.io/issuer-group: "+v1alpha1.Group, ""), true).Intent, "only an Ingress is implied")
	assert.Nil(t, Parse(object(t, configKind, "~attach: 'true'", ""), true))
}

func TestNeeds(t *testing.T) {
	const externalDNS = alphaHostnameAnnotation + ": dns.example.com, "
	const condition = conditionsAnnotationPrefix + `web: '[{"field": "host-header", "hostHeaderConfig": {"values": ["b.test", "a.test", "c?.test"]}}]'`
	for name, tc := range map[string]struct {
		kind                             Kind
		annotations, spec, want, warning string
	}{
		"TLS entries come first":        {kind: Ingress, spec: "rules: [{host: a.test}, {host: b.test}, {host: a.test}], tls: [{hosts: [B.test], secretName: b}]", want: "b.test=shop/b a.test="},
		"a rule under a TLS host":       {kind: Ingress, spec: "rules: [{host: a.test}], tls: [{hosts: ['*.test'], secretName: w}]", want: "*.test=shop/w"},
		"half-filled TLS entries":       {kind: Ingress, spec: "rules: [{}], tls: [{secretName: s}, {hosts: [a.test]}, {}]", want: "=shop/s a.test="},
		"a TLS host without a rule":     {kind: Ingress, spec: "tls: [{hosts: [a.test]}]", want: "a.test=", warning: "HostWithoutRule"},
		"the agent goes by rules":       {kind: Ingress, annotations: agent.EnabledAnnotation + ": 'true'", spec: "rules: [{host: a.test}], tls: [{hosts: [a.test], secretName: s}]", want: "a.test="},
		"hosts as people type them":     {kind: Service, annotations: externalDNS + `~hosts: "A.example.com. ,\n b.example.com,"`, want: "a.example.com= b.example.com="},
		"external-dns's hosts":          {kind: Service, annotations: externalDNS + "~issuer: acm", want: "dns.example.com="},
		"under its other prefix":        {kind: Service, annotations: hostnameAnnotation + ": new.test, ~issuer: acm", want: "new.test="},
		"under both prefixes":           {kind: Service, annotations: externalDNS + hostnameAnnotation + ": 'new.test,dns.example.com', ~issuer: acm", want: "dns.example.com= new.test="},
		"a host-header condition":       {kind: Ingress, annotations: condition, spec: "rules: [{host: a.test, http: {paths: [{backend: {service: {name: web}}}]}}]", want: "a.test= b.test="},
		"a condition that no rule uses": {kind: Ingress, annotations: condition, spec: "rules: [{host: a.test}]", want: "a.test="},
		"an excluded host":              {kind: Ingress, annotations: "~exclude-hosts: b.test", spec: "rules: [{host: a.test}, {host: b.test}], tls: [{hosts: [b.test], secretName: b}]", want: "a.test="},
		"external-dns asks for nothing": {kind: Service, annotations: externalDNS},
		"Secrets outrank external-dns":  {kind: Service, annotations: externalDNS + "~secrets: 'b, a'", want: "=shop/b =shop/a"},
		"a Secret with a namespace":     {kind: Service, annotations: "~secrets: bank/tls", want: "=shop/bank/tls", warning: reconcileerr.ReasonInvalidAnnotation},
		"listeners that end no TLS":     {kind: Gateway, spec: "listeners: [{protocol: HTTP, port: 80}, {protocol: TLS, port: 443, tls: {mode: Passthrough}}]"},
		"listeners unite by port": {
			kind: Gateway, want: "HTTPS:443 a.test=shop/a a.test=platform/w b.test= TLS:8443",
			spec: "listeners: [{protocol: HTTPS, port: 443, hostname: a.test, tls: {certificateRefs: [{name: a}, {name: w, namespace: platform, kind: Secret}]}}, " +
				"{protocol: TLS, port: 8443}, {protocol: HTTPS, port: 443, hostname: b.test, tls: {certificateRefs: [{name: x, kind: ConfigMap}]}}]",
		},
	} {
		f := Parse(object(t, tc.kind, tc.annotations, tc.spec), true)
		assert.Equal(t, tc.want, summarize(f.Listeners), name)
		assert.Equal(t, tc.warning, reasons(f.Warnings), name)
	}
}

func TestServiceBalancer(t *testing.T) {
	const (
		plain, nlb = "type: LoadBalancer, ", "loadBalancerClass: service.k8s.aws/nlb, "
		oneTCP     = "ports: [{protocol: TCP, port: 443, name: tls}, {protocol: UDP, port: 53}]"
		twoTCP     = "ports: [{protocol: TCP, port: 443}, {protocol: TCP, port: 80}]"
	)
	read := func(annotations, spec string) *Balancer {
		b := &Balancer{byKey: map[Key]*Member{}}
		require.NoError(t, new(Reader).addService(t.Context(), b, Parse(object(t, Service, annotations, spec), false)))
		return b
	}
	for _, tc := range []struct {
		annotations, spec      string
		balancerType           plan.Type
		legacy, blocked, noTLS bool
	}{
		{spec: nlb + oneTCP, balancerType: plan.Network},
		{spec: "loadBalancerClass: eks.amazonaws.com/nlb, " + oneTCP, balancerType: plan.Network},
		{annotations: typeAnnotation + ": external, " + targetTypeAnnotation + ": ip", spec: oneTCP, balancerType: plan.Network},
		{annotations: typeAnnotation + ": external", spec: oneTCP, balancerType: plan.Network, noTLS: true},
		{annotations: typeAnnotation + ": nlb", spec: plain + oneTCP, balancerType: plan.Network, legacy: true},
		{spec: plain + twoTCP, balancerType: plan.Classic, legacy: true, blocked: true},
		{annotations: sslPortsAnnotation + ": '443'", spec: plain + twoTCP, balancerType: plan.Classic, legacy: true},
		{annotations: sslPortsAnnotation + ": '*'", spec: plain + twoTCP, balancerType: plan.Classic, legacy: true},
		{annotations: sslPortsAnnotation + ": tls", spec: nlb + oneTCP, balancerType: plan.Network},
		{annotations: sslPortsAnnotation + ": 'tls,https'", spec: nlb + oneTCP, balancerType: plan.Network, noTLS: true},
		{annotations: sslPortsAnnotation + ": '53'", spec: nlb + oneTCP, balancerType: plan.Network, noTLS: true},
	} {
		list := read(tc.annotations, tc.spec).Model.Lists[0]
		assert.Equal(t, tc.balancerType, list.Type, tc)
		assert.Equal(t, []bool{tc.legacy, tc.blocked, tc.noTLS}, []bool{list.Single, list.Blocker != nil, list.Refusal != nil}, tc)
	}
	for _, spec := range []string{"type: ClusterIP", plain + "loadBalancerClass: example.com/other"} {
		assert.Equal(t, reconcileerr.ReasonNotAnAWSLoadBalancer, reasons(read("", spec).Members[0].Faults), spec)
	}
}
