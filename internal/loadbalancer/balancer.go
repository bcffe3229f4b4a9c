package loadbalancer

import (
	"context"
	"errors"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Balancer is a whole load balancer as its objects describe it: an IngressGroup, an Ingress that is in no group,
// a Service with the Ingresses behind it, or the Gateways that share a configuration with their children.
type Balancer struct {
	// Model has the lists and the quota. It lacks what only ACM and the issuers can tell.
	Model   plan.LoadBalancer
	Members []*Member
	Targets []*Target
	// Searches has the lists for which the load balancer controller looks in ACM.
	Searches []Search

	byKey map[Key]*Member
}

// Member is one of a Balancer's objects.
type Member struct {
	*Resource
	Owner *plan.Owner
	// IssuerVersion stands for the issuer that the object names or inherits, as the planner has read it.
	IssuerVersion string
	// Faults say why the object is not served as it asks, and Advice is about faults that leave it served. The plan finds further ones.
	Faults, Advice []*reconcileerr.Error
}

// Search is the load balancer controller's discovery of one list's certificates.
type Search struct {
	List  *plan.List
	Hosts []string
	// Deployed is set if it has found them before, so that they are on the listeners.
	Deployed bool
}

// Keys returns the load balancers that a Resource is, or may be, a member of.
func (r *Reader) Keys(ctx context.Context, resource *Resource) ([]Key, error) {
	if ingress, ok := resource.Object.(*networkingv1.Ingress); ok {
		key, err := r.keyOfIngress(ctx, resource, ingress)
		return []Key{key}, err
	}
	if !resource.Kind.IsChild() {
		return []Key{resource.BalancerKey()}, nil
	}
	gateways, _, err := r.gatewaysOf(ctx, resource)
	keys := make([]Key, len(gateways))
	for i, gateway := range gateways {
		keys[i] = gateway.BalancerKey()
	}
	return lo.Uniq(keys), err
}

// BalancerKey returns the key of a Gateway's or a Service's load balancer.
func (r *Resource) BalancerKey() Key {
	if config := r.configKey(); config.Name != "" {
		return Key{Kind: configKind, Namespace: config.Namespace, Name: config.Name}
	}
	return r.Key
}

// Read returns a load balancer. If none of its objects asks us for anything, the Balancer is empty.
func (r *Reader) Read(ctx context.Context, key Key) (*Balancer, error) {
	return r.read(ctx, key, false)
}

// Inspect is like Read, but also reads a load balancer that asks us for nothing.
func (r *Reader) Inspect(ctx context.Context, key Key) (*Balancer, error) {
	return r.read(ctx, key, true)
}

func (r *Reader) read(ctx context.Context, key Key, unasked bool) (*Balancer, error) {
	b := &Balancer{byKey: map[Key]*Member{}}
	roots, err := r.roots(ctx, key)
	if err == nil && len(roots) == 0 && key.Kind == configKind {
		err = r.addAbandoned(ctx, b, key)
	}
	if err != nil || len(roots) == 0 {
		return b, err
	}
	switch roots[0].Kind {
	case Ingress:
		if unasked || slices.ContainsFunc(roots, (*Resource).Asks) {
			err = r.addIngresses(ctx, b, key, roots)
		}
	case Service:
		err = r.addService(ctx, b, roots[0])
	default:
		err = r.addGateways(ctx, b, roots)
	}
	if !unasked && !slices.ContainsFunc(b.Members, func(m *Member) bool { return m.Asks() }) {
		return &Balancer{}, err
	}
	return b, err
}

// roots returns the Ingresses, the Service or the Gateways that a key stands for. It leaves out the hosts of an Ingress.
func (r *Reader) roots(ctx context.Context, key Key) ([]*Resource, error) {
	switch key.Kind {
	case ingressGroup:
		return r.groupMembers(ctx, key.Name)
	case configKind:
		return r.gatewaysWith(ctx, usesConfigKey(key.objectKey()))
	}
	resource, err := r.get(ctx, key)
	if resource == nil || resource.BalancerKey() != key {
		return nil, err
	}
	return []*Resource{resource}, nil
}

// Member returns nil if the object is not a member.
func (b *Balancer) Member(key Key) *Member { return b.byKey[key] }

// addMember returns the Member of a Resource. The Resource's parents must be members already.
func (b *Balancer) addMember(resource *Resource) *Member {
	m := b.byKey[resource.Key]
	if m == nil {
		_, byCertManager := resource.CertManagerIssuer()
		m = &Member{Resource: resource, Owner: &plan.Owner{
			Name: resource.String(), Namespace: resource.Namespace, Created: resource.created, Agent: resource.Agent, ByCertManager: byCertManager,
		}}
		b.byKey[resource.Key], b.Members = m, append(b.Members, m)
	}
	for _, parent := range resource.Parents {
		m.Owner.Parents = append(m.Owner.Parents, b.byKey[parent.Key].Owner)
	}
	if len(resource.Parents) == 0 {
		b.Model.Quota = max(b.Model.Quota, resource.Quota)
	}
	return m
}

// refuse records why a member has no load balancer that we can serve. It returns any other error as it is.
func (m *Member) refuse(err error) error {
	refusal, explained := errors.AsType[*reconcileerr.Error](err)
	if !explained {
		return err
	}
	m.Faults = append(m.Faults, refusal)
	return nil
}

func (m *Member) hosts(needs []Need) []*plan.Host {
	hosts := make([]*plan.Host, len(needs))
	for i, need := range needs {
		hosts[i] = &plan.Host{Owner: m.Owner, Name: need.Host, Secret: plan.Secret(need.Secret)}
	}
	return hosts
}

// addAnnotatedList adds the list of an Ingress or a Service, with no listeners yet.
func (b *Balancer) addAnnotatedList(m *Member, balancerType plan.Type) *plan.List {
	list := &plan.List{
		Owner: m.Owner, Mode: m.Attach, Type: balancerType, Hosts: m.hosts(m.Needs()),
		ARNs: ARNsIn(m.Object), Attached: AttachedARNs(m.Object), Borrowed: borrowedARN(m.Object), Own: m.OwnARNs,
	}
	b.Model.Lists, b.Targets = append(b.Model.Lists, list), append(b.Targets, newAnnotationTarget(m, list))
	return list
}

// listenOn gives a list its listeners. A list with no port gets one that nobody shares, since its ARNs are written all the same.
func listenOn(list *plan.List, address string, ports []int) {
	for _, port := range ports {
		list.Listeners = append(list.Listeners, plan.Listener{Port: port, Address: address})
	}
	if len(ports) == 0 {
		list.Listeners = []plan.Listener{{Balancer: list.Owner.Name}}
	}
}

// Address returns the DNS name of the load balancer in the status of an Ingress, a Service or a Gateway, or "".
func (r *Resource) Address() string {
	switch object := r.Object.(type) {
	case *networkingv1.Ingress:
		if all := object.Status.LoadBalancer.Ingress; len(all) > 0 {
			return all[0].Hostname
		}
	case *corev1.Service:
		if all := object.Status.LoadBalancer.Ingress; len(all) > 0 {
			return all[0].Hostname
		}
	}
	return gatewayAddress(r.Object)
}
