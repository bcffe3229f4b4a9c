package elb

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/pki"
)

// tlsServer terminates a listener's TLS on a loopback port, and answers every
// HTTP request with 200.
type tlsServer struct {
	port         net.Listener
	http         *http.Server
	certificates atomic.Pointer[certificateSet]
}

func startTLSServer(behaviour func() control.Behaviour) (*tlsServer, error) {
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("opening the listener's port: %w", err)
	}
	s := &tlsServer{port: port, http: &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, "Hello from the simulated load balancer.\n")
		}),
		ReadHeaderTimeout: time.Minute,
		ErrorLog:          log.New(io.Discard, "", 0), // A failed handshake is for the client to report.
	}}
	// A resumed session would hide a change of certificate from the client.
	config := &tls.Config{GetCertificate: s.certificateFor, SessionTicketsDisabled: true, MinVersion: tls.VersionTLS12}
	// Under TLS 1.3, a client would finish its handshake before it is refused. AWS's default policy ends at TLS 1.2.
	mutual := config.Clone()
	mutual.ClientAuth, mutual.MaxVersion = tls.RequireAnyClientCert, tls.VersionTLS12
	config.GetConfigForClient = func(*tls.ClientHelloInfo) (*tls.Config, error) {
		if behaviour() == control.AsksForClientCertificate {
			return mutual, nil
		}
		return config, nil
	}
	go func() { _ = s.http.Serve(tls.NewListener(port, config)) }() // It always returns an error, on close.
	return s, nil
}

func (s *tlsServer) address() string { return s.port.Addr().String() }

// close frees the port before it returns, even if Serve has not started yet.
func (s *tlsServer) close() {
	_ = s.http.Close()
	_ = s.port.Close()
}

// certificateFor asks ACM for the current version of each certificate, so a
// renewal or reimport is served from the next handshake on.
func (s *tlsServer) certificateFor(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	set := s.certificates.Load()
	if set == nil || set.empty() {
		return nil, errors.New("the listener does not terminate TLS")
	}
	// With a name, SupportsCertificate would also match it, by other rules than AWS's.
	anyName := *hello
	anyName.ServerName = ""
	var supported []*tls.Certificate
	for _, c := range set.sni {
		if candidate := tlsCertificate(c.Pair()); anyName.SupportsCertificate(candidate) == nil {
			supported = append(supported, candidate)
		}
	}
	if best := choose(hello.ServerName, supported); best != nil {
		return best, nil
	}
	return tlsCertificate(set.fallback.Pair()), nil
}

func tlsCertificate(pair pki.Pair) *tls.Certificate {
	certificate := &tls.Certificate{Certificate: [][]byte{pair.Certificate.Raw}, PrivateKey: pair.Key, Leaf: pair.Certificate}
	for _, signer := range pair.Chain {
		certificate.Certificate = append(certificate.Certificate, signer.Raw)
	}
	return certificate
}
