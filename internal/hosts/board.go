package hosts

import (
	"cmp"
	"context"
	"crypto/x509"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Options are the dependencies of a Board.
type Options struct {
	// Handshake returns the chain that a listener gives the clients of a host.
	Handshake func(ctx context.Context, address string, port int, host string) ([]*x509.Certificate, error)
	// Interval is the time between two handshakes while all is well. With 0, none is made.
	Interval time.Duration
	// Client changes an annotation, to make the load balancer controller look again.
	Client client.Writer
	// Roots are the public roots. Nil means the system's.
	Roots *x509.CertPool
	Clock clock.WithDelayedExecution
}

// Board has the latest plan for each load balancer, as far as reports need it, and checks it with handshakes. It is safe for concurrent use.
// A nil Board takes plans, and does nothing with them.
type Board struct {
	Options
	// ctx ends the handshakes.
	ctx context.Context

	mu        sync.Mutex
	balancers map[loadbalancer.Key]*balancer
	// memberOf has each object's load balancers, and obstacles the reason why the shim makes it no Certificate.
	memberOf  map[loadbalancer.Key][]loadbalancer.Key
	obstacles map[loadbalancer.Key]*reconcileerr.Error
	changed   func(member loadbalancer.Key, gone bool)
}

// balancer is one load balancer on the Board.
type balancer struct {
	objects map[loadbalancer.Key]*object
	// namespaces has the namespace of each of the load balancer's members.
	namespaces sets.Set[string]
	// targets has, by the UID of its root, each object that holds ARNs.
	targets map[types.UID]client.Object
	checks  map[checkKey]*check
	// timer is nil while no round of handshakes is due, or one is running.
	timer      clock.Timer
	running    bool
	nextResync time.Time
}

// NewBoard returns an empty Board.
func NewBoard(ctx context.Context, options Options) *Board {
	return &Board{
		Options: options, ctx: ctx, balancers: map[loadbalancer.Key]*balancer{}, memberOf: map[loadbalancer.Key][]loadbalancer.Key{},
		obstacles: map[loadbalancer.Key]*reconcileerr.Error{}, changed: func(loadbalancer.Key, bool) {},
	}
}

// OnChange sets the function that is called for each object whose report may have changed, or is gone. It must not block.
// It is called at once for the objects that are on the Board already.
func (b *Board) OnChange(changed func(member loadbalancer.Key, gone bool)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.changed = changed
	for member := range b.memberOf {
		changed(member, false)
	}
}

// Publish replaces the plan for a load balancer. A Balancer with no members takes it off the Board.
func (b *Board) Publish(key loadbalancer.Key, read *loadbalancer.Balancer, p *plan.Plan) {
	if b == nil {
		return
	}
	next := &balancer{objects: objectsOf(read, p), namespaces: sets.New[string](), targets: map[types.UID]client.Object{}}
	for _, m := range read.Members {
		next.namespaces.Insert(m.Namespace)
	}
	for _, target := range read.Targets {
		if target.Member.Attach > plan.Detach {
			next.targets[target.Member.Object.GetUID()] = target.Reference()
		}
	}
	b.replace(key, next)
}

// PublishAttachment replaces an attachment's part of its listener's plan. A nil plan takes the attachment off the Board.
func (b *Board) PublishAttachment(attachment *v1alpha1.AWSACMAttachment, p *plan.Plan, own *plan.Assignment, problem *reconcileerr.Error) {
	if b == nil {
		return
	}
	key, next := loadbalancer.AttachmentKey(attachment), &balancer{}
	if p != nil {
		o := &object{generation: attachment.Generation}
		if problem != nil && problem.Severity != reconcileerr.SeverityWaiting {
			o.faults = append(o.faults, problem)
		}
		for _, h := range own.Outcomes {
			for _, e := range expect(p, own, h, false) {
				// The listener was read, so a certificate that is only planned is not there.
				e.inPlace = e.inPlace && slices.ContainsFunc(e.good, func(c *plan.Certificate) bool { return len(c.SeenAt) > 0 })
				e.problem = cmp.Or(e.problem, problem)
				o.hosts = append(o.hosts, e)
			}
		}
		next.objects = map[loadbalancer.Key]*object{key: o}
	}
	b.replace(key, next)
}

func (b *Board) replace(key loadbalancer.Key, next *balancer) {
	b.mu.Lock()
	defer b.mu.Unlock()
	lb := cmp.Or(b.balancers[key], &balancer{})
	before := lb.objects
	lb.objects, lb.namespaces, lb.targets = next.objects, next.namespaces, next.targets
	if b.balancers[key] = lb; len(lb.objects) == 0 {
		delete(b.balancers, key)
	}
	b.updateChecks(lb)
	for member, o := range lb.objects {
		if before[member] == nil {
			b.memberOf[member] = append(b.memberOf[member], key)
		}
		if !o.equal(before[member]) {
			b.changed(member, false)
		}
	}
	for member := range before {
		if lb.objects[member] != nil {
			continue
		}
		b.memberOf[member] = slices.DeleteFunc(b.memberOf[member], func(other loadbalancer.Key) bool { return other == key })
		gone := len(b.memberOf[member]) == 0
		if gone {
			delete(b.memberOf, member)
		}
		b.changed(member, gone)
	}
}

func (o *object) equal(other *object) bool { return reflect.DeepEqual(o, other) }

// SetObstacle records why the shim makes no Certificate for an object, or nil.
func (b *Board) SetObstacle(member loadbalancer.Key, obstacle *reconcileerr.Error) {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if reflect.DeepEqual(b.obstacles[member], obstacle) {
		return
	}
	if b.obstacles[member] = obstacle; obstacle == nil {
		delete(b.obstacles, member)
	}
	if b.memberOf[member] != nil {
		b.changed(member, false)
	}
}

// FailedOn has the reports written again that an error of the load balancer controller about an object may explain.
func (b *Board) FailedOn(root types.UID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for lb := range maps.Values(b.balancers) {
		if lb.targets[root] != nil {
			b.wake(lb, func(e *expectation) bool { return e.root == root && e.inPlace && !lb.checks[e.check()].satisfied })
		}
	}
}

func (b *Board) wake(lb *balancer, concerns func(*expectation) bool) {
	for member, o := range lb.objects {
		if slices.ContainsFunc(o.hosts, concerns) {
			b.changed(member, false)
		}
	}
}
