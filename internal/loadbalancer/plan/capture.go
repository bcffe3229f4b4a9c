package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// A listener has one set of certificates for all hosts. If several cover a host, AWS picks by key and expiry, and not by trust.
// So an untrusted certificate that is attached for one host can capture the clients of another.

// trusts reports whether a host's clients accept a certificate, as far as the host's owner has shown.
func (p *Plan) trusts(h *Outcome, c *Certificate) bool {
	switch own := cmp.Or(h.Chosen, h.Expected); {
	case c.Trust == Public, slices.Contains(h.in.theirs, c.ARN), h.NamesSecret() && c.Secret.IsPartOf(h.Secret):
		return true
	case own != nil:
		return c.Trust == own.Trust || c.Secret == own.Secret && own.Trust != Public
	case h.Owner.Trust != "":
		return c.Trust == h.Owner.Trust
	default:
		return c.Secret.Namespace == h.Owner.Namespace && h.in.has(c.ARN) ||
			slices.ContainsFunc(h.in.theirs, func(arn string) bool { return p.describe(arn).Trust == c.Trust })
	}
}

// indexClaims indexes the hosts by name. Where the hosts are unknown, each name of a certificate that the list's owner brings counts as one.
func (p *Plan) indexClaims() {
	p.claims = newNameIndex[*Outcome]()
	for _, a := range p.Assignments {
		for _, h := range a.Outcomes {
			p.claims.add(h, h.Name)
		}
		if !a.List.HostsUnknown {
			continue
		}
		brought := p.describeAll(a.theirs)
		for _, h := range a.Outcomes {
			if h.Owner == a.List.Owner && h.Name == "" && h.Chosen != nil {
				brought = append(brought, h.Chosen)
			}
		}
		for _, c := range filter(brought, p.usable) {
			for _, name := range c.Names {
				p.claims.add(&Outcome{Host: &Host{Owner: a.List.Owner, Name: name}, Chosen: c, in: &Assignment{List: a.List}}, name)
			}
		}
	}
}

// captured returns a host that would get a certificate which it does not trust, if that joined a list's listeners. It returns nil if there is none.
// Hosts in the namespace decidedBy do not count: that team has asked for the certificate.
func (p *Plan) captured(c *Certificate, list *List, decidedBy string) *Outcome {
	if c.Trust == Public || c.Trust == "" {
		return nil
	}
	for _, name := range c.Names {
		for _, other := range p.claims.overlapping(name) {
			if other.Owner.Namespace == decidedBy || p.trusts(other, c) {
				continue
			}
			shared := name
			if dnsname.IsWildcard(name) {
				shared = other.Name
			}
			// A successor takes nothing that its predecessor has not taken.
			exposed := func(listener Listener) bool {
				return slices.Contains(other.in.List.Listeners, listener) && !slices.ContainsFunc(p.byName.covering(shared), func(before *Certificate) bool {
					return before.Secret == c.Secret && c.Secret.Name != "" && before.Trust != Public && p.present[listener].Has(before.ARN)
				})
			}
			if slices.ContainsFunc(list.Listeners, exposed) {
				return other
			}
		}
	}
	return nil
}

// decidedBy returns the host's namespace if its owner has asked for an untrusted certificate, and otherwise "".
func (h *Outcome) decidedBy() string {
	if h.statesTrust() {
		return h.Owner.Namespace
	}
	return ""
}

func wouldCapture(c *Certificate, other *Outcome) *reconcileerr.Error {
	return reconcileerr.Blocked(reconcileerr.ReasonUntrustedCertificate, fmt.Sprintf(
		"The certificate of the Secret %s is not attached. It is not publicly trusted, and the load balancer could serve it for %s, whose clients would not accept it. "+
			"Use a certificate that does not cover that host, or a public one.", c.Secret.Name, other.Name))
}

// CapturedByReimport returns a host that would be captured if an ARN got this certificate in place of its present one, or "".
// An ARN that a host has chosen counts as attached, since it may be on its way there.
func (p *Plan) CapturedByReimport(next *Certificate) string {
	for _, a := range p.Assignments {
		chosen := a.attaches() && slices.ContainsFunc(a.Outcomes, func(h *Outcome) bool { return h.Chosen != nil && h.Chosen.ARN == next.ARN })
		if !chosen && !slices.Contains(a.List.ARNs, next.ARN) && !slices.Contains(a.discovered(), next.ARN) {
			continue
		}
		// The ARN itself says nothing here: whoever wrote it accepted the certificate as it was.
		changed := *next
		changed.ARN = ""
		if other := p.captured(&changed, a.List, next.Secret.Namespace); other != nil {
			return other.Name
		}
	}
	return ""
}

// CapturedByDiscovery returns a host that has a discovered certificate, and that would be captured as soon as this certificate is in ACM. It returns nil if there is none.
func (p *Plan) CapturedByDiscovery(c *Certificate) *Outcome {
	for _, h := range p.hosts {
		if !c.covers(h.Name) || p.trusts(h, c) {
			continue
		}
		discovered := Serves(p.describeAll(h.in.discovered()), h.Name, func(*Certificate) bool { return false }, p.now)
		if discovered.Served() {
			return h
		}
	}
	return nil
}

// FormerDefault says what becomes of a listener's default certificate when another, which is on the listener, takes its place.
// It has to join the listener's list if it is all that serves one of its names. The error says why it must not.
func (p *Plan) FormerDefault(list *List, former, next string) (joins bool, _ *reconcileerr.Error) {
	c, successor := p.describe(former), p.describe(next)
	joins = p.usable(c) && (c.Stage == Unknown || slices.ContainsFunc(c.Names, func(name string) bool { return !successor.covers(name) }))
	if other := p.captured(c, list, ""); joins && other != nil {
		return false, reconcileerr.Blocked(reconcileerr.ReasonUntrustedCertificate, fmt.Sprintf("The certificate is in the listener's list, but is not made the default. "+
			"The present default, %s, has other names too, so it would move to the list. There it could be served for %s, although it is not publicly trusted. "+
			"If nothing needs it, have the listener's owner make %s the default.", former, other.Name, next))
	}
	return joins, nil
}
