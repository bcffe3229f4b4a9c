//go:build neighbours

package scenarios

import (
	"net/http"
	"strings"
	"testing"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

func TestNeighbourApproverPolicy(t *testing.T) {
	t.Parallel()
	const module, release = "github.com/cert-manager/approver-policy", "cert-manager-approver-policy"
	fresh, err := startCluster(sandbox.Options{Values: suiteValues + "approver: {enabled: false}"})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, fresh.close()) })
	w := fresh.world(t, nil)
	w.clusterIssuer(free)
	w.issuer("acm", exported)
	steps := shellBlocks(w.recipe("approver-policy.md"))

	// No Service leads to the webhook, which only validates policies.
	w.shell("helm install " + release + " " + w.neighbourFiles(module, "deploy", "charts", "approver-policy") + " --namespace " + sandbox.Namespace +
		"\nkubectl delete validatingwebhookconfiguration " + release + "\nkubectl wait --for=condition=Established crd/certificaterequestpolicies.policy.cert-manager.io")
	health := w.freeAddress()
	_, port, _ := strings.Cut(w.freeAddress(), ":")
	w.runAsPod(sandbox.Namespace, release, sandbox.Program{
		Name: release, Path: w.buildNeighbour("approver-policy", module+"/cmd"), Ready: sandbox.HTTPReady(http.DefaultClient, "http://"+health+"/readyz"),
		Args: []string{"--metrics-bind-address=0", "--readiness-probe-bind-address=" + health, "--webhook-host=127.0.0.1", "--webhook-port=" + port},
	})

	w.certificate("app")
	before := w.plugin("check")
	w.Equal(1, before.exit)
	w.says(before.stdout, "may use no CertificateRequestPolicy")
	w.Empty(w.calls("RequestCertificate"))

	w.shell(steps[0])
	w.issued("app")
	w.says(w.shell(steps[1]), release+" may approve")

	w.certificate("other", "dnsNames: [other.$NS.org]")
	w.eventually(func(w *world) {
		w.True(apiutil.CertificateRequestIsDenied(get[cmapi.CertificateRequest](w, "other-1")))
	})
	w.Empty(w.acmCertificates("other"))
}
