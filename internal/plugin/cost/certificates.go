package cost

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/shim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/manifest"
)

// certificatesOf returns the Certificates in the manifests, and those that the shim or cert-manager would make for the other objects.
func (q *Quoter) certificatesOf(ctx context.Context, documents []manifest.Document) (all []cmapi.Certificate, _ error) {
	var resources []*loadbalancer.Resource
	for _, document := range documents {
		object := emptyObject(document)
		if object == nil {
			continue
		}
		if err := yaml.Unmarshal(document.Text, object); err != nil {
			return nil, fmt.Errorf("reading a %s: %w", document.Kind, err)
		}
		object.SetNamespace(cmp.Or(object.GetNamespace(), q.Namespace))
		if certificate, ok := object.(*cmapi.Certificate); ok {
			all = withCertificate(all, *certificate)
		} else if resource := loadbalancer.Parse(object, false); resource.Invalid {
			return nil, fmt.Errorf("the %s: %w", resource.Key, resource.Warnings[0])
		} else {
			resources = append(resources, resource)
		}
	}
	for _, resource := range resources {
		made, err := q.madeFor(ctx, resource, all)
		if err != nil {
			return nil, err
		}
		for _, certificate := range made {
			all = withCertificate(all, certificate)
		}
	}
	return all, nil
}

// withCertificate adds a Certificate, unless another writes the same Secret.
func withCertificate(all []cmapi.Certificate, certificate cmapi.Certificate) []cmapi.Certificate {
	if slices.ContainsFunc(all, func(other cmapi.Certificate) bool {
		return other.Namespace == certificate.Namespace && other.Spec.SecretName == certificate.Spec.SecretName
	}) {
		return all
	}
	return append(all, certificate)
}

// emptyObject returns nil for a kind that asks for no certificate.
func emptyObject(document manifest.Document) client.Object {
	switch kind, group := loadbalancer.Kind(document.Kind), document.GroupVersionKind().Group; {
	case document.Kind == cmapi.CertificateKind && group == cmapi.SchemeGroupVersion.Group:
		return &cmapi.Certificate{}
	case !kind.IsKnown() || group != schema.FromAPIVersionAndKind(kind.APIVersion(), "").Group:
		return nil
	case kind == loadbalancer.Ingress:
		return &networkingv1.Ingress{}
	case kind == loadbalancer.Service:
		return &corev1.Service{}
	default:
		return &unstructured.Unstructured{}
	}
}

// madeFor returns the Certificates that would be made for a Resource, beside the planned ones and those in the cluster.
func (q *Quoter) madeFor(ctx context.Context, resource *loadbalancer.Resource, planned []cmapi.Certificate) ([]cmapi.Certificate, error) {
	annotations := resource.Object.GetAnnotations()
	if ref, named := resource.CertManagerIssuer(); named {
		bySecret := map[string][]string{}
		for _, need := range resource.Needs() {
			if need.NamesSecret() && need.Host != "" {
				bySecret[need.Secret.Name] = append(bySecret[need.Secret.Name], need.Host)
			}
		}
		return newCertificates(resource, bySecret, cmmeta.IssuerReference{
			Group: annotations[cmapi.IssuerGroupAnnotationKey], Kind: annotations[cmapi.IssuerKindAnnotationKey], Name: ref.Name,
		}), nil
	}
	if resource.Issuer.Name == "" {
		return nil, nil
	}
	existing := slices.DeleteFunc(slices.Clone(planned), func(certificate cmapi.Certificate) bool { return certificate.Namespace != resource.Namespace })
	if q.View != nil {
		var list cmapi.CertificateList
		if err := q.View.Objects().List(ctx, &list, client.InNamespace(resource.Namespace)); err != nil {
			return nil, err
		}
		for _, certificate := range list.Items {
			existing = withCertificate(existing, certificate)
		}
	}
	ref := cmmeta.IssuerReference{Group: v1alpha1.Group, Kind: resource.Issuer.Kind, Name: resource.Issuer.Name}
	// If the issuer is unknown, pricing the Certificates says so.
	by, _ := q.issuer(ctx, resource.Namespace, resource.Issuer)
	made := newCertificates(resource, shim.Preview(resource, by, existing), ref)
	// The shim leaves the other fields of its Certificates as they are, such as the type of key.
	for i := range made {
		if index := slices.IndexFunc(existing, func(other cmapi.Certificate) bool { return other.Name == made[i].Name }); index >= 0 {
			made[i].Spec.PrivateKey, made[i].Spec.RenewBefore = existing[index].Spec.PrivateKey, existing[index].Spec.RenewBefore
		}
	}
	return made, nil
}

func newCertificates(resource *loadbalancer.Resource, bySecret map[string][]string, ref cmmeta.IssuerReference) (all []cmapi.Certificate) {
	for _, name := range slices.Sorted(maps.Keys(bySecret)) {
		all = append(all, cmapi.Certificate{
			ObjectMeta: metav1.ObjectMeta{Namespace: resource.Namespace, Name: name},
			Spec:       cmapi.CertificateSpec{SecretName: name, DNSNames: bySecret[name], IssuerRef: ref},
		})
	}
	return all
}
