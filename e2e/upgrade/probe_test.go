package upgrade

import (
	"context"
	"crypto/x509"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/prober"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// probeHosts waits until the hosts of all cases are served. From then until the test ends, a failed handshake fails the test.
func (c *cluster) probeHosts() {
	root, err := control.NewClient(c.SimulatorURL()).RootPEM(c.t.Context())
	c.NoError(err)
	roots := x509.NewCertPool()
	c.True(roots.AppendCertsFromPEM(root))

	probes := prober.Start(tick)
	c.t.Cleanup(func() {
		for _, outage := range probes.Stop() {
			c.t.Errorf("never break what serves: %s", outage)
		}
	})
	for _, use := range useCases() {
		for _, label := range use.hosts {
			host := label + "." + use.name + "." + sandbox.Zone
			var listener control.Listener
			c.eventually(func(c *cluster) {
				listener = c.listenerThatServes(host, roots)
				if use.full {
					c.Len(certificatesOn(listener), fullSize, "the load balancer of %s is not full", use.name)
				}
			})
			c.NoError(probes.Watch(prober.Target{Name: host, Host: host, Roots: roots, Locate: func(context.Context) (string, error) { return listener.Address, nil }}))
		}
	}
}

// listenerThatServes finds a host's listener by asking each one. No two cases have a host in common.
func (c *cluster) listenerThatServes(host string, roots *x509.CertPool) control.Listener {
	listeners := c.listeners()
	index := slices.IndexFunc(listeners, func(listener control.Listener) bool {
		if listener.Address == "" {
			return false
		}
		_, err := prober.Handshake(c.t.Context(), listener.Address, host, roots)
		return err == nil
	})
	c.NotEqual(-1, index, "no listener serves %s", host)
	return listeners[index]
}

func (c *cluster) listeners() []control.Listener {
	listeners, err := c.account.Listeners(c.t.Context())
	c.NoError(err)
	return listeners
}

func certificatesOn(listener control.Listener) []string {
	return slices.Compact(slices.Sorted(slices.Values(append([]string{listener.DefaultCertificate}, listener.Certificates...))))
}
