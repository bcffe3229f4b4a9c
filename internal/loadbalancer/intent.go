package loadbalancer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/agent"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// certificateARN matches a certificate in ACM or in IAM. A load balancer takes both.
var certificateARN = regexp.MustCompile(`^arn:[a-z-]+:(acm:[a-z0-9-]+:\d{12}:certificate|iam::\d{12}:server-certificate)/\S+$`)

// Intent is what a Resource's annotations ask for.
type Intent struct {
	Attach plan.Mode
	// Issuer is to issue the certificates for the hosts. It has no name if the Resource names none.
	Issuer v1alpha1.IssuerReference
	// Invalid is set when an annotation cannot be understood. The Certificates that were made for the Resource then stay as they are.
	Invalid bool
	// Imports is set when an import annotation applies to the Secrets that the Resource names.
	Imports bool
	// Agent is set when the Resource asks only through acm-certificate-agent's annotation.
	Agent bool
	// Implied is set when the Resource asks only through cert-manager's issuer-group annotation.
	// An Ingress of any other controller can have that annotation too, so another class is no fault.
	Implied bool

	// ExcludedHosts need no certificate. A wildcard also excludes the hosts that it covers.
	ExcludedHosts []string
	// CertificatePerHost gives each new host that names no Secret a certificate of its own.
	CertificatePerHost bool
	// OwnARNs are the user's certificates, which we write ahead of ours.
	OwnARNs []string
	// BaseConfiguration names the LoadBalancerConfiguration that a Gateway's own is copied from.
	BaseConfiguration string
	// Quota is the load balancer's quota of certificates, or 0 for AWS's default.
	Quota int
}

// requestAnnotations returns the annotations that turn attaching on for a kind.
func requestAnnotations(kind Kind) []string {
	common := []string{v1alpha1.IssuerAnnotation, v1alpha1.ClusterIssuerAnnotation, v1alpha1.AttachAnnotation}
	switch kind {
	case Ingress:
		return append(common, v1alpha1.ImportIssuersAnnotation, v1alpha1.ImportClusterIssuersAnnotation, v1alpha1.OwnARNsAnnotation)
	case Service:
		return append(common, v1alpha1.HostsAnnotation, v1alpha1.SecretsAnnotation, v1alpha1.OwnARNsAnnotation)
	case Gateway:
		return append(common, v1alpha1.ImportIssuersAnnotation, v1alpha1.ImportClusterIssuersAnnotation, v1alpha1.BaseConfigurationAnnotation)
	default:
		return common
	}
}

func (r *Resource) readIntent(agentMode bool) {
	annotations := r.Object.GetAnnotations()
	requests := requestAnnotations(r.Kind)
	// value returns "" for an annotation that this kind does not take.
	value := func(key string) string {
		if !slices.Contains(requests, key) {
			return ""
		}
		return strings.TrimSpace(annotations[key])
	}
	has := func(key string) bool { return value(key) != "" }

	r.checkSpelling(requests)
	r.readIssuer(value(v1alpha1.IssuerAnnotation), value(v1alpha1.ClusterIssuerAnnotation))
	r.Imports = has(v1alpha1.ImportIssuersAnnotation) || has(v1alpha1.ImportClusterIssuersAnnotation)

	agentEnabled, agentSet := agent.Enabled(annotations)
	switch {
	case has(v1alpha1.AttachAnnotation):
		r.readAttach(annotations[v1alpha1.AttachAnnotation])
	case slices.ContainsFunc(requests, has):
		r.Attach = plan.WhenCovered
	case agentMode && agentSet:
		if agentEnabled {
			r.Attach, r.Agent = plan.Always, true
		}
	case strings.TrimSpace(annotations[v1alpha1.AttachedARNsAnnotation]) != "":
		r.Attach = plan.WhenCovered
	case r.Kind == Ingress && annotations[cmapi.IssuerGroupAnnotationKey] == v1alpha1.Group:
		r.Attach, r.Implied = plan.WhenCovered, true
	}

	r.readExcludedHosts(annotations[v1alpha1.ExcludeHostsAnnotation])
	r.readCertificatePerHost(strings.TrimSpace(annotations[v1alpha1.CertificatePerHostAnnotation]))
	r.readQuota(annotations[v1alpha1.CertificateQuotaAnnotation])
	r.readOwnARNs(value(v1alpha1.OwnARNsAnnotation))
	r.readBaseConfiguration(value(v1alpha1.BaseConfigurationAnnotation))
}

// Asks reports whether the Resource asks us for anything, or tries to.
func (r *Resource) Asks() bool { return r.Attach != plan.Never || r.Invalid }

func (r *Resource) checkSpelling(requests []string) {
	settable := slices.Concat(requests, []string{v1alpha1.ExcludeHostsAnnotation, v1alpha1.CertificatePerHostAnnotation})
	if !r.Kind.IsChild() {
		settable = append(settable, v1alpha1.CertificateQuotaAnnotation)
	}
	written := []string{v1alpha1.AttachedARNsAnnotation, v1alpha1.BorrowedARNAnnotation, v1alpha1.AlsoAppliedByAnnotation, v1alpha1.ResyncAnnotation, v1alpha1.OpenedPortsAnnotation}
	for _, complaint := range annotation.Unknown(string(r.Kind), r.Object.GetAnnotations(), settable, written) {
		r.invalid(complaint + " Until it is corrected, no Certificate is made or deleted for this object.")
	}
}

func (r *Resource) readAttach(value string) {
	switch attach, ok := annotation.Bool(value); {
	case !ok:
		r.invalid(fmt.Sprintf(`%s is %q, so nothing is attached or taken off. Write "true" or "false".`, v1alpha1.AttachAnnotation, reconcileerr.Shorten(value, 64)))
	case attach:
		r.Attach = plan.Always
	default:
		r.Attach = plan.Detach
	}
}

func (r *Resource) readIssuer(issuer, clusterIssuer string) {
	switch name := cmp.Or(issuer, clusterIssuer); {
	case name == "":
	case issuer != "" && clusterIssuer != "":
		r.invalid(fmt.Sprintf("Both %s and %s are set. Remove one.", v1alpha1.IssuerAnnotation, v1alpha1.ClusterIssuerAnnotation))
	case !isObjectName(name):
		r.invalid(fmt.Sprintf("%q is not the name of an issuer. Name exactly one.", reconcileerr.Shorten(name, 253)))
	case issuer != "":
		r.Issuer = v1alpha1.IssuerReference{Kind: v1alpha1.IssuerKind, Name: name}
	default:
		r.Issuer = v1alpha1.IssuerReference{Kind: v1alpha1.ClusterIssuerKind, Name: name}
	}
}

func (r *Resource) readExcludedHosts(value string) {
	for _, host := range annotation.List(value) {
		folded := dnsname.Fold(host)
		if !isObjectName(dnsname.Domain(folded)) {
			r.invalid(fmt.Sprintf("%q is not a host name. Correct %s.", reconcileerr.Shorten(host, 253), v1alpha1.ExcludeHostsAnnotation))
			return
		}
		r.ExcludedHosts = append(r.ExcludedHosts, folded)
	}
}

func (r *Resource) readCertificatePerHost(value string) {
	var ok bool
	if r.CertificatePerHost, ok = annotation.Bool(value); !ok && value != "" {
		r.invalid(fmt.Sprintf(`%s is %q. Write "true" or "false".`, v1alpha1.CertificatePerHostAnnotation, reconcileerr.Shorten(value, 64)))
	}
}

func (r *Resource) readQuota(value string) {
	var err error
	if r.Quota, err = ParseQuota(value); err != nil {
		r.invalid(err.Error())
	}
}

// ParseQuota reads the value of v1alpha1.CertificateQuotaAnnotation. It returns 0 for an empty one.
func ParseQuota(value string) (int, error) {
	if value = strings.TrimSpace(value); value == "" {
		return 0, nil
	}
	if quota, err := strconv.Atoi(value); err == nil && quota > 0 {
		return quota, nil
	}
	return 0, reconcileerr.Blocked(reconcileerr.ReasonInvalidAnnotation, fmt.Sprintf(`%s is %q. Write a positive number, such as "50".`, v1alpha1.CertificateQuotaAnnotation, reconcileerr.Shorten(value, 64)))
}

// readOwnARNs stops all writes if an ARN is malformed, because LBC would then stop updating the whole load balancer.
func (r *Resource) readOwnARNs(value string) {
	for _, arn := range annotation.List(value) {
		if !certificateARN.MatchString(arn) {
			r.Attach = plan.Never
			r.invalid(fmt.Sprintf("%q is not the ARN of a certificate, so nothing is attached or taken off. Correct %s.", reconcileerr.Shorten(arn, 256), v1alpha1.OwnARNsAnnotation))
			return
		}
		r.OwnARNs = append(r.OwnARNs, arn)
	}
}

func (r *Resource) readBaseConfiguration(name string) {
	if name != "" && !isObjectName(name) {
		r.Attach = plan.Never
		r.invalid(fmt.Sprintf("%q is not the name of a %s in this namespace. Correct %s.", reconcileerr.Shorten(name, 253), configKind, v1alpha1.BaseConfigurationAnnotation))
		return
	}
	r.BaseConfiguration = name
}

func isObjectName(name string) bool { return len(validation.IsDNS1123Subdomain(name)) == 0 }

func (r *Resource) invalid(message string) {
	r.Invalid = true
	r.warn(reconcileerr.ReasonInvalidAnnotation, message)
}

// CertManagerIssuer returns the issuer that cert-manager's own annotations name, as our kind with the same scope.
func (r *Resource) CertManagerIssuer() (ref v1alpha1.IssuerReference, named bool) {
	annotations := r.Object.GetAnnotations()
	ref = v1alpha1.IssuerReference{Kind: v1alpha1.ClusterIssuerKind, Name: annotations[cmapi.IngressClusterIssuerNameAnnotationKey]}
	if ref.Name == "" {
		ref = v1alpha1.IssuerReference{Kind: v1alpha1.IssuerKind, Name: annotations[cmapi.IngressIssuerNameAnnotationKey]}
	}
	return ref, ref.Name != "" && r.Kind.ReadByCertManager()
}

// ReadByCertManager reports whether cert-manager makes Certificates from the annotations of the kind.
func (k Kind) ReadByCertManager() bool { return k == Ingress || k == Gateway || k == ListenerSet }

// ParentWithIssuer returns the nearest parent that names an issuer, or nil. A Service passes no issuer on to its Ingresses.
func (r *Resource) ParentWithIssuer() *Resource {
	for _, parent := range r.Parents {
		if parent.Issuer.Name != "" && parent.Kind != Service {
			return parent
		}
	}
	return nil
}
