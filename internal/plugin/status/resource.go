package status

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// resourceSteps reports on an Ingress, a Service, a Gateway, a ListenerSet or a route.
func (r *reader) resourceSteps(ctx context.Context) ([]report.Step, error) {
	resource, err := r.readResource(ctx)
	if err != nil {
		return nil, err
	}
	o := &hostOwner{Resource: resource, events: r.events, chains: map[string]*chain{}}
	if o.reported, err = r.Cluster.HostReportOf(ctx, r.Kind, resource.Object); err != nil {
		return nil, err
	}
	if o.mayBeElsewhere() {
		if err := r.readClass(ctx, o); err != nil {
			return nil, err
		}
	}
	for _, name := range o.secrets() {
		if o.chains[name], err = r.chain(ctx, client.ObjectKey{Namespace: r.Namespace, Name: name}); err != nil {
			return nil, err
		}
	}
	return o.steps(), nil
}

// readResource goes past the View, so that a subject which is missing or forbidden is an error.
func (r *reader) readResource(ctx context.Context) (*loadbalancer.Resource, error) {
	var object client.Object
	switch loadbalancer.Kind(r.Kind) {
	case loadbalancer.Ingress:
		object = &networkingv1.Ingress{}
	case loadbalancer.Service:
		object = &corev1.Service{}
	default:
		object = &unstructured.Unstructured{}
		object.GetObjectKind().SetGroupVersionKind(r.GroupVersionKind)
	}
	if err := r.Cluster.Get(ctx, client.ObjectKey{Namespace: r.Namespace, Name: r.Name}, object); err != nil {
		return nil, err
	}
	return loadbalancer.Parse(object, r.view.LoadBalancers.AgentMode), nil
}

// readClass finds out whether an object makes an AWS load balancer at all.
func (r *reader) readClass(ctx context.Context, o *hostOwner) error {
	keys, err := r.view.LoadBalancers.Keys(ctx, o.Resource)
	if err != nil {
		return err
	}
	b, err := r.view.LoadBalancers.Inspect(ctx, keys[0])
	if err != nil {
		return err
	}
	o.classHidden = r.view.Hidden("IngressClass", "GatewayClass")
	if m := b.Member(o.Key); m != nil && !o.classHidden && len(b.Model.Lists) == 0 && len(m.Faults) > 0 {
		o.refusal = m.Faults[0]
	}
	return nil
}
