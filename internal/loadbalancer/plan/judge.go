package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// judge says how each list and each host fares once the plan is applied.
func (p *Plan) judge() {
	onListener := map[Listener][]*Certificate{}
	for _, a := range p.Assignments {
		for _, listener := range a.List.Listeners {
			onListener[listener] = unique(onListener[listener], p.describeAll(a.onListeners()))
		}
		for _, c := range p.describeAll(a.ARNs) {
			if !c.Renewed {
				p.ExpireBy(c.NotAfter)
			}
		}
	}
	for _, a := range p.Assignments {
		if a.attaches() {
			p.judgeList(a)
		}
		for _, h := range a.Outcomes {
			var answer Answer
			for _, listener := range a.List.Listeners {
				if answer = p.answer(h, onListener[listener]); !answer.Served() {
					break
				}
			}
			p.judgeHost(h, answer)
		}
		p.judgeWait(a)
	}
}

// answer is Serves for the clients of one host. A Secret that is named without a host is served by its own certificates.
func (p *Plan) answer(h *Outcome, listener []*Certificate) Answer {
	if h.Name == "" {
		return Answer{Certificates: filter(listener, func(c *Certificate) bool {
			return p.usable(c) && (c.Secret == h.Secret || h.Chosen != nil && c.ARN == h.Chosen.ARN)
		})}
	}
	return Serves(listener, h.Name, func(c *Certificate) bool { return p.trusts(h, c) }, p.now)
}

// Covering returns the issued certificates that cover one of a host's names, on the load balancer or not: those that its clients accept, and the others.
func (p *Plan) Covering(h *Outcome, name string) (good, bad []*Certificate) {
	for _, c := range unique(p.byName.covering(name)) {
		if p.usable(c) && p.trusts(h, c) {
			good = append(good, c)
		} else {
			bad = append(bad, c)
		}
	}
	return good, bad
}

// HasUnknown reports whether a list's listeners may have certificates whose names the plan does not know.
func (p *Plan) HasUnknown(a *Assignment) bool {
	return len(a.ARNs) == 0 && a.List.Discovery != nil || a.List.Refusal != nil ||
		slices.ContainsFunc(a.ARNs, func(arn string) bool { return p.describe(arn).Stage == Unknown })
}

func (p *Plan) judgeList(a *Assignment) {
	list := a.List
	if list.Refusal != nil {
		a.Faults = append(a.Faults, list.Refusal)
	}
	if list.Blocker != nil && a.Waits {
		a.Faults = append(a.Faults, list.Blocker)
	} else if list.Blocker != nil {
		a.Advice = append(a.Advice, list.Blocker)
	}
	if len(a.Outcomes) == 0 && len(a.theirs) == 0 && !list.Direct {
		a.Faults = append(a.Faults, nothingToAttach(list))
	}
	if !p.canReplace(list.Listeners) && len(a.Attached) > 0 && !list.Single {
		a.Advice = append(a.Advice, reconcileerr.Blocked(reconcileerr.ReasonTooManyCertificates,
			"The load balancer has no free place, so none of its certificates can be replaced. "+p.fullRemedy()))
	}
}

func (p *Plan) judgeHost(h *Outcome, answer Answer) {
	a := h.in
	if len(answer.Certificates) > 0 {
		h.Serving = answer.Certificates[0]
	}
	// A list with no ARN and no discovery has no rules on a TLS listener.
	served := answer.Served() && (len(a.onListeners()) > 0 || a.List.Direct)
	switch {
	case a.List.Refusal != nil:
		served, h.Problem = false, a.List.Refusal
	case answer.Wrong != nil && h.hasOwn() && !a.Waits:
		h.Problem = p.wrongCertificate(h, answer.Wrong)
	case h.Problem != nil, h.hasChoice(), served && !a.attaches():
	case !served || h.statesTrust() || a.Waits || h.Serving.Stage == Unmanaged && slices.Contains(a.kept, h.Serving.ARN):
		h.Problem = p.whyNone(h)
	}
	switch {
	case served:
		h.State = Attached
	case h.Problem != nil && h.Problem.Severity != reconcileerr.SeverityWaiting:
		h.State = NotServed
	case h.Problem == nil && !a.Waits && len(a.Faults) > 0:
		h.State, h.Problem = NotServed, a.Faults[0]
	default:
		h.State = Waiting
	}
}

// judgeWait gives a problem to the hosts that lack nothing themselves, if their list gets no first ARN.
func (p *Plan) judgeWait(a *Assignment) {
	if !a.Waits {
		return
	}
	wait := reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, "Waiting until the other hosts of the listener have certificates.")
	ownWait := wait
	if holding := filter(a.Outcomes, (*Outcome).holdsUp); len(holding)+len(a.uncovered) > 0 {
		cause := fmt.Sprintf("The certificate is issued, but the listener gets its first ARN only when all its hosts have one, and meanwhile %s. ", a.List.WithoutARN)
		wait = reconcileerr.Blocked(reconcileerr.ReasonWaitingForCertificate, cause+"Ask the load balancer's owner, who is told which hosts have none.")
		names := strings.Join(append(lo.Map(holding, func(h *Outcome, _ int) string { return cmp.Or(h.Name, "a Secret's") }), a.uncovered...), ", ")
		ownWait = reconcileerr.Blocked(reconcileerr.ReasonWaitingForCertificate, cause+fmt.Sprintf(
			`These have none: %s. To go on without them, set %s to "true".`, reconcileerr.Shorten(names, 256), v1alpha1.AttachAnnotation))
	}
	for _, h := range a.Outcomes {
		problem := cmp.Or(a.List.Blocker, wait)
		if h.Owner == a.List.Owner {
			problem = cmp.Or(a.List.Blocker, ownWait)
		}
		if h.Problem == nil {
			h.Problem = problem
		}
		if h.Problem == problem && h.State == Waiting && problem.Severity != reconcileerr.SeverityWaiting {
			h.State = NotServed
		}
	}
}

// holdsUp reports whether a host has no certificate, and will get none until someone acts.
func (h *Outcome) holdsUp() bool {
	return !h.hasOwn() && h.Problem != nil && h.Problem.Severity != reconcileerr.SeverityWaiting
}

func (p *Plan) wrongCertificate(h *Outcome, wrong *Certificate) *reconcileerr.Error {
	switch {
	case !p.usable(wrong):
		return notCovered(fmt.Sprintf("The load balancer can serve %s with %s, which has expired or is revoked. Have that ARN removed.", h.Name, wrong.ARN))
	case slices.Contains(h.held, wrong) && slices.Contains(p.Unseen, h.Chosen.ARN):
		return normalWait(h)
	default:
		return reconcileerr.Blocked(reconcileerr.ReasonUntrustedCertificate, fmt.Sprintf(
			"The load balancer can serve %s with %s, which also covers it and is not publicly trusted. Have that certificate's names narrowed, or use another load balancer.", h.Name, wrong.ARN))
	}
}

// whyNone says why a host has no certificate of its own.
func (p *Plan) whyNone(h *Outcome) *reconcileerr.Error {
	c, owner := h.Expected, h.Owner
	ordered := h.Order >= Undecided || owner.ByCertManager && h.NamesSecret() && h.Name != ""
	switch {
	case h.NamesSecret() && h.Secret.Namespace != owner.Namespace && c == nil && h.Chosen == nil:
		return notCovered(subject(h) + " is in another namespace; copy it here, or list its namespace in the chart's loadBalancers.sharedCertificateNamespaces.")
	case h.Order == Withheld && h.in.List.Blocker != nil:
		return h.in.List.Blocker
	case h.waitsInACircle():
		return p.circle(h)
	case h.Refusal != nil && h.Order != Covered:
		return h.Refusal
	case c != nil && c.Cause != "" && (!ordered || h.NamesSecret() || c.For == owner.Name || c.Secret.Namespace == owner.Namespace && !c.Shared):
		if h.Name == "" {
			return notCovered(subject(h) + " " + c.Cause)
		}
		return notCovered(fmt.Sprintf("%s %s A host that needs none here belongs in %s.", subject(h), c.Cause, v1alpha1.ExcludeHostsAnnotation))
	case ordered, owner.Issuer != "" && h.Name != "", c != nil && (h.Chosen == nil || c.covers(h.Name)):
		return normalWait(h)
	case h.Chosen != nil:
		return notCovered(fmt.Sprintf("%s is not on the issued certificate of the Secret %s. Add it there, or name another Secret.", h.Name, h.Secret.Name))
	case h.NamesSecret():
		return notCovered(subject(h) + " " + NotInACM)
	}
	message := fmt.Sprintf("%s has no certificate in %s.", h.Name, p.lb.Location)
	if untrusted := filter(p.allowed(h), p.isCandidate); len(untrusted) > 0 {
		message = fmt.Sprintf("%s has only the certificate of the Secret %s, which is not publicly trusted. Name that Secret or its issuer to use it.", h.Name, untrusted[0].Secret.Name)
	}
	if owner.WhyNoIssuer != "" {
		message += " " + owner.WhyNoIssuer
	}
	return notCovered(fmt.Sprintf("%s Name an issuer in %s, or list the host in %s.", message, v1alpha1.ClusterIssuerAnnotation, v1alpha1.ExcludeHostsAnnotation))
}

// otherCAPatience is how long another CA may take to issue before a Warning.
const otherCAPatience = 5 * time.Minute

// waitsInACircle reports whether a host waits for another CA's first certificate, on a load balancer that is not built without one.
func (h *Outcome) waitsInACircle() bool {
	list := h.in.List
	return h.Owner.ByCertManager && h.NamesSecret() && h.Chosen == nil && h.Expected != nil && h.Expected.Trust == "" && h.Expected.Fault == nil &&
		len(list.ARNs) == 0 && list.Discovery != nil && list.Discovery.Fails
}

func (p *Plan) circle(h *Outcome) *reconcileerr.Error {
	message := subject(h) + " waits for cert-manager. The load balancer controller builds no listener, not even on port 80, until the HTTPS port has a certificate, " +
		"so an HTTP-01 challenge can never be answered. Use a DNS-01 solver, or leave the HTTPS port out until the Secret exists."
	overdue := slices.MaxFunc([]time.Time{h.Owner.Created, h.Expected.Since}, time.Time.Compare).Add(otherCAPatience)
	if p.ExpireBy(overdue); p.now.Before(overdue) {
		return reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, message)
	}
	return notCovered(message)
}

// NotInACM is the Cause for a Secret that nothing sends to ACM.
const NotInACM = "is not in ACM yet. Have a Certificate name one of our issuers, or import it with " + v1alpha1.ImportClusterIssuersAnnotation + "."

// notRenewed warns of a host that is left on a certificate which we attached and no longer look after. It returns nil for any other host.
func (h *Outcome) notRenewed() *reconcileerr.Error {
	c := h.Serving
	if c == nil || c.Stage != Unmanaged || !h.holdsUp() || !slices.Contains(h.held, c) || !slices.Contains(h.in.Attached, c.ARN) || c.ARN == h.in.Borrowed {
		return nil
	}
	return reconcileerr.Blocked(reconcileerr.ReasonNotRenewed, fmt.Sprintf("%s is served by %s, which expires on %s. The controller no longer keeps it current. %s",
		h, c.ARN, c.NotAfter.UTC().Format(time.DateOnly), h.Problem.Message))
}

func normalWait(h *Outcome) *reconcileerr.Error {
	return reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, "Waiting for the certificate for "+h.String()+".")
}

func notCovered(message string) *reconcileerr.Error {
	return reconcileerr.Blocked(reconcileerr.ReasonHostNotCovered, message)
}

// subject starts a sentence about a host.
func subject(h *Outcome) string {
	switch {
	case !h.NamesSecret():
		return h.Name
	case h.Name == "":
		return "The Secret " + h.Secret.Name
	default:
		return fmt.Sprintf("The Secret %s, for %s,", h.Secret.Name, h.Name)
	}
}
