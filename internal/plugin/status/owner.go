package status

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// hostOwner is all that is known about an object that has hosts. Its methods are pure.
type hostOwner struct {
	*loadbalancer.Resource
	// reported is nil if the object has no report.
	reported *v1alpha1.HostReportStatus
	// chains are by the names of their Secrets.
	chains map[string]*chain
	events events

	// refusal says why the object makes no load balancer that we can serve. Like classHidden, it is set only if mayBeElsewhere.
	refusal     *reconcileerr.Error
	classHidden bool
}

// asksNothing is false for a route or a ListenerSet, for which the Gateway can ask.
func (o *hostOwner) asksNothing() bool { return !o.Asks() && !o.Kind.IsChild() }

// mayBeElsewhere reports whether another kind of load balancer would be no fault, so that no report would mention it.
func (o *hostOwner) mayBeElsewhere() bool { return o.asksNothing() || o.Implied && o.reported == nil }

func (o *hostOwner) hosts() []v1alpha1.HostStatus {
	if o.reported == nil {
		return nil
	}
	return o.reported.Hosts
}

// secrets returns the Secrets that the object or its report names.
func (o *hostOwner) secrets() (names []string) {
	for _, secret := range o.Secrets() {
		names = append(names, secret.Name)
	}
	for _, host := range o.hosts() {
		if host.SecretName != "" && !slices.Contains(names, host.SecretName) {
			names = append(names, host.SecretName)
		}
	}
	return names
}

func (o *hostOwner) steps() (steps []report.Step) {
	self := report.Step{Stage: stageLoadBalancer, Object: string(o.Kind) + " " + o.Name}
	for _, warning := range o.Warnings {
		step := self.Is(report.Note, warning.Reason, warning.Message)
		if warning.Reason == reconcileerr.ReasonInvalidAnnotation {
			step.Stage, step.State = stageAnnotations, report.Stuck
		}
		steps = append(steps, step)
	}
	secrets := o.secretSteps(func(string) bool { return true })
	switch {
	// Behind another kind of load balancer, the Secrets are all that is asked of us.
	case o.refusal != nil && o.refusal.Reason == reconcileerr.ReasonNotAnAWSLoadBalancer && len(secrets) > 0:
		return append(steps, secrets...)
	case o.refusal != nil:
		return append(steps, self.Is(report.Stuck, o.refusal.Reason, o.refusal.Message))
	case o.asksNothing():
		unmanaged := self.Is(report.Stuck, reasonNotManaged, fmt.Sprintf(
			`No annotation asks for certificates. Name an issuer in %s, or set %s to "true" for those that exist.`, v1alpha1.ClusterIssuerAnnotation, v1alpha1.AttachAnnotation))
		return slices.Concat(steps, []report.Step{unmanaged}, secrets)
	case o.Attach == plan.Detach:
		detached := self.Is(report.Note, reconcileerr.ReasonDetached, v1alpha1.AttachAnnotation+` is "false", so nothing is attached.`)
		return slices.Concat(steps, secrets, []report.Step{detached})
	case o.classHidden:
		unknown := self.Is(report.Unknown, report.ReasonForbidden, "It has no report, as is right behind another kind of load balancer. You may not read its class, so that was not checked.")
		return slices.Concat(steps, secrets, []report.Step{unknown})
	}
	// A Secret that nothing sends to ACM may be about to get its Certificate, or be refused one. The report knows which, so it comes first.
	sent := func(name string) bool { return len(o.chains[name].targets()) > 0 }
	missed := func(name string) bool {
		return !sent(name) && slices.ContainsFunc(o.hosts(), func(host v1alpha1.HostStatus) bool {
			return host.SecretName == name && host.State == v1alpha1.HostNotServed
		})
	}
	return slices.Concat(steps, o.secretSteps(sent), o.balancerSteps(self), o.secretSteps(missed))
}

func (o *hostOwner) secretSteps(wanted func(name string) bool) (steps []report.Step) {
	for _, name := range o.secrets() {
		if wanted(name) {
			steps = append(steps, o.chains[name].steps()...)
		}
	}
	return steps
}

func (o *hostOwner) balancerSteps(self report.Step) []report.Step {
	if o.reported != nil || !o.Kind.IsChild() {
		return reportSteps(self, o.reported, o.Object.GetGeneration())
	}
	if warning := o.events.latestWarning(o.Object.GetUID(), func(*corev1.Event) bool { return true }); warning != nil {
		return []report.Step{self.Is(report.Stuck, warning.Reason, warning.Message+" This is from an Event, which outlasts its cause by up to an hour.")}
	}
	return []report.Step{self.Is(report.Waiting, reasonNoReport, "Waiting for the controller to report on the hosts. If that lasts, check that the Gateway asks for "+
		"certificates, and accepts a hostname of this object on a listener that terminates TLS.")}
}
