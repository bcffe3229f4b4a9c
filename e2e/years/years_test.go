package years

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/samber/lo"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

var seed = flag.Uint64("years.seed", 1, "The seed of the five years")

const (
	days    = 5 * 365
	solvers = "solvers: [{selector: {dnsZones: [example.com]}, route53: {}}, {manual: {}}]"
	deletes = "deletion: {policy: Delete, delay: 1h}"
)

// lifetimeOn follows the limits for public certificates, with two years between the steps.
func lifetimeOn(n int) time.Duration {
	return []time.Duration{198, 100, 100, 47, 47}[n/365] * day
}

// history is what happens in the five years.
type history struct {
	*world
	random *rand.Rand
	// free has customers on a free issuer, and full the same on a load balancer that they fill. alone has billed customers with a
	// certificate each, and together billed customers that share one Secret.
	free, full, alone, together *shop
	downUntil                   int
	// spend has each issuer's months, of which its status keeps only thirteen.
	spend map[string]int64
}

func TestFiveYears(t *testing.T) {
	h := &history{world: newWorld(t), random: rand.New(rand.NewPCG(*seed, 0)), spend: map[string]int64{}}
	h.begin()
	for n := range days {
		h.acm.Lifetime = lifetimeOn(n)
		h.act(n)
		h.passDay(h.checkHosts)
		h.checkSecrets()
		h.noteSpend()
	}
	h.checkBills()
	h.checkRequests()
}

func (h *history) shops() []*shop { return []*shop{h.free, h.full, h.alone, h.together} }

func (h *history) begin() {
	h.issuer("free", "public: {keyExport: Disabled, "+solvers+"}")
	h.issuer("small", "public: {keyExport: Disabled, namesPerCertificate: 3, "+solvers+"}")
	// Renewals alone use up these budgets in many months.
	h.issuer("billed", "public: {keyExport: Enabled, "+solvers+"}, limits: {monthlyBudgetUSD: 50}")
	h.issuer("frugal", "public: {keyExport: Enabled}, limits: {monthlyBudgetUSD: 7}")
	h.start()

	h.free, h.alone = h.newShop("free", "~cluster-issuer: free", ""), h.newShop("alone", "~cluster-issuer: billed", "")
	h.full = h.newShop("full", "~cluster-issuer: small, ~certificate-quota: '3'", "")
	h.together = h.newShop("together", "~cluster-issuer: billed", "customers")
	for shop, count := range map[*shop]int{h.free: 10, h.full: 6, h.alone: 1, h.together: 6} {
		for range count {
			shop.signUp(0)
		}
	}
	h.certificate("app.example.com")
}

func (h *history) issuer(name, spec string) {
	h.Issuer("/"+name, spec+", "+deletes)
}

// certificate applies the one Certificate that a user has written.
func (h *history) certificate(names ...string) {
	h.Apply("Certificate", "app", "", fmt.Sprintf("secretName: app, dnsNames: [%s], issuerRef: {group: %s, kind: %s, name: frugal}",
		strings.Join(names, ", "), v1alpha1.Group, v1alpha1.ClusterIssuerKind))
	certificate := &cmapi.Certificate{}
	h.True(h.find(plannertest.Key("app"), certificate))
	h.watch(certificate)
}

// act does what users, customers and the controller's host do on one day.
func (h *history) act(n int) {
	once := func(inDays int) bool { return h.random.IntN(inDays) == 0 }
	// Most customers create their record within days, and a tenth never do.
	delay := func() int { return lo.Ternary(once(10), -1, h.random.IntN(6)) }
	if once(45) {
		h.free.signUp(delay())
	}
	if once(50) {
		h.free.leave(h.free.pick(h.random))
	}
	if once(90) {
		h.free.lapse(h.free.pick(h.random), once(3), h.random.IntN(3)*h.random.IntN(100))
	}
	if once(300) {
		h.alone.signUp(delay())
	}
	if once(500) {
		h.alone.lapse(h.alone.pick(h.random), once(3), 0)
	}
	switch n {
	case 30:
		// This edit never fits the budget, so the Secret lives on the renewals of its first certificate.
		h.certificate("app.example.com", "www.example.com")
	case 60, 900, 1500:
		h.together.lapse(h.together.customers[len(h.together.customers)-1-n/700], n == 900, 0)
		h.full.lapse(h.full.customers[len(h.full.customers)-1-n/700], n == 900, 0)
	case 400:
		h.together.leave(h.together.customers[1])
	case 700:
		h.free.signUp(-1)
		h.alone.signUp(-1)
	case 1200:
		h.alone.leave(h.alone.pick(h.random))
	}
	for _, shop := range h.shops() {
		shop.createRecords()
	}

	switch {
	case h.controllers == nil && n >= h.downUntil:
		h.start()
	case n > h.downUntil+7 && n < days-14 && once(70):
		h.controllers, h.downUntil = nil, n+1+h.random.IntN(5)
	}
}

func (h *history) checkHosts() {
	h.free.check(8 * day)
	h.full.check(8 * day)
	// A billed newcomer may have to wait for a month with room in the budget.
	h.alone.check(180 * day)
	h.together.check(180 * day)
}

// checkSecrets fails if a Secret that pods may serve from has expired.
func (h *history) checkSecrets() {
	keys := []client.ObjectKey{plannertest.Key("app")}
	if h.together.customers[0].served {
		keys = append(keys, client.ObjectKey{Namespace: h.together.namespace, Name: h.together.secret})
	}
	if h.alone.customers[0].served {
		keys = append(keys, client.ObjectKey{Namespace: h.alone.namespace, Name: ingressName + "-ingress-tls"})
	}
	for _, key := range keys {
		if leaf := h.leaf(key); leaf == nil || !leaf.NotAfter.After(h.Clock.Now()) {
			h.Failf("a Secret has no valid certificate", "%s on %s\n%s", key, h.Clock.Now(), h.describe(key.Namespace))
		}
	}
}

func (h *history) noteSpend() {
	for _, by := range lo.Must(h.Issuers.List(h.t.Context(), "")) {
		for _, entry := range limits.Months(by.GetStatus().Spend, h.Clock.Now()) {
			h.spend[entry.Month+" "+by.GetName()+" "+entry.Namespace] = entry.EstimatedCents
		}
	}
}

// checkBills fails if a name was billed again in the first half of the life that had been paid for, or if the spend differs from the bills.
func (h *history) checkBills() {
	h.NotEmpty(h.acm.bills)
	last, billed, counted := map[string]bill{}, map[string]int64{}, map[string]int64{}
	for _, b := range h.acm.bills {
		if before, found := last[b.name]; found {
			h.GreaterOrEqual(b.at.Sub(before.at), before.lifetime/2, "%s is billed on %s, and again on %s", b.name, before.at, b.at)
		}
		last[b.name] = b
		billed[limits.Month(b.at)] += int64(pricing.Default().Of(&v1alpha1.CertificateRequest{DNSNames: []string{b.name}, KeyExport: v1alpha1.KeyExportEnabled}))
	}
	for entry, cents := range h.spend {
		if month, _, _ := strings.Cut(entry, " "); cents > 0 {
			counted[month] += cents
		}
	}
	h.Equal(billed, counted)
	h.NotContains(last, "www.example.com", "the edit is over the budget")
}

func (h *history) checkRequests() {
	never := 0
	for _, shop := range h.shops() {
		for _, c := range append(shop.former, shop.customers...) {
			if c.validatesAt.IsZero() {
				never++
				h.LessOrEqual(h.acm.requests[c.host], 2, c.host)
			}
		}
	}
	h.GreaterOrEqual(never, 2)
	h.t.Logf("%d requests, %d billed names, %d free customers of whom %d have left, %d customers that never validate",
		h.acm.Calls["RequestCertificate"], len(h.acm.bills), len(h.free.customers)+len(h.free.former), len(h.free.former), never)
}

// describe returns what helps to understand a failure in a namespace.
func (w *world) describe(namespace string) string {
	lines := []string{fmt.Sprint("listener: ", w.listeners[namespace]), w.Told(namespace + "/" + ingressName)}
	for _, acmCert := range lo.Must(w.Store.List(w.t.Context(), client.InNamespace(namespace))) {
		lines = append(lines, fmt.Sprint(acmCert.Name, " ", acmCert.Status.ARN, " ", acmCert.Status.State, " ", acmCert.Status.NotAfter, " ",
			acmCert.Spec.Request.DNSNames, " ", fixture.Problem(acmCert).Message))
	}
	return strings.Join(lines, "\n")
}
