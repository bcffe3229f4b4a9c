package upgrade

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// The commits that were released.
const (
	firstRelease  = "6407535"
	secondRelease = "98c31cf"
)

// releases lists them, oldest first.
func releases() []string { return []string{firstRelease, secondRelease} }

var from = flag.String("from", secondRelease, "The release to upgrade from: one of "+strings.Join(releases(), ", ")+".")

// buildRelease unpacks a commit, builds its controller, and returns the controller and the commit's chart.
func buildRelease(t *testing.T, commit string) sandbox.Packaged {
	require.Contains(t, releases(), commit, "-from must name a release")
	root, err := sandbox.RepositoryRoot()
	require.NoError(t, err)
	// The path is the same on every run, so that Go's build cache applies.
	source := filepath.Join(root, ".cache", "releases", commit)
	require.NoError(t, os.RemoveAll(source))
	require.NoError(t, os.MkdirAll(source, 0o700))

	archive, controller := filepath.Join(t.TempDir(), "source.tar"), filepath.Join(t.TempDir(), "aws-acm-issuer")
	out, err := exec.CommandContext(t.Context(), "git", "-C", root, "archive", "--output", archive, commit).CombinedOutput()
	require.NoError(t, err, "%sIn a shallow clone, run 'git fetch --unshallow' first.", out)
	run(t, "tar", "-xf", archive, "-C", source)
	run(t, "go", "-C", source, "build", "-buildvcs=false", "-ldflags=-w", "-o", controller, "./cmd/aws-acm-issuer")
	return sandbox.Packaged{Controller: controller, Chart: filepath.Join(source, "charts", sandbox.Release)}
}

func run(t *testing.T, program string, args ...string) {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	require.NoError(t, err, "%s", out)
}
