package shim

import (
	"context"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

// byOwner indexes the Certificates that the shim made by the Resource that they were made for.
const byOwner = "shim.owner"

func ownerIndex(certificate *cmapi.Certificate) []string {
	if owner, ours := loadbalancer.OwnerOf(certificate); ours {
		return []string{owner.String()}
	}
	return nil
}

// ownersOf returns the Resources that own a Certificate, or the Certificate of an AWSACMCertificate.
func (r *Reconciler) ownersOf(ctx context.Context, object client.Object) (owners []loadbalancer.Key, _ error) {
	certificate, _ := object.(*cmapi.Certificate)
	if acmCert, ok := object.(*acmcert.ACMCertificate); ok {
		// The shim names a Certificate after its Secret.
		certificate = &cmapi.Certificate{}
		if err := r.Client.Get(ctx, acmcert.SecretOf(acmCert), certificate); err != nil {
			return nil, client.IgnoreNotFound(err)
		}
	}
	if owner, ours := loadbalancer.OwnerOf(certificate); ours {
		owners = append(owners, owner)
	}
	for _, ref := range sharersOf(certificate) {
		owners = append(owners, loadbalancer.Key{Kind: loadbalancer.Kind(ref.Kind), Namespace: certificate.Namespace, Name: ref.Name})
	}
	return owners, nil
}

// ownedCertificates returns the Certificates that the shim made for a Resource.
func (r *Reconciler) ownedCertificates(ctx context.Context, resource *loadbalancer.Resource) ([]cmapi.Certificate, error) {
	var owned cmapi.CertificateList
	err := r.Client.List(ctx, &owned, client.InNamespace(resource.Namespace), client.MatchingFields{byOwner: resource.String()})
	return owned.Items, err
}
