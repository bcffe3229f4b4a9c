package source

import (
	"context"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
)

const (
	// importSettles covers the wait for the rate limit, the call's timeout and ACM's delay in showing the result.
	importSettles = 90 * time.Second
	// waitAfterRestart is shorter, since it holds up all new imports of a namespace. A second import is free, and is garbage collected.
	waitAfterRestart = 30 * time.Second
)

// ImportsInFlight alone knows which first imports ACM may have carried out without showing the result yet.
// ImportCertificate has no idempotency token, so after such a call the importer searches for a while before it calls again.
//
// The time of the call has to outlive three kinds of loss:
//   - The controller restarts. The time is in status.startedAt, which is stored before the call.
//   - The AWSACMCertificate is deleted and created again. The time is in this process's memory.
//   - Both happen. All that is left is when the namespace last counted against the issuer's limits.
type ImportsInFlight struct {
	ledger *limits.Ledger
	// unanswered holds, by importKey, when an import last got no clear answer.
	unanswered *expirable.LRU[string, time.Time]
}

// NewImportsInFlight returns an ImportsInFlight that knows of no import by this process.
func NewImportsInFlight(ledger *limits.Ledger) *ImportsInFlight {
	return &ImportsInFlight{ledger: ledger, unanswered: expirable.NewLRU[string, time.Time](0, nil, importSettles)}
}

// importKey is the same for every AWSACMCertificate with which one issuer imports one Secret.
func importKey(s *scope.Scope) string { return s.Object.Namespace + "/" + acmcert.Hash(&s.Object.Spec) }

// track makes the call of a first import, and keeps its time for as long as its result is unknown.
func (f *ImportsInFlight) track(ctx context.Context, s *scope.Scope, call func() error) error {
	if err := s.Status.PatchCallStart(ctx, s.Clock.Now()); err != nil {
		return err
	}
	err := call()
	if cloud.IsUncertain(err) {
		f.unanswered.Add(importKey(s), s.Clock.Now())
	} else if err != nil {
		s.Status.ClearCallStart()
	}
	return err
}

// resume copies the time of an unanswered import from a deleted AWSACMCertificate into the status of its replacement.
func (f *ImportsInFlight) resume(s *scope.Scope) {
	if at, found := f.unanswered.Get(importKey(s)); found && s.Status.Get().StartedAt == nil {
		s.Status.SetCallStart(at)
	}
}

// pending reports whether an import may have succeeded that ACM does not show yet.
func (f *ImportsInFlight) pending(s *scope.Scope) bool {
	if s.Status.Get().StartedAt != nil && s.Age() < importSettles {
		return true
	}
	return s.Now.Sub(f.ledger.SpentBeforeStart(s.Issuer, s.Object.Namespace)) < waitAfterRestart
}

// forget ends the wait, since the AWSACMCertificate has its ARN.
func (f *ImportsInFlight) forget(s *scope.Scope) { f.unanswered.Remove(importKey(s)) }
