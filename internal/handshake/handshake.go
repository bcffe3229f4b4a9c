// Package handshake finds out which certificate an AWS load balancer gives a client.
package handshake

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const timeout = 5 * time.Second

// awsAddress matches the DNS name of an Application, Classic or Network Load Balancer. The pattern for a region leaves out
// the other services under these domains, where anyone can choose a name.
var awsAddress = regexp.MustCompile(`^[a-z0-9-]+\.([a-z]+(-[a-z]+)+-\d\.elb|elb\.[a-z]+(-[a-z]+)+-\d)\.amazonaws\.(com|com\.cn|eu)$`)

// Prober makes handshakes. It is safe for concurrent use.
type Prober struct {
	// Proxy is as in http.Transport.
	Proxy func(*http.Request) (*url.URL, error)
}

// Chain returns the certificates that a load balancer sends to a client of a host, the leaf first. It checks none of them, and sends no request.
// It dials only the names of AWS load balancers, since an address comes from a status that others can write.
func (p Prober) Chain(ctx context.Context, address string, port int, host string) ([]*x509.Certificate, error) {
	if !awsAddress.MatchString(strings.ToLower(address)) {
		return nil, fmt.Errorf("%q is not the name of an AWS load balancer", address)
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	// The transport is only for its support of proxies. The connection is closed before the request would be written.
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { _ = got.Conn.Close() }})
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, "https://"+net.JoinHostPort(address, strconv.Itoa(port)), nil)
	if err != nil {
		return nil, err
	}
	received := make(chan []*x509.Certificate, 1)
	transport := &http.Transport{Proxy: p.Proxy, DisableKeepAlives: true, TLSHandshakeTimeout: timeout, TLSClientConfig: &tls.Config{
		ServerName: host, InsecureSkipVerify: true,
		// This runs before a listener can insist on a client certificate.
		VerifyConnection: func(state tls.ConnectionState) error {
			received <- state.PeerCertificates
			return nil
		},
	}}
	defer transport.CloseIdleConnections()
	if proxy, _ := p.Proxy(request); proxy != nil && proxy.Scheme == "https" {
		// The proxy's own certificate is checked as usual.
		transport.DialTLSContext = new(tls.Dialer).DialContext
	}
	response, err := transport.RoundTrip(request)
	if err == nil {
		err = response.Body.Close()
	}
	select {
	case chain := <-received:
		return chain, nil
	default:
		return nil, err
	}
}
