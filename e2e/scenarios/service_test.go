package scenarios

import (
	"testing"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func TestServiceFromOneAnnotation(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", exported)
	const hostname = ", external-dns.alpha.kubernetes.io/hostname: "
	w.service("web", byIssuer+hostname+"Web.$DOMAIN.")
	arn := w.covers("Service/web", "web")
	w.issued("web-service-tls")

	w.renew("web-service-tls")
	w.Equal(arn, w.atRevision("web-service-tls", 2))
	w.service("web", byIssuer+hostname+"web.$DOMAIN, "+v1alpha1.HostsAnnotation+`: "api.$DOMAIN,\n www.$DOMAIN, "`)
	w.covers("Service/web", "api", "www")
	w.atRevision("web-service-tls", 3)
	w.atRestWithOneCertificate("web-service-tls")
}
