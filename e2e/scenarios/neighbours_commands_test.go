//go:build neighbours

package scenarios

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// objectsOfTheManual creates what the manual's commands name, besides the objects of the tutorial and of the load balancer pages.
const objectsOfTheManual = `
kubectl create namespace shop
kubectl patch acmciss acm-free --type merge --patch '{"spec": {"policy": {"adoption": "Allow"}}}'
aws acm request-certificate --domain-name app.example.com --validation-method DNS --tags Key=ManagedBy,Value=terraform
kubectl get acmciss acm-free --output yaml | tee issuer.yaml > issuers.yaml
kubectl get secret app-tls --output 'go-template={{index .data "tls.crt" | base64decode}}' > ca.pem
kubectl create secret generic bought-tls
kubectl apply -f - <<END
{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: web},
  spec: {secretName: web-tls, dnsNames: [web.example.com], issuerRef: {group: awsacm.cert-manager.io, kind: AWSACMClusterIssuer, name: acm}}}
END
kubectl wait --for=condition=Ready certificate/web --timeout=2m
kubectl annotate certificate web awsacm.cert-manager.io/replace=once
`

// reader is someone who has started a sandbox from the checkout, and types the manual's commands.
type reader struct {
	t                 *testing.T
	checkout, sandbox string
	workingDirectory  string
}

func (r reader) page(name string) string {
	text, err := os.ReadFile(filepath.Join(r.checkout, name))
	require.NoError(r.t, err)
	return string(text)
}

// try runs a script, and answers a question with yes.
func (r reader) try(dir, script string) (string, error) {
	cmd := exec.Command("bash", "-eo", "pipefail", "-c", strings.ReplaceAll(script, ".sandbox/env", "$SANDBOX_DIR/env"))
	cmd.Dir, cmd.Env, cmd.Stdin = dir, append(os.Environ(), "SANDBOX_DIR="+r.sandbox, "NAME=app"), strings.NewReader("yes\n")
	out, err := cmd.CombinedOutput()
	return script + "\n" + string(out), err
}

func (r reader) tryInSandbox(script string) (string, error) {
	return r.try(r.workingDirectory, ". .sandbox/env\n"+script)
}

func (r reader) run(script string) {
	out, err := r.tryInSandbox(script)
	require.NoError(r.t, err, out)
}

func TestNeighbourShellRunsTheManual(t *testing.T) {
	t.Parallel()
	checkout, err := sandbox.RepositoryRoot()
	require.NoError(t, err)
	r := reader{t: t, checkout: checkout, sandbox: filepath.Join(t.TempDir(), "sandbox"), workingDirectory: t.TempDir()}
	r.followTutorial()

	for _, name := range []string{"ingress.md", "service.md", "gateway.md"} {
		r.applyManifestsOf("docs/tasks/" + name)
	}
	r.run(objectsOfTheManual)

	// The customers' hosts are never served, so "kubectl acm check" has to run before they exist.
	const customers = "docs/tasks/customer-domains.md"
	haveTheirOwnTests := []string{"tutorial.md", "uninstall.md", "approver-policy.md", "from-create-acm-cert.md", "from-terraform.md"}
	require.NoError(t, fs.WalkDir(os.DirFS(checkout), "docs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".md" && name != customers && !slices.Contains(haveTheirOwnTests, entry.Name()) {
			r.runCommandsOf(name)
		}
		return err
	}))
	r.applyManifestsOf(customers)
	r.runCommandsOf(customers)
}

func (r reader) applyManifestsOf(name string) {
	r.run("kubectl apply -f - <<'END'\n" + strings.Join(manifestsIn(name, r.page(name)), "---\n") + "END")
}

// followTutorial leaves the sandbox running until the test ends.
func (r reader) followTutorial() {
	steps := shellBlocks(r.page("docs/tutorial.md"))
	r.t.Cleanup(func() {
		out, err := r.try(r.checkout, steps[len(steps)-1])
		assert.NoError(r.t, err, out)
	})
	out, err := r.try(r.checkout, steps[0])
	require.NoError(r.t, err, out)

	untilCtrlC := regexp.MustCompile(`kubectl events .*--watch`)
	for _, step := range steps[1 : len(steps)-1] {
		out, err := r.tryInSandbox(untilCtrlC.ReplaceAllString(step, "grep -q Deleted < <(timeout 5m $0 2>&1)"))
		if strings.Contains(step, "certificate/typo") {
			require.Error(r.t, err, out)
			require.Contains(r.t, out, "NoHostedZone")
			continue
		}
		require.NoError(r.t, err, out)
	}
}

// runCommandsOf runs a page's kubectl commands. The page must say of every other command that no test runs it.
func (r reader) runCommandsOf(name string) {
	page := r.page(name)
	notRun := regexp.MustCompile(`No test runs [^.]*`).FindString(strings.ReplaceAll(page, "\n", " "))
	if notRun == "No test runs the commands on this page" {
		return
	}
	joinLines := strings.NewReplacer("\\\n", "", "|\n", "|")
	for command := range strings.Lines(joinLines.Replace(strings.Join(shellBlocks(page), ""))) {
		switch program, _, _ := strings.Cut(command, " "); {
		case strings.Contains(command, "kubeseal"): // TestNeighbourSealedSecrets runs it.
		case program == "kubectl":
			// A person takes a while between two commands.
			assert.EventuallyWithT(r.t, func(t *assert.CollectT) {
				out, err := r.tryInSandbox(command)
				assert.NoError(t, err, out)
			}, time.Minute, time.Second, name)
		default:
			assert.Contains(r.t, notRun, "`"+program+"`", "%s must say that no test runs: %s", name, command)
		}
	}
}
