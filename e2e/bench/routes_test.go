package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// BenchmarkRoutes puts routes on a Gateway whose wildcard serves them all. Each size has a sandbox of its own.
func BenchmarkRoutes(b *testing.B) {
	const most = 3000
	cpu := map[int]time.Duration{}
	for _, size := range []int{most / 100, most / 10, most} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			r, routes := newRig(b), batch{"routes", size}
			r.createGateway(routes)

			u := r.untilQuiet(func() { r.create(routes, func(i int) client.Object { return r.route(routes, i, routes.host(i)) }) })
			cpu[size] = u.cpu[sandbox.Controller]
			show(fmt.Sprintf("CPU for %d routes", size), fmt.Sprint(cpu[size], " in ", u.took.Round(time.Second)))
			if fewer, measured := cpu[size/10]; measured {
				atMost(fmt.Sprintf("%d routes on a Gateway: CPU over that of %d", size, size/10), cpu[size].Seconds()/fewer.Seconds(), 12, "times")
			}
			r.addSingleRoutes(routes)
			if size == most {
				u, writes := r.rest(2 * time.Minute)
				atMost(fmt.Sprintf("At rest, %d routes: Kubernetes writes in 120 s", size), float64(writes), 0, "writes")
				show("CPU at rest", u.cpu[sandbox.Controller])
				show("resident MiB, now and at the peak", []int{int(r.memory("VmRSS")), int(r.memory("VmHWM"))})
			}
		})
	}
}

// addSingleRoutes adds five routes under the wildcard, one at a time, and then one that needs a certificate.
func (r *rig) addSingleRoutes(routes batch) {
	var times []time.Duration
	for i := routes.size; i < routes.size+5; i++ {
		u := r.untilQuiet(func() { r.NoError(r.kube.Create(r.ctx, r.route(routes, i, routes.host(i)))) })
		times = append(times, u.cpu[sandbox.Controller])
	}
	atMost(fmt.Sprintf("One more route among %d: CPU, median of 5", routes.size), median(times).Seconds(), 0.25, "s")
	show("the most of the 5", slices.Max(times))
	r.Equal(1, r.read().operations["RequestCertificate"], "the wildcard must serve every route")

	// The listener accepts this host, and the wildcard does not cover it. Its ARN shows that the controller does follow the routes.
	u := r.untilQuiet(func() {
		r.NoError(r.kube.Create(r.ctx, r.route(routes, routes.size+len(times), "deep."+routes.host(0))))
		r.awaitGatewayARNs(routes, 2)
	})
	show("CPU for one more route with a certificate of its own", u.cpu[sandbox.Controller])
}

// untilQuiet measures an action and the work that follows from it. That work shows in no object, so it counts as done
// when the controller has used under 1% of a core for a period. That last period is left out, and the first never is.
func (r *rig) untilQuiet(action func()) use {
	before := r.read()
	action()
	r.rest(quiet)
	for {
		total := r.since(before)
		if next, _ := r.rest(quiet); next.cpu[sandbox.Controller] < quiet/100 {
			return total
		}
		r.Less(total.took, patience, "the controller does not come to rest")
	}
}

// createGateway makes the Gateway "edge" with a free issuer, and waits until its wildcard is attached.
func (r *rig) createGateway(b batch) {
	r.NoError(r.InstallLoadBalancerAPIs(r.ctx))
	r.untilQuiet(func() {
		r.create(batch{b.namespace, 1}, func(int) client.Object { return r.configuration(b) })
		r.NoError(r.kube.Create(r.ctx, r.object(`{apiVersion: %s, kind: AWSACMClusterIssuer, metadata: {name: free},
			spec: {region: %s, public: {keyExport: Disabled}}}`, v1alpha1.GroupVersion(), sandbox.Region)))
		r.NoError(r.kube.Create(r.ctx, r.object(`{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway,
			metadata: {namespace: %s, name: edge, annotations: {%s: free}},
			spec: {gatewayClassName: alb, listeners: [{name: https, protocol: HTTPS, port: 443, hostname: "*.%[1]s.%[3]s"}],
				infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: edge}}}}`,
			b.namespace, v1alpha1.ClusterIssuerAnnotation, sandbox.Zone)))
		r.awaitGatewayARNs(b, 1)
	})
}

func (r *rig) awaitGatewayARNs(b batch, count int) {
	found := r.configuration(b)
	r.await(func() bool {
		return r.kube.Get(r.ctx, client.ObjectKeyFromObject(found), found) == nil &&
			strings.Count(found.GetAnnotations()[v1alpha1.AttachedARNsAnnotation], "arn:") == count
	})
}

func (r *rig) configuration(b batch) client.Object {
	return r.object(`{apiVersion: gateway.k8s.aws/v1, kind: LoadBalancerConfiguration, metadata: {namespace: %s, name: edge}, spec: {}}`, b.namespace)
}

func (r *rig) route(b batch, i int, host string) client.Object {
	return r.object(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {namespace: %s, name: app%d},
		spec: {parentRefs: [{name: edge}], hostnames: [%s], rules: [{backendRefs: [{name: web, port: 80}]}]}}`, b.namespace, i, host)
}

func (r *rig) object(format string, args ...any) client.Object {
	object := &unstructured.Unstructured{}
	r.NoError(yaml.Unmarshal(fmt.Appendf(nil, format, args...), object))
	return object
}
