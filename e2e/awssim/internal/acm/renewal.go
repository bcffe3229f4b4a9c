package acm

import (
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

const (
	renewalPending    = "PENDING_AUTO_RENEWAL"
	renewalValidating = "PENDING_VALIDATION"
	renewalSuccess    = "SUCCESS"
	renewalFailed     = "FAILED"
)

// renewal is a certificate's latest renewal.
type renewal struct {
	status, reason       string
	startedAt, updatedAt time.Time
	// unproven are the names whose records no longer resolve.
	unproven []string
	// bills fall due when the renewal is complete.
	bills []control.BillKind
}

func (r *renewal) set(status string, now time.Time) {
	if r.status != status {
		r.status, r.updatedAt = status, now
	}
}

func (c *certificate) renewalStatus() string {
	if c.renewal == nil {
		return ""
	}
	return c.renewal.status
}

func (c *certificate) renewing() bool {
	return c.renewalStatus() == renewalPending || c.renewalStatus() == renewalValidating
}

func (c *certificate) startRenewal(bill control.BillKind, now time.Time) {
	c.renewal = &renewal{status: renewalPending, startedAt: now, updatedAt: now, bills: []control.BillKind{bill}}
	c.region.active[c.arn] = c
}

func renew(sc scope, in arnMember) (empty, error) {
	c, err := sc.find(in.CertificateArn)
	if err != nil {
		return empty{}, err
	}
	switch status := c.status(sc.now); {
	case status == control.StatusPending:
		return empty{}, inProgress("Certificate " + c.arn + " has not been issued yet.")
	case status != control.StatusIssued:
		return empty{}, invalid("Certificate " + c.arn + " cannot be renewed in state " + status + ".")
	case !c.exported:
		return empty{}, invalid("Certificate " + c.arn + " cannot be renewed, because it has not been exported.")
	case c.versions > 1 && sc.now.Sub(c.issuedAt) < sc.Settings.Assumptions.RenewalCooldown:
		return empty{}, invalid("Certificate " + c.arn + " was renewed too recently.")
	case !c.renewing():
		c.startRenewal(control.BillRenewal, sc.now)
	case sc.Settings.Assumptions.RepeatedRenewalBills:
		c.renewal.bills = append(c.renewal.bills, control.BillRenewal)
	default:
		return empty{}, inProgress("A renewal of certificate " + c.arn + " is in progress.")
	}
	return empty{}, nil
}

func (s *Service) startManagedRenewals(r *region, settings control.Settings, now time.Time) {
	if settings.ManagedRenewalWindow <= 0 && len(s.lifetimes[r.account]) == 0 {
		return
	}
	for _, c := range r.certificates {
		idle := c.renewal == nil || c.renewal.status == renewalSuccess
		if idle && !c.deleted() && c.eligible(now) && c.pair.Certificate.NotAfter.Sub(now) <= s.settingsOf(c, settings).ManagedRenewalWindow {
			c.startRenewal(control.BillManagedRenewal, now)
		}
	}
}

// advanceRenewal reports whether it is time to sign. The renewal waits for as
// long as a validation record is missing.
func (s *Service) advanceRenewal(c *certificate, settings control.Settings, now time.Time) bool {
	if c.status(now) != control.StatusIssued {
		c.fail("OTHER", now)
		return false
	}
	if settings.HoldRenewals || now.Sub(c.renewal.startedAt) < settings.Delays.Renewal {
		return false
	}
	c.renewal.unproven = nil
	for _, v := range c.validations {
		if !s.resolves(v.record) {
			c.renewal.unproven = append(c.renewal.unproven, v.name)
		}
	}
	if len(c.renewal.unproven) > 0 {
		c.renewal.set(renewalValidating, now)
	}
	return len(c.renewal.unproven) == 0
}

type renewalSummary struct {
	RenewalStatus           string
	RenewalStatusReason     string `json:",omitempty"`
	UpdatedAt               epoch
	DomainValidationOptions []domainValidation
}

func (c *certificate) renewalSummary(now time.Time) *renewalSummary {
	if c.renewal == nil {
		return nil
	}
	options := c.domainValidations(now)
	for i, option := range options {
		if slices.Contains(c.renewal.unproven, option.DomainName) {
			options[i].ValidationStatus = control.StatusPending
		}
	}
	return &renewalSummary{c.renewal.status, c.renewal.reason, epoch{c.renewal.updatedAt}, options}
}
