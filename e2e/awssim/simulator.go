// Package awssim simulates ACM, Route 53, STS, load balancers and the public DNS
// on loopback, for any AWS SDK or the AWS CLI. Package control steers and observes it.
//
// It shares no code with the controller and does not use the SDK's types, so
// that a misreading of AWS on one side is not mirrored on the other.
package awssim

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/acm"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/controlapi"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/dnsserver"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/ec2"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/elb"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/faults"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/gateway"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/iam"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/ledger"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/pki"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/proxy"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/route53"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/settings"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/sts"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/throttle"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/zones"
)

// Options configure a simulator. Empty addresses take a free port.
type Options struct {
	// Listen is the loopback address of the AWS and control APIs.
	Listen string
	// DNSListen is the loopback address of the DNS server, for UDP and TCP.
	DNSListen string
	// Delays, if set, replace the short delays that every account starts with.
	Delays *control.Delays
}

// Simulator is a running simulator.
type Simulator struct {
	url, dnsAddr string
	http         *http.Server
	dns          *dnsserver.Server
	elb          *elb.Service
	proxy        *proxy.Proxy
	stopClock    context.CancelFunc
	running      sync.WaitGroup
}

// Start starts a simulator. It runs until Close is called, even if ctx ends first.
func Start(ctx context.Context, options Options) (*Simulator, error) {
	ca, err := pki.NewPublicCA()
	if err != nil {
		return nil, fmt.Errorf("making the public CA: %w", err)
	}
	listener, err := listenTCP(ctx, options.Listen)
	if err != nil {
		return nil, fmt.Errorf("listening for HTTP: %w", err)
	}
	initial := control.DefaultSettings()
	if options.Delays != nil {
		initial.Delays = *options.Delays
	}
	network := ec2.New()
	parts := assemble(ca, network, initial)
	s := &Simulator{
		url:   "http://" + listener.Addr().String(),
		http:  &http.Server{Handler: handler(parts, network), ReadHeaderTimeout: time.Minute},
		elb:   parts.ELB,
		proxy: parts.Proxy,
	}
	if err := s.startDNS(ctx, options.DNSListen, parts.Zones); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	ctx, s.stopClock = context.WithCancel(context.WithoutCancel(ctx))
	s.running.Go(func() { parts.ACM.Run(ctx) })
	s.running.Go(func() { _ = s.http.Serve(listener) }) // It always returns an error, on Close.
	return s, nil
}

// assemble makes the parts of the simulator that the control API reaches.
func assemble(ca *pki.PublicCA, network *ec2.Service, initial control.Settings) *controlapi.API {
	parts := &controlapi.API{
		RootPEM:   ca.RootPEM(),
		Zones:     zones.NewStore(),
		Directory: iam.NewDirectory(),
		Settings:  settings.NewStore(initial),
		Faults:    faults.NewSet(),
		Ledger:    ledger.New(),
	}
	parts.ACM = acm.New(ca, parts.Zones, parts.Settings, parts.Ledger)
	parts.STS = sts.New(parts.Directory)
	parts.ELB = elb.New(parts.ACM, network)
	parts.Proxy = proxy.New(parts.ELB)
	return parts
}

func handler(parts *controlapi.API, network *ec2.Service) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/_sim/", parts.Handler())
	mux.Handle("/", &gateway.Gateway{
		ACM:       parts.ACM,
		Route53:   route53.New(parts.Zones),
		STS:       parts.STS,
		EC2:       network,
		ELB:       parts.ELB,
		Directory: parts.Directory,
		Settings:  parts.Settings,
		Faults:    parts.Faults,
		Buckets:   throttle.New(),
		Ledger:    parts.Ledger,
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect {
			parts.Proxy.ServeHTTP(w, r)
		} else {
			mux.ServeHTTP(w, r)
		}
	})
}

func (s *Simulator) startDNS(ctx context.Context, address string, store *zones.Store) error {
	tcp, udp, err := listenDNS(ctx, address)
	if err != nil {
		return fmt.Errorf("listening for DNS: %w", err)
	}
	s.dnsAddr = tcp.Addr().String()
	s.dns, err = dnsserver.Start(store, tcp, udp)
	return err
}

// URL is the endpoint of the AWS and control APIs, and the HTTPS proxy that leads to the load balancers.
func (s *Simulator) URL() string { return s.url }

// DNSAddr is the host and port of the DNS server.
func (s *Simulator) DNSAddr() string { return s.dnsAddr }

// Client returns a client for the control API.
func (s *Simulator) Client() *control.Client { return control.NewClient(s.url) }

// Close stops the simulator, closes its listeners' ports and drops the calls that it holds.
func (s *Simulator) Close() error {
	s.stopClock()
	err := errors.Join(s.http.Close(), s.dns.Close())
	s.proxy.Close()
	s.elb.Close()
	s.running.Wait()
	return err
}
