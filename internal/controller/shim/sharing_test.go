package shim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

// paidFor adds a billed certificate to ACM, for a Secret of the default namespace.
func (f *fixture) paidFor(secret string, hosts ...string) {
	f.ACM.AddIssued(cloud.Order{Names: hosts, Exportable: true}, f.Owner(plannertest.Namespace, secret).Tags(nil, f.Clock.Now()))
}

func TestOnlyABilledHostIsShared(t *testing.T) {
	for annotation, want := range map[string][]string{byBilled: {"b.example.com"}, byFree: {"a.example.com", "b.example.com"}} {
		f := newFixture(t)
		f.web(annotation, rules("a.example.com"))
		f.Apply("Ingress", "api", annotation, rules("a.example.com", "b.example.com"))
		assert.Equal(t, want, f.reconcile(loadbalancer.Ingress, "api")["api-ingress-tls"])
	}
}

func TestASharedCertificateGoesWithItsLastOwner(t *testing.T) {
	f := newFixture(t)
	bought := f.web(byBilled, rules("a.example.com"))
	f.Apply("Ingress", "api", byBilled, rules("a.example.com"))
	require.Equal(t, bought, f.reconcile(loadbalancer.Ingress, "api"))

	assert.Equal(t, bought, f.web("~cluster-issuer: null", ""))
	assert.Equal(t, bought, f.reconcile(loadbalancer.Ingress, "api"))
	f.Apply("Ingress", "api", "~cluster-issuer: null", "")
	assert.Empty(t, f.reconcile(loadbalancer.Ingress, "api"))
}

func TestHostsGoBackToThePartsThatTheyWereBoughtFor(t *testing.T) {
	f, ten := newFixture(t), numbered("h%02d.example.com", 1, 10)
	f.Apply("Ingress", "web", byBilled, rules(append(ten, "api.example.com")...))
	f.paidFor(webTLS, ten...)
	f.paidFor(part2, "api.example.com")
	f.paidFor(webTLS, append(ten[:2:2], "dropped.example.com")...)
	assert.Equal(t, certificates{webTLS: ten, part2: {"api.example.com"}}, f.web("", ""))
}

func TestNoBilledCertificateIsMadeWhileACMCannotBeSearched(t *testing.T) {
	for name, failure := range map[string]error{"timeout": cloudtest.Timeout(), "denial": cloudtest.Error("AccessDeniedException")} {
		f := newFixture(t)
		f.ACM.Errors["ListCertificates"] = failure
		assert.Empty(t, f.web(byBilled, rules("a.example.com")), name)
		assert.Contains(t, f.Told("web"), "No Certificate is made until ACM shows which hosts have been paid for.", name)
		clear(f.ACM.Errors)
		assert.Len(t, f.web("", ""), 1, name)
	}
}

func TestTheWaitForAFormerOwnerIsAnnouncedAndEnds(t *testing.T) {
	f := newFixture(t)
	f.Apply("Ingress", "web", byBilled, rules("a.example.com", "own.example.com"))
	f.paidFor("api-ingress-tls", "a.example.com", "b.example.com")
	assert.Equal(t, certificates{webTLS: {"own.example.com"}}, f.web("", ""))
	assert.Contains(t, f.Told("web"), "Normal Waiting: No Certificate is made for a.example.com yet")
	f.Clock.Step(maxWait)
	assert.Equal(t, certificates{webTLS: {"a.example.com", "own.example.com"}}, f.web("", ""))
}

func TestCertificatePerHostDoesNotDependOnTheOrderOfHosts(t *testing.T) {
	const perHost = byBilled + ", ~certificate-per-host: 'true'"
	grown := newFixture(t)
	first := grown.web(perHost, rules("b.example.com"))
	both := grown.web("", rules("a.example.com", "b.example.com"))
	assert.Len(t, both, 2)
	assert.Subset(t, both, first)
	assert.Equal(t, both, newFixture(t).web(perHost, rules("a.example.com", "b.example.com")))
}

func TestASharedImportHoldsUpOnlyTheHostsThatItMayCover(t *testing.T) {
	f := newFixture(t)
	f.Apply("Certificate", "shared/wildcard", "~import-cluster-issuers: import", "secretName: wildcard, dnsNames: ['*.example.com'], issuerRef: {name: slow-ca}")
	assert.Equal(t, certificates{webTLS: {"example.org"}}, f.web(byFree, rules("a.example.com", "example.org")))
	assert.Contains(t, f.Told("web"), "because the shared Secret shared/wildcard is being imported")
	f.Clock.Step(maxWait)
	assert.Equal(t, certificates{webTLS: {"a.example.com", "example.org"}}, f.web("", ""))
}
