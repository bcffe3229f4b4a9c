package source

import (
	"cmp"
	"context"
	"crypto/x509"
	"fmt"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Reimport keeps the certificate in ACM equal to the certificate in the Secret.
func (src *Source) Reimport(ctx context.Context, s *scope.Scope) error {
	if src.verdict.stands(s) {
		return src.verdict.err
	}
	pair, err := src.readPair(ctx, s)
	if err != nil {
		return err
	}
	if pair.HasChain([]byte(s.Status.Get().Chain)) {
		return src.remember(s, nil)
	}
	if err := src.checkPolicy(ctx, s, keypair.Names(pair.Leaf), pair.Leaf.IPAddresses); err != nil {
		return err
	}
	leave, err := src.quota.enter(s, s.ACM.ImportGate())
	if err != nil {
		return err
	}
	defer leave()

	// When the tags show that the certificate has gone or is retired, the plan's next rule creates a successor.
	switch tags, err := claim.ReadOwnTags(ctx, s); {
	case cloud.Is(err, cloud.NotFound):
		return s.NotFound()
	case err != nil:
		return err
	case tags.Retired():
		s.Status.SetRetired()
		return nil
	default:
		return src.reimportIfNeeded(ctx, s, pair, tags)
	}
}

// reimportIfNeeded first reads what ACM has. An earlier reimport may have lost only its reply, and each one may count against the yearly quota.
func (src *Source) reimportIfNeeded(ctx context.Context, s *scope.Scope, pair *keypair.Pair, tags ownership.Tags) error {
	chain, err := s.ACM.Chain(ctx, s.Status.ARN())
	if err != nil {
		return err
	}
	s.SetChain(chain)
	if pair.HasChain([]byte(chain)) {
		return src.remember(s, nil)
	}
	if shared := len(s.Owner.Peers(tags, s.Now)) > 0; shared && !newer(pair.Leaf, s.Status.Leaf()) {
		return src.remember(s, reconcileerr.Waiting(reconcileerr.ReasonPeerIsNewer,
			"Another cluster shares this certificate, and what it imported is no older than the Secret's. That stays in ACM.").RetryAfter(reconcileerr.OnChange))
	}
	return src.reimport(ctx, s, pair)
}

func (src *Source) reimport(ctx context.Context, s *scope.Scope, pair *keypair.Pair) error {
	arn := s.Status.ARN()
	unfit := func(cause plan.Cause, reason, message string) {
		s.Unfit = scope.Unfit{Cause: cause, Why: reconcileerr.Waiting(reason, message), RefusedSerial: keypair.Serial(pair.Leaf.SerialNumber)}
	}
	refused := func(cause error) {
		unfit(plan.ReimportRefused, reconcileerr.ReasonReimportRefused, fmt.Sprintf("ACM does not take the Secret's certificate under %s: %v.", arn, cause))
	}
	if err := keypair.CheckReimport(s.Status.Leaf(), pair.Leaf); err != nil {
		refused(err)
		return nil
	}
	latest := s.Object.DeepCopy()
	latest.Status = s.Status.Get()
	if err := src.Guard.CheckDiscovery(ctx, s.ACM, latest, pair.ChainPEM()); err != nil {
		return err
	}
	host, err := src.Guard.CapturedByReimport(ctx, s.ACM, latest, pair.ChainPEM())
	if err != nil {
		return err
	}
	if host != "" {
		message := fmt.Sprintf("The Secret's certificate is not publicly trusted, and under %s a load balancer could serve it for %s, which is another team's host.", arn, host)
		unfit(plan.ReimportCaptures, reconcileerr.ReasonUntrustedCertificate, message)
		return nil
	}
	err = s.ACM.Reimport(ctx, arn, pair)
	if cloud.Is(err, cloud.Refused) {
		refused(cloud.Cause(err))
		return nil
	}
	if err != nil {
		return src.quota.startIfExceeded(s, err)
	}
	src.markImported(s, pair)
	s.Events.Normal(reconcileerr.ReasonReimported, "Imported the Secret's new certificate under the same ARN, "+arn+".", s.EventTargets()...)
	return nil
}

func newer(a, b *x509.Certificate) bool {
	return cmp.Or(a.NotBefore.Compare(b.NotBefore), a.NotAfter.Compare(b.NotAfter)) > 0
}
