package scenarios

import (
	"fmt"
	"testing"

	acmtypes "github.com/aws/aws-sdk-go-v2/service/acm/types"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// child applies a ListenerSet or a route.
func (w *world) child(kind, name, annotations, spec string) {
	w.apply(fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: %s, metadata: {name: %s, annotations: {%s}}, spec: {%s}}`, kind, name, annotations, spec))
}

func (w *world) removeRoute(name string) {
	route := &unstructured.Unstructured{}
	route.SetGroupVersionKind(schema.GroupVersionKind{Group: gatewayGroup, Version: "v1", Kind: "HTTPRoute"})
	route.SetNamespace(w.namespace)
	route.SetName(name)
	w.discard(route)
}

func TestAGatewayServesTheHostsOfItsListenerSetsAndRoutes(t *testing.T) {
	w := lbcWorld(t)
	w.clusterIssuer(free)
	w.issuer("billed", exported)
	team, byCluster := w.neighbour("team"), v1alpha1.ClusterIssuerAnnotation+": "+w.namespace
	const backend = "rules: [{backendRefs: [{name: backend, port: 80}]}]"

	// A Gateway and a ListenerSet share a port, and work by discovery.
	w.foreignCertificate("edge")
	w.foreignCertificate("set")
	const allowed = "allowedListeners: {namespaces: {from: All}}"
	w.configuration("config", "")
	w.gateway("edge", "", allowed)
	w.route("edge", "$NS/edge", "edge")
	team.child("ListenerSet", "set", "", "parentRef: {namespace: "+w.namespace+", name: edge}, listeners: [{name: https, protocol: HTTPS, port: 443, hostname: set.$DOMAIN}]")
	w.probe("Gateway/edge", "edge", "set")

	// A billed issuer is not inherited, so discovery has to go on.
	w.gateway("edge", v1alpha1.IssuerAnnotation+": billed", allowed)
	own := w.issued("edge-gateway-tls")
	team.warned("ListenerSet/set", "WaitingForCertificate", "set.$DOMAIN", "not inherited")
	w.warned("Gateway/edge", "WaitingForCertificate", "set.$DOMAIN (ListenerSet "+team.namespace+"/set)")
	w.eventually(func(w *world) { w.says(w.plugin("status", "gateway/edge").stdout, "set.$DOMAIN") })
	w.serves(config)
	w.Empty(seen[cmapi.Certificate](team))

	_, err := w.Kubectl(w.ctx, "annotate", "listenerset", "set", "--namespace", team.namespace, v1alpha1.ClusterIssuerAnnotation+"="+w.namespace)
	w.NoError(err)
	w.serves(config, own, team.issued("set-listenerset-tls"))
	w.presents("Gateway/edge", "set", team.issued("set-listenerset-tls"))
	team.allReady("listenerset/set")

	// A listener's wildcard matches more labels than a certificate's.
	team.configuration("config", "")
	team.gateway("wild", byCluster, "listeners: [{name: https, protocol: HTTPS, port: 443, hostname: '*.$DOMAIN'}]")
	team.route("near", "$NS/wild", "api")
	team.child("GRPCRoute", "deep", "", "parentRefs: [{name: wild}], hostnames: [api.eu.$DOMAIN], "+backend)
	team.probe("Gateway/wild", "api", "api.eu")
	team.serves(config, team.issued("wild-gateway-tls"), team.issued("deep-grpcroute-tls"))
	team.allReady("gateway/wild")

	// A Network Load Balancer takes its hosts from TLSRoutes.
	team.configuration("nlb", "")
	team.gateway("nlb", byCluster, "gatewayClassName: nlb", "infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: nlb}}",
		"listeners: [{name: tls, protocol: TLS, port: 443, tls: {mode: Terminate, options: {example.com/acm: 'true'}}}]")
	team.child("TLSRoute", "db", "", "parentRefs: [{name: nlb}], hostnames: [db.eu.$DOMAIN], "+backend)
	team.presents("Gateway/nlb", "db.eu", team.issued("db-tlsroute-tls"))

	// No controller of EKS Auto Mode runs here, so the configuration is all that can be checked.
	w.apply(`{apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: $NS}, spec: {controllerName: eks.amazonaws.com/gateway-alb}}`)
	w.configuration("auto", "")
	w.gateway("auto", byCluster, "gatewayClassName: $NS", "infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: auto}}")
	w.covers("LoadBalancerConfiguration/auto", "auto")
}

func TestTeamsShareAGatewayThatIsNearlyFull(t *testing.T) {
	w := lbcWorld(t)
	w.clusterIssuer(free, `policy: {allowedNames: ["*.$(NAMESPACE).$DOMAIN"]}`)
	w.configuration("config", "")
	w.gateway("edge", v1alpha1.ClusterIssuerAnnotation+": $NS, "+quotaOf(6),
		"listeners: [{name: https, protocol: HTTPS, port: 443, allowedRoutes: {namespaces: {from: Selector, selector: {matchLabels: {edge: $NS}}}}}]")
	const edge, certificate = "Gateway/edge", "app-httproute-tls"
	gateway := w.namespace + "/edge"
	admit := func(team *world) {
		patch[corev1.Namespace](w.in(""), team.namespace, "metadata: {labels: {edge: "+w.namespace+"}}")
	}
	host := func(team *world, label string) string { return label + "." + team.namespace }

	teams := make([]*world, 5)
	for i := range teams {
		teams[i] = w.neighbour(fmt.Sprint(i))
		admit(teams[i])
		teams[i].route("app", gateway, host(teams[i], "app"))
		// The first team is served while the others arrive.
		if i == 0 {
			w.probe(edge, host(teams[i], "app"))
		}
	}
	for _, team := range teams[1:] {
		w.probe(edge, host(team, "app"))
	}
	teams[1].allReady("httproute/app")

	outsider := w.neighbour("outsider")
	outsider.child("HTTPRoute", "app", v1alpha1.ClusterIssuerAnnotation+": "+w.namespace,
		"parentRefs: [{namespace: "+w.namespace+", name: edge}], hostnames: [admin.$DOMAIN, "+host(teams[0], "app")+".$DOMAIN]")
	outsider.warned("HTTPRoute/app", "NotAccepted")
	admit(outsider)
	outsider.warned("HTTPRoute/app", "PolicyRefused", "does not allow admin.$DOMAIN", "does not allow "+host(teams[0], "app"))
	_, err := w.handshake(edge, "admin")
	w.Error(err)

	// All teams change their hosts at once, and the quota has room for one replacement at a time. Then all but the last leave.
	for _, team := range teams {
		team.route("app", gateway, host(team, "app"), host(team, "www"))
	}
	for _, team := range teams {
		w.probe(edge, host(team, "www"))
	}
	for _, team := range teams[:4] {
		w.stopProbing(edge, host(team, "app"), host(team, "www"))
		team.removeRoute("app")
	}
	w.serves(config, teams[4].atRevision(certificate, 2))
	w.Empty(seen[cmapi.Certificate](outsider))
	w.Empty(w.ours(), "the Gateway's namespace asked for nothing")
	w.eventually(func(w *world) { w.False(exists[cmapi.Certificate](w.in(teams[0].namespace), certificate)) })
}

func TestTwoGatewaysShareAConfigurationWithTheUsersWildcard(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", free)
	wildcard := w.requestAllByHand(acmtypes.CertificateExportDisabled, nil, "*")[0]
	w.configuration("config", "listenerConfigurations: [{protocolPort: 'HTTPS:8443', defaultCertificate: '"+wildcard+"'}]")
	w.gateway("web", byIssuer, "listeners: [{name: https, protocol: HTTPS, port: 443, hostname: web.$DOMAIN}, {name: any, protocol: HTTPS, port: 8443}]")
	w.route("web", "$NS/web", "web")
	w.route("shop", "$NS/web", "shop")
	w.gateway("nlb", byIssuer, "gatewayClassName: nlb", "listeners: [{name: tls, protocol: TLS, port: 443, tls: {mode: Terminate, options: {example.com/acm: 'true'}}}]")
	w.child("TLSRoute", "db", "", "parentRefs: [{name: nlb}], hostnames: [db.$DOMAIN], rules: [{backendRefs: [{name: backend, port: 80}]}]")
	w.presents("Gateway/web", "web", w.issued("web-gateway-tls"))
	w.presents("Gateway/nlb", "db", w.issued("db-tlsroute-tls"))
	w.probe("Gateway/web", "web")
	w.probe("Gateway/nlb", "db")
	w.probe("Gateway/web:8443", "shop")
	w.atRest()
	w.False(exists[cmapi.Certificate](w, "shop-httproute-tls"), "the wildcard serves its host")

	// The wildcard stays, since it is the user's, and AWS may go on choosing it. So no handshake can tell.
	w.NoError(w.account.SetStatus(w.ctx, wildcard, control.StatusRevoked, ""))
	own := w.issued("shop-httproute-tls")
	w.eventually(func(w *world) { w.Contains(w.built("Gateway/web:8443").Certificates, own) })
}
