package control

import (
	"context"
	"net/http"
)

// Behaviour is how a load balancer treats a new connection.
type Behaviour string

// The behaviours. DropsPackets and HangsInHandshake stand for a firewall between the cluster and the load balancer:
// they strike connections through the simulator's proxy, and spare those to a listener's Address.
const (
	// Answers is the behaviour of a new load balancer.
	Answers Behaviour = "Answers"
	// DropsPackets leaves a CONNECT without an answer.
	DropsPackets Behaviour = "DropsPackets"
	// HangsInHandshake accepts a CONNECT, and then sends nothing.
	HangsInHandshake Behaviour = "HangsInHandshake"
	// AsksForClientCertificate fails the handshake of a client that has none, after showing the listener's own.
	AsksForClientCertificate Behaviour = "AsksForClientCertificate"
)

// SetBehaviour changes how the load balancer with this DNS name treats new connections.
func (a *Account) SetBehaviour(ctx context.Context, dnsName string, behaviour Behaviour) error {
	return send(ctx, a.client, http.MethodPut, a.path("load-balancers", dnsName, "behaviour"), behaviour)
}

// Connects says how often the simulator was asked, as a proxy, to connect to each host and port. Refusals count too.
func (c *Client) Connects(ctx context.Context) (map[string]int, error) {
	return fetch[map[string]int](ctx, c, "/connects")
}
