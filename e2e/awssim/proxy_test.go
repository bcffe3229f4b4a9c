package awssim_test

import (
	"context"
	"crypto/tls"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// viaProxy requests https://target through the simulator. It returns the names on the certificate, if one was shown.
func (w *world) viaProxy(target string, patience time.Duration) (names []string, err error) {
	proxy, err := url.Parse(w.simulator.URL())
	require.NoError(w.t, err)
	shown := make(chan []string, 1)
	transport := &http.Transport{Proxy: http.ProxyURL(proxy), DisableKeepAlives: true, TLSClientConfig: &tls.Config{
		ServerName: "a.test", InsecureSkipVerify: true, //nolint:gosec // The test only asks which certificate is shown.
		VerifyConnection: func(state tls.ConnectionState) error {
			shown <- state.PeerCertificates[0].DNSNames
			return nil
		},
	}}
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+target, nil)
	require.NoError(w.t, err)
	response, err := transport.RoundTrip(request)
	if err == nil {
		err = response.Body.Close()
	}
	if len(shown) > 0 {
		names = <-shown
	}
	return names, err
}

func TestTheProxyConnectsOnlyToListeners(t *testing.T) {
	w := newWorld(t)
	listener := w.listener(w.listen(alb, 8443, w.importFor("default.test"), w.importFor("a.test")))
	names, err := w.viaProxy(listener.DNSName+":8443", time.Minute)
	require.NoError(t, err)
	assert.Equal(t, []string{"a.test"}, names)

	refused := []string{listener.DNSName + ":443", listener.Address, "lb.example.com:8443"}
	for _, target := range refused {
		_, err := w.viaProxy(target, time.Minute)
		assert.ErrorContains(t, err, "Forbidden", target)
	}
	connects, err := w.simulator.Client().Connects(t.Context())
	require.NoError(t, err)
	for _, target := range append(refused, listener.DNSName+":8443") {
		assert.Equal(t, 1, connects[target], target)
	}
}

func TestALoadBalancerMisbehavesOnRequest(t *testing.T) {
	w := newWorld(t)
	arn := w.importFor("a.test")
	listener, other := w.listener(w.listen(alb, 443, arn)), w.listener(w.listen(nlb, 443, arn))

	for _, silent := range []control.Behaviour{control.DropsPackets, control.HangsInHandshake} {
		require.NoError(t, w.SetBehaviour(t.Context(), listener.DNSName, silent))
		names, err := w.viaProxy(listener.DNSName, 300*time.Millisecond)
		assert.ErrorIs(t, err, context.DeadlineExceeded, silent)
		assert.Empty(t, names, silent)
		assert.NoError(t, errorOf(handshake(listener.Address, "a.test")), "%s spares a direct connection", silent)
		assert.NoError(t, errorOf(w.viaProxy(other.DNSName, time.Minute)), "%s spares another load balancer", silent)
	}

	require.NoError(t, w.SetBehaviour(t.Context(), listener.DNSName, control.AsksForClientCertificate))
	names, err := w.viaProxy(listener.DNSName, time.Minute)
	assert.ErrorContains(t, err, "handshake failure")
	assert.Equal(t, []string{"a.test"}, names)

	require.NoError(t, w.SetBehaviour(t.Context(), listener.DNSName, control.Answers))
	assert.NoError(t, errorOf(w.viaProxy(listener.DNSName, time.Minute)))
	assert.ErrorContains(t, w.SetBehaviour(t.Context(), listener.DNSName, "Sulks"), "is none of")
	assert.ErrorContains(t, w.otherAccount().SetBehaviour(t.Context(), listener.DNSName, control.Answers), "no load balancer")
}
