package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// AWSACMAttachment keeps the current certificate of a Secret on a listener that Kubernetes does not manage, or its ARN in a
// ConfigMap.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=acmattach,categories=cert-manager
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Secret",type=string,JSONPath=`.spec.secretName`
// +kubebuilder:printcolumn:name="ConfigMap",type=string,JSONPath=`.spec.configMap.name`
// +kubebuilder:printcolumn:name="Listener",type=string,priority=1,JSONPath=`.spec.listener.arn`
// +kubebuilder:printcolumn:name="ARN",type=string,priority=1,JSONPath=`.status.arn`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type AWSACMAttachment struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says which certificate goes where. After an edit, the old target keeps its certificate until the new target has one.
	// +required
	Spec AttachmentSpec `json:"spec"`

	// Status says what the target has.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status AttachmentStatus `json:"status,omitzero"`
}

// AWSACMAttachmentList is a list of AWSACMAttachments.
//
// +kubebuilder:object:root=true
type AWSACMAttachmentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []AWSACMAttachment `json:"items"`
}

// AttachmentSpec says which certificate goes where.
//
// +kubebuilder:validation:XValidation:rule="has(self.listener) != has(self.configMap)",message="set exactly one of listener and configMap; for both, create two attachments"
type AttachmentSpec struct {
	// SecretName is a TLS Secret in this namespace that is in ACM, because one of our issuers issued or imported it.
	// +required
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')",message="must be the name of a Secret in this namespace"
	SecretName string `json:"secretName"`

	// Listener is an HTTPS or TLS listener of an Application or Network Load Balancer. It must have the tag
	// awsacm.cert-manager.io/attach-from.
	// +optional
	Listener *ListenerTarget `json:"listener,omitempty"`

	// ConfigMap is a ConfigMap in this namespace, which the controller creates with the keys arn and arn.<region>.
	// +optional
	ConfigMap *ConfigMapTarget `json:"configMap,omitempty"`
}

// ListenerTarget is a listener of Elastic Load Balancing.
type ListenerTarget struct {
	// ARN of the listener. The Secret needs a certificate in the listener's account and region.
	// +required
	// +kubebuilder:validation:MaxLength=256
	// +kubebuilder:validation:XValidation:rule="self.matches('^arn:aws[a-z-]*:elasticloadbalancing:[a-z0-9-]+:[0-9]{12}:listener/(app|net)/[A-Za-z0-9-]+/[0-9a-f]+/[0-9a-f]+$')",message="must be the ARN of a listener, which has listener/app/ or listener/net/ in it; 'aws elbv2 describe-listeners' shows those of a load balancer"
	ARN string `json:"arn"`

	// Default also makes the certificate the listener's default. If the former default has other names, it moves to the
	// listener's list, and goes on serving them.
	// +optional
	Default bool `json:"default,omitempty"`
}

// ConfigMapTarget is a ConfigMap that belongs to the attachment.
type ConfigMapTarget struct {
	// Name of the ConfigMap. A ConfigMap that exists and belongs to something else is left alone.
	// +required
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:XValidation:rule="self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')",message="must be the name of a ConfigMap in this namespace"
	Name string `json:"name"`
}

// AttachmentStatus says what the target has.
type AttachmentStatus struct {
	// ObservedGeneration is the generation of the spec that the conditions describe.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions has Ready. It is True while the target has the Secret's certificate, Unknown during a normal wait for that, and
	// False when something is wrong.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// ARN is the certificate that was last put on the listener, or under the ConfigMap's key arn.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	ARN string `json:"arn,omitempty"`

	// ARNs are all certificates that the target was last given, one for each region. They are not deleted from ACM.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MaxLength=2048
	ARNs []string `json:"arns,omitempty"`

	// FormerDefault is the certificate that the attachment moved from the listener's default to its list, while it is there.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	FormerDefault string `json:"formerDefault,omitempty"`

	// Listener is the listener that the certificate was last put on.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	Listener string `json:"listener,omitempty"`
}
