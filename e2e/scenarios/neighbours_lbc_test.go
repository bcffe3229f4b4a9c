//go:build neighbours

package scenarios

import (
	"testing"

	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

func TestNeighbourCreateACMCert(t *testing.T) {
	const feature = "alb.ingress.kubernetes.io/create-acm-cert"
	w := balancerWorld(t).withLBC("--feature-gates=EnableCertificateManagement=true")
	// The load balancer controller gives up on a new ARN that ACM does not find at once.
	w.configure(func(s *control.Settings) { s.Delays.Describe = 0 })
	w.ingress("shop", httpsPort+", "+feature+": 'true'")
	w.probe("Ingress/shop", "shop")
	theirs := w.built("Ingress/shop").DefaultCertificate

	w.clusterIssuer(free)
	w.shell(shellBlocks(w.recipe("from-create-acm-cert.md", "kubectl annotate", "kubectl annotate -n $NS", "acm status", "acm status -n $NS"))[0])
	w.presents("Ingress/shop", "shop", w.arnOf("shop-ingress-tls"))

	patch[networkingv1.Ingress](w, "shop", "metadata: {annotations: {"+feature+": null}}")
	w.deleted(theirs)
	w.refresh("shop-ingress-tls")
	w.eventually(func(w *world) { w.Len(w.cnames(w.account, w.zone), 1) })
	w.allReady("ingress/shop")
}
