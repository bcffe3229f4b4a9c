package planner

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// An untrusted certificate can reach a listener without any plan attaching it: by a reimport under an ARN that is attached,
// and by the load balancer controller's discovery. So the certificate controller asks here before it puts one into ACM.

// reimport is a certificate that is about to replace another under the same ARN.
type reimport struct {
	next *plan.Certificate
	// until ends the wait for a reimport that has failed.
	until time.Time
}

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
	if acmCert.Status.Serial != "" && !widens(p.leafOf(acmCert), &c) {
		return nil
	}
	return &c
}

// widens reports whether an untrusted certificate could capture a host that its predecessor could not.
func widens(present plan.Certificate, next *plan.Certificate) bool {
	return present.Trust == plan.Public || !lo.Every(present.Names, next.Names)
}

// isReimporting reports whether a reimport has been allowed that the AWSACMCertificate does not show yet.
func (p *Planner) isReimporting(acmCert *acmcert.ACMCertificate) bool {
	allowed, found := p.reimports.Get(acmCert.Status.ARN)
	return found && p.Clock.Now().Before(allowed.until) && widens(p.leafOf(acmCert), allowed.next)
}

// mayBeAt reports whether the load balancers are in a location. If that is unknown, they may be.
func (p *Planner) mayBeAt(ctx context.Context, location Location) bool {
	balancers, err := p.Account.Locate(ctx)
	return err != nil || balancers == location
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
	if !p.mayBeAt(ctx, location) {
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
//
// A plan may be attaching the ARN at this moment. So the reimport is announced first, which keeps later plans from attaching it,
// and the check covers every load balancer that wants the certificate, and not only those that are known to have it.
func (p *Planner) CapturedByReimport(ctx context.Context, acm ACM, acmCert *acmcert.ACMCertificate, chain []byte) (host string, err error) {
	c := p.coming(acmCert, chain)
	if c == nil {
		return "", nil
	}
	p.reimports.Add(c.ARN, reimport{next: c, until: p.Clock.Now().Add(patience)})
	if host, err = p.capturedOnBalancers(ctx, acm, acmCert, c); host == "" && err == nil {
		host, err = p.capturedOnListeners(ctx, acmCert, c)
	}
	if host != "" || err != nil {
		p.reimports.Remove(c.ARN)
	}
	return host, err
}

func (p *Planner) capturedOnBalancers(ctx context.Context, acm ACM, acmCert *acmcert.ACMCertificate, c *plan.Certificate) (string, error) {
	keys, err := p.Affected(ctx, acmCert)
	if err != nil || len(keys) == 0 || !p.mayBeAt(ctx, locationOf(c.ARN)) {
		return "", err
	}
	for _, key := range lo.Uniq(keys) {
		made, err := p.inspect(ctx, key, locationOf(c.ARN), acm)
		if err != nil {
			return "", err
		}
		if host := made.CapturedByReimport(c); host != "" {
			return host, nil
		}
	}
	return "", nil
}

func (p *Planner) capturedOnListeners(ctx context.Context, acmCert *acmcert.ACMCertificate, c *plan.Certificate) (string, error) {
	attachments, err := p.Store.AttachmentsOf(ctx, acmcert.SecretOf(acmCert))
	if err != nil {
		return "", err
	}
	added, wanting := acmcert.Listeners(acmCert), []string{}
	for _, attachment := range attachments {
		if target := attachment.Spec.Listener; target != nil && locationOf(target.ARN) == locationOf(c.ARN) {
			wanting = append(wanting, target.ARN)
		}
	}
	for _, arn := range lo.Union(added, wanting) {
		aws, err := p.Open.For(ctx, p.Issuers, acmCert)
		if err != nil {
			return "", err
		}
		// Nothing can be added to a listener that the issuer may not read.
		switch made, err := p.PlanListener(ctx, aws, arn, 0); {
		case cloud.Is(err, cloud.NotFound), cloud.Is(err, cloud.AccessDenied) && !slices.Contains(added, arn):
		case err != nil:
			return "", err
		default:
			if host := made.CapturedByReimport(c); host != "" {
				return host, nil
			}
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
