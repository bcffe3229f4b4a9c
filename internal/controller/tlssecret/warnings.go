package tlssecret

import (
	"fmt"
	"slices"
	"unicode/utf8"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// warnOfBadInput records Warnings for mistakes that nothing else would report, such as a misspelled annotation.
func (r *Reconciler) warnOfBadInput(desired *acmcert.DesiredState) {
	settable := []string{v1alpha1.ImportIssuersAnnotation, v1alpha1.ImportClusterIssuersAnnotation, v1alpha1.AdoptARNAnnotation, v1alpha1.RefreshAnnotation}
	if secret := desired.Secret; secret != nil {
		written := []string{
			v1alpha1.CertificateARNAnnotation, v1alpha1.CertificateARNsAnnotation, v1alpha1.DeletedARNAnnotation,
			v1alpha1.StandInAnnotation, v1alpha1.HandedOverAtAnnotation,
		}
		r.warner.Warn(reconcileerr.ReasonInvalidAnnotation, secret,
			slices.Concat(desired.Warnings, annotation.Unknown("Secret", secret.Annotations, settable, written))...)
	}
	if certificate := desired.Certificate; certificate != nil {
		warnings := annotation.Unknown(cmapi.CertificateKind, certificate.Annotations,
			append(settable, v1alpha1.ReplaceAnnotation, v1alpha1.NoDeletionDelayAnnotation), []string{v1alpha1.CreatedForAnnotation, v1alpha1.TrialAnnotation})
		if ref, ours := issuer.Ours(certificate.Spec.IssuerRef); ours && ref.Kind == v1alpha1.ClusterIssuerKind && r.Issuers.NamespacedOnly {
			warnings = append(warnings, issuer.NoClusterIssuers)
		} else {
			// issuer-lib waits for a missing issuer, and says so only on the CertificateRequest.
			r.warner.Warn(reconcileerr.ReasonIssuerNotFound, certificate, desired.NoIssuer)
		}
		r.warner.Warn(reconcileerr.ReasonInvalidAnnotation, certificate, slices.Concat(desired.Warnings, warnings)...)
		r.warner.Warn(reconcileerr.ReasonUnsupported, certificate, unicodeNameWarnings(certificate)...)
	}
}

// unicodeNameWarnings returns a warning for each name that is not ASCII. The signer cannot report those:
// cert-manager makes no request for such a name, and says so only in its log.
func unicodeNameWarnings(certificate *cmapi.Certificate) []string {
	if _, ours := issuer.Ours(certificate.Spec.IssuerRef); !ours {
		return nil
	}
	var warnings []string
	for _, name := range certificate.Spec.DNSNames {
		if ascii, err := dnsname.Normalize(name); err == nil && utf8.RuneCountInString(name) != len(name) {
			warnings = append(warnings, fmt.Sprintf("cert-manager cannot request the name %q. Write it as %s.", name, ascii))
		}
	}
	return warnings
}
