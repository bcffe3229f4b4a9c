package scenarios

import (
	"fmt"
	"net"
	"net/netip"
	"sync/atomic"
	"testing"

	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// connects says how often the controller has asked its proxy for each host and port.
func (w *world) connects() map[string]int {
	all, err := w.aws.Connects(w.ctx)
	w.NoError(err)
	return all
}

// dialled waits until the controller has dialled a load balancer so many more times.
func (w *world) dialled(dnsName string, times int) {
	w.t.Helper()
	before := w.connects()[dnsName+":443"]
	w.eventually(func(w *world) { w.GreaterOrEqual(w.connects()[dnsName+":443"], before+times) })
}

func TestTheControllersHandshakes(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", free)
	names, address := []string{"plain", "drops", "hangs", "mutual"}, map[string]string{}
	for _, name := range names {
		w.ingress(name, byIssuer)
	}
	for _, name := range names {
		address[name] = w.served("Ingress/"+name, name).LoadBalancer
	}
	behave := func(w *world, name string, behaviour control.Behaviour) {
		w.NoError(w.account.SetBehaviour(w.ctx, address[name], behaviour))
		w.t.Cleanup(func() { w.NoError(w.account.SetBehaviour(w.ctx, address[name], control.Answers)) })
	}

	t.Run("a firewall is no fault, and delays no other load balancer", func(t *testing.T) {
		w := w.under(t)
		behave(w, "drops", control.DropsPackets)
		behave(w, "hangs", control.HangsInHandshake)
		for _, name := range []string{"drops", "hangs"} {
			w.Equal(w.arnOf(name+"-ingress-tls"), w.hostIs("Ingress/"+name, name, v1alpha1.HostAttached, "").ARN)
			w.says(w.allReady("ingress/"+name), "Attached")
		}

		w.ingress("drops", byIssuer, rules("drops", "behind"))
		w.ingress("plain", byIssuer, rules("plain", "beside"))
		// Three attempts that time out span at least 14 s. If handshakes took turns, the other load balancer would get at most four.
		before := w.connects()[address["plain"]+":443"]
		w.dialled(address["hangs"], 3)
		w.Greater(w.connects()[address["plain"]+":443"], before+4)
		w.served("Ingress/plain", "beside")
		w.hostIs("Ingress/drops", "behind", v1alpha1.HostAttached, "")
		w.neverDown()
	})
	t.Run("a listener that asks for a client certificate has shown its own", func(t *testing.T) {
		w := w.under(t)
		behave(w, "mutual", control.AsksForClientCertificate)
		_, err := w.handshake("Ingress/mutual", "mutual")
		w.ErrorContains(err, "handshake failure")
		w.ingress("mutual", byIssuer, rules("mutual", "later"))
		w.served("Ingress/mutual", "later")
		w.neverDown()
	})
	t.Run("an address that is not AWS's is never dialled", func(t *testing.T) {
		w, stranger := w.under(t), shared.balancerWorld(t)
		// A client dials loopback without asking its proxy.
		port, accepted := w.countConnections()
		foreign := map[string]networkingv1.IngressLoadBalancerIngress{
			"name": {Hostname: "lb.example.com"}, "lookalike": {Hostname: address["plain"] + ".example.com"},
			"local": {Hostname: "localhost"}, "ip": {IP: "127.0.0.1"},
		}
		stranger.issuer("acm", free)
		arn := stranger.issue("wildcard", "dnsNames: ['*.$DOMAIN']")
		for name, at := range foreign {
			stranger.ingress(name, fmt.Sprintf(`%s, alb.ingress.kubernetes.io/listen-ports: '[{"HTTPS": %d}]'`, attachTrue, port))
			stranger.serves("Ingress/"+name, arn)
			stranger.setAddress(name, at)
		}
		w.NoError(w.account.SetInUse(w.ctx, arn, loadBalancer))
		// Attached is the verdict on a load balancer that the controller knows of, and has given up on reaching.
		for _, name := range []string{"name", "lookalike", "local"} {
			w.Equal(foreign[name].Hostname, stranger.hostIs("Ingress/"+name, name, v1alpha1.HostAttached, "").LoadBalancer)
		}
		w.dialled(address["plain"], 2)
		for target := range w.connects() {
			w.Regexp(`\.amazonaws\.com:\d+$`, target)
		}
		w.Zero(accepted.Load())
	})
}

// countConnections listens on loopback until the test ends.
func (w *world) countConnections() (port uint16, accepted *atomic.Int32) {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	w.NoError(err)
	w.t.Cleanup(func() { w.NoError(socket.Close()) })
	accepted = &atomic.Int32{}
	go func() {
		for {
			conn, err := socket.Accept()
			if err != nil {
				return
			}
			accepted.Add(1)
			_ = conn.Close()
		}
	}()
	return netip.MustParseAddrPort(socket.Addr().String()).Port(), accepted
}
