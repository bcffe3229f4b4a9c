package loadbalancer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// This file is about ingress controllers that run in the cluster, behind a Service that ends TLS for them.
// Their IngressClass names that Service, and the class's Ingresses are then children of the Service.

// serviceClass is an IngressClass that has v1alpha1.ServiceAnnotation.
type serviceClass struct {
	name      string
	isDefault bool
	// service has no name if the annotation is malformed.
	service Key
}

func (r *Reader) serviceClasses(ctx context.Context) ([]serviceClass, error) {
	if !r.Enabled {
		return nil, nil
	}
	var list networkingv1.IngressClassList
	if err := r.cache.List(ctx, &list, client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	var all []serviceClass
	for i := range list.Items {
		item := &list.Items[i]
		value := strings.TrimSpace(item.Annotations[v1alpha1.ServiceAnnotation])
		if value == "" || makesALBs(item) {
			continue
		}
		class := serviceClass{name: item.Name, isDefault: isDefaultClass(item)}
		namespace, name, _ := strings.Cut(value, "/")
		if namespace, name = strings.TrimSpace(namespace), strings.TrimSpace(name); isObjectName(namespace) && isObjectName(name) {
			class.service = Key{Kind: Service, Namespace: namespace, Name: name}
		}
		all = append(all, class)
	}
	return all, nil
}

// serviceClassOf returns the class of an Ingress if that names a Service. It returns nil for any other Resource.
func (r *Reader) serviceClassOf(ctx context.Context, resource *Resource) (*serviceClass, error) {
	ingress, isIngress := resource.Object.(*networkingv1.Ingress)
	if !isIngress {
		return nil, nil
	}
	all, err := r.serviceClasses(ctx)
	name, _ := className(ingress)
	if index := slices.IndexFunc(all, func(class serviceClass) bool { return class.name == name || name == "" && class.isDefault }); index >= 0 {
		return &all[index], nil
	}
	return nil, err
}

// serviceOf returns the Service that ends TLS for an Ingress. It returns nil if the class names no Service.
// The error says why the Service that it names cannot take certificates.
func (r *Reader) serviceOf(ctx context.Context, ingress *Resource) (*Resource, error) {
	class, err := r.serviceClassOf(ctx, ingress)
	if class == nil {
		return nil, err
	}
	refuse := func(cause string) error {
		return reconcileerr.Blocked(reconcileerr.ReasonServiceUnusable, fmt.Sprintf("The annotation %s of the IngressClass %s %s", v1alpha1.ServiceAnnotation, class.name, cause))
	}
	if class.service.Name == "" {
		return nil, refuse("is malformed. Have an administrator write it as <namespace>/<name>.")
	}
	service, err := r.get(ctx, class.service)
	switch {
	case err != nil:
		return nil, err
	case service == nil:
		return nil, refuse(fmt.Sprintf("names the %s, which does not exist in the namespaces that the controller serves. Have an administrator correct it.", class.service))
	case service.keepsCertificatesOff():
		return nil, refuse(fmt.Sprintf("names the %s, whose own annotations keep certificates off it. Have its owner correct them.", class.service))
	}
	if _, _, err := serviceType(service); err != nil {
		return nil, refuse(fmt.Sprintf("names the %s. %v", class.service, err))
	}
	return service, nil
}

// ingressesBehind returns the Ingresses whose class names the Service, the oldest first. The key is askingKey or silentKey.
func (r *Reader) ingressesBehind(ctx context.Context, service Key, key func(class string) IndexKey) (ingresses []*Resource, _ error) {
	classes, err := r.serviceClasses(ctx)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, class := range classes {
		if class.service == service {
			names = append(names, class.name)
		}
		if class.service == service && class.isDefault {
			names = append(names, "")
		}
	}
	for _, name := range lo.Uniq(names) {
		found, err := r.find(ctx, key(name), &networkingv1.IngressList{})
		if err != nil {
			return nil, err
		}
		ingresses = append(ingresses, found...)
	}
	return oldestFirst(ingresses), nil
}

// asksService reports whether an Ingress wants its certificates on the Service that its class may name.
// An Ingress with a mistake in an annotation counts, so that the mistake takes nothing off.
func (r *Resource) asksService() bool {
	return r.Kind == Ingress && !r.Agent && r.Asks() && r.Attach != plan.Detach
}
