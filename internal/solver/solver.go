// Package solver publishes ACM's validation records in DNS, and explains why a record does not resolve.
package solver

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	diagnoseTimeout = 30 * time.Second
	maxLookups      = 10
)

// Solvers chooses, from an issuer's solvers, where each validation record is published.
type Solvers struct {
	Sessions *issuer.Sessions
	// Kube must not cache unstructured objects.
	Kube client.Client
	DNS  *Resolver
}

// place is where validation records are published: a hosted zone, external-dns, or manual. A new kind of solver implements
// it. Places must be comparable, because the records for equal places are published in one call.
type place interface {
	publish(ctx context.Context, records []cloud.CNAME) error
	// explain says why a record that was published does not resolve.
	explain(ctx context.Context, record cloud.CNAME) *reconcileerr.Error
}

// Domains returns the domains that ACM validates for the names.
func Domains(names []string) []string {
	domains := make([]string, len(names))
	for i, name := range names {
		domains[i] = dnsname.Domain(name)
	}
	return dnsname.Set(domains...)
}

func solversOf(by issuer.Issuer) []v1alpha1.Solver {
	return cmp.Or(by.GetSpec().Public, &v1alpha1.Public{}).Solvers
}

// IsManual reports whether someone else has to create the validation record of a name.
func IsManual(by issuer.Issuer, name string) bool {
	solver, err := chooseSolver(solversOf(by), dnsname.Domain(name))
	return err == nil && solver.Manual != nil
}

func (s *Solvers) placeOf(ctx context.Context, by issuer.Issuer, domain string, listingAge time.Duration) (place, error) {
	solver, err := chooseSolver(solversOf(by), domain)
	switch {
	case err != nil:
		return nil, err
	case solver.Route53 != nil:
		return s.hostedZone(ctx, by, solver.Route53, domain, listingAge)
	case solver.ExternalDNS != nil:
		return s.externalDNS(by, solver.ExternalDNS)
	default:
		return manual{}, nil
	}
}

// Locate finds a place for the record of every name. It changes nothing, so it can run before a certificate is paid for.
func (s *Solvers) Locate(ctx context.Context, by issuer.Issuer, names []string) (faults Faults) {
	for _, domain := range Domains(names) {
		if _, err := s.placeOf(ctx, by, domain, freshListing); !faults.add(domain, err) {
			break
		}
	}
	return faults
}

// Publish makes sure that each record is in its place. If one place fails, the other places still get their records.
func (s *Solvers) Publish(ctx context.Context, by issuer.Issuer, records []cloud.CNAME) (faults Faults) {
	var order []place
	groups := map[place][]cloud.CNAME{}
	for _, record := range records {
		at, err := s.placeOf(ctx, by, record.Domain, freshListing)
		if !faults.add(record.Domain, err) {
			break
		}
		if err != nil {
			continue
		}
		if groups[at] == nil {
			order = append(order, at)
		}
		groups[at] = append(groups[at], record)
	}
	for _, at := range order {
		err := at.publish(ctx, groups[at])
		for _, record := range groups[at] {
			faults.add(record.Domain, err)
		}
	}
	return faults
}

// Diagnose asks DNS what ACM would see: the CAA records of the names, and the validation records. It calls AWS only about a record that is missing.
func (s *Solvers) Diagnose(ctx context.Context, by issuer.Issuer, names []string, records []cloud.CNAME) (faults Faults) {
	ctx, cancel := context.WithTimeout(ctx, diagnoseTimeout)
	defer cancel()
	found := make([]error, len(names)+len(records))
	// A domain whose name servers do not answer must not use up the time of the others.
	var lookups errgroup.Group
	lookups.SetLimit(maxLookups)
	for i, name := range names {
		lookups.Go(func() error { found[i] = s.DNS.CheckCAA(ctx, name); return nil })
	}
	for i, record := range records {
		lookups.Go(func() error { found[len(names)+i] = s.checkRecord(ctx, by, record); return nil })
	}
	_ = lookups.Wait() // The errors are in found.
	for i, name := range names {
		faults.add(dnsname.Domain(name), found[i])
	}
	for i, record := range records {
		faults.add(record.Domain, found[len(names)+i])
	}
	return faults
}

func (s *Solvers) checkRecord(ctx context.Context, by issuer.Issuer, record cloud.CNAME) error {
	resolves, err := s.DNS.Resolves(ctx, record.Name, record.Value)
	if err != nil {
		return reconcileerr.Retrying(reconcileerr.ReasonDNSUnavailable, fmt.Sprintf(
			"DNS cannot say whether the CNAME for %s resolves: %v. Check the zone's delegation, and the chart's dnsServers (--dns-servers).", record.Domain, err))
	}
	if resolves {
		return nil
	}
	at, err := s.placeOf(ctx, by, record.Domain, recentListing)
	if err != nil {
		return err
	}
	return at.explain(ctx, record)
}

// Show formats records as "name CNAME value", for messages.
func Show(records ...cloud.CNAME) string {
	lines := make([]string, len(records))
	for i, record := range records {
		lines[i] = record.Name + " CNAME " + record.Value
	}
	return strings.Join(lines, ", ")
}

// manual leaves the records to a person or another tool.
type manual struct{}

func (manual) publish(context.Context, []cloud.CNAME) error { return nil }

func (manual) explain(_ context.Context, record cloud.CNAME) *reconcileerr.Error {
	return reconcileerr.Blocked(reconcileerr.ReasonRecordNotResolving, fmt.Sprintf(
		"The CNAME for %s does not resolve. Create it in public DNS, unproxied, and keep it there for renewals: %s", record.Domain, Show(record)))
}
