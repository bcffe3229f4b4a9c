package bench

import (
	"crypto/x509"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/prober"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// BenchmarkReportLatency has the real load balancer controller build ten load balancers, and then adds a host to each.
func BenchmarkReportLatency(b *testing.B) {
	r, teams := newRig(b), batch{"teams", 10}
	r.NoError(r.InstallLoadBalancerAPIs(r.ctx))
	r.NoError(r.BuildLBC(r.ctx))
	r.NoError(r.StartLBC(r.ctx, sandbox.LBCOptions{}))

	r.create(teams, func(i int) client.Object {
		ingress := teams.ingress(i)
		ingress.SetAnnotations(map[string]string{v1alpha1.ClusterIssuerAnnotation: "acm"})
		return ingress
	})
	r.timeReports("a new load balancer", teams, teams.host)

	added := func(i int) string { return "www." + teams.host(i) }
	for i := range teams.size {
		ingress := &networkingv1.Ingress{ObjectMeta: teams.meta(i, nil)}
		r.NoError(r.kube.Get(r.ctx, client.ObjectKeyFromObject(ingress), ingress))
		before := ingress.DeepCopy()
		ingress.Spec.Rules = append(ingress.Spec.Rules, networkingv1.IngressRule{Host: added(i)})
		r.NoError(r.kube.Patch(r.ctx, ingress, client.MergeFrom(before)))
	}
	r.timeReports("an added host", teams, added)
}

// timeReports measures, for one host of each Ingress, the time from its first good handshake until its report says Served.
func (r *rig) timeReports(what string, b batch, host func(int) string) {
	root, err := control.NewClient(r.SimulatorURL()).RootPEM(r.ctx)
	r.NoError(err)
	roots := x509.NewCertPool()
	r.True(roots.AppendCertsFromPEM(root))
	answered, latencies := map[int]time.Time{}, map[int]time.Duration{}
	r.await(func() bool {
		// A listener answers before its Ingress has an address, so it is found by its tag.
		listeners, err := r.account.Listeners(r.ctx)
		r.NoError(err)
		served := r.hostsThat(func(status v1alpha1.HostStatus) bool { return status.State == v1alpha1.HostServed })
		for i := range b.size {
			for _, l := range listeners {
				if answered[i].IsZero() && l.Address != "" && l.Tags["ingress.k8s.aws/stack"] == fmt.Sprintf("%s/app%d", b.namespace, i) {
					if _, err := prober.Handshake(r.ctx, l.Address, host(i), roots); err == nil {
						answered[i] = time.Now()
					}
				}
			}
			if _, done := latencies[i]; !done && !answered[i].IsZero() && slices.Contains(served, host(i)) {
				latencies[i] = time.Since(answered[i])
			}
		}
		return len(latencies) == b.size
	})
	all := slices.Collect(maps.Values(latencies))
	atMost(fmt.Sprintf("From the first good handshake to Served, %s: slowest of %d", what, b.size), slices.Max(all).Seconds(), 10, "s")
	show("median", median(all).Round(10*time.Millisecond))
}

// hostsThat returns the hosts of all reports that meet a condition.
func (r *rig) hostsThat(meets func(v1alpha1.HostStatus) bool) (hosts []string) {
	var reports v1alpha1.AWSACMHostReportList
	r.NoError(r.kube.List(r.ctx, &reports))
	for _, report := range reports.Items {
		for _, status := range report.Status.Hosts {
			if meets(status) {
				hosts = append(hosts, status.Host)
			}
		}
	}
	return hosts
}

// BenchmarkReportsAtRest is the short way to the resting figures of BenchmarkFullAccount: one batch, and a rest of two minutes.
func BenchmarkReportsAtRest(b *testing.B) {
	r, all := newRig(b), batch{"all", 2500}
	r.create(all, all.ingress)
	show("issued in", r.run(all, all.certificate).took.Round(time.Second))
	r.restWithReports(all.size, 2)
}

// restWithReports waits until so many Ingresses have their ARN and their report, and measures some idle minutes.
// No load balancer controller runs, so every host ends up waiting for one.
func (r *rig) restWithReports(count, minutes int) {
	r.Eventually(func() bool {
		return len(r.hostsThat(func(status v1alpha1.HostStatus) bool { return status.Reason == "WaitingForLoadBalancer" })) == count
	}, patience, quiet)
	r.rest(quiet)
	u, writes := r.rest(time.Duration(minutes) * time.Minute)
	what := fmt.Sprintf("%d certificates, Ingresses and reports", count)
	atMost(fmt.Sprintf("At rest, %s: AWS calls a minute", what), float64(u.calls)/float64(minutes), 5, "calls")
	show(fmt.Sprintf("calls in %d minutes", minutes), u.operations)
	atMost(fmt.Sprintf("At rest, %s: Kubernetes writes", what), float64(writes), 0, "writes")
	show("CPU of the controller", u.cpu[sandbox.Controller])
	atMost("Resident memory: "+what, r.memory("VmRSS"), 220, "MiB")
	show("peak MiB", r.memory("VmHWM"))
}
