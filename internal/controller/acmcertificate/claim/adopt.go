package claim

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/agent"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Adoption is what a source asks of a certificate that an annotation tells it to take over.
type Adoption struct {
	// Pair is the Secret's key pair for an import, and nil for a requested certificate.
	Pair *keypair.Pair
	// Mismatch says how a certificate differs from the one that is asked for, or returns "".
	Mismatch func(*cloud.Certificate) string
	// Charge counts one certificate against the issuer's limits, and calls writeTags if there is room.
	Charge func(writeTags func() error) error

	// annotation is the key of the annotation that names the arn.
	annotation, arn string
}

// AdoptNamed takes over the certificate that the adopt-arn annotation names, or says why it cannot.
func (c Claimer) AdoptNamed(ctx context.Context, s *scope.Scope, a Adoption) error {
	a.annotation, a.arn = v1alpha1.AdoptARNAnnotation, s.ARNToAdopt()
	err := c.adopt(ctx, s, a)
	if cloud.Is(err, cloud.NotFound) {
		return a.refusal("ACM does not find it", "")
	}
	return err
}

// AdoptFromAgent keeps the ARN under which acm-certificate-agent imported the Secret. It reports false if there is no ARN to keep.
func (c Claimer) AdoptFromAgent(ctx context.Context, s *scope.Scope, a Adoption) (tried bool, err error) {
	a.annotation, a.arn = agent.ARNAnnotation, s.Desired.AgentARN(s.Object)
	if a.arn == "" || s.Object.Spec.Replaces != nil {
		return false, nil
	}
	if inAccountAndRegion(s, a.arn) {
		tags, err := s.ACM.Tags(ctx, a.arn)
		// We write the agent's annotation too. If it names a certificate of ours, the search has already turned that certificate down.
		ours := tags.Managed() && s.Owner.NamedInAnyCluster(tags)
		if ours || cloud.Is(err, cloud.NotFound) {
			return false, nil
		}
	}
	return true, c.adopt(ctx, s, a)
}

func inAccountAndRegion(s *scope.Scope, arn string) bool {
	return cloud.AccountOf(arn) == s.Account && cloud.RegionOf(arn) == s.Object.Spec.Region
}

func (c Claimer) adopt(ctx context.Context, s *scope.Scope, a Adoption) error {
	if err := issuer.CheckAdoption(s.Issuer); err != nil {
		return err
	}
	if !inAccountAndRegion(s, a.arn) {
		cause := fmt.Sprintf("it is not the ARN of a certificate in %s of account %s", s.Object.Spec.Region, s.Account)
		return a.refusal(cause, "").RetryAfter(reconcileerr.OnChange)
	}
	unlock, err := s.ACM.LockCertificate(ctx, a.arn)
	if err != nil {
		return err
	}
	defer unlock()
	tags, err := s.ACM.Tags(ctx, a.arn)
	if err != nil {
		return err
	}
	certificate, err := s.ACM.Describe(ctx, a.arn)
	if err != nil {
		return err
	}
	// Ownership is checked first, since a mismatch would tell the user the names of another tenant's certificate.
	if err := c.checkOffer(ctx, s, a, certificate, tags); err != nil {
		return err
	}
	if mismatch := cmp.Or(certificate.Kind.Unusable(), a.Mismatch(certificate)); mismatch != "" {
		return a.refusal(mismatch, "")
	}

	extra := DirectivesTag(s, tags.Directives().With(s.AdoptDirective()))
	extra[ownership.AdoptedTag] = "true"
	if err := a.Charge(func() error { return Write(ctx, s, a.arn, tags, extra) }); err != nil {
		return err
	}
	take(s, certificate, tags)
	s.Events.Normal(reconcileerr.ReasonAdopted, "Took over "+a.arn+". It is never deleted from ACM.", s.EventTargets()...)
	return nil
}

// checkOffer returns nil if an AWS administrator has tagged the certificate for this Secret,
// or if the certificate is an import with no owner and the Secret holds the very same certificate.
func (c Claimer) checkOffer(ctx context.Context, s *scope.Scope, a Adoption, certificate *cloud.Certificate, tags ownership.Tags) error {
	howToOffer := fmt.Sprintf("An AWS administrator can set its tag %s to %s.", ownership.OwnerTag, s.Owner)
	switch {
	case tags[ownership.OwnerTag] == "" && a.Pair != nil && certificate.Kind == cloud.KindImported:
		chain, err := s.ACM.Chain(ctx, a.arn)
		if err != nil || a.Pair.Leaf.Equal(keypair.Leaf([]byte(chain))) {
			return err
		}
		return a.refusal("the Secret holds another certificate", howToOffer)
	case s.Owner.Relation(tags) == ownership.Foreign:
		return a.refusal("its tags do not give it to this Secret", howToOffer)
	case tags.Retired():
		return a.refusal("it is retired", "")
	}
	if allowed, err := c.mayReuse(ctx, s, certificate, tags); allowed || err != nil {
		return err
	}
	return a.refusal("it was made for another Secret, or an earlier namespace of this name",
		fmt.Sprintf("An AWS administrator can remove its tags under %s, and set %s to %s.", v1alpha1.Prefix, ownership.OwnerTag, s.Owner))
}

func (a Adoption) refusal(cause, remedy string) *reconcileerr.Error {
	message := fmt.Sprintf("%q is not taken over, since %s. Nothing is made in its place until %s is corrected or removed. %s",
		reconcileerr.Shorten(a.arn, 256), cause, a.annotation, remedy)
	return reconcileerr.Blocked(reconcileerr.ReasonAdoptionRefused, strings.TrimSpace(message)).RetryAfter(adoptionPause)
}
