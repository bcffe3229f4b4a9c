package loadbalancer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// IngressARNsAnnotation is where LBC reads an Ingress's certificates.
const IngressARNsAnnotation = "alb.ingress.kubernetes.io/certificate-arn"

const (
	listenPortsAnnotation      = "alb.ingress.kubernetes.io/listen-ports"
	sslRedirectAnnotation      = "alb.ingress.kubernetes.io/ssl-redirect"
	conditionsAnnotationPrefix = "alb.ingress.kubernetes.io/conditions."

	// defaultHTTPSPort is where an Ingress without listen-ports listens once it has an ARN.
	defaultHTTPSPort = 443
	byDiscovery      = "the load balancer controller picks certificates from ACM by host, and fails if it finds none"
)

// MaxHosts is the most hosts that an Ingress may have. A load balancer's default quota is 100 rules.
const MaxHosts = 1000

// readIngress leaves an Ingress with too many hosts as it is, with its Certificates and its ARNs.
func (r *Resource) readIngress(ingress *networkingv1.Ingress) {
	if count := countHosts(ingress); count > MaxHosts && r.Attach > plan.Detach {
		r.Attach, r.Invalid = plan.Never, true
		r.warn(reconcileerr.ReasonTooManyHosts, fmt.Sprintf("The Ingress has %d hosts, so its certificates are left as they are. Split it into Ingresses with at most %d hosts.", count, MaxHosts))
		r.Listeners = []Listener{{Needs: r.secretNeeds(ingress)}}
		return
	}
	var needs []Need
	tlsHosts := sets.New[string]()
	// acm-certificate-agent never read spec.tls.
	if !r.Agent {
		needs = r.tlsNeeds(ingress)
	}
	for _, need := range needs {
		tlsHosts.Insert(need.Host)
	}
	r.checkTLSHostsAreRouted(ingress, needs)

	for _, host := range ruleHosts(ingress) {
		if !tlsHosts.HasAny(dnsname.Covering(host)...) {
			needs = append(needs, r.need(host, ""))
		}
	}
	listed := tlsHosts.Insert(ruleHosts(ingress)...)
	for _, host := range conditionHosts(ingress) {
		if !listed.HasAny(dnsname.Covering(host)...) {
			needs = append(needs, r.need(host, ""))
		}
	}
	r.Listeners = []Listener{{Needs: r.withoutExcluded(needs)}}
}

func countHosts(ingress *networkingv1.Ingress) int {
	hosts := sets.New(conditionHosts(ingress)...)
	for _, rule := range ingress.Spec.Rules {
		hosts.Insert(rule.Host)
	}
	for _, entry := range ingress.Spec.TLS {
		hosts.Insert(entry.Hosts...)
	}
	return hosts.Delete("").Len()
}

// secretNeeds returns a need for each Secret in spec.tls, without hosts. It keeps the Secrets' imports wanted.
func (r *Resource) secretNeeds(ingress *networkingv1.Ingress) []Need {
	var needs []Need
	for _, entry := range ingress.Spec.TLS {
		if entry.SecretName != "" {
			needs = append(needs, r.need("", entry.SecretName))
		}
	}
	return needs
}

func (r *Resource) tlsNeeds(ingress *networkingv1.Ingress) []Need {
	var needs []Need
	for _, entry := range ingress.Spec.TLS {
		if len(entry.Hosts) == 0 && entry.SecretName != "" {
			needs = append(needs, r.need("", entry.SecretName))
		}
		for _, host := range entry.Hosts {
			needs = append(needs, r.need(dnsname.Fold(host), entry.SecretName))
		}
	}
	return needs
}

func (r *Resource) checkTLSHostsAreRouted(ingress *networkingv1.Ingress, tlsNeeds []Need) {
	matchesAnyHost := func(rule networkingv1.IngressRule) bool { return rule.Host == "" }
	if len(tlsNeeds) == 0 || ingress.Spec.DefaultBackend != nil || slices.ContainsFunc(ingress.Spec.Rules, matchesAnyHost) {
		return
	}
	routed := sets.New(ruleHosts(ingress)...).Insert(conditionHosts(ingress)...)
	coversRouted := sets.New[string]()
	for host := range routed {
		coversRouted.Insert(dnsname.Covering(host)...)
	}
	for _, need := range tlsNeeds {
		if need.Host != "" && !coversRouted.Has(need.Host) && !routed.HasAny(dnsname.Covering(need.Host)...) {
			r.warn(reconcileerr.ReasonHostWithoutRule, fmt.Sprintf("The TLS host %s has no rule, so the load balancer answers it with 404. Add a rule, or correct the name.", need.Host))
		}
	}
}

func ruleHosts(ingress *networkingv1.Ingress) []string {
	var hosts []string
	for _, rule := range ingress.Spec.Rules {
		if rule.Host != "" {
			hosts = append(hosts, dnsname.Fold(rule.Host))
		}
	}
	return hosts
}

// conditionHosts returns the hosts that LBC's conditions annotations add to the rules. It leaves out patterns that no certificate can name.
func conditionHosts(ingress *networkingv1.Ingress) []string {
	var hosts []string
	for _, backend := range backendNames(ingress) {
		value, found := ingress.Annotations[conditionsAnnotationPrefix+backend]
		var conditions []struct {
			Field            string
			HostHeaderConfig struct{ Values []string }
		}
		if !found || json.Unmarshal([]byte(value), &conditions) != nil {
			continue
		}
		for _, condition := range conditions {
			for _, value := range condition.HostHeaderConfig.Values {
				if host, err := dnsname.Normalize(value); err == nil && condition.Field == "host-header" {
					hosts = append(hosts, host)
				}
			}
		}
	}
	return hosts
}

func backendNames(ingress *networkingv1.Ingress) []string {
	var names []string
	for _, rule := range ingress.Spec.Rules {
		if rule.HTTP == nil {
			continue
		}
		for _, path := range rule.HTTP.Paths {
			if service := path.Backend.Service; service != nil {
				names = append(names, service.Name)
			}
		}
	}
	return lo.Uniq(names)
}

// checkPorts returns the ports that an Ingress's certificates go to. It notes what the Ingress serves without an ARN,
// and why an ARN would not give it an HTTPS listener. A port counts as open if any member of its group opens it.
func (m *Member) checkPorts(list *plan.List, redirectPort string, open []int) []int {
	const buildsNothing = "the load balancer controller builds nothing"
	refuse := func(withoutARN, message string) {
		list.WithoutARN, list.Refusal = withoutARN, reconcileerr.Blocked(reconcileerr.ReasonNoHTTPSListener, message)
	}
	ports, valid := httpsPorts(m.ingress())
	_, listed := m.Object.GetAnnotations()[listenPortsAnnotation]
	switch {
	case !valid:
		refuse(buildsNothing, listenPortsAnnotation+` is not valid, so `+buildsNothing+`. Write it like [{"HTTP": 80}, {"HTTPS": 443}].`)
		return nil
	case len(ports) > 0:
		list.WithoutARN = byDiscovery
	case listed:
		refuse("it serves plain HTTP", listenPortsAnnotation+` has no HTTPS port, so no certificate is served. Add one, such as {"HTTPS": 443}.`)
	default:
		list.WithoutARN, ports = "it serves plain HTTP on port 80", []int{defaultHTTPSPort}
	}

	switch port, err := strconv.Atoi(strings.TrimSpace(redirectPort)); {
	case redirectPort == "":
	case err != nil || !slices.Contains(ports, port) && !slices.Contains(open, port):
		refuse(buildsNothing, fmt.Sprintf("HTTP is redirected to the port %q, which is not an HTTPS port, so %s. Add that port to %s, or correct %s.",
			reconcileerr.Shorten(redirectPort, 64), buildsNothing, listenPortsAnnotation, sslRedirectAnnotation))
	case listed:
	case len(open) > min(1, len(list.ARNs)):
		list.WithoutARN = "it redirects to HTTPS, where it has no rules"
	default:
		list.WithoutARN = buildsNothing + ", since ssl-redirect has no HTTPS port to redirect to"
		m.Advice = append(m.Advice, reconcileerr.Blocked(reconcileerr.ReasonNoHTTPListener, fmt.Sprintf(
			`With a certificate this Ingress listens only on port 443, so ssl-redirect has nothing to redirect. Set %s to [{"HTTP": 80}, {"HTTPS": 443}].`, listenPortsAnnotation)))
	}
	return ports
}

// httpsPorts returns the HTTPS ports in listen-ports, and whether LBC accepts the annotation. A missing annotation is valid.
func httpsPorts(ingress *networkingv1.Ingress) (ports []int, valid bool) {
	value, listed := ingress.Annotations[listenPortsAnnotation]
	if !listed {
		return nil, true
	}
	var entries []map[string]int
	if json.Unmarshal([]byte(value), &entries) != nil || len(entries) == 0 {
		return nil, false
	}
	https := sets.New[int]()
	for _, entry := range entries {
		for protocol, port := range entry {
			switch {
			case port < 1 || port > 65535:
				return nil, false
			case protocol == "HTTPS":
				https.Insert(port)
			case protocol == "HTTP":
				// The later entry for a port wins.
				https.Delete(port)
			default:
				return nil, false
			}
		}
	}
	return sets.List(https), true
}
