package status

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const fromEvent = " This is from an Event, which outlasts its cause by up to an hour."

// balancer is all that is known about how a load balancer serves the subject. Its methods are pure.
type balancer struct {
	subject *loadbalancer.Resource
	// root is the subject itself, the Gateway of a child, or the Service that ends TLS for an Ingress.
	root *loadbalancer.Member
	*loadbalancer.Balancer
	// plan is nil if the controller attaches nothing.
	plan   *plan.Plan
	chains map[client.ObjectKey]*chain
	events events

	// hasUnknownARN is set if the plugin cannot tell which hosts one of the attached certificates covers.
	hasUnknownARN bool
	// These say what the user may not read: the class, a Gateway's routes, and other namespaces.
	classHidden, routesHidden, othersHidden bool
	// rolesHidden is set if the user may not read the issuers or Secrets that say which certificates are still wanted.
	rolesHidden bool
}

func (b *balancer) steps() []report.Step {
	var steps []report.Step
	self := report.Step{Stage: stageLoadBalancer, Object: string(b.root.Kind) + " " + b.root.Name}
	for _, warning := range b.subject.Warnings {
		step := self.Is(report.Note, warning.Reason, warning.Message)
		if warning.Reason == reconcileerr.ReasonInvalidAnnotation {
			step.Stage, step.State = stageAnnotations, report.Stuck
		}
		steps = append(steps, step)
	}
	// Behind another kind of load balancer, the Secrets are all that is asked of us.
	var refusal *reconcileerr.Error
	if len(b.Model.Lists) == 0 && len(b.root.Faults) > 0 {
		refusal = b.root.Faults[0]
	}
	elsewhere := refusal != nil && refusal.Reason == reconcileerr.ReasonNotAnAWSLoadBalancer && (b.root.Implied || b.root.Attach == plan.Never)
	switch {
	case elsewhere && len(b.subject.Secrets()) > 0:
		return append(steps, b.namedSecretSteps()...)
	case refusal != nil:
		return append(steps, self.Is(report.Stuck, refusal.Reason, refusal.Message))
	case b.root.Attach == plan.Never:
		unmanaged := self.Is(report.Stuck, reasonNotManaged, fmt.Sprintf(
			`No annotation asks for certificates. Name an issuer in %s, or set %s to "true" for those that exist.`, v1alpha1.ClusterIssuerAnnotation, v1alpha1.AttachAnnotation))
		return slices.Concat(steps, []report.Step{unmanaged}, b.namedSecretSteps())
	case b.root.Attach == plan.Detach:
		detached := self.Is(report.Note, reconcileerr.ReasonDetached, v1alpha1.AttachAnnotation+` is "false", so nothing is attached.`)
		return slices.Concat(steps, b.namedSecretSteps(), []report.Step{detached})
	}
	return slices.Concat(steps, b.certificateSteps(), b.faultSteps(self), b.hostSteps(), b.deploymentSteps(self))
}

// hosts returns the subject's hosts. For a Gateway they include the hosts of its children.
func (b *balancer) hosts() (hosts []*plan.Outcome) {
	isSubject := func(owner *plan.Owner) bool { return owner.Name == b.subject.String() }
	for _, a := range b.plan.Assignments {
		for _, host := range a.Outcomes {
			if isSubject(host.Owner) || slices.ContainsFunc(host.Owner.Parents, isSubject) {
				hosts = append(hosts, host)
			}
		}
	}
	return hosts
}

func (b *balancer) memberOf(host *plan.Outcome) *loadbalancer.Member {
	return b.Members[slices.IndexFunc(b.Members, func(m *loadbalancer.Member) bool { return m.Owner == host.Owner })]
}

func (b *balancer) namedSecretSteps() (steps []report.Step) {
	for _, secret := range b.subject.Secrets() {
		steps = append(steps, b.chains[secret].steps()...)
	}
	return steps
}

// certificateSteps follows each host's certificate up to its Secret.
func (b *balancer) certificateSteps() (steps []report.Step) {
	for _, host := range b.hosts() {
		c, problem := b.chains[client.ObjectKey(host.Source())], host.Problem
		step := report.Step{Stage: stageCertificate, Object: host.String()}
		owner := b.memberOf(host)
		refused := b.events.latestWarning(owner.Object.GetUID(), withReason(shimReasons()...))
		switch {
		case c != nil && len(c.targets()) > 0:
			steps = append(steps, c.steps()...)
		case problem == nil, host.Chosen != nil:
		case refused != nil && (owner.Issuer.Name != "" || owner.Kind.IsChild()):
			steps = append(steps, step.Is(report.Stuck, refused.Reason, refused.Message))
		case b.mayBeServed(host):
		case problem.Severity == reconcileerr.SeverityWaiting:
			steps = append(steps, step.Is(report.Waiting, reconcileerr.ReasonNoCertificate, "Waiting for the controller to make a Certificate. If that lasts, run 'kubectl acm check'."))
		case c != nil:
			steps = append(steps, c.steps()...)
		case host.Source().Name == "" && problem.Reason == reconcileerr.ReasonHostNotCovered:
			steps = append(steps, step.Is(report.Stuck, reconcileerr.ReasonNoCertificate, "No certificate that it may use covers it. "+problem.Message))
		}
	}
	return steps
}

// mayBeServed reports whether a host that has no known certificate can have one that the plugin cannot see.
func (b *balancer) mayBeServed(host *plan.Outcome) bool {
	return host.Serving == nil && !host.NamesSecret() && b.hasUnknownARN
}

// faultSteps are about the load balancer as a whole.
func (b *balancer) faultSteps(self report.Step) (steps []report.Step) {
	faults, advice := b.root.Faults, b.root.Advice
	for _, a := range b.plan.Assignments {
		if a.List.Owner == b.root.Owner || b.root.Kind == loadbalancer.Gateway {
			faults, advice = slices.Concat(faults, a.Faults), slices.Concat(advice, a.Advice)
		}
	}
	for _, target := range b.Targets {
		if target.Member == b.root && target.Conflict != nil && len(loadbalancer.AttachedARNs(target.Object)) > 0 {
			advice = append(advice, target.Conflict)
		}
	}
	for _, fault := range faults {
		if fault.Reason != reconcileerr.ReasonNothingToAttach || b.root.Kind != loadbalancer.Gateway || !b.routesHidden && b.subject.Key == b.root.Key {
			steps = append(steps, self.Is(report.Stuck, fault.Reason, fault.Message))
		}
	}
	for _, note := range advice {
		steps = append(steps, self.Is(report.Note, note.Reason, note.Message))
	}
	if b.subject.Kind.IsChild() && len(b.hosts()) == 0 {
		steps = append(steps, self.Is(report.Stuck, reconcileerr.ReasonNothingToAttach, "It has no hostname on a listener of this Gateway that terminates TLS. Give it one."))
	}
	if !b.classHidden && !b.othersHidden {
		return steps
	}
	hiddenFaults := withReason(reconcileerr.ReasonOverridden, reconcileerr.ReasonNoHTTPSListener, reconcileerr.ReasonNoTLSListener, reconcileerr.ReasonTooManyCertificates)
	if warning := b.events.latestWarning(b.root.Object.GetUID(), hiddenFaults); warning != nil {
		return append(steps, self.Is(report.Stuck, warning.Reason, warning.Message+fromEvent))
	}
	if b.classHidden {
		steps = append(steps, self.Is(report.Unknown, report.ReasonForbidden, "You may not read its class or configuration, so those were not checked."))
	}
	return steps
}

func (b *balancer) hostSteps() (steps []report.Step) {
	hosts := b.hosts()
	for _, a := range b.plan.Assignments {
		routed := a.List.Type != plan.Application || b.root.Kind != loadbalancer.Gateway
		for _, host := range a.Outcomes {
			if routed = routed || b.memberOf(host).Kind.IsRoute(); slices.Contains(hosts, host) && host.Problem != a.List.Refusal || host.Problem == nil && slices.Contains(hosts, host) {
				steps = append(steps, b.hostStep(a, host))
			}
		}
		if !routed && a.List.Mode > plan.Detach && !b.routesHidden && b.subject.Key == b.root.Key && !slices.ContainsFunc(b.Members, func(m *loadbalancer.Member) bool { return m.Kind.IsRoute() }) {
			steps = append(steps, report.Step{Stage: stageLoadBalancer, Object: a.List.Name}.Is(report.Waiting, reasonNoRoute,
				"The load balancer controller creates this listener only once a route is attached to it."))
		}
	}
	return steps
}

// hostStep is ready only if the list has the certificate that a client gets for the host.
func (b *balancer) hostStep(a *plan.Assignment, host *plan.Outcome) report.Step {
	step := report.Step{Stage: stageLoadBalancer, Object: strings.TrimSpace(a.List.Name + " " + host.String())}
	uid, problem, c := b.memberOf(host).Object.GetUID(), host.Problem, b.chains[client.ObjectKey(host.Source())]
	attached := host.State == plan.Attached && slices.ContainsFunc(b.Model.Lists, func(list *plan.List) bool { return slices.Contains(list.ARNs, host.Serving.ARN) }) &&
		(host.Chosen == nil || slices.Contains(a.List.ARNs, host.Chosen.ARN))
	switch {
	case attached && (problem == nil || b.rolesHidden):
		return step.Is(report.Ready, "", "has "+host.Serving.ARN)
	case problem != nil && b.mayBeServed(host):
		// The controller can ask ACM about any ARN, and warns if none covers the host.
		if warning := b.events.unresolved(uid); warning != nil && warning.Reason == reconcileerr.ReasonHostNotCovered && c == nil {
			return step.Is(report.Stuck, warning.Reason, warning.Message+fromEvent)
		}
		return step.Is(report.Unknown, reasonUnknownARN, "No certificate that you may read covers it. An attached one may: your own, or one of a shared namespace.")
	case problem != nil && (problem.Severity == reconcileerr.SeverityWaiting || b.rolesHidden && c != nil && len(c.current()) == 0):
		return step.Is(report.Waiting, reasonNotAttached, problem.Message)
	case problem != nil:
		return step.Is(report.Stuck, problem.Reason, problem.Message)
	}
	// Only the controller knows of these causes: a failed write, or a certificate outside the load balancers' region.
	unwritten := withReason(reconcileerr.ReasonReverted, reconcileerr.ReasonWriteRefused, reconcileerr.ReasonUnknownLoadBalancerAccount,
		reconcileerr.ReasonHostsUnknown, reconcileerr.ReasonWaitingForCertificate, reconcileerr.ReasonHostNotCovered)
	if warning := b.events.latestWarning(uid, unwritten); warning != nil {
		return step.Is(report.Stuck, warning.Reason, warning.Message)
	}
	return step.Is(report.Waiting, reasonNotAttached, "The certificate is issued. Waiting for the controller to attach it.")
}

// deploymentSteps passes on what the load balancer controller says about an Ingress or Service that it has not given an address.
func (b *balancer) deploymentSteps(self report.Step) []report.Step {
	switch object := b.root.Object.(type) {
	case *networkingv1.Ingress:
		if len(object.Status.LoadBalancer.Ingress) > 0 {
			return nil
		}
	case *corev1.Service:
		if len(object.Status.LoadBalancer.Ingress) > 0 {
			return nil
		}
	default:
		return nil
	}
	if failure := b.events.latestWarning(b.root.Object.GetUID(), withReason("FailedBuildModel", "FailedDeployModel")); failure != nil {
		return []report.Step{self.Is(report.Waiting, failure.Reason, "It has no address yet. The load balancer controller last said: "+failure.Message)}
	}
	return []report.Step{self.Is(report.Note, reasonNoAddress, "It has no address yet. If that lasts, check that the load balancer controller runs.")}
}

// shimReasons are those with which the controller declines to make a Certificate.
func shimReasons() []string {
	return []string{
		reconcileerr.ReasonNameTaken, reconcileerr.ReasonCertificateRefused, reconcileerr.ReasonCertManagerAnnotation,
		reconcileerr.ReasonIssuerNotFound, reconcileerr.ReasonPolicyRefused, reconcileerr.ReasonHostSkipped,
	}
}
