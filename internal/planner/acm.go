package planner

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// This file reads from ACM what the cluster does not know. Every plan can be made without the answers, only more cautiously.

const (
	// lookupTimeout keeps an ACM that does not answer from stopping the workers.
	lookupTimeout = 5 * time.Second
	// lookupPause is how long a failure is remembered, and lookupLifetime how long an answer is.
	lookupPause    = time.Minute
	lookupLifetime = 10 * time.Minute
	// inUseAge is how old a listing may be that says which certificates the load balancer controller has discovered.
	inUseAge = 2 * time.Second
	// maxPublicLifetime is more than any browser accepts.
	maxPublicLifetime = 400 * 24 * time.Hour
)

// answer is what ACM has said of one certificate.
type answer struct {
	certificate *cloud.Certificate
	err         error
	at          time.Time
}

func (p *Planner) describe(ctx context.Context, acm ACM, arn string) answer {
	certificate, err := acm.Describe(ctx, arn)
	if err != nil {
		log.FromContext(ctx).V(1).Info("Cannot describe a certificate that is on a load balancer", "arn", arn, "error", err)
	}
	said := answer{certificate: certificate, err: err, at: p.Clock.Now()}
	p.answers.Add(arn, said)
	return said
}

// LookFor asks ACM which load balancers have these certificates now, so that the next plan knows. It uses each certificate's own issuer.
func (p *Planner) LookFor(ctx context.Context, arns []string) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	for _, arn := range arns {
		if acmCerts, _ := p.Store.WithARN(ctx, arn); len(acmCerts) > 0 {
			if aws, err := p.Open.For(ctx, p.Issuers, acmCerts[0]); err == nil {
				p.describe(ctx, aws.ACM, arn)
			}
		}
	}
}

// seenAt returns the addresses of the load balancers among a certificate's users. A recent answer from ACM outranks the status.
func (r *reading) seenAt(arn string, inUseBy []string) []string {
	if said, _ := r.answers.Peek(arn); said.certificate != nil && r.Clock.Since(said.at) < lookupPause {
		inUseBy = said.certificate.InUseBy
	}
	return slices.DeleteFunc(slices.Clone(r.addresses), func(address string) bool {
		return !slices.ContainsFunc(inUseBy, func(user string) bool { return cloud.HasAddress(user, address) })
	})
}

// lookUp completes the descriptions of certificates that no AWSACMCertificate keeps current. The account's listing says most of it.
func (r *reading) lookUp(ctx context.Context, all []*plan.Certificate) {
	if len(all) == 0 {
		return
	}
	r.recheckIn(r.InventoryInterval)
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	acm := r.openACM(ctx)
	if acm == nil {
		return
	}
	listing, err := acm.Inventory(ctx, r.InventoryInterval)
	if err != nil {
		listing = cloud.NewListing(time.Time{})
	}
	for _, c := range all {
		summary, said := listing.Get(c.ARN), answer{}
		// It has probably been issued since the listing, or nobody would have written its ARN.
		if summary != nil && summary.Status == cloud.StatusPending {
			summary = nil
		}
		if summary == nil || summary.Kind == cloud.KindPrivate {
			said = r.recentAnswer(ctx, acm, c.ARN, listing.Taken)
		}
		switch {
		case said.certificate != nil:
			describeForeign(c, cmp.Or(summary, &said.certificate.Summary), said.certificate.CAARN)
		case summary != nil:
			describeForeign(c, summary, "")
		case cloud.Is(said.err, cloud.NotFound):
			c.Stage = plan.Ended
		}
		if c.Stage == plan.Unmanaged && c.Risk == nil {
			r.noteExpiry(c)
		}
	}
}

func (r *reading) recentAnswer(ctx context.Context, acm ACM, arn string, listed time.Time) answer {
	said, known := r.answers.Get(arn)
	if !known {
		return r.describe(ctx, acm, arn)
	}
	lifetime := lookupLifetime
	// A listing that is newer than the answer, and lacks the certificate, may mean that it has been deleted.
	if said.err != nil && !cloud.Is(said.err, cloud.AccessDenied) || said.err == nil && listed.After(said.at) && said.certificate.Kind != cloud.KindPrivate {
		lifetime = min(lookupPause, r.InventoryInterval)
	}
	if r.Clock.Since(said.at) < lifetime {
		return said
	}
	return r.describe(ctx, acm, arn)
}

func describeForeign(c *plan.Certificate, summary *cloud.Summary, caARN string) {
	if c.Stage == plan.Unknown {
		c.Stage, c.Names, c.Key, c.Trust = plan.Unmanaged, summary.Names, keyOf(summary.KeyAlgorithm), plan.Public
		// An import's chain is not at hand. It counts as public unless it lives too long for that.
		if summary.Kind == cloud.KindPrivate || summary.Kind == cloud.KindImported && summary.NotAfter.Sub(summary.IssuedAt) > maxPublicLifetime {
			c.Trust = plan.Trust(cmp.Or(caARN, c.ARN))
		}
	}
	c.NotAfter, c.Renewed, c.InUse = summary.NotAfter, summary.Kind != cloud.KindImported, summary.InUse
	if summary.Status != cloud.StatusIssued {
		c.Stage = plan.Ended
	}
}

// discover says what the load balancer controller finds for the lists that have no ARN. It returns those certificates.
func (r *reading) discover(ctx context.Context, b *loadbalancer.Balancer) (found []string) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	for _, search := range b.Searches {
		discovery := search.List.Discovery
		// Without a listing, all that is known is whether it has ever succeeded.
		discovery.Fails = !search.Deployed
		if !search.Deployed && (search.List.Name != "" || len(b.Model.Lists) == 1) {
			continue
		}
		age := r.InventoryInterval
		if search.Deployed {
			r.recheckIn(age)
		}
		if search.Deployed && search.List.Mode >= plan.WhenCovered {
			age = min(age, inUseAge)
		}
		if listing := r.list(ctx, age); listing != nil {
			*discovery = discovered(listing, search)
			found = append(found, discovery.Found...)
		}
	}
	return found
}

func (r *reading) list(ctx context.Context, age time.Duration) *cloud.Listing {
	acm := r.openACM(ctx)
	if acm == nil {
		return nil
	}
	listing, err := acm.Inventory(ctx, age)
	if err != nil {
		log.FromContext(ctx).V(1).Info("Cannot tell which certificates the load balancer controller would discover", "error", err)
		return nil
	}
	return listing
}

// discovered puts the lowest ARN first, which the load balancer controller makes the default.
func discovered(listing *cloud.Listing, search loadbalancer.Search) (discovery plan.Discovery) {
	for _, host := range search.Hosts {
		found := false
		for _, name := range dnsname.Covering(host) {
			for _, summary := range listing.WithName(name) {
				if summary.Status != cloud.StatusIssued {
					continue
				}
				found, discovery.Found = true, append(discovery.Found, summary.ARN)
				if summary.InUse && search.Deployed {
					discovery.Attached = append(discovery.Attached, summary.ARN)
				}
			}
		}
		discovery.Fails = discovery.Fails || !found && host != ""
	}
	slices.Sort(discovery.Attached)
	discovery.Attached = slices.Compact(discovery.Attached)
	return discovery
}
