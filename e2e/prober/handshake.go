package prober

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// handshakeTimeout is long so that a busy machine does not count as an outage.
const handshakeTimeout = 30 * time.Second

// Handshake connects to address as a new client of host that trusts only roots.
func Handshake(ctx context.Context, address, host string, roots *x509.CertPool) (tls.ConnectionState, error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	raw, err := (&net.Dialer{}).DialContext(ctx, "tcp", address)
	if err != nil {
		return tls.ConnectionState{}, err
	}
	// The classic key exchange takes less CPU than the default one, and has no bearing on certificates.
	conn := tls.Client(raw, &tls.Config{ServerName: host, RootCAs: roots, CurvePreferences: []tls.CurveID{tls.X25519, tls.CurveP256}})
	defer conn.Close()
	err = conn.HandshakeContext(ctx)
	return conn.ConnectionState(), err
}

// get makes one plain HTTP request, on a new connection.
func get(ctx context.Context, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address, nil)
	if err != nil {
		return err
	}
	reply, err := (&http.Client{Timeout: handshakeTimeout, Transport: &http.Transport{DisableKeepAlives: true}}).Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return errors.New(reply.Status)
	}
	return nil
}

// ListenerAddress does the work of DNS for a simulated load balancer: it returns the loopback address
// at which the load balancer with this DNS name terminates TLS for a port, or answers HTTP.
func ListenerAddress(ctx context.Context, account *control.Account, dnsName string, port int) (string, error) {
	listeners, err := account.Listeners(ctx)
	if err != nil {
		return "", err
	}
	for _, listener := range listeners {
		if !strings.EqualFold(listener.DNSName, dnsName) || listener.Port != port {
			continue
		}
		if address := cmp.Or(listener.Address, listener.HTTPAddress); address != "" {
			return address, nil
		}
		return "", fmt.Errorf("port %d of %s speaks %s, without TLS", port, dnsName, listener.Protocol)
	}
	return "", fmt.Errorf("no load balancer named %q listens on port %d", dnsName, port)
}
