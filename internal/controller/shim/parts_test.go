package shim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
)

// ingress takes needs as "host", "host=namespace/secret" and "=namespace/secret".
func ingress(needs ...string) layout {
	l := *newLayout(&loadbalancer.Resource{Key: loadbalancer.Key{Kind: loadbalancer.Ingress, Namespace: "shop", Name: "web"}}, planner.IssuerChoice{})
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

func TestTheSizeOfPartsMovesNoHost(t *testing.T) {
	hosts := numbered("h%02d.example.com", 1, 13)
	have := certificates{webTLS: hosts[:10], part2: hosts[10:12]}
	for size, want := range map[int]certificates{
		2:  {webTLS: hosts[:10], part2: hosts[10:12], part3: hosts[12:]},
		10: {webTLS: hosts[:10], part2: hosts[10:]},
		25: {webTLS: append(hosts[:10:10], hosts[12]), part2: hosts[10:12]},
	} {
		l := ingress(hosts...)
		l.size = size
		assert.Equal(t, want, planned(l, have, nil), size)
	}
}

// In these cases a host under example.org is a customer, and parts have room for three.
func TestCustomers(t *testing.T) {
	const a, b, c, d, ours, ours2 = "a.example.org", "b.example.org", "c.example.org", "d.example.org", "app.example.com", "www.example.com"
	own := func(host string) string { return plan.PartName(webTLS, ownPartNumber(host)) }
	type stages = map[string]stage
	for name, tc := range map[string]struct {
		billed                                       bool
		needs, trials, paidFor, holdingUp, newTrials []string
		stages                                       stages
		have, want                                   certificates
	}{
		"the only host has the first part": {needs: []string{a}, want: certificates{webTLS: {a}}},
		"each starts alone": {
			needs: []string{a, b, ours}, want: certificates{webTLS: {ours}, part2: {a}, part3: {b}}, newTrials: []string{part2, part3},
		},
		"one that is validated joins, and keeps its trial": {
			needs: []string{a, b, ours}, have: certificates{webTLS: {ours}, part2: {a}, part3: {b}}, trials: []string{part2, part3},
			stages: stages{webTLS: issued, part2: issued, part3: blocked},
			want:   certificates{webTLS: {a, ours}, part2: {a}, part3: {b}}, newTrials: []string{part2, part3},
		},
		"the trial stays while the part is on its way, and the next customer waits": {
			needs: []string{a, b, ours}, have: certificates{webTLS: {a, ours}, part2: {a}, part3: {b}}, trials: []string{part2, part3},
			stages: stages{part2: issued, part3: issued},
			want:   certificates{webTLS: {a, ours}, part2: {a}, part3: {b}}, newTrials: []string{part2, part3},
		},
		"the trial goes once the part is issued": {
			needs: []string{a, ours}, have: certificates{webTLS: {a, ours}, part2: {a}}, trials: []string{part2}, stages: stages{webTLS: issued, part2: issued},
			want: certificates{webTLS: {a, ours}},
		},
		"with no part to join, a trial becomes one": {
			needs: []string{a, b, c}, have: certificates{webTLS: {a}, part2: {b}, part3: {c}}, trials: []string{part2, part3},
			stages: stages{webTLS: blocked, part2: issued, part3: issued},
			want:   certificates{webTLS: {a}, part2: {b, c}, part3: {c}}, newTrials: []string{part3},
		},
		"a part from before is never merged": {
			needs: []string{a, b}, have: certificates{webTLS: {a}, part2: {b}}, stages: stages{webTLS: issued, part2: issued}, want: certificates{webTLS: {a}, part2: {b}},
		},
		"each that has lapsed goes alone": {
			needs: []string{a, b, c}, have: certificates{webTLS: {a, b, c}}, holdingUp: []string{a, c}, stages: stages{webTLS: blocked},
			want: certificates{webTLS: {b}, part2: {a}, part3: {c}}, newTrials: []string{part2, part3},
		},
		"one that lapses while it joins goes back to its trial": {
			needs: []string{a, b}, have: certificates{webTLS: {a, b}, part3: {b}}, trials: []string{part3}, holdingUp: []string{b}, stages: stages{webTLS: blocked, part3: blocked},
			want: certificates{webTLS: {a}, part3: {b}}, newTrials: []string{part3},
		},
		"our own new host avoids a customer that may never validate": {
			needs: []string{a, ours}, have: certificates{webTLS: {a}}, want: certificates{webTLS: {a}, part2: {ours}},
		},
		"our own new host avoids a part that cannot be renewed": {
			needs: []string{ours, ours2}, have: certificates{webTLS: {ours}}, stages: stages{webTLS: blocked}, want: certificates{webTLS: {ours}, part2: {ours2}},
		},
		"billed, each stays alone": {
			billed: true, needs: []string{a, b, d}, have: certificates{webTLS: {a}, own(b): {b}}, stages: stages{webTLS: issued, own(b): issued},
			want: certificates{webTLS: {a}, own(b): {b}, own(d): {d}},
		},
		"billed, a named Secret has all its hosts": {billed: true, needs: []string{a + "=shop/tls", b + "=shop/tls"}, want: certificates{"tls": {a, b}}},
		"billed, one that has left stays while it is paid for": {
			billed: true, needs: []string{a}, have: certificates{webTLS: {a, b}}, paidFor: []string{webTLS}, want: certificates{webTLS: {a, b}},
		},
		"billed, one that has left goes when a renewal is due": {billed: true, needs: []string{a}, have: certificates{webTLS: {a, b}}, want: certificates{webTLS: {a}}},
	} {
		l := ingress(tc.needs...)
		l.size, l.billed, l.isCustomer = 3, tc.billed, func(host string) bool { return strings.HasSuffix(host, ".org") }
		l.stages, l.trials, l.paidFor, l.holdingUp = tc.stages, sets.New(tc.trials...), sets.New(tc.paidFor...), sets.New(tc.holdingUp...)
		wanted := planned(l, tc.have, nil)
		assert.Equal(t, tc.want, wanted, name)
		assert.ElementsMatch(t, tc.newTrials, sets.List(l.trials.Intersection(sets.KeySet(wanted))), name)
	}
}
