package signer

import (
	"context"
	"crypto"
	"crypto/x509"
	"fmt"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/cert-manager/cert-manager/pkg/util/pki"
	libapi "github.com/cert-manager/issuer-lib/api/v1alpha1"
	libsigner "github.com/cert-manager/issuer-lib/controllers/signer"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const maxSignRetry = time.Minute

// scope holds what one reconcile of one CertificateRequest works with.
type scope struct {
	*Signer
	request *cmapi.CertificateRequest
	issuer  issuer.Issuer
	now     time.Time

	// These are set by admit, once it knows that the Certificate is waiting for this request.
	certificate *cmapi.Certificate
	publicKey   crypto.PublicKey
	subject     issuer.Subject
}

// sign is issuer-lib's Sign function.
func (s *Signer) sign(ctx context.Context, object libsigner.CertificateRequestObject, by libapi.Issuer) (libsigner.PEMBundle, error) {
	ours, err := asIssuer(by)
	if err != nil {
		return libsigner.PEMBundle{}, err
	}
	return s.Answer(ctx, s.lib.requests.get(client.ObjectKey{Namespace: object.GetNamespace(), Name: object.GetName()}), ours)
}

// Answer answers an approved request. It is the one place that turns our errors into issuer-lib's.
// It never returns an IssuerError, which would let one tenant's request make a shared issuer unready.
func (s *Signer) Answer(ctx context.Context, request *cmapi.CertificateRequest, by issuer.Issuer) (libsigner.PEMBundle, error) {
	current := &scope{Signer: s, request: request, issuer: by, now: s.Clock.Now()}
	bundle, err := current.answer(ctx)
	if err == nil {
		return bundle, nil
	}
	problem := reconcileerr.From(err)
	if problem.Severity == reconcileerr.SeverityFailed {
		return libsigner.PEMBundle{}, libsigner.PermanentError{Err: problem}
	}
	if problem.Severity != reconcileerr.SeverityWaiting && problem.Message != readyMessage(request) {
		s.Events.Problem(problem, request)
		if current.certificate != nil {
			s.Events.Problem(problem, current.certificate)
		}
	}
	age := current.now.Sub(request.CreationTimestamp.Time)
	return libsigner.PEMBundle{}, libsigner.PendingError{Err: problem, RequeueAfter: problem.Delay(age, maxSignRetry)}
}

func (s *scope) answer(ctx context.Context) (bundle libsigner.PEMBundle, err error) {
	if err := s.admit(ctx); err != nil {
		return bundle, err
	}
	if renewed, err := s.renewedBeforeEdit(ctx); err != nil {
		return bundle, err
	} else if renewed != nil {
		return s.answerWithRenewal(ctx, renewed)
	}
	// The policy applies to an import issuer too, so that the upstream CA never signs a certificate that could not be imported.
	if err := s.Issuers.Permit(ctx, s.issuer, s.subject); err != nil {
		return bundle, err
	}
	if acmcert.ModeOfIssuer(s.issuer.GetSpec()).Imported() {
		return s.delegate(ctx)
	}
	acmCert, err := s.ensureACMCertificate(ctx)
	if err != nil {
		return bundle, err
	}
	if !acmcert.Exported(acmCert) {
		return s.answerWithStandIn(ctx, acmCert)
	}
	return s.answerWithExport(ctx, acmCert)
}

// admit fails unless a Certificate owns the request and is waiting for it.
func (s *scope) admit(ctx context.Context) error {
	owner := certificateOf(s.request)
	if owner == nil {
		return reconcileerr.Failed(reconcileerr.ReasonNoCertificate, "No Certificate owns this request. ACM makes its own key and cannot sign a CSR, "+
			"and an import needs the key's Secret. Create a Certificate instead.")
	}
	certificate := &cmapi.Certificate{}
	err := s.Client.Get(ctx, client.ObjectKey{Namespace: s.request.Namespace, Name: owner.Name}, certificate)
	if apierrors.IsNotFound(err) || err == nil && certificate.UID != owner.UID {
		return reconcileerr.Waiting(reconcileerr.ReasonNoCertificate, fmt.Sprintf("Waiting for the Certificate %s that owns this request.", owner.Name))
	}
	if err != nil {
		return err
	}
	csr, err := pki.DecodeX509CertificateRequestBytes(s.request.Spec.Request)
	if err != nil {
		return reconcileerr.Failed(reconcileerr.ReasonInvalidRequest, fmt.Sprintf("The CSR cannot be read: %v.", err))
	}
	if !isWaitingFor(certificate, s.request) {
		return reconcileerr.Waiting(reconcileerr.ReasonOutdated, "The Certificate is not waiting for this request. Nothing is done for it until it is.").RetryAfter(reconcileerr.OnChange)
	}
	s.certificate, s.publicKey = certificate, csr.PublicKey
	names := keypair.Names(&x509.Certificate{Subject: csr.Subject, DNSNames: csr.DNSNames})
	s.subject = issuer.Subject{Namespace: s.request.Namespace, Names: names, Addresses: csr.IPAddresses}
	return nil
}

// certificateOf returns the reference to the Certificate that controls a request, or nil.
func certificateOf(request *cmapi.CertificateRequest) *metav1.OwnerReference {
	if owner := metav1.GetControllerOf(request); owner != nil && owner.Kind == cmapi.CertificateKind && owner.APIVersion == cmapi.SchemeGroupVersion.String() {
		return owner
	}
	return nil
}

// isWaitingFor reports whether a Certificate is being issued, with its present spec, through this request.
// The revision also proves that the Issuing condition, which comes from a cache, is not left from an earlier issuance.
func isWaitingFor(certificate *cmapi.Certificate, request *cmapi.CertificateRequest) bool {
	if certificate.DeletionTimestamp != nil || !acmcert.IsIssuing(certificate) || !acmcert.IsForNextRevision(request, certificate) {
		return false
	}
	violations, err := pki.RequestMatchesSpec(request, certificate.Spec)
	return err == nil && len(violations) == 0
}

func (s *scope) secretName() client.ObjectKey {
	return client.ObjectKey{Namespace: s.certificate.Namespace, Name: s.certificate.Spec.SecretName}
}

// leafInSecret returns the certificate in the Certificate's Secret, or nil.
func (s *scope) leafInSecret(ctx context.Context) (*x509.Certificate, error) {
	secret, err := s.Secrets.Get(ctx, s.secretName())
	if secret == nil {
		return nil, err
	}
	return keypair.Leaf(secret.Data[corev1.TLSCertKey]), nil
}
