package acm

import (
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/pki"
)

const (
	exportEnabled  = "ENABLED"
	exportDisabled = "DISABLED"
	methodDNS      = "DNS"
)

// certificate is all that ACM knows under one ARN.
type certificate struct {
	arn      string
	region   *region
	sequence int
	kind     string
	variety  control.Variety
	// names starts with the primary name.
	names        []string
	keyAlgorithm string
	exportOption string
	method       string
	caARN        string
	tags         map[string]string

	// state is the stored status. The status method also accounts for expiry.
	state, reason string
	validations   []validation
	renewal       *renewal
	// signing is set while a key and certificate are being made.
	signing bool

	pair     pki.Pair
	versions int
	// exported is set if any version was exported, and exportedCurrent if the current
	// version was.
	exported, exportedCurrent bool

	// loadBalancers use the certificate on a listener, and otherUsers were set
	// through the control API. users holds both.
	loadBalancers, otherUsers, users []string
	// attachments say when InUseBy, which lags, shows each user.
	attachments []attachment

	createdAt, issuedAt, revokedAt time.Time
	// These are the times from which the various calls see the certificate.
	foundAt, optionsAt, listedAt, indexedAt, exportableAt time.Time
	// goneAt is set on deletion, and is when the last call stops showing it.
	goneAt time.Time
}

func (c *certificate) status(now time.Time) string {
	if c.state == control.StatusIssued && now.After(c.pair.Certificate.NotAfter) {
		return control.StatusExpired
	}
	return c.state
}

func (c *certificate) deleted() bool { return !c.goneAt.IsZero() }

// shows reports whether a call whose lag ends at from sees the certificate.
func (c *certificate) shows(from, now time.Time) bool {
	return !now.Before(from) && (!c.deleted() || now.Before(c.goneAt))
}

// eligible reports whether ACM would renew the certificate without being asked to.
func (c *certificate) eligible(now time.Time) bool {
	return c.kind != control.TypeImported && c.status(now) == control.StatusIssued &&
		(c.exportedCurrent || len(c.inUseBy(now)) > 0)
}

func (c *certificate) eligibility(now time.Time) string {
	if c.eligible(now) {
		return "ELIGIBLE"
	}
	return "INELIGIBLE"
}

func (c *certificate) origin() string {
	if c.kind == control.TypeImported {
		return "CUSTOMER_PROVIDED"
	}
	if c.variety.ACME {
		return "ACME"
	}
	return "AWS_MANAGED"
}

func (c *certificate) domainName() string {
	if len(c.names) == 0 {
		return ""
	}
	return c.names[0]
}

func (c *certificate) serial() string {
	if c.versions == 0 {
		return ""
	}
	return pki.Serial(c.pair.Certificate)
}

// install makes pair the current version.
func (c *certificate) install(pair pki.Pair, now time.Time) {
	c.pair, c.state, c.issuedAt, c.exportedCurrent = pair, control.StatusIssued, now, false
	c.versions++
}

// dates are the times that Describe, List and Search share.
type dates struct {
	CreatedAt  epoch
	IssuedAt   epoch `json:",omitzero"`
	ImportedAt epoch `json:",omitzero"`
	RevokedAt  epoch `json:",omitzero"`
}

func (c *certificate) dates() dates {
	d := dates{CreatedAt: epoch{c.createdAt}, RevokedAt: epoch{c.revokedAt}}
	if c.kind == control.TypeImported {
		d.ImportedAt.Time = c.issuedAt
	} else {
		d.IssuedAt.Time = c.issuedAt
	}
	return d
}

// validity is absent before issuance.
type validity struct {
	NotBefore epoch `json:",omitzero"`
	NotAfter  epoch `json:",omitzero"`
}

func (c *certificate) validity() validity {
	if c.versions == 0 {
		return validity{}
	}
	return validity{epoch{c.pair.Certificate.NotBefore}, epoch{c.pair.Certificate.NotAfter}}
}
