package hosts

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// maxMessage keeps the report of an Ingress with a thousand failing hosts within the size of an object.
const maxMessage = 768

// objectName matches a namespace and a name, as the load balancer controller writes them.
var objectName = regexp.MustCompile(`[a-z0-9-]+/[a-z0-9.-]*[a-z0-9]`)

// Failures returns the load balancer controller's newest error about an object since a time, or "".
type Failures func(root types.UID, since time.Time) string

type hostKey struct {
	host, address string
	port          int32
}

// Status returns an object's report, given the one that it has so far, and when it may change without any event, or 0.
// It returns nil if no plan has the object.
func (b *Board) Status(member loadbalancer.Key, before v1alpha1.HostReportStatus, failures Failures) (_ *v1alpha1.HostReportStatus, recheckAfter time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.memberOf[member] == nil {
		return nil, 0
	}
	now, earlier, done := b.Clock.Now(), map[hostKey]v1alpha1.HostStatus{}, map[hostKey]bool{}
	for _, host := range before.Hosts {
		earlier[hostKey{host.Host, host.LoadBalancer, host.Port}] = host
	}
	status := &v1alpha1.HostReportStatus{Object: v1alpha1.ReportedObject{Kind: string(member.Kind), Name: member.Name}, Conditions: slices.Clone(before.Conditions)}
	var faults []*reconcileerr.Error
	for _, key := range slices.SortedFunc(slices.Values(b.memberOf[member]), func(x, y loadbalancer.Key) int { return cmp.Compare(x.String(), y.String()) }) {
		lb := b.balancers[key]
		o := lb.objects[member]
		status.Object.Generation, faults = o.generation, append(faults, o.faults...)
		for _, note := range o.notes {
			status.Notes = append(status.Notes, v1alpha1.Finding{Reason: note.Reason, Message: note.Message})
		}
		for _, e := range o.hosts {
			at := hostKey{e.host, e.listener.Address, int32(e.listener.Port)}
			if done[at] && e.host != "" {
				continue
			}
			c := lb.checks[e.check()]
			ev := evidence{sighting: c.sighting, since: c.since, obstacle: b.obstacleOf(member, o, e), before: earlier[at], now: now}
			if ev.before.State == "" {
				// It may have lost its load balancer, or got a new one.
				ev.before.WasServed = slices.ContainsFunc(before.Hosts, func(old v1alpha1.HostStatus) bool {
					return old.Host == e.host && at.address == "" && (old.WasServed || old.State.IsReady())
				})
			}
			if e.inPlace && !c.satisfied {
				ev.failure = lb.withoutOthers(failures(e.root, c.since), member.Namespace)
				recheckAfter = reconcileerr.Sooner(recheckAfter, c.since.Add(eagerTime).Sub(now), c.since.Add(patience).Sub(now))
			}
			host := judge(e, ev)
			host.Message = reconcileerr.Shorten(host.Message, maxMessage)
			status.Hosts, done[at] = append(status.Hosts, host), true
		}
	}
	ready := readiness(status.Hosts, faults)
	ready.LastTransitionTime = metav1.NewTime(now.Truncate(time.Second))
	meta.SetStatusCondition(&status.Conditions, ready)
	return status, recheckAfter
}

// obstacleOf returns what keeps a host from getting its certificate, apart from what the plan knows of that host.
func (b *Board) obstacleOf(member loadbalancer.Key, o *object, e *expectation) *reconcileerr.Error {
	for _, fault := range o.faults {
		// An attachment's fault is about all its hosts. A list's is about its own, and the plan has given it to those.
		if fault.Reason != reconcileerr.ReasonNothingToAttach && fault.Reason != reconcileerr.ReasonNoTLSListener && fault.Reason != reconcileerr.ReasonOverridden {
			return fault
		}
	}
	if e.inPlace || e.record != nil {
		return nil
	}
	return b.obstacles[member]
}

// withoutOthers takes the objects of other namespaces out of a message.
func (lb *balancer) withoutOthers(message, own string) string {
	return objectName.ReplaceAllStringFunc(message, func(name string) string {
		if namespace, _, _ := strings.Cut(name, "/"); namespace != own && lb.namespaces.Has(namespace) {
			return "(another namespace's object)"
		}
		return name
	})
}
