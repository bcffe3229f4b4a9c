package plan

import (
	"cmp"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// LoadBalancer is all that a plan is made from. It does not know which kinds of object describe it.
type LoadBalancer struct {
	// Lists are in the order in which they give a listener its default certificate.
	Lists []*List
	// Certificates are those on the load balancer, and those that its hosts may get, issued or not.
	// An ARN appears once for each Secret that has it.
	Certificates []*Certificate
	// Quota is the number of certificates that AWS allows, or 0 for AWS's default.
	Quota int
	// Location names the region and the account, for messages.
	Location string
	// Memory comes from the previous plan. It is empty after a restart.
	Memory Memory
}

// Listener is a port that ends TLS.
type Listener struct {
	// Balancer tells apart the Gateways that share their lists. Each has a load balancer, and a quota, of its own.
	Balancer string
	Port     int
	// Address is empty while the listener does not exist, and so serves nobody.
	Address string
}

// Type is a type of AWS load balancer.
type Type string

// The types.
const (
	Application Type = "Application"
	Network     Type = "Network"
	Classic     Type = "Classic"
)

// Mode says how a List is written. If several Gateways share a list, the greatest value counts.
type Mode int

const (
	// Never leaves the list alone.
	Never Mode = iota
	// Detach removes our ARNs.
	Detach
	// WhenCovered writes the first ARN only when every host has a certificate.
	WhenCovered
	// Always writes the ARNs that exist.
	Always
)

// List is one place where ARNs are written: an annotation, an entry of a LoadBalancerConfiguration, or an attachment.
// A listener has the certificates of all the lists that name it.
type List struct {
	// Owner has the list. Name tells its lists apart, as HTTPS:443 does on a Gateway, and is empty if it has only one.
	Owner *Owner
	Name  string

	Mode      Mode
	Type      Type
	Listeners []Listener
	// Hosts start with the one that gives the default certificate.
	Hosts []*Host

	// Bystanders are the names of further hosts that a first ARN would end TLS for. They get no certificate, so one of the list's must cover them.
	Bystanders []string

	// ARNs are written now. Attached are the ARNs that we wrote, and Borrowed is the one of them that only keeps the list from being empty.
	ARNs, Attached []string
	Borrowed       string
	// Own are the user's ARNs that we are to write.
	Own []string

	// Discovery is set while the list has no ARN, and the load balancer controller looks in ACM for its certificates.
	Discovery *Discovery
	// WithoutARN completes the sentence "Meanwhile ..." for a list that has no ARN.
	WithoutARN string
	// Blocker says why a first ARN would do harm, and Refusal why no ARN is of any use. Both can be nil.
	Blocker, Refusal *reconcileerr.Error

	// Single is set if the list takes only one ARN.
	Single bool
	// Direct is set if we change the listener ourselves. Such a list can be empty, and takes only its own Secret's certificates.
	Direct bool
	// HostsUnknown is set if clients may ask for any name that the list's certificates have.
	HostsUnknown bool
}

// Discovery is what the load balancer controller finds in ACM for a list.
type Discovery struct {
	// Found are the certificates that match the hosts. Attached are the found certificates that are on the listeners already.
	Found, Attached []string
	// Fails is set if it finds no certificate for some host. It then stops updating the whole load balancer.
	Fails bool
}

// Owner is an object that has hosts. Its namespace is its team.
type Owner struct {
	// Name is such as "Ingress shop/web".
	Name, Namespace string
	Created         time.Time
	// Parents are set on an owner that only adds hosts to another's list, as a route does.
	Parents []*Owner
	// Agent is set if the owner asks through acm-certificate-agent's annotation.
	Agent bool
	// ByCertManager is set if cert-manager makes the Certificates for the Secrets that the owner names.
	ByCertManager bool

	// Issuer makes the owner's Certificates, and is empty if none does. Inherited is set if it is a parent's.
	Issuer            string
	Inherited, Billed bool
	// Permitted is set if the issuer exists, and serves the owner's namespace.
	Permitted bool
	// Trust is what the owner's hosts want, or "" if it does not say.
	Trust Trust
	// NamesPerCertificate is how many of the owner's hosts share a Certificate.
	NamesPerCertificate int
	// WhyNoIssuer is a sentence for an owner that does not inherit its parent's issuer, or "".
	WhyNoIssuer string
}

func (o *Owner) isGuest() bool     { return len(o.Parents) > 0 }
func (o *Owner) namesIssuer() bool { return o.Issuer != "" && !o.Inherited }

// Secret names a Kubernetes Secret.
type Secret struct{ Namespace, Name string }

// Host says that an owner needs a certificate for a name, from a Secret, or both.
type Host struct {
	Owner *Owner
	// Name is in the form of dnsname.Fold. It is empty if the owner names only a Secret.
	Name string
	// Secret has no name if any certificate for the host will do.
	Secret Secret
	// Refusal says why the owner's issuer would not issue for the name, or is nil.
	Refusal *reconcileerr.Error
	// Customer is set if someone else has to create the name's validation record, which may never happen.
	Customer bool
}

// NamesSecret reports whether only the certificate of one Secret will do.
func (h *Host) NamesSecret() bool { return h.Secret.Name != "" }

// String returns the host's name, or else its Secret's.
func (h *Host) String() string { return cmp.Or(h.Name, "Secret "+h.Secret.Name) }

// Trust says which clients accept a certificate. It is Public, or else it identifies a CA. It is empty if that is not known yet.
type Trust string

// Public certificates chain to a root that browsers trust.
const Public Trust = "public"

// Stage says where a certificate is in its life.
type Stage int

const (
	// Current is issued, and is what its Secret asks for.
	Current Stage = iota
	// Draining is issued, and its Secret is moving on to another certificate.
	Draining
	// Unmanaged is issued, and no Secret asks for it.
	Unmanaged
	// Unknown is an ARN that nothing describes.
	Unknown
	// Ended is revoked, expired or deleted.
	Ended
	// Pending is asked for, and has no ARN yet.
	Pending
	// Stuck is like Pending, but will not be issued until someone acts.
	Stuck
)

// Key has what AWS compares when several certificates cover a host, and what makes some load balancers refuse one.
type Key struct {
	ECDSA bool
	// HashBits is the strength of the signature's hash, and Bits the length of the key.
	HashBits, Bits int
}

// Certificate is a certificate that is in ACM, or is going to be.
type Certificate struct {
	ARN   string
	Stage Stage
	// Names are all that it has. Offered are the names for which it may be chosen, which can be fewer.
	Names, Offered []string
	Trust          Trust
	Key            Key
	NotAfter       time.Time
	// Renewed is set if ACM renews the certificate under the same ARN. NotAfter may then be out of date.
	Renewed bool
	// Reimporting is set if the ARN is about to get an untrusted certificate with further names, which this description lacks.
	Reimporting bool
	// OnlyDefault is set for a listener's default that is not in its list. It serves only the hosts that no other certificate covers.
	OnlyDefault bool
	// SeenAt has the addresses of the load balancers that are known to have the certificate.
	SeenAt []string

	// The other fields are empty for a certificate that has no Secret.

	Secret Secret
	Issuer string
	// For is the name of the owner for which the controller made the Certificate, or "".
	For string
	// Since is when the Secret was first asked for.
	Since time.Time
	// Shared is set in a namespace whose certificates all may use, and Agent for an import that acm-certificate-agent's annotation asks for.
	Shared, Agent, Billed bool
	// Cause completes a sentence about a host, to say why the certificate is not issued. It is empty during a normal wait.
	Cause string

	Details
}

// Details are what reports say of a certificate. No decision depends on them.
type Details struct {
	Serial    string
	IssuerRef v1alpha1.IssuerReference
	// InUse is set if ACM shows that something in AWS has the certificate.
	InUse bool
	// Risk says why an issued certificate will not be kept current, and Fault why another is not issued. Both can be nil.
	Risk, Fault *reconcileerr.Error
	// Blocked are the domains that ACM cannot validate, and Records the validation records of all domains.
	Blocked []v1alpha1.BlockedDomain
	Records []v1alpha1.ValidationRecord
}
