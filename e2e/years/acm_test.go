package years

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

const validationTimeout = 72 * time.Hour

// acm adds to the fake what ACM does by itself: it validates, issues, renews, lets expire and bills.
type acm struct {
	*cloudtest.ACM
	dns *fixture.DNS
	now func() time.Time
	// exported has the serial numbers that have been exported.
	exported map[string]bool
	// requests counts the requests for each name.
	requests map[string]int
	bills    []bill
}

// bill is for one name.
type bill struct {
	name     string
	at       time.Time
	lifetime time.Duration
}

// Request forgets a token after an hour at the latest.
func (a *acm) Request(ctx context.Context, order cloud.Order, token string, tags ownership.Tags) (string, error) {
	before := len(a.Certificates)
	arn, err := a.ACM.Request(ctx, order, token+a.now().Truncate(time.Hour).String(), tags)
	for _, name := range order.Names {
		a.requests[name] += len(a.Certificates) - before
	}
	return arn, err
}

func (a *acm) Export(ctx context.Context, arn string) (*keypair.Pair, error) {
	pair, err := a.ACM.Export(ctx, arn)
	if err == nil {
		a.exported[a.Certificates[arn].Serial] = true
	}
	return pair, err
}

// renewalWindow is 45 days today. AWS has not said what it will be for 47 days. This one, too, opens before cert-manager's.
func renewalWindow(c *cloudtest.Certificate) time.Duration {
	if c.NotAfter.Sub(c.NotBefore) < 100*day {
		return 20 * day
	}
	return 45 * day
}

// advance reports whether any certificate has changed.
func (a *acm) advance() (changed bool) {
	for _, arn := range slices.Sorted(maps.Keys(a.Certificates)) {
		c := a.Certificates[arn]
		status, serial, renewal := c.Status, c.Serial, c.Renewal.Status
		a.advanceOne(c)
		changed = changed || status != c.Status || serial != c.Serial || renewal != c.Renewal.Status
	}
	return changed
}

func (a *acm) advanceOne(c *cloudtest.Certificate) {
	now := a.now()
	proven := lo.FilterMap(c.CNAMEs, func(record cloud.CNAME, _ int) (string, bool) { return record.Domain, a.dns.Resolves(record) })
	validates, forbidden := len(proven) == len(c.CNAMEs), slices.ContainsFunc(c.Names, func(name string) bool { return a.dns.CAA[name] })
	setRenewal := func(status cloud.RenewalStatus, reason string) {
		if c.Renewal.Status != status {
			c.Renewal = cloud.Renewal{Status: status, Reason: reason, UpdatedAt: now}
		}
	}
	c.ProvenForRenewal = nil
	c.RenewalEligible = c.Status == cloud.StatusIssued && (len(c.InUseBy) > 0 || a.exported[c.Serial])
	switch pending := c.Status == cloud.StatusPending; {
	case pending && now.Sub(c.CreatedAt) >= validationTimeout:
		c.Status = source.FailureTimedOut
	case pending && validates && forbidden:
		c.Status, c.FailureReason = "FAILED", source.FailureCAA
	case pending && validates:
		a.issue(c)
	case c.Status != cloud.StatusIssued:
	case !now.Before(c.NotAfter):
		c.Status = cloud.StatusExpired
	case c.Renewal.Running() && !validates:
		setRenewal(cloud.RenewalValidating, "")
		c.ProvenForRenewal = proven
	case c.Renewal.Running() && forbidden:
		setRenewal(cloud.RenewalFailed, source.FailureCAA)
	case c.Renewal.Running():
		a.issue(c)
	case c.RenewalEligible && c.Renewal.Status != cloud.RenewalFailed && c.NotAfter.Sub(now) <= renewalWindow(c):
		setRenewal(cloud.RenewalStarted, "")
	}
}

func (a *acm) issue(c *cloudtest.Certificate) {
	a.Issue(c.ARN)
	for _, name := range c.Names {
		if c.Exportable {
			a.bills = append(a.bills, bill{name: name, at: a.now(), lifetime: a.Lifetime})
		}
	}
}
