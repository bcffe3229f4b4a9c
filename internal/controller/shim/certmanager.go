package shim

import (
	"context"
	"fmt"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// tlsACMEAnnotation makes cert-manager use its default issuer.
const tlsACMEAnnotation = "kubernetes.io/tls-acme"

// defersToCertManager reports whether cert-manager's own shim makes the object's Certificates. The error is a Warning for the user.
func (r *Reconciler) defersToCertManager(ctx context.Context, resource *loadbalancer.Resource) (bool, error) {
	ref, named := resource.CertManagerIssuer()
	automatic, _ := annotation.Bool(resource.Object.GetAnnotations()[tlsACMEAnnotation])
	switch {
	case !named && (!automatic || !resource.Kind.ReadByCertManager()):
		return false, nil
	case resource.Issuer.Name != "":
		return true, reconcileerr.Blocked(reconcileerr.ReasonCertManagerAnnotation, fmt.Sprintf(
			"cert-manager's own annotations are set, so it makes the Certificates and %s does not. Remove one or the other.", resource.Issuer))
	case !named:
		return true, nil
	}
	return true, r.checkMistaken(ctx, resource, ref)
}

// takeOverFromCertManager makes ours the Certificates that cert-manager's shim has left behind for the Resource, after its annotations were
// replaced with ours. They keep the Resource as their owner, so cert-manager takes them back if the annotations are changed back.
func (r *Reconciler) takeOverFromCertManager(ctx context.Context, s *scope) error {
	// With an import annotation, the user still wants the certificates that the other issuer signs.
	if s.resource.Issuer.Name == "" || s.resource.Imports {
		return nil
	}
	for _, secret := range s.resource.Secrets() {
		var certificate cmapi.Certificate
		if err := r.Client.Get(ctx, secret, &certificate); client.IgnoreNotFound(err) != nil {
			return err
		}
		if _, ours := loadbalancer.OwnerOf(&certificate); ours || certificate.Spec.SecretName != secret.Name || !metav1.IsControlledBy(&certificate, s.resource.Object) {
			continue
		}
		taken := certificate.DeepCopy()
		metav1.SetMetaDataLabel(&taken.ObjectMeta, v1alpha1.ShimLabel, "true")
		loadbalancer.SetCreatedFor(taken, s.resource.Key)
		if err := r.Client.Patch(ctx, taken, client.MergeFromWithOptions(&certificate, client.MergeFromWithOptimisticLock{})); err != nil {
			return err
		}
		r.Events.Normal(reconcileerr.ReasonTookOverCertificate, "Took over the Certificate "+taken.Name+", which cert-manager made for this object.", s.resource.Object)
		s.owned = append(s.owned, *taken)
	}
	return nil
}

// checkMistaken warns if cert-manager's annotations name one of our issuers, but lack the kind or group that cert-manager needs to find it.
func (r *Reconciler) checkMistaken(ctx context.Context, resource *loadbalancer.Resource, ref v1alpha1.IssuerReference) error {
	annotations := resource.Object.GetAnnotations()
	group := annotations[cmapi.IssuerGroupAnnotationKey]
	if kind := annotations[cmapi.IssuerKindAnnotationKey]; kind == v1alpha1.ClusterIssuerKind && group == "" {
		ref.Kind = kind
	}
	if group != "" && (group != v1alpha1.Group || ref.Kind == v1alpha1.IssuerKind) {
		return nil
	}
	if found, _ := r.Planner.Issuers.Get(ctx, resource.Namespace, ref); found == nil {
		return nil
	}
	// Without a group the annotations are right if cert-manager has an issuer of the same name.
	var namesake client.Object = &cmapi.Issuer{}
	key, ours := client.ObjectKey{Namespace: resource.Namespace, Name: ref.Name}, v1alpha1.IssuerAnnotation
	if ref.Kind == v1alpha1.ClusterIssuerKind {
		namesake = &cmapi.ClusterIssuer{}
		key.Namespace = ""
		ours = v1alpha1.ClusterIssuerAnnotation
	}
	if err := r.Secrets.API.Get(ctx, key, namesake); group == "" && !apierrors.IsNotFound(err) {
		return err
	}
	return reconcileerr.Blocked(reconcileerr.ReasonCertManagerAnnotation, fmt.Sprintf("%s is an %s, which cert-manager does not find by these annotations. "+
		"Replace them with %s: %[1]s, or with these three: %[4]s: %[1]s, %[5]s: %[2]s, %[6]s: %[7]s.",
		ref.Name, ref.Kind, ours, cmapi.IngressIssuerNameAnnotationKey, cmapi.IssuerKindAnnotationKey, cmapi.IssuerGroupAnnotationKey, v1alpha1.Group))
}
