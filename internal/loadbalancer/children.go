package loadbalancer

import (
	"context"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Attachments returns how the AWS Gateways that a child refers to accept it.
// If a parent does not exist, complete is false: the parent may be about to come back.
func (r *Reader) Attachments(ctx context.Context, child *Resource) (attachments []Attachment, complete bool, err error) {
	gateways, complete, err := r.gatewaysOf(ctx, child)
	if err != nil {
		return nil, false, err
	}
	for _, gateway := range gateways {
		class, err := r.gatewayClass(ctx, gateway)
		if err != nil {
			return nil, false, err
		}
		complete = complete && class != nil
		if class.balancerType() == "" {
			continue
		}
		tree, err := r.tree(ctx, gateway, class, child)
		if err != nil {
			return nil, false, err
		}
		for _, attachment := range tree.attachments() {
			if attachment.Child.Key == child.Key {
				attachments = append(attachments, attachment)
			}
		}
	}
	return attachments, complete, nil
}

// gatewaysOf returns the Gateways that a child refers to, itself or through a ListenerSet, and whether all its parents exist.
func (r *Reader) gatewaysOf(ctx context.Context, child *Resource) (gateways []*Resource, complete bool, err error) {
	complete = true
	keys := child.parentKeys()
	for i := 0; i < len(keys); i++ {
		parent, err := r.get(ctx, keys[i])
		switch {
		case err != nil:
			return nil, false, err
		case parent == nil:
			complete = false
		case parent.Kind == Gateway:
			gateways = append(gateways, parent)
		default:
			keys = lo.Uniq(append(keys, parent.parentKeys()...))
		}
	}
	return gateways, complete, nil
}

// tree reads a Gateway's children. If only is set it reads no other route, since no route affects the acceptance of another.
func (r *Reader) tree(ctx context.Context, gateway *Resource, class *gatewayClassSpec, only *Resource) (*gatewayTree, error) {
	if err := r.require(ctx, r.childKinds()...); err != nil {
		return nil, err
	}
	tree := &gatewayTree{gateway: gateway, balancerType: class.balancerType()}
	var err error
	if tree.listenerSets, err = r.children(ctx, r.listenerSets, gateway); err != nil {
		return nil, err
	}
	switch {
	case only == nil:
		if tree.routes, err = r.routesOf(ctx, append([]*Resource{gateway}, tree.listenerSets...)); err != nil {
			return nil, err
		}
	case only.Kind.IsRoute():
		tree.routes = []*Resource{only}
	}
	if tree.admitsFrom(fromSelector) {
		tree.namespaceLabels, err = r.namespaceLabels(ctx, slices.Concat(tree.listenerSets, tree.routes))
	}
	return tree, err
}

func (r *Reader) routesOf(ctx context.Context, parents []*Resource) ([]*Resource, error) {
	var routes []*Resource
	for _, kind := range r.routes {
		found, err := r.children(ctx, kind, parents...)
		if err != nil {
			return nil, err
		}
		routes = append(routes, found...)
	}
	return routes, nil
}

// children returns the objects of one kind that refer to any of the parents, and are not being deleted.
func (r *Reader) children(ctx context.Context, kind *optionalKind, parents ...*Resource) ([]*Resource, error) {
	var children []*Resource
	seen := map[Key]bool{}
	for _, parent := range parents {
		found, err := r.find(ctx, childOfKey(parent.Key), kind.lists()...)
		if err != nil {
			return nil, err
		}
		for _, child := range found {
			if !seen[child.Key] {
				seen[child.Key] = true
				children = append(children, child)
			}
		}
	}
	return children, nil
}

func (r *Reader) namespaceLabels(ctx context.Context, children []*Resource) (map[string]labels.Set, error) {
	byName := map[string]labels.Set{}
	for _, child := range children {
		if _, known := byName[child.Namespace]; known {
			continue
		}
		namespace, err := r.namespace(ctx, child.Namespace)
		if client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		byName[child.Namespace] = namespace.GetLabels()
	}
	return byName, nil
}

// namespace reads from the cache if it can. An install that is limited to some namespaces has no right to watch namespaces.
func (r *Reader) namespace(ctx context.Context, name string) (client.Object, error) {
	key := client.ObjectKey{Name: name}
	if r.informers == nil || len(r.Namespaces) > 0 {
		namespace := &corev1.Namespace{}
		return namespace, r.api.Get(ctx, key, namespace)
	}
	if err := r.require(ctx, r.namespaces); err != nil {
		return nil, err
	}
	namespace := r.namespaces.object()
	return namespace, r.cache.Get(ctx, key, namespace)
}
