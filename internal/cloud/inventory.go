package cloud

import (
	"context"
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/acm"
	"github.com/aws/aws-sdk-go-v2/service/acm/types"
	"github.com/hashicorp/golang-lru/v2/expirable"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

const (
	listPageSize = 1000
	// lookupMaxAge is how old a listing may be when it is used to decide that a new certificate is needed. Newer certificates are not
	// duplicated: this process remembers its own, and the idempotency token covers other clusters' requests.
	lookupMaxAge = 5 * time.Second
	// listingLag is the longest that we expect a new certificate to be missing from listings.
	listingLag = 5 * time.Minute
	// tokenLifetime is how long an idempotency token returns the same ARN.
	tokenLifetime = time.Hour
	// recentTagsLifetime is how long tags are cached. The cache saves reading the same tags for each of many Secrets with one wildcard.
	recentTagsLifetime = 10 * time.Minute
)

// Listing is an immutable snapshot of the certificates of an account and region. ACM lists a new
// certificate late, so a certificate that is missing here may still exist.
type Listing struct {
	// Taken is when the first page was asked for.
	Taken   time.Time
	byARN   map[string]*Summary
	byName  map[string][]*Summary
	pending int
}

// NewListing returns a listing of these certificates.
func NewListing(taken time.Time, summaries ...*Summary) *Listing {
	listing := &Listing{Taken: taken, byARN: map[string]*Summary{}, byName: map[string][]*Summary{}}
	for _, summary := range summaries {
		listing.add(summary)
	}
	return listing
}

// Get returns a certificate's summary, or nil.
func (l *Listing) Get(arn string) *Summary { return l.byARN[arn] }

// WithName returns the certificates that have a name. The list must not be changed.
func (l *Listing) WithName(name string) []*Summary { return l.byName[name] }

// Pending returns how many certificates wait for validation.
func (l *Listing) Pending() int { return l.pending }

// All returns the summaries, in no order.
func (l *Listing) All() iter.Seq[*Summary] { return maps.Values(l.byARN) }

// Pages returns how many calls the listing takes.
func (l *Listing) Pages() int { return max(1, (len(l.byARN)+listPageSize-1)/listPageSize) }

// Lifetime returns how long to keep the listing so that refreshing it costs one call per interval: the interval times its pages.
func (l *Listing) Lifetime(interval time.Duration) time.Duration {
	return interval * time.Duration(l.Pages())
}

type inventory struct {
	listing freshValue[*Listing]
	tags    *expirable.LRU[string, ownership.Tags]
	deleted *expirable.LRU[string, struct{}]

	mu sync.Mutex
	// unlisted has the certificates that this process created and that no listing has shown yet.
	unlisted map[string]*Summary
}

func newInventory() *inventory {
	return &inventory{
		tags:     expirable.NewLRU[string, ownership.Tags](0, nil, recentTagsLifetime),
		deleted:  expirable.NewLRU[string, struct{}](0, nil, tokenLifetime),
		unlisted: map[string]*Summary{},
	}
}

func (i *inventory) created(summary Summary, tags ownership.Tags) {
	i.mu.Lock()
	defer i.mu.Unlock()
	summary.CreatedAt = time.Now()
	i.unlisted[summary.ARN] = &summary
	i.tags.Add(summary.ARN, tags.Identity())
}

// stillUnlisted drops from unlisted the certificates that the listing shows or that are too old, and returns the rest.
func (i *inventory) stillUnlisted(listing *Listing) []*Summary {
	i.mu.Lock()
	defer i.mu.Unlock()
	maps.DeleteFunc(i.unlisted, func(arn string, summary *Summary) bool {
		return listing.Get(arn) != nil || time.Since(summary.CreatedAt) > listingLag
	})
	return slices.Collect(maps.Values(i.unlisted))
}

// List returns a listing that is at most maxAge old. All identities of the account share it.
func (a *ACM) List(ctx context.Context, maxAge time.Duration) (*Listing, error) {
	return a.inventory.listing.get(ctx, maxAge, func() (*Listing, error) { return a.list(ctx) })
}

// Inventory is List for callers that poll. It keeps a listing of n pages for n
// intervals, so the rate of calls does not grow with the account.
func (a *ACM) Inventory(ctx context.Context, interval time.Duration) (*Listing, error) {
	if last, _ := a.inventory.listing.since(time.Time{}); last != nil {
		interval = last.Lifetime(interval)
	}
	return a.List(ctx, interval)
}

func (a *ACM) list(ctx context.Context) (*Listing, error) {
	listing := NewListing(time.Now())
	err := a.each(ctx, acm.ListCertificatesInput{}, func(summary *Summary) {
		if summary.Kind.Unusable() == "" {
			listing.add(summary)
		}
	})
	if err != nil {
		return nil, err
	}
	return listing, nil
}

// ListEveryKind is a new listing that also has the certificates which no issuer can use. ACM lists two of those kinds only if asked for each.
func (a *ACM) ListEveryKind(ctx context.Context) (*Listing, error) {
	listing := NewListing(time.Now())
	for _, filter := range []acm.ListCertificatesInput{
		{},
		{CertificateKeyPairOrigins: []types.CertificateKeyPairOrigin{types.CertificateKeyPairOriginAcme}},
		{RootHierarchyTypes: types.RootHierarchyType("").Values()},
	} {
		if err := a.each(ctx, filter, listing.add); err != nil {
			return nil, err
		}
	}
	return listing, nil
}

func (a *ACM) each(ctx context.Context, filter acm.ListCertificatesInput, visit func(*Summary)) error {
	filter.MaxItems = aws.Int32(listPageSize)
	// Without this filter ACM lists small RSA keys only.
	filter.Includes = &types.Filters{KeyTypes: []types.KeyAlgorithm{
		types.KeyAlgorithmRsa1024, types.KeyAlgorithmRsa2048, types.KeyAlgorithmRsa3072, types.KeyAlgorithmRsa4096,
		types.KeyAlgorithmEcPrime256v1, types.KeyAlgorithmEcSecp384r1, types.KeyAlgorithmEcSecp521r1,
	}}
	for pages := acm.NewListCertificatesPaginator(a.client, &filter); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return err
		}
		for i := range page.CertificateSummaryList {
			visit(summaryFrom(&page.CertificateSummaryList[i]))
		}
	}
	return nil
}

func (l *Listing) add(summary *Summary) {
	l.byARN[summary.ARN] = summary
	if summary.Status == StatusPending {
		l.pending++
	}
	for _, name := range indexNames(summary.Names) {
		l.byName[name] = append(l.byName[name], summary)
	}
}

// indexNames returns the keys under which a certificate is indexed. A certificate with no fully qualified name gets the empty key,
// because ACM lists its IP address or bare common name while keypair.Names returns nothing, and both must find it.
func indexNames(names []string) []string {
	for _, name := range names {
		if _, err := dnsname.Normalize(name); err == nil {
			return names
		}
	}
	return []string{""}
}

// WithAnyName returns the certificates that have any of the names. It includes certificates that this process has just made.
func (a *ACM) WithAnyName(ctx context.Context, names []string) ([]*Summary, error) {
	listing, err := a.List(ctx, lookupMaxAge)
	if err != nil {
		return nil, err
	}
	unlisted := a.inventory.stillUnlisted(listing)
	// Another caller may have fetched a newer listing meanwhile and dropped its certificates from unlisted, so use the newest listing.
	if listing, err = a.List(ctx, listingLag); err != nil {
		return nil, err
	}
	found := map[string]*Summary{}
	for _, name := range indexNames(names) {
		for _, summary := range unlisted {
			if slices.Contains(indexNames(summary.Names), name) {
				found[summary.ARN] = summary
			}
		}
		for _, summary := range listing.byName[name] {
			found[summary.ARN] = summary
		}
	}
	return slices.DeleteFunc(slices.Collect(maps.Values(found)), func(summary *Summary) bool { return a.Deleted(summary.ARN) }), nil
}

// WithSerial returns the ARNs of the certificates that have a serial number.
func (a *ACM) WithSerial(ctx context.Context, serial string) ([]string, error) {
	pages := acm.NewSearchCertificatesPaginator(a.client, &acm.SearchCertificatesInput{
		FilterStatement: &types.CertificateFilterStatementMemberFilter{Value: &types.CertificateFilterMemberX509AttributeFilter{
			Value: &types.X509AttributeFilterMemberSerialNumber{Value: serial},
		}},
	})
	var arns []string
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, err
		}
		for _, result := range page.Results {
			arns = append(arns, aws.ToString(result.CertificateArn))
		}
	}
	return arns, nil
}
