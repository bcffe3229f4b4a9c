package elb

import (
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// Route returns the loopback address for a load balancer's DNS name and port, and how the load balancer behaves.
// The address is empty unless a listener terminates TLS there.
func (s *Service) Route(target string) (string, control.Behaviour) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, a := range s.accounts {
		for _, l := range a.listeners {
			if l.secure() && strings.EqualFold(target, net.JoinHostPort(l.balancer.settings["DNSName"].Text, strconv.Itoa(l.port))) {
				return l.server.address(), l.balancer.behaves()
			}
		}
	}
	return "", ""
}

// SetBehaviour changes how the load balancer with this DNS name treats new connections.
func (s *Service) SetBehaviour(accountID, dnsName string, behaviour control.Behaviour) error {
	known := []control.Behaviour{control.Answers, control.DropsPackets, control.HangsInHandshake, control.AsksForClientCertificate}
	if !slices.Contains(known, behaviour) {
		return fmt.Errorf("the behaviour %q is none of %q", behaviour, known)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if a := s.accounts[accountID]; a != nil {
		for _, b := range a.balancers {
			if b.settings["DNSName"].Text == dnsName {
				b.behaviour.Store(&behaviour)
				return nil
			}
		}
	}
	return fmt.Errorf("the account has no load balancer with the DNS name %q", dnsName)
}

func (b *loadBalancer) behaves() control.Behaviour {
	if behaviour := b.behaviour.Load(); behaviour != nil {
		return *behaviour
	}
	return control.Answers
}
