package planner

import (
	"maps"
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// HostOrder is what a plan says about the Certificate for one host.
type HostOrder struct {
	Order plan.Order
	// Source is the Secret that serves the host, or may be about to. It has no name if there is none.
	Source client.ObjectKey
	// Refusal has no reason if the issuer would issue for the host.
	Refusal reconcileerr.Error
}

// memberOrders has the orders for one member of one load balancer, and the version of the issuer that the plan went by.
type memberOrders struct {
	issuer string
	hosts  map[loadbalancer.Need]HostOrder
}

// Orders passes each plan's orders from the attacher to the shim, so that no reconcile of one member has to plan the whole load balancer.
// It is safe for concurrent use.
type Orders struct {
	mu         sync.Mutex
	byBalancer map[loadbalancer.Key]map[loadbalancer.Key]memberOrders
	changed    func(member loadbalancer.Key)
}

// NewOrders returns Orders that know of no plan.
func NewOrders() *Orders {
	return &Orders{byBalancer: map[loadbalancer.Key]map[loadbalancer.Key]memberOrders{}, changed: func(loadbalancer.Key) {}}
}

// OnChange sets the function that is called for each member whose orders change. It must not block.
func (o *Orders) OnChange(changed func(member loadbalancer.Key)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.changed = changed
}

// Publish replaces the orders of a load balancer.
func (o *Orders) Publish(key loadbalancer.Key, b *loadbalancer.Balancer, assignments []*plan.Assignment) {
	after := ordersOf(b, assignments)
	o.mu.Lock()
	defer o.mu.Unlock()
	before := o.byBalancer[key]
	if o.byBalancer[key] = after; len(after) == 0 {
		delete(o.byBalancer, key)
	}
	for member, orders := range after {
		if orders.issuer != before[member].issuer || !maps.Equal(orders.hosts, before[member].hosts) {
			o.changed(member)
		}
	}
	for member := range before {
		if _, stays := after[member]; !stays {
			o.changed(member)
		}
	}
}

func ordersOf(b *loadbalancer.Balancer, assignments []*plan.Assignment) map[loadbalancer.Key]memberOrders {
	all, byOwner := map[loadbalancer.Key]memberOrders{}, map[*plan.Owner]memberOrders{}
	for _, m := range b.Members {
		if m.IssuerVersion != "" && len(assignments) > 0 {
			all[m.Key] = memberOrders{issuer: m.IssuerVersion, hosts: map[loadbalancer.Need]HostOrder{}}
			byOwner[m.Owner] = all[m.Key]
		}
	}
	for _, a := range assignments {
		for _, h := range a.Outcomes {
			if hosts := byOwner[h.Owner].hosts; hosts != nil {
				order := HostOrder{Order: h.Order, Source: client.ObjectKey(h.Source())}
				if h.Refusal != nil {
					order.Refusal = *h.Refusal
				}
				merge(hosts, loadbalancer.Need{Host: h.Name, Secret: client.ObjectKey(h.Secret)}, order)
			}
		}
	}
	return all
}

func merge(hosts map[loadbalancer.Need]HostOrder, need loadbalancer.Need, order HostOrder) {
	if other, known := hosts[need]; !known || order.Order > other.Order {
		hosts[need] = order
	}
}

// For returns the orders for a Resource's hosts. It returns false until each of its load balancers has been planned with its present issuer and hosts.
func (o *Orders) For(resource *loadbalancer.Resource, by IssuerChoice, balancers []loadbalancer.Key) (map[loadbalancer.Need]HostOrder, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	hosts := map[loadbalancer.Need]HostOrder{}
	for _, key := range balancers {
		orders := o.byBalancer[key][resource.Key]
		if orders.issuer != by.version() {
			return nil, false
		}
		for need, order := range orders.hosts {
			merge(hosts, need, order)
		}
	}
	for _, need := range resource.Needs() {
		if _, planned := hosts[need]; !planned {
			return nil, false
		}
	}
	return hosts, true
}
