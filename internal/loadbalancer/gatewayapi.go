package loadbalancer

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

const gatewayGroup = "gateway.networking.k8s.io"

// These are the parts of Gateway API that matter here, in any of its versions. JSON matches field names whatever their case.
type (
	// gatewayAPISpec unites the specs of a Gateway, a ListenerSet and a route.
	gatewayAPISpec struct {
		GatewayClassName string
		Infrastructure   struct{ ParametersRef reference }
		AllowedListeners struct{ Namespaces allowedNamespaces }
		Listeners        []gatewayListener
		// ParentRef is a ListenerSet's, and ParentRefs are a route's.
		ParentRef  reference
		ParentRefs []reference
		Hostnames  []string
	}
	gatewayListener struct {
		Name, Hostname, Protocol string
		Port                     int
		TLS                      struct {
			Mode            string
			CertificateRefs []reference
		}
		AllowedRoutes struct {
			Namespaces allowedNamespaces
			Kinds      []reference
		}
	}
	allowedNamespaces struct {
		From     string
		Selector *metav1.LabelSelector
	}
	gatewayClassSpec struct {
		ControllerName string
		ParametersRef  reference
	}
	reference struct {
		Group, Kind, Namespace, Name, SectionName string
		Port                                      int
	}
)

// specOf decodes an object's spec. The API server has checked its shape, and a field that does not fit stays empty.
func specOf[Spec gatewayAPISpec | gatewayClassSpec | configSpec](object *unstructured.Unstructured) *Spec {
	spec := new(Spec)
	if encoded, err := json.Marshal(object.Object["spec"]); err == nil {
		_ = json.Unmarshal(encoded, spec)
	}
	return spec
}

func (l gatewayListener) terminatesTLS() bool {
	return (l.Protocol == "HTTPS" || l.Protocol == "TLS") && l.TLS.Mode != "Passthrough"
}

// protocolPort returns the name under which a LoadBalancerConfiguration lists the listener.
func (l gatewayListener) protocolPort() string { return l.Protocol + ":" + strconv.Itoa(l.Port) }

func (r reference) isConfig() bool { return r.Group == configGroup && r.Kind == configKind }

func (r *Resource) readGatewayAPI(object *unstructured.Unstructured) {
	r.spec = specOf[gatewayAPISpec](object)
	for _, listener := range r.spec.Listeners {
		if listener.terminatesTLS() {
			addNeeds(&r.Listeners, listener, r.listenerNeeds(listener))
		}
	}
}

// listenerNeeds returns what a listener of a Gateway or ListenerSet needs by itself, without its routes.
func (r *Resource) listenerNeeds(listener gatewayListener) []Need {
	host := dnsname.Fold(listener.Hostname)
	var needs []Need
	for _, ref := range listener.TLS.CertificateRefs {
		if ref.Group == "" && cmp.Or(ref.Kind, "Secret") == "Secret" {
			needs = append(needs, Need{Host: host, Secret: client.ObjectKey{Namespace: cmp.Or(ref.Namespace, r.Namespace), Name: ref.Name}})
		}
	}
	if len(needs) == 0 && host != "" {
		needs = append(needs, r.need(host, ""))
	}
	return r.withoutExcluded(needs)
}

// addNeeds adds needs to the Listener for a protocol and port, which it creates if it is missing.
func addNeeds(listeners *[]Listener, to gatewayListener, needs []Need) {
	name := to.protocolPort()
	index := slices.IndexFunc(*listeners, func(l Listener) bool { return l.Name == name })
	if index < 0 {
		*listeners = append(*listeners, Listener{Name: name, Port: to.Port, Needs: needs})
	} else {
		(*listeners)[index].Needs = lo.Uniq(slices.Concat((*listeners)[index].Needs, needs))
	}
}

// gatewayAddress returns the first address in a Gateway's status, or "".
func gatewayAddress(object client.Object) string {
	gateway, ok := object.(*unstructured.Unstructured)
	if !ok {
		return ""
	}
	addresses, _, _ := unstructured.NestedSlice(gateway.Object, "status", "addresses")
	if len(addresses) == 0 {
		return ""
	}
	first, _ := addresses[0].(map[string]any)
	value, _ := first["value"].(string)
	return value
}

// configKey returns the LoadBalancerConfiguration that a Gateway refers to. It has no name if there is none.
func (r *Resource) configKey() client.ObjectKey {
	if r.Kind != Gateway || !r.spec.Infrastructure.ParametersRef.isConfig() {
		return client.ObjectKey{}
	}
	return client.ObjectKey{Namespace: r.Namespace, Name: r.spec.Infrastructure.ParametersRef.Name}
}

// parentKeys returns the Gateways and ListenerSets that a child refers to.
func (r *Resource) parentKeys() []Key {
	var keys []Key
	switch {
	case r.Kind == ListenerSet:
		keys = append(keys, r.parentKey(r.spec.ParentRef))
	case r.Kind.IsRoute():
		for _, ref := range r.spec.ParentRefs {
			keys = append(keys, r.parentKey(ref))
		}
	}
	return slices.DeleteFunc(lo.Uniq(keys), func(key Key) bool {
		return key.Kind != Gateway && (key.Kind != ListenerSet || r.Kind == ListenerSet)
	})
}

// parentKey ignores the reference's group, as LBC does.
func (r *Resource) parentKey(ref reference) Key {
	return Key{Kind: Kind(cmp.Or(ref.Kind, string(Gateway))), Namespace: cmp.Or(ref.Namespace, r.Namespace), Name: ref.Name}
}
