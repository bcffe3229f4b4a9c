package loadbalancer

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// This file holds LBC's rules for which ListenerSets and routes a Gateway accepts. They are pure.
// They do not rely on the status of a child, because LBC routes a host before it writes that status.

// The values of allowedNamespaces.From.
const (
	fromNone     = "None"
	fromSame     = "Same"
	fromAll      = "All"
	fromSelector = "Selector"
)

// Attachment is a child as one Gateway accepts it.
type Attachment struct {
	Gateway *Resource
	// Child has its Parents set. Its Listeners hold its needs on the Gateway's TLS listeners.
	Child *Resource
}

// gatewayTree is a Gateway with the children that refer to it, accepted or not.
type gatewayTree struct {
	gateway      *Resource
	balancerType plan.Type
	listenerSets []*Resource
	routes       []*Resource
	// namespaceLabels holds those of the children's namespaces, if any rule selects by label.
	namespaceLabels map[string]labels.Set
}

// ownedListener is a listener with the Gateway or ListenerSet that declares it.
type ownedListener struct {
	gatewayListener
	owner *Resource
}

// attachments returns the children that the Gateway accepts: ListenerSets and then routes, each oldest first.
func (t *gatewayTree) attachments() []Attachment {
	listeners := t.validListeners()
	var accepted []Attachment
	for _, child := range slices.Concat(oldestFirst(t.listenerSets), oldestFirst(t.routes)) {
		if attached := t.attach(child, listeners); attached != nil {
			accepted = append(accepted, Attachment{Gateway: t.gateway, Child: attached})
		}
	}
	return accepted
}

// attach returns a copy of the child with its Parents and Listeners, or nil if no listener accepts it.
func (t *gatewayTree) attach(child *Resource, listeners []ownedListener) *Resource {
	attached := *child
	attached.Listeners, attached.Parents = nil, nil
	for _, listener := range listeners {
		needs, accepted := t.needsOn(listener, child)
		if !accepted {
			continue
		}
		if !slices.Contains(attached.Parents, t.gateway) {
			attached.Parents = append(attached.Parents, t.gateway)
		}
		if !listener.terminatesTLS() {
			continue
		}
		if listener.owner != child && !slices.Contains(attached.Parents, listener.owner) {
			attached.Parents = slices.Insert(attached.Parents, 0, listener.owner)
		}
		addNeeds(&attached.Listeners, listener.gatewayListener, t.wanted(needs, child, listener.owner))
	}
	if len(attached.Parents) == 0 {
		return nil
	}
	return &attached
}

// needsOn returns what a child needs on one listener, and whether the listener accepts or belongs to the child.
func (t *gatewayTree) needsOn(listener ownedListener, child *Resource) ([]Need, bool) {
	if child.Kind == ListenerSet {
		return child.listenerNeeds(listener.gatewayListener), listener.owner == child
	}
	refersToListener := func(ref reference) bool {
		return child.parentKey(ref) == listener.owner.Key && cmp.Or(ref.SectionName, listener.Name) == listener.Name && cmp.Or(ref.Port, listener.Port) == listener.Port
	}
	if !slices.ContainsFunc(child.spec.ParentRefs, refersToListener) || !listener.allowsKind(child.Kind) {
		return nil, false
	}
	if !t.allows(listener.AllowedRoutes.Namespaces, fromSame, listener.owner, child) {
		return nil, false
	}
	hosts, matches := routedHosts(listener.Hostname, child.spec.Hostnames)
	needs := make([]Need, len(hosts))
	for i, host := range hosts {
		needs[i] = child.need(dnsname.Fold(host), "")
	}
	return child.withoutExcluded(needs), matches
}

// wanted drops the needs that a child has turned off. The exclusions of its parents apply too, unless the child names an issuer.
func (t *gatewayTree) wanted(needs []Need, child, parent *Resource) []Need {
	switch {
	case child.Attach == plan.Detach:
		return nil
	case child.Issuer.Name != "":
		return needs
	default:
		return t.gateway.withoutExcluded(parent.withoutExcluded(needs))
	}
}

// validListeners returns the listeners that LBC builds. If two conflict, the Gateway's wins, and then the older ListenerSet's.
func (t *gatewayTree) validListeners() []ownedListener {
	owners := []*Resource{t.gateway}
	for _, set := range oldestFirst(t.listenerSets) {
		if t.allows(t.gateway.spec.AllowedListeners.Namespaces, fromNone, t.gateway, set) {
			owners = append(owners, set)
		}
	}
	var valid []ownedListener
	protocols, hostnames := map[int]string{}, sets.New[string]()
	for _, owner := range owners {
		for _, listener := range owner.spec.Listeners {
			if !listener.fits(t.balancerType) {
				continue
			}
			protocols[listener.Port] = cmp.Or(protocols[listener.Port], listener.Protocol)
			hostAndPort := fmt.Sprintf("%s:%d", listener.Hostname, listener.Port)
			hostTaken := listener.Hostname != "" && hostnames.Has(hostAndPort)
			hostnames.Insert(hostAndPort)
			if protocols[listener.Port] == listener.Protocol && !hostTaken {
				valid = append(valid, ownedListener{listener, owner})
			}
		}
	}
	return valid
}

// fits reports whether a load balancer of the type supports the listener's protocol and kinds of route.
func (l gatewayListener) fits(balancerType plan.Type) bool {
	protocols, kinds := []string{"HTTP", "HTTPS"}, []Kind{HTTPRoute, GRPCRoute}
	if balancerType == plan.Network {
		protocols, kinds = []string{"TCP", "UDP", "TLS"}, []Kind{TLSRoute, "TCPRoute", "UDPRoute"}
	}
	unsupported := func(ref reference) bool { return !slices.Contains(kinds, Kind(ref.Kind)) }
	return slices.Contains(protocols, l.Protocol) && !slices.ContainsFunc(l.AllowedRoutes.Kinds, unsupported)
}

func (l gatewayListener) allowsKind(kind Kind) bool {
	if len(l.AllowedRoutes.Kinds) > 0 {
		return slices.ContainsFunc(l.AllowedRoutes.Kinds, func(ref reference) bool { return Kind(ref.Kind) == kind })
	}
	switch l.Protocol {
	case "HTTP":
		return kind == HTTPRoute
	case "HTTPS":
		return kind == HTTPRoute || kind == GRPCRoute
	default:
		return l.Protocol == "TLS" && kind == TLSRoute
	}
}

// allows reports whether a parent's rule admits the namespace of a child.
func (t *gatewayTree) allows(rule allowedNamespaces, defaultFrom string, parent, child *Resource) bool {
	switch cmp.Or(rule.From, defaultFrom) {
	case fromAll:
		return true
	case fromSame:
		return child.Namespace == parent.Namespace
	case fromSelector:
		selector, err := metav1.LabelSelectorAsSelector(rule.Selector)
		return err == nil && selector.Matches(t.namespaceLabels[child.Namespace])
	default:
		return false
	}
}

// admitsFrom reports whether a rule of the Gateway, or of one of its ListenerSets, has one of these values.
func (t *gatewayTree) admitsFrom(values ...string) bool {
	matches := func(listener gatewayListener) bool {
		return slices.Contains(values, listener.AllowedRoutes.Namespaces.From)
	}
	return slices.Contains(values, t.gateway.spec.AllowedListeners.Namespaces.From) ||
		slices.ContainsFunc(t.gateway.spec.Listeners, matches) ||
		slices.ContainsFunc(t.listenerSets, func(set *Resource) bool { return slices.ContainsFunc(set.spec.Listeners, matches) })
}

// routedHosts returns the hosts that both a listener and a route match, and whether the route can attach to the listener.
// A wildcard in Gateway API matches any number of labels, but a wildcard in a certificate covers only one.
func routedHosts(listenerHost string, routeHosts []string) (hosts []string, matches bool) {
	switch {
	case len(routeHosts) == 0 && listenerHost == "":
		return nil, true
	case len(routeHosts) == 0:
		return []string{listenerHost}, true
	}
	within := func(host, pattern string) bool {
		return host == pattern || dnsname.IsWildcard(pattern) && strings.HasSuffix(host, pattern[1:])
	}
	for _, host := range routeHosts {
		switch _, notAnAddress := netip.ParseAddr(host); {
		case notAnAddress == nil:
		case listenerHost == "" || within(host, listenerHost):
			hosts = append(hosts, host)
		case within(listenerHost, host):
			hosts = append(hosts, listenerHost)
		}
	}
	return hosts, len(hosts) > 0 || listenerHost == ""
}

func oldestFirst(resources []*Resource) []*Resource {
	return slices.SortedFunc(slices.Values(resources), func(a, b *Resource) int {
		return cmp.Or(a.created.Compare(b.created), a.compare(b.Key))
	})
}
