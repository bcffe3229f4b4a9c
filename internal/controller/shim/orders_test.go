package shim

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

func TestNothingIsBoughtThatTheLoadBalancerCannotServe(t *testing.T) {
	const noHTTPS = `, alb.ingress.kubernetes.io/listen-ports: '[{"HTTP": 80}]'`
	f := newFixture(t)
	assert.Empty(t, f.web(byBilled+noHTTPS, rules("a.example.com")))

	free := f.web(byFree, "")
	assert.Len(t, free, 1)
	assert.Equal(t, free, f.web(byBilled, rules("a.example.com", "b.example.com")))
	assert.Equal(t, "free", f.list("shop")[0].Spec.IssuerRef.Name)
}

func TestABilledIssuerFillsOnlyThePlacesThatAreLeft(t *testing.T) {
	f := newFixture(t)
	hosts := numbered("h%02d.example.com", 1, 25)
	assert.Equal(t, certificates{webTLS: hosts[:10], part2: hosts[10:20]}, f.web(byBilled+", ~certificate-quota: '3'", rules(hosts...)))
	assert.Len(t, f.web("~certificate-quota: '4'", ""), 3)
}

func TestTheShimWaitsForAPlanThatKnowsEveryHost(t *testing.T) {
	f := newFixture(t)
	before := f.web(byBilled, rules("a.example.com"))
	f.Apply("Ingress", "web", "", rules("b.example.com"))
	_, err := f.reconciler.Reconcile(t.Context(), loadbalancer.Key{Kind: loadbalancer.Ingress, Namespace: "shop", Name: "web"})
	assert.NoError(t, err)
	assert.Equal(t, before[webTLS], f.list("shop")[0].Spec.DNSNames)
}

func TestAnImportedSecretIsNotInTheWay(t *testing.T) {
	f := newFixture(t)
	f.Import("tls", "~import-cluster-issuers: import", keypairtest.SelfSigned(keypairtest.Names("a.example.com")))
	assert.Equal(t, certificates{webTLS: {"b.example.com"}}, f.web(byFree, rules("a.example.com", "b.example.com")+", tls: [{secretName: tls, hosts: [a.example.com]}]"))
	assert.NotContains(t, f.Told("web"), "NameTaken")
}
