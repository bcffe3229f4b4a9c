package attacher

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

const (
	configKind = "LoadBalancerConfiguration"
	fromAll    = "allowedRoutes: {namespaces: {from: All}}"
)

func (f *fixture) gateway() []string {
	f.t.Helper()
	return f.settle(loadbalancer.Gateway, "infra/edge", configKind, "infra/edge")
}

func TestTheFirstARNWaitsForTheHostsOfListenerSetsAndRoutes(t *testing.T) {
	f := newFixture(t)
	f.Gateway("~cluster-issuer: billed", "hostname: '*.example.com', "+fromAll)
	wildcard := f.Issue("infra/edge-gateway-tls", "billed", "*.example.com")
	f.Route("near", "", "api.example.com")
	f.Route("deep", "", "api.eu.example.com")
	f.Apply("ListenerSet", "bank/set", "", "parentRef: {namespace: infra, name: edge}, listeners: [{name: https, protocol: HTTPS, port: 443, hostname: bank.example.org}]")
	assert.Empty(t, f.gateway())
	assert.Regexp(t, `Warning WaitingForCertificate: .*bank.example.org \(ListenerSet bank/set\), api.eu.example.com \(HTTPRoute shop/deep\)`, f.Told("infra/edge"))
	assert.Regexp(t, `Warning WaitingForCertificate: .*api.eu.example.com has no certificate.*is not inherited`, f.Told("deep"))
	assert.Contains(t, f.Told("near"), "gets its first ARN only when all its hosts have one")

	deep, set := f.Issue("deep", "free", "api.eu.example.com"), f.Issue("bank/set", "free", "bank.example.org")
	assert.Equal(t, []string{wildcard, set, deep}, f.gateway())
	assert.Contains(t, f.Told("deep"), "Normal Attached: Attached "+deep)

	f.Route("late", "", "late.eu.example.com")
	assert.Equal(t, []string{wildcard, set, deep}, f.gateway())
	assert.Regexp(t, `Warning HostNotCovered: .*late.eu.example.com`, f.Told("late"))
	assert.NotContains(t, f.Told("infra/edge"), "late.eu.example.com")

	// A host that has no certificate does not keep the ARN of a team that has left.
	acmCerts, err := f.Store.WithARN(t.Context(), deep)
	require.NoError(t, err)
	f.Delete(f.Object("HTTPRoute", "deep"), acmCerts[0])
	assert.Equal(t, []string{wildcard, set}, f.gateway())
}

func TestARouteThatIsNotAcceptedGetsNothingAttached(t *testing.T) {
	f := newFixture(t)
	f.Gateway(attachTrue, "allowedRoutes: {namespaces: {from: Selector, selector: {matchLabels: {edge: 'yes'}}}}")
	arn := f.Issue("tls", "free", "a.example.com")
	f.Route("web", byFree, "a.example.com")
	assert.Empty(t, f.gateway())

	namespace := f.Object("Namespace", "/shop")
	f.Update(namespace, func() { namespace.SetLabels(map[string]string{"edge": "yes"}) })
	assert.Equal(t, []string{arn}, f.gateway())
}

func TestARouteGetsNoOtherCertificateOfTheGatewaysNamespace(t *testing.T) {
	f := newFixture(t)
	f.Gateway(attachTrue, fromAll+", tls: {certificateRefs: [{name: wildcard}]}")
	wildcard := f.Issue("infra/wildcard", "free", "*.apps.example.com")
	f.Issue("infra/admin", "free", "admin.example.com")
	f.Issue("bank/tls", "free", "bank.example.com")
	f.Issue("own", "free", "shop.apps.example.com")
	f.Route("web", "", "admin.example.com", "bank.example.com", "shop.apps.example.com")
	assert.Equal(t, []string{wildcard}, f.gateway())
}

func TestARouteKeepsAnotherTeamsCertificateOnlyWhileItsOwnIsOnTheWay(t *testing.T) {
	for issuer, keeps := range map[string]bool{"free": true, "strict": false, "billed": false} {
		f := newFixture(t)
		f.Issuer("/strict", "public: {keyExport: Disabled}, policy: {allowedNames: ['$(NAMESPACE).example.com']}")
		f.Gateway("~cluster-issuer: "+issuer, fromAll)
		stays, leaves := f.Issue("bank/www", "free", "www.example.com"), f.Issue("bank/tls", "free", "bank.example.com")
		f.Route("bank/www", "", "www.example.com")
		f.Route("bank/web", "", "bank.example.com")
		f.Route("web", "", "bank.example.com")
		assert.ElementsMatch(t, []string{stays, leaves}, f.gateway(), issuer)

		f.Delete(f.Object("HTTPRoute", "bank/web"))
		assert.Equal(t, keeps, slices.Contains(f.gateway(), leaves), issuer)
	}
}

func TestACertificateRefToAnotherNamespaceGetsNothing(t *testing.T) {
	f := newFixture(t)
	f.Issue("bank/tls", "free", "a.example.com")
	f.Gateway(attachTrue, "tls: {certificateRefs: [{namespace: bank, name: tls}]}")
	assert.Empty(t, f.gateway())
	assert.Contains(t, f.Told("infra/edge"), "is in another namespace")
}

func TestARoutesUntrustedCertificateDoesNotShadowAnotherTeam(t *testing.T) {
	f := newFixture(t)
	f.Gateway(attachTrue, fromAll)
	public := f.Issue("bank/tls", "free", "bank.example.com")
	f.Route("bank/web", "", "bank.example.com")
	f.Issue("tls", "private", "bank.example.com", "shop.example.com")
	f.Route("web", "~cluster-issuer: private", "shop.example.com")
	assert.Equal(t, []string{public}, f.gateway())
	assert.Contains(t, f.Told("web"), "Warning UntrustedCertificate")
}

func TestALimitedInstallDoesNotEndDiscoveryForRoutesThatItCannotSee(t *testing.T) {
	f := newFixture(t, "infra")
	arn := f.Issue("infra/tls", "free", "a.example.com")
	f.Gateway(byFree, "hostname: a.example.com, "+fromAll)
	assert.Empty(t, f.gateway())
	assert.Contains(t, f.Told("infra/edge"), "Warning HostsUnknown")

	f.Gateway(attachTrue, "hostname: a.example.com, "+fromAll)
	assert.Equal(t, []string{arn}, f.gateway())
}

func TestAutoModesGatewayClassesAreServed(t *testing.T) {
	for controller, protocol := range map[string]string{"eks.amazonaws.com/gateway-alb": "HTTPS", "eks.amazonaws.com/gateway-nlb": "TLS"} {
		f := newFixture(t)
		f.Apply("GatewayClass", "/auto", "", "controllerName: "+controller)
		arn := f.Issue("infra/tls", "free", "a.example.com")
		f.Apply(configKind, "infra/edge", "", "")
		f.Apply("Gateway", "infra/edge", byFree, "gatewayClassName: auto, infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: "+configKind+", name: edge}}, "+
			"listeners: [{name: tls, port: 443, hostname: a.example.com, protocol: "+protocol+"}]")
		assert.Equal(t, []string{arn}, f.gateway())
		assert.NotContains(t, f.Told("infra/edge"), "Warning")
	}
}

func (f *fixture) gatewayWithBase(base, config string) {
	f.Apply("Gateway", "infra/edge", byFree+", ~base-configuration: "+base,
		"gatewayClassName: alb, infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: "+configKind+", name: "+config+"}}, "+
			"listeners: [{name: https, protocol: HTTPS, port: 443, hostname: a.example.com}]")
}

func TestTheConfigurationIsACopyOfTheBase(t *testing.T) {
	f := newFixture(t)
	arn := f.Issue("infra/tls", "free", "a.example.com")
	f.gatewayWithBase("base", "edge")
	f.reconcile(loadbalancer.Gateway, "infra/edge")
	assert.Contains(t, f.Told("infra/edge"), "Warning NoLoadBalancerConfiguration: There is no "+configKind+" base")

	f.Apply(configKind, "infra/base", "", "scheme: internal, listenerConfigurations: [{protocolPort: 'HTTPS:443', defaultCertificate: user, alpnPolicy: None}]")
	version := f.Object(configKind, "infra/base").GetResourceVersion()
	assert.Equal(t, []string{"user", arn}, f.gateway())
	assert.Equal(t, version, f.Object(configKind, "infra/base").GetResourceVersion())

	// A restore has dropped the owner reference.
	config := f.Object(configKind, "infra/edge")
	f.Update(config, func() { config.SetOwnerReferences(nil) })
	for _, name := range []string{"one", "two", "three"} {
		f.Apply(configKind, "infra/base", "", "loadBalancerName: "+name)
		f.reconcile(loadbalancer.Gateway, "infra/edge")
	}
	config = f.Object(configKind, "infra/edge")
	spec, _, _ := unstructured.NestedMap(config.Object, "spec")
	assert.Equal(t, map[string]any{"loadBalancerName": "three", "listenerConfigurations": []any{map[string]any{"protocolPort": "HTTPS:443", "defaultCertificate": arn}}}, spec)
	assert.Equal(t, f.Object("Gateway", "infra/edge").GetUID(), config.GetOwnerReferences()[0].UID)
}

func TestAConfigurationOfTheUsersIsNotOverwrittenWithACopy(t *testing.T) {
	f := newFixture(t)
	f.Issue("infra/tls", "free", "a.example.com")
	f.Apply(configKind, "infra/base", "", "scheme: internet-facing")
	f.Apply(configKind, "infra/edge", "~created-for: Gateway/edge/original", "scheme: internal")
	f.gatewayWithBase("base", "edge")
	assert.Empty(t, f.gateway())
	assert.Contains(t, f.Told("infra/edge"), "Warning NameTaken")

	f.gatewayWithBase("edge", "edge")
	assert.Empty(t, f.gateway())
	assert.Contains(t, f.Told("infra/edge"), "Give it a name that is not in use, such as edge-acm")
}

func TestChangesWakeTheGatewayOfARoute(t *testing.T) {
	f := newFixture(t)
	f.Gateway(byFree, fromAll)
	f.Apply("ListenerSet", "bank/set", "", "parentRef: {namespace: infra, name: edge}")
	f.Apply("GRPCRoute", "bank/api", "", "parentRefs: [{kind: ListenerSet, name: set}]")
	f.reconcile(loadbalancer.Gateway, "infra/edge")
	for kind, name := range map[string]string{
		"GRPCRoute": "bank/api", "ListenerSet": "bank/set", "Gateway": "infra/edge", "GatewayClass": "/alb", configKind: "infra/edge", "Namespace": "/bank",
	} {
		assert.Equal(t, []loadbalancer.Key{{Kind: configKind, Namespace: "infra", Name: "edge"}}, f.Affected(kind, name), kind)
	}
}

func TestOurARNsLeaveAConfigurationThatOutlivesItsGateway(t *testing.T) {
	f := newFixture(t)
	f.Gateway(attachTrue, "hostname: a.example.com")
	arn, theirs := f.Issue("infra/tls", "free", "a.example.com"), f.foreignARN("b.example.com")
	f.Apply(configKind, "infra/edge", "", "listenerConfigurations: [{protocolPort: 'HTTPS:443', defaultCertificate: '"+theirs+"'}]")
	assert.Equal(t, []string{theirs, arn}, f.gateway())

	f.Delete(f.Object("Gateway", "infra/edge"))
	assert.Equal(t, []string{theirs}, f.settle(configKind, "infra/edge", configKind, "infra/edge"))
	assert.Empty(t, f.Object(configKind, "infra/edge").GetAnnotations())
}
