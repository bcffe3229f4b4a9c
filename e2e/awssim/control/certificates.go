package control

import (
	"context"
	"net/http"
	"time"
)

// The statuses of a certificate.
const (
	StatusPending  = "PENDING_VALIDATION"
	StatusIssued   = "ISSUED"
	StatusInactive = "INACTIVE"
	StatusExpired  = "EXPIRED"
	StatusTimedOut = "VALIDATION_TIMED_OUT"
	StatusRevoked  = "REVOKED"
	StatusFailed   = "FAILED"
)

// The types of certificate.
const (
	TypePublic   = "AMAZON_ISSUED"
	TypePrivate  = "PRIVATE"
	TypeImported = "IMPORTED"
)

// Certificate is what ACM holds under one ARN, seen without any lag.
type Certificate struct {
	ARN    string `json:"arn"`
	Region string `json:"region"`
	Type   string `json:"type"`
	// Names starts with the primary name.
	Names         []string `json:"names"`
	Status        string   `json:"status"`
	FailureReason string   `json:"failureReason,omitempty"`
	// KeyAlgorithm is spelt as in requests, such as "RSA_2048".
	KeyAlgorithm string `json:"keyAlgorithm"`
	// ExportOption is "ENABLED" or "DISABLED".
	ExportOption string `json:"exportOption"`
	// Exported says whether any version was ever exported.
	Exported bool `json:"exported"`
	// Serial is lower-case hex bytes joined by colons, and empty before issuance.
	Serial    string    `json:"serial,omitempty"`
	NotBefore time.Time `json:"notBefore,omitzero"`
	NotAfter  time.Time `json:"notAfter,omitzero"`
	// PEM is the current leaf.
	PEM string `json:"pem,omitempty"`
	// Versions counts the issuance or import and each renewal or reimport.
	Versions      int               `json:"versions"`
	RenewalStatus string            `json:"renewalStatus,omitempty"`
	Tags          map[string]string `json:"tags"`
	InUseBy       []string          `json:"inUseBy,omitempty"`
	// ValidationRecords are the distinct CNAMEs that the names need.
	ValidationRecords []Record `json:"validationRecords,omitempty"`
}

// StatusChange forces a certificate's status.
type StatusChange struct {
	Status string `json:"status"`
	// Reason is the FailureReason of FAILED or the RevocationReason of REVOKED.
	Reason string `json:"reason,omitempty"`
}

// PrivateCA is a certificate authority of AWS Private CA. Any account may use it.
type PrivateCA struct {
	// ARN is set by the simulator. Pass it back to change Disabled or
	// DenyRenewal of an existing CA.
	ARN string `json:"arn,omitempty"`
	// Region defaults to us-east-1.
	Region string `json:"region,omitempty"`
	// KeyAlgorithm is "RSA_2048" (the default), "EC_prime256v1" or
	// "EC_secp384r1". Requests must use the same key family.
	KeyAlgorithm string `json:"keyAlgorithm,omitempty"`
	// Lifetime defaults to ten years. The CA must outlive what it signs.
	Lifetime time.Duration `json:"lifetime,omitempty"`
	// Disabled fails requests and renewals with PCA_INVALID_STATE.
	Disabled bool `json:"disabled,omitempty"`
	// DenyRenewal fails renewals with PCA_ACCESS_DENIED, as when ACM has no
	// permission on the CA.
	DenyRenewal bool `json:"denyRenewal,omitempty"`
	// RootPEM is set by the simulator: the trust anchor of the CA's certificates.
	RootPEM string `json:"rootPEM,omitempty"`
}

// Certificates lists the account's certificates in all regions, oldest first.
func (a *Account) Certificates(ctx context.Context) ([]Certificate, error) {
	return fetch[[]Certificate](ctx, a.client, a.path("certificates"))
}

// Certificate returns one certificate.
func (a *Account) Certificate(ctx context.Context, arn string) (Certificate, error) {
	return fetch[Certificate](ctx, a.client, a.path("certificates", arn))
}

// ForceRenewal starts a managed renewal now. It fails when ACM would not renew
// the certificate: it must be in use, or exported since its last issuance.
func (a *Account) ForceRenewal(ctx context.Context, arn string) error {
	return send(ctx, a.client, http.MethodPost, a.path("certificates", arn, "renewal"), struct{}{})
}

// Lifetime overrides the account's Lifetime and ManagedRenewalWindow for the public certificates of one domain.
type Lifetime struct {
	Lifetime             time.Duration `json:"lifetime"`
	ManagedRenewalWindow time.Duration `json:"managedRenewalWindow"`
}

// SetLifetime applies to the certificates whose first name is under a domain. So tests that share an account need not share a lifetime.
func (a *Account) SetLifetime(ctx context.Context, domain string, lifetime Lifetime) error {
	return send(ctx, a.client, http.MethodPut, a.path("lifetimes", domain), lifetime)
}

// Variety has the fields by which ACM marks a public certificate that RequestCertificate, as simulated, does not make.
type Variety struct {
	// RootHierarchyType names the root of an Amazon N2 certificate, and is empty for any other certificate.
	RootHierarchyType string `json:",omitempty"`
	// ManagedBy is CLOUDFRONT or empty.
	ManagedBy string `json:",omitempty"`
	// ACME says that the certificate came from an ACME endpoint.
	ACME bool `json:",omitempty"`
}

// SetVariety changes how a certificate is described and listed, and nothing else.
func (a *Account) SetVariety(ctx context.Context, arn string, variety Variety) error {
	return send(ctx, a.client, http.MethodPut, a.path("certificates", arn, "variety"), variety)
}

// SetInUse replaces the ARNs of the resources that use a certificate. It does not
// affect the entries that simulated load balancers have in InUseBy.
func (a *Account) SetInUse(ctx context.Context, arn string, users ...string) error {
	return send(ctx, a.client, http.MethodPut, a.path("certificates", arn, "users"), users)
}

// SetStatus forces a certificate into REVOKED, EXPIRED, INACTIVE, FAILED or
// VALIDATION_TIMED_OUT. The reason may be empty.
func (a *Account) SetStatus(ctx context.Context, arn, status, reason string) error {
	return send(ctx, a.client, http.MethodPut, a.path("certificates", arn, "status"), StatusChange{Status: status, Reason: reason})
}

// DeleteCertificate deletes a certificate as someone at the console would, but
// even when it is in use, and leaves no entry in the call log.
func (a *Account) DeleteCertificate(ctx context.Context, arn string) error {
	return a.client.remove(ctx, a.path("certificates", arn))
}

// PutPrivateCA creates or changes a private CA and returns it.
func (a *Account) PutPrivateCA(ctx context.Context, ca PrivateCA) (PrivateCA, error) {
	return exchange[PrivateCA](ctx, a.client, http.MethodPost, a.path("private-cas"), ca)
}
