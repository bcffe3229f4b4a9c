package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// want is what an existing certificate must be like, as far as a listing shows it. Its methods are pure.
type want struct {
	cloud.Order
	// retired is the ARN that the replace annotation has ruled out, or "".
	retired string
	now     time.Time
}

func wantOf(s *scope.Scope, order cloud.Order) want {
	w := want{Order: order, now: s.Now}
	if predecessor := s.Object.Spec.Replaces; predecessor != nil && predecessor.RetiredKey != "" {
		w.retired = predecessor.ARN
	}
	return w
}

// searchNames returns the names of which a certificate must have one, to cover any of the wanted names.
func (w want) searchNames() (names []string) {
	for _, name := range w.Names {
		names = append(names, dnsname.Covering(name)...)
	}
	return dnsname.Set(names...)
}

// uncovered returns the wanted names that a certificate with these names does not cover.
func (w want) uncovered(names []string) []string {
	return slices.DeleteFunc(slices.Clone(w.Names), func(name string) bool { return dnsname.AnyCovers(names, name) })
}

func (w want) fits(have *cloud.Summary) bool {
	return have.Status == cloud.StatusIssued && w.wrongKind(have) == "" && w.wrongNames(have) == ""
}

// wrongKind says how a certificate differs in anything but its names, or returns "". One that is pending does not differ.
func (w want) wrongKind(have *cloud.Summary) string {
	switch private := have.Kind == cloud.KindPrivate; {
	case have.ARN == w.retired:
		return "the replace annotation has retired it"
	case have.Kind.Unusable() != "":
		return have.Kind.Unusable()
	case !issuedOrPending(have):
		return "it is " + string(have.Status)
	case private && w.CAARN == "":
		return "it is from a private CA"
	case !private && w.CAARN != "":
		return "it is not from a private CA"
	case w.Exportable && !private && !have.Exportable:
		return "it is not exportable"
	case w.Exportable && have.KeyAlgorithm != w.KeyAlgorithm:
		return "it has the key type " + have.KeyAlgorithm
	}
	return ""
}

// wrongNames says why a certificate's names do not fit, or returns "".
func (w want) wrongNames(have *cloud.Summary) string {
	switch missing := w.uncovered(have.Names); {
	case len(missing) > 0:
		return "it does not cover " + strings.Join(missing, ", ")
	// Otherwise a Certificate for one host would get the key of a wildcard.
	case w.Exportable && !slices.Equal(have.Names, dnsname.Set(w.Names...)):
		return "its key also serves names that the Certificate does not list"
	}
	return ""
}

// isEnding reports whether a certificate is in its replacement window. The time of issuance stands in for its start, which a listing lacks.
func (w want) isEnding(have *cloud.Summary) bool {
	return have.Status == cloud.StatusIssued && !w.now.Before(replacementWindowOpens(have.IssuedAt, have.NotAfter))
}

// succeeds reports whether a certificate looks like the next version of an older one, whose owner may have added or dropped names.
func succeeds(next, older *cloud.Summary) bool {
	return next.CreatedAt.After(older.CreatedAt) && slices.ContainsFunc(next.Names, func(name string) bool { return slices.Contains(older.Names, name) })
}

func endsAt(have *cloud.Summary) string { return "it expires at " + status.FormatTime(have.NotAfter) }

// compare puts the nearest certificate first. Among those that fit, that is the narrowest, and then the newest.
// All Secrets and clusters come to the same order.
func (w want) compare(a, b *cloud.Summary) int {
	faults := func(have *cloud.Summary) []int {
		_, wildcards := dnsname.Count(have.Names)
		return []int{
			count(w.wrongKind(have) != ""), len(w.uncovered(have.Names)), count(w.wrongNames(have) != ""),
			count(have.Status != cloud.StatusIssued), count(w.isEnding(have)), wildcards, len(have.Names),
		}
	}
	return cmp.Or(slices.Compare(faults(a), faults(b)), b.CreatedAt.Compare(a.CreatedAt), cmp.Compare(a.ARN, b.ARN))
}

func count(fault bool) int {
	if fault {
		return 1
	}
	return 0
}

// String says in words what is wanted.
func (w want) String() string {
	trust, names := "publicly trusted certificate", strings.Join(w.Names, ", ")
	if w.CAARN != "" {
		trust = "certificate of " + w.CAARN
	}
	if w.Exportable {
		return fmt.Sprintf("an exportable %s, with the key type %s, for exactly %s", trust, w.KeyAlgorithm, names)
	}
	return fmt.Sprintf("a %s that covers %s", trust, names)
}
