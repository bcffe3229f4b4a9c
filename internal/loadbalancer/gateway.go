package loadbalancer

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	albGatewayController         = "gateway.k8s.aws/alb"
	nlbGatewayController         = "gateway.k8s.aws/nlb"
	autoModeALBGatewayController = "eks.amazonaws.com/gateway-alb"
	autoModeNLBGatewayController = "eks.amazonaws.com/gateway-nlb"
)

// balancerType returns "" if the class is nil or makes no AWS load balancer.
func (c *gatewayClassSpec) balancerType() plan.Type {
	switch {
	case c == nil:
		return ""
	case c.ControllerName == albGatewayController, c.ControllerName == autoModeALBGatewayController:
		return plan.Application
	case c.ControllerName == nlbGatewayController, c.ControllerName == autoModeNLBGatewayController:
		return plan.Network
	default:
		return ""
	}
}

// gatewayClass returns nil if the Gateway's class does not exist.
func (r *Reader) gatewayClass(ctx context.Context, gateway *Resource) (*gatewayClassSpec, error) {
	object, err := r.getOptional(ctx, r.gatewayClasses, client.ObjectKey{Name: gateway.spec.GatewayClassName})
	if object == nil {
		return nil, err
	}
	return specOf[gatewayClassSpec](object), nil
}

// addGateways adds the Gateways that share a configuration. An ARN in it ends discovery for all of them, so the hosts of all of them count.
func (r *Reader) addGateways(ctx context.Context, b *Balancer, gateways []*Resource) error {
	// The Gateway that asks for the most speaks for the configuration.
	lead := b.addMember(slices.MaxFunc(gateways, func(a, b *Resource) int { return int(a.Attach - b.Attach) }))
	target, err := r.configTarget(ctx, lead, gateways)
	blocker, explained := errors.AsType[*reconcileerr.Error](err)
	switch {
	case explained && blocker.Severity == reconcileerr.SeverityRetrying:
		// A configuration or its base can be missing for a moment, as when a chart renames it, and its certificates may cover the hosts.
		return lead.refuse(blocker)
	case explained:
		target = &Target{Object: &unstructured.Unstructured{}, Member: lead, template: &unstructured.Unstructured{}}
	case err != nil:
		return err
	}
	for _, gateway := range gateways {
		if err := r.addGateway(ctx, b, target, gateway); err != nil {
			return err
		}
	}
	if len(b.Model.Lists) == 0 && len(lead.Faults) > 0 {
		return nil
	}
	if len(b.Model.Lists) == 0 && lead.Attach > plan.Detach {
		lead.Faults = append(lead.Faults, reconcileerr.Blocked(reconcileerr.ReasonNothingToAttach, "No listener terminates TLS, so there is nothing to attach to. Add one with the protocol HTTPS or TLS."))
	}
	b.addConfiguredARNs(target)
	if !explained {
		b.Targets = append(b.Targets, target)
		return nil
	}
	for _, list := range target.Lists {
		list.Blocker = blocker
	}
	return nil
}

func (r *Reader) addGateway(ctx context.Context, b *Balancer, target *Target, gateway *Resource) error {
	m := b.addMember(gateway)
	class, err := r.gatewayClass(ctx, gateway)
	if err != nil {
		return err
	}
	if class.balancerType() == "" {
		return m.refuse(reconcileerr.Blocked(reconcileerr.ReasonNotAnAWSLoadBalancer, fmt.Sprintf(
			"There is no GatewayClass %q with the controller %s, %s, %s or %s, so the Gateway is left alone. Name such a class.",
			gateway.spec.GatewayClassName, albGatewayController, nlbGatewayController, autoModeALBGatewayController, autoModeNLBGatewayController)))
	}
	tree, err := r.tree(ctx, gateway, class, nil)
	if err != nil {
		return err
	}
	lists := b.addTree(target, tree)
	if len(r.Namespaces) > 0 && tree.admitsFrom(fromAll, fromSelector) && gateway.Attach != plan.Always {
		for _, list := range lists {
			list.Blocker = reconcileerr.Blocked(reconcileerr.ReasonHostsUnknown, fmt.Sprintf("The Gateway accepts routes from namespaces that this install cannot read, "+
				`and the first ARN would end discovery for their hosts. Set %s to "true" to attach all the same.`, v1alpha1.AttachAnnotation))
		}
	}
	return r.checkClassConfig(ctx, target, lists, class.ParametersRef)
}

// addTree adds the hosts of a Gateway, and of the children that it accepts. It returns the lists that they are in.
func (b *Balancer) addTree(target *Target, tree *gatewayTree) (lists []*plan.List) {
	owners := []*Resource{tree.gateway}
	for _, attachment := range tree.attachments() {
		owners = append(owners, attachment.Child)
	}
	ports, routed := map[*plan.List]int{}, map[*plan.List]bool{}
	for _, owner := range owners {
		m := b.addMember(owner)
		for _, declared := range owner.Listeners {
			list := b.configList(target, declared.Name)
			if _, known := ports[list]; !known {
				lists = append(lists, list)
			}
			list.Hosts, ports[list], routed[list] = append(list.Hosts, m.hosts(declared.Needs)...), declared.Port, routed[list] || owner.Kind.IsRoute()
		}
	}
	for _, list := range lists {
		listener := plan.Listener{Balancer: tree.gateway.Name, Port: ports[list]}
		// LBC creates no listener without a route. A TLS listener can have TCPRoutes, which we do not read.
		if routed[list] || list.Type == plan.Network {
			listener.Address = tree.gateway.Address()
		}
		if list.Type == tree.balancerType {
			list.Listeners = append(list.Listeners, listener)
		}
	}
	b.byKey[tree.gateway.Key].checkProtocols(tree.balancerType, lists)
	return lists
}

// checkProtocols warns of the Gateway's TLS listeners that LBC rejects.
func (m *Member) checkProtocols(balancerType plan.Type, lists []*plan.List) {
	remedy := "An Application Load Balancer takes the protocol HTTPS, with HTTPRoutes and GRPCRoutes."
	if balancerType == plan.Network {
		remedy = "A Network Load Balancer takes the protocol TLS, with TLSRoutes and TCPRoutes."
	}
	for _, listener := range m.spec.Listeners {
		if !listener.terminatesTLS() || listener.fits(balancerType) {
			continue
		}
		fault := reconcileerr.Blocked(reconcileerr.ReasonNoTLSListener, fmt.Sprintf("The listener %s does not suit the Gateway's class, so it is not created. %s", listener.Name, remedy))
		m.Faults = append(m.Faults, fault)
		for _, list := range lists {
			if list.Name == listener.protocolPort() && len(list.Listeners) == 0 {
				list.Refusal = fault
			}
		}
	}
}

// checkClassConfig looks for the lists that the GatewayClass's configuration also has an entry for. LBC uses only one of the two entries.
func (r *Reader) checkClassConfig(ctx context.Context, target *Target, lists []*plan.List, ref reference) error {
	if !ref.isConfig() {
		return nil
	}
	object, err := r.getOptional(ctx, r.configs, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name})
	if object == nil || client.ObjectKeyFromObject(object) == client.ObjectKeyFromObject(target.Object) {
		return err
	}
	classSpec, ownSpec := specOf[configSpec](object), specOf[configSpec](target.template)
	for _, list := range lists {
		if len(classSpec.entry(list.Name).arns()) > 0 {
			list.WithoutARN = "it serves the certificates of the class's entry"
		}
		switch {
		case classSpec.entry(list.Name) == nil:
		case classSpec.MergingMode != "prefer-gateway":
			list.Refusal = reconcileerr.Blocked(reconcileerr.ReasonOverridden, fmt.Sprintf("The %s %s/%s of the GatewayClass has an entry for %s, so the load balancer ignores this Gateway's certificates there. "+
				"Remove that entry, or set its mergingMode to prefer-gateway.", configKind, ref.Namespace, ref.Name, list.Name))
		case ownSpec.entry(list.Name) == nil:
			list.Blocker = reconcileerr.Blocked(reconcileerr.ReasonOverridden, fmt.Sprintf("An entry for %s would replace that of the GatewayClass's %s %s/%s, with its TLS policy and client checks. "+
				"Copy that entry into %s first.", list.Name, configKind, ref.Namespace, ref.Name, target.template.GetName()))
		}
	}
	return nil
}
