//go:build neighbours

package scenarios

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/prober"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// proxyPorts are the addresses of an ingress controller.
type proxyPorts struct{ http, https string }

func (w *world) traefik(at proxyPorts) []sandbox.Program {
	return []sandbox.Program{{Name: w.namespace, Path: w.installed("traefik"), Args: []string{
		"--global.checknewversion=false", "--global.sendanonymoususage=false", "--entrypoints.web.address=" + at.http, "--entrypoints.websecure.address=" + at.https,
		"--entrypoints.websecure.http.tls=true", "--providers.kubernetesingress.namespaces=" + w.namespace, "--providers.kubernetesingress.allowemptyservices=true",
	}}}
}

// Skipper either ends TLS or does not, so each port gets a process.
func (w *world) skipper(at proxyPorts) []sandbox.Program {
	args := []string{"-kubernetes", "-kubernetes-in-cluster", "-kubernetes-namespace=" + w.namespace, "-kubernetes-ingress-class=" + w.namespace,
		"-kubernetes-https-redirect=false", "-wait-for-healthcheck-interval=0s"}
	return []sandbox.Program{
		{Name: w.namespace, Path: w.installed("skipper"), Args: slices.Concat(args, []string{"-address=" + at.http, "-support-listener=" + w.freeAddress()})},
		{Name: w.namespace + "-tls", Path: w.installed("skipper"), Args: slices.Concat(args, []string{"-address=" + at.https, "-support-listener=" + w.freeAddress(), "-kubernetes-enable-tls"})},
	}
}

// The simulator's load balancers forward nothing, so the test sends the proxy the plain HTTP that the NLB would.
func TestNeighbourIngressControllers(t *testing.T) {
	t.Parallel()
	for name, proxy := range map[string]struct {
		controller string
		programs   func(*world, proxyPorts) []sandbox.Program
	}{
		"Traefik": {"traefik.io/ingress-controller", (*world).traefik},
		"Skipper": {"zalando.org/skipper", (*world).skipper},
	} {
		t.Run(name, func(t *testing.T) {
			w := lbcWorld(t)
			w.clusterIssuer(free)
			w.issuer("billed", exported)
			page := w.recipe("ingress-controller.md", "namespace: ingress-nginx", "namespace: $NS", "service: ingress-nginx/", "service: $NS/",
				"ame: nginx", "ame: $NS", "namespace: shop", "namespace: $NS", "k8s.io/ingress-nginx", proxy.controller)
			for _, manifest := range manifestsIn("page.md", page)[:3] {
				w.apply(manifest)
			}
			w.apply(`{apiVersion: v1, kind: Service, metadata: {name: shop}, spec: {ports: [{port: 80}]}}`)
			at := proxyPorts{w.freeAddress(), w.freeAddress()}
			for _, program := range proxy.programs(w, at) {
				w.runAsAdministrator(program)
			}

			w.probe("Service/ingress-nginx-controller", "shop")
			w.eventually(func(w *world) {
				w.GreaterOrEqual(w.statusAt(at.http, "shop"), http.StatusBadGateway, "the proxy routes the host, to a Service with no pods")
			})
			w.Equal(http.StatusNotFound, w.statusAt(at.http, "unknown"))

			w.ingress("pods", "", "ingressClassName: "+w.namespace, "tls: [{secretName: pods, hosts: [pods.$DOMAIN]}]", strings.ReplaceAll(rules("pods"), "backend, port", "shop, port"))
			// Skipper takes a new certificate only if it starts later than the old one. A short lifetime starts at once, and not at midnight.
			w.NoError(w.account.SetLifetime(w.ctx, w.domain, control.Lifetime{Lifetime: control.Day, ManagedRenewalWindow: time.Hour}))
			arn := w.issue("pods", issuerRef(v1alpha1.IssuerKind, "billed"))
			presentsCurrent := func(w *world) {
				state, err := prober.Handshake(w.ctx, at.https, "pods."+w.domain, w.lbc.roots)
				w.NoError(err)
				w.True(state.PeerCertificates[0].Equal(w.current(arn)))
			}
			w.eventually(presentsCurrent)
			w.renew("pods")
			w.atRevision("pods", 2)
			w.eventually(presentsCurrent)
		})
	}
}

func (w *world) statusAt(address, host string) int {
	request, err := http.NewRequestWithContext(w.ctx, http.MethodGet, "http://"+address, nil)
	w.NoError(err)
	request.Host = host + "." + w.domain
	reply, err := http.DefaultClient.Do(request)
	w.NoError(err)
	defer reply.Body.Close()
	return reply.StatusCode
}
