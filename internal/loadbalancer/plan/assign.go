package plan

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// discoveryInterval is how long the load balancer controller's own listing of ACM lasts.
const discoveryInterval = time.Minute

// assign gives each list its ARNs.
func (p *Plan) assign() {
	var empty []*Assignment
	for _, a := range p.Assignments {
		switch {
		case a.List.Mode == Never:
			a.ARNs, a.Attached, a.Borrowed = a.List.ARNs, a.List.Attached, a.List.Borrowed
		case a.List.Mode == Detach:
			a.set(nil)
		case len(a.theirs) == 0 && len(a.List.ARNs) == 0 && a.List.Blocker != nil:
			a.Waits = true
		default:
			p.assignChosen(a)
			if len(a.ARNs) == 0 && !a.List.Direct && (len(a.List.ARNs) > 0 || p.blocksOthers(a)) {
				empty = append(empty, a)
			}
		}
	}
	for _, a := range empty {
		p.borrow(a)
	}
}

// set gives the list the user's ARNs, followed by ours.
func (a *Assignment) set(ours []string) {
	a.ARNs = unique(a.theirs, ours)
	if a.List.Owner.Agent {
		// The agent's ARNs become ours one at a time, which must not change the default.
		a.ARNs = unique(filter(a.List.ARNs, func(arn string) bool { return slices.Contains(a.ARNs, arn) }), a.ARNs)
	}
	a.Attached = lo.Without(a.ARNs, lo.Without(a.theirs, a.List.Own...)...)
}

// onListeners returns the certificates that the list gives its listeners once the plan is applied.
func (a *Assignment) onListeners() []string {
	if len(a.ARNs) == 0 {
		return a.discovered()
	}
	return a.ARNs
}

func (p *Plan) assignChosen(a *Assignment) {
	var chosen []string
	for _, h := range a.Outcomes {
		if h.placed {
			chosen = append(chosen, h.Chosen.ARN)
		}
	}
	next := lo.Without(unique(chosen, a.kept), a.theirs...)
	if len(a.theirs)+len(a.ours) == 0 && p.mustWait(a, chosen) {
		a.Waits = true
		return
	}
	next = p.defaultFirst(a, next)
	if room := max(0, 1-len(a.theirs)); a.List.Single && len(next) > room {
		next = next[:room]
		a.Faults = append(a.Faults, reconcileerr.Blocked(reconcileerr.ReasonTooManyCertificates, "Kubernetes' own cloud provider takes one certificate, "+
			"so only the first is attached. Put all names on one, or use the loadBalancerClass service.k8s.aws/nlb."))
	}
	a.set(next)
}

// mustWait reports whether a list that has no ARN is to get none yet. The first ARN ends discovery, and turns plain HTTP or TCP into TLS.
func (p *Plan) mustWait(a *Assignment, chosen []string) bool {
	own := unique(chosen, lo.Without(a.kept, a.discovered()...))
	// If another tool has removed the ARNs from an Ingress or a Service, they are put back at once.
	putBack := a.List.Name == "" && len(a.List.Attached) > 0
	if len(own) == 0 {
		return len(a.kept) == 0 || !p.blocksOthers(a)
	}
	if a.List.Mode == Always || a.urgent || putBack || p.blocksOthers(a) {
		return false
	}
	planned := p.describeAll(own)
	a.uncovered = filter(a.List.Bystanders, func(name string) bool {
		return !Serves(planned, name, func(*Certificate) bool { return false }, p.now).Served()
	})
	return len(a.uncovered) > 0 || slices.ContainsFunc(a.Outcomes, func(h *Outcome) bool {
		// On an Application Load Balancer, a customer with no certificate loses nothing by the others' HTTPS.
		mayNeverCome := h.Customer && a.List.Type == Application
		return !h.crowdedOut && !mayNeverCome && !h.hasOwn() && !p.answer(h, planned).Served()
	})
}

// blocksOthers reports whether a list with no ARN would have the load balancer controller harm the other lists:
// it would find no certificate for a host, or one that must not be attached.
func (p *Plan) blocksOthers(a *Assignment) bool {
	if a.List.Discovery == nil || a.List.Name != "" || len(p.Assignments) == 1 {
		return false
	}
	p.ExpireBy(p.now.Add(discoveryInterval))
	captures := func(c *Certificate) bool {
		return p.captured(&Certificate{Names: c.Names, Trust: c.Trust}, a.List, a.List.Owner.Namespace) != nil
	}
	return a.List.Discovery.Fails || slices.ContainsFunc(p.describeAll(a.List.Discovery.Found, a.discovered()), captures) ||
		slices.ContainsFunc(a.Outcomes, func(h *Outcome) bool { return !h.placed && (h.Chosen != nil || h.crowdedOut) })
}

// defaultFirst keeps the ARNs where they are as far as it can. If the list's owner names a Secret first, that Secret gives
// the default. Otherwise the default changes only when it is removed. A certificate becomes the default once it is known to be there.
func (p *Plan) defaultFirst(a *Assignment, next []string) []string {
	staying := filter(a.ours, func(arn string) bool { return slices.Contains(next, arn) })
	if len(a.Outcomes) == 0 || !a.Outcomes[0].placed {
		return unique(staying, next)
	}
	first := a.Outcomes[0]
	named := first.NamesSecret() && first.hasChoice() && !first.Owner.isGuest()
	vacant := len(staying) == 0 || staying[0] != a.ours[0]
	if slices.Contains(next, first.Chosen.ARN) && (named || vacant) && (len(staying) == 0 || slices.Contains(staying, first.Chosen.ARN) || p.isSeen(first.Chosen, a.List)) {
		return unique([]string{first.Chosen.ARN}, staying, next)
	}
	return unique(staying, next)
}

// borrow gives a list that must not be empty the certificate that is its listeners' default anyway.
func (p *Plan) borrow(a *Assignment) {
	var loans []*Certificate
	planned := places{}
	for _, other := range p.Assignments {
		if other.Borrowed == "" && other.List.Name == a.List.Name {
			loans = append(loans, p.describeAll(other.onListeners())...)
			planned.add(other.List.Listeners, other.onListeners()...)
		}
	}
	listeners := a.List.Listeners
	loans = filter(loans, p.usable)
	slices.SortStableFunc(loans, func(x, y *Certificate) int {
		return prefer(planned.onAll(listeners, x.ARN), planned.onAll(listeners, y.ARN))
	})
	for _, c := range loans {
		if p.peak.onAll(listeners, c.ARN) || (p.swaps(a, Secret{}) || p.fitsNow(listeners, c.ARN)) && p.captured(c, a.List, "") == nil {
			a.set([]string{c.ARN})
			a.Borrowed, a.Waits = c.ARN, false
			a.Advice = append(a.Advice, reconcileerr.Waiting(reconcileerr.ReasonWaiting,
				"Until this Ingress has a certificate, it borrows the default one of its group, so that the other members are still updated."))
			return
		}
	}
	// A borrowed ARN stays with its group. A list that has only ended ones keeps its default.
	own := a.List.ARNs
	if len(loans) == 0 {
		own = lo.Without(own, a.List.Borrowed)
	} else if slices.Contains(own, a.List.Borrowed) {
		a.Borrowed = a.List.Borrowed
	}
	a.set(own[:min(1, len(own))])
}

// nothingToAttach says why a list with no host gets no ARN.
func nothingToAttach(list *List) *reconcileerr.Error {
	message := "The object names no host and no Secret. Add a host, or on a Service " + v1alpha1.HostsAnnotation + "."
	if list.Name != "" {
		message = list.Name + " has no host and no Secret. Give the listener a hostname or certificateRefs, or attach a route with hostnames."
	}
	return reconcileerr.Blocked(reconcileerr.ReasonNothingToAttach, message)
}
