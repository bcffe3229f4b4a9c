package bench

import (
	"context"
	"crypto/x509"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/prober"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// signUps is one Ingress, and the customers who sign up on it.
type signUps struct {
	*rig
	ingress *networkingv1.Ingress
	zone    control.Zone
	roots   *x509.CertPool
	probes  *prober.Prober
	// createAt says when each customer creates its record, if it ever does. createdAt and servedAfter say what has happened.
	createAt, createdAt map[string]time.Time
	servedAfter         map[string]time.Duration
}

// BenchmarkCustomers has 200 customers sign up, one every 1.5 s. Each creates its record up to a minute later, and a tenth never do.
func BenchmarkCustomers(b *testing.B) {
	const customers, pause = 200, 1500 * time.Millisecond
	s, random := newSignUps(newRig(b)), rand.New(rand.NewPCG(1, 0))
	next, count := time.Now(), 0
	s.Eventually(func() bool {
		for ; count < customers && time.Now().After(next); count, next = count+1, next.Add(pause) {
			host := fmt.Sprintf("www.customer%d.%s", count, s.zone.Name)
			if s.add(host); count%10 != 5 {
				s.createAt[host] = time.Now().Add(time.Duration(random.Int64N(int64(time.Minute))))
			}
		}
		s.createRecords()
		s.visit()
		return count == customers && len(s.servedAfter) == len(s.createAt)
	}, patience, 250*time.Millisecond)
	// The last customers still have to join a shared certificate.
	s.rest(time.Minute)

	waits, listener := slices.Collect(maps.Values(s.servedAfter)), s.listener()
	atMost(fmt.Sprintf("From a customer's record to its first good handshake: slowest of %d", len(waits)), slices.Max(waits).Seconds(), 60, "s")
	show("median", median(waits).Round(100*time.Millisecond))
	atMost("Outages of customers that had been served", float64(len(s.probes.Stop())), 0, "")
	atMost(fmt.Sprintf("Requests for each of %d sign-ups", customers), float64(s.read().operations["RequestCertificate"])/customers, 2, "")
	show("certificates on the listener", len(listener.Certificates))
}

func newSignUps(r *rig) *signUps {
	s := &signUps{
		rig: r, roots: x509.NewCertPool(), probes: prober.Start(5 * time.Second),
		createAt: map[string]time.Time{}, createdAt: map[string]time.Time{}, servedAfter: map[string]time.Duration{},
	}
	r.NoError(r.InstallLoadBalancerAPIs(r.ctx))
	r.NoError(r.BuildLBC(r.ctx))
	r.NoError(r.StartLBC(r.ctx, sandbox.LBCOptions{}))
	root, err := control.NewClient(r.SimulatorURL()).RootPEM(r.ctx)
	r.NoError(err)
	r.True(s.roots.AppendCertsFromPEM(root))
	s.zone, err = r.account.CreateZone(r.ctx, control.Zone{Name: "customers.example.org"})
	r.NoError(err)
	s.zone.Name = strings.TrimSuffix(s.zone.Name, ".")

	public := &v1alpha1.Public{KeyExport: v1alpha1.KeyExportDisabled, Solvers: []v1alpha1.Solver{{Manual: &v1alpha1.ManualSolver{}}}}
	r.NoError(r.kube.Create(r.ctx, &v1alpha1.AWSACMClusterIssuer{
		ObjectMeta: metav1.ObjectMeta{Name: "customers"},
		Spec:       v1alpha1.IssuerSpec{Region: sandbox.Region, Public: public, Limits: v1alpha1.Limits{NewCertificatesPerDay: new(int32(1000))}},
	}))
	r.NoError(r.kube.Create(r.ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "saas"}}))
	backend := networkingv1.IngressBackend{Service: &networkingv1.IngressServiceBackend{Name: "web", Port: networkingv1.ServiceBackendPort{Number: 80}}}
	s.ingress = &networkingv1.Ingress{
		ObjectMeta: metav1.ObjectMeta{Namespace: "saas", Name: "web", Annotations: map[string]string{v1alpha1.ClusterIssuerAnnotation: "customers"}},
		Spec:       networkingv1.IngressSpec{IngressClassName: new("alb"), DefaultBackend: &backend},
	}
	r.NoError(r.kube.Create(r.ctx, s.ingress))
	return s
}

// add lists a host under tls, where it takes none of the load balancer's 100 rules.
func (s *signUps) add(host string) {
	before := s.ingress.DeepCopy()
	s.ingress.Spec.TLS = append(s.ingress.Spec.TLS, networkingv1.IngressTLS{Hosts: []string{host}})
	s.NoError(s.kube.Patch(s.ctx, s.ingress, client.MergeFrom(before)))
}

// createRecords takes each record from the report, as an application would.
func (s *signUps) createRecords() {
	var report v1alpha1.AWSACMHostReport
	s.NoError(client.IgnoreNotFound(s.kube.Get(s.ctx, client.ObjectKey{Namespace: "saas", Name: "ingress-web"}, &report)))
	for _, status := range report.Status.Hosts {
		at, creates := s.createAt[status.Host]
		if record := status.ValidationRecord; record != nil && creates && time.Now().After(at) && s.createdAt[status.Host].IsZero() {
			s.NoError(s.account.SetRecord(s.ctx, s.zone.ID, control.Record{Name: record.Name, Type: record.Type, Values: []string{record.Value}}))
			s.createdAt[status.Host] = time.Now()
		}
	}
}

// visit notes each customer's first good handshake. From then on, the prober watches the customer.
func (s *signUps) visit() {
	address := s.listener().Address
	for host, at := range s.createdAt {
		target := prober.Target{Name: host, Host: host, Roots: s.roots, Locate: func(context.Context) (string, error) { return address, nil }}
		if _, served := s.servedAfter[host]; !served && address != "" && s.probes.Watch(target) == nil {
			s.servedAfter[host] = time.Since(at)
		}
	}
}

// listener is empty until the load balancer ends TLS.
func (s *signUps) listener() (found control.Listener) {
	all, err := s.account.Listeners(s.ctx)
	s.NoError(err)
	for _, listener := range all {
		if listener.Port == 443 {
			found = listener
		}
	}
	return found
}
