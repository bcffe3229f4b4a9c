package hosts

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
)

const (
	// A certificate that has not come back yet is looked for every eagerPause, for eagerTime. A new load balancer takes some minutes to answer.
	eagerPause = 3 * time.Second
	eagerTime  = 5 * time.Minute
	// resyncPause is the least time that the load balancer controller gets before it is asked to look again, and maxResyncPause the most.
	resyncPause, maxResyncPause = time.Minute, time.Hour
	// wildcardLabel stands for the star in a handshake for a wildcard host.
	wildcardLabel = "aws-acm-issuer"
)

// checkKey names the hosts of one listener that the same certificates cover. One handshake speaks for all of them.
type checkKey struct {
	address      string
	port         int
	certificates string
}

// check is the state of that handshake.
type check struct {
	// host is one of the hosts, and one that is in place if any is.
	host *expectation
	// since is when the plan first expected this, or when the certificate went missing.
	since, due time.Time
	sighting   *sighting
	// satisfied is set if the last handshake gave a good certificate, and lost if the certificate has been there and is missing now.
	satisfied, lost bool
}

// updateChecks makes a load balancer's checks those that its plan needs. The caller holds the lock.
func (b *Board) updateChecks(lb *balancer) {
	now, checks := b.Clock.Now(), map[checkKey]*check{}
	for _, o := range lb.objects {
		for _, e := range o.hosts {
			key := e.check()
			if c := checks[key]; c != nil && (c.host.inPlace || !e.inPlace) {
				continue
			}
			c := lb.checks[key]
			switch {
			case c == nil:
				c = &check{since: now, due: now}
				if !b.probes(key) {
					c.sighting = &sighting{}
				}
			case c.host.serving != nil && e.serving != nil && c.host.serving.InUse != e.serving.InUse:
				// ACM's listing shows for free that someone has taken the certificate off.
				c.due, c.lost = now, !e.serving.InUse
			}
			c.host, checks[key] = e, c
		}
	}
	lb.checks = checks
	b.schedule(lb)
}

func (b *Board) probes(key checkKey) bool {
	return b.Interval > 0 && key.address != "" && key.certificates != ""
}

// schedule sets the timer for a load balancer's next round. Each round has a goroutine of its own, so a slow address delays nothing else.
func (b *Board) schedule(lb *balancer) {
	if lb.timer != nil {
		lb.timer.Stop()
		lb.timer = nil
	}
	var next time.Time
	for key, c := range lb.checks {
		if (b.probes(key) || c.lost && key.address != "") && (next.IsZero() || c.due.Before(next)) {
			next = c.due
		}
	}
	if !next.IsZero() && !lb.running && b.ctx.Err() == nil {
		lb.timer = b.Clock.AfterFunc(max(0, next.Sub(b.Clock.Now())), func() { go b.round(lb) })
	}
}

// round makes the handshakes that are due, and has the reports written that they change.
func (b *Board) round(lb *balancer) {
	due := b.begin(lb)
	if due == nil {
		return
	}
	sightings, unreachable := map[checkKey]*sighting{}, map[checkKey]bool{}
	for key, host := range due {
		sightings[key] = &sighting{}
		// One timeout is enough for a listener that has never answered.
		if listener := (checkKey{address: key.address, port: key.port}); b.probes(key) && !unreachable[listener] {
			sightings[key] = b.look(key, host)
			unreachable[listener] = sightings[key].leaf == nil
		}
	}
	if target := b.finish(lb, sightings); target != nil {
		b.resync(target)
	}
}

// begin returns a host for each check that is due. It returns nil if another round is running.
func (b *Board) begin(lb *balancer) map[checkKey]string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if lb.running {
		return nil
	}
	lb.running = true
	due, now := map[checkKey]string{}, b.Clock.Now()
	for key, c := range lb.checks {
		if (b.probes(key) || c.lost) && !c.due.After(now) {
			due[key], c.due = c.host.host, now.Add(max(b.Interval, resyncPause))
		}
	}
	return due
}

func (b *Board) look(key checkKey, host string) *sighting {
	chain, err := b.Handshake(b.ctx, key.address, key.port, strings.Replace(host, "*", wildcardLabel, 1))
	if len(chain) == 0 {
		log.FromContext(b.ctx).V(1).Info("Cannot reach a load balancer", "address", key.address, "port", key.port, "error", err)
		return &sighting{}
	}
	return &sighting{leaf: chain[0], public: keypair.IsTrusted(keypair.EncodeCertificates(chain...), b.Roots)}
}

// finish takes in a round's results. It returns the object to change if the load balancer controller should look again, or nil.
func (b *Board) finish(lb *balancer, sightings map[checkKey]*sighting) (resync client.Object) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now, changed := b.Clock.Now(), map[checkKey]bool{}
	for key, s := range sightings {
		c := lb.checks[key]
		if c == nil {
			continue
		}
		changed[key] = c.sighting == nil || !c.sighting.leaf.Equal(s.leaf)
		missing := c.note(s, now, b.Interval)
		if waited := now.Sub(c.since); missing && (c.lost || waited >= resyncPause) && !now.Before(lb.nextResync) {
			resync, lb.nextResync = lb.targets[c.host.root], now.Add(min(max(waited, resyncPause), maxResyncPause))
		}
	}
	lb.running = false
	b.wake(lb, func(e *expectation) bool { return changed[e.check()] })
	b.schedule(lb)
	return resync
}

// note takes in a sighting, and sets when the next is due. It reports whether a certificate that should be on the listener is not.
func (c *check) note(s *sighting, now time.Time, interval time.Duration) (missing bool) {
	got, accepted := c.host.received(s, now)
	if c.satisfied && !accepted && s.leaf != nil {
		c.since, c.lost = now, true
	}
	c.sighting, c.satisfied, c.lost = s, accepted, c.lost && !accepted
	next := interval
	if settled := accepted && (c.host.serving == nil || got != nil && got.ARN == c.host.serving.ARN); !settled && now.Sub(c.since) < eagerTime {
		next = min(interval, eagerPause)
	}
	// The plan may have changed during the handshake, and asked for another.
	if interval > 0 && c.due.After(now) {
		c.due = now.Add(next)
	}
	return c.host.inPlace && !accepted && (s.leaf != nil || c.lost)
}

// resync changes an annotation, because the load balancer controller otherwise looks at a listener only every ten hours.
func (b *Board) resync(target client.Object) {
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, v1alpha1.ResyncAnnotation, b.Clock.Now().UTC().Format(time.RFC3339))
	object, _ := target.DeepCopyObject().(client.Object)
	if err := b.Client.Patch(b.ctx, object, client.RawPatch(types.MergePatchType, patch)); client.IgnoreNotFound(err) != nil {
		log.FromContext(b.ctx).Error(err, "Cannot ask the load balancer controller to put a certificate back", "object", client.ObjectKeyFromObject(target))
	}
}
