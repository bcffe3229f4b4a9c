package source

import (
	"context"
	"fmt"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// FollowOwner finds out what the owner of an existing certificate has done to it, and sets the scope's Unfit if that calls for another.
func (src *Source) FollowOwner(ctx context.Context, s *scope.Scope) error {
	want := wantOf(s, orderFor(s.Object.Spec.Request))
	if why, err := whyUnusable(ctx, s, want); why != "" || err != nil {
		if err == nil {
			s.Unfit = scope.Unfit{Cause: plan.NotSelected, Why: reconcileerr.Waiting(reconcileerr.ReasonNotSelected, why)}
		}
		return err
	}
	if acmcert.RenewalDisabled(s.Desired.Certificate) {
		return nil
	}
	better, err := src.findBetter(ctx, s, want)
	if better != "" && err == nil {
		s.Unfit = scope.Unfit{Cause: plan.NewerExists, Why: reconcileerr.Waiting(reconcileerr.ReasonNewerExists, fmt.Sprintf("%s is newer than %s.", better, s.Status.ARN()))}
	}
	return err
}

// AwaitOwner warns if the owner of an existing certificate is late in renewing it.
func AwaitOwner(s *scope.Scope) error {
	window, notAfter := replacementWindowOf(s), s.Status.Get().NotAfter
	// ACM renews before this time, so a certificate that gets here is overdue.
	if notAfter == nil || !s.Now.After(window.Add(-notAfter.Sub(window)/3)) {
		return nil
	}
	follows := "Otherwise a new certificate is requested at " + status.FormatTime(window) + "."
	if issuer.NeverRequests(s.Issuer.GetSpec()) || acmcert.RenewalDisabled(s.Desired.Certificate) {
		follows = "No new certificate is requested."
	}
	return reconcileerr.Blocked(reconcileerr.ReasonExpiring, fmt.Sprintf("%s expires at %s, and something else owns it. Have its owner renew or replace it. %s",
		s.Status.ARN(), status.FormatTime(notAfter.Time), follows)).RetryAfter(reconcileerr.OnChange)
}

// whyUnusable says that the certificate has lost a name, or that the issuer no longer selects it. Otherwise it returns "".
// It reads the tags once a day, and whenever the issuer's spec.existing changes.
func whyUnusable(ctx context.Context, s *scope.Scope, want want) (string, error) {
	// An import gets other names when its owner imports it again.
	if missing := want.uncovered(keypair.Names(s.Status.Leaf())); len(missing) > 0 {
		return fmt.Sprintf("%s no longer covers %s.", s.Status.ARN(), missing[0]), nil
	}
	answered := ownership.Directives(s.Status.Get().Directives)
	if !s.Resync && s.Status.Get().TagsDigest == selectionDigest(s) {
		return "", nil
	}
	// With this digest, each reconcile checks again until a check passes.
	s.Status.SetExisting("unconfirmed", answered)
	tags, err := s.ACM.Tags(ctx, s.Status.ARN())
	if err != nil {
		return "", err
	}
	if why := issuer.WhyNotSelected(s.Issuer, s.Status.ARN(), tags); why != "" {
		return fmt.Sprintf("The issuer no longer selects %s: %s.", s.Status.ARN(), why), nil
	}
	s.Status.SetExisting(selectionDigest(s), answered)
	return "", nil
}

// findBetter returns the ARN of a selected certificate that should take the present one's place, or "". That is one that succeeds it,
// so that the owner can delete the older. If the present one is ending, it is any that fits and is not ending too.
func (src *Source) findBetter(ctx context.Context, s *scope.Scope, want want) (string, error) {
	listing, err := s.ACM.Inventory(ctx, s.InventoryInterval)
	if err != nil {
		return "", err
	}
	present, ending := listing.Get(s.Status.ARN()), inReplacementWindow(s)
	if present == nil {
		return "", nil
	}
	search := existingSearch{Scope: s, want: want, roots: src.Roots}
	for _, name := range want.searchNames() {
		for _, other := range listing.WithName(name) {
			if !succeeds(other, present) && !ending || !want.fits(other) || want.isEnding(other) || s.Now.Before(src.passedOver[other.ARN]) {
				continue
			}
			if found, _, err := search.examine(ctx, other); found != nil || err != nil {
				return other.ARN, err
			}
			// Its owner may yet tag it, which gets less likely as it gets older.
			if src.passedOver == nil {
				src.passedOver = map[string]time.Time{}
			}
			src.passedOver[other.ARN] = s.Now.Add(reconcileerr.Backoff(s.Now.Sub(other.CreatedAt), day))
		}
	}
	return "", nil
}
