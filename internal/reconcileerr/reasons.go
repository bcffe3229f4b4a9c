package reconcileerr

// The reasons of conditions and Events. Users' alerts and scripts match on them, so a released reason never changes.

// Reasons about issuers, their credentials and their rules.
const (
	ReasonAccountChanged           = "AccountChanged"
	ReasonAmbientCredentialsDenied = "AmbientCredentialsDenied"
	ReasonBudgetReached            = "BudgetReached"
	ReasonBusy                     = "Busy"
	ReasonConflict                 = "Conflict"
	ReasonError                    = "Error"
	ReasonImportDisabled           = "ImportDisabled"
	ReasonIssuerNotFound           = "IssuerNotFound"
	ReasonIssuerNotChecked         = "IssuerNotChecked"
	ReasonIssuerNotReady           = "IssuerNotReady"
	ReasonLimitReached             = "LimitReached"
	ReasonNotOwned                 = "NotOwned"
	ReasonPolicyRefused            = "PolicyRefused"
	ReasonTokenDenied              = "TokenDenied"
	ReasonUnsupported              = "Unsupported"
	ReasonUnusableReply            = "UnusableReply"
)

// Reasons about validation through DNS.
const (
	ReasonAmbiguousHostedZone = "AmbiguousHostedZone"
	ReasonCAAForbidsAmazon    = "CAAForbidsAmazon"
	ReasonDNSUnavailable      = "DNSUnavailable"
	ReasonNoDNSEndpointCRD    = "NoDNSEndpointCRD"
	ReasonNoHostedZone        = "NoHostedZone"
	ReasonNoSolver            = "NoSolver"
	ReasonRecordNotResolving  = "RecordNotResolving"
	ReasonZoneNotDelegated    = "ZoneNotDelegated"
)

// Reasons about the life of an AWSACMCertificate.
const (
	ReasonAdopted              = "Adopted"
	ReasonAdopting             = "Adopting"
	ReasonAdoptionRefused      = "AdoptionRefused"
	ReasonBilled               = "Billed"
	ReasonDeletedFromACM       = "DeletedFromACM"
	ReasonExpiring             = "Expiring"
	ReasonImported             = "Imported"
	ReasonImporting            = "Importing"
	ReasonInvalidSecret        = "InvalidSecret"
	ReasonManualValidation     = "ManualValidation"
	ReasonNoSecret             = "NoSecret"
	ReasonNotInACM             = "NotInACM"
	ReasonNotYetValid          = "NotYetValid"
	ReasonPeerIsNewer          = "PeerIsNewer"
	ReasonQueued               = "Queued"
	ReasonRegionChanged        = "RegionChanged"
	ReasonReimportRefused      = "ReimportRefused"
	ReasonReimported           = "Reimported"
	ReasonRenewalFailed        = "RenewalFailed"
	ReasonRenewing             = "Renewing"
	ReasonReplacing            = "Replacing"
	ReasonRequested            = "Requested"
	ReasonRequesting           = "Requesting"
	ReasonRetired              = "Retired"
	ReasonReused               = "Reused"
	ReasonSettling             = "Settling"
	ReasonTemporaryCertificate = "TemporaryCertificate"
	ReasonValidating           = "Validating"
)

// Reasons about certificates that something else owns.
const (
	ReasonExistingNotUsed = "ExistingNotUsed"
	ReasonNewerExists     = "NewerExists"
	ReasonNoExisting      = "NoExistingCertificate"
	ReasonNotSelected     = "NotSelected"
	ReasonOwnerRenews     = "OwnerRenews"
	ReasonUsingExisting   = "UsingExisting"
)

// Reasons about CertificateRequests.
const (
	ReasonDelegated              = "Delegated"
	ReasonHandingOver            = "HandingOver"
	ReasonHandoverStalled        = "HandoverStalled"
	ReasonIgnoredFields          = "IgnoredFields"
	ReasonInvalidRequest         = "InvalidRequest"
	ReasonNameTaken              = "NameTaken"
	ReasonNoCertificate          = "NoCertificate"
	ReasonNoNextKey              = "NoNextKey"
	ReasonNoUpstreamIssuer       = "NoUpstreamIssuer"
	ReasonOutdated               = "Outdated"
	ReasonPending                = "Pending"
	ReasonRefreshing             = "Refreshing"
	ReasonRenewalRefused         = "RenewalRefused"
	ReasonRenewalTooEarly        = "RenewalTooEarly"
	ReasonSecretHoldsCertificate = "SecretHoldsCertificate"
	ReasonSecretTaken            = "SecretTaken"
)

// Reasons about TLS Secrets.
const (
	ReasonInvalidAnnotation = "InvalidAnnotation"
	ReasonRenewedInACM      = "RenewedInACM"
	ReasonReverted          = "Reverted"
)

// Reasons about the garbage collector.
const (
	ReasonClaimedElsewhere = "ClaimedElsewhere"
	ReasonDeleted          = "Deleted"
	ReasonInUse            = "InUse"
	ReasonLeftover         = "Leftover"
	ReasonRecordLeft       = "RecordLeft"
)

// Reasons about AWSACMAttachments. They also use some of the reasons about Ingresses, Services and Gateways.
const (
	ReasonDefaultTaken     = "DefaultTaken"
	ReasonListenerNotFound = "ListenerNotFound"
	ReasonManagedListener  = "ManagedListener"
	ReasonNoConsent        = "NoConsent"
	ReasonPublished        = "Published"
	ReasonStillDefault     = "StillDefault"
	ReasonUnsupportedKey   = "UnsupportedKey"
)

// Reasons about Ingresses, Services and Gateways.
const (
	ReasonAttached                    = "Attached"
	ReasonCertManagerAnnotation       = "CertManagerAnnotation"
	ReasonCertificateRefused          = "CertificateRefused"
	ReasonCreatedCertificate          = "CreatedCertificate"
	ReasonDetached                    = "Detached"
	ReasonFieldConflict               = "FieldConflict"
	ReasonGatewayNotManaged           = "GatewayNotManaged"
	ReasonHostNotCovered              = "HostNotCovered"
	ReasonHostSkipped                 = "HostSkipped"
	ReasonHostWithoutRule             = "HostWithoutRule"
	ReasonHostsUnknown                = "HostsUnknown"
	ReasonNoHTTPListener              = "NoHTTPListener"
	ReasonNoHTTPSListener             = "NoHTTPSListener"
	ReasonNoLoadBalancerConfiguration = "NoLoadBalancerConfiguration"
	ReasonNoTLSListener               = "NoTLSListener"
	ReasonNotAccepted                 = "NotAccepted"
	ReasonNotRenewed                  = "NotRenewed"
	ReasonNotAnAWSLoadBalancer        = "NotAnAWSLoadBalancer"
	ReasonNothingToAttach             = "NothingToAttach"
	ReasonOverridden                  = "Overridden"
	ReasonSSLPortsMissing             = "SSLPortsMissing"
	ReasonServiceUnusable             = "ServiceUnusable"
	ReasonSharedCertificate           = "SharedCertificate"
	ReasonSplitCertificate            = "SplitCertificate"
	ReasonTookOverCertificate         = "TookOverCertificate"
	ReasonTooManyCertificates         = "TooManyCertificates"
	ReasonTooManyHosts                = "TooManyHosts"
	ReasonUnknownLoadBalancerAccount  = "UnknownLoadBalancerAccount"
	ReasonUntrustedCertificate        = "UntrustedCertificate"
	ReasonWaiting                     = "Waiting"
	ReasonWaitingForCertificate       = "WaitingForCertificate"
	ReasonWriteRefused                = "WriteRefused"
	ReasonWrongLocation               = "WrongLocation"
)

// Reasons in AWSACMHostReports.
const (
	ReasonServed                 = "Served"
	ReasonWaitingForLoadBalancer = "WaitingForLoadBalancer"
	ReasonLoadBalancerFailed     = "LoadBalancerFailed"
	ReasonCertificateMissing     = "CertificateMissing"
	ReasonRenewalBlocked         = "RenewalBlocked"
)
