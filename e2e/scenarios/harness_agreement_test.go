package scenarios

import (
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cert-manager/cert-manager/pkg/util/pki"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/prober"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// reportsAgree waits until the reports of the world and its neighbours say, host by host, what the test's own handshakes show.
// So that an empty report cannot pass, each probed host that gets a certificate of these namespaces must be in one.
func (w *world) reportsAgree(probed []prober.Target) {
	w.t.Helper()
	w.eventually(func(w *world) {
		var reports v1alpha1.AWSACMHostReportList
		w.NoError(w.kube.List(w.ctx, &reports))
		v, reported := w.newVisitor(), map[string][]string{}
		var faults []string
		for _, report := range reports.Items {
			if !strings.HasPrefix(report.Namespace, w.namespace) {
				continue
			}
			for _, host := range report.Status.Hosts {
				address := v.addressOf(host)
				reported[address] = append(reported[address], host.Host)
				if fault := v.disagreement(&report, host); fault != "" {
					faults = append(faults, fmt.Sprintf("%s/%s: %s, but the report has %+v", report.Namespace, report.Name, fault, host))
				}
			}
		}
		for _, target := range probed {
			address, _ := target.Locate(w.ctx) // Without one, the visit fails.
			got, err := v.visit(address, target.Host, target.Roots)
			if err == nil && w.hasAttached(got) && !dnsname.AnyCovers(reported[address], target.Host) {
				faults = append(faults, target.Name+" is in no report")
			}
		}
		if len(faults) > 0 {
			w.Fail("the reports must say what a client gets", strings.Join(faults, "\n"))
		}
	})
}

// hasAttached reports whether an object of the world or its neighbours has ever had a certificate from the controller.
func (w *world) hasAttached(certificate control.Certificate) bool {
	w.witness.mu.Lock()
	defer w.witness.mu.Unlock()
	for namespace, versions := range w.witness.byNamespace {
		if !strings.HasPrefix(namespace, w.namespace) {
			continue
		}
		for _, version := range versions {
			attachment, ok := version.(*v1alpha1.AWSACMAttachment)
			if ok && attachment.Status.ARN == certificate.ARN || strings.Contains(version.GetAnnotations()[v1alpha1.AttachedARNsAnnotation], certificate.ARN) {
				return true
			}
		}
	}
	return false
}

// visitor is a client that also knows what AWS holds.
type visitor struct {
	*world
	listeners    []control.Listener
	certificates []control.Certificate
	roots        *x509.CertPool
}

func (w *world) newVisitor() *visitor {
	listeners, err := w.account.Listeners(w.ctx)
	w.NoError(err)
	certificates, err := w.account.Certificates(w.ctx)
	w.NoError(err)
	v := &visitor{world: w, listeners: listeners, certificates: certificates, roots: x509.NewCertPool()}
	if w.lbc != nil {
		v.roots = w.lbc.roots.Clone()
	}
	w.True(v.roots.AppendCertsFromPEM(w.amazonRoot()))
	return v
}

// disagreement says how a client's experience differs from a host's status, or returns "".
func (v *visitor) disagreement(report *v1alpha1.AWSACMHostReport, host v1alpha1.HostStatus) string {
	best := v1alpha1.HostServed
	if report.Status.Object.Kind == v1alpha1.AttachmentKind {
		best = v1alpha1.HostAttached
	}
	got, err := v.visit(v.addressOf(host), strings.Replace(host.Host, "*", "any", 1), v.rootsOf(report.Namespace))
	switch {
	case err != nil && host.State.IsReady():
		return fmt.Sprintf("a client fails with %q", err)
	case err == nil && (host.State != best || host.ARN != got.ARN || host.NotAfter == nil || !host.NotAfter.Time.Equal(got.NotAfter)):
		return fmt.Sprintf("a client gets %s, valid until %s", got.ARN, got.NotAfter)
	}
	return ""
}

// addressOf returns where the listener of a host's status terminates TLS, or "".
func (v *visitor) addressOf(host v1alpha1.HostStatus) string {
	for _, l := range v.listeners {
		if l.ARN == host.LoadBalancer || strings.EqualFold(l.DNSName, host.LoadBalancer) && l.Port == int(host.Port) {
			return l.Address
		}
	}
	return ""
}

// rootsOf adds the imports and private certificates of a namespace, which the clients of its own hosts are taken to trust.
func (v *visitor) rootsOf(namespace string) *x509.CertPool {
	roots := v.roots.Clone()
	for _, c := range v.certificates {
		if c.Type != control.TypePublic && strings.Contains(c.Tags[ownerTag], "/"+namespace+"/") {
			roots.AppendCertsFromPEM([]byte(c.PEM))
		}
	}
	return roots
}

// visit makes a verified handshake, and returns the certificate that came back. Unlike Go, it refuses a revoked one.
func (v *visitor) visit(address, host string, roots *x509.CertPool) (control.Certificate, error) {
	if address == "" || host == "" {
		return control.Certificate{}, errors.New("there is no such listener or host")
	}
	state, err := prober.Handshake(v.ctx, address, host, roots)
	if err != nil {
		return control.Certificate{}, err
	}
	leaf, err := pki.EncodeX509(state.PeerCertificates[0])
	v.NoError(err)
	index := slices.IndexFunc(v.certificates, func(c control.Certificate) bool { return c.PEM == string(leaf) })
	v.GreaterOrEqual(index, 0, "%s gets a certificate that ACM does not hold", host)
	if v.certificates[index].Status == control.StatusRevoked {
		return control.Certificate{}, errors.New("the certificate is revoked")
	}
	return v.certificates[index], nil
}
