package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// choose finds the certificate that a host would have if the load balancer were its own, and the one that it waits for.
func (p *Plan) choose(h *Outcome) {
	if !h.in.attaches() {
		return
	}
	allowed := p.allowed(h)
	trusted := p.withRightTrust(h, allowed)
	issued := filter(trusted, p.isCandidate)
	if fitting := filter(issued, func(c *Certificate) bool { return c.fits(h.in.List.Type) }); len(fitting) > 0 {
		h.Chosen = slices.MinFunc(fitting, p.byPreference(h))
	} else if len(issued) > 0 {
		h.Problem = WrongKey(issued[0], h.in.List.Type)
	}
	if awaited := filter(trusted, func(c *Certificate) bool { return c.Stage >= Pending }); len(awaited) > 0 && !h.hasChoice() {
		h.Expected = slices.MinFunc(awaited, func(a, b *Certificate) int {
			return cmp.Or(prefer(a.covers(h.Name), b.covers(h.Name)), prefer(a.For == h.Owner.Name, b.For == h.Owner.Name), int(a.Stage-b.Stage))
		})
	}
	if h.Chosen != nil && h.Chosen.Trust != Public && !h.statesTrust() && slices.ContainsFunc(allowed, p.isPublicCandidate) {
		h.Problem = reconcileerr.Blocked(reconcileerr.ReasonUntrustedCertificate, fmt.Sprintf(
			"%s keeps the certificate of the Secret %s, which is not publicly trusted, although a public one exists. Choose by naming an issuer in %s, or a Secret.",
			h.Name, h.Chosen.Secret.Name, v1alpha1.ClusterIssuerAnnotation))
	}
}

// hasChoice reports whether the host's chosen certificate covers it. A named Secret's certificate is chosen even if it does not.
func (h *Outcome) hasChoice() bool {
	return h.Chosen != nil && (h.Name == "" || h.Chosen.covers(h.Name))
}

// hasOwn reports whether that certificate also has a place on the load balancer.
func (h *Outcome) hasOwn() bool { return h.placed && h.hasChoice() }

// statesTrust reports whether the owner has said where the host's certificate comes from.
func (h *Host) statesTrust() bool { return h.NamesSecret() || h.Owner.namesIssuer() }

func (p *Plan) isCandidate(c *Certificate) bool { return c.Stage <= Draining && p.usable(c) }

func (p *Plan) isPublicCandidate(c *Certificate) bool { return c.Trust == Public && p.isCandidate(c) }

// allowed returns the certificates, issued or not, that a host's owner may use for it.
func (p *Plan) allowed(h *Outcome) []*Certificate {
	found := p.offered.covering(h.Name)
	if h.NamesSecret() {
		found = append(found, p.bySecret[h.Secret]...)
	}
	return slices.DeleteFunc(found, func(c *Certificate) bool {
		switch own := c.Secret.Namespace == h.Owner.Namespace; {
		case h.Owner.Agent:
			// acm-certificate-agent attached its imports from any namespace, and no others.
			return !c.Agent
		case h.NamesSecret():
			return !c.Secret.IsPartOf(h.Secret) || !own && !c.Shared
		default:
			return !own && !c.Shared && !p.fromParent(c, h)
		}
	})
}

// fromParent reports whether a parent of the host's owner asks for a certificate anyway, as for its listener's wildcard.
// A guest gets no other certificate from its parent's namespace.
func (p *Plan) fromParent(c *Certificate, h *Outcome) bool {
	asksFor := func(parent *Outcome) bool {
		if parent.NamesSecret() {
			return c.Secret.IsPartOf(parent.Secret)
		}
		return slices.Contains(c.Names, parent.Name) && dnsname.Covers(parent.Name, h.Name)
	}
	return slices.ContainsFunc(h.Owner.Parents, func(parent *Owner) bool {
		return (c.Secret.Namespace == parent.Namespace || c.Shared) && slices.ContainsFunc(p.byOwner[parent], asksFor)
	})
}

// withRightTrust returns the certificates that have the trust which the host wants.
//
// A host whose owner does not say wants a public certificate. It gets an untrusted one only if that is attached already,
// or if no public one is in sight. An ARN that nothing describes may be a public one.
func (p *Plan) withRightTrust(h *Outcome, allowed []*Certificate) []*Certificate {
	switch {
	case h.NamesSecret():
		return allowed
	case h.Owner.namesIssuer():
		return filter(allowed, func(c *Certificate) bool { return p.suitsIssuer(c, h) })
	}
	public := filter(allowed, func(c *Certificate) bool {
		return c.Trust == Public && c.Stage != Unmanaged && c.Stage != Ended || c.Trust == ""
	})
	if len(public) == len(allowed) {
		return public
	}
	listed := p.describeAll(h.in.theirs, h.in.ours)
	attached := filter(allowed, func(c *Certificate) bool { return c.Trust != Public && p.isCandidate(c) && h.in.has(c.ARN) })
	switch {
	case slices.ContainsFunc(listed, func(c *Certificate) bool { return c.Trust == Public && c.covers(h.Name) }):
		return public
	case len(attached) > 0:
		return attached
	case h.Owner.Trust == Public, slices.ContainsFunc(public, func(c *Certificate) bool { return c.Trust == Public }),
		slices.ContainsFunc(h.in.ours, func(arn string) bool { return p.describe(arn).Stage == Unknown }):
		return public
	default:
		return allowed
	}
}

// suitsIssuer reports whether a certificate may serve a host whose owner names an issuer.
func (p *Plan) suitsIssuer(c *Certificate, h *Outcome) bool {
	own := c.Secret.Namespace == h.Owner.Namespace
	named := slices.ContainsFunc(SecretsOfPart(c.Secret.Name), func(name string) bool {
		return p.namedSecrets[h.Owner].Has(Secret{c.Secret.Namespace, name})
	})
	// Another issuer's certificate of the right trust may stay if it is attached, or if the owner names its Secret anyway.
	return c.Issuer == h.Owner.Issuer && (own || c.Shared) || c.Trust == h.Owner.Trust && (c.Shared || own && (named || h.in.has(c.ARN)))
}

// byPreference orders a host's candidates, the best first.
func (p *Plan) byPreference(h *Outcome) func(a, b *Certificate) int {
	// Each quality decides only between candidates that are equal in all the qualities before it.
	qualities := []func(*Certificate) bool{
		func(c *Certificate) bool { return c.covers(h.Name) },
		func(c *Certificate) bool { return !h.NamesSecret() || c.Stage == Current },
		// A guest that names no issuer takes no place on the listener if its parent's certificate serves it.
		func(c *Certificate) bool {
			return !h.Owner.isGuest() || h.statesTrust() || h.in.has(c.ARN) && c.Stage == Current || p.fromParent(c, h)
		},
		func(c *Certificate) bool { return c.Secret.Namespace == h.Owner.Namespace },
		func(c *Certificate) bool { return slices.Contains(c.Names, h.Name) },
		func(c *Certificate) bool { return c.Stage == Current },
		func(c *Certificate) bool { return h.in.has(c.ARN) },
	}
	return func(a, b *Certificate) int {
		for _, has := range qualities {
			if order := prefer(has(a), has(b)); order != 0 {
				return order
			}
		}
		return cmp.Or(b.NotAfter.Compare(a.NotAfter), cmp.Compare(a.ARN, b.ARN))
	}
}

// WrongKey says why a type of load balancer refuses a certificate. It returns nil if it takes it.
func WrongKey(c *Certificate, balancerType Type) *reconcileerr.Error {
	if c.fits(balancerType) {
		return nil
	}
	key, remedy := "RSA 4096", "use RSA 2048 or 3072, or ECDSA"
	if c.Key.ECDSA {
		key = "ECDSA"
	}
	if balancerType == Classic {
		remedy = "use RSA 2048, or the loadBalancerClass service.k8s.aws/nlb"
	}
	return notCovered(fmt.Sprintf("The certificate of the Secret %s has an %s key, which a %s Load Balancer refuses; %s.", c.Secret.Name, key, balancerType, remedy))
}
