package acm

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/api"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/pki"
)

// Certificates returns an account's certificates in all regions, oldest first.
func (s *Service) Certificates(account string) []control.Certificate {
	s.mu.Lock()
	defer s.mu.Unlock()
	var held []*certificate
	for key, r := range s.regions {
		if key.account == account {
			held = append(held, r.matching(func(c *certificate) bool { return !c.deleted() })...)
		}
	}
	slices.SortFunc(held, func(a, b *certificate) int { return cmp.Compare(a.sequence, b.sequence) })
	snapshots, now := make([]control.Certificate, len(held)), time.Now()
	for i, c := range held {
		snapshots[i] = c.snapshot(now)
	}
	return snapshots
}

// Certificate returns one of an account's certificates.
func (s *Service) Certificate(account, arn string) (control.Certificate, error) {
	var snapshot control.Certificate
	err := s.with(account, arn, func(c *certificate, now time.Time) error {
		snapshot = c.snapshot(now)
		return nil
	})
	return snapshot, err
}

func (c *certificate) snapshot(now time.Time) control.Certificate {
	snapshot := control.Certificate{
		ARN: c.arn, Region: c.region.name, Type: c.kind, Names: c.names,
		Status: c.status(now), KeyAlgorithm: c.keyAlgorithm, ExportOption: c.exportOption, Exported: c.exported,
		Serial: c.serial(), Versions: c.versions, RenewalStatus: c.renewalStatus(),
		Tags: maps.Clone(c.tags), InUseBy: c.users,
	}
	if c.state == control.StatusFailed {
		snapshot.FailureReason = c.reason
	}
	if leaf := c.pair.Certificate; leaf != nil {
		snapshot.NotBefore, snapshot.NotAfter, snapshot.PEM = leaf.NotBefore, leaf.NotAfter, pki.EncodePEM(leaf)
	}
	for _, v := range c.validations {
		if !slices.ContainsFunc(snapshot.ValidationRecords, func(r control.Record) bool { return r.Name == v.record.Name }) {
			record := control.Record{Name: v.record.Name, Type: v.record.Type, Values: []string{v.record.Value}}
			snapshot.ValidationRecords = append(snapshot.ValidationRecords, record)
		}
	}
	return snapshot
}

// ForceRenewal starts a managed renewal of an eligible certificate.
func (s *Service) ForceRenewal(account, arn string) error {
	return s.with(account, arn, func(c *certificate, now time.Time) error {
		if c.renewing() {
			return errors.New("a renewal is under way already")
		}
		if !c.eligible(now) {
			return errors.New("ACM renews only an issued certificate of its own that is in use, or was exported since its last issuance")
		}
		c.startRenewal(control.BillManagedRenewal, now)
		return nil
	})
}

// SetLifetime overrides an account's settings for the certificates whose first name is under a domain.
func (s *Service) SetLifetime(account, domain string, lifetime control.Lifetime) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lifetimes[account] == nil {
		s.lifetimes[account] = map[string]control.Lifetime{}
	}
	s.lifetimes[account][domain] = lifetime
}

// settingsOf returns the account's settings as they apply to one certificate.
func (s *Service) settingsOf(c *certificate, settings control.Settings) control.Settings {
	for domain, lifetime := range s.lifetimes[c.region.account] {
		if c.kind == control.TypePublic && strings.HasSuffix(c.names[0], "."+domain) {
			settings.Lifetime, settings.ManagedRenewalWindow = lifetime.Lifetime, lifetime.ManagedRenewalWindow
		}
	}
	return settings
}

// SetVariety marks a certificate as an N2, an ACME or a CloudFront one.
func (s *Service) SetVariety(account, arn string, variety control.Variety) error {
	return s.with(account, arn, func(c *certificate, _ time.Time) error {
		c.variety = variety
		return nil
	})
}

// SetInUse replaces the resources that use a certificate, apart from simulated load balancers.
func (s *Service) SetInUse(account, arn string, users []string) error {
	delays := s.settings.Get(account).Delays
	return s.with(account, arn, func(c *certificate, now time.Time) error {
		if len(users) > 0 && c.versions == 0 {
			return errors.New("nothing can use a certificate that has not been issued")
		}
		c.otherUsers = users
		c.updateUsers(delays, now)
		return nil
	})
}

// SetStatus forces a certificate into a status that ACM reaches only with time
// or bad luck.
func (s *Service) SetStatus(account, arn string, change control.StatusChange) error {
	return s.with(account, arn, func(c *certificate, now time.Time) error {
		switch change.Status {
		case control.StatusRevoked:
			c.reason, c.revokedAt = cmp.Or(change.Reason, "UNSPECIFIED"), now
		case control.StatusFailed:
			c.reason = cmp.Or(change.Reason, "OTHER")
		case control.StatusExpired, control.StatusInactive, control.StatusTimedOut:
			c.reason = ""
		default:
			return fmt.Errorf("the status %q cannot be forced", change.Status)
		}
		c.state = change.Status
		return nil
	})
}

// Delete deletes a certificate, even one that is in use.
func (s *Service) Delete(account, arn string) error {
	lag := s.settings.Get(account).Delays.Delete
	return s.with(account, arn, func(c *certificate, now time.Time) error {
		c.region.delete(c, now.Add(lag))
		return nil
	})
}

func (s *Service) with(account, arn string, use func(*certificate, time.Time) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	parsed, _ := api.ParseARN(arn)
	r := s.regions[regionKey{account, parsed.Region}]
	if r == nil || r.certificates[arn] == nil || r.certificates[arn].deleted() {
		return fmt.Errorf("account %s has no certificate %s", account, arn)
	}
	return use(r.certificates[arn], time.Now())
}
