package loadbalancer

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// ServiceARNsAnnotation is where LBC, Auto Mode and Kubernetes' legacy cloud provider read a Service's certificates.
const ServiceARNsAnnotation = "service.beta.kubernetes.io/aws-load-balancer-ssl-cert"

const (
	sslPortsAnnotation   = "service.beta.kubernetes.io/aws-load-balancer-ssl-ports"
	typeAnnotation       = "service.beta.kubernetes.io/aws-load-balancer-type"
	targetTypeAnnotation = "service.beta.kubernetes.io/aws-load-balancer-nlb-target-type"

	// external-dns reads the first of these up to v0.21, and the second from v0.22.
	alphaHostnameAnnotation = "external-dns.alpha.kubernetes.io/hostname"
	hostnameAnnotation      = "external-dns.kubernetes.io/hostname"

	nlbClass         = "service.k8s.aws/nlb"
	autoModeNLBClass = "eks.amazonaws.com/nlb"

	// maxListed is far more hosts and Secrets than a load balancer takes.
	maxListed = 250
)

func (r *Resource) readService() {
	if !r.Asks() {
		return
	}
	secrets := annotation.List(r.Object.GetAnnotations()[v1alpha1.SecretsAnnotation])
	hosts := r.serviceHosts(len(secrets) > 0)
	if count := len(secrets) + len(hosts); count > maxListed {
		r.Attach = plan.Never
		r.invalid(fmt.Sprintf("The annotations list %d hosts and Secrets, so nothing is done. List at most %d.", count, maxListed))
		return
	}

	var needs []Need
	for _, name := range secrets {
		if !isObjectName(name) {
			r.invalid(fmt.Sprintf("%q is not the name of a Secret in this namespace. Correct %s.", reconcileerr.Shorten(name, 253), v1alpha1.SecretsAnnotation))
		}
		needs = append(needs, r.need("", name))
	}
	for _, host := range hosts {
		if _, err := dnsname.Normalize(host); err != nil {
			r.invalid(fmt.Sprintf("The host %v. Correct it in %s.", err, v1alpha1.HostsAnnotation))
		}
		needs = append(needs, r.need(dnsname.Fold(host), ""))
	}
	r.Listeners = []Listener{{Needs: r.withoutExcluded(needs)}}
}

// serviceHosts returns the hosts in our annotation, or else those in external-dns's annotations.
func (r *Resource) serviceHosts(namesSecrets bool) []string {
	annotations := r.Object.GetAnnotations()
	if hosts := annotation.List(annotations[v1alpha1.HostsAnnotation]); len(hosts) > 0 || namesSecrets && r.Issuer.Name == "" {
		return hosts
	}
	return annotation.List(annotations[alphaHostnameAnnotation] + "," + annotations[hostnameAnnotation])
}

// addService adds a Service, and the Ingresses that it ends TLS for.
//
// Such a Service needs no annotation of its own. Its first ARN ends TLS for every host of the class, so it waits for all of them.
func (r *Reader) addService(ctx context.Context, b *Balancer, service *Resource) error {
	ingresses, err := r.ingressesBehind(ctx, service.Key, askingKey)
	if err != nil {
		return err
	}
	balancerType, legacy, notAWS := serviceType(service)
	if notAWS != nil {
		return b.addMember(service).refuse(notAWS)
	}
	if service.keepsCertificatesOff() {
		ingresses = nil
	}
	if len(ingresses) > 0 {
		if !slices.ContainsFunc(requestAnnotations(Service), func(key string) bool { return strings.TrimSpace(service.Object.GetAnnotations()[key]) != "" }) {
			// The hosts that external-dns reads here are the ingress controller's own, and nobody has asked for certificates for them.
			service.Listeners = nil
		}
		service.Attach = max(service.Attach, plan.WhenCovered)
	}
	list := b.addAnnotatedList(b.addMember(service), balancerType)
	list.Single, list.HostsUnknown = legacy, true
	listenOn(list, service.Address(), checkSSLPorts(list, service.service()))
	for _, ingress := range ingresses {
		ingress.Parents = []*Resource{service}
		ingress.readHosts()
		m := b.addMember(ingress)
		list.Hosts = append(list.Hosts, m.hosts(m.Needs())...)
		// They could be anyone's.
		if len(ingress.OwnARNs) > 0 {
			m.Advice = append(m.Advice, reconcileerr.Blocked(reconcileerr.ReasonIgnoredFields, fmt.Sprintf(
				"%s is ignored here, because the load balancer is shared. Ask the owner of the %s to list those ARNs there.", v1alpha1.OwnARNsAnnotation, service)))
		}
	}
	if len(ingresses) > 0 && len(list.ARNs) == 0 {
		list.Bystanders, err = r.bystanders(ctx, service)
	}
	return err
}

// bystanders returns the hosts of the Ingresses behind a Service that ask for no certificate.
func (r *Reader) bystanders(ctx context.Context, service *Resource) (hosts []string, _ error) {
	ingresses, err := r.ingressesBehind(ctx, service.Key, silentKey)
	for _, ingress := range ingresses {
		hosts = append(hosts, lo.Reject(discoveryHosts(ingress.ingress()), func(host string, _ int) bool {
			return dnsname.AnyCovers(service.ExcludedHosts, host) || dnsname.AnyCovers(ingress.ExcludedHosts, host)
		})...)
	}
	return dnsname.Set(hosts...), err
}

// service returns nil for another kind.
func (r *Resource) service() *corev1.Service {
	service, _ := r.Object.(*corev1.Service)
	return service
}

func (r *Resource) keepsCertificatesOff() bool {
	return r.Attach == plan.Detach || r.Attach == plan.Never && r.Invalid
}

// serviceType returns the type of a Service's load balancer, and whether Kubernetes' own cloud provider makes it.
func serviceType(resource *Resource) (_ plan.Type, legacy bool, _ error) {
	service := resource.service()
	switch class, annotated := ptr.Deref(service.Spec.LoadBalancerClass, ""), service.Annotations[typeAnnotation]; {
	case class == nlbClass, class == autoModeNLBClass, class == "" && (annotated == "nlb-ip" || annotated == "external"):
		return plan.Network, false, nil
	case class != "" || service.Spec.Type != corev1.ServiceTypeLoadBalancer:
		return "", false, reconcileerr.Blocked(reconcileerr.ReasonNotAnAWSLoadBalancer, fmt.Sprintf(
			"The Service makes no AWS load balancer, so it is left alone. Give it the type LoadBalancer and the loadBalancerClass %s or %s.", nlbClass, autoModeNLBClass))
	case annotated == "nlb":
		return plan.Network, true, nil
	default:
		return plan.Classic, true, nil
	}
}

// checkSSLPorts returns the ports that a certificate turns into TLS. It notes if that is none, or more than the user may expect.
func checkSSLPorts(list *plan.List, service *corev1.Service) (ports []int) {
	listed := annotation.List(service.Annotations[sslPortsAnnotation])
	everyPort := len(listed) == 0 || list.Single && slices.Contains(listed, "*")
	unknown := slices.Clone(listed)
	for _, port := range service.Spec.Ports {
		namesPort := func(item string) bool { return item == port.Name || item == strconv.Itoa(int(port.Port)) }
		unknown = slices.DeleteFunc(unknown, namesPort)
		if port.Protocol == corev1.ProtocolTCP && (everyPort || slices.ContainsFunc(listed, namesPort)) {
			ports = append(ports, int(port.Port))
		}
	}
	list.WithoutARN = "it serves plain TCP"
	refuse := func(message string) { list.Refusal = reconcileerr.Blocked(reconcileerr.ReasonNoTLSListener, message) }
	targetType := service.Annotations[targetTypeAnnotation]
	switch {
	case service.Spec.LoadBalancerClass == nil && service.Annotations[typeAnnotation] == "external" && targetType != "ip" && targetType != "instance":
		list.WithoutARN = "there is no load balancer"
		refuse(fmt.Sprintf("With the type external and no target type, no controller makes a load balancer. Set %s to ip or instance.", targetTypeAnnotation))
	case len(unknown) > 0 && !list.Single:
		list.WithoutARN = "the load balancer controller builds nothing"
		refuse(fmt.Sprintf("%s lists %q, which is not a port of this Service, so the load balancer controller builds nothing. "+
			"List the names or numbers in spec.ports.", sslPortsAnnotation, reconcileerr.Shorten(unknown[0], 64)))
	case len(ports) == 0:
		refuse(fmt.Sprintf("No port would speak TLS, so no certificate is served. Give the Service a TCP port, and list it in %s.", sslPortsAnnotation))
	}
	if len(ports) > 1 && len(listed) == 0 {
		list.Blocker = reconcileerr.Blocked(reconcileerr.ReasonSSLPortsMissing, fmt.Sprintf(
			"A certificate makes all %d TCP ports of this Service speak TLS. List those that should in %s.", len(ports), sslPortsAnnotation))
	}
	return ports
}
