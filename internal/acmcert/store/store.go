// Package store reads and writes AWSACMCertificates, and works out each Secret's desired state from the cache.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	lru "github.com/hashicorp/golang-lru/v2"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

const (
	bySecret = "spec.secretName"
	byARN    = "status.arn"
	byName   = "dnsNames"
	// awaitingByIssuer has only the ACMCertificates that wait for ACM to issue or to renew.
	awaitingByIssuer = "awaiting.issuerRef"

	// maxNamespaceUIDs is above the number of certificates that one install is made for. Past it, a miss costs one read.
	maxNamespaceUIDs = 1 << 15
)

// LoadBalancers is what the Store needs to know of Ingresses, Services and Gateways: their annotations can ask for a Secret to be imported.
type LoadBalancers interface {
	// ImportAnnotations returns the annotations of each object that asks for the Secret to be imported.
	ImportAnnotations(ctx context.Context, secret client.ObjectKey) ([]map[string]string, error)
	// ImportedSecrets returns the Secrets that some object asks to import. An empty namespace means all namespaces.
	ImportedSecrets(ctx context.Context, namespace string) ([]client.ObjectKey, error)
	// SecretsImportedBy returns the Secrets that one object asks to import.
	SecretsImportedBy(object client.Object) []client.ObjectKey
	// Sources returns watches that pass each change of such an object to the handler.
	Sources(wake handler.EventHandler) []source.Source
}

// Options are the dependencies of a Store.
type Options struct {
	// Client must read from the cache to which Indexer adds indexes.
	Client        client.Client
	Indexer       client.FieldIndexer
	Secrets       kube.SecretReader
	Issuers       issuer.Reader
	LoadBalancers LoadBalancers
	Install       ownership.Install
	// AgentIssuer is the cluster issuer that does acm-certificate-agent's imports, or "".
	AgentIssuer string
	// Attachments is false if AWSACMAttachments may not be read. The Store then finds none.
	Attachments bool
}

// Store reads AWSACMCertificates and the desired state from the cache, and writes AWSACMCertificates.
type Store struct {
	kube          client.Client
	secrets       kube.SecretReader
	issuers       issuer.Reader
	loadBalancers LoadBalancers
	install       ownership.Install
	agentIssuer   string
	attachments   bool
	// namespaces maps the UID of an ACMCertificate to the UID of its namespace, which cannot change while the ACMCertificate exists.
	// Its entries do not expire: such a cache runs a goroutine for ever, and the plugin makes a Store for each report.
	namespaces *lru.Cache[types.UID, types.UID]
}

// New registers the indexes that a Store needs, and returns the Store.
func New(ctx context.Context, options Options) (*Store, error) {
	indexer, kind := options.Indexer, &acmcert.ACMCertificate{}
	namespaces, err := lru.New[types.UID, types.UID](maxNamespaceUIDs)
	err = errors.Join(err,
		kube.Index(ctx, indexer, kind, bySecret, func(c *acmcert.ACMCertificate) []string { return []string{c.Spec.SecretName} }),
		kube.Index(ctx, indexer, kind, byARN, func(c *acmcert.ACMCertificate) []string { return []string{c.Status.ARN} }),
		kube.Index(ctx, indexer, kind, byName, acmcert.OfferedNames),
		kube.Index(ctx, indexer, kind, awaitingByIssuer, func(c *acmcert.ACMCertificate) []string {
			if !acmcert.AwaitsIssuance(&c.Status) {
				return nil
			}
			return []string{c.Spec.IssuerRef.String()}
		}),
		kube.Index(ctx, indexer, &cmapi.Certificate{}, byName, func(c *cmapi.Certificate) []string { return dnsname.Set(c.Spec.DNSNames...) }),
		kube.Index(ctx, indexer, &cmapi.Certificate{}, bySecret, func(c *cmapi.Certificate) []string { return []string{c.Spec.SecretName} }),
	)
	if options.Attachments {
		err = errors.Join(err, indexAttachments(ctx, indexer))
	}
	return &Store{
		attachments:   options.Attachments,
		kube:          options.Client,
		secrets:       options.Secrets,
		issuers:       options.Issuers,
		loadBalancers: options.LoadBalancers,
		install:       options.Install,
		agentIssuer:   options.AgentIssuer,
		namespaces:    namespaces,
	}, err
}

// Of returns a Secret's ACMCertificates.
func (s *Store) Of(ctx context.Context, secret client.ObjectKey) (acmcert.Set, error) {
	return s.List(ctx, client.InNamespace(secret.Namespace), client.MatchingFields{bySecret: secret.Name})
}

// WithARN returns the ACMCertificates that have the ARN in their status.
func (s *Store) WithARN(ctx context.Context, arn string) (acmcert.Set, error) {
	return s.List(ctx, client.MatchingFields{byARN: arn})
}

// AwaitingIssuance returns an issuer's ACMCertificates that wait for ACM to issue or to renew. They must not be changed.
func (s *Store) AwaitingIssuance(ctx context.Context, by issuer.Issuer) (acmcert.Set, error) {
	return s.List(ctx, client.InNamespace(by.GetNamespace()), client.MatchingFields{awaitingByIssuer: issuer.Ref(by).String()}, client.UnsafeDisableDeepCopy)
}

// SecretsWithName returns the Secrets, in all namespaces, that have or ask for a certificate with a name.
func (s *Store) SecretsWithName(ctx context.Context, name string) (secrets []client.ObjectKey, _ error) {
	acmCerts, err := s.List(ctx, client.MatchingFields{byName: name}, client.UnsafeDisableDeepCopy)
	if err != nil {
		return nil, err
	}
	for _, acmCert := range acmCerts {
		secrets = append(secrets, acmcert.SecretOf(acmCert))
	}
	certificates, err := s.CertificatesWithName(ctx, "", name)
	for i := range certificates {
		secrets = append(secrets, client.ObjectKey{Namespace: certificates[i].Namespace, Name: certificates[i].Spec.SecretName})
	}
	return secrets, err
}

// CertificatesWithName returns the cert-manager Certificates with a DNS name. An empty namespace means all namespaces. They must not be changed.
func (s *Store) CertificatesWithName(ctx context.Context, namespace, name string) ([]cmapi.Certificate, error) {
	var list cmapi.CertificateList
	err := s.kube.List(ctx, &list, client.InNamespace(namespace), client.MatchingFields{byName: name}, client.UnsafeDisableDeepCopy)
	slices.SortFunc(list.Items, func(a, b cmapi.Certificate) int { return strings.Compare(a.Name, b.Name) })
	return list.Items, err
}

// List returns ACMCertificates, sorted by name.
func (s *Store) List(ctx context.Context, options ...client.ListOption) (acmcert.Set, error) {
	var list v1alpha1.AWSACMCertificateList
	if err := s.kube.List(ctx, &list, options...); err != nil {
		return nil, err
	}
	set := make(acmcert.Set, len(list.Items))
	for i := range list.Items {
		set[i] = &list.Items[i]
	}
	slices.SortFunc(set, func(a, b *acmcert.ACMCertificate) int { return strings.Compare(a.Name, b.Name) })
	return set, nil
}

// Certificates returns the cert-manager Certificates that name a Secret. An empty namespace means all namespaces.
func (s *Store) Certificates(ctx context.Context, secret client.ObjectKey) ([]cmapi.Certificate, error) {
	var list cmapi.CertificateList
	err := s.kube.List(ctx, &list, client.InNamespace(secret.Namespace), client.MatchingFields{bySecret: secret.Name})
	return list.Items, err
}

// DesiredState returns which ACM certificates a Secret should have.
func (s *Store) DesiredState(ctx context.Context, secret client.ObjectKey) (*acmcert.DesiredState, error) {
	inputs := acmcert.Inputs{SecretName: secret.Name, AgentIssuer: s.agentIssuer}
	var err error
	if inputs.Secret, err = s.secrets.Metadata(ctx, secret); err != nil {
		return nil, err
	}
	if inputs.Certificates, err = s.Certificates(ctx, secret); err != nil {
		return nil, err
	}
	if inputs.Issuers, err = s.issuers.List(ctx, secret.Namespace); err != nil {
		return nil, err
	}
	inputs.LoadBalancerAnnotations, err = s.loadBalancers.ImportAnnotations(ctx, secret)
	return inputs.DesiredState(), err
}

// Role returns the desired state of an ACMCertificate's Secret, and the ACMCertificate's role in that state.
func (s *Store) Role(ctx context.Context, acmCert *acmcert.ACMCertificate) (*acmcert.DesiredState, acmcert.Role, error) {
	desired, err := s.DesiredState(ctx, acmcert.SecretOf(acmCert))
	if err != nil {
		return nil, 0, err
	}
	siblings, err := s.Of(ctx, acmcert.SecretOf(acmCert))
	return desired, desired.Role(acmCert, siblings), err
}

// Owner returns the owner that the tags in ACM must name for this ACMCertificate.
func (s *Store) Owner(ctx context.Context, acmCert *acmcert.ACMCertificate) (ownership.Owner, error) {
	uid, known := s.namespaces.Get(acmCert.UID)
	if !known {
		var namespace corev1.Namespace
		if err := s.secrets.API.Get(ctx, client.ObjectKey{Name: acmCert.Namespace}, &namespace); err != nil {
			return ownership.Owner{}, fmt.Errorf("reading the namespace: %w", err)
		}
		uid = namespace.UID
		s.namespaces.Add(acmCert.UID, uid)
	}
	return ownership.Owner{Install: s.install, Namespace: acmCert.Namespace, NamespaceUID: string(uid), SecretName: acmCert.Spec.SecretName}, nil
}

// Create creates an ACMCertificate. It returns false, and no error, if the ACMCertificate exists already.
func (s *Store) Create(ctx context.Context, acmCert *acmcert.ACMCertificate) (bool, error) {
	err := s.kube.Create(ctx, acmCert)
	return err == nil, client.IgnoreAlreadyExists(err)
}

// Edit patches an ACMCertificate's spec or metadata. It is no error if the ACMCertificate has been deleted.
func (s *Store) Edit(ctx context.Context, acmCert *acmcert.ACMCertificate, change func(*acmcert.ACMCertificate)) error {
	changed := acmCert.DeepCopy()
	change(changed)
	return client.IgnoreNotFound(s.kube.Patch(ctx, changed, client.MergeFrom(acmCert)))
}

// Annotate sets one annotation of an ACMCertificate.
func (s *Store) Annotate(ctx context.Context, acmCert *acmcert.ACMCertificate, key, value string) error {
	return s.Edit(ctx, acmCert, func(c *acmcert.ACMCertificate) { metav1.SetMetaDataAnnotation(&c.ObjectMeta, key, value) })
}

// SetStatus replaces an ACMCertificate's status. It returns NotFound if the name now belongs to an object with another UID.
func (s *Store) SetStatus(ctx context.Context, acmCert *acmcert.ACMCertificate, status *v1alpha1.CertificateStatus) error {
	encoded, err := json.Marshal(status)
	if err != nil {
		return err
	}
	patch := fmt.Appendf(nil, `[{"op":"test","path":"/metadata/uid","value":%q},{"op":"add","path":"/status","value":%s}]`, acmCert.UID, encoded)
	target := &acmcert.ACMCertificate{ObjectMeta: metav1.ObjectMeta{Namespace: acmCert.Namespace, Name: acmCert.Name}}
	err = s.kube.Status().Patch(ctx, target, client.RawPatch(types.JSONPatchType, patch))
	// The API server reports a failed JSON Patch test as Invalid, with no field among the causes.
	if failure, ok := errors.AsType[*apierrors.StatusError](err); ok && apierrors.IsInvalid(err) && (failure.ErrStatus.Details == nil || len(failure.ErrStatus.Details.Causes) == 0) {
		return apierrors.NewNotFound(schema.GroupResource{Group: v1alpha1.Group, Resource: v1alpha1.CertificateKind}, acmCert.Name)
	}
	return err
}

// Delete deletes the ACMCertificate with this UID. Its certificate stays in ACM.
func (s *Store) Delete(ctx context.Context, acmCert *acmcert.ACMCertificate) error {
	return client.IgnoreNotFound(s.kube.Delete(ctx, acmCert, client.Preconditions{UID: &acmCert.UID}))
}
