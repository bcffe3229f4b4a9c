package scenarios

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/node"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// probeHTTP waits until an object answers on port 80. From then on a failed request fails the test.
func (w *world) probeHTTP(object, host string) {
	target := w.target(object+":80", host)
	target.Roots = nil
	w.eventually(func(w *world) { w.NoError(w.lbc.prober.Watch(target)) })
}

// The two pages share one cluster, since it takes long to start.
func TestFromTheREADMEToUninstalling(t *testing.T) {
	t.Parallel()
	fresh, err := startCluster(sandbox.Options{Values: suiteValues})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, fresh.close()) })
	w := fresh.balancerWorld(t).withLBC()
	agent := node.StartAgent(t, w.account)

	require.True(t, t.Run("the README's three steps keep port 80 open", func(t *testing.T) { w.under(t).followREADME(agent) }))
	require.True(t, t.Run("uninstalling breaks no host", func(t *testing.T) { w.under(t).followUninstall() }))

	// The checks at the end of every test read our kinds, and expect reports for the hosts that are probed.
	for _, target := range w.lbc.prober.Targets() {
		w.lbc.prober.Forget(target.Name)
	}
	w.NoError(w.UpgradeRelease(w.ctx, suiteValues))
	w.eventually(func(w *world) { w.NoError(w.kube.List(w.ctx, &v1alpha1.AWSACMIssuerList{})) })
}

func (w *world) followREADME(agent *node.Agent) {
	root, err := sandbox.RepositoryRoot()
	w.NoError(err)
	readme, err := os.ReadFile(filepath.Join(root, "README.md"))
	w.NoError(err)
	w.ingress("shop", "")
	w.probeHTTP("Ingress/shop", "shop")

	w.deployQuickStart(filepath.Join(root, w.find(string(readme), `--template-file (\S+)`)), agent)
	w.NoError(w.UpgradeRelease(w.ctx, suiteValues, strings.Fields(strings.Join(regexp.MustCompile(`--set \S+`).FindAllString(string(readme), -1), " "))...))
	w.NoError(w.RestartController(w.ctx, withPodIdentity(agent)))
	w.shell(w.find(string(readme), `(?m)^(kubectl annotate .*)`) + " --namespace " + w.namespace)

	w.probe("Ingress/shop", "shop")
	w.hostIs("Ingress/shop", "shop", v1alpha1.HostServed, "")

	w.ingress("new", v1alpha1.ClusterIssuerAnnotation+": acm-free")
	w.probe("Ingress/new", "new")
	w.NotContains(w.object("Ingress/new").GetAnnotations(), "alb.ingress.kubernetes.io/listen-ports", "an Ingress that is created with the annotation gets HTTPS only")
}

func (w *world) followUninstall() {
	w.issuer("acm", free)
	w.issuer("billed", exported)
	w.configuration("config", "")
	w.gateway("edge", byIssuer)
	w.route("edge", "$NS/edge", "edge")
	l := w.listener("prod")
	w.attachment("attached", l.target())
	w.attachment("published", "configMap: {name: arns}")
	w.certificate("attached")
	w.certificate("published")
	w.certificate("unused")
	inSecret := w.issue("pods", issuerRef(v1alpha1.IssuerKind, "billed"))
	published, unused := w.issued("published"), w.issued("unused")
	w.publishes("arns", published)
	w.probe("Gateway/edge", "edge")
	w.probeListener(l, "attached")
	all := len(w.ours())

	steps := shellBlocks(w.taskPage("uninstall.md"))
	w.Len(steps, 4)
	w.says(w.shell(steps[0]), "pods", "attached", "shop-ingress-tls", "edge-gateway-tls")
	// Helm deletes the Deployment, and the sandbox has no kubelet to end the process.
	w.NoError(w.StopController())
	w.shell(steps[1])
	w.shell(steps[2])
	w.False(exists[cmapi.Certificate](w, "shop-ingress-tls"))
	remove[cmapi.Certificate](w, "unused")
	remove[cmapi.Certificate](w, "published")
	w.says(w.shell(steps[3]), "Secret $NS/pods", "ConfigMap $NS/arns")

	w.Len(w.ours(), all-1)
	w.deleted(unused)
	w.Equal(published, get[corev1.ConfigMap](w, "arns").Data["arn"])
	w.True(w.leaf("pods").Equal(w.current(inSecret)))
	w.NotContains(w.shell("kubectl get crds,configmaps --all-namespaces --show-labels"), v1alpha1.ArchiveLabel)
	w.NotContains(w.shell("kubectl get crds"), v1alpha1.Group)
	w.lbc.prober.Round()
}
