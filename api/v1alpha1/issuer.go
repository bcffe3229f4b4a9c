package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// AWSACMIssuer gets certificates from AWS Certificate Manager, or imports them into it, for one namespace.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=acmiss,categories=cert-manager
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Account",type=string,JSONPath=`.status.account`
// +kubebuilder:printcolumn:name="Region",type=string,JSONPath=`.spec.region`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type AWSACMIssuer struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says where the certificates live, how they get there and with which AWS identity.
	// +required
	// +kubebuilder:validation:XValidation:rule="!has(self.policy) || !has(self.policy.namespaceSelector)",message="only an AWSACMClusterIssuer can select namespaces",fieldPath=".policy.namespaceSelector"
	Spec IssuerSpec `json:"spec"`

	// Status says whether the credentials work, and for which account.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status IssuerStatus `json:"status,omitzero"`
}

// AWSACMClusterIssuer gets certificates from AWS Certificate Manager, or imports them into it, for every namespace.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:scope=Cluster,shortName=acmciss,categories=cert-manager
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Account",type=string,JSONPath=`.status.account`
// +kubebuilder:printcolumn:name="Region",type=string,JSONPath=`.spec.region`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type AWSACMClusterIssuer struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says where the certificates live, how they get there and with which AWS identity.
	// Secrets and ServiceAccounts that it names are in the controller's cluster resource namespace.
	// +required
	Spec IssuerSpec `json:"spec"`

	// Status says whether the credentials work, and for which account.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status IssuerStatus `json:"status,omitzero"`
}

// IssuerStatus says whether an issuer's credentials work, what it has spent, and what it could not clean up.
type IssuerStatus struct {
	// ObservedGeneration is the generation of the spec whose credentials were last checked.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Account is the AWS account that the credentials belong to. It is empty while they do not work.
	// +optional
	// +kubebuilder:validation:MaxLength=12
	Account string `json:"account,omitempty"`

	// Conditions has Ready, which is True once AWS has accepted the credentials.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Usage is what each namespace has used of the limits. Entries older than 24 hours do not count, and are removed when the
	// issuer next spends something.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=512
	Usage []Usage `json:"usage,omitempty"`

	// Spend estimates what the issuer has cost, and how much of ACM's yearly quota it has used.
	// +optional
	Spend *Spend `json:"spend,omitempty"`

	// Leftovers lists up to 100 certificates in the account and region that the cluster does not need and that could not be
	// deleted.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Leftovers []Leftover `json:"leftovers,omitempty"`
}

// AWSACMIssuerList is a list of AWSACMIssuers.
//
// +kubebuilder:object:root=true
type AWSACMIssuerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []AWSACMIssuer `json:"items"`
}

// AWSACMClusterIssuerList is a list of AWSACMClusterIssuers.
//
// +kubebuilder:object:root=true
type AWSACMClusterIssuerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []AWSACMClusterIssuer `json:"items"`
}

// GetSpec returns the spec that both issuer kinds share.
func (i *AWSACMIssuer) GetSpec() *IssuerSpec { return &i.Spec }

// GetStatus returns the status that both issuer kinds share.
func (i *AWSACMIssuer) GetStatus() *IssuerStatus { return &i.Status }

// GetConditions implements issuer-lib's Issuer.
func (i *AWSACMIssuer) GetConditions() []metav1.Condition { return i.Status.Conditions }

// GetIssuerTypeIdentifier implements issuer-lib's Issuer.
func (*AWSACMIssuer) GetIssuerTypeIdentifier() string { return "awsacmissuers." + Group }

// GetSpec returns the spec that both issuer kinds share.
func (i *AWSACMClusterIssuer) GetSpec() *IssuerSpec { return &i.Spec }

// GetStatus returns the status that both issuer kinds share.
func (i *AWSACMClusterIssuer) GetStatus() *IssuerStatus { return &i.Status }

// GetConditions implements issuer-lib's Issuer.
func (i *AWSACMClusterIssuer) GetConditions() []metav1.Condition { return i.Status.Conditions }

// GetIssuerTypeIdentifier implements issuer-lib's Issuer.
func (*AWSACMClusterIssuer) GetIssuerTypeIdentifier() string { return "awsacmclusterissuers." + Group }
