// Package proxy is the way from a sandbox's programs to the simulated load balancers, whose DNS names do not resolve.
// It answers HTTP CONNECT for their listeners, and refuses every other target without a look-up or a dial.
package proxy

import (
	"context"
	"io"
	"maps"
	"net"
	"net/http"
	"sync"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/elb"
)

// Proxy joins clients to the listeners of one simulator.
type Proxy struct {
	elb *elb.Service
	// closed ends the tunnels, which an http.Server lets go of.
	closed context.Context
	close  context.CancelFunc

	mu       sync.Mutex
	connects map[string]int
}

// New returns a proxy for the listeners of all accounts.
func New(balancers *elb.Service) *Proxy {
	p := &Proxy{elb: balancers, connects: map[string]int{}}
	p.closed, p.close = context.WithCancel(context.Background())
	return p
}

// Close ends all tunnels.
func (p *Proxy) Close() { p.close() }

// Connects says how often each target was asked for, whatever the answer was.
func (p *Proxy) Connects() map[string]int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return maps.Clone(p.connects)
}

// ServeHTTP answers a CONNECT request.
func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	p.connects[r.Host]++
	p.mu.Unlock()

	address, behaviour := p.elb.Route(r.Host)
	if address == "" {
		http.Error(w, "not a TLS listener of a simulated load balancer", http.StatusForbidden)
		return
	}
	client, sent, err := http.NewResponseController(w).Hijack()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	defer func() { _ = client.Close() }()
	defer context.AfterFunc(p.closed, func() { _ = client.Close() })()

	switch behaviour {
	case control.DropsPackets:
		_, _ = io.Copy(io.Discard, sent)
	case control.HangsInHandshake:
		answer(client, "200 OK")
		_, _ = io.Copy(io.Discard, sent)
	default:
		p.join(client, sent, address)
	}
}

// join copies bytes both ways until one side closes. Sent is the client's side, with what the HTTP server has read ahead.
func (p *Proxy) join(client net.Conn, sent io.Reader, address string) {
	listener, err := new(net.Dialer).DialContext(p.closed, "tcp", address)
	if err != nil {
		answer(client, "502 Bad Gateway")
		return
	}
	answer(client, "200 OK")
	go func() {
		_, _ = io.Copy(listener, sent)
		_ = listener.Close()
	}()
	_, _ = io.Copy(client, listener)
}

func answer(client io.Writer, status string) {
	_, _ = io.WriteString(client, "HTTP/1.1 "+status+"\r\n\r\n") // A client that has gone fails the next read too.
}
