package plan

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// DefaultQuota is AWS's default quota of certificates on one load balancer. AWS does not count a default certificate, but the load
// balancer controller also puts it in the listener's list, where it may count. So a plan counts it.
const DefaultQuota = 25

// stopgap is the id of the ended or borrowed ARN that a listener keeps while it has no other.
const stopgap = "stopgap"

// places has the ids of each listener's certificates.
type places map[Listener]sets.Set[string]

func (x places) add(listeners []Listener, ids ...string) {
	for _, listener := range listeners {
		if x[listener] == nil {
			x[listener] = sets.New[string]()
		}
		x[listener].Insert(ids...)
	}
}

func (x places) onAll(listeners []Listener, id string) bool {
	return len(listeners) > 0 && !slices.ContainsFunc(listeners, func(listener Listener) bool { return !x[listener].Has(id) })
}

// used returns how many places the fullest of the listeners' load balancers has in use once they have this id too. An empty id adds nothing.
func (x places) used(listeners []Listener, id string) (most int) {
	counts := map[string]int{}
	for listener, ids := range x {
		counts[listener.Balancer] += ids.Len()
	}
	for _, listener := range listeners {
		if id != "" && !x[listener].Has(id) {
			counts[listener.Balancer]++
		}
		most = max(most, counts[listener.Balancer])
	}
	return most
}

// room is the count of a load balancer's places.
type room struct {
	// present are on the listeners now. peak adds those that this plan attaches, and lacks none that it removes,
	// because the load balancer controller can see the lists change in any order.
	present, peak places
	// firm stay whatever else happens. steady adds those that hosts still hold, and those that have been promised a place.
	firm, steady places
	// holders has the hosts that hold a certificate and have no place for its successor yet.
	holders map[placement][]*Outcome
	// spare is how many places one replacement takes.
	spare int
}

func (p *Plan) quota() int { return cmp.Or(p.lb.Quota, DefaultQuota) }

// Places returns how many places the fullest load balancer has in use once the plan is applied, and how many certificates it admits.
func (p *Plan) Places() (used, admitted int) {
	planned := places{}
	for _, a := range p.Assignments {
		planned.add(a.List.Listeners, a.onListeners()...)
		used = max(used, planned.used(a.List.Listeners, ""))
	}
	return used, p.admitted()
}

func (p *Plan) admitted() int { return max(p.spare, p.quota()-p.spare) }

// countPlaces finds the certificates that need no new place: the user's, the chosen ones that are there already, and those that hosts hold.
func (p *Plan) countPlaces() {
	p.room = room{present: places{}, peak: places{}, firm: places{}, steady: places{}, holders: map[placement][]*Outcome{}, spare: 1}
	var arrivals []*Assignment
	for _, a := range p.Assignments {
		if a.attaches() {
			p.spare = max(p.spare, places{}.used(a.List.Listeners, "one"))
		}
		if p.before.isNew(a.List) && a.attaches() {
			arrivals = append(arrivals, a)
		} else {
			p.present.add(a.List.Listeners, a.List.ARNs...)
		}
		p.present.add(a.List.Listeners, slices.Concat(a.theirs, a.discovered())...)
		p.firm.add(a.List.Listeners, a.theirs...)
		if !a.attaches() {
			p.firm.add(a.List.Listeners, a.discovered()...)
		}
	}
	for _, a := range arrivals {
		p.screen(a)
	}
	for _, h := range p.hosts {
		if h.placed = h.Chosen != nil && p.present.onAll(h.in.List.Listeners, h.Chosen.ARN); h.placed {
			p.firm.add(h.in.List.Listeners, h.Chosen.ARN)
		}
	}
	for listener := range p.present {
		p.peak[listener], p.steady[listener] = p.present[listener].Clone(), p.firm[listener].Clone()
	}
	for _, a := range p.Assignments {
		p.findHeld(a)
	}
	for _, a := range p.Assignments {
		if len(a.List.ARNs) > 0 && a.attaches() && !a.List.Direct {
			p.steady.add(filter(a.List.Listeners, func(listener Listener) bool { return p.steady[listener].Len() == 0 }), stopgap)
		}
	}
}

// screen treats as newcomers the ARNs that a list has brought from another load balancer.
func (p *Plan) screen(a *Assignment) {
	a.ours = filter(a.ours, func(arn string) bool {
		listeners := a.List.Listeners
		fits := p.present.used(listeners, arn) <= p.admitted() && p.captured(p.describe(arn), a.List, a.List.Owner.Namespace) == nil
		if fits {
			p.present.add(listeners, arn)
		}
		return p.present.onAll(listeners, arn)
	})
}

// newcomer is a certificate that hosts of one list want on its listeners.
type newcomer struct {
	*Certificate
	hosts []*Outcome
	since time.Time
}

// admitNewcomers gives places to the certificates that are not on the load balancer yet, issued or not.
// What has been bought on the promise of a place comes first, and then what has waited longest.
func (p *Plan) admitNewcomers() {
	type key struct {
		in *Assignment
		id string
	}
	var all []*newcomer
	byKey := map[key]*newcomer{}
	for _, h := range p.hosts {
		for _, c := range []*Certificate{h.Chosen, h.Expected} {
			// A free certificate that may never be issued gets no place before it is.
			if c == nil || c == h.Chosen && h.placed || !c.Billed && (c.Stage == Stuck || c.Stage == Pending && h.Customer) {
				continue
			}
			n := byKey[key{h.in, c.id()}]
			if n == nil {
				n = &newcomer{Certificate: c, since: h.Owner.Created}
				byKey[key{h.in, c.id()}], all = n, append(all, n)
			}
			n.hosts = append(n.hosts, h)
		}
	}
	bought := func(n *newcomer) bool { return n.Billed && n.For != "" }
	since := func(n *newcomer) time.Time { return slices.MaxFunc([]time.Time{n.since, n.Since}, time.Time.Compare) }
	slices.SortStableFunc(all, func(a, b *newcomer) int {
		return cmp.Or(prefer(bought(a), bought(b)), since(a).Compare(since(b)), a.since.Compare(b.since))
	})
	for _, n := range all {
		problem := p.admit(n)
		for _, h := range n.hosts {
			if problem != nil {
				h.Problem, h.crowdedOut = problem, problem.Reason != reconcileerr.ReasonUntrustedCertificate && !n.Reimporting
			} else if n.ARN != "" {
				h.placed = true
			}
		}
	}
}

// admit returns nil if the certificate can be attached now, or has a place waiting for it once it is issued.
func (p *Plan) admit(n *newcomer) *reconcileerr.Error {
	a := n.hosts[0].in
	listeners := a.List.Listeners
	if other := p.captured(n.Certificate, a.List, n.hosts[0].decidedBy()); other != nil && n.ARN != "" {
		return wouldCapture(n.Certificate, other)
	}
	switch {
	case n.Reimporting:
		p.ExpireBy(p.now.Add(settleTime / 4))
		return normalWait(n.hosts[0])
	case a.List.Single:
	case n.ARN != "" && p.present.used(listeners, "") >= p.quota() && p.steady.used(listeners, "") >= p.admitted() && p.swaps(a, n.Secret):
	case !p.promise(n):
		return p.full(n.hosts[0])
	case n.ARN == "":
		return nil
	case !p.fitsNow(listeners, n.ARN):
		p.ExpireBy(p.now.Add(settleTime / 4))
		return reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, "Waiting until a replaced certificate has left the load balancer.")
	default:
		p.peak.add(listeners, n.ARN)
	}
	p.steady.add(listeners, n.id())
	return nil
}

// swaps reports whether a list is about to lose an ended certificate that no other list has: one of this Secret, or any if the Secret
// has no name. One write can put another in its place, which takes no further room, however full the load balancer is.
func (p *Plan) swaps(a *Assignment, secret Secret) bool {
	return slices.ContainsFunc(p.describeAll(a.ours), func(c *Certificate) bool {
		return !p.usable(c) && (c.Secret == secret || secret.Name == "") &&
			!slices.ContainsFunc(p.Assignments, func(other *Assignment) bool { return other != a && slices.Contains(other.List.ARNs, c.ARN) })
	})
}

// promise reserves a place for a newcomer, and reports whether there is one. A newcomer that replaces a certificate takes over its place.
func (p *Plan) promise(n *newcomer) bool {
	listeners := n.hosts[0].in.List.Listeners
	if n.ARN == "" && slices.ContainsFunc(p.bySecret[n.Secret], func(c *Certificate) bool { return c.Stage <= Draining && p.firm.onAll(listeners, c.ARN) }) {
		// The Secret's present certificate stays until this one is issued, and then gives up its place.
		return p.canReplace(listeners)
	}
	served, replaced := sets.New(n.hosts...), places{}
	for _, listener := range listeners {
		if p.steady[listener].Has(stopgap) {
			replaced.add([]Listener{listener}, stopgap)
		}
		for arn := range p.steady[listener] {
			if holders := p.holders[placement{listener, arn}]; len(holders) > 0 && served.HasAll(holders...) && !p.firm[listener].Has(arn) {
				replaced.add([]Listener{listener}, arn)
			}
		}
	}
	grows := slices.ContainsFunc(listeners, func(listener Listener) bool { return replaced[listener] == nil && !p.steady[listener].Has(n.id()) })
	if grows && p.steady.used(listeners, n.id()) > p.admitted() || !p.steady.onAll(listeners, n.id()) && !p.canReplace(listeners) {
		return false
	}
	for _, listener := range listeners {
		for arn := range p.steady[listener] {
			at := placement{listener, arn}
			p.holders[at] = slices.DeleteFunc(p.holders[at], served.Has)
		}
		p.steady[listener].Delete(replaced[listener].UnsortedList()...)
	}
	p.steady.add(listeners, n.id())
	return true
}

// canReplace reports whether the listeners have, or are going to have, the free place that a replacement needs.
func (p *Plan) canReplace(listeners []Listener) bool {
	return p.steady.used(listeners, "one more") <= p.quota()
}

// fitsNow reports whether AWS takes an ARN on the listeners at once. The load balancer controller removes before it adds,
// but one listener at a time, so what has just left another listener may still be there.
func (p *Plan) fitsNow(listeners []Listener, arn string) bool {
	return !slices.ContainsFunc(listeners, func(first Listener) bool {
		atWorst := places{}
		for listener, ids := range p.peak {
			atWorst.add([]Listener{listener}, ids.UnsortedList()...)
		}
		for at := range p.before.lastPresent {
			if at.listener != first && p.before.wasPresent(at, p.now) {
				atWorst.add([]Listener{at.listener}, at.arn)
			}
		}
		return !p.peak[first].Has(arn) && atWorst.used(listeners, arn) > p.quota()
	})
}

func (p *Plan) full(h *Outcome) *reconcileerr.Error {
	return reconcileerr.Blocked(reconcileerr.ReasonTooManyCertificates, fmt.Sprintf("The load balancer has no room for the certificate for %s. %s", h, p.fullRemedy()))
}

func (p *Plan) fullRemedy() string {
	return fmt.Sprintf("It admits %d certificates, which leaves a place for replacements within its quota of %d. "+
		"Use a wildcard or another load balancer, or have AWS raise the quota and state it in %s.", p.admitted(), p.quota(), v1alpha1.CertificateQuotaAnnotation)
}
