package scenarios

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/list"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/scan"
)

// recipe returns a page of the manual, with pairs of texts replaced, and the world's domain and cluster issuer in place of the page's.
func (w *world) recipe(page string, replacements ...string) string {
	text := w.taskPage(page)
	for _, block := range regexp.MustCompile("(?ms)^```hcl\n(.*?)^```").FindAllStringSubmatch(text, -1) {
		check := exec.CommandContext(w.ctx, "tofu", "fmt", "-check", "-")
		check.Stdin = strings.NewReader(block[1])
		out, err := check.CombinedOutput()
		w.NoError(err, "%s", out)
	}
	return w.expand(strings.NewReplacer(append(replacements, "example.com", "$DOMAIN", "acm-free", "$NS")...).Replace(text))
}

// find returns the first group of a pattern in a text.
func (w *world) find(text, pattern string) string {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	w.NotNil(match, pattern)
	return match[1]
}

func TestRecipeForATerraformListener(t *testing.T) {
	w := newWorld(t)
	page := w.recipe("listener.md", "namespace: shop", "namespace: $NS", "prod/shop", toNamespace)
	l := w.listener(w.find(page, `"`+consentTag+`" = "(.*)"`))
	manifests := manifestsIn("page.md", strings.ReplaceAll(page, w.find(page, `arn: (arn:\S+)`), l.arn))
	issuer := w.issuerManifest(v1alpha1.ClusterIssuerKind, w.namespace, w.namespace, free, deleteSoon)
	w.NotContains(w.policyText(w.generatedPolicy(issuer)), "elasticloadbalancing")
	policy := w.generatedPolicy(strings.Join(append(manifests, issuer), "\n---\n"))
	w.NotContains(w.policyText(policy), "ModifyListener")
	w.in(sandbox.Namespace).credentials(w.namespace, w.confine(policy))
	w.apply(issuer)

	for _, manifest := range manifests {
		w.apply(manifest)
	}
	probes := w.probeListener(l, "own", "shop")
	arn := w.issued("shop")
	w.Contains(w.allReady("acmattach/shop", w.viewer()), "The listener has "+arn)
	w.Equal([]string{"shop"}, decoded[list.List](w, w.plugin("list", "-o", "json"), 0).Items[0].Attachments)
	w.Contains(fmt.Sprint(*w.scanned(arn)), "AWSACMAttachment "+w.namespace+"/shop")
	w.Contains(w.plugin("iam-policy", "acmciss/$NS").stdout, "elasticloadbalancing:AddListenerCertificates")

	w.True(probes.Forget(w.listenerTarget(l, "shop").Name))
	w.deleteNamespace()
	w.deleted(arn)
	w.holds(l, l.own)
	for _, call := range w.calls() {
		w.NotContains(call.Error, "AccessDenied", call.Operation)
	}
}

func (w *world) scanned(arn string) *scan.Certificate {
	for _, certificate := range decoded[scan.Result](w, w.plugin("scan", "--region", sandbox.Region, "-o", "json"), 0).Certificates {
		if certificate.ARN == arn {
			return certificate
		}
	}
	w.FailNow("scan lacks " + arn)
	return nil
}

func TestRecipeForCloudFront(t *testing.T) {
	w := newWorld(t)
	page := w.recipe("configmap.md", "namespace: default", "namespace: $NS")
	w.issuer("acm", exported, "region: eu-west-1")
	w.issuer("cloudfront", imports)
	w.annotatedCertificate("www", v1alpha1.ImportIssuersAnnotation+": cloudfront", "secretName: www-tls")
	w.apply(manifestsIn("page.md", page)[0])
	w.attachmentSays("www", "Published")

	data := get[corev1.ConfigMap](w, w.find(page, `name\s+= "(.*)"`)).Data
	forCloudFront := data[w.find(page, `\.data\["(.*)"\]`)]
	w.Equal("us-east-1", w.inACM(forCloudFront).Region)
	w.Equal(w.issued("www"), data[w.find(page, `valuesKey: (.*)`)])
	w.Equal(data["arn"], data["arn.eu-west-1"])
	w.True(w.current(forCloudFront).Equal(w.leaf("www-tls")))
}

func TestRecipeForAnIngressControllerBehindAnNLB(t *testing.T) {
	w := lbcWorld(t)
	shop, other := w.neighbour("shop"), w.neighbour("other")
	w.clusterIssuer(free, deleteSoon)
	page := w.recipe("ingress-controller.md", "namespace: ingress-nginx", "namespace: $NS", "service: ingress-nginx/", "service: $NS/",
		"ame: nginx", "ame: $NS", "namespace: shop", "namespace: "+shop.namespace)
	const service = "Service/ingress-nginx-controller"
	manifests := manifestsIn("page.md", page)
	class, annotation := "ingressClassName: "+w.namespace, v1alpha1.ClusterIssuerAnnotation+": "+w.namespace
	w.apply(manifests[0])
	w.apply(manifests[2])
	shop.warned("Ingress/shop", "ServiceUnusable", "does not exist")
	w.apply(manifests[1])
	first := w.covers(service, "shop")
	w.probe(service, "shop")
	w.Contains(shop.allReady("ingress/shop"), first)
	shop.eventually(func(w *world) {
		w.Contains(w.events("Ingress/shop", "Attached"), "Normal: Attached "+first+" to the Service.")
	})

	other.ingress("other", annotation, class)
	w.probe(service, "other")
	edit(shop, "shop", func(ingress *networkingv1.Ingress) {
		ingress.Spec.Rules = append(ingress.Spec.Rules, networkingv1.IngressRule{Host: "www." + w.domain})
	})
	w.probe(service, "www")
	w.stopProbing(service, "other")
	remove[networkingv1.Ingress](other, "other")
	w.covers(service, "shop", "www")
	w.Empty(arnsIn(shop.object("Ingress/shop")))
}

func TestIngressCannotCrossATenantThroughAService(t *testing.T) {
	w := balancerWorld(t)
	ref, other := w.clusterIssuer(free), w.neighbour("other")
	w.service("consenting", attachTrue)
	w.service("private", "")
	w.apply(`{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: $NS, annotations: {` + v1alpha1.ServiceAnnotation + `: " $NS/consenting\n"}}, spec: {controller: example.com/proxy}}`)
	w.ingressClass(w.namespace+"-plain", "controller: example.com/proxy")
	class, unattached, theirs := "ingressClassName: "+w.namespace, w.issue("platform", ref), other.issue("theirs", ref)

	other.ingress("redirected", attachTrue+", "+v1alpha1.ServiceAnnotation+": "+w.namespace+"/private", class+"-plain", rules("theirs"))
	other.warned("Ingress/redirected", "NotAnAWSLoadBalancer", "have an administrator")
	other.ingress("platform", attachTrue, class)
	other.ingress("theirs", v1alpha1.OwnARNsAnnotation+": '"+unattached+"'", class)
	other.warned("Ingress/theirs", "IgnoredFields", "is ignored here")
	other.warned("Ingress/platform", "HostNotCovered", "platform.$DOMAIN has no certificate")
	w.serves("Service/consenting", theirs)
	w.serves("Service/private")
}

func TestRecipeForEnvoyGateway(t *testing.T) {
	w := lbcWorld(t)
	w.clusterIssuer(free)
	manifests := manifestsIn("page.md", w.recipe("ingress-controller.md", "namespace: default", "namespace: $NS"))
	gateway := &unstructured.Unstructured{}
	w.NoError(yaml.Unmarshal([]byte(manifests[len(manifests)-1]), gateway))
	w.NoError(w.kube.Create(w.ctx, gateway))

	// This is what Envoy Gateway does with the Gateway.
	service := named[corev1.Service](w, "envoy-edge")
	service.Annotations, _, _ = unstructured.NestedStringMap(gateway.Object, "spec", "infrastructure", "annotations")
	service.Spec = corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer, Ports: []corev1.ServicePort{{Name: "http-443", Port: 443}}}
	w.NoError(w.kube.Create(w.ctx, service))
	w.presents("Service/envoy-edge", "shop", w.covers("Service/envoy-edge", "*"))
}
