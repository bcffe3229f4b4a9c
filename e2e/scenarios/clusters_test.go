package scenarios

import (
	"fmt"
	"path/filepath"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// ownCluster starts a control plane for one test.
func ownCluster(t testing.TB, opts sandbox.Options) *cluster {
	c, err := startCluster(opts)
	require.NoError(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("The logs are in", c.Dir())
			c.cancel()
			require.NoError(t, c.Stop())
			return
		}
		require.NoError(t, c.close())
	})
	return c
}

// twin returns the namespace of the same name in another cluster.
func (w *world) twin(c *cluster) *world {
	other := *w
	other.cluster = c
	other.open()
	return &other
}

// Each of these has the shared cluster as "blue", and a second control plane on the same simulator as "green".
func TestTwoControlPlanes(t *testing.T) {
	t.Parallel()
	green := ownCluster(t, sandbox.Options{Values: suiteValues, AWS: shared.Sandbox})
	t.Run("of one name", func(t *testing.T) {
		for name, scenario := range map[string]func(blue, green *world){"rebuild": rebuild, "restore": restore, "blue and green": blueAndGreen} {
			t.Run(name, func(t *testing.T) {
				blue := newWorld(t)
				scenario(blue, blue.twin(green))
			})
		}
	})
	t.Run("of different names", func(t *testing.T) {
		blue := shared.world(t, nil)
		strangers(blue, blue.twin(green))
	})
	t.Run("of different names, with one wildcard", func(t *testing.T) {
		blue := shared.world(t, nil)
		stranger := blue.twin(green)
		stranger.restartWith(sandbox.ControllerOptions{Args: []string{"--cluster-name=stranger"}})
		sharedWildcard(blue, stranger)
	})
	t.Run("uninstall while AWS is down", func(t *testing.T) { uninstall(green.world(t, nil)) })
	t.Run("two installs in one cluster", func(t *testing.T) { twoInstalls(green.world(t, nil)) })
}

// everyMode applies the same manifests in any cluster, and returns the ARNs.
func (w *world) everyMode(bought map[string][]byte) []string {
	w.issuer("acm", exported)
	w.issuer("free", free)
	w.issuer("importer", imports)
	w.certificate("app")
	w.certificate("free", issuerRef(v1alpha1.IssuerKind, "free"))
	w.tlsSecret("bought", bought, annotated(v1alpha1.ImportIssuersAnnotation, "importer"))
	var arns []string
	w.eventually(func(w *world) {
		arns = nil
		for _, secret := range []string{"app", "free", "bought"} {
			w.NotEmpty(w.arnOn(secret))
			w.Equal(w.arnOn(secret), w.acmCertificate(secret).Status.ARN)
			arns = append(arns, w.arnOn(secret))
		}
	})
	return arns
}

func (w *world) madeNothingMore() {
	w.settle()
	w.Len(w.calls("RequestCertificate", "ImportCertificate"), 3)
	w.Len(w.bills(), 1)
}

func rebuild(old, rebuilt *world) {
	bought := old.bought("bought").SecretData()
	arns := old.everyMode(bought)
	// With its issuers gone, the old cluster is as good as dead. Its claims stay.
	for _, name := range []string{"acm", "free", "importer"} {
		remove[v1alpha1.AWSACMIssuer](old, name)
	}
	rebuilt.Equal(arns, rebuilt.everyMode(bought))
	rebuilt.inStep("app")
	rebuilt.madeNothingMore()
}

func restore(old, restored *world) {
	bought := old.bought("bought").SecretData()
	arns := old.everyMode(bought)
	for _, name := range []string{"app", "free"} {
		restored.restore(get[corev1.Secret](old, name))
	}
	old.deleteNamespace()

	restored.Equal(arns, restored.everyMode(bought))
	restored.madeNothingMore()
	restored.Empty(seen[cmapi.CertificateRequest](restored))
	for _, arn := range arns {
		restored.NotContains(restored.inACM(arn).Tags, releasedAtTag)
	}
}

func blueAndGreen(blue, green *world) {
	both := []*world{blue, green}
	blue.configure(func(s *control.Settings) { s.HoldValidation, s.Assumptions.RepeatedRenewalBills = true, true })
	blue.issueAged(140 * control.Day)
	for _, w := range both {
		w.issuer("acm", exported, deleteSoon)
		w.issuer("importer", imports)
		w.certificate("app", "renewBefore: 24h")
	}
	blue.NoError(blue.account.HoldValidation(blue.ctx, false))
	arn := blue.issued("app")
	green.Equal(arn, green.issued("app"))

	// It falls due in both at once.
	for _, w := range both {
		w.certificate("app")
	}
	for _, w := range both {
		w.Equal(arn, w.atRevision("app", 2))
		w.inStep("app")
	}
	blue.Equal([]control.BillKind{control.BillIssuance, control.BillRenewal}, blue.bills())

	// Neither overwrites the other's import with an older certificate.
	importer := annotated(v1alpha1.ImportIssuersAnnotation, "importer")
	newer := blue.bought("bought")
	blue.tlsSecret("bought", newer.SecretData(), importer)
	blue.inStep("bought")
	blue.settle()
	green.tlsSecret("bought", green.bought("bought", keypairtest.Validity(newer.X509.NotBefore.Add(-control.Day), newer.X509.NotAfter)).SecretData(), importer)
	green.acmCertificateSays("bought", v1alpha1.ConditionReady, "PeerIsNewer")
	blue.inStep("bought")

	// It goes only once neither wants it.
	remove[cmapi.Certificate](blue, "app")
	blue.leftover(arn, "ClaimedElsewhere")
	green.settle()
	green.inStep("app")
	remove[cmapi.Certificate](green, "app")
	green.deleted(arn)
}

func strangers(w, stranger *world) {
	stranger.restartWith(sandbox.ControllerOptions{Args: []string{"--cluster-name=stranger"}})
	for _, each := range []*world{w, stranger} {
		each.issuer("acm", exported, deleteSoon)
	}
	ours := w.issue("app")
	before := w.changesTo(ours)
	theirs := stranger.issue("app")
	w.NotEqual(ours, theirs)

	// A cluster that is renamed keeps what is under its claim.
	stranger.NoError(stranger.RestartController(w.ctx, sandbox.ControllerOptions{Args: []string{"--cluster-name=renamed"}}))
	w.eventually(func(w *world) { w.Equal(w.expand("renamed/$NS/app"), w.inACM(theirs).Tags[ownerTag]) })
	remove[cmapi.Certificate](stranger, "app")
	w.deleted(theirs)
	w.Equal(before, w.changesTo(ours))
}

func uninstall(w *world) {
	preview := w.neighbour("preview")
	preview.issuer("acm", exported, deleteSoon)
	preview.issue("app")
	serving := w.balancerWorld(w.t)
	serving.issuer("acm", free, deleteSoon)
	serving.ingress("web", byIssuer)
	arn := serving.covers("Ingress/web", "web")

	// Nothing listens on this port.
	down, err := sandbox.FreeAddress()
	w.NoError(err)
	w.NoError(w.RestartController(w.ctx, sandbox.ControllerOptions{Env: []string{"AWS_ENDPOINT_URL=http://" + down}}))
	preview.deleteNamespace()
	_, err = w.Helm(w.ctx, "uninstall", sandbox.Release, "--wait")
	w.NoError(err)
	w.NoError(w.StopController())
	w.eventually(func(w *world) {
		found := decoded[report.Report](w, w.plugin("check", "-o", "json"), 1)
		w.Equal([]report.State{report.Stuck, report.Stuck}, statesByStage(found, "Approver"))
		w.Equal([]report.State{report.Stuck}, statesByStage(found, "Controller"))
		w.says(found.Cause.Message, "approver.enabled=true")
	})

	serving.serves("Ingress/web", arn)
	w.Equal(control.StatusIssued, w.inACM(arn).Status)
	remove[networkingv1.Ingress](serving, "web")
	serving.deleteNamespace()
}

// twoInstalls needs a cluster without a release.
func twoInstalls(a *world) {
	b, unserved := a.neighbour("b"), a.neighbour("unserved")
	const values = "{namespaces: [%s], crds: {enabled: %t}, extraArgs: [--inventory-interval=2s, --leader-election-lease-duration=3m]}"
	a.NoError(a.UpgradeRelease(a.ctx, fmt.Sprintf(values, a.namespace, true)))
	a.restart()
	root, err := sandbox.RepositoryRoot()
	a.NoError(err)
	_, err = a.Helm(a.ctx, "install", "second", filepath.Join(root, "charts", sandbox.Release), "--set", "clusterName="+sandbox.ClusterName,
		"--set-json", fmt.Sprintf(`namespaces=[%q]`, b.namespace), "--set", "crds.enabled=false", "--set-json", `extraArgs=["--leader-election-lease-duration=3m"]`)
	a.NoError(err)
	_, err = a.StartReplica(a.ctx, "second", sandbox.ControllerOptions{Release: "second"})
	a.NoError(err)

	for _, w := range []*world{a, b, unserved} {
		w.issuer("acm", exported, deleteSoon)
		w.certificate("app")
	}
	ours, theirs := a.issued("app"), b.issued("app")
	a.NotEqual(a.claims(ours), a.claims(theirs))
	a.Empty(unserved.acmCertificates("app"))
	_, err = a.Kubectl(a.ctx, "auth", "can-i", "get", "secrets", "--namespace", b.namespace, "--as=system:serviceaccount:cert-manager:aws-acm-issuer")
	a.ErrorContains(err, "exit status 1")
	a.certificate("shared", issuerRef(v1alpha1.ClusterIssuerKind, "acm"))
	a.warned("Certificate/shared", "InvalidAnnotation", "serves no AWSACMClusterIssuer")

	// The first install leaves the second's alone, even when that looks abandoned.
	a.NoError(a.Kill(sandbox.Controller + "-second"))
	a.tag(theirs, map[string]string{a.claims(theirs)[0]: "uid/2001-01-01"})
	before := a.changesTo(theirs)
	a.restart()
	remove[cmapi.Certificate](a, "app")
	a.deleted(ours)
	a.Equal(before, a.changesTo(theirs))
}
