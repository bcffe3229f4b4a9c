package loadbalancer

import (
	"context"
	"errors"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// Options configure a Reader.
type Options struct {
	// Enabled is false when the controller may not read these objects. The Reader then finds none.
	Enabled bool
	// AgentMode honours acm-certificate-agent's annotation.
	AgentMode bool
	// Namespaces are those that the cache holds. Empty means all.
	Namespaces []string
}

// Watches reports whether the cache holds a namespace. It always holds the objects that are in no namespace.
func (o Options) Watches(namespace string) bool {
	return namespace == "" || len(o.Namespaces) == 0 || slices.Contains(o.Namespaces, namespace)
}

// Objects is a reader with indexes: the manager's cache, or the plugin's snapshot.
type Objects interface {
	client.Reader
	client.FieldIndexer
}

// Reader reads Resources, and the objects that they refer to, from a cache.
type Reader struct {
	Options
	cache Objects
	api   client.Reader
	// informers is nil if the Reader cannot watch.
	informers cache.Cache

	// parsed has the Resources of Gateway API's kinds by UID, without their objects. A plan reads thousands of them, and decoding is slow.
	parsed *lru.Cache[types.UID, parsedResource]

	discovery   Discovery
	discovering sync.Mutex
	// onceLeading looks for kinds once more before the first controller starts.
	onceLeading sync.Once

	gateways, gatewayClasses, configs, params, autoModeParams *optionalKind
	// These kinds can have many objects, so they are cached only once an AWS Gateway needs them.
	listenerSets, namespaces *optionalKind
	routes                   []*optionalKind
}

type parsedResource struct {
	Resource
	version string
}

// maxParsed is far above the number of routes that load balancers can serve.
const maxParsed = 1 << 14

// NewReader registers its indexes, and has the manager keep looking for kinds that are missing.
func NewReader(ctx context.Context, mgr manager.Manager, options Options) (*Reader, error) {
	kinds, err := discovery.NewDiscoveryClientForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return nil, err
	}
	r, err := NewReaderOver(ctx, mgr.GetCache(), kinds, options)
	if err != nil || !r.Enabled {
		return r, err
	}
	r.informers, r.api = mgr.GetCache(), mgr.GetAPIReader()
	return r, mgr.Add(discoveryLoop{r})
}

// NewReaderOver returns a Reader of the kinds that exist now. It cannot watch.
func NewReaderOver(ctx context.Context, objects Objects, kinds Discovery, options Options) (*Reader, error) {
	parsed, err := lru.New[types.UID, parsedResource](maxParsed)
	r := &Reader{
		parsed:         parsed,
		Options:        options,
		cache:          objects,
		api:            objects,
		discovery:      kinds,
		gateways:       newOptionalKind(gatewayGroup, string(Gateway), "v1"),
		gatewayClasses: newOptionalKind(gatewayGroup, "GatewayClass", "v1"),
		configs:        newOptionalKind(configGroup, configKind, "v1", "v1beta1"),
		params:         newOptionalKind("elbv2.k8s.aws", "IngressClassParams", "v1beta1"),
		autoModeParams: newOptionalKind("eks.amazonaws.com", "IngressClassParams", "v1"),
		listenerSets:   newOptionalKind(gatewayGroup, string(ListenerSet), "v1"),
		namespaces:     newOptionalKind("", "Namespace", "v1"),
		routes: []*optionalKind{
			newOptionalKind(gatewayGroup, string(HTTPRoute), "v1"),
			newOptionalKind(gatewayGroup, string(GRPCRoute), "v1"),
			newOptionalKind(gatewayGroup, string(TLSRoute), "v1", "v1alpha2"),
		},
	}
	if err != nil || !r.Enabled {
		return r, err
	}
	// The kinds are found before any controller starts. Otherwise a Secret that a Gateway imports would seem unwanted.
	return r, errors.Join(r.index(ctx, &networkingv1.Ingress{}), r.index(ctx, &corev1.Service{}), r.require(ctx, r.coreKinds()...))
}

func (r *Reader) coreKinds() []*optionalKind {
	return []*optionalKind{r.params, r.autoModeParams, r.configs, r.gatewayClasses, r.gateways}
}

func (r *Reader) childKinds() []*optionalKind {
	return append([]*optionalKind{r.listenerSets}, r.routes...)
}

func (r *Reader) index(ctx context.Context, kind client.Object) error {
	return r.cache.IndexField(ctx, kind, dependencyIndex, func(object client.Object) []string {
		var values []string
		for _, key := range indexKeysOf(object, r.AgentMode) {
			values = append(values, string(key))
		}
		return values
	})
}

// Get returns a Resource, or nil if it does not exist or is being deleted.
func (r *Reader) Get(ctx context.Context, key Key) (*Resource, error) {
	if key.Kind.IsChild() {
		if err := r.require(ctx, r.childKinds()...); err != nil {
			return nil, err
		}
	}
	resource, err := r.get(ctx, key)
	if resource != nil && resource.Asks() {
		resource.readHosts()
	}
	return resource, err
}

// get is Get without the hosts of an Ingress. It does not wait for an informer to start, which event handlers must not.
func (r *Reader) get(ctx context.Context, key Key) (*Resource, error) {
	object := r.emptyObject(key.Kind)
	if object == nil || !r.Watches(key.Namespace) {
		return nil, nil
	}
	if err := r.cache.Get(ctx, key.objectKey(), object); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if object.GetDeletionTimestamp() != nil {
		return nil, nil
	}
	return r.parse(object), nil
}

// parse is parseIntent with a cache. The caller may set the result's fields, but must not change what they refer to.
func (r *Reader) parse(object client.Object) *Resource {
	if _, slow := object.(*unstructured.Unstructured); !slow {
		return parseIntent(object, r.AgentMode)
	}
	uid, version := object.GetUID(), object.GetResourceVersion()
	cached, found := r.parsed.Get(uid)
	if !found || cached.version != version {
		cached = parsedResource{Resource: *parseIntent(object, false), version: version}
		cached.Object = nil
		r.parsed.Add(uid, cached)
	}
	cached.Object = object
	return &cached.Resource
}

// NamedIssuer returns the issuer in a Resource's annotations. It has no name if there is none, or if the Resource cannot be read at once.
func (r *Reader) NamedIssuer(ctx context.Context, key Key) (ref v1alpha1.IssuerReference) {
	if resource, _ := r.get(ctx, key); resource != nil {
		ref = resource.Issuer
	}
	return ref
}

// emptyObject returns nil for a kind that is not served.
func (r *Reader) emptyObject(kind Kind) client.Object {
	switch kind {
	case Ingress:
		return &networkingv1.Ingress{}
	case Service:
		return &corev1.Service{}
	}
	for _, optional := range append(r.childKinds(), r.gateways) {
		if optional.Kind == string(kind) && optional.served() {
			return optional.object()
		}
	}
	return nil
}

// All returns every load balancer, whether or not it asks us for anything. It is for the plugin: a controller uses the indexes.
func (r *Reader) All(ctx context.Context) ([]Key, error) {
	resources, err := r.find(ctx, "", append(r.gateways.lists(), &networkingv1.IngressList{}, &corev1.ServiceList{})...)
	if err != nil {
		return nil, err
	}
	return r.keysOfAll(ctx, resources)
}

func (r *Reader) gatewaysWith(ctx context.Context, key IndexKey) ([]*Resource, error) {
	return r.find(ctx, key, r.gateways.lists()...)
}

// find returns the Resources that have an index key and are not being deleted, in a stable order and without the hosts of an Ingress.
// Their objects must not be changed.
func (r *Reader) find(ctx context.Context, key IndexKey, lists ...client.ObjectList) ([]*Resource, error) {
	objects, err := r.list(ctx, key, lists...)
	resources := make([]*Resource, 0, len(objects))
	for _, object := range objects {
		if object.GetDeletionTimestamp() == nil {
			resources = append(resources, r.parse(object))
		}
	}
	slices.SortFunc(resources, func(a, b *Resource) int { return a.compare(b.Key) })
	return resources, err
}

// importers returns the Ingresses and Gateways that have an index key. No other kind takes an import annotation.
func (r *Reader) importers(ctx context.Context, key IndexKey) ([]*Resource, error) {
	return r.find(ctx, key, append(r.gateways.lists(), &networkingv1.IngressList{})...)
}

// ImportAnnotations returns the annotations of each object that asks for the Secret to be imported.
func (r *Reader) ImportAnnotations(ctx context.Context, secret client.ObjectKey) ([]map[string]string, error) {
	resources, err := r.importers(ctx, importKey(secret))
	annotations := make([]map[string]string, len(resources))
	for i, resource := range resources {
		annotations[i] = resource.Object.GetAnnotations()
	}
	return annotations, err
}

// SecretsImportedBy returns the Secrets that one object asks to import.
func (r *Reader) SecretsImportedBy(object client.Object) []client.ObjectKey {
	if resource := parseIntent(object, false); resource != nil && resource.Imports {
		resource.readHosts()
		return resource.Secrets()
	}
	return nil
}

// ImportedSecrets returns the Secrets that some Resource asks to import. An empty namespace means all namespaces.
func (r *Reader) ImportedSecrets(ctx context.Context, namespace string) ([]client.ObjectKey, error) {
	resources, err := r.importers(ctx, importsKey)
	var secrets []client.ObjectKey
	for _, resource := range resources {
		if namespace == "" || resource.Namespace == namespace {
			resource.readHosts()
			secrets = append(secrets, resource.Secrets()...)
		}
	}
	return secrets, err
}

// Names reports whether any Ingress, Service or LoadBalancerConfiguration names an ARN, whoever wrote it.
func (r *Reader) Names(ctx context.Context, arn string) (bool, error) {
	objects, err := r.naming(ctx, arn)
	return len(objects) > 0, err
}

func (r *Reader) naming(ctx context.Context, arn string) ([]client.Object, error) {
	return r.list(ctx, arnKey(arn), append(r.configs.lists(), &networkingv1.IngressList{}, &corev1.ServiceList{})...)
}

// KeysNaming returns the load balancers that name an ARN.
func (r *Reader) KeysNaming(ctx context.Context, arn string) (keys []Key, _ error) {
	objects, err := r.naming(ctx, arn)
	for _, object := range objects {
		key := keyOf(object)
		if ingress, ok := object.(*networkingv1.Ingress); ok && err == nil {
			key, err = r.keyOfIngress(ctx, r.parse(ingress), ingress)
		}
		keys = append(keys, key)
	}
	return lo.Uniq(keys), err
}

// list returns the cache's own objects that have an index key, of the kinds of the given lists. The empty key returns all.
func (r *Reader) list(ctx context.Context, key IndexKey, lists ...client.ObjectList) ([]client.Object, error) {
	if !r.Enabled {
		return nil, nil
	}
	options := []client.ListOption{client.UnsafeDisableDeepCopy}
	if key != "" {
		options = append(options, key.selector())
	}
	var found []client.Object
	for _, list := range lists {
		if err := r.cache.List(ctx, list, options...); err != nil {
			return nil, err
		}
		err := meta.EachListItem(list, func(item runtime.Object) error {
			if object, ok := item.(client.Object); ok {
				found = append(found, object)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}
