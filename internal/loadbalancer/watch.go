package loadbalancer

import (
	"context"
	"maps"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// Sources returns watches that pass each change of an Ingress, Service, Gateway or LoadBalancerConfiguration to the handler.
func (r *Reader) Sources(wake handler.EventHandler) []source.Source {
	return sources(r, wake, r.gateways, r.configs)
}

// sources returns watches of Ingresses, Services and the given kinds.
func sources[Request comparable](r *Reader, wake handler.TypedEventHandler[client.Object, Request], kinds ...*optionalKind) []source.TypedSource[Request] {
	if !r.Enabled {
		return nil
	}
	all := []source.TypedSource[Request]{
		source.TypedKind[client.Object](r.informers, &networkingv1.Ingress{}, wake),
		source.TypedKind[client.Object](r.informers, &corev1.Service{}, wake),
	}
	for _, kind := range kinds {
		all = append(all, optionalSource(r, kind, wake))
	}
	return all
}

// optionalSource watches a kind from the moment that it is served, and follows it from one version to the next.
func optionalSource[Request comparable](r *Reader, kind *optionalKind, wake handler.TypedEventHandler[client.Object, Request]) source.TypedSource[Request] {
	changed := predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool { return matters(e.ObjectOld, e.ObjectNew) }}
	return source.TypedFunc[Request](func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[Request]) error {
		// A CRD can have arrived since the last round of discovery. The controller's workers wait for this call.
		r.onceLeading.Do(func() { r.rediscoverOrLog(ctx) })
		kind.subscribe(func(object *unstructured.Unstructured) {
			if err := source.TypedKind[client.Object](r.informers, object, wake, changed).Start(ctx, queue); err != nil {
				log.FromContext(ctx).Error(err, "Cannot watch a kind that has arrived", "kind", kind.GroupKind)
			}
		})
		return nil
	})
}

// matters passes over a change of status, except for a Gateway's address.
// It counts every change of a LoadBalancerConfiguration, because any change makes our patch of it conflict.
func matters(before, after client.Object) bool {
	return arnsField(after) != "" || before.GetUID() != after.GetUID() || before.GetGeneration() != after.GetGeneration() || gatewayAddress(before) != gatewayAddress(after) ||
		!maps.Equal(before.GetAnnotations(), after.GetAnnotations()) || !maps.Equal(before.GetLabels(), after.GetLabels())
}

// WatchResources queues each Resource when its own object changes.
func (r *Reader) WatchResources(b *builder.TypedBuilder[Key]) *builder.TypedBuilder[Key] {
	wake := Enqueue(func(_ context.Context, object client.Object) ([]Key, error) { return []Key{keyOf(object)}, nil })
	for _, events := range sources(r, wake, append(r.childKinds(), r.gateways)...) {
		b.WatchesRawSource(events)
	}
	return b
}

// WatchBalancers queues each load balancer when one of its objects, classes or configurations changes.
func (r *Reader) WatchBalancers(b *builder.TypedBuilder[Key]) *builder.TypedBuilder[Key] {
	wake := Enqueue(r.Affected)
	for _, events := range sources(r, wake, slices.Concat(r.coreKinds(), r.childKinds(), []*optionalKind{r.namespaces})...) {
		b.WatchesRawSource(events)
	}
	return b.Watches(&networkingv1.IngressClass{}, wake)
}

// Affected returns the load balancers to plan again after a change to an object of a kind that WatchBalancers watches.
func (r *Reader) Affected(ctx context.Context, object client.Object) ([]Key, error) {
	switch key := keyOf(object); {
	case key.Kind == Service:
		behind, err := r.ingressesBehind(ctx, key, askingKey)
		keys := []Key{key}
		for _, ingress := range behind {
			keys = append(keys, ingress.Key)
		}
		return keys, err
	case key.Kind.IsKnown():
		resource := r.parse(object)
		keys, err := r.keysOfAll(ctx, []*Resource{resource})
		// An Ingress that asks for nothing can hold up the first ARN of its class's Service.
		if class, _ := r.serviceClassOf(ctx, resource); class != nil && class.service.Name != "" {
			keys = lo.Uniq(append(keys, class.service))
		}
		return keys, err
	case key.Kind == Kind(r.namespaces.Kind):
		return r.KeysWith(ctx, childInKey(key.Name))
	case key.Kind == configKind, key.Kind == Kind(r.gatewayClasses.Kind):
		// A configuration can be a GatewayClass's, and so concern any Gateway.
		keys, err := r.KeysWith(ctx, gatewayKey)
		if len(AttachedARNs(object)) > 0 {
			keys = lo.Uniq(append(keys, key))
		}
		return keys, err
	default:
		// An IngressClass, or its parameters.
		return r.KeysWith(ctx, activeKey)
	}
}

// KeysWith returns the load balancers of the objects that have one of the index keys.
func (r *Reader) KeysWith(ctx context.Context, indexKeys ...IndexKey) ([]Key, error) {
	lists := []client.ObjectList{&networkingv1.IngressList{}, &corev1.ServiceList{}}
	for _, kind := range append(r.childKinds(), r.gateways) {
		lists = append(lists, kind.lists()...)
	}
	var all []*Resource
	for _, indexKey := range indexKeys {
		found, err := r.find(ctx, indexKey, lists...)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return r.keysOfAll(ctx, all)
}

// keysOfAll adds the key of each Ingress that asks for certificates, under which it hears why it has no load balancer.
func (r *Reader) keysOfAll(ctx context.Context, resources []*Resource) ([]Key, error) {
	var all []Key
	resolved := map[Key]bool{}
	for _, resource := range resources {
		// Thousands of routes can have the same parent.
		if parents := resource.parentKeys(); len(parents) == 1 {
			if resolved[parents[0]] {
				continue
			}
			resolved[parents[0]] = true
		}
		keys, err := r.Keys(ctx, resource)
		if err != nil {
			return nil, err
		}
		if all = append(all, keys...); resource.asksService() {
			all = append(all, resource.Key)
		}
	}
	return lo.Uniq(all), nil
}

// Enqueue returns a handler that queues the keys which a function finds for each changed object.
func Enqueue(affected func(context.Context, client.Object) ([]Key, error)) handler.TypedEventHandler[client.Object, Key] {
	return handler.TypedEnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []Key {
		keys, err := affected(ctx, object)
		if err != nil && ctx.Err() == nil {
			log.FromContext(ctx).Error(err, "Cannot tell which load balancers a change affects", "object", client.ObjectKeyFromObject(object))
		}
		return keys
	})
}
