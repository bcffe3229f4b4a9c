package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// Answer is what a client gets when it asks a listener for a host.
type Answer struct {
	// Certificates are those that cover the host, AWS's likeliest choice first. AWS may give the client any of them.
	Certificates []*Certificate
	// Wrong is the first of them that has ended, or that the client does not trust. It is nil if there is none.
	Wrong *Certificate
}

// Served reports whether the client gets a valid certificate, whichever AWS chooses.
func (a Answer) Served() bool { return len(a.Certificates) > 0 && a.Wrong == nil }

// Serves says which of a listener's certificates a client may get for a host. Besides the public CAs, the client trusts what trusts accepts.
func Serves(listener []*Certificate, host string, trusts func(*Certificate) bool, now time.Time) (answer Answer) {
	covering := dnsname.Covering(host)
	for _, c := range listener {
		if slices.ContainsFunc(covering, func(name string) bool { return slices.Contains(c.Names, name) }) {
			answer.Certificates = append(answer.Certificates, c)
		}
	}
	if len(answer.Certificates) > 1 {
		answer.Certificates = slices.DeleteFunc(answer.Certificates, func(c *Certificate) bool { return c.OnlyDefault })
	}
	slices.SortStableFunc(answer.Certificates, func(a, b *Certificate) int {
		return cmp.Or(prefer(a.Key.ECDSA, b.Key.ECDSA), b.Key.HashBits-a.Key.HashBits, b.Key.Bits-a.Key.Bits, b.NotAfter.Compare(a.NotAfter))
	})
	for _, c := range slices.Backward(answer.Certificates) {
		if c.ended(now) || c.Trust != Public && !trusts(c) {
			answer.Wrong = c
		}
	}
	return answer
}

func (c *Certificate) ended(now time.Time) bool {
	return c.Stage == Ended || c.Stage <= Unmanaged && !c.Renewed && !now.Before(c.NotAfter)
}

func (c *Certificate) covers(host string) bool { return dnsname.AnyCovers(c.Names, host) }

// fits reports whether a type of load balancer takes the certificate's key.
func (c *Certificate) fits(balancerType Type) bool {
	longRSA := !c.Key.ECDSA && c.Key.Bits >= 4096
	return balancerType == Application || !longRSA && (balancerType != Classic || !c.Key.ECDSA)
}

// id is the ARN, or stands in for it until the certificate is issued.
func (c *Certificate) id() string { return cmp.Or(c.ARN, c.Secret.Namespace+"/"+c.Secret.Name) }

// prefer is a comparison that puts true first.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// nameIndex finds items by DNS name, in a time that does not grow with their number.
type nameIndex[T comparable] struct {
	named map[string][]T
	// under has, by wildcard, the items with a name that the wildcard covers.
	under map[string][]T
}

func newNameIndex[T comparable]() nameIndex[T] {
	return nameIndex[T]{named: map[string][]T{}, under: map[string][]T{}}
}

func (x nameIndex[T]) add(item T, names ...string) {
	for _, name := range names {
		x.named[name] = append(x.named[name], item)
		if covering := dnsname.Covering(name); len(covering) > 1 {
			x.under[covering[1]] = append(x.under[covering[1]], item)
		}
	}
}

// covering returns the items with a name that covers the host. An item can appear twice.
func (x nameIndex[T]) covering(host string) (items []T) {
	for _, name := range dnsname.Covering(host) {
		items = append(items, x.named[name]...)
	}
	return items
}

// overlapping also returns the items with a name that the host, if it is a wildcard, covers.
func (x nameIndex[T]) overlapping(host string) []T { return append(x.covering(host), x.under[host]...) }
