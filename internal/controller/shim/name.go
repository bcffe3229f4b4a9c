package shim

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// checkName reports whether a Certificate or Secret of someone else is in the way.
// The problem is nil if that Certificate already covers the names, since nothing is missing then.
func (r *Reconciler) checkName(ctx context.Context, s *scope, name string, names []string) (taken bool, problem *reconcileerr.Error, err error) {
	key := s.key(name)
	for _, secretName := range slices.Backward(plan.SecretsOfPart(name)) {
		secret := s.key(secretName)
		if secret != key && !s.namedSecrets.Has(secret) {
			continue
		}
		writers, err := r.Planner.Store.Certificates(ctx, secret)
		if secret != key {
			writers = slices.DeleteFunc(writers, func(writer cmapi.Certificate) bool {
				return slices.ContainsFunc(s.owned, func(owned cmapi.Certificate) bool { return owned.Name == writer.Name }) || metav1.IsControlledBy(&writer, s.resource.Object)
			})
		}
		if err != nil || len(writers) > 0 {
			return true, checkWriters(writers, names), err
		}
	}
	if err := r.Client.Get(ctx, key, &cmapi.Certificate{}); !apierrors.IsNotFound(err) {
		return true, reconcileerr.Blocked(reconcileerr.ReasonNameTaken, fmt.Sprintf("A Certificate %s exists, for another Secret. Rename it, or name another Secret here.", name)), err
	}
	desired, err := r.Planner.Store.DesiredState(ctx, key)
	if err != nil || desired.Secret == nil {
		return err != nil, nil, err
	}
	switch {
	case desired.Secret.Annotations[cmapi.CertificateNameKey] == name:
		copied, err := r.isCopy(ctx, desired.Secret)
		if !copied || len(desired.Targets) > 0 {
			return copied, nil, err
		}
		return true, reconcileerr.Blocked(reconcileerr.ReasonNameTaken, fmt.Sprintf("The Secret %s is a copy that another tool keeps, so it is not overwritten and nothing is bought. "+
			"Import it with %s, have the original's namespace listed in the chart's loadBalancers.sharedCertificateNamespaces and leave secretName out, or name another Secret.",
			name, v1alpha1.ImportClusterIssuersAnnotation)), err
	case len(desired.Targets) > 0:
		// The Secret is imported, so nothing is missing.
		return true, nil, nil
	default:
		return true, reconcileerr.Blocked(reconcileerr.ReasonNameTaken, fmt.Sprintf("The Secret %s exists and is not a Certificate's, so it is not overwritten. "+
			"Import it with %s, delete it, or name another.", name, v1alpha1.ImportClusterIssuersAnnotation)), nil
	}
}

// isCopy tells a Secret that a tool has copied, with cert-manager's annotations, from one that an earlier Certificate has left behind.
// It is a copy if the tool owns it, or if a Certificate of another namespace writes the same certificate.
func (r *Reconciler) isCopy(ctx context.Context, metadata *metav1.PartialObjectMetadata) (bool, error) {
	if owner := metav1.GetControllerOf(metadata); owner != nil && owner.Kind != cmapi.CertificateKind {
		return true, nil
	}
	namesakes, err := r.Planner.Store.Certificates(ctx, client.ObjectKey{Name: metadata.Name})
	if err != nil || len(namesakes) == 0 {
		return err != nil, err
	}
	secret, err := r.Secrets.Get(ctx, client.ObjectKeyFromObject(metadata))
	if secret == nil || len(secret.Data[corev1.TLSCertKey]) == 0 {
		return err != nil, err
	}
	for i := range namesakes {
		// Many namespaces can use one name for their Secrets, so only those with the same DNS names are read.
		if !slices.Equal(dnsname.Set(namesakes[i].Spec.DNSNames...), dnsname.Set(annotation.List(secret.Annotations[cmapi.AltNamesAnnotationKey])...)) {
			continue
		}
		original, err := r.Secrets.Get(ctx, client.ObjectKey{Namespace: namesakes[i].Namespace, Name: metadata.Name})
		if err != nil || original != nil && bytes.Equal(original.Data[corev1.TLSCertKey], secret.Data[corev1.TLSCertKey]) {
			return true, err
		}
	}
	return false, nil
}

// checkWriters returns an error for the first of the Certificates that lacks one of the names, or nil.
func checkWriters(writers []cmapi.Certificate, names []string) *reconcileerr.Error {
	for i := range writers {
		covered := dnsname.Set(writers[i].Spec.DNSNames...)
		if index := slices.IndexFunc(names, func(name string) bool { return !dnsname.AnyCovers(covered, name) }); index >= 0 {
			return reconcileerr.Blocked(reconcileerr.ReasonNameTaken, fmt.Sprintf("The Certificate %s, which was not made for this object, writes the Secret %s and lacks %s. "+
				"Add the name there, or name another Secret here.", writers[i].Name, writers[i].Spec.SecretName, names[index]))
		}
	}
	return nil
}
