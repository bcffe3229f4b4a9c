package loadbalancer

import (
	"github.com/samber/lo"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// dependencyIndex files each object under everything that it depends on, so that a change finds the affected objects without a scan.
const dependencyIndex = "dependency"

// IndexKey is something that an object depends on.
type IndexKey string

const (
	// activeKey finds the Ingresses, Services and Gateways that ask us for anything.
	activeKey IndexKey = "active"
	// gatewayKey finds all Gateways, and discoversKey adds the Ingresses for which LBC looks in ACM.
	gatewayKey   IndexKey = "gateway"
	discoversKey IndexKey = "discovers"
	// importsKey finds the Resources with an import annotation.
	importsKey IndexKey = "imports"
)

// SecretKey finds the Resources that name a Secret.
func SecretKey(secret client.ObjectKey) IndexKey { return IndexKey("secret/" + secret.String()) }

// NameKey finds the Resources with a host that a certificate's name covers.
func NameKey(name string) IndexKey { return IndexKey("name/" + name) }

// IssuerKey finds the Resources that name an issuer, in our annotations or in cert-manager's.
func IssuerKey(ref v1alpha1.IssuerReference) IndexKey { return IndexKey("issuer/" + ref.String()) }

func importKey(secret client.ObjectKey) IndexKey     { return IndexKey("import/" + secret.String()) }
func usesConfigKey(config client.ObjectKey) IndexKey { return IndexKey("config/" + config.String()) }
func childOfKey(parent Key) IndexKey                 { return IndexKey("parent/" + parent.String()) }
func childInKey(namespace string) IndexKey           { return IndexKey("namespace/" + namespace) }
func groupKey(name string) IndexKey                  { return IndexKey("group/" + name) }
func ingressClassKey(name string) IndexKey           { return IndexKey("ingressclass/" + name) }
func arnKey(arn string) IndexKey                     { return IndexKey("arn/" + arn) }

// askingKey finds the Ingresses of a class that ask us for certificates.
func askingKey(class string) IndexKey { return "asking/" + ingressClassKey(class) }

// silentKey finds the other Ingresses of a class.
func silentKey(class string) IndexKey { return "silent/" + ingressClassKey(class) }

func (k IndexKey) selector() client.MatchingFields {
	return client.MatchingFields{dependencyIndex: string(k)}
}

func indexKeysOf(object client.Object, agentMode bool) []IndexKey {
	var keys []IndexKey
	for _, arn := range ARNsIn(object) {
		keys = append(keys, arnKey(arn))
	}
	r := parseIntent(object, agentMode)
	if r == nil {
		return keys
	}
	if r.Asks() {
		r.readHosts()
	}
	for _, arn := range r.OwnARNs {
		keys = append(keys, arnKey(arn))
	}
	if ref, named := r.CertManagerIssuer(); named {
		keys = append(keys, IssuerKey(ref))
	}
	if r.Imports {
		keys = append(keys, importsKey)
		for _, secret := range r.Secrets() {
			keys = append(keys, importKey(secret))
		}
	}
	keys = append(keys, r.structureKeys()...)
	if ingress, isIngress := object.(*networkingv1.Ingress); isIngress {
		class, _ := className(ingress)
		keys = append(keys, lo.Ternary(r.asksService(), askingKey, silentKey)(class))
	}
	// A child, or a Gateway that shares a configuration, needs certificates even if it has no annotation.
	if r.Attach != plan.Never || r.Kind.IsChild() || r.configKey().Name != "" {
		keys = append(keys, r.certificateKeys()...)
	}
	return keys
}

// structureKeys returns the keys of the classes, groups, configurations and parents that the Resource belongs to.
func (r *Resource) structureKeys() []IndexKey {
	var keys []IndexKey
	switch ingress := r.ingress(); {
	case ingress != nil && (r.Asks() || ingress.Annotations[IngressARNsAnnotation] != "" || ingress.Annotations[listenPortsAnnotation] != ""):
		// Any other Ingress serves no HTTPS, and so does not matter to its group.
		class, _ := className(ingress)
		keys = append(keys, ingressClassKey(class), groupKey(ingress.Annotations[groupAnnotation]))
		if discovers(ingress) {
			keys = append(keys, discoversKey)
		}
	case r.Kind == Gateway:
		keys = append(keys, gatewayKey, discoversKey, usesConfigKey(r.configKey()))
	case r.Kind.IsChild():
		keys = append(keys, childInKey(r.Namespace))
		for _, parent := range r.parentKeys() {
			keys = append(keys, childOfKey(parent))
		}
	}
	return keys
}

// certificateKeys returns the keys of the issuer, Secrets and names that can give the Resource a certificate.
func (r *Resource) certificateKeys() []IndexKey {
	keys := []IndexKey{IssuerKey(r.Issuer)}
	if !r.Kind.IsChild() {
		keys = append(keys, activeKey)
	}
	var hosts []string
	if r.Kind.IsRoute() {
		hosts = dnsname.Set(r.spec.Hostnames...)
	}
	for _, need := range r.Needs() {
		keys = append(keys, SecretKey(need.Secret))
		hosts = append(hosts, need.Host)
	}
	for _, host := range hosts {
		for _, name := range dnsname.Covering(host) {
			keys = append(keys, NameKey(name))
		}
	}
	return keys
}
