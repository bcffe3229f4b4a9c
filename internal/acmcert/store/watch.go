package store

import (
	"cmp"
	"context"
	"slices"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
)

// Mapper returns the keys that a controller should reconcile after a change to cause, which affects the Secret.
type Mapper func(ctx context.Context, secret client.ObjectKey, cause client.Object) ([]client.ObjectKey, error)

// Watch wakes a controller whenever a Secret, its Certificates or its ACMCertificates change.
func (s *Store) Watch(b *builder.Builder, work Mapper) *builder.Builder {
	wake := s.handler(work)
	return b.WatchesMetadata(kube.NewSecretMetadata(), wake).Watches(&cmapi.Certificate{}, wake).Watches(&acmcert.ACMCertificate{}, wake)
}

// WatchDesiredState is like Watch, and also watches the other inputs of the desired state: issuers and load balancers.
func (s *Store) WatchDesiredState(b *builder.Builder, work Mapper) *builder.Builder {
	wake, specChanged := s.handler(work), builder.WithPredicates(predicate.GenerationChangedPredicate{})
	for _, kind := range s.issuers.Kinds() {
		b.Watches(kind, wake, specChanged)
	}
	for _, events := range s.loadBalancers.Sources(wake) {
		b.WatchesRawSource(events)
	}
	return s.Watch(b, work)
}

func (s *Store) handler(work Mapper) handler.EventHandler {
	return kube.Enqueue(func(ctx context.Context, cause client.Object) ([]client.ObjectKey, error) {
		affected, err := s.secretsAffectedBy(ctx, cause)
		if err != nil {
			return nil, err
		}
		var all []client.ObjectKey
		for _, secret := range affected {
			keys, err := work(ctx, secret, cause)
			if err != nil {
				return nil, err
			}
			all = append(all, keys...)
		}
		return all, nil
	})
}

func (s *Store) secretsAffectedBy(ctx context.Context, cause client.Object) ([]client.ObjectKey, error) {
	switch cause := cause.(type) {
	case *acmcert.ACMCertificate:
		return []client.ObjectKey{acmcert.SecretOf(cause)}, nil
	case *cmapi.Certificate:
		return []client.ObjectKey{{Namespace: cause.Namespace, Name: cause.Spec.SecretName}}, nil
	case issuer.Issuer:
		return s.Managed(ctx, cause.GetNamespace())
	case *metav1.PartialObjectMetadata:
		return []client.ObjectKey{client.ObjectKeyFromObject(cause)}, nil
	}
	return s.loadBalancers.SecretsImportedBy(cause), nil
}

// Managed returns every Secret that has an ACMCertificate or may need one, sorted by name. An empty namespace means all namespaces.
func (s *Store) Managed(ctx context.Context, namespace string) ([]client.ObjectKey, error) {
	options := []client.ListOption{client.InNamespace(namespace), client.UnsafeDisableDeepCopy}
	all, err := s.List(ctx, options...)
	if err != nil {
		return nil, err
	}
	var certificates cmapi.CertificateList
	if err := s.kube.List(ctx, &certificates, options...); err != nil {
		return nil, err
	}
	metadata := metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "SecretList"}}
	if err := s.secrets.Cache.List(ctx, &metadata, options...); err != nil {
		return nil, err
	}

	keys, err := s.loadBalancers.ImportedSecrets(ctx, namespace)
	for _, acmCert := range all {
		keys = append(keys, acmcert.SecretOf(acmCert))
	}
	for i := range certificates.Items {
		keys = append(keys, client.ObjectKey{Namespace: certificates.Items[i].Namespace, Name: certificates.Items[i].Spec.SecretName})
	}
	for i := range metadata.Items {
		if secret := &metadata.Items[i]; len(secret.Annotations) > 0 {
			keys = append(keys, client.ObjectKeyFromObject(secret))
		}
	}
	slices.SortFunc(keys, func(a, b client.ObjectKey) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return slices.Compact(keys), err
}

// NotImportedYet returns the Secrets of a namespace that may be on their way into ACM: those that are managed and have had no certificate there.
func (s *Store) NotImportedYet(ctx context.Context, namespace string) ([]client.ObjectKey, error) {
	secrets, err := s.Managed(ctx, namespace)
	if err != nil {
		return nil, err
	}
	all, err := s.List(ctx, client.InNamespace(namespace), client.UnsafeDisableDeepCopy)
	known := map[client.ObjectKey]bool{}
	for _, acmCert := range all {
		known[acmcert.SecretOf(acmCert)] = known[acmcert.SecretOf(acmCert)] || acmCert.Status.Serial != "" || acmcert.Requested(acmCert)
	}
	return slices.DeleteFunc(secrets, func(secret client.ObjectKey) bool { return known[secret] }), err
}
