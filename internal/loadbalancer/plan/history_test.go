package plan

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// These are the events that a history is made of. An event that does not apply calls rapid's Skip, and rapid draws another.

func (w *world) pick(t *rapid.T) *member {
	if len(w.members) == 0 {
		t.Skip("no member")
	}
	return w.members[rapid.IntRange(0, len(w.members)-1).Draw(t, "member")]
}

func (w *world) newHost() string {
	w.made++
	return fmt.Sprintf("h%d.example.com", w.made)
}

func (w *world) add(t *rapid.T, hosts ...string) *member {
	w.made++
	w.now = w.now.Add(time.Second)
	m := &member{name: fmt.Sprint("m", w.made), team: fmt.Sprint("team", w.made), created: w.now, hosts: hosts, billed: rapid.Bool().Draw(t, "billed")}
	m.ports = []int{rapid.SampledFrom([]int{443, 443, 443, 8443}).Draw(t, "port")}
	w.members = append(w.members, m)
	return m
}

func (w *world) join(t *rapid.T) {
	m := w.add(t, w.newHost())
	if rapid.IntRange(0, 3).Draw(t, "imports") == 0 {
		m.imports, m.billed = true, false
		w.newCertificate(m, w.importedNames(t, m))
	}
}

func (w *world) importedNames(t *rapid.T, m *member) []string {
	return append(slices.Clone(m.hosts), rapid.SampledFrom([]string{"other.example.org", "*.example.com", "h1.example.com"}).Draw(t, "further name"))
}

func (w *world) leave(t *rapid.T) { w.remove(w.pick(t)) }

func (w *world) remove(m *member) {
	w.members = slices.DeleteFunc(w.members, func(other *member) bool { return other == m })
	delete(w.lists, m.name)
	for _, c := range m.certificates {
		c.orphaned = true
	}
	// Until a plan has given a host the certificate in a list of its own, a deletion takes it away before any plan can act.
	for v := range w.entitled {
		if !slices.ContainsFunc(w.list(v.member, v.port).arns, func(arn string) bool { return w.good(w.byARN[arn], v) }) {
			delete(w.entitled, v)
		}
	}
}

func (w *world) addHost(t *rapid.T) {
	m := w.pick(t)
	m.hosts = append(m.hosts, w.newHost())
}

func (w *world) dropHost(t *rapid.T) {
	if m := w.pick(t); len(m.hosts) > 1 {
		m.hosts = m.hosts[1:]
	}
}

// moveHost gives a host to a new team, and deletes its old member as soon as one plan has seen both.
func (w *world) moveHost(t *rapid.T) {
	from := w.pick(t)
	// In the seconds in which the host has two certificates, a move makes it hold on to the one whose place has been given away.
	listed := w.list(from, from.ports[0]).arns
	serving := filter(listed, func(arn string) bool { return dnsname.AnyCovers(w.byARN[arn].names, from.hosts[0]) })
	if c := from.newest(); len(serving) > 1 || len(serving) == 1 && c != nil && c.arn != serving[0] {
		t.Skip("its certificate is being replaced")
	}
	to := w.add(t, from.hosts[0])
	to.ports = from.ports
	v := visit{to, to.hosts[0], to.ports[0]}
	wasServed := w.served()[v] && w.entitled[visit{from, v.host, v.port}] && !from.imports
	w.planOnce(t)
	w.remove(from)
	if wasServed && w.served()[v] {
		w.entitled[v] = true
	}
}

func (w *world) newCertificate(m *member, names []string) {
	w.made++
	c := &certificate{arn: fmt.Sprint("arn", w.made), team: m.team, secret: m.name, names: names, untrusted: m.imports, billed: m.billed, first: len(m.certificates) == 0}
	w.byARN[c.arn], m.certificates = c, append(m.certificates, c)
}

func (m *member) newest() *certificate {
	if len(m.certificates) == 0 {
		return nil
	}
	return m.certificates[len(m.certificates)-1]
}

func (m *member) awaits() bool {
	c := m.newest()
	return len(m.ordered) > 0 && (c == nil || c.ended || !slices.Equal(c.names, m.ordered))
}

func (w *world) issue(*rapid.T) {
	if index := slices.IndexFunc(w.members, (*member).awaits); index >= 0 {
		w.newCertificate(w.members[index], w.members[index].ordered)
	}
}

func (w *world) end(t *rapid.T) {
	if c := w.pick(t).newest(); c != nil {
		c.ended = true
		// Its predecessor may be on its way out already.
		maps.DeleteFunc(w.entitled, func(v visit, _ bool) bool { return dnsname.AnyCovers(c.names, v.host) })
	}
}

// reimport asks the plan first, as the certificate controller does.
func (w *world) reimport(t *rapid.T) {
	m := w.pick(t)
	if !m.imports {
		t.Skip("no import")
	}
	c, names := m.newest(), w.importedNames(t, m)
	// The controller's cache is up to date, and so is the load balancer.
	w.planOnce(t)
	w.deploy(t)
	next := &Certificate{ARN: c.arn, Names: names, Trust: Trust(c.team), Secret: Secret{c.team, c.secret}}
	if w.lbcFails || Make(w.model(), w.now).CapturedByReimport(next) != "" {
		w.newCertificate(m, names)
		return
	}
	before := c.names
	w.plans++
	c.names, c.ended, c.admittedAt = names, false, w.plans
	for port, arns := range w.listeners {
		if slices.Contains(arns, c.arn) {
			w.checkNoCapture(c, port, before)
		}
	}
}

// wait lets ACM catch up with the load balancer.
func (w *world) wait(*rapid.T) {
	w.now = w.now.Add(10 * time.Second)
	w.see()
}
