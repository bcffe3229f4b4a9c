package acmcert

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

// Role says whether the cluster still needs an ACMCertificate.
type Role int

const (
	// Current is the newest ACMCertificate of a target. Only a current ACMCertificate may request, import, renew or reimport.
	Current Role = iota
	// Draining goes on serving until its successor is ready.
	Draining
	// Obsolete is of no more use to the cluster.
	Obsolete
)

// Role returns the role of acmCert. all is every ACMCertificate of the same Secret.
func (d *DesiredState) Role(acmCert *ACMCertificate, all Set) Role {
	awaited, takenOver := false, false
	for _, target := range d.Targets {
		if target.Spec == nil {
			awaited = awaited || target.Issuing || target.Issuer == acmCert.Spec.IssuerRef
			continue
		}
		newest := all.Newest(target.Spec)
		if newest != nil && newest.Name == acmCert.Name {
			return Current
		}
		awaited = awaited || target.Spec.Region == acmCert.Spec.Region && !Issued(newest)
		takenOver = takenOver || Issued(newest) && newest.Status.ARN == acmCert.Status.ARN
	}
	// A current ACMCertificate has the very same certificate, as after a change of issuer.
	if takenOver {
		return Obsolete
	}
	// An ACMCertificate that was never issued serves nothing, so it has nothing to drain.
	if acmCert.Status.Serial != "" && (awaited || d.shows(acmCert)) {
		return Draining
	}
	return Obsolete
}

// BeforeEdit returns the exported certificates that the Certificate had before an edit, while that edit has no issued certificate.
func (d *DesiredState) BeforeEdit(all Set) Set {
	if len(d.Targets) == 0 || !d.Targets[0].Issuing || d.Targets[0].Spec == nil || slices.ContainsFunc(all.Lineage(d.Targets[0].Spec), Issued) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(all), func(acmCert *ACMCertificate) bool {
		return !Issued(acmCert) || !Exported(acmCert) || d.Retiring(acmCert)
	})
}

// shows reports whether the Secret still has the ACMCertificate's ARN and is going to get another. If the Certificate was deleted
// or renamed, the Secret keeps a requested certificate's ARN for good, so there is nothing to wait for.
func (d *DesiredState) shows(acmCert *ACMCertificate) bool {
	if d.Secret == nil || Requested(acmCert) && d.Certificate == nil {
		return false
	}
	return slices.Contains(ShownARNs(d.Secret.Annotations), acmCert.Status.ARN)
}

// ShownARNs returns the ARNs in a Secret's annotations. Users can edit the annotations, so the ARNs prove nothing about ownership.
func ShownARNs(annotations map[string]string) []string {
	arns := slices.Sorted(maps.Values(ARNsByIssuer(annotations)))
	if arn := annotations[v1alpha1.CertificateARNAnnotation]; arn != "" && !slices.Contains(arns, arn) {
		arns = append(arns, arn)
	}
	return arns
}

// ARNsByIssuer returns the content of a Secret's certificate-arns annotation, or nothing if it is unreadable.
func ARNsByIssuer(annotations map[string]string) map[string]string {
	var arns map[string]string
	if json.Unmarshal([]byte(annotations[v1alpha1.CertificateARNsAnnotation]), &arns) != nil {
		return nil
	}
	return arns
}

// Seeks reports whether a target in the region has no ARN yet. A target whose issuer cannot be read counts for every region.
func (d *DesiredState) Seeks(region string, all Set) bool {
	return d.seeks(region, all, func(*v1alpha1.CertificateSpec) bool { return true })
}

// SeeksNames is Seeks for the targets that request exactly these names, which are a dnsname.Set.
func (d *DesiredState) SeeksNames(region string, names []string, all Set) bool {
	return d.seeks(region, all, func(spec *v1alpha1.CertificateSpec) bool {
		return spec.Request != nil && slices.Equal(dnsname.Set(spec.Request.DNSNames...), names)
	})
}

func (d *DesiredState) seeks(region string, all Set, counts func(*v1alpha1.CertificateSpec) bool) bool {
	return slices.ContainsFunc(d.Targets, func(target Target) bool {
		if target.Spec == nil {
			return true
		}
		newest := all.Newest(target.Spec)
		return target.Spec.Region == region && counts(target.Spec) && (newest == nil || newest.Status.ARN == "")
	})
}
