package planner

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// This file finds the certificates of one Secret, for an AWSACMAttachment.

// ForListener returns the certificate of a Secret that a listener is to serve, or why there is none.
func (p *Planner) ForListener(ctx context.Context, key client.ObjectKey, listener string) (*acmcert.ACMCertificate, error) {
	s, err := p.readSecret(ctx, key)
	if err != nil {
		return nil, err
	}
	best, problem := p.newReading(locationOf(listener), nil).best(ctx, s)
	if best == nil {
		return nil, problem
	}
	if problem := plan.WrongKey(best, typeOf(listener)); problem != nil {
		return nil, reconcileerr.Blocked(reconcileerr.ReasonUnsupportedKey, problem.Message)
	}
	return s.acmCerts.First(func(acmCert *acmcert.ACMCertificate) bool {
		return acmcert.Issued(acmCert) && acmCert.Status.ARN == best.ARN && issuerName(key.Namespace, acmCert.Spec.IssuerRef) == best.Issuer
	}), nil
}

func locationOf(arn string) Location {
	return Location{Region: cloud.RegionOf(arn), Account: cloud.AccountOf(arn)}
}

func typeOf(listener string) plan.Type {
	if strings.Contains(listener, ":listener/net/") {
		return plan.Network
	}
	return plan.Application
}

// best returns the certificate that a Secret gives in the location, or else why it gives none.
func (r *reading) best(ctx context.Context, s secret) (*plan.Certificate, *reconcileerr.Error) {
	if issued := r.issued(s); len(issued) > 0 && issued[0].Stage <= plan.Draining {
		return issued[0], nil
	}
	if len(s.desired.Targets) == 0 {
		return nil, reconcileerr.Blocked(reconcileerr.ReasonNoCertificate, fmt.Sprintf("Nothing sends the Secret %s of this namespace to ACM. "+
			"Correct its name, have a Certificate name one of our issuers, or import it with %s.", s.key.Name, v1alpha1.ImportClusterIssuersAnnotation))
	}
	switch awaited := r.awaited(ctx, s); {
	case len(awaited) == 0 || awaited[0].Cause == "":
		return nil, reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, "Waiting for the certificate for Secret "+s.key.Name+".").RetryAfter(r.recheckAfter)
	case strings.HasPrefix(awaited[0].Cause, goesTo):
		return nil, reconcileerr.Blocked(reconcileerr.ReasonWrongLocation, fmt.Sprintf("The Secret %s %s Or import the Secret there with %s.", s.key.Name, awaited[0].Cause, v1alpha1.ImportClusterIssuersAnnotation))
	default:
		return nil, reconcileerr.Blocked(reconcileerr.ReasonNoCertificate, "The Secret "+s.key.Name+" "+awaited[0].Cause)
	}
}

// Regional is what a Secret has in all regions.
type Regional struct {
	// First is the certificate in the region of the Secret's first issuer, or "".
	First string
	// ARNs has one certificate for each region.
	ARNs []string
	// Missing says why one of the Secret's regions has no certificate, or is nil.
	Missing *reconcileerr.Error
}

// ByRegion returns the best certificate of a Secret in each region.
func (p *Planner) ByRegion(ctx context.Context, key client.ObjectKey) (found Regional, _ error) {
	s, err := p.readSecret(ctx, key)
	if err != nil {
		return found, err
	}
	r := p.newReading(Location{}, nil)
	if len(s.desired.Targets) == 0 {
		_, found.Missing = r.best(ctx, secret{key: key, desired: s.desired})
	}
	issued := r.issued(s)
	for i, target := range s.desired.Targets {
		index := slices.IndexFunc(issued, func(c *plan.Certificate) bool {
			return c.Stage <= plan.Draining && (target.Spec == nil && c.Issuer == issuerName(key.Namespace, target.Issuer) || target.Spec != nil && cloud.RegionOf(c.ARN) == target.Spec.Region)
		})
		if index < 0 {
			one := *s.desired
			one.Targets = []acmcert.Target{target}
			unissued := slices.DeleteFunc(slices.Clone(s.acmCerts), acmcert.Issued)
			_, missing := r.best(ctx, secret{key: key, desired: &one, acmCerts: unissued})
			found.Missing = cmp.Or(found.Missing, missing)
			continue
		}
		if i == 0 {
			found.First = issued[index].ARN
		}
		if !slices.Contains(found.ARNs, issued[index].ARN) {
			found.ARNs = append(found.ARNs, issued[index].ARN)
		}
	}
	return found, nil
}
