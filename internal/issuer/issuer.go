// Package issuer reads issuers, checks their policies, and opens AWS sessions for them.
package issuer

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Issuer is an AWSACMIssuer or an AWSACMClusterIssuer.
type Issuer interface {
	client.Object
	GetSpec() *v1alpha1.IssuerSpec
	GetStatus() *v1alpha1.IssuerStatus
}

// Ref returns the reference to an issuer.
func Ref(issuer Issuer) v1alpha1.IssuerReference {
	if issuer.GetNamespace() == "" {
		return v1alpha1.IssuerReference{Kind: v1alpha1.ClusterIssuerKind, Name: issuer.GetName()}
	}
	return v1alpha1.IssuerReference{Kind: v1alpha1.IssuerKind, Name: issuer.GetName()}
}

// Ours converts a cert-manager issuer reference, and reports whether it names one of our kinds.
func Ours(ref cmmeta.IssuerReference) (v1alpha1.IssuerReference, bool) {
	kind := cmp.Or(ref.Kind, v1alpha1.IssuerKind)
	ours := ref.Group == v1alpha1.Group && (kind == v1alpha1.IssuerKind || kind == v1alpha1.ClusterIssuerKind)
	return v1alpha1.IssuerReference{Kind: kind, Name: ref.Name}, ours
}

// NotReady says why an issuer's credentials are not known to work, or returns nil. Only a ready issuer's status has its account.
func NotReady(issuer Issuer) *reconcileerr.Error {
	switch ready := meta.FindStatusCondition(issuer.GetStatus().Conditions, v1alpha1.ConditionReady); {
	case ready == nil || ready.ObservedGeneration < issuer.GetGeneration() || ready.Status == metav1.ConditionUnknown:
		return reconcileerr.Waiting(reconcileerr.ReasonIssuerNotChecked, "The controller has not checked this issuer yet. If that lasts, 'kubectl acm check' says whether it runs.")
	case ready.Status == metav1.ConditionFalse:
		return reconcileerr.Blocked(reconcileerr.ReasonIssuerNotReady, ready.Message)
	default:
		return nil
	}
}

// Version changes when an issuer is created again, is edited, or has its credentials checked with a new result.
func Version(issuer Issuer) string {
	return fmt.Sprintln(issuer.GetUID(), issuer.GetGeneration(), issuer.GetStatus().Account, NotReady(issuer))
}

// KeyExport returns an issuer's keyExport, or "" for one that imports.
func KeyExport(spec *v1alpha1.IssuerSpec) v1alpha1.KeyExport {
	switch {
	case spec.Public != nil:
		return spec.Public.KeyExport
	case spec.PrivateCA != nil:
		return spec.PrivateCA.KeyExport
	}
	return ""
}

// Tags returns the tags that an issuer puts on its certificates.
func Tags(issuer Issuer) ownership.Tags {
	spec := issuer.GetSpec()
	tags := ownership.Tags{ownership.IssuerTag: ownership.IssuerValue(Ref(issuer)), ownership.DeletionTag: ownership.DeletionValue(spec.Deletion)}
	for key, value := range spec.Tags {
		tags[key] = string(value)
	}
	return tags
}

// PatchStatus merges JSON into the status of the issuer with this UID. issuer-lib writes the
// account and the conditions, and leaves the other fields alone.
func PatchStatus(ctx context.Context, kube client.Client, issuer Issuer, status json.RawMessage) error {
	var target Issuer = &v1alpha1.AWSACMIssuer{}
	if issuer.GetNamespace() == "" {
		target = &v1alpha1.AWSACMClusterIssuer{}
	}
	target.SetNamespace(issuer.GetNamespace())
	target.SetName(issuer.GetName())
	patch := fmt.Appendf(nil, `{"metadata":{"uid":%q},"status":%s}`, issuer.GetUID(), status)
	return kube.Status().Patch(ctx, target, client.RawPatch(types.MergePatchType, patch))
}
