// Package hosts says which hosts are served. It joins what a plan expects of each host with what a handshake shows.
package hosts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// maxGuesses is how many hosts of a list get a handshake of their own, because the plan cannot tell which certificate they get.
const maxGuesses = 100

// expectation is what a plan says of one host on one listener.
type expectation struct {
	host, namespace, secretName string
	listener                    plan.Listener
	// root is the object on which the load balancer controller records its Events.
	root types.UID
	// inPlace is set if the plan gives the host a valid certificate. serving is the one that a client is likeliest to get, or nil.
	inPlace bool
	serving *plan.Certificate
	// good and bad are the known certificates that cover the host, and that its clients accept or refuse.
	good, bad []*plan.Certificate
	problem   *reconcileerr.Error
	record    *v1alpha1.ValidationRecord
	// noRoute is set if the load balancer exists, and the listener does not.
	noRoute bool
	// direct is set if the plan was made from the listener itself, which then needs no further evidence.
	direct bool
	// certificates tells apart the hosts that need a handshake each. It is empty if the host needs none.
	certificates string
}

func (e *expectation) check() checkKey {
	return checkKey{e.listener.Address, e.listener.Port, e.certificates}
}

// object is what one load balancer has to report on one of its members.
type object struct {
	generation int64
	hosts      []*expectation
	// faults keep the object from being served as it asks. notes do not.
	faults, notes []*reconcileerr.Error
}

// objectsOf returns the members that have a report: those that the load balancer's lists attach for, and those that ask in vain.
func objectsOf(b *loadbalancer.Balancer, p *plan.Plan) map[loadbalancer.Key]*object {
	all, members := map[loadbalancer.Key]*object{}, map[*plan.Owner]*loadbalancer.Member{}
	add := func(m *loadbalancer.Member) *object {
		if all[m.Key] == nil {
			all[m.Key] = &object{generation: m.Object.GetGeneration(), faults: slices.Clone(m.Faults), notes: slices.Clone(m.Advice)}
			for _, warning := range m.Warnings {
				all[m.Key].add(warning, m.Invalid)
			}
		}
		return all[m.Key]
	}
	for _, m := range b.Members {
		members[m.Owner] = m
		if m.Asks() && m.Attach != plan.Detach && !m.Kind.IsChild() && (!m.Implied || len(b.Model.Lists) > 0) {
			if o := add(m); len(b.Model.Lists) == 0 {
				for _, need := range m.Needs() {
					o.hosts = append(o.hosts, &expectation{host: need.Host, namespace: m.Namespace, secretName: need.Secret.Name})
				}
			}
		}
	}
	for _, a := range p.Assignments {
		root := members[a.List.Owner]
		if o := all[root.Key]; o != nil && a.List.Mode > plan.Detach {
			o.faults, o.notes = append(o.faults, a.Faults...), append(o.notes, a.Advice...)
		}
		for i, h := range a.Outcomes {
			m := members[h.Owner]
			if a.List.Mode == plan.Detach || a.List.Mode == plan.Never && !m.Asks() {
				continue
			}
			for _, e := range expect(p, a, h, i < maxGuesses) {
				e.root, e.noRoute = root.Object.GetUID(), e.listener.Address == "" && root.Address() != ""
				add(m).hosts = append(add(m).hosts, e)
			}
		}
	}
	return all
}

func (o *object) add(problem *reconcileerr.Error, isFault bool) {
	if isFault {
		o.faults = append(o.faults, problem)
	} else {
		o.notes = append(o.notes, problem)
	}
}

// expect returns an expectation for each listener of a host. A Secret that is named without a host stands for its certificate's names.
func expect(p *plan.Plan, a *plan.Assignment, h *plan.Outcome, mayGuess bool) (all []*expectation) {
	names := []string{h.Name}
	if c := cmp.Or(h.Chosen, h.Expected); h.Name == "" && c != nil && len(c.Offered) > 0 {
		names = c.Offered
	}
	for _, name := range names {
		e := expectation{host: name, namespace: h.Owner.Namespace, inPlace: h.State == plan.Attached, serving: h.Serving, direct: a.List.Direct}
		if source := h.Source(); source.Namespace == e.namespace {
			e.secretName = source.Name
		}
		e.problem, e.record = problemOf(a, h, name)
		e.good, e.bad = p.Covering(h, name)
		switch {
		case name == "" || e.direct:
		case h.Serving != nil:
			e.certificates = signature(slices.Concat([]*plan.Certificate{h.Serving}, e.good, e.bad))
		case mayGuess && p.HasUnknown(a):
			e.certificates = name
		}
		for _, e.listener = range a.List.Listeners {
			all = append(all, new(e))
		}
	}
	return all
}

func signature(certificates []*plan.Certificate) string {
	var text strings.Builder
	for _, c := range certificates {
		text.WriteString(c.ARN + " " + c.Serial + " ")
	}
	return text.String()
}

// problemOf words a host's problem for its report, which is about that host alone and names no object of another namespace.
func problemOf(a *plan.Assignment, h *plan.Outcome, name string) (*reconcileerr.Error, *v1alpha1.ValidationRecord) {
	problem, c := h.Problem, h.Expected
	switch {
	case problem == nil:
		return nil, nil
	case (problem == a.List.Refusal || problem == a.List.Blocker) && h.Owner.Namespace != a.List.Owner.Namespace:
		return reconcileerr.Blocked(problem.Reason, "The load balancer takes no certificate for this host. Ask its owner, whose own report has the remedy."), nil
	case c == nil || c.Cause == "" || problem.Reason != reconcileerr.ReasonHostNotCovered:
		return problem, nil
	case c.Secret.Namespace != h.Owner.Namespace:
		return reconcileerr.Blocked(problem.Reason, "The host relies on a certificate of another namespace, which is not issued. Ask the load balancer's owner, or name a Secret for the host."), nil
	case c.Fault == nil:
		return problem, nil
	}
	if own, record := domainFault(c, name); own != nil {
		return own, record
	}
	if len(c.Blocked) > 0 {
		return heldUp(c), nil
	}
	return c.Fault, nil
}

// domainFault returns why ACM cannot validate a name of a certificate, and the record if someone has to create it. Both can be nil.
func domainFault(c *plan.Certificate, name string) (*reconcileerr.Error, *v1alpha1.ValidationRecord) {
	domain := dnsname.Domain(name)
	blocked, found := lo.Find(c.Blocked, func(blocked v1alpha1.BlockedDomain) bool { return blocked.Domain == domain })
	if !found {
		return nil, nil
	}
	fault := reconcileerr.Blocked(blocked.Reason, blocked.Message).About(domain)
	record, found := lo.Find(c.Records, func(record v1alpha1.ValidationRecord) bool { return record.Domain == domain })
	if !found || blocked.Reason != reconcileerr.ReasonManualValidation && blocked.Reason != reconcileerr.ReasonRecordNotResolving {
		return fault, nil
	}
	return fault, &record
}

// heldUp words the wait of a host whose own domain is in order, while another on its certificate is not.
func heldUp(c *plan.Certificate) *reconcileerr.Error {
	const cause = "ACM cannot validate another name on the host's certificate. "
	if c.For != "" {
		return reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, cause+"The controller separates the two.")
	}
	return reconcileerr.Blocked(reconcileerr.ReasonWaitingForCertificate, cause+"The AWSACMCertificate of the Secret "+c.Secret.Name+" lists it in status.blockedDomains. Repair that name, or take it off the Certificate.")
}
