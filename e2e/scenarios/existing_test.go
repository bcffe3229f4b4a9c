package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/acm"
	"github.com/aws/aws-sdk-go-v2/service/acm/types"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/cert-manager/cert-manager/pkg/util/pki"
	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/scan"
)

// byTerraform gets a free certificate for each <name>.$DOMAIN, and returns their ARNs by name.
func (w *world) byTerraform(names ...string) map[string]string {
	arns := map[string]string{}
	for i, arn := range w.requestAllByHand(types.CertificateExportDisabled, map[string]string{"ManagedBy": "terraform"}, names...) {
		arns[names[i]] = arn
	}
	return arns
}

func TestAnAccountInUseMovesOverWithOneIssuer(t *testing.T) {
	w := lbcWorld(t)
	names := []string{"*.apps", "pasted", "pasted2", "found", "found2", "nlb", "gateway", "route", "route2"}
	for len(names) < 60 {
		names = append(names, fmt.Sprint("idle", len(names)))
	}
	arns := w.byTerraform(names...)
	w.ingress("pasted", ingressARNs+": '"+arns["pasted"]+","+arns["pasted2"]+"'", rules("pasted", "pasted2"))
	w.ingress("found", httpsPort, rules("found", "found2", "shop.apps"))
	w.service("nlb", serviceARNs+": '"+arns["nlb"]+"', external-dns.alpha.kubernetes.io/hostname: nlb.$DOMAIN")
	w.configuration("config", "listenerConfigurations: [{protocolPort: 'HTTPS:443', defaultCertificate: '"+arns["gateway"]+"'}]")
	w.gateway("gateway", "")
	w.route("gateway", "$NS/gateway", "gateway")
	w.configuration("found", "")
	w.gateway("found", "", "listeners: [{name: https, protocol: HTTPS, port: 443}]",
		"infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: found}}")
	w.route("found", "$NS/found", "route", "route2")
	objects := map[string][]string{
		"Ingress/pasted": {"pasted", "pasted2"}, "Ingress/found": {"found", "found2", "shop.apps"},
		"Service/nlb": {"nlb"}, "Gateway/gateway": {"gateway"}, "Gateway/found": {"route", "route2"},
	}
	for object, hosts := range objects {
		w.probe(object, hosts...)
	}

	w.clusterIssuer(free, "existing: {all: true}")
	for object := range objects {
		_, err := w.Kubectl(w.ctx, "annotate", strings.ToLower(object), "--namespace", w.namespace, v1alpha1.ClusterIssuerAnnotation+"="+w.namespace)
		w.NoError(err)
	}
	w.eventually(func(w *world) {
		w.ElementsMatch([]string{arns["found"], arns["found2"], arns["*.apps"]}, arnsIn(w.object("Ingress/found")))
		w.ElementsMatch([]string{arns["route"], arns["route2"]}, arnsIn(w.object("LoadBalancerConfiguration/found")))
	})
	for object := range objects {
		w.allReady(strings.ToLower(object))
	}

	// Terraform creates before it destroys, and waits until the old certificate is free.
	old, newer := arns["found2"], w.byTerraform("found2")["found2"]
	w.presents("Ingress/found", "found2", newer)
	w.Empty(w.ours(), "nothing was requested")
	for _, call := range w.calls("ExportCertificate", "RenewCertificate", "DeleteCertificate", "AddTagsToCertificate", "RemoveTagsFromCertificate") {
		for _, arn := range arns {
			w.NotEqual(arn, call.Resource, call.Operation)
		}
	}
	w.eventually(func(w *world) {
		_, err := w.console().DeleteCertificate(w.ctx, &acm.DeleteCertificateInput{CertificateArn: &old})
		w.NoError(err)
	})
}

// sharedWildcard is part of TestTwoControlPlanes.
func sharedWildcard(w, stranger *world) {
	wildcard := w.requestByHand("*", map[string]string{"shared": "yes"})
	users := []*world{w, w.neighbour("b"), stranger}
	for _, user := range users {
		user.issuer("shared", exported, "existing: {tags: {shared: 'yes'}, fallback: Never}")
		w.Equal(wildcard, user.issue("wildcard", issuerRef(v1alpha1.IssuerKind, "shared"), "dnsNames: ['*.$DOMAIN']"))
		user.inStep("wildcard")
	}
	w.certificate("single", issuerRef(v1alpha1.IssuerKind, "shared"))
	w.warned("Certificate/single", "NoExistingCertificate", wildcard, "its key also serves names that the Certificate does not list")
	w.False(exists[corev1.Secret](w, "single"))
	w.Equal([]control.BillKind{control.BillIssuance}, w.bills())

	before := w.current(wildcard)
	w.NoError(w.account.ForceRenewal(w.ctx, wildcard))
	w.eventually(func(w *world) { w.False(before.Equal(w.current(wildcard))) })
	for _, user := range users {
		w.Equal(wildcard, user.inStep("wildcard"))
	}
	w.Len(w.bills(), 2, "one for the issuance, and one for the renewal")
	w.Len(w.calls("RequestCertificate", "RenewCertificate", "AddTagsToCertificate"), 1)
}

func TestAnIngressMovesBetweenAnotherCAAndACM(t *testing.T) {
	w := lbcWorld(t)
	root, err := pki.DecodeX509CertificateBytes(w.upstreamCA())
	w.NoError(err)
	w.trust(root)
	w.issuer("acm", imports)
	w.issuer("free", free)
	const tls, otherCA = "tls: [{secretName: shop, hosts: [shop.$DOMAIN]}]", "cert-manager.io/issuer: upstream, " + byImport
	servedBy := func(kind string) {
		var arn string
		w.eventually(func(w *world) {
			arns := arnsIn(w.object("Ingress/shop"))
			w.Len(arns, 1)
			arn = arns[0]
			w.Equal(kind, w.inACM(arn).Type)
		})
		w.presents("Ingress/shop", "shop", arn)
	}

	w.ingress("shop", otherCA, tls)
	w.probe("Ingress/shop", "shop")
	w.ingress("shop", v1alpha1.IssuerAnnotation+": free", tls)
	servedBy(control.TypePublic)
	// The load balancer has not waited for the Secret, which keeps its real certificate.
	w.stuck("ingress/shop", "Request", "SecretHoldsCertificate")

	w.ingress("shop", otherCA, tls)
	servedBy(control.TypeImported)
	w.Equal("upstream", get[cmapi.Certificate](w, "shop").Spec.IssuerRef.Name)
	w.renew("shop")
	w.eventually(func(w *world) { w.Nil(get[cmapi.Certificate](w, "shop").Status.NextPrivateKeySecretName) })
	w.presents("Ingress/shop", "shop", w.inStep("shop"))
}

func TestAnIssuerThatNeverRequestsNeedsNoRightToWrite(t *testing.T) {
	w := newWorld(t)
	arn := w.requestByHand("app", map[string]string{"shared": "yes"})
	manifest := w.issuerManifest(v1alpha1.IssuerKind, "acm", "aws", exported, "existing: {tags: {shared: 'yes'}, fallback: Never}")
	policy := w.generatedPolicy(manifest)
	w.NotRegexp("RequestCertificate|Tags(To|From)|Delete|Renew|route53", w.policyText(policy))
	w.confine(policy)
	w.apply(manifest)
	w.Equal(arn, w.issue("app"))
}

func TestAnotherIssuerWithTheSameSpecLeavesOneAWSACMCertificate(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.issuer("twin", exported)
	arn := w.issue("app")
	w.certificate("app", issuerRef(v1alpha1.IssuerKind, "twin"))
	w.eventually(func(w *world) {
		w.Len(w.acmCertificates("app"), 1)
		w.Equal("twin", w.acmCertificate("app").Spec.IssuerRef.Name)
		w.Equal(arn, w.acmCertificate("app").Status.ARN)
	})
	w.allReady("cert/app")
	w.Len(w.bills(), 1)
}

func TestScanAndAdopt(t *testing.T) {
	w := newWorld(t)
	arns, twin := w.byTerraform("pasted", "found"), w.requestByHand("found", nil)
	w.ingressClass("alb", "controller: ingress.k8s.aws/alb")
	w.ingress("pasted", ingressARNs+": '"+arns["pasted"]+"'")
	w.gateway("found", "", "infrastructure: null")

	w.eventually(func(w *world) {
		result := decoded[scan.Result](w, w.plugin("scan", "-o", "json"), 0)
		w.Len(result.Certificates, 3)
		ofThisTest := slices.DeleteFunc(result.Hosts, func(host scan.Host) bool { return !strings.HasSuffix(host.Name, w.domain) })
		sources := map[string]scan.Source{}
		for _, host := range ofThisTest {
			sources[strings.TrimSuffix(host.Name, "."+w.domain)] = host.Source
		}
		w.Equal(map[string]scan.Source{"pasted": scan.Pasted, "found": scan.Discovery}, sources)
		w.NoError(w.dryRun(result.Issuer))
	})
	w.says(w.plugin("scan", "--no-cluster").stdout, "terraform", "duplicate", "unused", "all: true")

	w.issuer("acm", free, allowsAdoption)
	w.issuerSays("acm", "True")
	adopt := []string{"adopt", "--issuer", "acm", "--tag", "ManagedBy=terraform"}
	w.Empty(w.pluginReading("no\n", adopt...).stdout)
	w.Empty(w.calls("AddTagsToCertificate"))

	run := w.plugin(append(adopt, "--yes")...)
	w.Zero(run.exit, run.stderr)
	for _, manifest := range strings.Split(run.stdout, "---\n")[1:] {
		w.apply(manifest)
	}
	w.eventually(func(w *world) { w.NotEmpty(w.claims(arns["pasted"])) })
	w.eventually(func(w *world) { w.NotEmpty(w.claims(arns["found"])) })
	w.Empty(w.changesTo(twin))
	w.Len(w.calls("RequestCertificate"), 3)
}

func TestACertificateThatNoLoadBalancerCanUseIsListedAndRefused(t *testing.T) {
	w := newWorld(t)
	kinds := []struct {
		name, words string
		variety     control.Variety
	}{
		{"n2", "Amazon N2", control.Variety{RootHierarchyType: "N2_AMAZON_MANAGED"}},
		{"acme", "an ACME client holds its key", control.Variety{ACME: true}},
		{"cloudfront", "CloudFront manages it", control.Variety{ManagedBy: "CLOUDFRONT"}},
	}
	for _, kind := range kinds {
		arn := w.requestByHand(kind.name, nil)
		w.NoError(w.account.SetVariety(w.ctx, arn, kind.variety))
		w.issuer(kind.name, free, "existing: {arns: ['"+arn+"'], fallback: Never}")
		w.certificate(kind.name, issuerRef(v1alpha1.IssuerKind, kind.name))
	}
	for _, kind := range kinds {
		w.acmCertificateSays(kind.name, v1alpha1.ConditionReady, "NoExistingCertificate", kind.words)
	}
	w.eventually(func(w *world) { w.says(w.plugin("scan", "--no-cluster").stdout, " n2 ", " acme ", " cloudfront ") })
}
