package cloudtest

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// Account returns AccountID.
func (a *ACM) Account() string { return a.AccountID }

// RequestGate returns the gate for requests.
func (a *ACM) RequestGate() *cloud.Gate { return a.requests }

// ImportGate returns the gate for imports.
func (a *ACM) ImportGate() *cloud.Gate { return a.imports }

// LockNames locks nothing, since the fake has one caller.
func (a *ACM) LockNames(context.Context, string, []string) (unlock func(), _ error) {
	return func() {}, nil
}

// LockCertificate locks nothing, since the fake has one caller.
func (a *ACM) LockCertificate(context.Context, string) (unlock func(), _ error) {
	return func() {}, nil
}

// Request adds a certificate that waits for validation. A token that was used before returns the earlier ARN.
func (a *ACM) Request(_ context.Context, order cloud.Order, token string, tags ownership.Tags) (string, error) {
	err := a.call("RequestCertificate", func() error {
		if a.byToken[token] == "" {
			a.byToken[token] = a.AddPending(order, tags).ARN
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return a.byToken[token], nil
}

// Describe returns a copy of a certificate.
func (a *ACM) Describe(_ context.Context, arn string) (described *cloud.Certificate, err error) {
	err = a.callOn("DescribeCertificate", arn, func(c *Certificate) error {
		described = c.described()
		return nil
	})
	return described, err
}

// Chain returns an issued certificate and its issuers.
func (a *ACM) Chain(_ context.Context, arn string) (chain string, err error) {
	err = a.callOn("GetCertificate", arn, func(c *Certificate) error {
		if c.Pair == nil {
			return Error("RequestInProgressException")
		}
		chain = string(c.Pair.ChainPEM())
		return nil
	})
	return chain, err
}

// Export returns the pair of an issued certificate that is exportable or private.
func (a *ACM) Export(_ context.Context, arn string) (pair *keypair.Pair, err error) {
	err = a.callOn("ExportCertificate", arn, func(c *Certificate) error {
		switch {
		case !c.Exportable && c.Kind != cloud.KindPrivate:
			return Error("ValidationException")
		case c.Pair == nil:
			return Error("RequestInProgressException")
		}
		pair = c.Pair
		return nil
	})
	return pair, err
}

// Renew starts a renewal, which Issue ends.
func (a *ACM) Renew(_ context.Context, arn string) error {
	return a.callOn("RenewCertificate", arn, func(c *Certificate) error {
		c.Renewal = cloud.Renewal{Status: cloud.RenewalStarted, UpdatedAt: a.clock.Now()}
		return nil
	})
}

// Import adds an imported certificate.
func (a *ACM) Import(_ context.Context, pair *keypair.Pair, tags ownership.Tags) (arn string, err error) {
	err = a.call("ImportCertificate", func() error {
		arn = a.AddImported(pair, tags).ARN
		return nil
	})
	if err != nil {
		return "", err
	}
	return arn, nil
}

// Reimport replaces the pair of an imported certificate.
func (a *ACM) Reimport(_ context.Context, arn string, pair *keypair.Pair) error {
	return a.callOn("ImportCertificate", arn, func(c *Certificate) error {
		a.setPair(c, pair)
		return nil
	})
}

// Delete deletes a certificate that is not in use. A certificate that has gone counts as deleted.
func (a *ACM) Delete(_ context.Context, arn string) error {
	return a.call("DeleteCertificate", func() error {
		if c := a.Certificates[arn]; c != nil && len(c.InUseBy) > 0 {
			return Error("ResourceInUseException")
		}
		delete(a.Certificates, arn)
		a.deleted[arn] = true
		return nil
	})
}

// Deleted reports whether Delete has deleted the certificate.
func (a *ACM) Deleted(arn string) bool { return a.deleted[arn] }

// Tags returns a copy of a certificate's tags.
func (a *ACM) Tags(_ context.Context, arn string) (tags ownership.Tags, err error) {
	err = a.callOn("ListTagsForCertificate", arn, func(c *Certificate) error {
		tags = maps.Clone(c.Tags)
		return nil
	})
	return tags, err
}

// RecentTags returns what a test has put in Recent.
func (a *ACM) RecentTags(arn string) (ownership.Tags, bool) {
	tags, known := a.Recent[arn]
	return tags, known
}

// RecentlyOwnedBy knows no certificates, as after a restart.
func (a *ACM) RecentlyOwnedBy(string) []string { return nil }

// AddTags adds or overwrites tags. With none it makes no call.
func (a *ACM) AddTags(_ context.Context, arn string, tags ownership.Tags) error {
	if len(tags) == 0 {
		return nil
	}
	return a.callOn("AddTagsToCertificate", arn, func(c *Certificate) error {
		maps.Copy(c.Tags, tags)
		return nil
	})
}

// RemoveTags removes each tag that still has the value given. With none it makes no call.
func (a *ACM) RemoveTags(_ context.Context, arn string, tags ownership.Tags) error {
	if len(tags) == 0 {
		return nil
	}
	return a.callOn("RemoveTagsFromCertificate", arn, func(c *Certificate) error {
		maps.DeleteFunc(c.Tags, func(key, value string) bool {
			given, found := tags[key]
			return found && given == value
		})
		return nil
	})
}

// List returns a new listing, whatever age the caller accepts.
func (a *ACM) List(context.Context, time.Duration) (listing *cloud.Listing, err error) {
	err = a.call("ListCertificates", func() error {
		var summaries []*cloud.Summary
		for _, c := range a.Certificates {
			summaries = append(summaries, &c.described().Summary)
		}
		listing = cloud.NewListing(a.clock.Now(), summaries...)
		return nil
	})
	return listing, err
}

// Inventory is List.
func (a *ACM) Inventory(ctx context.Context, interval time.Duration) (*cloud.Listing, error) {
	return a.List(ctx, interval)
}

// WithAnyName returns the certificates that have one of the names.
func (a *ACM) WithAnyName(ctx context.Context, names []string) ([]*cloud.Summary, error) {
	listing, err := a.List(ctx, 0)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Collect(listing.All()), func(summary *cloud.Summary) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(summary.Names, name) })
	}), nil
}

// WithSerial returns the ARNs of the certificates that have a serial number.
func (a *ACM) WithSerial(_ context.Context, serial string) (arns []string, err error) {
	err = a.call("SearchCertificates", func() error {
		arns = slices.DeleteFunc(slices.Sorted(maps.Keys(a.Certificates)), func(arn string) bool { return a.Certificates[arn].Serial != serial })
		return nil
	})
	return arns, err
}

func (c *Certificate) described() *cloud.Certificate {
	described := c.Certificate
	described.InUse = len(c.InUseBy) > 0
	return &described
}

// ValidationRecords returns the records that the fake asks for.
func ValidationRecords(names []string) []cloud.CNAME {
	var records []cloud.CNAME
	for _, name := range dnsname.Set(names...) {
		domain := dnsname.Domain(name)
		if record := (cloud.CNAME{Domain: domain, Name: "_token." + domain + ".", Value: "_value.acm-validations.aws."}); !slices.Contains(records, record) {
			records = append(records, record)
		}
	}
	return records
}
