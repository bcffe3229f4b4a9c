package source

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// splitPatience is how long a request waits for the shim to split a Certificate whose hosts existing certificates cover in part.
	splitPatience = 5 * time.Minute
	// listingLag is how long a new certificate may be missing from ACM's listing.
	listingLag   = 30 * time.Second
	digestLength = 16
)

// An existing certificate is one that something else owns, and that the issuer's spec.existing selects. The controller only reads it.

// useExisting takes the best selected certificate that fits. It returns false and no error only if a request is to follow.
func (src *Source) useExisting(ctx context.Context, s *scope.Scope, order cloud.Order) (bool, error) {
	s.Status.SetCoveredByExisting(nil)
	if s.Issuer.GetSpec().Existing == nil {
		return false, nil
	}
	search := existingSearch{Scope: s, want: wantOf(s, order), roots: src.Roots}
	result, err := search.run(ctx)
	switch {
	case err != nil:
		return false, reconcileerr.From(err).Append("Nothing is requested until the existing certificates can be read.")
	case result.found != nil:
		s.Bind(result.found.ARN)
		s.Status.SetExisting(selectionDigest(s), s.InheritedDirectives().With(s.Desired.ReplaceDirective()))
		s.Answer = &scope.Answer{Certificate: result.found}
		s.Events.Normal(reconcileerr.ReasonUsingExisting, "Using "+result.found.ARN+", which something else owns and renews.", s.EventTargets()...)
		return true, nil
	case result.pending != "":
		return false, reconcileerr.Waiting(reconcileerr.ReasonNoExisting, "Waiting for ACM to issue "+result.pending+", which the issuer selects. Its owner has to validate it.")
	case len(result.covered) > 0 && madeByShim(s) && s.Age() < splitPatience:
		s.Status.SetCoveredByExisting(result.covered)
		return false, reconcileerr.Waiting(reconcileerr.ReasonNoExisting,
			"An existing certificate covers only "+strings.Join(result.covered, ", ")+". Waiting for the other hosts to move to a Certificate of their own.")
	case issuer.NeverRequests(s.Issuer.GetSpec()):
		return false, reconcileerr.Blocked(reconcileerr.ReasonNoExisting, search.explain(result)).
			Append("Create or select such a certificate, or set the issuer's existing.fallback to Request.")
	}
	// One script often makes a certificate and its consumer. Only a certificate that is selected by its ARN is found before it is listed.
	selection := s.Issuer.GetSpec().Existing
	if left := listingLag - s.Age(); left > 0 && acmcert.Exported(s.Object) && !acmcert.LookupOnly(s.Object) && (selection.All || len(selection.Tags) > 0) {
		s.RequeueBy(s.Now.Add(left))
		return false, reconcileerr.Waiting(reconcileerr.ReasonNoExisting, "No existing certificate fits so far. Waiting half a minute before one is bought, since ACM is slow to list a new one.")
	}
	if !acmcert.LookupOnly(s.Object) && !src.advised {
		s.Events.Normal(reconcileerr.ReasonNoExisting, search.explain(result)+" Requesting a new one.", s.EventTargets()...)
	}
	return false, nil
}

func madeByShim(s *scope.Scope) bool {
	return s.Desired.Certificate != nil && s.Desired.Certificate.Labels[v1alpha1.ShimLabel] == "true"
}

// selectionDigest changes whenever the issuer's spec.existing does.
func selectionDigest(s *scope.Scope) string {
	return digest.Of(digestLength, fmt.Sprint(s.Issuer.GetSpec().Existing))
}
