package scenarios

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// blocksIn returns a page's code blocks in a language, which is a regular expression.
func blocksIn(page, language string) (blocks []string) {
	// A block in a list item is indented as far as its fence.
	for _, block := range regexp.MustCompile("(?ms)^( *)```"+language+"\n(.*?)^ *```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, regexp.MustCompile("(?m)^"+block[1]).ReplaceAllString(block[2], ""))
	}
	return blocks
}

func shellBlocks(page string) []string { return blocksIn(page, "sh") }

// shell runs a script with the sandbox's tools and the account's credentials. It answers a question with yes.
func (w *world) shell(script string) string {
	cmd := exec.CommandContext(w.ctx, "bash", "-euo", "pipefail", "-c", script)
	cmd.Env, cmd.Stdin = w.pluginCommand().Env, strings.NewReader("yes\n")
	run := w.finish(cmd)
	w.Zero(run.exit, script+run.stdout+run.stderr)
	return run.stdout + run.stderr
}

// manifestsIn returns the YAML documents that have an apiVersion, from a YAML file or the yaml blocks of a page.
func manifestsIn(name, text string) []string {
	streams := []string{text}
	if path.Ext(name) == ".md" {
		streams = blocksIn(text, "ya?ml")
	}
	var manifests []string
	for _, stream := range streams {
		for _, document := range regexp.MustCompile(`(?m)^---$`).Split(stream, -1) {
			if regexp.MustCompile(`(?m)^apiVersion:`).MatchString(document) {
				manifests = append(manifests, document)
			}
		}
	}
	return manifests
}

// dryRun has the API server and cert-manager's webhook judge a manifest, and stores nothing but its namespace.
func (w *world) dryRun(manifest string) error {
	var object metav1.PartialObjectMetadata
	if err := yaml.Unmarshal([]byte(manifest), &object); err != nil {
		return err
	}
	if object.Namespace != "" {
		w.NoError(client.IgnoreAlreadyExists(w.kube.Create(w.ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: object.Namespace}})))
	}
	file := path.Join(w.t.TempDir(), "manifest.yaml")
	w.NoError(os.WriteFile(file, []byte(manifest), 0o600))
	_, err := w.Kubectl(w.ctx, "apply", "--server-side", "--force-conflicts", "--dry-run=server", "--validate=strict", "--filename", file)
	return err
}

func TestEveryManifestInTheManualApplies(t *testing.T) {
	w := newWorld(t)
	w.installLoadBalancerAPIs()
	root, err := sandbox.RepositoryRoot()
	w.NoError(err)
	repository := os.DirFS(root)

	for _, start := range []string{"README.md", "docs", "config/samples"} {
		found := 0
		w.NoError(fs.WalkDir(repository, start, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(repository, name)
			for _, manifest := range manifestsIn(name, string(text)) {
				found++
				if err := w.dryRun(manifest); err != nil {
					t.Errorf("%s:\n%s\n%v", name, strings.TrimSpace(manifest), err)
				}
			}
			return err
		}))
		w.Positive(found, start)
	}
}

func TestManualCheckFindsAMisspeltField(t *testing.T) {
	const issuer = "apiVersion: awsacm.cert-manager.io/v1alpha1\n   kind: AWSACMIssuer\n   metadata: {name: a}\n   spec: {region: us-east-1, import: {}, tag: {}}"
	w := newWorld(t)
	manifests := manifestsIn("page.md", fmt.Sprintf("```yaml\nspec: {}\n```\n1. Apply:\n   ```yaml\n   %s\n   ```\n", issuer))
	w.Len(manifests, 1)
	w.ErrorContains(w.dryRun(manifests[0]), ".spec.tag: field not declared")
}
