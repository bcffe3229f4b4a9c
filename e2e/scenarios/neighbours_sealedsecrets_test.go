//go:build neighbours

package scenarios

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

func TestNeighbourSealedSecrets(t *testing.T) {
	const module = "github.com/bitnami/sealed-secrets"
	w := lbcWorld(t)
	kubeseal, address := w.buildNeighbour("kubeseal", module+"/cmd/kubeseal"), w.freeAddress()
	controller := sandbox.Program{
		Name: w.namespace, Path: w.buildNeighbour("sealed-secrets", module+"/cmd/controller"),
		Args:  []string{"--all-namespaces=false", "--key-size=2048", "--listen-addr=" + address, "--listen-metrics-addr=" + w.freeAddress()},
		Ready: sandbox.HTTPReady(http.DefaultClient, "http://"+address+"/v1/cert.pem"),
	}
	w.shell("kubectl apply --filename " + w.neighbourFiles(module, "helm", "sealed-secrets", "crds") + "; kubectl wait --for=condition=Established crd/sealedsecrets.bitnami.com")
	w.runAsAdministrator(controller)
	w.clusterIssuer(imports)

	_, section, _ := strings.Cut(w.recipe("import.md", "--namespace shop", "--namespace $NS", "acm-import", "$NS"), "## Secrets that another tool manages")
	ca, dir := keypairtest.NewCA("Root"), t.TempDir()
	w.trust(ca.X509)
	seal := func() (arn string) {
		leaf := ca.Leaf(keypairtest.Names("shop." + w.domain))
		for file, content := range leaf.SecretData() {
			w.NoError(os.WriteFile(filepath.Join(dir, file), content, 0o600))
		}
		w.shell(fmt.Sprintf("cd %q\nkubeseal() { %q --cert http://%s/v1/cert.pem \"$@\"; }\n%skubectl apply --filename shop-tls.yaml", dir, kubeseal, address, shellBlocks(section)[0]))
		w.eventually(func(w *world) {
			arn = w.arnOn("shop-tls")
			w.NotEmpty(arn)
			w.True(w.current(arn).Equal(leaf.X509))
		})
		w.presents("Ingress/shop", "shop", arn)
		return arn
	}
	w.ingress("shop", attachTrue, "tls: [{secretName: shop-tls, hosts: [shop.$DOMAIN]}]")
	arn := seal()
	w.probe("Ingress/shop", "shop")
	w.Equal(arn, seal(), "resealing keeps the ARN")

	unseals := func(w *world) int {
		return lo.CountBy(seen[corev1.Event](w), func(event *corev1.Event) bool { return event.Reason == "Unsealed" })
	}
	w.atRest()
	before, version := unseals(w), get[corev1.Secret](w, "shop-tls").ResourceVersion
	w.NoError(w.Kill(controller.Name))
	w.eventually(func(w *world) { w.Error(controller.Ready(w.ctx)) })
	w.runAsAdministrator(controller)
	w.eventually(func(w *world) { w.Greater(unseals(w), before) })
	w.Equal(version, get[corev1.Secret](w, "shop-tls").ResourceVersion, "a restart leaves the Secret and its annotations alone")

	uid := get[corev1.Secret](w, "shop-tls").UID
	remove[corev1.Secret](w, "shop-tls")
	w.eventually(func(w *world) {
		w.NotEqual(uid, get[corev1.Secret](w, "shop-tls").UID)
		w.Equal(arn, w.arnOn("shop-tls"))
	})
	w.Len(w.ours(), 1)
}
