package source

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// inFlightPoll is the time between two searches for the result of an unanswered import.
const inFlightPoll = 2 * time.Second

// acquireImport copies the certificate from the Secret into ACM, unless it is there already.
func (src *Source) acquireImport(ctx context.Context, s *scope.Scope) error {
	if src.verdict.stands(s) {
		return src.verdict.err
	}
	leave, err := src.quota.enter(s, s.ACM.ImportGate())
	if err != nil {
		return err
	}
	defer leave()
	pair, err := src.readPair(ctx, s)
	if err != nil {
		return err
	}
	if err := src.checkPolicy(ctx, s, keypair.Names(pair.Leaf), pair.Leaf.IPAddresses); err != nil {
		return err
	}
	unlock, err := s.ACM.LockNames(ctx, s.Object.Namespace, keypair.Names(pair.Leaf))
	if err != nil {
		return err
	}
	defer unlock()

	src.InFlight.resume(s)
	if err := src.findOrImport(ctx, s, pair); err != nil {
		return err
	}
	src.InFlight.forget(s)
	return nil
}

func (src *Source) findOrImport(ctx context.Context, s *scope.Scope, pair *keypair.Pair) error {
	if found, err := src.findImport(ctx, s, pair); found || err != nil {
		return err
	}
	adoption := claim.Adoption{Pair: pair, Mismatch: pairMismatch(pair), Charge: src.spender.chargeAdoption(ctx, s)}
	if s.ARNToAdopt() != "" {
		return src.Claimer.AdoptNamed(ctx, s, adoption)
	}
	if tried, err := src.Claimer.AdoptFromAgent(ctx, s, adoption); tried {
		return err
	}
	if src.InFlight.pending(s) {
		return waitForImport()
	}
	if err := src.Guard.CheckDiscovery(ctx, s.ACM, s.Object, pair.ChainPEM()); err != nil {
		return err
	}
	err := src.spender.payForCertificate(ctx, s, func() error {
		return src.InFlight.track(ctx, s, func() error { return src.importFirst(ctx, s, pair) })
	})
	if cloud.IsUncertain(err) {
		return waitForImport()
	}
	return src.quota.startIfExceeded(s, err)
}

func waitForImport() error {
	return reconcileerr.Waiting(reconcileerr.ReasonImporting,
		"An import got no clear answer, or the controller restarted. Looking in ACM for a while, so as not to import twice.").RetryAfter(inFlightPoll)
}

func (src *Source) importFirst(ctx context.Context, s *scope.Scope, pair *keypair.Pair) error {
	tags := claim.NewTags(s)
	arn, err := s.ACM.Import(ctx, pair, tags)
	if err != nil {
		return err
	}
	s.Bind(arn)
	claim.Confirm(s, tags)
	src.markImported(s, pair)
	s.Events.Normal(reconcileerr.ReasonImported, "Imported the Secret's certificate as "+arn+".", s.EventTargets()...)
	return nil
}

// markImported makes the status say what was just sent to ACM, which saves asking ACM for it.
func (src *Source) markImported(s *scope.Scope, pair *keypair.Pair) {
	s.SetChain(string(pair.ChainPEM()))
	s.Status.MarkImported(keypair.Names(pair.Leaf))
	s.MarkChecked(time.Time{})
	src.verdict = newVerdict(s, nil)
}

func (src *Source) findImport(ctx context.Context, s *scope.Scope, pair *keypair.Pair) (bool, error) {
	summaries, err := listCandidates(ctx, s, pair)
	if err != nil {
		return false, err
	}
	summaries = slices.DeleteFunc(summaries, func(summary *cloud.Summary) bool { return !canTake(summary, pair) })
	search := claim.Search{
		// A reimport changes a certificate's names, so a listing can show our certificate under any names.
		Candidates: append(claim.Rank(summaries, s.HintedARNs()), s.ACM.RecentlyOwnedBy(s.Owner.String())...),
		Fits:       func(certificate *cloud.Certificate) bool { return canTake(&certificate.Summary, pair) },
	}

	serial := keypair.Serial(pair.Leaf.SerialNumber)
	if unanswered := s.Status.Get().StartedAt; unanswered != nil {
		copies := likelyCopies(ctx, s, pair, summaries)
		search.Candidates = append(search.Candidates, copies...)
		search.Suspects = createdSince(unanswered.Time, copies, summaries)
	}
	if predecessor := s.Object.Spec.Replaces; predecessor != nil && predecessor.RefusedSerial == serial {
		search.Candidates = slices.DeleteFunc(search.Candidates, func(arn string) bool { return arn == predecessor.ARN })
	}
	return src.Claimer.Find(ctx, s, search)
}

// likelyCopies returns the ARNs under which ACM may hold the pair. A search by serial number can show a certificate before the
// listing does. The listing serves when the search fails: it may be denied or missing, and it refuses a serial of one byte.
func likelyCopies(ctx context.Context, s *scope.Scope, pair *keypair.Pair, summaries []*cloud.Summary) []string {
	if arns, err := s.ACM.WithSerial(ctx, keypair.Serial(pair.Leaf.SerialNumber)); err == nil {
		return arns
	}
	var arns []string
	for _, summary := range summaries {
		if summary.NotAfter.Equal(pair.Leaf.NotAfter) {
			arns = append(arns, summary.ARN)
		}
	}
	return arns
}

// listCandidates returns the certificates that share a name with the pair, and the certificates that the Secret's annotations name.
// A Secret can come back from a backup with other names and its old ARN.
func listCandidates(ctx context.Context, s *scope.Scope, pair *keypair.Pair) ([]*cloud.Summary, error) {
	summaries, err := s.ACM.WithAnyName(ctx, keypair.Names(pair.Leaf))
	if err != nil {
		return nil, err
	}
	listing, err := s.ACM.Inventory(ctx, s.InventoryInterval)
	if err != nil {
		return nil, err
	}
	for _, arn := range s.HintedARNs() {
		if summary := listing.Get(arn); summary != nil && !slices.Contains(summaries, summary) {
			summaries = append(summaries, summary)
		}
	}
	return summaries, nil
}

// createdSince returns the ARNs whose summary is not clearly older than a call. The margin allows for the two clocks' difference.
func createdSince(call time.Time, arns []string, summaries []*cloud.Summary) []string {
	var recent []string
	for _, summary := range summaries {
		if slices.Contains(arns, summary.ARN) && summary.CreatedAt.After(call.Add(-importSettles)) {
			recent = append(recent, summary.ARN)
		}
	}
	return recent
}

// canTake reports whether a pair could be imported over a certificate. ACM does not let a reimport change the type of key.
func canTake(summary *cloud.Summary, pair *keypair.Pair) bool {
	algorithm, _ := keypair.Algorithm(pair.Leaf.PublicKey)
	return summary.Kind == cloud.KindImported && summary.KeyAlgorithm == algorithm
}

// pairMismatch returns the Mismatch of a claim.Adoption for a pair.
func pairMismatch(pair *keypair.Pair) func(*cloud.Certificate) string {
	return func(have *cloud.Certificate) string {
		if canTake(&have.Summary, pair) {
			return ""
		}
		algorithm, _ := keypair.Algorithm(pair.Leaf.PublicKey)
		return fmt.Sprintf("it is %s with the key %s, and the Secret needs an import with %s", have.Kind, have.KeyAlgorithm, algorithm)
	}
}
