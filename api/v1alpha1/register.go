// Package v1alpha1 holds the kinds and annotation names of the awsacm.cert-manager.io API group.
//
// +kubebuilder:object:generate=true
// +groupName=awsacm.cert-manager.io
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The group, its version and its kinds.
const (
	Group   = "awsacm.cert-manager.io"
	Version = "v1alpha1"

	IssuerKind        = "AWSACMIssuer"
	ClusterIssuerKind = "AWSACMClusterIssuer"
	CertificateKind   = "AWSACMCertificate"
	AttachmentKind    = "AWSACMAttachment"
	HostReportKind    = "AWSACMHostReport"
)

// GroupVersion identifies this API.
func GroupVersion() schema.GroupVersion {
	return schema.GroupVersion{Group: Group, Version: Version}
}

// AddToScheme registers the kinds of this API.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion(),
		&AWSACMIssuer{}, &AWSACMIssuerList{},
		&AWSACMClusterIssuer{}, &AWSACMClusterIssuerList{},
		&AWSACMCertificate{}, &AWSACMCertificateList{},
		&AWSACMAttachment{}, &AWSACMAttachmentList{},
		&AWSACMHostReport{}, &AWSACMHostReportList{},
	)
	metav1.AddToGroupVersion(scheme, GroupVersion())
	return nil
}
