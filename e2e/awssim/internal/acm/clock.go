package acm

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/pki"
)

const tickInterval = 20 * time.Millisecond

// job is a key and certificate to be made outside the lock.
type job struct {
	certificate *certificate
	order       pki.Order
	issue       func(pki.Order) (pki.Pair, error)
}

// Run validates, issues and renews certificates until ctx ends.
func (s *Service) Run(ctx context.Context) {
	var jobs sync.WaitGroup
	defer jobs.Wait()
	// Each key family has its own slots, so that a backlog of slow RSA keys
	// delays neither the other family nor the API.
	slots := map[bool]chan struct{}{
		true:  make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)),
		false: make(chan struct{}, 1),
	}
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		for _, j := range s.tick() {
			jobs.Go(func() { s.work(ctx, j, slots[pki.IsRSA(j.order.KeyAlgorithm)]) })
		}
	}
}

func (s *Service) work(ctx context.Context, j job, slots chan struct{}) {
	select {
	case <-ctx.Done():
	case slots <- struct{}{}:
		pair, err := j.issue(j.order)
		<-slots
		s.finish(j.certificate, pair, err)
	}
}

func (s *Service) tick() []job {
	s.mu.Lock()
	defer s.mu.Unlock()
	var jobs []job
	now := time.Now()
	for _, r := range s.regions {
		settings := s.settings.Get(r.account)
		s.startManagedRenewals(r, settings, now)
		for _, c := range r.active {
			if c.signing || !s.advance(c, settings, now) {
				continue
			}
			j, obstacle := s.prepare(c, s.settingsOf(c, settings), now)
			if obstacle != "" {
				c.fail(obstacle, now)
				continue
			}
			c.signing = true
			jobs = append(jobs, j)
		}
	}
	return jobs
}

// advance moves a certificate on, and reports whether it is time to sign.
func (s *Service) advance(c *certificate, settings control.Settings, now time.Time) bool {
	switch {
	case c.deleted():
		if !now.Before(c.goneAt) {
			delete(c.region.certificates, c.arn)
			delete(c.region.active, c.arn)
		}
	case c.state == control.StatusPending:
		return s.advanceRequest(c, settings, now)
	case c.renewing():
		return s.advanceRenewal(c, settings, now)
	default:
		delete(c.region.active, c.arn)
	}
	return false
}

func (s *Service) advanceRequest(c *certificate, settings control.Settings, now time.Time) bool {
	switch {
	case now.Sub(c.createdAt) >= settings.Delays.ValidationTimeout:
		c.state = control.StatusTimedOut
	case settings.HoldValidation:
	case c.kind == control.TypePublic && slices.ContainsFunc(c.names, notPublic):
		if !now.Before(c.foundAt.Add(settings.Delays.Validation)) {
			c.fail("INVALID_PUBLIC_DOMAIN", now)
		}
	default:
		return s.validate(c, settings.Delays, now)
	}
	return false
}

// prepare returns the job that signs a certificate or, if it cannot be signed, the
// failure reason.
func (s *Service) prepare(c *certificate, settings control.Settings, now time.Time) (job, string) {
	j := job{certificate: c, order: pki.Order{Names: c.names, KeyAlgorithm: c.keyAlgorithm}}
	j.order.NotBefore, j.order.NotAfter = c.nextValidity(settings, now)
	if c.kind == control.TypePrivate {
		ca := s.privateCAs[c.caARN]
		if ca == nil {
			return job{}, "PCA_RESOURCE_NOT_FOUND"
		}
		j.issue = ca.signer.Issue
		return j, ca.obstacle(j.order, c.versions > 0)
	}
	if slices.ContainsFunc(c.names, s.caaForbids) {
		return job{}, "CAA_ERROR"
	}
	j.issue = s.publicCA.Issue
	return j, ""
}

func (c *certificate) nextValidity(settings control.Settings, now time.Time) (notBefore, notAfter time.Time) {
	lifetime := settings.Lifetime
	if c.kind == control.TypePrivate {
		lifetime = settings.PrivateLifetime
	}
	if c.versions == 0 || settings.BackdateRenewals {
		now = now.Add(-settings.Backdate)
	}
	if settings.ExactDates || lifetime < 2*control.Day {
		return now, now.Add(lifetime)
	}
	notBefore = now.Truncate(control.Day)
	return notBefore, notBefore.Add(lifetime.Round(control.Day) - time.Second)
}

// finish installs a signed certificate, unless it is no longer wanted.
func (s *Service) finish(c *certificate, pair pki.Pair, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.signing = false
	now := time.Now()
	switch {
	case c.deleted():
	case err != nil:
		c.fail("OTHER", now)
	case c.state == control.StatusPending:
		s.bill(c, now, control.BillIssuance)
		c.install(pair, now)
	case c.renewing() && c.state == control.StatusIssued:
		s.bill(c, now, c.renewal.bills...)
		c.install(pair, now)
		c.renewal.set(renewalSuccess, now)
		c.exportableAt = now.Add(s.settings.Get(c.region.account).Delays.ExportAfterRenewal)
	}
}

// fail ends the request or the renewal that is under way.
func (c *certificate) fail(reason string, now time.Time) {
	if c.state == control.StatusPending {
		c.state, c.reason = control.StatusFailed, reason
	} else if c.renewing() {
		c.renewal.set(renewalFailed, now)
		c.renewal.reason = reason
	}
}
