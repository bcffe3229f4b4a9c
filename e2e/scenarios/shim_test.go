package scenarios

import (
	"fmt"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func TestPreviewNamespacesGetFreeCertificates(t *testing.T) {
	w := balancerWorld(t)
	w.clusterIssuer(free, `policy: {allowedNames: ["*.$(NAMESPACE).dev.$DOMAIN"]}`)
	annotation := v1alpha1.ClusterIssuerAnnotation + ": " + w.namespace
	var previews []*world
	for i := range 3 {
		preview := w.neighbour(fmt.Sprint(i))
		preview.ingress("app", annotation, rules("app.$NS.dev"))
		previews = append(previews, preview)
	}
	for _, preview := range previews {
		preview.covers("Ingress/app", "app."+preview.namespace+".dev")
		w.Len(preview.ours(), 1)
	}
	bills, err := w.account.Bills(w.ctx)
	w.NoError(err)
	for _, bill := range bills {
		w.NotContains(bill.Names[0], w.domain)
	}
}

func TestSharedWildcardNeedsNoNewCertificate(t *testing.T) {
	w := balancerWorld(t)
	platform := w.in(sharedNamespace)
	wildcard := platform.issue(w.namespace, w.clusterIssuer(free), `dnsNames: ["*.dev.$DOMAIN"]`)
	annotation := v1alpha1.ClusterIssuerAnnotation + ": $NS"

	w.ingress("web", annotation, rules("a.dev", "b.dev"))
	w.serves("Ingress/web", wildcard)
	// Not even while its AWSACMCertificate is lost.
	remove[v1alpha1.AWSACMCertificate](platform, platform.acmCertificate(w.namespace).Name)
	w.settle()
	w.Empty(seen[cmapi.Certificate](w))

	// A wildcard covers one level.
	w.ingress("web", annotation, rules("a.dev", "deep.a.dev"))
	own := w.issued("web-ingress-tls")
	w.serves("Ingress/web", wildcard, own)
	w.Equal([]string{"deep.a.dev." + w.domain}, w.inACM(own).Names)
}
