package planner

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// An untrusted certificate can reach a listener without any plan attaching it: by a reimport under an ARN that is attached,
// and by the load balancer controller's discovery. So the certificate controller asks here before it puts one into ACM.

// coming describes the certificate that an AWSACMCertificate is about to have. The chain is nil for a request.
// It returns nil if the certificate can capture no host that the present one could not.
func (p *Planner) coming(acmCert *acmcert.ACMCertificate, chain []byte) *plan.Certificate {
	c := p.describeChain(chain, true)
	if request := acmCert.Spec.Request; request != nil {
		c.Names, c.Trust = request.DNSNames, plan.Trust(request.CAARN)
	}
	c.ARN, c.Secret = acmCert.Status.ARN, plan.Secret(acmcert.SecretOf(acmCert))
	if c.Trust == plan.Public || c.Trust == "" {
		return nil
	}
	if acmCert.Status.Serial != "" {
		if present := p.leafOf(acmCert); present.Trust != plan.Public && !slices.ContainsFunc(c.Names, func(name string) bool { return !slices.Contains(present.Names, name) }) {
			return nil
		}
	}
	return &c
}

// CheckDiscovery fails if the load balancer controller would discover a new certificate, and serve it for a host that has a public one.
func (p *Planner) CheckDiscovery(ctx context.Context, acm ACM, acmCert *acmcert.ACMCertificate, chain []byte) error {
	c := p.coming(acmCert, chain)
	if c == nil {
		return nil
	}
	keys, err := p.LoadBalancers.MayDiscover(ctx, c.Names)
	if len(keys) == 0 {
		return err
	}
	location := Location{Region: acmCert.Spec.Region, Account: acm.Account()}
	// If it is unknown where the load balancers are, they may be here.
	if balancers, err := p.Account.Locate(ctx); err == nil && balancers != location {
		return nil
	}
	for _, key := range keys {
		made, err := p.inspect(ctx, key, location, acm)
		if err != nil {
			return err
		}
		if host := made.CapturedByDiscovery(c); host != nil {
			return reconcileerr.Blocked(reconcileerr.ReasonUntrustedCertificate, fmt.Sprintf("The certificate is not put into ACM, because it is not publicly trusted and covers %s. "+
				"That host's load balancer finds its certificates in ACM by name, so its clients would get this one. Use a certificate that does not cover the host, "+
				"or have the host's owner name an issuer in %s, or write the ARN of the host's certificate.", host.Name, v1alpha1.ClusterIssuerAnnotation)).RetryAfter(time.Minute)
		}
	}
	return nil
}

// CapturedByReimport returns a host that would get an untrusted certificate if the chain were imported under the AWSACMCertificate's ARN, or "".
func (p *Planner) CapturedByReimport(ctx context.Context, acm ACM, acmCert *acmcert.ACMCertificate, chain []byte) (string, error) {
	c := p.coming(acmCert, chain)
	if c == nil {
		return "", nil
	}
	keys, err := p.LoadBalancers.KeysNaming(ctx, c.ARN)
	if err != nil {
		return "", err
	}
	for _, key := range keys {
		made, err := p.inspect(ctx, key, locationOf(c.ARN), acm)
		if err != nil {
			return "", err
		}
		if host := made.CapturedByReimport(c); host != "" {
			return host, nil
		}
	}
	for _, arn := range acmcert.Listeners(acmCert) {
		aws, err := p.Open.For(ctx, p.Issuers, acmCert)
		if err != nil {
			return "", err
		}
		made, err := p.PlanListener(ctx, aws, arn, 0)
		if cloud.Is(err, cloud.NotFound) {
			continue
		} else if err != nil {
			return "", err
		}
		if host := made.CapturedByReimport(c); host != "" {
			return host, nil
		}
	}
	return "", nil
}

func (p *Planner) inspect(ctx context.Context, key loadbalancer.Key, location Location, acm ACM) (*plan.Plan, error) {
	b, err := p.LoadBalancers.Inspect(ctx, key)
	if err != nil {
		return nil, err
	}
	return p.newReading(location, func(context.Context) ACM { return acm }).plan(ctx, b)
}
