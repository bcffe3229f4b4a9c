package plan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/util/sets"
)

// settleTime is how long the load balancer controller gets for a change whose end we cannot see.
const settleTime = 2 * time.Minute

// placement is one certificate on one listener.
type placement struct {
	listener Listener
	arn      string
}

// Memory is what a plan needs to know of the last minutes, and the objects do not show. Without it, a plan is still right for all that has settled.
type Memory struct {
	// lists names the lists of the last plan, and attached has the certificates that it gave them.
	lists    sets.Set[string]
	attached sets.Set[placement]
	// lastPresent has the certificates that are on a listener, with no time, and the time when each of the others left.
	lastPresent map[placement]time.Time
	// lost has the time when a certificate of ours left, although no plan had removed it.
	lost map[placement]time.Time
	// doubted has the time when a certificate was added although ACM showed it on the load balancer already, for another listener or from before.
	doubted map[placement]time.Time
}

// ARNs returns the certificates that a plan may want back.
func (m Memory) ARNs() (arns []string) {
	for _, at := range slices.AppendSeq(m.attached.UnsortedList(), maps.Keys(m.lost)) {
		arns = append(arns, at.arn)
	}
	return unique(arns)
}

// withAddressesOf returns the memory with each listener as these lists have it. A listener stays the same one when it gets its address.
func (m Memory) withAddressesOf(lists []*List) Memory {
	current := map[Listener]Listener{}
	for _, list := range lists {
		for _, listener := range list.Listeners {
			current[Listener{Balancer: listener.Balancer, Port: listener.Port}] = listener
		}
	}
	move := func(at placement) placement {
		return placement{cmp.Or(current[Listener{Balancer: at.listener.Balancer, Port: at.listener.Port}], at.listener), at.arn}
	}
	for _, times := range []*map[placement]time.Time{&m.lastPresent, &m.lost, &m.doubted} {
		*times = lo.MapKeys(*times, func(_ time.Time, at placement) placement { return move(at) })
	}
	m.attached = lo.MapKeys(m.attached, func(_ sets.Empty, at placement) placement { return move(at) })
	return m
}

func (l *List) id() string { return l.Owner.Name + " " + l.Name }

// isNew reports whether a list has joined the load balancer since the last plan.
func (m Memory) isNew(list *List) bool {
	return m.lists != nil && !m.lists.Has(list.id()) && !list.Direct
}

func (m Memory) wasPresent(at placement, now time.Time) bool {
	left, known := m.lastPresent[at]
	return known && (left.IsZero() || isRecent(left, now))
}

func (m Memory) wasLost(at placement, now time.Time) bool {
	return isRecent(m.lost[at], now)
}

func (m Memory) doubts(at placement, now time.Time) bool { return isRecent(m.doubted[at], now) }

func isRecent(then, now time.Time) bool { return now.Sub(then) < settleTime }

// remember sets the Memory for the next plan.
func (p *Plan) remember() {
	before := p.before
	m := Memory{lists: sets.New[string](), attached: sets.New[placement](), lastPresent: map[placement]time.Time{}, lost: p.recent(before.lost), doubted: p.recent(before.doubted)}
	for at, left := range before.lastPresent {
		if left.IsZero() {
			left = p.now
		}
		if isRecent(left, p.now) {
			m.lastPresent[at] = left
		}
	}
	for _, a := range p.Assignments {
		// A list that has brought more than the plan allows stays new until it has been written.
		if !before.isNew(a.List) || len(lo.Without(a.List.ARNs, a.ARNs...)) == 0 {
			m.lists.Insert(a.List.id())
		}
		for _, listener := range a.List.Listeners {
			for _, arn := range unique(a.List.ARNs, a.onListeners()) {
				p.rememberPlacement(&m, a, placement{listener, arn})
			}
		}
	}
	for at := range before.attached {
		if !p.present[at.listener].Has(at.arn) && !m.attached.Has(at) {
			m.lost[at] = p.now
		}
	}
	for _, since := range m.doubted {
		p.ExpireBy(since.Add(settleTime))
	}
	p.Memory = m
}

func (p *Plan) rememberPlacement(m *Memory, a *Assignment, at placement) {
	m.lastPresent[at] = time.Time{}
	if slices.Contains(a.Attached, at.arn) && at.arn != a.Borrowed {
		m.attached.Insert(at)
	}
	if p.present[at.listener].Has(at.arn) {
		return
	}
	shown := slices.Contains(p.describe(at.arn).SeenAt, at.listener.Address)
	for other, arns := range p.present {
		shown = shown || other.Balancer == at.listener.Balancer && arns.Has(at.arn)
	}
	if left := p.before.lastPresent[at]; shown || isRecent(left, p.now) {
		m.doubted[at] = p.now
	}
}

func (p *Plan) recent(times map[placement]time.Time) map[placement]time.Time {
	return lo.PickBy(times, func(_ placement, when time.Time) bool { return isRecent(when, p.now) })
}
