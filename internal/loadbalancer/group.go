package loadbalancer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// ingressGroup is the kind of the key of Ingresses that share a load balancer.
	ingressGroup Kind = "IngressGroup"

	groupOrderAnnotation = "alb.ingress.kubernetes.io/group.order"
)

// keyOfIngress returns the key of the Service that ends TLS for an Ingress, or of its group, or else its own.
func (r *Reader) keyOfIngress(ctx context.Context, resource *Resource, ingress *networkingv1.Ingress) (Key, error) {
	if class, err := r.serviceClassOf(ctx, resource); class != nil || err != nil {
		if err == nil && class.service.Name != "" && resource.asksService() {
			return class.service, nil
		}
		return resource.Key, err
	}
	classes, err := r.albClasses(ctx)
	if class, notALB := classes.of(ingress); notALB == nil && class.groupOf(ingress) != "" {
		return Key{Kind: ingressGroup, Name: class.groupOf(ingress)}, nil
	}
	return resource.Key, err
}

// groupMembers returns the Ingresses of a group that matter to its certificates, in LBC's order.
func (r *Reader) groupMembers(ctx context.Context, name string) (members []*Resource, _ error) {
	classes, err := r.albClasses(ctx)
	if err != nil {
		return nil, err
	}
	for _, key := range classes.groupKeys(name) {
		found, err := r.find(ctx, key, &networkingv1.IngressList{})
		if err != nil {
			return nil, err
		}
		members = append(members, found...)
	}
	members = slices.DeleteFunc(members, func(member *Resource) bool {
		class, err := classes.of(member.ingress())
		return err != nil || class.groupOf(member.ingress()) != name
	})
	order := func(member *Resource) int {
		n, _ := strconv.Atoi(member.Object.GetAnnotations()[groupOrderAnnotation])
		return n
	}
	slices.SortFunc(members, func(a, b *Resource) int {
		return cmp.Or(order(a)-order(b), cmp.Compare(a.Namespace+"/"+a.Name, b.Namespace+"/"+b.Name))
	})
	return slices.CompactFunc(members, func(a, b *Resource) bool { return a.Key == b.Key }), nil
}

// groupKeys returns the index keys that find every member of a group. They can find other Ingresses too.
func (all albClasses) groupKeys(group string) []IndexKey {
	keys := []IndexKey{groupKey(group)}
	for _, class := range all {
		if class.group != group {
			continue
		}
		keys = append(keys, ingressClassKey(class.name))
		if class.isDefault {
			keys = append(keys, ingressClassKey(""))
		}
	}
	return keys
}

// addIngresses adds the members of a group, or one Ingress that is in none.
func (r *Reader) addIngresses(ctx context.Context, b *Balancer, key Key, ingresses []*Resource) error {
	if key.Kind == Ingress {
		if done, err := r.addIfElsewhere(ctx, b, ingresses[0]); done || err != nil {
			return err
		}
	}
	classes, err := r.albClasses(ctx)
	if err != nil {
		return err
	}
	var address string
	var open []int
	for _, resource := range ingresses {
		address = cmp.Or(address, resource.Address())
		ports, _ := httpsPorts(resource.ingress())
		if _, listed := resource.Object.GetAnnotations()[listenPortsAnnotation]; !listed && len(ARNsIn(resource.Object)) > 0 {
			ports = []int{defaultHTTPSPort}
		}
		open = append(open, ports...)
	}
	for _, resource := range ingresses {
		resource.readHosts()
		m, ingress := b.addMember(resource), resource.ingress()
		class, err := classes.of(ingress)
		if err != nil {
			return m.refuse(err)
		}
		b.addIngress(m, class, address, open)
	}
	return nil
}

// addIfElsewhere deals with an Ingress that has no load balancer of its own.
func (r *Reader) addIfElsewhere(ctx context.Context, b *Balancer, resource *Resource) (done bool, _ error) {
	if _, err := r.serviceOf(ctx, resource); err != nil {
		return true, b.addMember(resource).refuse(err)
	}
	class, err := r.serviceClassOf(ctx, resource)
	if class != nil && !resource.asksService() {
		// Nothing is attached, but its Certificates are made.
		resource.readHosts()
		m := b.addMember(resource)
		b.Model.Lists = append(b.Model.Lists, &plan.List{Owner: m.Owner, Mode: min(resource.Attach, plan.Detach), Hosts: m.hosts(m.Needs())})
	}
	if class != nil || err != nil {
		return true, err
	}
	key, err := r.keyOfIngress(ctx, resource, resource.ingress())
	return key != resource.Key, err
}

// addIngress takes the load balancer's address, and the HTTPS ports that its Ingresses have open.
func (b *Balancer) addIngress(m *Member, class albClass, address string, open []int) {
	ingress := m.ingress()
	list := b.addAnnotatedList(m, plan.Application)
	listed, _ := httpsPorts(ingress)
	listenOn(list, address, m.checkPorts(list, cmp.Or(class.redirectPort, ingress.Annotations[sslRedirectAnnotation]), open))
	if m.Agent && len(listed) == 0 {
		list.Mode, b.Targets = plan.Never, b.Targets[:len(b.Targets)-1]
		m.Faults = append(m.Faults, reconcileerr.Blocked(reconcileerr.ReasonNoHTTPSListener, fmt.Sprintf("Nothing is attached, since %s has no HTTPS port. Add one.", listenPortsAnnotation)))
	}
	if class.override != "" {
		list.Refusal = reconcileerr.Blocked(reconcileerr.ReasonOverridden, class.override)
	} else if discovers(ingress) {
		list.Discovery = &plan.Discovery{}
		b.Searches = append(b.Searches, Search{List: list, Hosts: discoveryHosts(ingress), Deployed: m.Address() != ""})
	}
}

// discovers reports whether LBC looks in ACM for the certificates of an Ingress.
func discovers(ingress *networkingv1.Ingress) bool {
	ports, _ := httpsPorts(ingress)
	return len(ports) > 0 && len(ARNsIn(ingress)) == 0
}

func discoveryHosts(ingress *networkingv1.Ingress) []string {
	hosts := ruleHosts(ingress)
	for _, entry := range ingress.Spec.TLS {
		hosts = append(hosts, entry.Hosts...)
	}
	return dnsname.Set(hosts...)
}

// MayDiscover returns the load balancers that could discover a certificate with these names.
func (r *Reader) MayDiscover(ctx context.Context, names []string) ([]Key, error) {
	resources, err := r.find(ctx, discoversKey, append([]client.ObjectList{&networkingv1.IngressList{}}, r.gateways.lists()...)...)
	if err != nil {
		return nil, err
	}
	return r.keysOfAll(ctx, slices.DeleteFunc(resources, func(resource *Resource) bool {
		return resource.Kind == Ingress && !slices.ContainsFunc(discoveryHosts(resource.ingress()), func(host string) bool { return dnsname.AnyCovers(names, host) })
	}))
}
