package planner

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/utils/clock"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// locatePause is how long a failure is remembered, so that many objects do not each wait for credentials that are missing.
	locatePause = 10 * time.Second
	// locateTimeout leaves the SDK the time to give up on instance metadata, so that the message can name that cause.
	locateTimeout = 20 * time.Second
)

// Location is where the load balancers are. They can use only the certificates of their own region and account.
type Location struct {
	Region, Account string
}

func (l Location) String() string {
	if l == (Location{}) {
		return "the load balancers' region and account"
	}
	return fmt.Sprintf("%s of account %s", l.Region, l.Account)
}

// Contains reports whether a certificate is in the location. The zero Location is for a caller that does not know, and contains all.
func (l Location) Contains(arn string) bool {
	return l == Location{} || cloud.RegionOf(arn) == l.Region && cloud.AccountOf(arn) == l.Account
}

// ACM is the part of ACM that a Planner reads.
type ACM interface {
	Account() string
	Describe(ctx context.Context, arn string) (*cloud.Certificate, error)
	Inventory(ctx context.Context, interval time.Duration) (*cloud.Listing, error)
}

// Account is the AWS account of the load balancers.
type Account interface {
	// Locate returns the Location, or why it is unknown.
	Locate(ctx context.Context) (Location, error)
	// OpenACM returns ACM in the Location, or nil if the caller has no access to it.
	OpenACM(ctx context.Context) ACM
}

// Locator is the controller's Account. It takes from the controller's own identity what the flags leave open.
type Locator struct {
	Provider *cloud.Provider
	Clock    clock.PassiveClock
	Location Location

	mu       sync.Mutex
	failure  error
	failedAt time.Time
	// noACMUntil is when to try again to open ACM, after a failure.
	noACMUntil time.Time
}

// Locate implements Account.
func (l *Locator) Locate(ctx context.Context) (Location, error) {
	l.mu.Lock()
	location, failure, paused := l.Location, l.failure, l.Clock.Since(l.failedAt) <= locatePause
	l.mu.Unlock()
	switch {
	case location.Region != "" && location.Account != "":
		return location, nil
	case paused:
		return location, failure
	}
	location, failure = l.complete(ctx, location)

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.Location.Account == "" || failure == nil {
		l.Location = location
	}
	if failure != nil {
		l.failure, l.failedAt = failure, l.Clock.Now()
	}
	return location, failure
}

func (l *Locator) complete(ctx context.Context, location Location) (Location, error) {
	if location.Region == "" {
		location.Region = cloud.DefaultRegion(ctx)
	}
	if location.Region == "" {
		return location, reconcileerr.Blocked(reconcileerr.ReasonUnknownLoadBalancerAccount, "The controller has no AWS_REGION, so it cannot tell where the load balancers are. Set the chart's loadBalancers.region.")
	}
	if location.Account != "" {
		return location, nil
	}
	ctx, cancel := context.WithTimeout(ctx, locateTimeout)
	defer cancel()
	session, err := l.Provider.Session(ctx, cloud.Identity{Region: location.Region})
	if err != nil {
		return location, reconcileerr.Blocked(reconcileerr.ReasonUnknownLoadBalancerAccount, "The controller cannot tell which account the load balancers are in. Set the chart's loadBalancers.account.").
			Append(reconcileerr.From(err).Message).RetryAfter(locatePause)
	}
	location.Account = session.Account
	return location, nil
}

// OpenACM implements Account. It returns nil if the controller has no identity of its own in the load balancers' account.
func (l *Locator) OpenACM(ctx context.Context) ACM {
	l.mu.Lock()
	location, paused := l.Location, l.Clock.Now().Before(l.noACMUntil)
	l.mu.Unlock()
	if paused {
		return nil
	}
	session, err := l.Provider.Session(ctx, cloud.Identity{Region: location.Region})
	if err == nil && session.Account == location.Account {
		return session.ACM
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.noACMUntil = l.Clock.Now().Add(lookupPause)
	return nil
}
