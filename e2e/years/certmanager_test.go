package years

import (
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"slices"
	"strconv"
	"time"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/cert-manager/cert-manager/pkg/util/pki"
	libsigner "github.com/cert-manager/issuer-lib/controllers/signer"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

// certManager is what the model of cert-manager remembers. Each Certificate is named after its Secret.
type certManager struct {
	// key stands for each new key that cert-manager makes.
	key crypto.Signer
	// answered has the spec of each Certificate's last answered request. cert-manager compares an edit with that, and not with the leaf.
	answered map[client.ObjectKey]cmapi.CertificateSpec
}

func newCertManager() certManager {
	return certManager{key: lo.Must(rsa.GenerateKey(rand.Reader, 2048)), answered: map[client.ObjectKey]cmapi.CertificateSpec{}}
}

// reconcileCertificate takes one step of cert-manager, and of our signer while the controller runs. It returns when the next is due, or 0.
func (w *world) reconcileCertificate(key client.ObjectKey) time.Duration {
	certificate := &cmapi.Certificate{}
	if !w.find(key, certificate) {
		return 0
	}
	if acmcert.IsIssuing(certificate) {
		return w.issue(certificate)
	}
	reason, leaf := "Renewing", w.leaf(key)
	if leaf == nil || !slices.Equal(w.certManager.answered[key].DNSNames, certificate.Spec.DNSNames) {
		reason = "RequestChanged"
	} else if left := lo.Must(pki.RenewalTime(leaf.NotBefore, leaf.NotAfter, nil, nil, nil)).Sub(w.Clock.Now()); left > 0 {
		return left
	}
	w.UpdateStatus(certificate, func() {
		w.setCondition(certificate, cmapi.CertificateConditionIssuing, cmmeta.ConditionTrue, reason)
		if reason != "Renewing" {
			w.setCondition(certificate, cmapi.CertificateConditionReady, cmmeta.ConditionFalse, reason)
		}
	})
	return 0
}

func (w *world) setCondition(certificate *cmapi.Certificate, kind cmapi.CertificateConditionType, status cmmeta.ConditionStatus, reason string) {
	apiutil.RemoveCertificateCondition(certificate, kind)
	certificate.Status.Conditions = append(certificate.Status.Conditions, cmapi.CertificateCondition{
		Type: kind, Status: status, Reason: reason, ObservedGeneration: certificate.Generation, LastTransitionTime: new(metav1.NewTime(w.Clock.Now())),
	})
}

func (w *world) issue(certificate *cmapi.Certificate) time.Duration {
	if w.controllers == nil {
		return 0
	}
	owned := metav1.ObjectMeta{
		Namespace: certificate.Namespace, Name: certificate.Name + nextKeySuffix, CreationTimestamp: metav1.NewTime(w.Clock.Now()),
		Labels:          map[string]string{cmapi.IsNextPrivateKeySecretLabelKey: "true"},
		OwnerReferences: []metav1.OwnerReference{acmcert.ControlledBy(cmapi.SchemeGroupVersion.String(), cmapi.CertificateKind, certificate)},
	}
	next := &corev1.Secret{ObjectMeta: *owned.DeepCopy()}
	if !w.find(client.ObjectKeyFromObject(next), next) {
		next.Data = map[string][]byte{corev1.TLSPrivateKeyKey: keypairtest.PKCS8(w.certManager.key)}
		w.Create(next)
	}
	key, revision := lo.Must(pki.DecodePrivateKeyBytes(next.Data[corev1.TLSPrivateKeyKey])), lo.FromPtr(certificate.Status.Revision)+1
	csr := keypairtest.Block("CERTIFICATE REQUEST", lo.Must(pki.EncodeCSR(lo.Must(pki.GenerateCSR(certificate)), key)))
	request := &cmapi.CertificateRequest{ObjectMeta: owned, Spec: cmapi.CertificateRequestSpec{IssuerRef: certificate.Spec.IssuerRef, Request: csr}}
	request.Annotations = map[string]string{cmapi.CertificateRequestRevisionAnnotationKey: strconv.Itoa(revision), cmapi.CertificateRequestPrivateKeyAnnotationKey: next.Name}

	ref, _ := issuer.Ours(certificate.Spec.IssuerRef)
	bundle, err := w.controllers.signer.Answer(w.t.Context(), request, lo.Must(w.Issuers.Get(w.t.Context(), certificate.Namespace, ref)))
	if pending, waits := errors.AsType[libsigner.PendingError](err); waits {
		// A watch ends the waits that have no time of their own.
		return lo.Ternary(pending.RequeueAfter == time.Hour, 0, pending.RequeueAfter)
	}
	w.NoError(err)
	w.True(keypair.Matches(keypair.Leaf(bundle.ChainPEM), key.Public()))

	w.writeSecret(certificate, map[string][]byte{corev1.TLSCertKey: bundle.ChainPEM, corev1.TLSPrivateKeyKey: next.Data[corev1.TLSPrivateKeyKey]})
	w.certManager.answered[client.ObjectKeyFromObject(certificate)] = certificate.Spec
	w.UpdateStatus(certificate, func() {
		certificate.Status = cmapi.CertificateStatus{Revision: &revision}
		w.setCondition(certificate, cmapi.CertificateConditionReady, cmmeta.ConditionTrue, "Ready")
	})
	w.Delete(next)
	return 0
}

func (w *world) writeSecret(certificate *cmapi.Certificate, data map[string][]byte) {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: certificate.Namespace, Name: certificate.Name}}
	fill := func() {
		ref := certificate.Spec.IssuerRef
		secret.Data = lo.Assign(secret.Data, data)
		secret.Annotations = lo.Assign(secret.Annotations, map[string]string{
			cmapi.CertificateNameKey: certificate.Name, cmapi.IssuerNameAnnotationKey: ref.Name, cmapi.IssuerKindAnnotationKey: ref.Kind, cmapi.IssuerGroupAnnotationKey: ref.Group,
		})
	}
	if w.find(client.ObjectKeyFromObject(secret), secret) {
		w.Update(secret, fill)
	} else {
		fill()
		w.Create(secret)
	}
}

// collectDependents does what Kubernetes does with the objects of a deleted Certificate.
func (w *world) collectDependents(key client.ObjectKey) {
	certificate := &cmapi.Certificate{}
	w.find(key, certificate)
	dependents := lo.Map(lo.Must(w.Store.Of(w.t.Context(), key)), func(acmCert *acmcert.ACMCertificate, _ int) client.Object { return acmCert })
	if next := (&corev1.Secret{}); w.find(client.ObjectKey{Namespace: key.Namespace, Name: key.Name + nextKeySuffix}, next) {
		dependents = append(dependents, next)
	}
	for _, object := range dependents {
		if !metav1.IsControlledBy(object, certificate) {
			w.Delete(object)
		}
	}
}
