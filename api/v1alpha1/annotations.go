package v1alpha1

// Prefix starts every annotation and every ACM tag of this project.
const Prefix = Group + "/"

// Annotations that users set.
const (
	// ImportIssuersAnnotation, on a Secret, a Certificate, an Ingress or a Gateway, lists the AWSACMIssuers
	// that import the TLS Secrets, separated by commas.
	ImportIssuersAnnotation = Prefix + "import-issuers"
	// ImportClusterIssuersAnnotation works like ImportIssuersAnnotation, but lists AWSACMClusterIssuers.
	ImportClusterIssuersAnnotation = Prefix + "import-cluster-issuers"
	// IssuerAnnotation, on an Ingress, a Service or a Gateway, names an AWSACMIssuer. The controller gets certificates for the
	// object's hosts from that issuer, and attaches them.
	IssuerAnnotation = Prefix + "issuer"
	// ClusterIssuerAnnotation works like IssuerAnnotation, but names an AWSACMClusterIssuer.
	ClusterIssuerAnnotation = Prefix + "cluster-issuer"
	// AttachAnnotation, on an Ingress, a Service or a Gateway, is "true" to attach the certificates that already exist, even
	// if some hosts have none. It is "false" to remove the ARNs that the controller added.
	AttachAnnotation = Prefix + "attach"
	// HostsAnnotation, on a Service, lists the host names that need a certificate, separated by commas. The default is the
	// value of external-dns's hostname annotation.
	HostsAnnotation = Prefix + "hosts"
	// SecretsAnnotation, on a Service, lists the Secrets whose certificates are attached, separated by commas. The first is
	// the load balancer's default certificate.
	SecretsAnnotation = Prefix + "secrets"
	// ExcludeHostsAnnotation, on an Ingress, a Service, a Gateway, a ListenerSet or a route, lists the hosts that need
	// no certificate on the load balancer, such as those behind a CDN.
	ExcludeHostsAnnotation = Prefix + "exclude-hosts"
	// CertificatePerHostAnnotation, on an Ingress, a Service, a Gateway, a ListenerSet or a route, is "true" to give each new
	// host that names no Secret a certificate of its own. Adding a host then buys only that host.
	CertificatePerHostAnnotation = Prefix + "certificate-per-host"
	// OwnARNsAnnotation, on an Ingress or a Service, lists your own certificates. The controller writes them ahead of its own,
	// so your manifest need not set the load balancer's annotation.
	OwnARNsAnnotation = Prefix + "own-arns"
	// BaseConfigurationAnnotation, on a Gateway, names your LoadBalancerConfiguration. The controller then creates the one
	// that parametersRef names, as a copy of yours with the certificates added.
	BaseConfigurationAnnotation = Prefix + "base-configuration"
	// CertificateQuotaAnnotation, on an Ingress, a Service, a Gateway or an AWSACMAttachment, is the load balancer's quota of
	// certificates. Set it if AWS has raised that quota from 25. The controller counts defaults too, and keeps one place free.
	CertificateQuotaAnnotation = Prefix + "certificate-quota"
	// ServiceAnnotation, on an IngressClass, is the namespace and name of the Service that ends TLS for the class, joined by a
	// slash. The certificates of the class's Ingresses are attached to that Service.
	ServiceAnnotation = Prefix + "service"

	// AdoptARNAnnotation, on a Secret or a Certificate, is the ARN of an existing certificate in ACM to take over.
	AdoptARNAnnotation = Prefix + "adopt-arn"
	// ReplaceAnnotation, on a Certificate, asks for a new key and a new ARN each time it is given a new value. The old
	// certificate is never used again.
	ReplaceAnnotation = Prefix + "replace"
	// NoDeletionDelayAnnotation, on a Certificate, is "true" to delete its certificates from ACM as soon as nothing needs them,
	// without the issuer's deletion.delay. An issuer whose deletion.policy is Retain still keeps them.
	NoDeletionDelayAnnotation = Prefix + "no-deletion-delay"
	// RefreshAnnotation, on a Certificate, a Secret, an AWSACMCertificate or an AWSACMAttachment, makes the controller ask AWS again at once,
	// each time its value changes.
	RefreshAnnotation = Prefix + "refresh"
)

// What the controller writes on a TLS Secret.
const (
	// CertificateARNAnnotation is the certificate's ARN. If the Secret has several, this is the one that ACM issued, or else
	// the one from the first import issuer.
	CertificateARNAnnotation = Prefix + "certificate-arn"
	// CertificateARNsAnnotation is a JSON object from issuer name to ARN. It is set when the Secret has several issuers.
	CertificateARNsAnnotation = Prefix + "certificate-arns"
	// DeletedARNAnnotation is the ARN that the Secret had until its certificate was deleted from ACM. It goes when the Secret
	// gets a new ARN.
	DeletedARNAnnotation = Prefix + "deleted-arn"
	// StandInAnnotation is "true" while the Secret contains an untrusted stand-in, because the real key stays in ACM.
	StandInAnnotation = Prefix + "stand-in"
	// ARNDataKey has the same value as CertificateARNAnnotation. Only the Secrets of Certificates get it.
	ARNDataKey = "acm.arn"
)

// What the controller writes for load balancers.
const (
	// AttachedARNsAnnotation, on an Ingress, a Service or a LoadBalancerConfiguration, lists the ARNs that the controller
	// added. One that is yours on another port of the configuration has its own port in front, such as `HTTPS:443=`.
	AttachedARNsAnnotation = Prefix + "attached-arns"
	// BorrowedARNAnnotation, on a member of an IngressGroup, is the group's default certificate while the member waits for its own.
	BorrowedARNAnnotation = Prefix + "borrowed-arn"
	// AlsoAppliedByAnnotation, beside AttachedARNsAnnotation, names another field manager that applies the field with the ARNs.
	AlsoAppliedByAnnotation = Prefix + "also-applied-by"
	// ResyncAnnotation, beside AttachedARNsAnnotation, is the last time that a handshake showed a certificate missing from the
	// listener. Changing it makes the load balancer controller put the certificate back.
	ResyncAnnotation = Prefix + "resync"
	// CreatedForAnnotation, on a Certificate, a LoadBalancerConfiguration or a ConfigMap that the controller created, is the kind and name
	// of the object that it was created for, followed by its own name.
	CreatedForAnnotation = Prefix + "created-for"
	// TrialAnnotation is "true" on a Certificate that the controller created for one host whose validation record someone else has to
	// create. Once ACM has issued it, the host joins a Certificate with other hosts, and this one is deleted.
	TrialAnnotation = Prefix + "trial"
	// OpenedPortsAnnotation is "true" on an Ingress whose listen-ports the controller has set, so that port 80 stayed open when the
	// first ARN was attached. The controller removes both with the last ARN.
	OpenedPortsAnnotation = Prefix + "opened-ports"
	// ArchiveLabel marks the ConfigMaps in the controller's namespace in which it keeps what must outlive an issuer or a namespace:
	// each issuer's spend, and each existing certificate that an attachment has added to a listener.
	ArchiveLabel = Prefix + "archive"
	// ShimLabel is "true" on a Certificate that the controller created for an Ingress, a Service or a Gateway.
	ShimLabel = Prefix + "shim"
	// AttachmentLabel is "true" on a ConfigMap that the controller created for an AWSACMAttachment.
	AttachmentLabel = Prefix + "attachment"
)

// Annotations through which the controllers talk to each other.
const (
	// LookupOnlyAnnotation marks an AWSACMCertificate that no approved CertificateRequest has asked for. The controller may
	// search ACM for its certificate, but may not request a new one.
	LookupOnlyAnnotation = Prefix + "lookup-only"
	// FollowedSerialAnnotation, on an AWSACMCertificate, is the serial number of the last renewal in ACM for which the
	// controller asked cert-manager to update the Secret. It is "deleted" if the controller asked because the Secret's
	// certificate was deleted from ACM.
	FollowedSerialAnnotation = Prefix + "followed-serial"
	// ListenerAnnotationPrefix, on an AWSACMCertificate, is followed by a hash. The value is a listener to which an
	// AWSACMAttachment has added the certificate.
	ListenerAnnotationPrefix = Prefix + "listener."
	// HandedOverAtAnnotation, on a Certificate's next private key Secret, is the time when the controller wrote ACM's key
	// there.
	HandedOverAtAnnotation = Prefix + "handed-over-at"
)
