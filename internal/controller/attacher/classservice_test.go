package attacher

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

// withClassService makes infra/nginx the Service of the default IngressClass.
func (f *fixture) withClassService(annotations string) *fixture {
	f.Apply("IngressClass", "/nginx", "~service: infra/nginx, ingressclass.kubernetes.io/is-default-class: 'true'", "controller: k8s.io/ingress-nginx")
	f.Apply("Service", "infra/nginx", annotations, "loadBalancerClass: service.k8s.aws/nlb, ports: [{port: 443, protocol: TCP}]")
	return f
}

func (f *fixture) classService() []string {
	f.t.Helper()
	return f.settle(loadbalancer.Service, "infra/nginx", "Service", "infra/nginx")
}

func TestOnlyIngressesThatAskReachTheirClassService(t *testing.T) {
	f := newFixture(t).withClassService("external-dns.kubernetes.io/hostname: nginx.example.com")
	arn := f.Issue("tls", "free", "a.example.com")
	f.Apply("Ingress", "web", "", "rules: [{host: a.example.com}]")
	assert.Empty(t, f.classService())
	assert.Empty(t, f.Told("infra/nginx"))

	f.Apply("Ingress", "bank/stuck", attachTrue, "ingressClassName: nginx, rules: [{host: stuck.example.com}]")
	f.Apply("Ingress", "web", attachTrue, "")
	assert.Empty(t, f.classService(), "the first ARN would end TLS for the other host too")
	assert.Contains(t, f.Told("infra/nginx"), "stuck.example.com (Ingress bank/stuck)")

	f.Apply("Service", "infra/nginx", attachTrue, "")
	assert.Equal(t, []string{arn}, f.classService())
	assert.Empty(t, f.ingress("web"))
	assert.Contains(t, f.Told("web"), "Normal Attached: Attached "+arn+" to the Service.")
	assert.Contains(t, f.Told("infra/nginx"), "Normal Attached: Attached "+arn+".")
	assert.Contains(t, f.Told("bank/stuck"), "stuck.example.com has no certificate")
}

func TestAClassServicesFirstARNWaitsForHostsThatAskForNothing(t *testing.T) {
	for name, release := range map[string]func(*fixture){
		"the host gets a certificate": func(f *fixture) {
			f.Issue("bank/tls", "free", "bank.example.org")
			f.Apply("Ingress", "bank/web", attachTrue, "")
		},
		"a wildcard covers it": func(f *fixture) {
			f.Issue("infra/all", "free", "*.example.org")
			f.Apply("Service", "infra/nginx", "~secrets: all", "")
		},
		"it is excluded": func(f *fixture) { f.Apply("Service", "infra/nginx", "~exclude-hosts: bank.example.org", "") },
		"it goes":        func(f *fixture) { f.Delete(f.Object("Ingress", "bank/web")) },
	} {
		f := newFixture(t).withClassService("")
		arn := f.Issue("tls", "free", "a.example.com")
		f.Apply("Ingress", "bank/web", "", "rules: [{host: bank.example.org}], tls: [{hosts: [bank.example.org]}]")
		f.Apply("Ingress", "web", attachTrue, "rules: [{host: a.example.com}]")
		assert.Empty(t, f.classService(), name)
		assert.Contains(t, f.Told("infra/nginx"), "bank.example.org", name)
		assert.NotContains(t, f.Told("web"), "bank.example.org", name)
		assert.Contains(t, f.Affected("Ingress", "bank/web"), loadbalancer.Key{Kind: loadbalancer.Service, Namespace: "infra", Name: "nginx"})

		release(f)
		assert.Contains(t, f.classService(), arn, name)
	}
}

func TestAClassServiceKeepsItsDefaultAndItsQuota(t *testing.T) {
	f := newFixture(t).withClassService("~secrets: wildcard, ~certificate-quota: '3'")
	wildcard, first := f.Issue("infra/wildcard", "free", "*.example.com"), f.Issue("first", "free", "first.org")
	f.Issue("second", "free", "second.org")
	f.Apply("Ingress", "covered", attachTrue, "rules: [{host: a.example.com}]")
	for _, name := range []string{"first", "second"} {
		f.Apply("Ingress", name, attachTrue, "rules: [{host: "+name+".org}]")
	}
	assert.Equal(t, []string{wildcard, first}, f.classService())
	assert.NotContains(t, f.Told("covered"), "Warning")
	assert.Contains(t, f.Told("second"), "Warning TooManyCertificates")

	f.Apply("Ingress", "first", "~attach: maybe", "")
	assert.Equal(t, []string{wildcard, first}, f.classService(), "a typing mistake takes nothing off")
}

func TestAnIngressHearsWhyItsClassServiceIsUnusable(t *testing.T) {
	for words, spoil := range map[string]func(*fixture){
		"write it as <namespace>/<name>":    func(f *fixture) { f.Apply("IngressClass", "/nginx", "~service: nginx", "") },
		"infra/other, which does not exist": func(f *fixture) { f.Apply("IngressClass", "/nginx", "~service: infra/other", "") },
		"keep certificates off it":          func(f *fixture) { f.Apply("Service", "infra/nginx", "~attach: 'false'", "") },
		"makes no AWS load balancer":        func(f *fixture) { f.Apply("Service", "infra/nginx", "", "type: ClusterIP") },
		"all 2 TCP ports": func(f *fixture) {
			f.Apply("Service", "infra/nginx", "", "loadBalancerClass: service.k8s.aws/nlb, ports: [{port: 80, protocol: TCP}, {port: 443, protocol: TCP}]")
		},
	} {
		f := newFixture(t).withClassService("")
		f.Issue("tls", "free", "a.example.com")
		f.Apply("Ingress", "web", attachTrue, "rules: [{host: a.example.com}]")
		spoil(f)
		assert.Empty(t, f.classService(), words)
		assert.Empty(t, f.ingress("web"), words)
		assert.Contains(t, f.Told("web"), words)
	}
}
