package v1alpha1

// IssuerSpec is the spec of both issuer kinds. The region and the mode cannot change,
// since one such edit would replace every certificate of the issuer.
//
// +kubebuilder:validation:XValidation:rule="[has(self.public), has(self.privateCA), has(self.__import__)].exists_one(set, set)",message="set exactly one of public, privateCA and import (write 'import: {}' for an empty one)"
// +kubebuilder:validation:XValidation:rule="has(self.public) == has(oldSelf.public) && has(self.privateCA) == has(oldSelf.privateCA)",message="the mode (public, privateCA or import) is immutable; create another issuer"
// +kubebuilder:validation:XValidation:rule="!has(self.privateCA) || self.privateCA.arn.contains(':acm-pca:' + self.region + ':')",message="the private CA must be in the issuer's region",fieldPath=".privateCA.arn"
// +kubebuilder:validation:XValidation:rule="!has(self.existing) || !has(self.__import__)",message="an issuer that imports cannot use existing certificates; use public or privateCA",fieldPath=".existing"
// +kubebuilder:validation:XValidation:rule="!has(self.existing) || !has(self.existing.all) || !self.existing.all || !(has(self.public) && self.public.keyExport == 'Enabled' || has(self.privateCA) && self.privateCA.keyExport == 'Enabled')",message="all needs keyExport: Disabled; select certificates whose keys may be exported by tags or arns",fieldPath=".existing.all"
type IssuerSpec struct {
	// Region is the AWS region that the certificates are in, such as eu-west-1. A load balancer needs its certificate in its
	// own region, and CloudFront needs it in us-east-1. Immutable.
	// +required
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^[a-z]{2,4}(-[a-z]+)+-[0-9]+$`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="region is immutable; create another issuer"
	Region string `json:"region"`

	// Auth is the AWS identity to use. When omitted, the issuer uses the controller's own identity. An AWSACMIssuer may do so
	// only if the controller runs with --issuer-ambient-credentials.
	// +optional
	Auth *Auth `json:"auth,omitempty"`

	// Public requests publicly trusted certificates from ACM and validates them through DNS.
	// +optional
	Public *Public `json:"public,omitempty"`

	// PrivateCA has ACM request certificates from an AWS Private CA.
	// +optional
	PrivateCA *PrivateCA `json:"privateCA,omitempty"`

	// Import copies certificates of other CAs, with their keys, into ACM and keeps them current.
	// +optional
	Import *Import `json:"import,omitempty"`

	// Existing selects certificates that something else has made, such as Terraform or another cluster. Before the issuer requests
	// a certificate, it looks for a selected one that fits. It never tags, renews, revokes or deletes such a certificate.
	// +optional
	Existing *Existing `json:"existing,omitempty"`

	// Policy says who may get which names. When omitted, anyone who can use the issuer may get any name.
	// +optional
	Policy *Policy `json:"policy,omitempty"`

	// Limits cap what the issuer spends in any 24 hours. When omitted, the default limits apply.
	// +optional
	// +kubebuilder:default={}
	Limits Limits `json:"limits,omitzero"`

	// Deletion says what happens to a certificate when the cluster stops needing it. By default, it is deleted after 24 hours.
	// +optional
	// +kubebuilder:default={}
	Deletion Deletion `json:"deletion,omitzero"`

	// Tags are put on every ACM certificate of this issuer. A tag that is removed here stays on existing certificates.
	// +optional
	// +kubebuilder:validation:MaxProperties=30
	// +kubebuilder:validation:XValidation:rule="self.all(key, !key.lowerAscii().startsWith('awsacm.cert-manager.io/') && !key.lowerAscii().startsWith('aws:'))",message="tag keys that start with awsacm.cert-manager.io/ or aws: are reserved"
	// +kubebuilder:validation:XValidation:rule=`self.all(key, key.matches(r'^[\p{L}\p{Z}\p{N}_.:/=+@-]{1,128}$'))`,message="a tag key is 1 to 128 letters, digits, spaces and _ . : / = + - @"
	Tags map[string]TagValue `json:"tags,omitempty"`
}

// TagValue is the value of an ACM tag: letters, digits, spaces and _ . : / = + - @.
//
// +kubebuilder:validation:MaxLength=256
// +kubebuilder:validation:Pattern=`^[\p{L}\p{Z}\p{N}_.:/=+@-]*$`
type TagValue string

// KeyExport says whether a certificate's private key may leave ACM.
//
// +kubebuilder:validation:Enum=Enabled;Disabled
// +kubebuilder:validation:MaxLength=8
type KeyExport string

const (
	// KeyExportEnabled puts ACM's certificate and key into the Secret. AWS bills for it.
	KeyExportEnabled KeyExport = "Enabled"
	// KeyExportDisabled leaves the key in ACM. The Secret gets the ARN and an untrusted stand-in.
	KeyExportDisabled KeyExport = "Disabled"
)

// Public is the mode for publicly trusted certificates.
type Public struct {
	// KeyExport set to Enabled puts the certificate and its key into the Secret, and AWS bills each name at
	// issuance and at every renewal. Disabled is free: the key stays in ACM, the certificate works on AWS load
	// balancers only, and the Secret gets its ARN and an untrusted stand-in. Immutable.
	// +required
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="keyExport is immutable; create another issuer"
	KeyExport KeyExport `json:"keyExport"`

	// Solvers publish the CNAME records that prove control of the names. Each name goes to the solver with the longest
	// matching zone, or to the first of them if there is a tie. When omitted, the records go to Route 53, with the issuer's
	// identity.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Solvers []Solver `json:"solvers,omitempty"`

	// NamesPerCertificate is how many hosts of a load balancer's object share one certificate. It is 10 when omitted, which is ACM's
	// default quota. Raise it only after AWS has raised that quota. A change moves no host that has a certificate.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100
	NamesPerCertificate int32 `json:"namesPerCertificate,omitempty"`
}

// PrivateCA is the mode for certificates of an AWS Private CA.
type PrivateCA struct {
	// ARN names the certificate authority. Its key must be of the same family, RSA or ECDSA, as the keys of the Certificates.
	// Immutable.
	// +required
	// +kubebuilder:validation:MaxLength=256
	// +kubebuilder:validation:Pattern=`^arn:[a-z-]+:acm-pca:[a-z0-9-]+:[0-9]{12}:certificate-authority/[0-9A-Za-z-]+$`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the CA's ARN is immutable; create another issuer"
	ARN string `json:"arn"`

	// KeyExport set to Enabled puts the certificate and its key into the Secret, and AWS Private CA bills each
	// exported certificate. With Disabled the key stays in ACM, and the Secret gets the ARN and an untrusted stand-in. Immutable.
	// +required
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="keyExport is immutable; create another issuer"
	KeyExport KeyExport `json:"keyExport"`
}

// Import is the mode for certificates of other CAs. With no field set, the issuer imports
// only the Secrets and Certificates that name it in an import annotation.
//
// +structType=atomic
type Import struct {
	// IssuerRef is another issuer, which signs the Certificates that name this issuer. The controller then imports their
	// Secrets. If the other issuer is namespaced, it must be in the Certificate's namespace.
	// +optional
	IssuerRef *UpstreamIssuerReference `json:"issuerRef,omitempty"`

	// FromIssuers lists other issuers. The controller imports the Secret of every Certificate that names one of them. An
	// AWSACMIssuer imports from its own namespace, and an AWSACMClusterIssuer from all namespaces.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	FromIssuers []UpstreamIssuerReference `json:"fromIssuers,omitempty"`
}

// UpstreamIssuerReference names an issuer of cert-manager or of another external issuer.
//
// +kubebuilder:validation:XValidation:rule="self.group != 'awsacm.cert-manager.io'",message="must name an issuer of another group; to copy an ACM certificate to another region, use an import annotation",fieldPath=".group"
type UpstreamIssuerReference struct {
	// Name of the issuer.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`

	// Kind of the issuer.
	// +optional
	// +kubebuilder:default=Issuer
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind,omitempty"`

	// Group of the issuer.
	// +optional
	// +kubebuilder:default=cert-manager.io
	// +kubebuilder:validation:MaxLength=253
	Group string `json:"group,omitempty"`
}
