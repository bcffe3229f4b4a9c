package source

import (
	"cmp"
	"context"
	"crypto/x509"
	"fmt"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// existingSearch looks for a certificate that the issuer selects and that fits. It reads tags afresh, and only of certificates that could serve.
type existingSearch struct {
	*scope.Scope
	want  want
	roots *x509.CertPool
}

// existingResult has at most one of found, pending and covered.
type existingResult struct {
	found *cloud.Certificate
	// pending is the ARN of a selected certificate that will fit once it is issued.
	pending string
	// covered are the names that the best selected certificate covers, if none covers all.
	covered []string
	// nearest says why the certificate that came nearest does not serve, or is "".
	nearest string
}

// run fails on any read that fails, since a certificate that could not be read might have served.
func (s existingSearch) run(ctx context.Context) (result existingResult, _ error) {
	candidates, err := s.candidates(ctx)
	if err != nil {
		return result, err
	}
	for _, have := range candidates {
		why, wrongNames := s.want.wrongKind(have), s.want.wrongNames(have)
		// A certificate that is ending is better than none, but not better than a new one.
		if why == "" && s.want.isEnding(have) && !issuer.NeverRequests(s.Issuer.GetSpec()) {
			why = endsAt(have)
		}
		missing := s.want.uncovered(have.Names)
		servesPart := !s.want.Exportable && have.Status == cloud.StatusIssued && len(missing) < len(s.want.Names)
		var usable *cloud.Certificate
		if why == "" && (wrongNames == "" || servesPart) {
			if usable, why, err = s.examine(ctx, have); err != nil {
				return result, err
			}
		}
		result.nearest = cmp.Or(result.nearest, fmt.Sprintf("The nearest is %s, but %s.", have.ARN, cmp.Or(why, wrongNames)))
		switch {
		case usable == nil:
			continue
		case wrongNames != "":
			result.covered = slices.DeleteFunc(slices.Clone(s.want.Names), func(name string) bool { return slices.Contains(missing, name) })
		case usable.Status == cloud.StatusPending:
			result.pending = usable.ARN
		default:
			result.found, err = s.latestVersion(ctx, usable, candidates)
		}
		break
	}
	return result, err
}

// latestVersion returns the last of the selected certificates that succeed one another from this one on. Its owner is about to delete the others.
func (s existingSearch) latestVersion(ctx context.Context, latest *cloud.Certificate, candidates []*cloud.Summary) (*cloud.Certificate, error) {
	for _, next := range slices.SortedFunc(slices.Values(candidates), func(a, b *cloud.Summary) int { return a.CreatedAt.Compare(b.CreatedAt) }) {
		if !succeeds(next, &latest.Summary) || !s.want.fits(next) || s.want.isEnding(next) {
			continue
		}
		usable, _, err := s.examine(ctx, next)
		if err != nil {
			return nil, err
		}
		latest = cmp.Or(usable, latest)
	}
	return latest, nil
}

// candidates returns the certificates that cover any of the names, the nearest first.
func (s existingSearch) candidates(ctx context.Context) ([]*cloud.Summary, error) {
	candidates, err := s.ACM.WithAnyName(ctx, s.want.searchNames())
	if err != nil {
		return nil, err
	}
	listing, err := s.ACM.Inventory(ctx, s.InventoryInterval)
	if err != nil {
		return nil, err
	}
	// ACM is slow to list a new certificate, and one that is named by its ARN need not wait for that.
	for _, arn := range s.Issuer.GetSpec().Existing.ARNs {
		if listing.Get(arn) != nil || cloud.AccountOf(arn) != s.Account || cloud.RegionOf(arn) != s.Object.Spec.Region {
			continue
		}
		if described, err := s.ACM.Describe(ctx, arn); err == nil {
			candidates = append(candidates, &described.Summary)
		} else if !cloud.Is(err, cloud.NotFound) {
			return nil, err
		}
	}
	slices.SortFunc(candidates, s.want.compare)
	return candidates, nil
}

// examine asks ACM what a listing does not show. It returns the certificate if it is selected and has the issuer's trust, and otherwise why not.
func (s existingSearch) examine(ctx context.Context, listed *cloud.Summary) (usable *cloud.Certificate, why string, err error) {
	defer func() {
		if cloud.Is(err, cloud.NotFound) {
			why, err = "it was deleted", nil
		}
	}()
	tags, err := s.ACM.Tags(ctx, listed.ARN)
	if err != nil {
		return nil, "", err
	}
	if why := issuer.WhyNotSelected(s.Issuer, listed.ARN, tags); why != "" {
		return nil, why, nil
	}
	certificate, err := s.ACM.Describe(ctx, listed.ARN)
	switch {
	case err != nil:
		return nil, "", err
	case s.want.wrongKind(&certificate.Summary) != "":
		return nil, s.want.wrongKind(&certificate.Summary), nil
	case certificate.CAARN != s.want.CAARN:
		return nil, "it is from " + certificate.CAARN, nil
	case certificate.Kind == cloud.KindImported:
		if chain, err := s.ACM.Chain(ctx, listed.ARN); err != nil || !keypair.IsTrusted([]byte(chain), s.roots) {
			return nil, "it was imported, and does not chain to a public root", err
		}
	}
	return certificate, "", nil
}

// explain says what was looked for, and why the nearest certificate does not serve.
func (s existingSearch) explain(result existingResult) string {
	return fmt.Sprintf("No existing certificate fits. Looked in %s of account %s for %s, %s. %s", s.Object.Spec.Region, s.Account,
		s.want, issuer.DescribeExisting(s.Issuer.GetSpec().Existing), cmp.Or(result.nearest, "No certificate there has any of the names."))
}

// warnOfUnusedExisting tells the user of a certificate that ACM issued, that no install owns, and that would make a request needless.
// It is only advice, so a read that fails is no error.
func warnOfUnusedExisting(ctx context.Context, s *scope.Scope, order cloud.Order) {
	want := wantOf(s, order)
	candidates, _ := s.ACM.WithAnyName(ctx, want.searchNames())
	slices.SortFunc(candidates, want.compare)
	for _, have := range candidates {
		// A listing does not show the CA of a private or imported certificate.
		if have.Kind != cloud.KindPublic || !want.fits(have) || want.isEnding(have) {
			continue
		}
		tags, known := s.ACM.RecentTags(have.ARN)
		if !known {
			var err error
			if tags, err = s.ACM.Tags(ctx, have.ARN); err != nil {
				continue
			}
		}
		if tags[ownership.OwnerTag] == "" {
			s.Events.Warning(reconcileerr.ReasonExistingNotUsed, fmt.Sprintf("Requesting a new certificate, although %s is already in ACM and fits. "+
				"To use it instead, select it in the issuer's spec.existing, and then give the Certificate the annotation %s.",
				have.ARN, v1alpha1.ReplaceAnnotation), s.EventTargets()...)
			return
		}
	}
}
