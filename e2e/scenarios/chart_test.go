package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

func TestOneHelmInstallMakesIssuersThatLast(t *testing.T) {
	t.Parallel()
	values := func(clusterIssuer string) string {
		return fmt.Sprintf(`
podDisruptionBudget: {enabled: true}
networkPolicy: {enabled: true}
metrics: {dashboard: {enabled: true}}
clusterIssuers:
  acm: {region: us-east-1, auth: {secretRef: {name: aws}}, public: {keyExport: Enabled}, %s}
issuers:
  default:
    importer: {region: us-east-1, auth: {secretRef: {name: aws}}, import: {}}
`, clusterIssuer)
	}
	fresh, err := startCluster(sandbox.Options{Values: values("tags: {first: a}"), HelmWaits: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, fresh.close()) })
	w := fresh.world(t, nil)
	helm := func(args ...string) {
		_, err := w.Helm(w.ctx, args...)
		w.NoError(err)
	}
	issuer := func() *v1alpha1.AWSACMClusterIssuer { return get[v1alpha1.AWSACMClusterIssuer](w.in(""), "acm") }

	w.in(sandbox.Namespace).credentials("aws", w.account.Keys)
	arn := w.issue("app", issuerRef(v1alpha1.ClusterIssuerKind, "acm"))
	w.Equal("a", w.inACM(arn).Tags["first"])
	installed := issuer()
	usage := installed.Status.Usage
	w.NotEmpty(usage)
	w.eventually(func(w *world) {
		copies, err := w.Kubectl(w.ctx, "get", "configmaps", "--namespace", sandbox.Namespace, "--selector", v1alpha1.ArchiveLabel, "--output", "yaml")
		w.NoError(err)
		w.Contains(copies, `"estimatedCents":700`)
	})
	unharmed := func(step string) {
		w.Equal(installed.UID, issuer().UID, step)
		w.Equal(installed.Status.Usage, issuer().Status.Usage, step)
		w.True(exists[v1alpha1.AWSACMIssuer](w.in("default"), "importer"), step)
	}

	version, err := w.Helm(w.ctx, "version", "--short")
	w.NoError(err)
	retag := func(tag string, adopts bool) {
		w.NoError(w.UpgradeRelease(w.ctx, values("tags: {"+tag+": x}")))
		w.Equal(map[string]v1alpha1.TagValue{tag: "x"}, issuer().Spec.Tags)
		// Helm 3 cannot adopt and edit at once, so the chart makes the issuer anew.
		if adopts && strings.HasPrefix(version, "v3.") {
			installed = issuer()
		}
		unharmed("the upgrade to " + tag)
	}

	retag("second", true)
	retag("second", false)
	retag("third", false)

	helm("rollback", sandbox.Release, "1")
	unharmed("rollback")

	// Without its RBAC the process would go on failing, where a pod would be deleted.
	w.NoError(w.StopController())
	helm("uninstall", sandbox.Release)
	unharmed("uninstall")

	retag("reinstalled", true)
	remove[v1alpha1.AWSACMClusterIssuer](w.in(""), "acm")
	w.NoError(w.UpgradeRelease(w.ctx, values("tags: {anew: x}")))
	w.restart()
	w.eventually(func(w *world) {
		status := get[v1alpha1.AWSACMClusterIssuer](w.in(""), "acm").Status
		w.Equal(usage, status.Usage, "an issuer that is deleted and installed again carries on")
		w.EqualValues(700, status.Spend.Months[0].EstimatedCents)
	})
	w.issue("next", issuerRef(v1alpha1.ClusterIssuerKind, "acm"))
}
