package scenarios

import (
	"bytes"
	"cmp"
	"context"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/prober"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// lbc is a world's own AWS Load Balancer Controller, with the clients of its load balancers.
type lbc struct {
	prober *prober.Prober
	roots  *x509.CertPool
	// outagesExpected is set by a test that judges the outages itself.
	outagesExpected bool
}

// lbcWorld is balancerWorld with a real AWS Load Balancer Controller.
func lbcWorld(t *testing.T) *world { return balancerWorld(t).withLBC() }

// withLBC starts a load balancer controller for the world's namespace, and for the neighbours that it makes afterwards.
// When the test ends, it fails if a host that was passed to probe had an outage, or if a report disagrees with a handshake.
func (w *world) withLBC(args ...string) *world {
	w.installLoadBalancerAPIs()
	w.NoError(w.buildLBC())
	w.lbc = &lbc{prober: prober.Start(tick), roots: x509.NewCertPool()}
	w.True(w.lbc.roots.AppendCertsFromPEM(w.amazonRoot()))

	elb := httptest.NewServer(w.probeAfterELBWrites())
	opts := sandbox.LBCOptions{Scope: w.namespace, ELBURL: elb.URL, Args: args}
	w.t.Cleanup(func() {
		assert.NoError(w.t, w.Kill(opts.ProcessName()))
		elb.Close()
		for _, outage := range w.lbc.prober.Stop() {
			if !w.lbc.outagesExpected {
				w.t.Errorf("never break what serves: %s", outage)
			}
		}
		if w.t.Failed() {
			w.t.Log(w.LogTail(opts.ProcessName()))
		}
	})
	w.NoError(w.StartLBC(w.ctx, opts))
	w.t.Cleanup(func() {
		if !w.t.Failed() {
			w.reportsAgree(w.lbc.prober.Targets())
		}
	})
	return w
}

// probeAfterELBWrites is a proxy for Elastic Load Balancing. It holds back the reply to each write until the
// prober has made a round, so clients see every state that a listener passes through, however briefly.
func (w *world) probeAfterELBWrites() http.Handler {
	simulator, err := url.Parse(w.SimulatorURL())
	w.NoError(err)
	return http.HandlerFunc(func(reply http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		if err != nil {
			http.Error(reply, err.Error(), http.StatusBadRequest)
			return
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
		forward := httputil.NewSingleHostReverseProxy(simulator)
		if !bytes.Contains(body, []byte("Action=Describe")) {
			forward.ModifyResponse = func(*http.Response) error {
				w.lbc.prober.Round()
				return nil
			}
		}
		forward.ServeHTTP(reply, request)
	})
}

// trust adds a root for the hosts that are probed from here on. Clients start with Amazon's alone.
func (w *world) trust(root *x509.Certificate) { w.lbc.roots.AddCert(root) }

// splitListener reads Kind/name:port. The default port is 443.
func (w *world) splitListener(listener string) (object string, port int) {
	object, portText, _ := strings.Cut(listener, ":")
	port, err := strconv.Atoi(cmp.Or(portText, "443"))
	w.NoError(err)
	return object, port
}

// built returns a listener as Elastic Load Balancing has it.
func (w *world) built(listener string) control.Listener {
	object, port := w.splitListener(listener)
	name, err := w.dnsNameOf(w.ctx, object)
	w.NoError(err)
	all, err := w.account.Listeners(w.ctx)
	w.NoError(err)
	index := slices.IndexFunc(all, func(found control.Listener) bool { return strings.EqualFold(found.DNSName, name) && found.Port == port })
	w.GreaterOrEqual(index, 0, "%s has not been built", listener)
	return all[index]
}

// carries waits until a listener has exactly these certificates, its default included.
func (w *world) carries(listener string, arns ...string) {
	w.t.Helper()
	w.eventually(func(w *world) {
		found := w.built(listener)
		w.ElementsMatch(arns, slices.Compact(slices.Sorted(slices.Values(append(found.Certificates, found.DefaultCertificate)))))
	})
}

// target is <host>.$DOMAIN at a listener.
func (w *world) target(listener, host string) prober.Target {
	object, port := w.splitListener(listener)
	host = w.expand(host + ".$DOMAIN")
	return prober.Target{
		Name: fmt.Sprintf("%s at %s:%d in %s", host, object, port, w.namespace), Host: host, Roots: w.lbc.roots.Clone(),
		Locate: func(ctx context.Context) (string, error) {
			name, err := w.dnsNameOf(ctx, object)
			if err != nil {
				return "", err
			}
			return prober.ListenerAddress(ctx, w.account, name, port)
		},
	}
}

// dnsNameOf returns the load balancer in the status of Ingress/<name>, Service/<name> or Gateway/<name>.
func (w *world) dnsNameOf(ctx context.Context, ref string) (string, error) {
	kind, name, _ := strings.Cut(ref, "/")
	group, path, field := "", []string{"status", "loadBalancer", "ingress"}, "hostname"
	switch kind {
	case "Ingress":
		group = "networking.k8s.io"
	case "Gateway":
		group, path, field = gatewayGroup, []string{"status", "addresses"}, "value"
	}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(schema.GroupVersionKind{Group: group, Version: "v1", Kind: kind})
	if err := w.kube.Get(ctx, client.ObjectKey{Namespace: w.namespace, Name: name}, object); err != nil {
		return "", err
	}
	addresses, _, _ := unstructured.NestedSlice(object.Object, path...)
	for _, address := range addresses {
		fields, _ := address.(map[string]any)
		if dnsName, ok := fields[field].(string); ok {
			return dnsName, nil
		}
	}
	return "", fmt.Errorf("%s has no load balancer in its status", ref)
}

// handshake makes one verified handshake for <host>.$DOMAIN, and returns the leaf.
func (w *world) handshake(listener, host string) (*x509.Certificate, error) {
	target := w.target(listener, host)
	address, err := target.Locate(w.ctx)
	if err != nil {
		return nil, err
	}
	state, err := prober.Handshake(w.ctx, address, target.Host, target.Roots)
	if err != nil {
		return nil, err
	}
	return state.PeerCertificates[0], nil
}

// presents waits until a client of <host>.$DOMAIN verifies the leaf that ACM holds under an ARN.
func (w *world) presents(listener, host, arn string) {
	w.t.Helper()
	w.eventually(func(w *world) {
		leaf, err := w.handshake(listener, host)
		w.NoError(err)
		w.True(leaf.Equal(w.current(arn)), "the listener presents another certificate, for %v", leaf.DNSNames)
	})
}

// probe waits until each <host>.$DOMAIN is served. From then on a failed handshake fails the test.
func (w *world) probe(listener string, hosts ...string) {
	w.t.Helper()
	for _, host := range hosts {
		target := w.target(listener, host)
		w.eventually(func(w *world) { w.NoError(w.lbc.prober.Watch(target)) })
	}
}

// stopProbing is for hosts that the test is about to remove.
func (w *world) stopProbing(listener string, hosts ...string) {
	w.t.Helper()
	for _, host := range hosts {
		w.True(w.lbc.prober.Forget(w.target(listener, host).Name), "%s was not being probed", host)
	}
}

// expectOutages returns the outages so far, and leaves it to the test to judge them.
func (w *world) expectOutages() []prober.Outage {
	w.lbc.outagesExpected = true
	return w.lbc.prober.Outages()
}
