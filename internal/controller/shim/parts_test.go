package shim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// ingress takes needs as "host", "host=namespace/secret" and "=namespace/secret".
func ingress(needs ...string) layout {
	l := layout{owner: loadbalancer.Key{Kind: loadbalancer.Ingress, Namespace: "shop", Name: "web"}}
	for _, need := range needs {
		host, secret, _ := strings.Cut(need, "=")
		namespace, name, _ := strings.Cut(secret, "/")
		l.needs = append(l.needs, loadbalancer.Need{Host: host, Secret: client.ObjectKey{Namespace: namespace, Name: name}})
	}
	return l
}

func planned(l layout, have certificates, covered []string) certificates {
	l.have, l.covered = have, covered
	return l.plan()
}

func numbered(pattern string, from, to int) (hosts []string) {
	for n := from; n <= to; n++ {
		hosts = append(hosts, fmt.Sprintf(pattern, n))
	}
	return hosts
}

func TestPlan(t *testing.T) {
	const bare, second, a, b = "web-ingress-tls", "web-ingress-tls-part-2", "a.example.com", "b.example.com"
	hosts := func(from, to int) []string { return numbered("h%02d.example.com", from, to) }
	wildcard := []string{"*.example.com"}
	for name, tc := range map[string]struct {
		needs, shared []string
		have, want    certificates
	}{
		"bare hosts share one":           {needs: []string{b, a}, want: certificates{bare: {a, b}}},
		"a TLS entry names its own":      {needs: []string{a + "=shop/tls", b}, want: certificates{"tls": {a}, bare: {b}}},
		"a TLS entry has the bare name":  {needs: []string{a + "=shop/" + bare, b}, want: certificates{bare: {a, b}}},
		"a Secret without hosts":         {needs: []string{"=shop/tls"}, want: certificates{}},
		"another namespace's Secret":     {needs: []string{a + "=platform/tls"}, want: certificates{}},
		"under a bare wildcard":          {needs: []string{a, wildcard[0]}, want: certificates{bare: wildcard}},
		"under a named wildcard":         {needs: []string{a, wildcard[0] + "=shop/tls"}, want: certificates{"tls": wildcard}},
		"under a shared wildcard":        {needs: []string{a, "x." + a}, shared: wildcard, want: certificates{bare: {"x." + a}}},
		"a named Secret is made anyway":  {needs: []string{a + "=shop/tls"}, shared: wildcard, want: certificates{"tls": {a}}},
		"certified before it was shared": {needs: []string{a, b}, shared: wildcard, have: certificates{bare: {a}}, want: certificates{bare: {a}}},
		"hosts that have gone":           {needs: []string{a}, have: certificates{bare: {a, b}, "tls": {b}}, want: certificates{bare: {a}}},
		"ten names fit":                  {needs: hosts(1, 10), want: certificates{bare: hosts(1, 10)}},
		"the eleventh does not":          {needs: hosts(1, 11), want: certificates{bare: hosts(1, 10), second: hosts(11, 11)}},
		"a new host moves no other": {
			needs: hosts(0, 10), have: certificates{bare: hosts(1, 10)}, want: certificates{bare: hosts(1, 10), second: hosts(0, 0)},
		},
		"a host in the middle of a move": {
			needs: []string{a, b}, have: certificates{bare: {a, b}, second: {b}}, want: certificates{bare: {a}, second: {b}},
		},
		"a host that goes moves no other": {
			needs: hosts(2, 11), have: certificates{bare: hosts(1, 10), second: hosts(11, 11)}, want: certificates{bare: hosts(2, 10), second: hosts(11, 11)},
		},
	} {
		f := ingress(tc.needs...)
		assert.Equal(t, tc.want, planned(f, tc.have, tc.shared), name)
		assert.Equal(t, tc.want, planned(f, tc.want, tc.shared), "%s, planned again", name)
	}
}

func TestHostsTooLongForACommonNameGetAShortOne(t *testing.T) {
	hosts := numbered("%02d"+strings.Repeat("x", 55)+".dev.example.com", 1, 10)
	wanted := planned(ingress(hosts...), nil, nil)
	first, second := wanted["web-ingress-tls"], wanted["web-ingress-tls-part-2"]
	require.Len(t, first, 10)
	require.Len(t, second, 2)
	assert.Equal(t, hosts, slices.Concat(first[1:], second[1:]))
	assert.Regexp(t, `^[0-9a-f]{8}\.dev\.example\.com$`, first[0])
	assert.NotEqual(t, first[0], second[0])
	assert.Equal(t, wanted, planned(ingress(hosts...), wanted, nil))

	registered := []string{strings.Repeat("x", 62) + ".co.uk"}
	assert.Equal(t, registered, withPrimary(registered, ""), "never directly under a public suffix")
}

func TestLongObjectNamesGiveShortDistinctOnes(t *testing.T) {
	one, other := ingress(), ingress()
	one.owner.Name, other.owner.Name = strings.Repeat("n", 252)+"a", strings.Repeat("n", 252)+"b"
	assert.Empty(t, validation.IsDNS1123Label(plan.PartName(defaultName(one.owner), 25)))
	assert.NotEqual(t, defaultName(one.owner), defaultName(other.owner))
}

// Another name for a Certificate, or in one, would be a new certificate in every cluster that upgrades.
func TestMadeUpNamesNeverChange(t *testing.T) {
	long := ingress()
	long.owner.Name = strings.Repeat("n", 40)
	assert.Equal(t, strings.Repeat("n", 28)+"527ccc3e-ingress-tls", defaultName(long.owner))

	host := strings.Repeat("x", 60) + ".example.com"
	assert.Equal(t, certificates{"web-ingress-tls": {"32ea8979.example.com", host}}, planned(ingress(host), nil, nil))
}
