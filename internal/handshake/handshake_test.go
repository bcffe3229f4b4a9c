package handshake

import (
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

// proxyTo returns a proxy that answers each CONNECT itself, as a listener with this configuration.
// It sends the target of each CONNECT on the channel, followed by all that the client wrote after its handshake.
func proxyTo(t *testing.T, config *tls.Config) (Prober, chan string) {
	heard := make(chan string, 2)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		heard <- r.Host
		conn, _, err := http.NewResponseController(w).Hijack()
		if !assert.NoError(t, err) {
			return
		}
		defer conn.Close()
		_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\n\r\n")
		written, _ := io.ReadAll(tls.Server(conn, config))
		heard <- string(written)
	}))
	t.Cleanup(proxy.Close)
	address, err := url.Parse(proxy.URL)
	require.NoError(t, err)
	return Prober{Proxy: http.ProxyURL(address)}, heard
}

func TestTheChainIsReadWithoutARequest(t *testing.T) {
	const address = "internal-k8s-Shop-123.eu-west-1.elb.amazonaws.com"
	leaf := keypairtest.SelfSigned(keypairtest.Names("a.example.com"))
	for _, version := range []uint16{tls.VersionTLS12, tls.VersionTLS13} {
		for _, clientAuth := range []tls.ClientAuthType{tls.NoClientCert, tls.RequireAnyClientCert} {
			prober, heard := proxyTo(t, &tls.Config{MaxVersion: version, ClientAuth: clientAuth, GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
				assert.Equal(t, "a.example.com", hello.ServerName)
				return &tls.Certificate{Certificate: [][]byte{leaf.X509.Raw}, PrivateKey: leaf.Key}, nil
			}})
			chain, err := prober.Chain(t.Context(), address, 8443, "a.example.com")
			require.NoError(t, err)
			assert.True(t, leaf.X509.Equal(chain[0]))
			assert.Equal(t, net.JoinHostPort(address, "8443"), <-heard)
			assert.Empty(t, <-heard)
		}
	}
}

func TestOnlyLoadBalancersAreDialled(t *testing.T) {
	prober, heard := proxyTo(t, &tls.Config{})
	for _, address := range []string{
		"", "127.0.0.1", "localhost", "lb.example.com", "a.us-east-1.elb.amazonaws.com.example.com", "a.us-east-1.elb.amazonaws.com@example.com",
		"a.elb.s3.amazonaws.com", "a.elb.s3-us-east-1.amazonaws.com", "example.com/a.us-east-1.elb.amazonaws.com", "a.us-east-1.elb.amazonaws.com\n",
	} {
		_, err := prober.Chain(t.Context(), address, 443, "a.example.com")
		assert.ErrorContains(t, err, "not the name of an AWS load balancer", address)
	}
	assert.Empty(t, heard)
	for _, address := range []string{"a-1.elb.us-gov-west-1.amazonaws.com", "a-1.cn-north-1.elb.amazonaws.com.cn", "a-1.eusc-de-east-1.elb.amazonaws.eu"} {
		assert.Regexp(t, awsAddress, address)
	}
}
