package loadbalancer

import (
	"cmp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

func resourceIn(t *testing.T, namespace, name string, kind Kind, annotations, spec string) *Resource {
	t.Helper()
	parsed := object(t, kind, annotations, spec)
	parsed.SetNamespace(namespace)
	parsed.SetName(name)
	return Parse(parsed, false)
}

func accepted(tree *gatewayTree) string {
	var words []string
	for _, attachment := range tree.attachments() {
		words = append(words, strings.TrimSpace(attachment.Child.Name+" "+summarize(attachment.Child.Listeners)))
	}
	return strings.Join(words, ", ")
}

func TestWhichRoutesAGatewayAccepts(t *testing.T) {
	const (
		https    = "name: https, protocol: HTTPS, port: 443"
		fromAll  = ", allowedRoutes: {namespaces: {from: All}}"
		open     = https + fromAll
		selector = ", allowedRoutes: {namespaces: {from: Selector, selector: {matchLabels: {team: "
		served   = "web HTTPS:443 a.test="
	)
	for name, tc := range map[string]struct {
		balancerType                               plan.Type
		kind                                       Kind
		listener, namespace, ref, hosts            string
		gatewayAnnotations, routeAnnotations, want string
	}{
		"the same namespace by default":       {listener: https, namespace: "infra", want: served},
		"no other namespace by default":       {listener: https},
		"all namespaces":                      {listener: open, want: served},
		"a selector that matches":             {listener: https + selector + "shop}}}}", want: served},
		"a selector that does not":            {listener: https + selector + "bank}}}}"},
		"a missing selector":                  {listener: https + ", allowedRoutes: {namespaces: {from: Selector}}"},
		"another Gateway":                     {listener: open, ref: "namespace: infra, name: other"},
		"a namesake in the route's namespace": {listener: open, ref: "name: edge"},
		"another kind of parent":              {listener: open, ref: "kind: Service, namespace: infra, name: edge"},
		"the listener's name and port":        {listener: open, ref: "namespace: infra, name: edge, sectionName: https, port: 443", want: served},
		"another section":                     {listener: open, ref: "namespace: infra, name: edge, sectionName: http"},
		"another port":                        {listener: open, ref: "namespace: infra, name: edge, port: 80"},
		"a GRPCRoute":                         {listener: open, kind: GRPCRoute, want: served},
		"a kind that is not listed":           {listener: https + ", allowedRoutes: {namespaces: {from: All}, kinds: [{kind: GRPCRoute}]}"},
		"a kind that spoils the listener":     {listener: https + ", allowedRoutes: {namespaces: {from: All}, kinds: [{kind: HTTPRoute}, {kind: TCPRoute}]}"},
		"a TLSRoute on HTTPS":                 {listener: open, kind: TLSRoute},
		"a TLSRoute on TLS":                   {balancerType: plan.Network, listener: "protocol: TLS, port: 443" + fromAll, kind: TLSRoute, want: "web TLS:443 a.test="},
		"passthrough needs nothing":           {balancerType: plan.Network, listener: "protocol: TLS, port: 443, tls: {mode: Passthrough}" + fromAll, kind: TLSRoute, want: "web"},
		"plain HTTP needs nothing":            {listener: "protocol: HTTP, port: 80" + fromAll, want: "web"},
		"HTTPS on a Network Load Balancer":    {balancerType: plan.Network, listener: open},
		"a wildcard matches several labels":   {listener: open + ", hostname: '*.test'", hosts: "[a.eu.test, test, a.example]", want: "web HTTPS:443 a.eu.test="},
		"the narrower host counts":            {listener: open + ", hostname: a.test", hosts: "['*.test']", want: served},
		"no host matches":                     {listener: open + ", hostname: b.test"},
		"no hostnames take the listener's":    {listener: open + ", hostname: a.test", hosts: "[]", want: served},
		"no host at all":                      {listener: open, hosts: "[]", want: "web HTTPS:443"},
		"an address is no host":               {listener: open, hosts: "[192.0.2.1, a.test]", want: served},
		"the route excludes a host":           {listener: open, hosts: "[a.test, b.cdn.test]", routeAnnotations: "~exclude-hosts: '*.cdn.test'", want: served},
		"the Gateway excludes a host":         {listener: open, gatewayAnnotations: "~exclude-hosts: a.test", want: "web HTTPS:443"},
		"but not one that names an issuer":    {listener: open, gatewayAnnotations: "~exclude-hosts: a.test", routeAnnotations: "~issuer: acm", want: served},
	} {
		route := resourceIn(t, cmp.Or(tc.namespace, "shop"), "web", cmp.Or(tc.kind, HTTPRoute), tc.routeAnnotations,
			"parentRefs: [{"+cmp.Or(tc.ref, "namespace: infra, name: edge")+"}], hostnames: "+cmp.Or(tc.hosts, "[a.test]"))
		assert.Equal(t, tc.want, accepted(&gatewayTree{
			gateway:      resourceIn(t, "infra", "edge", Gateway, tc.gatewayAnnotations, "listeners: [{"+tc.listener+"}]"),
			balancerType: cmp.Or(tc.balancerType, plan.Application), routes: []*Resource{route}, namespaceLabels: map[string]labels.Set{"shop": {"team": "shop"}},
		}), name)
	}
}

func TestWhichListenerSetsAGatewayAccepts(t *testing.T) {
	const (
		all  = "allowedListeners: {namespaces: {from: All}}, "
		own  = "listeners: [{protocol: HTTPS, port: 443, hostname: edge.test}, {protocol: HTTP, port: 80}]"
		a    = "protocol: HTTPS, port: 443, hostname: a.test"
		both = "one HTTPS:443 a.test=, web HTTPS:443 a.test="
	)
	for name, tc := range map[string]struct{ gateway, listener, want string }{
		"none by default":                {own, a, ""},
		"not from another namespace":     {"allowedListeners: {namespaces: {from: Same}}, " + own, a, ""},
		"the first to ask gets a host":   {all + own, a, both},
		"the Gateway keeps its host":     {all + own, "protocol: HTTPS, port: 443, hostname: edge.test", ""},
		"the Gateway keeps its protocol": {all + own, "protocol: HTTPS, port: 80, hostname: a.test", ""},
	} {
		set := "parentRef: {namespace: infra, name: edge}, listeners: [{" + tc.listener + "}]"
		assert.Equal(t, tc.want, accepted(&gatewayTree{
			gateway: resourceIn(t, "infra", "edge", Gateway, "", tc.gateway), balancerType: plan.Application,
			listenerSets: []*Resource{resourceIn(t, "shop", "two", ListenerSet, "", set), resourceIn(t, "shop", "one", ListenerSet, "", set)},
			routes: []*Resource{
				resourceIn(t, "shop", "web", HTTPRoute, "", "parentRefs: [{kind: ListenerSet, name: one}]"),
				resourceIn(t, "bank", "stranger", HTTPRoute, "", "parentRefs: [{kind: ListenerSet, namespace: shop, name: one}]"),
			},
		}), name)
	}
}
