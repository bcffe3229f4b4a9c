package solver

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Faults has at most one error for each domain. Each error names its Domain, and speaks of no other.
type Faults []*reconcileerr.Error

// add keeps a domain's first error, and ignores nil. It returns false for a passing fault, which the next domain would meet too.
func (f *Faults) add(domain string, err error) (goOn bool) {
	if err == nil {
		return true
	}
	fault := reconcileerr.From(err).About(domain)
	if f.Of(domain) == nil {
		*f = append(*f, fault)
	}
	return fault.Severity == reconcileerr.SeverityBlocked
}

// Of returns a domain's fault, or nil.
func (f Faults) Of(domain string) *reconcileerr.Error {
	fault, _ := lo.Find(f, func(fault *reconcileerr.Error) bool { return fault.Domain == domain })
	return fault
}

// Join returns the gravest fault with the messages of all, or nil if there is none.
func (f Faults) Join() *reconcileerr.Error {
	if len(f) == 0 {
		return nil
	}
	joined := slices.MaxFunc(f, func(a, b *reconcileerr.Error) int { return int(a.Severity - b.Severity) })
	others := lo.Without(lo.Uniq(lo.Map(f, func(fault *reconcileerr.Error, _ int) string { return fault.Message })), joined.Message)
	if len(others) == 0 {
		return joined
	}
	return joined.Append(strings.Join(others, " "))
}
