package bench

import (
	"crypto/x509"
	"fmt"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/prober"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

const albPrefix = "alb.ingress.kubernetes.io/"

// BenchmarkLargeGroup fills a new IngressGroup, with realistic lags.
func BenchmarkLargeGroup(b *testing.B) {
	lags := control.RealisticDelays()
	u := newGroupRig(b, lags).serveGroup(batch{"full", 24}, v1alpha1.ClusterIssuerAnnotation, "free")
	floor := lags.Describe + lags.Record + lags.ChangeSync + lags.Validation + lags.Issue + lags.LoadBalancer
	atMost(fmt.Sprintf("24 members: the last is served, as a multiple of AWS's lags (%s)", floor), u.took.Seconds()/floor.Seconds(), 1.15, "times")
}

// BenchmarkPeer compares the controller with the load balancer controller's own issuance, one after the other in one sandbox.
func BenchmarkPeer(b *testing.B) {
	lags := control.RealisticDelays()
	// The load balancer controller gives up on a new ARN that ACM does not find at once.
	lags.Describe = 0
	r := newGroupRig(b, lags, "--feature-gates=EnableCertificateManagement=true")
	for _, size := range []int{1, 8} {
		r.serveGroup(batch{fmt.Sprint("ours", size), size}, v1alpha1.ClusterIssuerAnnotation, "free")
	}
	// The calls of an idle controller would count as the peer's.
	r.NoError(r.StopController())
	for _, size := range []int{1, 8} {
		r.serveGroup(batch{fmt.Sprint("peer", size), size}, albPrefix+"create-acm-cert", "true")
	}
}

func newGroupRig(b *testing.B, lags control.Delays, lbcArgs ...string) *rig {
	r := newRig(b)
	r.NoError(r.InstallLoadBalancerAPIs(r.ctx))
	r.NoError(r.BuildLBC(r.ctx))
	r.NoError(r.StartLBC(r.ctx, sandbox.LBCOptions{Args: lbcArgs}))
	r.NoError(r.kube.Create(r.ctx, r.object(`{apiVersion: %s, kind: AWSACMClusterIssuer, metadata: {name: free},
		spec: {region: %s, public: {keyExport: Disabled}}}`, v1alpha1.GroupVersion(), sandbox.Region)))
	r.NoError(r.account.Configure(r.ctx, func(s *control.Settings) { s.Delays = lags }))
	r.rest(quiet)
	return r
}

// serveGroup creates an IngressGroup whose members have an annotation, and waits until each has made a verified handshake.
func (r *rig) serveGroup(group batch, key, value string) use {
	root, err := control.NewClient(r.SimulatorURL()).RootPEM(r.ctx)
	r.NoError(err)
	roots := x509.NewCertPool()
	r.True(roots.AppendCertsFromPEM(root))

	before := r.read()
	r.create(group, func(i int) client.Object {
		return r.object(`{apiVersion: networking.k8s.io/v1, kind: Ingress,
			metadata: {namespace: %s, name: app%d, annotations: {%s: %q, %sgroup.name: %[1]s, %[5]slisten-ports: '[{"HTTPS": 443}]'}},
			spec: {ingressClassName: alb, rules: [{host: %[6]s, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}]}}`,
			group.namespace, i, key, value, albPrefix, group.host(i))
	})
	served := 0
	r.Eventually(func() bool {
		listeners, err := r.account.Listeners(r.ctx)
		r.NoError(err)
		for _, l := range listeners {
			for ; l.Tags["ingress.k8s.aws/stack"] == group.namespace && served < group.size; served++ {
				if _, err := prober.Handshake(r.ctx, l.Address, group.host(served), roots); err != nil {
					break
				}
			}
		}
		return served == group.size
	}, 2*patience, 250*time.Millisecond)
	u := r.since(before)
	show(group.namespace, fmt.Sprintf("all served in %s, with %d AWS calls: %v", u.took.Round(time.Second), u.calls, u.operations))
	return u
}
