package loadbalancer

import (
	"cmp"
	"fmt"
	"strings"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// SetCreatedFor marks an object that we create for a Resource of the same namespace.
// The mark has no UID, so it survives a backup. It repeats the object's own name, so it is void on a copy.
func SetCreatedFor(object client.Object, owner Key) {
	setAnnotation(object, v1alpha1.CreatedForAnnotation, fmt.Sprintf("%s/%s/%s", owner.Kind, owner.Name, object.GetName()))
}

// CreatedFor returns the Resource for which we created an object, and false if the object has no valid mark.
func CreatedFor(object client.Object) (Key, bool) {
	parts := strings.Split(object.GetAnnotations()[v1alpha1.CreatedForAnnotation], "/")
	if len(parts) != 3 || parts[2] != object.GetName() {
		return Key{}, false
	}
	return Key{Kind: Kind(parts[0]), Namespace: object.GetNamespace(), Name: parts[1]}, true
}

// OwnerOf returns the Resource for which the shim made a Certificate, and false if the shim did not make it.
//
// No UID counts, because a restore from a backup changes or drops them all. A copy under another name is not the shim's.
func OwnerOf(certificate *cmapi.Certificate) (Key, bool) {
	var controller Key
	if ref := metav1.GetControllerOfNoCopy(certificate); ref != nil {
		controller = Key{Kind: Kind(ref.Kind), Namespace: certificate.Namespace, Name: ref.Name}
	}
	owner, valid := CreatedFor(certificate)
	if !metav1.HasAnnotation(certificate.ObjectMeta, v1alpha1.CreatedForAnnotation) {
		// The shim adds the mark when it next looks at the Certificate.
		owner, valid = controller, controller.Name != "" && certificate.Spec.SecretName == certificate.Name
	}
	return owner, valid && certificate.Labels[v1alpha1.ShimLabel] == "true" && (controller == owner || controller == Key{})
}

// OwnerReference makes the Resource the controller of another object.
func (r *Resource) OwnerReference() metav1.OwnerReference {
	return acmcert.ControlledBy(apiVersionOf(r.Object), string(r.Kind), r.Object)
}

func apiVersionOf(object client.Object) string {
	return cmp.Or(object.GetObjectKind().GroupVersionKind().GroupVersion().String(), keyOf(object).Kind.APIVersion())
}

// AttachmentKey names an AWSACMAttachment.
func AttachmentKey(attachment *v1alpha1.AWSACMAttachment) Key {
	return Key{Kind: v1alpha1.AttachmentKind, Namespace: attachment.Namespace, Name: attachment.Name}
}

// setAnnotation removes the annotation if the value is empty.
func setAnnotation(object client.Object, key, value string) {
	annotations := object.GetAnnotations()
	switch {
	case value == "":
		delete(annotations, key)
	case annotations == nil:
		annotations = map[string]string{key: value}
	default:
		annotations[key] = value
	}
	object.SetAnnotations(annotations)
}

// arnsField returns the field that holds an object's ARNs, or "" for a kind that has none.
func arnsField(object client.Object) string {
	switch object.(type) {
	case *networkingv1.Ingress:
		return IngressARNsAnnotation
	case *corev1.Service:
		return ServiceARNsAnnotation
	}
	if object.GetObjectKind().GroupVersionKind().Kind == configKind {
		return entriesField
	}
	return ""
}

// applyingManager returns the manager that owns the field with the ARNs through server-side apply, or "".
func applyingManager(object client.Object) string {
	field := arnsField(object)
	if field == "" {
		return ""
	}
	for _, entry := range object.GetManagedFields() {
		if entry.Operation == metav1.ManagedFieldsOperationApply && owns(&entry, field) {
			return entry.Manager
		}
	}
	return ""
}

// noteOtherManager sets Conflict if another manager applies the field with the ARNs.
// Our first write takes the field from that manager, so its name is kept in an annotation until the user has applied the remedy.
func (t *Target) noteOtherManager(remedy string, remedied bool) {
	const fluxPolicy = "kustomize.toolkit.fluxcd.io/ssa"
	if policy := cmp.Or(t.Object.GetAnnotations()[fluxPolicy], t.Object.GetLabels()[fluxPolicy]); strings.EqualFold(policy, "IfNotPresent") {
		// Flux does not apply the object again.
		return
	}
	t.otherManager = applyingManager(t.Object)
	if !remedied {
		t.otherManager = cmp.Or(t.otherManager, t.Object.GetAnnotations()[v1alpha1.AlsoAppliedByAnnotation])
	}
	if t.otherManager != "" {
		t.Conflict = reconcileerr.Blocked(reconcileerr.ReasonFieldConflict, fmt.Sprintf(
			"%q applies %s of %s, which the controller also writes, so its next server-side apply fails with a conflict. %s",
			reconcileerr.Shorten(t.otherManager, 128), arnsField(t.Object), t.Object.GetName(), remedy))
	}
}

// Slim drops from an object that is about to be cached the managed fields, and the parts of Gateway API that this package does not read.
// It keeps a small entry if a manager applies the field with the ARNs, and another until an Ingress has its first ARN.
func Slim(object client.Object) {
	var kept []metav1.ManagedFieldsEntry
	if manager := applyingManager(object); manager != "" {
		kept = append(kept, metav1.ManagedFieldsEntry{
			Manager: manager, Operation: metav1.ManagedFieldsOperationApply, FieldsV1: metav1.NewFieldsV1(`{"f:` + arnsField(object) + `":{}}`),
		})
	}
	if request := requestEntry(object); request != nil && object.GetAnnotations()[v1alpha1.AttachedARNsAnnotation] == "" {
		kept = append(kept, *request)
	}
	object.SetManagedFields(kept)
	if typed, ok := object.(*unstructured.Unstructured); ok && typed.GroupVersionKind().Group == gatewayGroup {
		address := gatewayAddress(typed)
		unstructured.RemoveNestedField(typed.Object, "status")
		if address != "" {
			_ = unstructured.SetNestedSlice(typed.Object, []any{map[string]any{"value": address}}, "status", "addresses")
		}
		unstructured.RemoveNestedField(typed.Object, "spec", "rules")
	}
}
