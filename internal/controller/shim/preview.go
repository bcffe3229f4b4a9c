package shim

import (
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
)

// Preview returns the names of each Certificate that the shim would keep for a Resource which names a billed issuer, given the
// Certificates of its namespace. It reads nothing, so it assumes that every host is accepted and that no shared namespace covers one.
func Preview(resource *loadbalancer.Resource, by issuer.Issuer, existing []cmapi.Certificate) map[string][]string {
	l := newLayout(resource, planner.IssuerChoice{Issuer: by})
	l.needs = resource.AssumedNeeds()
	for i := range existing {
		certificate := &existing[i]
		if owner, ours := loadbalancer.OwnerOf(certificate); ours && owner == resource.Key {
			l.have[certificate.Name] = certificate.Spec.DNSNames
		} else if ref, ours := issuer.Ours(certificate.Spec.IssuerRef); ours && ref == resource.Issuer {
			l.covered = append(l.covered, dnsname.Set(certificate.Spec.DNSNames...)...)
		}
	}
	return l.plan()
}
