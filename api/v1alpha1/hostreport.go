package v1alpha1

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
)

// AWSACMHostReport says which hosts of one Ingress, Service, Gateway, ListenerSet, route or AWSACMAttachment get a valid certificate.
// It belongs to that object, and only the controller writes it.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=acmhosts,categories=cert-manager
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type AWSACMHostReport struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Status says how the hosts fare.
	// +required
	Status HostReportStatus `json:"status"`
}

// AWSACMHostReportList is a list of AWSACMHostReports.
//
// +kubebuilder:object:root=true
type AWSACMHostReportList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []AWSACMHostReport `json:"items"`
}

// HostReportName returns the name of an object's report, such as ingress-shop. A name that would be too long ends in a hash.
func HostReportName(kind, name string) string {
	const maxLength, hashLength = 253, 10
	full := strings.ToLower(kind) + "-" + name
	if len(full) <= maxLength {
		return full
	}
	return strings.TrimRight(full[:maxLength-hashLength], ".") + digest.Of(hashLength, full)
}

// HostReportStatus says how the hosts of one object fare.
type HostReportStatus struct {
	// Object is the object in this namespace that has the hosts.
	// +required
	Object ReportedObject `json:"object"`

	// Conditions has Ready. It is True while every host is Served or Attached, False if any is NotServed or the object has a
	// fault, and otherwise Unknown.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Hosts has one item for each host and port of each load balancer.
	// +optional
	// +listType=atomic
	Hosts []HostStatus `json:"hosts,omitempty"`

	// Notes are about the object's settings, and do not keep any host from being served.
	// +optional
	// +listType=atomic
	Notes []Finding `json:"notes,omitempty"`
}

// ReportedObject names the object that a report is about.
type ReportedObject struct {
	// Kind of the object, such as Ingress.
	// +required
	Kind string `json:"kind"`

	// Name of the object.
	// +required
	Name string `json:"name"`

	// Generation is the object's generation that the report describes.
	// +optional
	Generation int64 `json:"generation,omitempty"`
}

// HostState says whether a client gets a valid certificate for a host.
type HostState string

// The states of a host.
const (
	// HostServed means that a TLS handshake at the load balancer gave a valid certificate for the host.
	HostServed HostState = "Served"
	// HostAttached means that the certificate is in place as far as Kubernetes and ACM show, and that the controller cannot reach the load balancer.
	HostAttached HostState = "Attached"
	// HostPending is a normal wait, for ACM or for the load balancer controller.
	HostPending HostState = "Pending"
	// HostNotServed is anything else.
	HostNotServed HostState = "NotServed"
)

// IsReady reports whether the state is Served or Attached.
func (s HostState) IsReady() bool { return s == HostServed || s == HostAttached }

// HostStatus says how one host fares on one port.
type HostStatus struct {
	// Host is the DNS name. It is empty for a Secret that is named without a host, while its names are unknown.
	// +optional
	Host string `json:"host,omitempty"`

	// Port is the listener's port. An AWSACMAttachment's is unknown.
	// +optional
	Port int32 `json:"port,omitempty"`

	// State is Served, Attached, Pending or NotServed.
	// +required
	State HostState `json:"state"`

	// Reason says in one word why the host is Pending or NotServed.
	// +optional
	Reason string `json:"reason,omitempty"`

	// Message gives the cause and the remedy.
	// +optional
	Message string `json:"message,omitempty"`

	// WasServed is true if the host is NotServed, and has been Served or Attached before.
	// +optional
	WasServed bool `json:"wasServed,omitempty"`

	// ARN is the certificate that a client gets. For a host that is Served, it is the one that came back in the handshake.
	// +optional
	ARN string `json:"arn,omitempty"`

	// NotAfter is when that certificate expires.
	// +optional
	NotAfter *metav1.Time `json:"notAfter,omitempty"`

	// Issuer is the kind and name of the issuer of that certificate, unless it is another namespace's.
	// +optional
	Issuer string `json:"issuer,omitempty"`

	// SecretName is the Secret in this namespace that has, or is going to have, the host's certificate.
	// +optional
	SecretName string `json:"secretName,omitempty"`

	// LoadBalancer is the load balancer's DNS name, or for an AWSACMAttachment the listener's ARN.
	// +optional
	LoadBalancer string `json:"loadBalancer,omitempty"`

	// Risk is set if the host is served today, and will not stay so.
	// +optional
	Risk *Finding `json:"risk,omitempty"`

	// ValidationRecord is set while someone else has to create it.
	// +optional
	ValidationRecord *ValidationRecord `json:"validationRecord,omitempty"`
}

// Finding is a reason with its message.
type Finding struct {
	// Reason is one word.
	// +required
	Reason string `json:"reason"`

	// Message gives the cause and the remedy.
	// +required
	Message string `json:"message"`
}
