package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// Order says whether a host belongs on a Certificate from its owner's issuer. A host that is on one stays there, whatever this says.
// If a host is on several listeners, the greatest value counts.
type Order int

const (
	// Covered means no: another certificate serves the host, or is about to.
	Covered Order = iota
	// Withheld means no: the Certificate would be paid for, and the load balancer could not serve it.
	Withheld
	// Undecided means not yet: a certificate that may serve the host is being imported. Outcome.Expected is that certificate.
	Undecided
	// Needed means yes.
	Needed
)

// order decides which hosts need a Certificate, and promises the billed ones a place.
func (p *Plan) order() {
	var unnamed []*Certificate
	for _, c := range p.lb.Certificates {
		if c.Stage == Pending && len(c.Names) == 0 {
			unnamed = append(unnamed, c)
		}
	}
	var buyers []*Outcome
	for _, h := range p.hosts {
		if h.Owner.Issuer == "" || h.Name == "" {
			continue
		}
		h.Order = p.need(h, unnamed)
		if h.Order >= Undecided && h.Owner.Billed && h.in.List.Mode != Detach && h.Refusal == nil {
			buyers = append(buyers, h)
		}
	}
	p.reserve(buyers)
}

// need goes by what is asked for, and not only by what is issued. Otherwise every host under a wildcard would get a certificate while the wildcard is on its way.
func (p *Plan) need(h *Outcome, unnamed []*Certificate) Order {
	allowed := p.allowed(h)
	if h.NamesSecret() || slices.ContainsFunc(allowed, func(c *Certificate) bool { return c.For == h.Owner.Name && c.isWanted() }) {
		return Needed
	}
	if h.Owner.Inherited && (p.answer(h, p.describeAll(h.in.theirs)).Served() || p.parentWillOrder(h)) {
		return Covered
	}
	order := Needed
	for _, c := range slices.Concat(allowed, unnamed) {
		forAll := c.Shared || h.Owner.Inherited && p.fromParent(c, h)
		ownPublic := h.Owner.Inherited && c.Secret.Namespace == h.Owner.Namespace && c.Stage == Current
		switch {
		case !forAll && !ownPublic, c.For == h.Owner.Name, !p.isComing(c), !c.fits(h.in.List.Type):
		case len(c.Names) > 0 && (c.Trust == h.Owner.Trust || c.Issuer == h.Owner.Issuer):
			return Covered
		case c.Trust == "" && h.Chosen == nil:
			order, h.Expected = Undecided, c
		}
	}
	return order
}

// isWanted reports whether a Secret asks for the certificate now.
func (c *Certificate) isWanted() bool { return c.Stage == Current || c.Stage >= Pending }

// isComing reports whether a host can count on a certificate. A stuck one counts while its predecessor serves.
func (p *Plan) isComing(c *Certificate) bool {
	return c.Stage == Pending || c.Stage == Current && p.usable(c) || c.Stage == Stuck && slices.ContainsFunc(p.bySecret[c.Secret], p.isCandidate)
}

// parentWillOrder reports whether a parent is about to get a Certificate that covers the host.
func (p *Plan) parentWillOrder(h *Outcome) bool {
	return slices.ContainsFunc(h.Owner.Parents, func(parent *Owner) bool {
		return parent.Issuer == h.Owner.Issuer && slices.ContainsFunc(p.byOwner[parent], func(other *Outcome) bool {
			return dnsname.Covers(other.Name, h.Name) && other.Refusal == nil && (other.Expected == nil || other.Expected.Stage != Stuck) && other.Chosen == nil
		})
	})
}

// reserve withholds the orders that the load balancer could not serve. The oldest owners get the places that are left.
func (p *Plan) reserve(buyers []*Outcome) {
	type batch struct {
		in     *Assignment
		owner  *Owner
		secret Secret
		// alone is the name of a host that shares no certificate.
		alone string
	}
	var batches []batch
	fresh := map[batch][]*Outcome{}
	slices.SortStableFunc(buyers, func(a, b *Outcome) int { return a.Owner.Created.Compare(b.Owner.Created) })
	for _, h := range buyers {
		list := h.in.List
		paid := slices.ContainsFunc(p.allowed(h), func(c *Certificate) bool {
			return c.isWanted() && c.covers(h.Name) && (c.Issuer == h.Owner.Issuer || c.For != h.Owner.Name && p.namedSecrets[h.Owner].Has(c.Secret))
		})
		key := batch{in: h.in, owner: h.Owner, secret: h.Secret}
		if h.staysAlone() {
			key.alone = h.Name
		}
		switch {
		case list.Refusal != nil, list.Blocker != nil && len(list.ARNs) == 0 && list.Discovery == nil:
			h.Order = Withheld
		case !p.canReplace(list.Listeners):
			if !p.getsBack(h) {
				p.crowdOut(h, !paid)
			}
		case !paid && !p.underOwnWildcard(h):
			if fresh[key] == nil {
				batches = append(batches, key)
			}
			fresh[key] = append(fresh[key], h)
		}
	}
	for i, b := range batches {
		size := max(1, b.owner.NamesPerCertificate)
		hosts := fresh[b]
		if b.alone == "" {
			hosts = hosts[min(len(hosts), p.vacancies(b.owner, b.secret, size)):]
		}
		for part := range slices.Chunk(hosts, size) {
			n := &newcomer{Certificate: &Certificate{Secret: Secret{Name: fmt.Sprint(i, part[0].Name)}}, hosts: part}
			if b.in.List.Single && p.steady.used(b.in.List.Listeners, "") > 0 && len(part[0].held) == 0 || !p.promise(n) {
				for _, h := range part {
					p.crowdOut(h, true)
				}
			}
		}
	}
}

// staysAlone reports whether a billed host keeps a certificate of its own. To join another, it would have all that one's names paid for again.
func (h *Host) staysAlone() bool { return h.Customer && !h.NamesSecret() }

// getsBack reports whether the host's Certificate has been deleted, and a new one would find the ARN that is still attached.
func (p *Plan) getsBack(h *Outcome) bool {
	return slices.ContainsFunc(h.held, func(c *Certificate) bool {
		return c.Stage == Unmanaged && c.Renewed && c.For == "" && cmp.Or(c.Issuer, h.Owner.Issuer) == h.Owner.Issuer &&
			slices.Contains(c.Names, h.Name) && slices.Contains(h.in.ours, c.ARN)
	})
}

func (p *Plan) crowdOut(h *Outcome, tell bool) {
	h.Order = Withheld
	if tell {
		h.Problem, h.crowdedOut = p.full(h).Append("Nothing is bought meanwhile."), true
	}
}

// underOwnWildcard reports whether another host of the same owner brings the certificate for this one.
func (p *Plan) underOwnWildcard(h *Outcome) bool {
	return !h.NamesSecret() && slices.ContainsFunc(p.claims.covering(h.Name), func(other *Outcome) bool {
		return other.Owner == h.Owner && other.Refusal == nil && (other.Name != h.Name || other.NamesSecret())
	})
}

// vacancies returns how many more names fit on the Certificates that an owner has for a Secret, and that have a place.
// A Secret with no name stands for the Certificates of the hosts that name none.
func (p *Plan) vacancies(owner *Owner, secret Secret, size int) (count int) {
	counted := map[Secret]bool{}
	for _, h := range p.byOwner[owner] {
		c := cmp.Or(h.Expected, h.Chosen)
		if c == nil || h.Secret != secret || h.crowdedOut || h.staysAlone() || c.For != owner.Name || counted[c.Secret] {
			continue
		}
		counted[c.Secret] = true
		if wanted := filter(p.bySecret[c.Secret], (*Certificate).isWanted); len(wanted) > 0 {
			count += max(0, size-len(wanted[len(wanted)-1].Offered))
		}
	}
	return count
}
