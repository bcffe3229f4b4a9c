package hosts

import (
	"cmp"
	"crypto/x509"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// patience is how long the load balancer controller may take to build a listener, or to put a certificate on it, as a normal wait.
const patience = 30 * time.Minute

// sighting is what a handshake has shown.
type sighting struct {
	// leaf is nil if the load balancer could not be reached.
	leaf *x509.Certificate
	// public is set if the leaf chains to one of the system's roots.
	public bool
}

// evidence is all that is known of a host besides the plan.
type evidence struct {
	// sighting is nil until the first handshake has ended. If no handshake is made, it is one that reached nothing.
	sighting *sighting
	// since is when the plan first expected what it does now.
	since time.Time
	// failure is the load balancer controller's newest error since then, or "".
	failure string
	// obstacle says why the object gets no Certificate, or no ARN. It can be nil.
	obstacle *reconcileerr.Error
	// before is what the report says so far.
	before v1alpha1.HostStatus
	now    time.Time
}

// identify returns the known certificate that a leaf is, or nil. After a renewal or a reimport, the serial that we know and the one
// that the load balancer has can differ for a while, so the names decide if no serial does.
func identify(leaf *x509.Certificate, known []*plan.Certificate) *plan.Certificate {
	serial, names := keypair.Serial(leaf.SerialNumber), keypair.Names(leaf)
	var best *plan.Certificate
	for _, c := range known {
		switch {
		case !slices.Equal(dnsname.Set(c.Names...), names), c.Trust == plan.Public && keypair.IsSelfSigned(leaf) && c.Serial != "":
		case c.Serial == serial:
			return c
		case best == nil, c.NotAfter.Equal(leaf.NotAfter):
			best = c
		}
	}
	return best
}

// received returns the certificate that came back, if it is a known one, and whether the host's clients accept it.
func (e *expectation) received(s *sighting, now time.Time) (c *plan.Certificate, accepted bool) {
	if s == nil || s.leaf == nil || !dnsname.AnyCovers(keypair.Names(s.leaf), e.host) {
		return nil, false
	}
	c = identify(s.leaf, slices.Concat(e.good, e.bad))
	trusted := slices.Contains(e.good, c) || c == nil && s.public
	return c, trusted && !now.Before(s.leaf.NotBefore) && now.Before(s.leaf.NotAfter)
}

// judge returns a host's status. It is pure.
func judge(e *expectation, ev evidence) v1alpha1.HostStatus {
	status := v1alpha1.HostStatus{Host: e.host, Port: int32(e.listener.Port), LoadBalancer: e.listener.Address, SecretName: e.secretName, ValidationRecord: e.record}
	got, accepted := e.received(ev.sighting, ev.now)
	reached := ev.sighting != nil && ev.sighting.leaf != nil
	switch {
	case accepted:
		status.State, status.NotAfter = v1alpha1.HostServed, new(metav1.NewTime(ev.sighting.leaf.NotAfter))
		e.describe(&status, got)
	case e.inPlace && ev.sighting == nil && ev.before.State != "":
		// The handshake is a moment away. Guessing now would write the report twice.
		return ev.before
	case e.inPlace && !reached && e.listener.Address != "" && ev.sighting != nil && (e.serving.InUse || e.direct || e.isHandingOver(ev)):
		status.State = v1alpha1.HostAttached
		e.describe(&status, e.serving)
	default:
		problem := e.whyNot(ev, got)
		status.State, status.Reason, status.Message = v1alpha1.HostPending, problem.Reason, problem.Message
		status.WasServed = ev.before.State.IsReady() || ev.before.WasServed
		if status.WasServed || problem.Severity != reconcileerr.SeverityWaiting {
			status.State = v1alpha1.HostNotServed
		}
		if got != nil {
			status.ARN = got.ARN
		}
	}
	return status
}

// isHandingOver reports whether a host that was in place has a certificate in use, while ACM does not show its successor yet.
// ACM's listing lags, so a successor that has only just been written counts too.
func (e *expectation) isHandingOver(ev evidence) bool {
	inUse := slices.ContainsFunc(e.good, func(c *plan.Certificate) bool { return c.InUse })
	return ev.before.State.IsReady() && (inUse || ev.now.Sub(ev.since) < eagerTime && ev.failure == "")
}

// describe adds the certificate that a client gets, which is nil if it is unknown, and what threatens it.
func (e *expectation) describe(status *v1alpha1.HostStatus, c *plan.Certificate) {
	var risk *reconcileerr.Error
	if e.problem != nil && e.problem.Severity != reconcileerr.SeverityWaiting && (e.inPlace || c != nil) {
		risk = e.problem
	}
	if c != nil {
		status.ARN = c.ARN
		if status.NotAfter == nil && !c.NotAfter.IsZero() {
			status.NotAfter = new(metav1.NewTime(c.NotAfter))
		}
		own := c.Secret.Namespace == e.namespace
		if own || c.IssuerRef.Kind == v1alpha1.ClusterIssuerKind {
			status.Issuer = c.IssuerRef.String()
		}
		succeeded := c.Stage != plan.Current && slices.ContainsFunc(e.good, func(next *plan.Certificate) bool { return next.Stage == plan.Current })
		switch {
		case c.Risk == nil, succeeded:
		case risk != nil && risk.Domain != "":
			// The host stays on an old certificate because of its own domain, which is what its owner needs to hear.
		case own || c.Secret.Name == "":
			risk, status.ValidationRecord = riskOf(c, e.host)
		default:
			risk = reconcileerr.Blocked(c.Risk.Reason, "The host's certificate belongs to another namespace, and is not being kept current. Ask the load balancer's owner, or name a Secret for the host.")
		}
	}
	if risk != nil {
		status.Risk = &v1alpha1.Finding{Reason: risk.Reason, Message: risk.Message}
	}
}

// riskOf says what threatens one host of a certificate that is at risk, or returns nil. It names no other host.
func riskOf(c *plan.Certificate, host string) (*reconcileerr.Error, *v1alpha1.ValidationRecord) {
	const cannotRenew = "ACM cannot renew the host's certificate. "
	switch fault, record := domainFault(c, host); {
	case len(c.Blocked) == 0 || c.Stage != plan.Current:
		return c.Risk, nil
	case fault != nil:
		return reconcileerr.Blocked(c.Risk.Reason, cannotRenew+fault.Message), record
	case c.For != "":
		// The controller moves the host to a new certificate in good time.
		return nil, nil
	default:
		return reconcileerr.Blocked(c.Risk.Reason, cannotRenew+heldUp(c).Message), nil
	}
}

// whyNot says why a host is not served. got is the known certificate that came back in its place, or nil.
func (e *expectation) whyNot(ev evidence, got *plan.Certificate) *reconcileerr.Error {
	blocked := e.problem != nil && e.problem.Severity != reconcileerr.SeverityWaiting
	switch {
	case ev.obstacle != nil && (!blocked || ev.obstacle.Reason == reconcileerr.ReasonInvalidAnnotation || e.problem.Reason == reconcileerr.ReasonHostNotCovered):
		return ev.obstacle
	case !e.inPlace:
		return cmp.Or(e.problem, reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, "Waiting for the host's certificate."))
	case ev.failure != "":
		return reconcileerr.Blocked(reconcileerr.ReasonLoadBalancerFailed, "The certificate is issued and written, but the load balancer controller fails: "+ev.failure)
	case ev.before.Reason == reconcileerr.ReasonLoadBalancerFailed && ev.now.Sub(ev.since) > time.Minute:
		// Its Event has expired.
		return reconcileerr.Blocked(ev.before.Reason, ev.before.Message)
	case e.noRoute:
		return reconcileerr.Waiting(reconcileerr.ReasonWaitingForLoadBalancer, "The load balancer controller creates this listener only once a route is attached to it.")
	}
	overdue := ev.now.Sub(ev.since) >= patience
	switch {
	case e.listener.Address == "" && (overdue || ev.before.State == v1alpha1.HostNotServed && ev.before.Reason == reconcileerr.ReasonWaitingForLoadBalancer):
		return reconcileerr.Blocked(reconcileerr.ReasonWaitingForLoadBalancer, "The object has no address. Check that the load balancer controller runs, and read its Events on the object.")
	case e.listener.Address == "":
		return reconcileerr.Waiting(reconcileerr.ReasonWaitingForLoadBalancer, "The certificate is issued. Waiting for the load balancer controller to give the object an address.")
	case !overdue && !ev.before.State.IsReady() && ev.before.Reason != reconcileerr.ReasonCertificateMissing:
		return reconcileerr.Waiting(reconcileerr.ReasonWaitingForLoadBalancer, "Waiting for the load balancer controller to put the certificate on the listener.")
	}
	message := e.serving.ARN + " is written, but the listener does not serve it for this host."
	if got != nil {
		message += fmt.Sprintf(" Clients get %s, which they do not accept.", got.ARN)
	}
	return reconcileerr.Blocked(reconcileerr.ReasonCertificateMissing, message+" The load balancer controller is asked to put it back. If this lasts, check that it runs.")
}

// readiness returns the Ready condition for an object's hosts and faults, without its time.
func readiness(hosts []v1alpha1.HostStatus, faults []*reconcileerr.Error) metav1.Condition {
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionTrue, Reason: reconcileerr.ReasonServed}
	names, failing := map[string]bool{}, map[string]bool{}
	var worst *v1alpha1.HostStatus
	for i := range hosts {
		host := &hosts[i]
		names[host.Host] = true
		if host.State == v1alpha1.HostAttached {
			ready.Reason = reconcileerr.ReasonAttached
		}
		if !host.State.IsReady() {
			failing[host.Host] = true
			if worst == nil || worst.State == v1alpha1.HostPending && host.State == v1alpha1.HostNotServed {
				worst = host
			}
		}
	}
	ready.Message = fmt.Sprintf("%d of %d hosts are served.", len(names)-len(failing), len(names))
	switch {
	case worst != nil && (worst.State == v1alpha1.HostNotServed || len(faults) == 0):
		ready.Status, ready.Reason = metav1.ConditionFalse, worst.Reason
		if worst.State == v1alpha1.HostPending {
			ready.Status = metav1.ConditionUnknown
		}
		ready.Message += fmt.Sprintf(" %s: %s", cmp.Or(worst.Host, "Secret "+worst.SecretName), worst.Message)
	case len(faults) > 0:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, faults[0].Reason, ready.Message+" "+faults[0].Message
	}
	return ready
}
