package control

import "context"

// VPCID names the VPC that exists in every account and region. It has a public
// and an internal subnet in each of two zones, tagged so that the AWS Load
// Balancer Controller finds them.
const VPCID = "vpc-0123456789abcdef0"

// Listener is one port of a load balancer.
type Listener struct {
	ARN string `json:"arn"`
	// LoadBalancer is the load balancer's ARN.
	LoadBalancer string `json:"loadBalancer"`
	// DNSName is the load balancer's DNS name, which an Ingress, Service or
	// Gateway shows in its status. It does not resolve; connect to Address,
	// or use the simulator as an HTTPS proxy.
	DNSName string `json:"dnsName"`
	// Tags are the load balancer's tags.
	Tags map[string]string `json:"tags"`
	// Protocol is spelt as in requests, such as "HTTPS", "TLS" or "TCP".
	Protocol string `json:"protocol"`
	Port     int    `json:"port"`
	// DefaultCertificate is the ARN of the certificate that a client gets when
	// no other one matches the name that it asks for.
	DefaultCertificate string `json:"defaultCertificate"`
	// Certificates are the ARNs in the listener's SNI list, in the order in
	// which they were added. The default is among them only if it was added too.
	Certificates []string `json:"certificates"`
	// Address is the loopback host and port at which an HTTPS or TLS listener
	// terminates TLS. It is empty for the other protocols.
	Address string `json:"address,omitempty"`
	// HTTPAddress is the loopback host and port at which an HTTP listener answers.
	HTTPAddress string `json:"httpAddress,omitempty"`
}

// Listeners lists the account's listeners in all regions, oldest first.
func (a *Account) Listeners(ctx context.Context) ([]Listener, error) {
	return fetch[[]Listener](ctx, a.client, a.path("listeners"))
}
