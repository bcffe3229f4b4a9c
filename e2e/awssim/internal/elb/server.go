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

// httpServer answers every request on a loopback port with 200.
type httpServer struct {
	port net.Listener
	http *http.Server
}

func startHTTPServer(wrap func(net.Listener) net.Listener) (*httpServer, error) {
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("opening the listener's port: %w", err)
	}
	s := &httpServer{port: port, http: &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, "Hello from the simulated load balancer.\n")
		}),
		ReadHeaderTimeout: time.Minute,
		ErrorLog:          log.New(io.Discard, "", 0), // A failed handshake is for the client to report.
	}}
	go func() { _ = s.http.Serve(wrap(port)) }() // It always returns an error, on close.
	return s, nil
}

// tlsServer is an httpServer that terminates a listener's TLS.
type tlsServer struct {
	*httpServer
	certificates atomic.Pointer[certificateSet]
}

func startTLSServer(behaviour func() control.Behaviour) (s *tlsServer, err error) {
	s = &tlsServer{}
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
	s.httpServer, err = startHTTPServer(func(port net.Listener) net.Listener { return tls.NewListener(port, config) })
	return s, err
}

func (s *httpServer) address() string { return s.port.Addr().String() }

// close frees the port before it returns, even if Serve has not started yet.
func (s *httpServer) close() {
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
