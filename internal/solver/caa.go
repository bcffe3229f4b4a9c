package solver

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/miekg/dns"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	tagIssue     = "issue"
	tagIssueWild = "issuewild"
)

// CheckCAA returns an error if CAA records forbid Amazon to issue for a name. A name that cannot be looked up passes, because ACM makes its own check.
func (r *Resolver) CheckCAA(ctx context.Context, name string) error {
	// The closest domain with any CAA record decides (RFC 8659).
	for _, domain := range dnsname.Ancestors(dnsname.Domain(name)) {
		records, err := lookup[*dns.CAA](ctx, r, domain, dns.TypeCAA)
		if tag, allowed := allowsAmazon(records, dnsname.IsWildcard(name)); !allowed {
			// If the domain is a CNAME, the records are its target's. DNS allows no other record beside a CNAME.
			owner, alias := dnsname.Fold(records[0].Hdr.Name), ""
			if owner != domain {
				alias = fmt.Sprintf("%s is a CNAME to %s. ", domain, owner)
			}
			return reconcileerr.Blocked(reconcileerr.ReasonCAAForbidsAmazon, fmt.Sprintf(
				`%sThe CAA records of %s forbid Amazon to issue for %s. Add the record: %[2]s CAA 0 %[4]s "amazon.com".`, alias, owner, name, tag))
		}
		if err != nil || len(records) > 0 {
			break
		}
	}
	return nil
}

// allowsAmazon reports whether the CAA records let Amazon issue, and which tag (issue or issuewild) decided.
func allowsAmazon(records []*dns.CAA, wildcard bool) (tag string, allowed bool) {
	issuers := map[string][]string{}
	for _, record := range records {
		issuer, _, _ := strings.Cut(record.Value, ";")
		tag := strings.ToLower(record.Tag)
		issuers[tag] = append(issuers[tag], dnsname.Fold(issuer))
	}
	tag = tagIssue
	if wildcard && len(issuers[tagIssueWild]) > 0 {
		tag = tagIssueWild
	}
	return tag, len(issuers[tag]) == 0 || slices.ContainsFunc(issuers[tag], isAmazon)
}

func isAmazon(issuer string) bool {
	return slices.Contains([]string{"amazon.com", "amazontrust.com", "awstrust.com", "amazonaws.com"}, issuer)
}
