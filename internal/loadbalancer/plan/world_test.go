package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"pgregory.net/rapid"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// world is a small cluster with one load balancer. It shares no logic with the plan.
//
// The load balancer controller runs when it likes, sees only the latest lists, sets the default, removes and then adds, and stops at
// the first error. The listener counts its default against the quota. ACM shows a certificate as in use only after a while.
type world struct {
	t     *rapid.T
	now   time.Time
	quota int
	// shared is set for a Gateway, whose members all use one list for each port. In an IngressGroup each member has its own.
	shared  bool
	members []*member
	lists   map[string]*written
	byARN   map[string]*certificate
	made    int
	memory  Memory
	plans   int

	// listeners has each port's certificates. seen is what ACM says of them.
	listeners map[int][]string
	seen      map[string]bool
	lbcFails  bool
	// entitled has the hosts whose certificate may not be taken from them, and plannedFor the first plan that knew of each host.
	entitled   map[visit]bool
	plannedFor map[visit]int
}

type written struct {
	arns     []string
	borrowed string
}

// member has one Certificate from a free or a billed issuer, or imports a self-signed one.
type member struct {
	name, team      string
	created         time.Time
	ports           []int
	hosts           []string
	billed, imports bool
	// ordered are the names on its Certificate, and certificates are those that it has had, the newest last.
	ordered      []string
	certificates []*certificate
}

type certificate struct {
	arn, team, secret string
	names             []string
	untrusted, billed bool
	ended, orphaned   bool
	// first is set for a Certificate's first purchase. admittedAt is the last plan that added it to a list, or let it change.
	first      bool
	admittedAt int
}

// visit is a client that asks for a member's host on a port.
type visit struct {
	member *member
	host   string
	port   int
}

func newWorld(t *rapid.T) *world {
	return &world{
		t: t, now: time.Unix(1e9, 0), quota: rapid.IntRange(3, 6).Draw(t, "quota"), shared: rapid.Bool().Draw(t, "Gateway"),
		lists: map[string]*written{}, byARN: map[string]*certificate{}, listeners: map[int][]string{}, seen: map[string]bool{},
		entitled: map[visit]bool{}, plannedFor: map[visit]int{},
	}
}

func overlaps(names []string, host string) bool {
	return dnsname.AnyCovers(names, host) || slices.ContainsFunc(names, func(name string) bool { return dnsname.Covers(host, name) })
}

func (w *world) see() {
	clear(w.seen)
	for _, arns := range w.listeners {
		for _, arn := range arns {
			w.seen[arn] = true
		}
	}
}

func (w *world) list(m *member, port int) *written {
	name := m.name
	if w.shared {
		name = fmt.Sprint(port)
	}
	if w.lists[name] == nil {
		w.lists[name] = &written{}
	}
	return w.lists[name]
}

func (w *world) memberOf(owner *Owner) *member {
	return w.members[slices.IndexFunc(w.members, func(m *member) bool { return m.name == owner.Name })]
}

func (w *world) model() *LoadBalancer {
	lb := &LoadBalancer{Quota: w.quota, Memory: w.memory}
	gateway := &Owner{Name: "gateway", Namespace: "infra"}
	addList := func(owner *Owner, name string, state *written, port int) *List {
		list := &List{Owner: owner, Name: name, Mode: Always, Type: Application, Listeners: []Listener{{Port: port, Address: "lb"}}, ARNs: state.arns, Attached: state.arns, Borrowed: state.borrowed}
		lb.Lists = append(lb.Lists, list)
		return list
	}
	byPort := map[int]*List{}
	for _, port := range []int{443, 8443} {
		if w.shared {
			byPort[port] = addList(gateway, fmt.Sprint(port), w.list(&member{}, port), port)
		}
	}
	for _, m := range w.members {
		owner := &Owner{Name: m.name, Namespace: m.team, Created: m.created, NamesPerCertificate: 100}
		list, secret := byPort[m.ports[0]], Secret{m.team, m.name}
		if w.shared {
			owner.Parents = []*Owner{gateway}
		} else {
			list = addList(owner, "", w.list(m, 0), m.ports[0])
		}
		if !m.imports {
			owner.Issuer, owner.Trust, owner.Permitted, owner.Billed, secret = "issuer", Public, true, m.billed, Secret{}
		}
		for _, host := range m.hosts {
			list.Hosts = append(list.Hosts, &Host{Owner: owner, Name: host, Secret: secret})
		}
		if m.awaits() {
			lb.Certificates = append(lb.Certificates, &Certificate{
				Stage: Pending, Names: m.ordered, Offered: m.ordered, Trust: Public, Secret: Secret{m.team, m.name}, Issuer: "issuer", For: m.name, Billed: m.billed,
			})
		}
	}
	for _, arn := range slices.Sorted(maps.Keys(w.byARN)) {
		lb.Certificates = append(lb.Certificates, w.describeCertificate(w.byARN[arn]))
	}
	return lb
}

func (w *world) describeCertificate(c *certificate) *Certificate {
	described := &Certificate{
		ARN: c.arn, Stage: Unmanaged, Names: c.names, Offered: c.names, Trust: Public, Renewed: true, Secret: Secret{c.team, c.secret}, Issuer: "issuer", For: c.secret, Billed: c.billed,
	}
	if c.untrusted {
		described.Trust, described.Issuer, described.For = Trust(c.team), "import", ""
	}
	if w.seen[c.arn] {
		described.SeenAt = []string{"lb"}
	}
	index := slices.IndexFunc(w.members, func(m *member) bool { return m.newest() == c })
	switch {
	case c.ended:
		described.Stage = Ended
	case index >= 0 && w.members[index].awaits():
		described.Stage = Draining
	case index >= 0:
		described.Stage = Current
	}
	return described
}

// planOnce makes a plan and applies it. The load balancer controller may look after any one of the writes.
func (w *world) planOnce(t *rapid.T) {
	p := Make(w.model(), w.now)
	w.plans++
	w.memory = p.Memory
	w.checkAccepted(p)
	for _, m := range w.members {
		var names []string
		withheld := false
		for _, h := range p.hosts {
			v := visit{m, h.Name, m.ports[0]}
			if h.Owner.Name != m.name {
				continue
			} else if w.plannedFor[v] == 0 {
				w.plannedFor[v] = w.plans
			}
			placed := slices.Contains(m.ordered, h.Name)
			if withheld = withheld || placed && h.Order == Withheld; placed || h.Order == Needed {
				names = append(names, h.Name)
			}
		}
		if !withheld {
			m.ordered = names
		}
	}
	assignments := p.Assignments
	if len(assignments) > 1 && rapid.Bool().Draw(t, "backwards") {
		assignments = slices.Clone(assignments)
		slices.Reverse(assignments)
	}
	for _, a := range assignments {
		state := w.lists[a.List.Name]
		if !w.shared {
			state = w.lists[a.List.Owner.Name]
		}
		if slices.Equal(state.arns, a.ARNs) && state.borrowed == a.Borrowed {
			continue
		}
		for _, arn := range lo.Without(a.ARNs, state.arns...) {
			if !p.present[a.List.Listeners[0]].Has(arn) {
				w.byARN[arn].admittedAt = w.plans
			}
		}
		state.arns, state.borrowed = a.ARNs, a.Borrowed
		if !w.shared && rapid.IntRange(0, 3).Draw(t, "LBC looks") == 0 {
			w.deploy(t)
		}
	}
}

// wanted returns what the lists give a port, the default first.
func (w *world) wanted(port int) (arns []string) {
	if w.shared {
		return w.list(&member{}, port).arns
	}
	for _, m := range w.members {
		if m.ports[0] == port {
			arns = unique(arns, w.list(m, port).arns)
		}
	}
	return arns
}

// deploy is one reconcile of the load balancer controller.
func (w *world) deploy(*rapid.T) {
	w.lbcFails = !w.deployPort(443) || !w.deployPort(8443)
	for v := range w.served() {
		// A host is entitled to a certificate of its own team, once a plan has known of the host.
		own := func(arn string) bool { return w.byARN[arn].team == v.member.team && w.good(w.byARN[arn], v) }
		if w.plannedFor[v] > 0 && slices.ContainsFunc(w.listeners[v.port], own) && slices.ContainsFunc(w.list(v.member, v.port).arns, own) {
			w.entitled[v] = true
		}
	}
	if !w.lbcFails && w.now.Unix()%3 == 0 {
		w.see()
	}
}

func (w *world) deployPort(port int) bool {
	wanted := w.wanted(port)
	// A new default serves at once, and counts only once it is in the list.
	var fallback []string
	if len(wanted) > 0 && !slices.Contains(w.listeners[port], wanted[0]) {
		if w.byARN[wanted[0]].ended {
			return false
		}
		fallback = wanted[:1]
	}
	before := w.served()
	previous := w.listeners[port]
	w.listeners[port] = unique(fallback, filter(previous, func(arn string) bool { return slices.Contains(wanted, arn) }))
	w.checkServedStaysServed(before)
	for _, arn := range unique(fallback, slices.Sorted(slices.Values(lo.Without(wanted, previous...)))) {
		c := w.byARN[arn]
		if c.ended {
			return false
		}
		w.listeners[port] = unique(w.listeners[port], []string{arn})
		if used := len(w.listeners[443]) + len(w.listeners[8443]); used > w.quota {
			w.fatalf("rule 3: AWS refuses %s, the %dth certificate", arn, used)
		}
		var namesBefore []string
		for _, other := range previous {
			if w.byARN[other].secret == c.secret {
				namesBefore = append(namesBefore, w.byARN[other].names...)
			}
		}
		w.checkNoCapture(c, port, namesBefore)
	}
	return true
}

// good reports whether a client accepts a certificate. It trusts the public CAs, and what the host's own team imports.
func (w *world) good(c *certificate, v visit) bool {
	return !c.ended && dnsname.AnyCovers(c.names, v.host) && (!c.untrusted || c.team == v.member.team)
}

// served returns the visits for which the listener has a good certificate. Rules 2 and 4 are about the bad ones beside it.
func (w *world) served() map[visit]bool {
	served := map[visit]bool{}
	for _, m := range w.members {
		for _, host := range m.hosts {
			v := visit{m, host, m.ports[0]}
			if slices.ContainsFunc(w.listeners[v.port], func(arn string) bool { return w.good(w.byARN[arn], v) }) {
				served[v] = true
			} else {
				delete(w.entitled, v)
			}
		}
	}
	return served
}

func (w *world) describe() string {
	var text strings.Builder
	for _, m := range w.members {
		fmt.Fprintln(&text, m.name, m.ports, "hosts", m.hosts, "ordered", m.ordered, "billed", m.billed, "list", *w.list(m, m.ports[0]))
	}
	for _, arn := range slices.Sorted(maps.Keys(w.byARN)) {
		fmt.Fprintf(&text, "%+v\n", *w.byARN[arn])
	}
	fmt.Fprintln(&text, "quota", w.quota, "Gateway", w.shared, "listeners", w.listeners)
	return text.String()
}
