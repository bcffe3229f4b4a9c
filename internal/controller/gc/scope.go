package gc

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// Tags of certificates that were never seen before are read in batches, to leave ACM's rate quota to the other controllers.
	discoveryBatch = 20
	discoveryPause = 5 * time.Second
	// listingsAfterOrphan is how many listings in a row are checked after an ACMCertificate is deleted.
	// ACM lists a new certificate late, so the first listing may not show it.
	listingsAfterOrphan = 5
)

// scope holds what one reconcile of one location works with.
type scope struct {
	*Reconciler
	location Location
	cache    *locationCache
	// accountIssuers are the issuers of the account, in all regions.
	accountIssuers []issuer.Issuer
	// lister is the first issuer that may list certificates, and acm has its credentials.
	lister issuer.Issuer
	acm    ACM
	// next is when to reconcile again.
	next time.Time
}

func (r *Reconciler) newScope(ctx context.Context, at Location) (*scope, error) {
	issuers, err := r.Issuers.List(ctx, "")
	if err != nil {
		return nil, err
	}
	issuers = slices.DeleteFunc(issuers, func(by issuer.Issuer) bool { return by.GetStatus().Account != at.Account })
	// Cluster issuers come first, so that the platform's credentials are tried before a tenant's.
	slices.SortFunc(issuers, func(a, b issuer.Issuer) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return &scope{Reconciler: r, location: at, cache: r.cacheOf(at), accountIssuers: issuers, next: r.Clock.Now().Add(resyncPeriod)}, nil
}

func (s *scope) issuersIn(region string) []issuer.Issuer {
	return slices.DeleteFunc(slices.Clone(s.accountIssuers), func(by issuer.Issuer) bool { return by.GetSpec().Region != region })
}

// requeueAt asks for another reconcile, at this time or earlier.
func (s *scope) requeueAt(when time.Time) {
	if when.Before(s.next) {
		s.next = when
	}
}

func (s *scope) requeueAfter(pause time.Duration) { s.requeueAt(s.Clock.Now().Add(pause)) }

// open returns ACM with an issuer's credentials. It fails if they lead to another account than the issuer's status says.
func (s *scope) open(ctx context.Context, by issuer.Issuer) (ACM, error) {
	acm, err := s.OpenACM(ctx, by)
	if err != nil {
		return nil, err
	}
	if acm.Account() != s.location.Account {
		return nil, reconcileerr.Retrying(reconcileerr.ReasonAccountChanged, issuer.Ref(by).String()+" has just moved to another account.")
	}
	return acm, nil
}

// list returns a region's certificates. If one issuer's credentials are refused, it tries the next issuer's.
func (s *scope) list(ctx context.Context, region string) (by issuer.Issuer, acm ACM, listing *cloud.Listing, err error) {
	for _, by = range s.issuersIn(region) {
		if acm, err = s.open(ctx, by); err == nil {
			listing, err = acm.Inventory(ctx, s.InventoryInterval)
		}
		if !isBlocked(err) {
			break
		}
	}
	return by, acm, listing, err
}

// isBlocked reports whether an error lasts until someone removes its cause, as a missing permission does.
func isBlocked(err error) bool {
	return err != nil && reconcileerr.From(err).Severity == reconcileerr.SeverityBlocked
}

// collect takes one step with each certificate that has no ACMCertificate.
//
// It lists ACM before it reads the cluster. In that order, the cache already holds the ACMCertificate that made a listed certificate.
func (s *scope) collect(ctx context.Context) error {
	by, acm, listing, err := s.list(ctx, s.location.Region)
	if err != nil {
		return err
	}
	s.lister, s.acm = by, acm
	lastOrphanedAt := s.cache.takeOrphans()
	if s.Clock.Since(lastOrphanedAt) < listingsAfterOrphan*s.InventoryInterval {
		s.requeueAfter(s.InventoryInterval)
	}

	var errs []error
	discovered := 0
	for _, summary := range s.candidates(listing) {
		hasACMCertificate, err := s.Store.HasARN(ctx, summary.ARN)
		if err != nil || hasACMCertificate {
			delete(s.cache.certificates, summary.ARN)
			errs = append(errs, err)
			continue
		}
		cached, known := s.cache.certificates[summary.ARN]
		if !known {
			if discovered == discoveryBatch {
				s.requeueAfter(discoveryPause)
				continue
			}
			discovered++
			cached = &cachedCertificate{state: stateUnread}
			s.cache.certificates[summary.ARN] = cached
		}
		if err := s.reconcileCertificate(ctx, summary, cached); err != nil {
			// The error is transient, such as throttling, and would hit the other certificates too.
			return err
		}
	}
	errs = append(errs, s.detachExisting(ctx), s.reportLeftovers(ctx))
	return errors.Join(errs...)
}

// candidates returns the requests that ACM may be about to bill, then our certificates that the listing lacks, and then
// the other listed certificates, newest first. A pass can end early, and after a restart it takes many to reach them all.
// Other certificates that the listing lacks are dropped from the cache.
func (s *scope) candidates(listing *cloud.Listing) []*cloud.Summary {
	var unlisted []*cloud.Summary
	for arn, cached := range s.cache.certificates {
		if listing.Get(arn) != nil {
			continue
		}
		if cached.ours() {
			unlisted = append(unlisted, cmp.Or(cached.unlisted, &cloud.Summary{ARN: arn}))
		} else {
			delete(s.cache.certificates, arn)
		}
	}
	listed := slices.SortedFunc(listing.All(), func(a, b *cloud.Summary) int {
		return cmp.Or(b.CreatedAt.Compare(a.CreatedAt), cmp.Compare(a.ARN, b.ARN))
	})
	var urgent, others []*cloud.Summary
	for _, summary := range append(unlisted, listed...) {
		if summary.UnissuedPurchase() && summary.Status == cloud.StatusPending {
			urgent = append(urgent, summary)
		} else {
			others = append(others, summary)
		}
	}
	return slices.DeleteFunc(append(urgent, others...), func(summary *cloud.Summary) bool { return s.acm.Deleted(summary.ARN) })
}
