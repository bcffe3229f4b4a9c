package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// State is where a certificate is in its life.
//
// +kubebuilder:validation:MaxLength=32
type State string

// The states of an AWSACMCertificate.
const (
	// StatePending means that the certificate has not been requested, imported or found yet.
	StatePending State = "Pending"
	// StatePendingValidation means that ACM has the request and has not issued yet.
	StatePendingValidation State = "PendingValidation"
	// StateIssued means that the certificate can be used.
	StateIssued State = "Issued"
	// StateFailed means that ACM will never issue the certificate, or that it may not be used here.
	StateFailed State = "Failed"
	// StateRevoked means that the certificate was revoked in AWS.
	StateRevoked State = "Revoked"
	// StateExpired means that the certificate has expired.
	StateExpired State = "Expired"
	// StateDeleted means that the certificate was deleted in AWS.
	StateDeleted State = "Deleted"
	// StateSuperseded means that the Secret does not need the certificate any more, but an AWS resource still uses it.
	StateSuperseded State = "Superseded"
)

// The conditions of an AWSACMCertificate.
const (
	// ConditionReady is True while the certificate is issued, Unknown while it is being issued, and False when something is
	// wrong.
	ConditionReady = "Ready"
	// ConditionRenewalBlocked is True while an issued certificate cannot be renewed or reimported, and absent otherwise.
	ConditionRenewalBlocked = "RenewalBlocked"
)

// CertificateStatus is what ACM last said about a certificate.
type CertificateStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions has Ready. It also has RenewalBlocked while an issued certificate cannot be renewed or reimported.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// ARN of the certificate. Do not attach it to anything until the state is Issued.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	ARN string `json:"arn,omitempty"`

	// State is Pending, PendingValidation, Issued, Failed, Revoked, Expired, Deleted or Superseded.
	// +optional
	State State `json:"state,omitempty"`

	// Existing is true if the issuer's spec.existing selected the certificate. Something else owns it, and the controller only reads it.
	// +optional
	Existing bool `json:"existing,omitempty"`

	// CoveredByExisting lists the requested names that one existing certificate covers, if none covers them all. For a
	// Certificate that the controller made, the other names then move to a Certificate of their own.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=253
	CoveredByExisting []string `json:"coveredByExisting,omitempty"`

	// FailureReason is why the state is Failed, such as ACM's CAA_ERROR.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	FailureReason string `json:"failureReason,omitempty"`

	// DNSNames are the certificate's names. For an imported certificate with more than 100 names, these are the first 100.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=253
	DNSNames []string `json:"dnsNames,omitempty"`

	// ValidationRecords are the CNAMEs that must be in public DNS for ACM to issue the certificate, and to renew it.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	ValidationRecords []ValidationRecord `json:"validationRecords,omitempty"`

	// BlockingDomain is the first domain that the conditions' message is about, while validation holds up the certificate or
	// its renewal.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	BlockingDomain string `json:"blockingDomain,omitempty"`

	// BlockedDomains lists each domain that ACM cannot validate until someone acts.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	BlockedDomains []BlockedDomain `json:"blockedDomains,omitempty"`

	// RenewalStatus is how far ACM's last renewal got: PENDING_AUTO_RENEWAL, PENDING_VALIDATION, SUCCESS or FAILED.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	RenewalStatus string `json:"renewalStatus,omitempty"`

	// Serial is the serial number of the current certificate, as hex bytes joined by colons.
	// +optional
	// +kubebuilder:validation:MaxLength=191
	Serial string `json:"serial,omitempty"`

	// NotAfter is when the current certificate expires.
	// +optional
	NotAfter *metav1.Time `json:"notAfter,omitempty"`

	// InUseBy lists the first 100 AWS resources that use the certificate. ACM updates it with a delay.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=2048
	InUseBy []string `json:"inUseBy,omitempty"`

	// Chain is the current certificate followed by its issuers, in PEM.
	// +optional
	// +kubebuilder:validation:MaxLength=262144
	Chain string `json:"chain,omitempty"`

	// StartedAt is when the certificate was requested, imported or found. For an import, and for a request under a budget, the
	// controller writes it before it calls ACM. If the reply is lost, the controller then knows that the call may have had an effect.
	// +optional
	StartedAt *metav1.Time `json:"startedAt,omitempty"`

	// RenewalWantedAt is when the controller first saw the renewal that spec.renewSerial asks for.
	// +optional
	RenewalWantedAt *metav1.Time `json:"renewalWantedAt,omitempty"`

	// LastRenewal is the last time that this cluster, or another that shares the certificate, asked ACM to renew it.
	// +optional
	LastRenewal *RenewalRequest `json:"lastRenewal,omitempty"`

	// Retired is true when the certificate must never be used again, for example because of the replace annotation.
	// +optional
	Retired bool `json:"retired,omitempty"`

	// Directives lists hashes of the replace and adopt-arn values that have been carried out, so that none is carried out
	// twice.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	Directives string `json:"directives,omitempty"`

	// TagsDigest is a hash of the tags that the controller last confirmed in ACM. When the tags that it wants have another
	// hash, it checks ACM again. For an existing certificate, it is a hash of the spec.existing that last selected it.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	TagsDigest string `json:"tagsDigest,omitempty"`
}

// BlockedDomain says why ACM cannot validate one domain.
type BlockedDomain struct {
	// Domain is a name of the certificate, without a wildcard's star.
	// +required
	// +kubebuilder:validation:MaxLength=253
	Domain string `json:"domain"`

	// Reason is one word.
	// +required
	// +kubebuilder:validation:MaxLength=64
	Reason string `json:"reason"`

	// Message gives the cause and the remedy. It is about this domain alone.
	// +required
	// +kubebuilder:validation:MaxLength=2048
	Message string `json:"message"`
}

// RenewalRequest is one call of RenewCertificate.
type RenewalRequest struct {
	// Serial is the serial number of the certificate that was to be renewed.
	// +required
	// +kubebuilder:validation:MaxLength=191
	Serial string `json:"serial"`

	// RequestedAt is when the call was made.
	// +required
	RequestedAt metav1.Time `json:"requestedAt"`
}

// ValidationRecord is a DNS record that proves control of a domain. A domain and its wildcard share one.
type ValidationRecord struct {
	// Domain is the domain that the DNS record validates.
	// +required
	// +kubebuilder:validation:MaxLength=253
	Domain string `json:"domain"`

	// Name of the DNS record.
	// +required
	// +kubebuilder:validation:MaxLength=320
	Name string `json:"name"`

	// Type of the DNS record, which is always CNAME.
	// +required
	// +kubebuilder:validation:MaxLength=16
	Type string `json:"type"`

	// Value of the DNS record.
	// +required
	// +kubebuilder:validation:MaxLength=320
	Value string `json:"value"`
}
