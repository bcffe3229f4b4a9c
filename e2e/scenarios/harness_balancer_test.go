package scenarios

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

const (
	ingressARNs = "alb.ingress.kubernetes.io/certificate-arn"
	serviceARNs = "service.beta.kubernetes.io/aws-load-balancer-ssl-cert"

	gatewayGroup = "gateway.networking.k8s.io"

	// sharedNamespace is the suite's --shared-certificate-namespaces.
	sharedNamespace = "default"
	// usersARN is a certificate that the user manages.
	usersARN = "arn:aws:acm:us-east-1:111122223333:certificate/00000000-0000-0000-0000-000000000000"

	// Annotations, as YAML.
	byIssuer   = v1alpha1.IssuerAnnotation + ": acm"
	byImport   = v1alpha1.ImportIssuersAnnotation + ": acm"
	attachTrue = v1alpha1.AttachAnnotation + ": 'true'"

	// openListener is a Gateway's HTTPS listener for the routes of all namespaces.
	openListener = "listeners: [{name: https, protocol: HTTPS, port: 443, allowedRoutes: {namespaces: {from: All}}}]"
)

// balancerWorld is newWorld in the load balancers' account, which it shares with other tests. Faults must name their resource.
func balancerWorld(t *testing.T) *world {
	t.Parallel()
	return shared.balancerWorld(t)
}

func (c *cluster) balancerWorld(t testing.TB) *world {
	w := c.world(t, c.aws.Account(control.DefaultAccountID))
	w.ingressClass("alb", "controller: ingress.k8s.aws/alb")
	return w
}

func (w *world) ingressClass(name, spec string) {
	w.apply(fmt.Sprintf(`{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: %s}, spec: {%s}}`, name, spec))
}

// inGroup returns the annotations of a member of the world's IngressGroup that asks for HTTPS. Neighbours can use them too.
func (w *world) inGroup() string {
	return httpsPort + ", alb.ingress.kubernetes.io/group.name: " + w.namespace
}

func quotaOf(certificates int) string {
	return fmt.Sprintf("%s: '%d'", v1alpha1.CertificateQuotaAnnotation, certificates)
}

// rules returns those of an Ingress, for <host>.$DOMAIN.
func rules(hosts ...string) string {
	var all []string
	for _, host := range hosts {
		all = append(all, fmt.Sprintf(`{host: "%s.$DOMAIN", http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: backend, port: {number: 80}}}}]}}`, host))
	}
	return "rules: [" + strings.Join(all, ", ") + "]"
}

// ingress applies an Ingress of the class alb. By default it has a rule for <name>.$DOMAIN.
func (w *world) ingress(name, annotations string, spec ...string) {
	w.apply(fmt.Sprintf(`{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: %s, annotations: {%s}}, spec: %s}`,
		name, annotations, w.merged("ingressClassName: alb\n"+rules(name), spec...)))
}

// service applies a Service, by default an NLB with one port.
func (w *world) service(name, annotations string, spec ...string) {
	const defaults = "{type: LoadBalancer, loadBalancerClass: service.k8s.aws/nlb, allocateLoadBalancerNodePorts: false, ports: [{name: tls, port: 443}]}"
	w.apply(fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: %s, annotations: {%s}}, spec: %s}`, name, annotations, w.merged(defaults, spec...)))
}

func configKind() schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: "gateway.k8s.aws", Version: "v1", Kind: "LoadBalancerConfiguration"}
}

// installLoadBalancerAPIs installs the CRDs of the load balancer controller and of Gateway API, and the GatewayClasses
// alb and nlb. They arrive after the controller has started.
func (w *world) installLoadBalancerAPIs() { w.NoError(w.installAPIs()) }

func (c *cluster) installAndWatchLoadBalancerAPIs(ctx context.Context) error {
	if err := c.InstallLoadBalancerAPIs(ctx); err != nil {
		return err
	}
	// Many scenarios run a load balancer controller in this one account, so it gets the rate quotas of twenty.
	err := c.aws.Account(control.DefaultAccountID).Configure(ctx, func(s *control.Settings) { s.LoadBalancerRateScale = 20 })
	if err != nil {
		return err
	}
	config := &unstructured.Unstructured{}
	config.SetGroupVersionKind(configKind())
	return c.witness.watch(ctx, config)
}

// gateway applies a Gateway that refers to the LoadBalancerConfiguration "config". By default it has an HTTPS listener for <name>.$DOMAIN.
func (w *world) gateway(name, annotations string, spec ...string) {
	w.installLoadBalancerAPIs()
	defaults := `{gatewayClassName: alb, infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: config}},
		listeners: [{name: https, protocol: HTTPS, port: 443, hostname: ` + name + `.$DOMAIN}]}`
	w.apply(fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: %s, annotations: {%s}}, spec: %s}`,
		name, annotations, w.merged(defaults, spec...)))
}

// route applies an HTTPRoute for <host>.$DOMAIN, and its backend. The Gateway is written as <namespace>/<name>.
// A Gateway gets a listener only once it has a route.
func (w *world) route(name, gateway string, hosts ...string) {
	w.annotatedRoute(name, "", gateway, hosts...)
}

func (w *world) annotatedRoute(name, annotations, gateway string, hosts ...string) {
	namespace, parent, _ := strings.Cut(gateway, "/")
	w.apply(`{apiVersion: v1, kind: Service, metadata: {name: backend}, spec: {ports: [{port: 80}]}}`)
	w.apply(fmt.Sprintf(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: %s, annotations: {%s}}, spec: {
		parentRefs: [{namespace: %s, name: %s}], hostnames: ["%s.$DOMAIN"], rules: [{backendRefs: [{name: backend, port: 80}]}]}}`,
		name, annotations, namespace, parent, strings.Join(hosts, `.$DOMAIN", "`)))
}

func (w *world) configuration(name, spec string) {
	w.installLoadBalancerAPIs()
	w.apply(fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {name: %s}, spec: {%s}}`, configKind().GroupVersion(), configKind().Kind, name, spec))
}

// object returns Ingress/<name>, Service/<name> or LoadBalancerConfiguration/<name>.
func (w *world) object(ref string) client.Object {
	switch kind, name, _ := strings.Cut(ref, "/"); kind {
	case "Ingress":
		return get[networkingv1.Ingress](w, name)
	case "Service":
		return get[corev1.Service](w, name)
	default:
		config := &unstructured.Unstructured{}
		config.SetGroupVersionKind(configKind())
		w.NoError(w.kube.Get(w.ctx, client.ObjectKey{Namespace: w.namespace, Name: name}, config))
		return config
	}
}

// arnsIn reads an object as the load balancer controller does. An empty value is one empty ARN.
func arnsIn(object client.Object) []string {
	for _, key := range []string{ingressARNs, serviceARNs} {
		if value, ok := object.GetAnnotations()[key]; ok {
			return strings.Split(value, ",")
		}
	}
	var arns []string
	if config, ok := object.(*unstructured.Unstructured); ok {
		entries, _, _ := unstructured.NestedSlice(config.Object, "spec", "listenerConfigurations")
		for _, entry := range entries {
			fields, _ := entry.(map[string]any)
			if arn, ok := fields["defaultCertificate"].(string); ok {
				arns = append(arns, arn)
			}
			others, _, _ := unstructured.NestedStringSlice(fields, "certificates")
			arns = append(arns, others...)
		}
	}
	return arns
}

// serves waits until an object has exactly these ARNs, in this order.
func (w *world) serves(object string, arns ...string) {
	w.t.Helper()
	w.eventually(func(w *world) { w.Equal(arns, arnsIn(w.object(object))) })
}

// covers waits until an object has exactly one certificate, for <host>.$DOMAIN of each host, and returns its ARN.
func (w *world) covers(object string, hosts ...string) (arn string) {
	w.t.Helper()
	names := slices.Clone(hosts)
	for i := range names {
		names[i] += "." + w.domain
	}
	w.eventually(func(w *world) {
		arns := arnsIn(w.object(object))
		w.Len(arns, 1)
		w.ElementsMatch(names, w.inACM(arns[0]).Names)
		arn = arns[0]
	})
	return arn
}

// atRest fails if the controller writes in the namespace while it lists ACM a few times.
func (w *world) atRest() {
	w.t.Helper()
	w.settle()
	before := w.writes()
	w.settle()
	w.Equal(before, w.writes())
}

// atRestWithOneCertificate is atRest, once the Secret's superseded AWSACMCertificates are gone.
func (w *world) atRestWithOneCertificate(secret string) {
	w.t.Helper()
	w.acmCertificate(secret)
	w.atRest()
}
