package tlssecret

import (
	"cmp"
	"context"
	"slices"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// reissueIfOutdated sets the Certificate's Issuing condition, as cmctl renew does, when the Secret needs a new key pair
// for a reason that cert-manager cannot see.
func (r *Reconciler) reissueIfOutdated(ctx context.Context, s *snapshot) error {
	if acmCert := s.reissueCause(); acmCert != nil {
		reason, message := explainReissue(acmCert)
		return r.reissue(ctx, s, acmCert, causeID(acmCert), reason, message)
	}
	if acmCert := s.answeredBeforeEdit(); acmCert != nil {
		const message = "The Secret has ACM's renewal of its earlier certificate, and still lacks the Certificate's last edit."
		return r.reissue(ctx, s, acmCert, editID(acmCert), reconcileerr.ReasonRenewedInACM, message)
	}
	return nil
}

func (r *Reconciler) reissue(ctx context.Context, s *snapshot, acmCert *acmcert.ACMCertificate, id, reason, message string) error {
	certificate := s.desired.Certificate.DeepCopy()
	apiutil.SetCertificateCondition(certificate, certificate.Generation, cmapi.CertificateConditionIssuing, cmmeta.ConditionTrue, reason, message)
	if err := r.Client.Status().Patch(ctx, certificate, client.MergeFromWithOptions(s.desired.Certificate, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	r.Events.Normal(reason, message, certificate)
	// Each cause triggers one issuance. Otherwise an issuance that keeps failing would bypass cert-manager's back-off.
	return r.Store.Annotate(ctx, acmCert, v1alpha1.FollowedSerialAnnotation, id)
}

func explainReissue(cause *acmcert.ACMCertificate) (reason, message string) {
	switch {
	case acmcert.Imported(cause):
		return reconcileerr.ReasonRenewedInACM, "The Secret's key is retired, so a new one is needed."
	case acmcert.ReportsDeleted(cause):
		return reconcileerr.ReasonDeletedFromACM, "The Secret's certificate was deleted from ACM, so a new one is needed."
	default:
		return reconcileerr.ReasonRenewedInACM, "ACM has a newer certificate than the Secret, under " + cause.Status.ARN + "."
	}
}

// causeID identifies the cause of a reissue: an import's retired key, a deletion, or the serial of ACM's new certificate.
func causeID(acmCert *acmcert.ACMCertificate) string {
	switch {
	case acmcert.Imported(acmCert):
		return acmCert.Spec.Replaces.RetiredKey
	case acmcert.ReportsDeleted(acmCert):
		return "deleted"
	default:
		return acmCert.Status.Serial
	}
}

func alreadyTriggered(acmCert *acmcert.ACMCertificate) bool {
	return acmCert.Annotations[v1alpha1.FollowedSerialAnnotation] == causeID(acmCert)
}

// reissueCause returns the ACMCertificate because of which the Certificate must be reissued now, or nil.
func (s *snapshot) reissueCause() *acmcert.ACMCertificate {
	if !s.canReissue() {
		return nil
	}
	return cmp.Or(s.importAwaitingNewKey(), s.awaitingRequest(), s.newerThanLeaf())
}

// canReissue reports whether the Secret was written by a Certificate that is neither being issued nor being deleted.
func (s *snapshot) canReissue() bool {
	certificate := s.desired.Certificate
	if certificate == nil || s.secret.Annotations[cmapi.CertificateNameKey] != certificate.Name {
		return false
	}
	return !acmcert.IsIssuing(certificate) && certificate.DeletionTimestamp == nil
}

// importAwaitingNewKey returns an ACMCertificate that may not import the Secret because its key is retired, or nil.
func (s *snapshot) importAwaitingNewKey() *acmcert.ACMCertificate {
	for _, target := range s.desired.Targets {
		if target.Spec == nil || acmcert.ModeOf(target.Spec).Requested() {
			continue
		}
		if newest := s.acmCerts.Newest(target.Spec); acmcert.AwaitsNewKey(newest, s.leaf) && !alreadyTriggered(newest) {
			return newest
		}
	}
	return nil
}

// requested returns the newest ACMCertificate that requests the Certificate's present spec, if the leaf matches that spec too.
// Otherwise it returns nil: cert-manager reissues by itself when the leaf and the spec differ.
func (s *snapshot) requested() *acmcert.ACMCertificate {
	if len(s.desired.Targets) == 0 {
		return nil
	}
	spec := s.desired.Targets[0].Spec
	if spec == nil || acmcert.ModeOf(spec).Imported() || !s.leafMatches(spec) {
		return nil
	}
	return s.acmCerts.Newest(spec)
}

// awaitingRequest returns the lookup-only ACMCertificate that has found the Secret's certificate deleted, or nil.
// It needs an approved CertificateRequest before it may request another certificate.
func (s *snapshot) awaitingRequest() *acmcert.ACMCertificate {
	acmCert := s.requested()
	if !acmcert.ReportsDeleted(acmCert) || !acmcert.LookupOnly(acmCert) || alreadyTriggered(acmCert) || acmcert.RenewalDisabled(s.desired.Certificate) {
		return nil
	}
	// The ARN must be off the Secret first, since the ACMCertificate stops reporting the deletion once it may request.
	if s.secret.Annotations[v1alpha1.CertificateARNAnnotation] != "" {
		return nil
	}
	return acmCert
}

// newerThanLeaf returns the ACMCertificate whose certificate ACM has renewed or replaced since the Secret was written, or nil.
func (s *snapshot) newerThanLeaf() *acmcert.ACMCertificate {
	acmCert := s.requested()
	if !acmcert.Issued(acmCert) || alreadyTriggered(acmCert) || s.desired.Retiring(acmCert) || s.isUpToDateWith(acmCert) {
		return nil
	}
	// renewal.policy: Disabled does not apply to a new certificate that the user asked for with the replace or adopt-arn annotation.
	askedFor := acmCert.Status.Directives != "" && !s.hasEarlierLeaf(acmCert)
	if acmcert.RenewalDisabled(s.desired.Certificate) && !askedFor {
		return nil
	}
	return acmCert
}

// answeredBeforeEdit returns the ACMCertificate whose renewal has answered the request for an edit, or nil. cert-manager compares
// a Certificate with its last request, and not with the leaf, so it takes the edit for done.
func (s *snapshot) answeredBeforeEdit() *acmcert.ACMCertificate {
	source := s.acmCerts.First(s.hasCurrentLeaf)
	if source == nil || !s.canReissue() || len(s.desired.Targets) == 0 || source.Annotations[v1alpha1.FollowedSerialAnnotation] == editID(source) {
		return nil
	}
	certificate, wanted := s.desired.Certificate, s.desired.Targets[0].Spec
	ready := cmapi.CertificateCondition{Type: cmapi.CertificateConditionReady, Status: cmmeta.ConditionTrue, ObservedGeneration: certificate.Generation}
	if !s.desired.Targets[0].Issuing || wanted == nil || !apiutil.CertificateHasConditionWithObservedGeneration(certificate, ready) {
		return nil
	}
	edited := wanted.IssuerRef != source.Spec.IssuerRef || wanted.Request != nil && !slices.Equal(dnsname.Set(wanted.Request.DNSNames...), keypair.Names(s.leaf))
	// After a change of issuer, the new ACMCertificate can have the very same certificate.
	if !edited || s.acmCerts.Lineage(wanted).First(s.hasCurrentLeaf) != nil {
		return nil
	}
	return source
}

func editID(renewed *acmcert.ACMCertificate) string { return renewed.Status.Serial + "/edit" }

// isUpToDateWith reports whether the leaf is ACM's current certificate, or a stand-in that expires with it.
func (s *snapshot) isUpToDateWith(acmCert *acmcert.ACMCertificate) bool {
	if acmcert.Exported(acmCert) {
		return s.hasCurrentLeaf(acmCert)
	}
	return s.leaf.NotAfter.Equal(acmCert.Status.NotAfter.Time)
}
