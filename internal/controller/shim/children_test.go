package shim

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

const (
	fromAll  = "allowedRoutes: {namespaces: {from: All}}"
	routeTLS = "web-httproute-tls"
)

func (f *fixture) route(name, annotations string, hosts ...string) certificates {
	f.t.Helper()
	f.Route(name, annotations, hosts...)
	return f.reconcile(loadbalancer.HTTPRoute, name)
}

func TestARoutesCertificateIsMadeInItsOwnNamespace(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byFree, fromAll)
	assert.Equal(t, certificates{routeTLS: {"a.example.com"}}, f.route("web", "", "a.example.com"))
	assert.Empty(t, f.reconcile(loadbalancer.Gateway, "infra/edge"))
	owner := f.list("shop")[0].OwnerReferences[0]
	assert.Equal(t, []string{"gateway.networking.k8s.io/v1", "HTTPRoute", "web"}, []string{owner.APIVersion, owner.Kind, owner.Name})

	f.route("web", byBilled, "a.example.com")
	assert.Equal(t, "billed", f.list("shop")[0].Spec.IssuerRef.Name)
	assert.Empty(t, f.route("web", "~attach: 'false'", "a.example.com"))
}

func TestOnlyAFreeIssuerIsInherited(t *testing.T) {
	for _, name := range []string{"billed", "private", "import", "missing"} {
		f := newFixture(t)
		f.Gateway("~cluster-issuer: "+name, fromAll)
		assert.Empty(t, f.route("web", "", "a.example.com"), name)
	}
}

func TestANamespacedIssuerIsInheritedOnlyInItsNamespace(t *testing.T) {
	f := newFixture(t)
	f.Issuer("infra/acm", "public: {keyExport: Disabled}")
	f.Issuer("shop/acm", "public: {keyExport: Enabled}")
	f.Gateway("~issuer: acm", fromAll)
	assert.Empty(t, f.route("web", "", "a.example.com"))
	assert.Len(t, f.route("infra/web", "", "b.example.com"), 1)
}

func TestARouteThatIsNotAcceptedGetsNoCertificate(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byFree, "")
	assert.Empty(t, f.route("web", byBilled, "a.example.com"))
	assert.Contains(t, f.Told("web"), "Warning NotAccepted")

	f.Gateway(byFree, "hostname: '*.example.com', "+fromAll)
	assert.Equal(t, certificates{routeTLS: {"a.example.com"}}, f.route("web", byBilled, "a.example.com", "a.example.org"))
	f.Gateway(byFree, "")
	assert.Empty(t, f.reconcile(loadbalancer.HTTPRoute, "web"))
}

func TestARouteGetsNoNameOutsideItsPolicy(t *testing.T) {
	f := newFixture(t)
	f.Issuer("/free", "public: {keyExport: Disabled}, policy: {allowedNames: ['*.$(NAMESPACE).example.com']}")
	f.Gateway(byFree, fromAll)
	assert.Equal(t, certificates{routeTLS: {"a.shop.example.com"}}, f.route("web", "", "a.shop.example.com", "a.infra.example.com"))
	assert.Contains(t, f.Told("web"), "does not allow a.infra.example.com")
}

func TestARouteInheritsNothingForAHostThatIsServed(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byFree, "hostname: '*.example.com', "+fromAll)
	users := f.ACM.AddIssued(cloud.Order{Names: []string{"*.user.example.com"}}, nil).ARN
	f.Apply("LoadBalancerConfiguration", "infra/edge", "", "listenerConfigurations: [{protocolPort: 'HTTPS:443', defaultCertificate: '"+users+"'}]")
	f.Issue("own", "free", "a.own.example.com")
	assert.Equal(t, []string{"api.eu.example.com"}, f.route("web", "", "api.example.com", "api.eu.example.com", "a.user.example.com", "a.own.example.com")[routeTLS])

	f.Gateway(byFree, fromAll+", tls: {certificateRefs: [{name: wildcard}]}")
	f.Issue("infra/wildcard", "free", "*.example.com")
	assert.Empty(t, f.route("bank/web", "", "bank.example.com"))
}

func TestARouteKeepsItsCertificateWhileItsGatewayIsInDoubt(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byFree, fromAll)
	f.route("web", "", "a.example.com")
	for _, annotations := range []string{byBilled, "~cluster-issuer: null, ~cluster-isuer: free"} {
		f.Gateway(annotations, fromAll)
		f.reconcile(loadbalancer.HTTPRoute, "web")
		assert.Equal(t, "free", f.list("shop")[0].Spec.IssuerRef.Name)
	}
	f.Delete(f.Object("Gateway", "infra/edge"))
	assert.Len(t, f.reconcile(loadbalancer.HTTPRoute, "web"), 1)

	f.Gateway("", fromAll)
	assert.Empty(t, f.reconcile(loadbalancer.HTTPRoute, "web"))
	assert.Len(t, f.route("web", byFree, "a.example.com"), 1)
	assert.Contains(t, f.Told("web"), "Warning GatewayNotManaged")
}

func TestAListenerSetPassesItsIssuerOn(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byBilled, fromAll)
	f.Apply("ListenerSet", "set", byFree, "parentRef: {namespace: infra, name: edge}, listeners: [{name: https, protocol: HTTPS, port: 443, hostname: '*.example.com'}]")
	f.Apply("GRPCRoute", "api", "", "parentRefs: [{kind: ListenerSet, name: set}], hostnames: [api.example.com, api.eu.example.com]")
	f.reconcile(loadbalancer.ListenerSet, "set")
	assert.Equal(t, certificates{"set-listenerset-tls": {"*.example.com"}, "api-grpcroute-tls": {"api.eu.example.com"}}, f.reconcile(loadbalancer.GRPCRoute, "api"))
}

func TestARouteWaitsForTheConfigurationThatMayCoverItsHost(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byFree, "allowedRoutes: {namespaces: {from: All}}")
	f.Delete(f.Object("LoadBalancerConfiguration", "infra/edge"))
	f.Route("web", "", "a.example.com")
	assert.Empty(t, f.reconcile(loadbalancer.HTTPRoute, "web"))
	assert.Contains(t, f.Told("infra/edge"), "Warning NoLoadBalancerConfiguration")

	f.Apply("LoadBalancerConfiguration", "infra/edge", "", "")
	assert.Len(t, f.reconcile(loadbalancer.HTTPRoute, "web"), 1)
}

func TestARouteWaitsForTheBaseConfigurationThatMayCoverItsHost(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byFree+", ~base-configuration: base", "allowedRoutes: {namespaces: {from: All}}")
	f.Route("web", "", "a.example.com")
	assert.Empty(t, f.reconcile(loadbalancer.HTTPRoute, "web"))
	assert.Contains(t, f.Told("infra/edge"), "There is no LoadBalancerConfiguration base")

	f.Apply("LoadBalancerConfiguration", "infra/base", "", "")
	assert.Len(t, f.reconcile(loadbalancer.HTTPRoute, "web"), 1)
}
