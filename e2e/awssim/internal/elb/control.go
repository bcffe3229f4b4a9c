package elb

import (
	"maps"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// Listeners returns an account's listeners in all regions, oldest first.
func (s *Service) Listeners(accountID string) []control.Listener {
	s.mu.Lock()
	defer s.mu.Unlock()
	snapshots := []control.Listener{}
	if a := s.accounts[accountID]; a != nil {
		for _, l := range a.listeners {
			snapshots = append(snapshots, l.snapshot())
		}
	}
	return snapshots
}

func (l *listener) snapshot() control.Listener {
	snapshot := control.Listener{
		ARN: l.arn, LoadBalancer: l.balancer.arn, DNSName: l.balancer.settings["DNSName"].Text, Tags: maps.Clone(l.balancer.tags),
		Protocol: l.protocol, Port: l.port, Certificates: []string{},
	}
	if l.secure() {
		snapshot.DefaultCertificate, snapshot.Address = l.certificates.fallback.ARN(), l.server.address()
	}
	if l.protocol == "HTTP" {
		snapshot.HTTPAddress = l.plain.address()
	}
	for _, c := range l.certificates.sni {
		snapshot.Certificates = append(snapshot.Certificates, c.ARN())
	}
	return snapshot
}

// Close closes the ports of all listeners, and refuses to open any more.
func (s *Service) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for _, a := range s.accounts {
		for _, l := range a.listeners {
			l.closePort()
		}
	}
}
