package plan

import (
	"cmp"
	"slices"
	"time"
)

// The load balancer controller removes the certificates that are not named any more, and only then adds the new ones.
// So a host holds on to the certificates that serve it, until the one that it has chosen is seen on the load balancer.

// findHeld finds the certificates that the hosts of a list hold.
func (p *Plan) findHeld(a *Assignment) {
	var unknown, unchosen []*Certificate
	for _, c := range filter(p.describeAll(a.ours), p.usable) {
		if c.Stage == Unknown {
			unknown = append(unknown, c)
		}
		if !p.firm.onAll(a.List.Listeners, c.ARN) {
			unchosen = append(unchosen, c)
		}
	}
	keepsAny := len(a.theirs) > 0 || a.List.Direct
	for _, h := range a.Outcomes {
		if h.hasOwn() && p.isSeen(h.Chosen, h.in.List) {
			keepsAny = true
			continue
		}
		serving := slices.Concat(p.byName.overlapping(h.Name), unknown)
		if h.Name == "" {
			// Its Secret may be taking the place of any certificate that no other Secret has succeeded.
			serving = filter(unchosen, func(c *Certificate) bool { return c.Secret == h.Secret || !p.hasSuccessor(a, c) })
		}
		h.held = filter(unique(serving), func(c *Certificate) bool {
			on := slices.ContainsFunc(a.List.Listeners, func(listener Listener) bool {
				return p.isOn(c, listener) || p.before.wasLost(placement{listener, c.ARN}, p.now)
			})
			return on && p.usable(c) && (h.hasOwn() || p.mayKeep(h, c) && !p.givesWay(h, c))
		})
		keepsAny = keepsAny || h.placed || slices.ContainsFunc(h.held, func(c *Certificate) bool { return a.has(c.ARN) })
	}
	// Without any ARN, HTTPS would turn into plain HTTP or TCP.
	switch {
	case keepsAny || !a.attaches() || len(unchosen) == 0:
	case len(a.Outcomes) > 0:
		a.Outcomes[0].held = append(a.Outcomes[0].held, unchosen[0])
	default:
		a.kept = []string{unchosen[0].ARN}
		p.steady.add(a.List.Listeners, unchosen[0].ARN)
	}
	p.holdFewest(a)
	for _, h := range a.Outcomes {
		if h.hasOwn() {
			continue
		}
		for _, c := range h.held {
			for _, listener := range filter(a.List.Listeners, func(listener Listener) bool { return p.isOn(c, listener) }) {
				at := placement{listener, c.ARN}
				p.holders[at] = append(p.holders[at], h)
				p.steady.add([]Listener{listener}, c.ARN)
			}
		}
	}
}

// holdFewest lets a host go of the other certificates once the one that most hosts hold is known to serve it.
// Otherwise a certificate that is replaced again before its predecessor has left would use up the free place for good.
func (p *Plan) holdFewest(a *Assignment) {
	holders := map[*Certificate]int{}
	for _, h := range a.Outcomes {
		for _, c := range h.held {
			holders[c]++
		}
	}
	for _, h := range a.Outcomes {
		serving := filter(h.held, func(c *Certificate) bool { return slices.Contains(a.ours, c.ARN) && c.covers(h.Name) && p.trusts(h, c) })
		if len(serving) == 0 || len(h.held) == 1 || h.hasOwn() {
			continue
		}
		best := slices.MinFunc(serving, func(x, y *Certificate) int {
			return cmp.Or(holders[y]-holders[x], y.NotAfter.Compare(x.NotAfter), slices.Index(a.ours, y.ARN)-slices.Index(a.ours, x.ARN))
		})
		if p.isSeen(best, a.List) {
			h.held = []*Certificate{best}
		} else if len(serving) > 1 {
			p.Unseen = append(p.Unseen, best.ARN)
		}
	}
}

func (p *Plan) hasSuccessor(a *Assignment, c *Certificate) bool {
	return c.Secret.Name != "" && slices.ContainsFunc(a.Outcomes, func(h *Outcome) bool { return h.Chosen != nil && h.Chosen.Secret == c.Secret })
}

// isOn reports whether a certificate is on a listener, or has left with a deleted list since the last plan.
func (p *Plan) isOn(c *Certificate, listener Listener) bool {
	return p.present[listener].Has(c.ARN) || p.before.attached.Has(placement{listener, c.ARN})
}

// mayKeep reports whether a host that has no certificate of its own may be the reason that a certificate stays.
//
// A host keeps another team's certificate only if its own issuer allows the host, as when an application moves to another namespace.
// Otherwise any team could name a host, and go on using its certificate after the host's team has left.
func (p *Plan) mayKeep(h *Outcome, c *Certificate) bool {
	namespace, listed := c.Secret.Namespace, h.in.has(c.ARN) || slices.Contains(h.in.discovered(), c.ARN) && p.trusts(h, c)
	switch {
	case listed && (!h.Owner.isGuest() || c.Shared || namespace == h.Owner.Namespace):
		return true
	case h.Refusal != nil:
		return false
	case listed && (namespace == "" || namespace == h.in.List.Owner.Namespace):
		return true
	default:
		return p.trusts(h, c) && (h.Owner.Permitted || c.Shared || namespace == h.Owner.Namespace)
	}
}

// lastDays is how long before its end a replaced certificate gives up its place on a full load balancer.
const lastDays = 10 * 24 * time.Hour

// givesWay reports whether a host that has no new certificate must let go of its old one, so that the other hosts on it get a place for theirs.
// Otherwise they would all be served an expired certificate. That is so only on a full load balancer, and only in the certificate's last days.
func (p *Plan) givesWay(h *Outcome, c *Certificate) bool {
	if h.hasChoice() || c.Stage != Draining && c.Stage != Unmanaged || !c.Renewed || p.present.used(h.in.List.Listeners, "") < p.admitted() {
		return false
	}
	moving := slices.ContainsFunc(c.Names, func(name string) bool {
		return slices.ContainsFunc(p.claims.named[name], func(other *Outcome) bool {
			return other.Owner == h.Owner && other.hasChoice() && other.Chosen != c && (!other.placed || p.present.used(h.in.List.Listeners, "") > p.admitted())
		})
	})
	if moving {
		p.ExpireBy(c.NotAfter.Add(-lastDays))
	}
	return moving && !p.now.Before(c.NotAfter.Add(-lastDays))
}

// isSeen reports whether a certificate is known to be on all the listeners of a list.
func (p *Plan) isSeen(c *Certificate, list *List) bool {
	return !slices.ContainsFunc(list.Listeners, func(listener Listener) bool {
		seen := p.present[listener].Has(c.ARN) && slices.Contains(c.SeenAt, listener.Address) && !p.before.doubts(placement{listener, c.ARN}, p.now)
		// A single ARN is the default, which is replaced in one step.
		return listener.Address != "" && !seen && !list.Single
	})
}

// keep decides which list has each certificate that a host holds.
func (p *Plan) keep() {
	listsWith := map[string][]*Assignment{}
	for _, a := range p.Assignments {
		for _, arn := range a.ours {
			listsWith[arn] = append(listsWith[arn], a)
		}
	}
	for _, h := range p.hosts {
		replaced := h.hasOwn()
		if replaced && p.isSeen(h.Chosen, h.in.List) {
			continue
		}
		for _, c := range h.held {
			leaving := !p.firm.onAll(h.in.List.Listeners, c.ARN)
			if replaced && leaving {
				p.Unseen = append(p.Unseen, h.Chosen.ARN)
			}
			if slices.Contains(h.in.ours, c.ARN) {
				if leaving || !replaced {
					h.in.kept = append(h.in.kept, c.ARN)
				}
				continue
			}
			// The other lists let go once the host's own list has been written.
			for _, other := range listsWith[c.ARN] {
				if leaving && other.attaches() {
					other.kept = append(other.kept, c.ARN)
				}
			}
			if leaving && len(listsWith[c.ARN]) == 0 || !replaced && (leaving || p.isMoving(h, c)) {
				p.takeOver(h, c, leaving)
			}
		}
	}
	p.Unseen = unique(p.Unseen)
}

// isMoving reports whether another owner has the same host, and a certificate for it. That owner may be deleted at any moment.
func (p *Plan) isMoving(h *Outcome, c *Certificate) bool {
	return slices.ContainsFunc(p.claims.named[h.Name], func(other *Outcome) bool { return other.in != h.in && slices.Contains(other.in.ours, c.ARN) })
}

// takeOver puts a certificate in the list of the host that holds it, if the rules allow that.
func (p *Plan) takeOver(h *Outcome, c *Certificate, leaving bool) {
	a, listeners := h.in, h.in.List.Listeners
	if !a.attaches() || a.List.Direct || !p.mayKeep(h, c) || !c.fits(a.List.Type) {
		return
	}
	if !p.peak.onAll(listeners, c.ARN) {
		full := !p.steady.onAll(listeners, c.ARN) && p.steady.used(listeners, c.ARN) > p.admitted()
		if full || !p.fitsNow(listeners, c.ARN) || p.captured(c, a.List, h.decidedBy()) != nil {
			return
		}
		p.peak.add(listeners, c.ARN)
		p.steady.add(listeners, c.ARN)
	}
	a.kept = append(a.kept, c.ARN)
	a.urgent = a.urgent || leaving && !slices.Contains(a.discovered(), c.ARN)
}
