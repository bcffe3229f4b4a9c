package scenarios

import (
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

const manualFree = "public: {keyExport: Disabled, solvers: [{manual: {}}]}"

func TestIngressFromOneAnnotation(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", manualFree)
	w.ingress("a", byIssuer)
	w.warned("Ingress/a", "WaitingForCertificate", "plain HTTP on port 80", "a.$DOMAIN")
	w.validate("a-ingress-tls")
	first := w.covers("Ingress/a", "a")

	// It gains a host, which starts on a Certificate of its own, and joins the other once it is validated.
	w.ingress("a", byIssuer, rules("a", "b"))
	w.warned("Ingress/a", "HostNotCovered", "b.$DOMAIN")
	w.serves("Ingress/a", first)
	w.validate("a-ingress-tls-part-2")
	w.serves("Ingress/a", w.atRevision("a-ingress-tls", 2))
	w.covers("Ingress/a", "a", "b")
	w.eventually(func(w *world) { w.False(exists[cmapi.Certificate](w, "a-ingress-tls-part-2")) })
	w.atRestWithOneCertificate("a-ingress-tls")

	remove[networkingv1.Ingress](w, "a")
	w.eventually(func(w *world) {
		w.False(exists[cmapi.Certificate](w, "a-ingress-tls"))
		w.Empty(w.acmCertificates("a-ingress-tls"))
	})
}

func TestAllKindsFollowAnImportedSecret(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", imports, deleteSoon)
	w.issuer("eu", imports, "region: eu-west-1")
	save := func(options ...keypairtest.Option) {
		w.tlsSecret("web", w.bought("web", options...).SecretData(), annotated())
	}
	w.ingress("web", v1alpha1.ImportIssuersAnnotation+": 'eu, acm'", "tls: [{secretName: web}]")
	w.service("web", v1alpha1.SecretsAnnotation+": web")
	w.configuration("config", "")
	w.gateway("web", attachTrue, "listeners: [{name: https, protocol: HTTPS, port: 443, tls: {certificateRefs: [{name: web}]}}]")
	allServe := func(arn string) {
		for _, object := range []string{"Ingress/web", "Service/web", config} {
			w.serves(object, arn)
		}
	}
	save()
	first := w.covers("Ingress/web", "web")
	allServe(first)
	w.Contains(first, ":us-east-1:")

	remove[corev1.Secret](w, "web")
	w.eventually(func(w *world) { w.Empty(w.acmCertificates("web")) })
	w.settle()
	save()
	w.eventually(func(w *world) { w.True(w.current(first).Equal(w.leaf("web"))) })
	allServe(first)

	moved := func(from string) (arn string) {
		w.eventually(func(w *world) {
			arn = w.arnsOn("web")["acm"]
			w.NotContains([]string{from, ""}, arn)
		})
		allServe(arn)
		return arn
	}
	save(keypairtest.Key(keypairtest.ECKey(384)))
	second := moved(first)
	w.deleted(first)

	w.NoError(w.account.DeleteCertificate(w.ctx, second))
	moved(second)
}

func TestIngressWithCertManagersAnnotations(t *testing.T) {
	w := balancerWorld(t)
	w.clusterIssuer(free)
	const tls = "tls: [{secretName: web, hosts: [web.$DOMAIN]}]"
	w.ingress("web", "cert-manager.io/issuer: $NS, cert-manager.io/issuer-kind: AWSACMClusterIssuer, cert-manager.io/issuer-group: "+v1alpha1.Group, tls)
	w.covers("Ingress/web", "web")
}

// No controller of EKS Auto Mode runs here, and AWS does not publish its CRDs.
func TestIngressFollowsItsAutoModeClass(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", free)
	w.ingress("web", byIssuer, "ingressClassName: $NS")
	w.warned("Ingress/web", "NotAnAWSLoadBalancer")

	w.installCRD("eks.amazonaws.com", "IngressClassParams", "ingressclassparams", "Cluster", "v1")
	w.apply(`{apiVersion: eks.amazonaws.com/v1, kind: IngressClassParams, metadata: {name: $NS}, spec: {certificateARNs: ['` + usersARN + `']}}`)
	w.ingressClass("$NS", "controller: eks.amazonaws.com/alb, parameters: {apiGroup: eks.amazonaws.com, kind: IngressClassParams, name: $NS}")
	w.warned("Ingress/web", "Overridden", "spec.certificateARNs")
	w.covers("Ingress/web", "web")
}

func TestGitOpsToolAppliesAgainAndAgain(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", free)
	w.ingress("web", byIssuer)
	arn := w.covers("Ingress/web", "web")
	w.issued("web-ingress-tls")
	version := w.object("Ingress/web").GetResourceVersion()
	for range 3 {
		w.ingress("web", byIssuer)
		w.settle()
	}
	w.Equal(version, w.object("Ingress/web").GetResourceVersion())

	// Now the tool claims the annotation too.
	claiming := attachTrue + ", " + ingressARNs + ": '" + usersARN + "'"
	w.eventually(func(w *world) {
		w.ingress("fought", claiming, rules("web"))
		w.NotEmpty(w.events("Ingress/fought", "Reverted"))
	})
	w.serves("Ingress/fought", usersARN, arn)
	patches := 0
	for _, write := range w.writes() {
		if write.Object.Name == "fought" && write.Response.Code == 200 {
			patches++
		}
	}
	w.LessOrEqual(patches, 4)
}
