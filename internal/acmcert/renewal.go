package acmcert

import (
	"strconv"
	"time"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// ReasonForcedRenewal is the reason that cmctl renew gives a Certificate's Issuing condition.
const ReasonForcedRenewal = "ManuallyTriggered"

// ForcedRenewalInterval is the least time between two renewals of a certificate that is not due. AWS bills each renewal.
const ForcedRenewalInterval = 24 * time.Hour

// ForcedRenewalTooSoon reports whether the certificate with this serial came out of a renewal less than a day ago.
// It may then be renewed again only if it is due.
func ForcedRenewalTooSoon(last ownership.Renewal, serial string, now time.Time) bool {
	return last.Serial != serial && now.Before(last.At.Add(ForcedRenewalInterval))
}

// LastRenewal returns the last renewal that a status records, or the zero Renewal.
func LastRenewal(status *v1alpha1.CertificateStatus) ownership.Renewal {
	if status.LastRenewal == nil {
		return ownership.Renewal{}
	}
	return ownership.Renewal{Serial: status.LastRenewal.Serial, At: status.LastRenewal.RequestedAt.Time}
}

// AwaitsIssuance reports whether ACM has, or may have, taken a request or a renewal that it has not carried out yet.
func AwaitsIssuance(status *v1alpha1.CertificateStatus) bool {
	if status.State == v1alpha1.StateIssued {
		return status.LastRenewal != nil && status.LastRenewal.Serial == status.Serial && status.RenewalStatus != string(cloud.RenewalFailed)
	}
	return status.State == v1alpha1.StatePendingValidation || status.ARN == "" && status.StartedAt != nil
}

// RenewalStuck reports whether ACM has tried to renew a certificate, and has not been able to.
func RenewalStuck(acmCert *ACMCertificate) bool {
	renewal := cloud.RenewalStatus(acmCert.Status.RenewalStatus)
	return Issued(acmCert) && (renewal == cloud.RenewalValidating || renewal == cloud.RenewalFailed)
}

// RenewalDisabled reports whether a Certificate asks never to be renewed.
func RenewalDisabled(certificate *cmapi.Certificate) bool {
	return certificate != nil && certificate.Spec.Renewal != nil && certificate.Spec.Renewal.Policy == cmapi.CertificateRenewalPolicyDisabled
}

// IsIssuing reports whether cert-manager is getting a new certificate for a Certificate.
func IsIssuing(certificate *cmapi.Certificate) bool {
	return certificate != nil &&
		apiutil.CertificateHasCondition(certificate, cmapi.CertificateCondition{Type: cmapi.CertificateConditionIssuing, Status: cmmeta.ConditionTrue})
}

// IsForNextRevision reports whether a CertificateRequest is for the Certificate's next revision.
func IsForNextRevision(request *cmapi.CertificateRequest, certificate *cmapi.Certificate) bool {
	next := 1
	if certificate.Status.Revision != nil {
		next += *certificate.Status.Revision
	}
	return request.Annotations[cmapi.CertificateRequestRevisionAnnotationKey] == strconv.Itoa(next)
}
