// Package loadbalancer reads the Kubernetes objects from which the AWS Load Balancer Controller (LBC) builds a load balancer.
//
// A Resource is one such object: an Ingress, a Service, a Gateway, a ListenerSet or a route. It lists the hosts that need a
// certificate. A Balancer is the whole load balancer, as the model that package plan decides on. A Target turns a plan into fields.
package loadbalancer

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Kind is the kind of a Resource.
type Kind string

// The kinds.
const (
	Ingress     Kind = "Ingress"
	Service     Kind = "Service"
	Gateway     Kind = "Gateway"
	ListenerSet Kind = "ListenerSet"
	HTTPRoute   Kind = "HTTPRoute"
	GRPCRoute   Kind = "GRPCRoute"
	TLSRoute    Kind = "TLSRoute"
)

// APIVersion returns the group and the preferred version of the kind.
func (k Kind) APIVersion() string {
	switch k {
	case Ingress:
		return networkingv1.SchemeGroupVersion.String()
	case Service:
		return corev1.SchemeGroupVersion.String()
	default:
		return gatewayGroup + "/v1"
	}
}

// IsRoute reports whether the kind is one of Gateway API's routes.
func (k Kind) IsRoute() bool { return k == HTTPRoute || k == GRPCRoute || k == TLSRoute }

// IsChild reports whether the kind adds hosts to a parent Gateway, and has no load balancer of its own.
func (k Kind) IsChild() bool { return k == ListenerSet || k.IsRoute() }

// IsKnown reports whether the kind is one of the kinds of a Resource.
func (k Kind) IsKnown() bool { return k == Ingress || k == Service || k == Gateway || k.IsChild() }

// Key names a Resource, or a load balancer.
type Key struct {
	Kind            Kind
	Namespace, Name string
}

func (k Key) String() string { return string(k.Kind) + " " + k.Namespace + "/" + k.Name }

func (k Key) objectKey() client.ObjectKey {
	return client.ObjectKey{Namespace: k.Namespace, Name: k.Name}
}

func (k Key) compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Kind, other.Kind), cmp.Compare(k.Namespace, other.Namespace), cmp.Compare(k.Name, other.Name))
}

func keyOf(object client.Object) Key {
	key := Key{Kind: Kind(object.GetObjectKind().GroupVersionKind().Kind), Namespace: object.GetNamespace(), Name: object.GetName()}
	switch object.(type) {
	case *networkingv1.Ingress:
		key.Kind = Ingress
	case *corev1.Service:
		key.Kind = Service
	}
	return key
}

// Need says that a Resource needs a certificate for a host, from a Secret, or both.
type Need struct {
	// Host is in the form of dnsname.Fold. It is empty if the owner names only a Secret.
	Host string
	// Secret has no name if any certificate for the host will do.
	Secret client.ObjectKey
}

// NamesSecret reports whether only the certificate of one Secret will do.
func (n Need) NamesSecret() bool { return n.Secret.Name != "" }

// Listener has a Resource's needs on one protocol and port of a Gateway. An Ingress or a Service has one in all, with no name and no port.
type Listener struct {
	// Name is such as HTTPS:443.
	Name string
	Port int
	// Needs starts with the need that gives the default certificate.
	Needs []Need
}

// Resource is an Ingress, a Service, a Gateway, a ListenerSet or a route.
type Resource struct {
	Key
	Intent
	Object client.Object
	// Listeners hold the object's own needs. A route has none until a Gateway accepts it: see Attachment.
	Listeners []Listener
	// Warnings are the faults that show in the object alone.
	Warnings []*reconcileerr.Error
	// Parents are set on a child that a Gateway has accepted: the ListenerSet, if there is one, and then the Gateway.
	// An Ingress's parent is the Service that its class names.
	Parents []*Resource

	// spec is set for the kinds of Gateway API.
	spec    *gatewayAPISpec
	created time.Time
}

// Parse returns the Resource of an object, or nil for an object of another kind.
// With agentMode, an Ingress can also ask for certificates through the annotation of acm-certificate-agent.
func Parse(object client.Object, agentMode bool) *Resource {
	r := parseIntent(object, agentMode)
	if r != nil {
		r.readHosts()
	}
	return r
}

// parseIntent is Parse, without the hosts of an Ingress. So the size of an Ingress that asks us for nothing costs nothing.
func parseIntent(object client.Object, agentMode bool) *Resource {
	r := &Resource{Key: keyOf(object), Object: object}
	if !r.Kind.IsKnown() {
		return nil
	}
	r.created = object.GetCreationTimestamp().Time
	r.readIntent(agentMode && r.Kind == Ingress)
	switch typed := object.(type) {
	case *corev1.Service:
		r.readService()
	case *unstructured.Unstructured:
		r.readGatewayAPI(typed)
	}
	return r
}

func (r *Resource) readHosts() {
	if ingress := r.ingress(); ingress != nil && r.Listeners == nil {
		r.readIngress(ingress)
	}
}

// ingress returns nil for another kind.
func (r *Resource) ingress() *networkingv1.Ingress {
	ingress, _ := r.Object.(*networkingv1.Ingress)
	return ingress
}

// Needs returns the needs of all the Resource's listeners.
func (r *Resource) Needs() (needs []Need) {
	for _, listener := range r.Listeners {
		needs = append(needs, listener.Needs...)
	}
	return lo.Uniq(needs)
}

// AssumedNeeds is Needs, on the assumption that a Gateway accepts all the hostnames of a route.
func (r *Resource) AssumedNeeds() []Need {
	if !r.Kind.IsRoute() {
		return r.Needs()
	}
	var needs []Need
	for _, host := range dnsname.Set(r.spec.Hostnames...) {
		needs = append(needs, r.need(host, ""))
	}
	return r.withoutExcluded(needs)
}

// Secrets returns the Secrets of its own namespace that the Resource names.
func (r *Resource) Secrets() []client.ObjectKey {
	var secrets []client.ObjectKey
	for _, need := range r.Needs() {
		if need.NamesSecret() && need.Secret.Namespace == r.Namespace {
			secrets = append(secrets, need.Secret)
		}
	}
	return lo.Uniq(secrets)
}

// need returns the need for a host, from a Secret of the Resource's namespace if secretName is set.
func (r *Resource) need(host, secretName string) Need {
	need := Need{Host: host}
	if secretName != "" {
		need.Secret = client.ObjectKey{Namespace: r.Namespace, Name: secretName}
	}
	return need
}

// withoutExcluded drops repeated needs, and the needs for hosts that the Resource excludes.
func (r *Resource) withoutExcluded(needs []Need) []Need {
	if len(r.ExcludedHosts) == 0 {
		return lo.Uniq(needs)
	}
	excluded := sets.New(r.ExcludedHosts...)
	return slices.DeleteFunc(lo.Uniq(needs), func(need Need) bool { return excluded.HasAny(dnsname.Covering(need.Host)...) })
}

func (r *Resource) warn(reason, message string) {
	r.Warnings = append(r.Warnings, reconcileerr.Blocked(reason, message))
}
