package scenarios

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

const config = "LoadBalancerConfiguration/config"

func (w *world) entries() []any {
	object, ok := w.object(config).(*unstructured.Unstructured)
	w.True(ok)
	entries, _, err := unstructured.NestedSlice(object.Object, "spec", "listenerConfigurations")
	w.NoError(err)
	return entries
}

// The CRDs arrive after the controller has started.
func TestGatewayFromOneAnnotation(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", free)
	w.gateway("web", byIssuer)
	w.warned("Gateway/web", "NoLoadBalancerConfiguration", "parametersRef")

	w.configuration("config", "scheme: internal, listenerConfigurations: [{protocolPort: 'HTTPS:443', sslPolicy: strict}]")
	arn := w.covers(config, "web")
	w.Equal([]any{map[string]any{"protocolPort": "HTTPS:443", "sslPolicy": "strict", "alpnPolicy": "None", "defaultCertificate": arn}}, w.entries())

	w.issued("web-gateway-tls")
	const listeners = `listeners: [{name: http, protocol: HTTP, port: 80, hostname: plain.$DOMAIN}, {name: https, protocol: HTTPS, port: 443, hostname: new.$DOMAIN}]`
	w.gateway("web", byIssuer, listeners)
	w.covers(config, "new")
	w.atRevision("web-gateway-tls", 2)
	w.atRestWithOneCertificate("web-gateway-tls")

	w.gateway("web", byIssuer+", "+v1alpha1.AttachAnnotation+": 'false'", listeners)
	w.serves(config)
	w.Equal([]any{map[string]any{"protocolPort": "HTTPS:443", "sslPolicy": "strict", "alpnPolicy": "None"}}, w.entries())
}

func TestGatewayImportsItsCertificateRefs(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", imports)
	for _, name := range []string{"a", "b", "c"} {
		w.tlsSecret(name, w.bought(name).SecretData(), annotated())
	}
	w.configuration("config", "")
	w.gateway("web", byImport, `listeners: [
		{name: b, protocol: HTTPS, port: 443, hostname: b.$DOMAIN, tls: {certificateRefs: [{name: b}]}},
		{name: a, protocol: HTTPS, port: 443, hostname: a.$DOMAIN, tls: {certificateRefs: [{name: a}]}},
		{name: c, protocol: HTTPS, port: 8443, tls: {certificateRefs: [{name: c}]}}]`)
	a, b, c := w.inStep("a"), w.inStep("b"), w.inStep("c")
	w.eventually(func(w *world) {
		w.ElementsMatch([]any{
			map[string]any{"protocolPort": "HTTPS:443", "alpnPolicy": "None", "defaultCertificate": b, "certificates": []any{a}},
			map[string]any{"protocolPort": "HTTPS:8443", "alpnPolicy": "None", "defaultCertificate": c},
		}, w.entries())
	})
}

// The CRD gives every entry an alpnPolicy. If our entry stayed for that, it would hide the one that the class gets later.
func TestGatewayThatDetachesLeavesNoEntry(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", free)
	w.configuration("config", "")
	w.configuration("class", "mergingMode: prefer-gateway")
	w.apply(`{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: $NS},
		spec: {controllerName: gateway.k8s.aws/alb, parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, namespace: $NS, name: class}}}`)
	w.gateway("web", byIssuer, "gatewayClassName: $NS")
	w.route("web", "$NS/web", "web")
	w.presents("Gateway/web", "web", w.covers(config, "web"))
	w.probe("Gateway/web", "web")

	platforms := w.issue("wildcard", `dnsNames: ["*.$DOMAIN"]`)
	w.configuration("class", "mergingMode: prefer-gateway, listenerConfigurations: [{protocolPort: 'HTTPS:443', defaultCertificate: '"+platforms+"'}]")
	w.gateway("web", byIssuer+", "+v1alpha1.AttachAnnotation+": 'false'", "gatewayClassName: $NS")
	w.serves(config)
	w.Empty(w.entries())
	w.presents("Gateway/web", "web", platforms)
}
