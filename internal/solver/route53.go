package solver

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// These say how old a listing of the hosted zones may be.
const (
	// freshListing is long enough for a burst of certificates to share one listing, and short enough to notice a new zone quickly.
	freshListing = 5 * time.Second
	// recentListing is good enough to explain why a record does not resolve.
	recentListing = time.Minute
)

// hostedZone is a Route 53 zone, with the identity that may write to it.
type hostedZone struct {
	route53 *cloud.Route53
	id      string
	dns     *Resolver
}

func (s *Solvers) hostedZone(ctx context.Context, by issuer.Issuer, solver *v1alpha1.Route53Solver, domain string, listingAge time.Duration) (place, error) {
	session, err := s.Sessions.OpenAs(ctx, by, cmp.Or(solver.Auth, by.GetSpec().Auth), cmp.Or(solver.Region, by.GetSpec().Region))
	if cloud.Is(err, cloud.InvalidCredentials) && solver.Auth != nil && solver.Region == "" {
		return nil, reconcileerr.From(err).Append("These are the solver's credentials. If its zone is in another partition, set the solver's route53.region.")
	}
	if err != nil {
		return nil, err
	}
	zone, err := findZone(ctx, session, solver.HostedZoneID, domain, listingAge)
	return hostedZone{route53: session.Route53, id: zone.ID, dns: s.DNS}, err
}

func findZone(ctx context.Context, session *cloud.Session, id, domain string, listingAge time.Duration) (cloud.Zone, error) {
	if id == "" {
		zones, err := session.Route53.Zones(ctx, listingAge)
		if err != nil {
			return cloud.Zone{}, err
		}
		return chooseZone(zones, domain, session.Account)
	}
	zone, err := session.Route53.Zone(ctx, id)
	if cloud.Is(err, cloud.NotFound) {
		return zone, reconcileerr.Blocked(reconcileerr.ReasonNoHostedZone, fmt.Sprintf(
			"Account %s has no hosted zone %s. Correct the solver's hostedZoneID, or give it the auth of the zone's account.", session.Account, id))
	}
	if err != nil {
		return zone, err
	}
	return zone, checkZone(zone, domain)
}

func (z hostedZone) publish(ctx context.Context, records []cloud.CNAME) error {
	return z.route53.EnsureCNAMEs(ctx, z.id, records)
}

func (z hostedZone) explain(ctx context.Context, record cloud.CNAME) *reconcileerr.Error {
	zone, zoneErr := z.route53.Zone(ctx, z.id)
	authority, dnsErr := z.dns.Authority(ctx, record.Domain)
	if zoneErr == nil && dnsErr == nil {
		if fault := checkDelegation(zone, authority, record.Domain); fault != nil {
			return fault
		}
	}
	waiting := reconcileerr.Waiting(reconcileerr.ReasonRecordNotResolving, fmt.Sprintf(
		"The CNAME for %s is in the hosted zone %s and does not resolve yet. Resolvers can remember a miss for 15 minutes.", record.Domain, z.id))
	if cloud.Is(zoneErr, cloud.AccessDenied) {
		return reconcileerr.Blocked(waiting.Reason, waiting.Message+" The zone's delegation cannot be checked. "+zoneErr.Error())
	}
	return waiting
}

// checkDelegation returns an error if public DNS does not lead to the zone for this domain.
func checkDelegation(zone cloud.Zone, authority Authority, domain string) *reconcileerr.Error {
	switch {
	case len(authority.Zone) > len(zone.Name):
		return reconcileerr.Blocked(reconcileerr.ReasonZoneNotDelegated, fmt.Sprintf(
			"The CNAME for %s is in the hosted zone %s (%s), but %s is delegated to %s. Give the issuer a solver for that zone.",
			domain, zone.ID, zone.Name, authority.Zone, strings.Join(authority.NameServers, ", ")))
	case authority.Zone == zone.Name && slices.ContainsFunc(zone.NameServers, func(s string) bool { return slices.Contains(authority.NameServers, s) }):
		return nil
	default:
		return reconcileerr.Blocked(reconcileerr.ReasonZoneNotDelegated, fmt.Sprintf(
			"The hosted zone %s (%s) is not delegated, so ACM cannot see its records. Point the NS records of %s, at its parent or registrar, to %s.",
			zone.ID, zone.Name, zone.Name, strings.Join(zone.NameServers, ", ")))
	}
}

// Deletes reports whether the issuer's solver deletes a domain's validation record when the last certificate for the domain is deleted.
func Deletes(by issuer.Issuer, domain string) bool {
	solver, err := chooseSolver(solversOf(by), domain)
	return err == nil && solver.Route53 != nil && solver.Route53.RecordPolicy == v1alpha1.Delete
}

// Withdraw deletes a validation record from its hosted zone.
func (s *Solvers) Withdraw(ctx context.Context, by issuer.Issuer, record cloud.CNAME) error {
	at, err := s.placeOf(ctx, by, record.Domain, freshListing)
	if err != nil {
		return err
	}
	if zone, ok := at.(hostedZone); ok {
		return zone.route53.DeleteCNAME(ctx, zone.id, record)
	}
	return nil
}
