package loadbalancer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// configTarget returns the Target of the Gateways that share a configuration, with no lists yet.
// It is the user's configuration, or with base-configuration a copy that we own.
func (r *Reader) configTarget(ctx context.Context, lead *Member, sharers []*Resource) (*Target, error) {
	config, err := r.getOptional(ctx, r.configs, lead.configKey())
	if err != nil {
		return nil, err
	}
	if index := slices.IndexFunc(sharers, func(sharer *Resource) bool { return sharer.BaseConfiguration != "" }); index >= 0 {
		return r.copyTarget(ctx, lead, sharers[index], sharers, config)
	}
	if config == nil {
		fault := lo.Ternary(lead.configKey().Name == "", reconcileerr.Blocked, reconcileerr.Retrying)
		return nil, fault(reconcileerr.ReasonNoLoadBalancerConfiguration, fmt.Sprintf("The ARNs of a Gateway go into a %s (%s), and this one refers to none that exists. "+
			"Create one in this namespace, and name it in spec.infrastructure.parametersRef.", configKind, configGroup))
	}
	t := &Target{Object: config, Member: lead, template: config}
	t.noteOtherManager(fmt.Sprintf("In your manifest, rename that %s, put its new name in the Gateway's annotation %s, and give parametersRef a name that is not in use.", configKind, v1alpha1.BaseConfigurationAnnotation), false)
	return t, nil
}

// copyTarget returns the Target of a Gateway with base-configuration. config is nil if the copy does not exist yet.
func (r *Reader) copyTarget(ctx context.Context, lead *Member, gateway *Resource, sharers []*Resource, config *unstructured.Unstructured) (*Target, error) {
	key := gateway.configKey()
	if key.Name == "" || key.Name == gateway.BaseConfiguration {
		return nil, reconcileerr.Blocked(reconcileerr.ReasonNoLoadBalancerConfiguration, fmt.Sprintf(
			"With %s, spec.infrastructure.parametersRef names the %s that the controller creates. Give it a name that is not in use, such as %s-acm.",
			v1alpha1.BaseConfigurationAnnotation, configKind, gateway.BaseConfiguration))
	}
	base, err := r.getOptional(ctx, r.configs, client.ObjectKey{Namespace: key.Namespace, Name: gateway.BaseConfiguration})
	if err != nil {
		return nil, err
	}
	if base == nil {
		return nil, reconcileerr.Retrying(reconcileerr.ReasonNoLoadBalancerConfiguration, fmt.Sprintf(
			"There is no %s %s in this namespace. Create it, or correct %s.", configKind, gateway.BaseConfiguration, v1alpha1.BaseConfigurationAnnotation))
	}
	if config == nil {
		config = newCopy(base, key.Name, gateway)
	}
	if _, ours := CreatedFor(config); !ours {
		return nil, reconcileerr.Blocked(reconcileerr.ReasonNameTaken, fmt.Sprintf(
			"The %s %s was not created by the controller, so it is not overwritten with a copy of %s. Give spec.infrastructure.parametersRef a name that is not in use.",
			configKind, key.Name, base.GetName()))
	}
	t := &Target{Object: config, Member: lead, template: base}
	for _, sharer := range sharers {
		t.ownerReferences = append(t.ownerReferences, metav1.OwnerReference{
			APIVersion: Gateway.APIVersion(), Kind: string(Gateway), Name: sharer.Name, UID: sharer.Object.GetUID(),
		})
	}
	return t, nil
}

// addAbandoned adds a configuration that has our ARNs and that no Gateway uses any more, so that they are taken off.
func (r *Reader) addAbandoned(ctx context.Context, b *Balancer, key Key) error {
	config, err := r.getOptional(ctx, r.configs, key.objectKey())
	if config == nil || len(AttachedARNs(config)) == 0 || !r.gateways.served() {
		return err
	}
	gateways, err := r.gatewaysWith(ctx, gatewayKey)
	for _, gateway := range gateways {
		if gateway.Namespace != key.Namespace || gateway.BaseConfiguration != key.Name {
			continue
		}
		// A copy starts with its base's ARNs.
		if made, err := r.getOptional(ctx, r.configs, gateway.configKey()); made == nil {
			return err
		}
	}
	if err == nil {
		t := &Target{Object: config, Member: b.addMember(&Resource{Key: key, Object: config, Intent: Intent{Attach: plan.Detach}}), template: config}
		b.addConfiguredARNs(t)
		b.Targets = append(b.Targets, t)
	}
	return err
}

// newCopy starts with the ARNs that we once wrote into the base, so that a move to base-configuration leaves no gap.
func newCopy(base *unstructured.Unstructured, name string, gateway *Resource) *unstructured.Unstructured {
	config := &unstructured.Unstructured{Object: map[string]any{"spec": base.DeepCopy().Object["spec"]}}
	config.SetGroupVersionKind(base.GroupVersionKind())
	config.SetNamespace(base.GetNamespace())
	config.SetName(name)
	SetCreatedFor(config, gateway.Key)
	setAnnotation(config, v1alpha1.AttachedARNsAnnotation, base.GetAnnotations()[v1alpha1.AttachedARNsAnnotation])
	return config
}

// configList returns the list for a protocol and port, such as HTTPS:443. It adds the list if it is missing.
func (b *Balancer) configList(t *Target, name string) *plan.List {
	if index := slices.IndexFunc(t.Lists, func(list *plan.List) bool { return list.Name == name }); index >= 0 {
		return t.Lists[index]
	}
	list := &plan.List{Owner: t.Member.Owner, Name: name, Mode: t.Member.Attach, Type: plan.Application, WithoutARN: byDiscovery}
	if strings.HasPrefix(name, "TLS:") {
		list.Type, list.HostsUnknown = plan.Network, true
	}
	t.Lists, b.Model.Lists = append(t.Lists, list), append(b.Model.Lists, list)
	return list
}

// addConfiguredARNs gives each list its ARNs: the user's from the template, and ours from the Object.
func (b *Balancer) addConfiguredARNs(t *Target) {
	object, _ := t.Object.(*unstructured.Unstructured)
	objectSpec, templateSpec := specOf[configSpec](object), specOf[configSpec](t.template)
	declared := len(t.Lists)
	for _, entry := range slices.Concat(objectSpec.ListenerConfigurations, templateSpec.ListenerConfigurations) {
		if len(entry.arns()) > 0 {
			b.configList(t, entry.text(portField))
		}
	}
	for i, list := range t.Lists {
		isThis := func(name string) bool { return name == list.Name }
		list.ARNs, list.Attached = objectSpec.entry(list.Name).arns(), attachedIn(object, isThis)
		if object != t.template {
			users := lo.Without(templateSpec.entry(list.Name).arns(), attachedIn(t.template, isThis)...)
			list.Attached = lo.Without(list.Attached, users...)
			list.ARNs = lo.Union(users, lo.Filter(list.ARNs, func(arn string, _ int) bool { return slices.Contains(list.Attached, arn) }))
		}
		if i >= declared {
			// No Gateway has this listener any more.
			list.Mode = min(list.Mode, plan.Detach)
		}
		if len(list.Listeners) == 0 {
			list.Listeners = []plan.Listener{{Balancer: list.Name}}
		}
		if len(list.ARNs) == 0 && list.WithoutARN == byDiscovery {
			b.addGatewaySearch(list)
		}
	}
}

func (b *Balancer) addGatewaySearch(list *plan.List) {
	search := Search{List: list, Deployed: slices.ContainsFunc(list.Listeners, func(listener plan.Listener) bool { return listener.Address != "" })}
	for _, host := range list.Hosts {
		search.Hosts = append(search.Hosts, host.Name)
	}
	list.Discovery, b.Searches = &plan.Discovery{}, append(b.Searches, search)
}
