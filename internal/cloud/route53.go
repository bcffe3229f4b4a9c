package cloud

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/route53/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// zoneMaxAge is long, since a zone's name and name servers never change.
const zoneMaxAge = 5 * time.Minute

// route53Shared is what all identities of one account have in common.
type route53Shared struct {
	limiter *limiter
	// writing serialises changes per zone, since Route 53 refuses one while it applies another.
	writing  keyLocks
	breakers breakers
}

func newRoute53Shared(rates Rates) *route53Shared {
	return &route53Shared{limiter: rates.limiter(route53Rate)}
}

// Route53 is Amazon Route 53, as one identity sees it.
type Route53 struct {
	client *route53.Client
	*route53Shared
	listing freshValue[[]Zone]

	mu      sync.Mutex
	zones   map[string]*freshValue[Zone]
	batches map[string]*zoneBatch
}

func newRoute53(cfg aws.Config, shared *route53Shared) *Route53 {
	pace := paced(func(string) *limiter { return shared.limiter })
	return &Route53{
		client:        route53.NewFromConfig(cfg, route53.WithAPIOptions(pace, shared.breakers.guard)),
		route53Shared: shared,
		zones:         map[string]*freshValue[Zone]{},
		batches:       map[string]*zoneBatch{},
	}
}

// Zone is a hosted zone.
type Zone struct {
	ID string
	// Name is in the form of dnsname.Fold.
	Name    string
	Private bool
	// Linked is set for a zone that belongs to another AWS service and cannot be edited.
	Linked bool
	// NameServers is a dnsname.Set. Listings leave it empty.
	NameServers []string
}

// Zones returns the account's hosted zones, from a listing that is at most this old.
func (r *Route53) Zones(ctx context.Context, maxAge time.Duration) ([]Zone, error) {
	return r.listing.get(ctx, maxAge, func() ([]Zone, error) {
		var zones []Zone
		for pages := route53.NewListHostedZonesPaginator(r.client, &route53.ListHostedZonesInput{}); pages.HasMorePages(); {
			page, err := pages.NextPage(ctx)
			if err != nil {
				return nil, err
			}
			for i := range page.HostedZones {
				zones = append(zones, zoneFrom(&page.HostedZones[i]))
			}
		}
		return zones, nil
	})
}

// Zone returns one hosted zone, with its name servers. The ID may start with /hostedzone/.
func (r *Route53) Zone(ctx context.Context, id string) (Zone, error) {
	id = bareZoneID(id)
	r.mu.Lock()
	cached := entry(r.zones, id, func() *freshValue[Zone] { return &freshValue[Zone]{} })
	r.mu.Unlock()
	return cached.get(ctx, zoneMaxAge, func() (Zone, error) {
		out, err := r.client.GetHostedZone(ctx, &route53.GetHostedZoneInput{Id: &id})
		if err != nil {
			return Zone{}, err
		}
		zone := zoneFrom(out.HostedZone)
		if out.DelegationSet != nil {
			zone.NameServers = dnsname.Set(out.DelegationSet.NameServers...)
		}
		return zone, nil
	})
}

func zoneFrom(zone *types.HostedZone) Zone {
	return Zone{
		ID:      bareZoneID(aws.ToString(zone.Id)),
		Name:    dnsname.Fold(aws.ToString(zone.Name)),
		Private: zone.Config != nil && zone.Config.PrivateZone,
		Linked:  zone.LinkedService != nil,
	}
}

func bareZoneID(id string) string {
	return id[strings.LastIndex(id, "/")+1:]
}
