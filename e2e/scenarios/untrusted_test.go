package scenarios

import (
	"testing"

	acmtypes "github.com/aws/aws-sdk-go-v2/service/acm/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// In these scenarios one team imports a self-signed certificate. A client of any other team would refuse it, which the prober would see.

func TestATeamsImportHarmsNoOtherTeamOfAGateway(t *testing.T) {
	w := lbcWorld(t)
	const edge = "Gateway/edge"
	gateway, ref := w.namespace+"/edge", w.clusterIssuer(free)
	w.configuration("config", "")
	w.gateway("edge", attachTrue, openListener)
	first, lab, shop := w.neighbour("first"), w.neighbour("lab"), w.neighbour("shop")
	shop.certificate("shop", ref)
	byDefault := first.issue("first", ref)
	first.route("first", gateway, "first")
	w.probe(edge, "first")
	imported := lab.importSelfSigned("lab")
	lab.route("lab", gateway, "lab")
	w.carries(edge, byDefault, imported)
	shop.route("shop", gateway, "shop")
	w.probe(edge, "shop")

	t.Run("an import expires, and the default's team leaves", func(t *testing.T) {
		w := w.under(t)
		lab.under(t).letExpire("lab")
		w.stopProbing(edge, "first")
		first.under(t).removeRoute("first")
		w.carries(edge, shop.arnOf("shop"))
	})
	t.Run("a reimport adds a wildcard", func(t *testing.T) {
		w, lab := w.under(t), lab.under(t)
		old := lab.importSelfSigned("lab")
		w.carries(edge, shop.arnOf("shop"), old)
		w.trust(lab.leaf("lab"))
		w.probe(edge, "lab")

		lab.tlsSecret("lab", w.selfSigned(tenYears, "lab", "*").SecretData())
		lab.warned("HTTPRoute/lab", "UntrustedCertificate")
		w.settle()
		w.carries(edge, shop.arnOf("shop"), old)
	})
}

func TestAnImportWaitsWhileDiscoveryWouldGiveItToAnotherTeam(t *testing.T) {
	w := lbcWorld(t)
	public := w.requestAllByHand(acmtypes.CertificateExportDisabled, nil, "*")[0]
	w.ingress("found", httpsPort)
	w.probe("Ingress/found", "found")

	lab := w.neighbour("lab")
	lab.issuer("acm", imports)
	lab.tlsSecret("lab", w.selfSigned(tenYears, "*").SecretData(), annotated())
	lab.ingress("lab", byImport, "tls: [{secretName: lab, hosts: [lab.$DOMAIN]}]")
	lab.acmCertificateSays("lab", v1alpha1.ConditionReady, "UntrustedCertificate", "found.$DOMAIN")
	w.Empty(lab.ours())

	// An ARN ends discovery.
	w.ingress("found", httpsPort+", "+ingressARNs+": '"+public+"'")
	lab.carries("Ingress/lab", lab.inStep("lab"))
	w.presents("Ingress/found", "found", public)
}

func TestAReimportCapturesNoHostOfASharedListener(t *testing.T) {
	w := newWorld(t)
	l := w.listener(toCluster)
	shop := w.issue("shop", w.clusterIssuer(free))
	w.attachment("shop", l.target())
	lab := w.neighbour("lab")
	old := lab.importSelfSigned("lab")
	lab.attachment("lab", l.target())
	w.holds(l, l.own, shop, old)
	w.probeListener(l, "own", "shop")

	before := w.current(old)
	lab.tlsSecret("lab", w.selfSigned(tenYears, "lab", "*").SecretData())
	lab.attachmentSays("lab", "UntrustedCertificate")
	w.settle()
	w.holds(l, l.own, shop, old)
	w.True(before.Equal(w.current(old)), "the team keeps the certificate that it had")
}
