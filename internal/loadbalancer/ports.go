package loadbalancer

import (
	"bytes"
	"slices"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// An Ingress without listen-ports serves HTTP on port 80, and with its first ARN HTTPS on port 443 instead.
// That is right for an Ingress that was created to have a certificate. One that has been serving HTTP gets both ports.

const bothPorts = `[{"HTTP": 80}, {"HTTPS": 443}]`

// keepPort80 changes the copy of an Ingress to which an Assignment has been written.
func keepPort80(ingress *networkingv1.Ingress, a *plan.Assignment) {
	ports, listed := ingress.Annotations[listenPortsAnnotation]
	_, ours := ingress.Annotations[v1alpha1.OpenedPortsAnnotation]
	isFirst := len(a.ARNs) > 0 && len(a.List.ARNs)+len(a.List.Attached) == 0
	switch {
	case ours && ports != bothPorts && listed:
		// The user has taken the annotation over.
		setAnnotation(ingress, v1alpha1.OpenedPortsAnnotation, "")
	case ours && len(a.ARNs) == 0:
		// An HTTPS port with no ARN would start discovery.
		setAnnotation(ingress, listenPortsAnnotation, "")
		setAnnotation(ingress, v1alpha1.OpenedPortsAnnotation, "")
	case ours && !listed && len(a.List.ARNs) > 0:
		// The user has closed port 80.
		setAnnotation(ingress, v1alpha1.OpenedPortsAnnotation, "")
	case !listed && (ours || isFirst && len(ingress.Status.LoadBalancer.Ingress) > 0 && requestEntry(ingress) == nil):
		setAnnotation(ingress, listenPortsAnnotation, bothPorts)
		setAnnotation(ingress, v1alpha1.OpenedPortsAnnotation, "true")
	}
}

// requestEntry returns the managed fields that show that an Ingress was created with its request for certificates, cut to what this function reads, or nil.
// An entry has the time of its manager's last change, so an Ingress that was edited since counts as one that has been serving.
func requestEntry(object client.Object) *metav1.ManagedFieldsEntry {
	if _, isIngress := object.(*networkingv1.Ingress); !isIngress {
		return nil
	}
	requests := append(requestAnnotations(Ingress), cmapi.IssuerGroupAnnotationKey)
	for _, entry := range object.GetManagedFields() {
		// The API server stamps the entry and the object one after the other, in whole seconds.
		if entry.Time == nil || entry.Time.After(object.GetCreationTimestamp().Add(time.Second)) || !owns(&entry, "rules", "defaultBackend") {
			continue
		}
		if owns(&entry, requests...) {
			fields := metav1.NewFieldsV1(`{"f:rules":{},"f:` + v1alpha1.AttachAnnotation + `":{}}`)
			return &metav1.ManagedFieldsEntry{Manager: entry.Manager, Operation: metav1.ManagedFieldsOperationUpdate, Time: entry.Time, FieldsV1: fields}
		}
	}
	return nil
}

// owns reports whether an entry has one of the fields, at any depth.
func owns(entry *metav1.ManagedFieldsEntry, fields ...string) bool {
	return entry.FieldsV1 != nil && slices.ContainsFunc(fields, func(field string) bool { return bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:`+field+`"`)) })
}
