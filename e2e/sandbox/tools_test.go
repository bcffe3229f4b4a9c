package sandbox_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fetcher runs hack/tools.sh against a mirror on loopback, with a PATH that has
// the basic utilities and nothing else.
type fetcher struct {
	cache, pathDir, assets string
	mirror                 fstest.MapFS
}

func newFetcher(t *testing.T) *fetcher {
	t.Helper()
	f := &fetcher{cache: t.TempDir(), pathDir: t.TempDir(), assets: t.TempDir(), mirror: fstest.MapFS{}}
	for name := range strings.FieldsSeq("awk bash chmod curl find gzip ln mkdir mktemp mv rm sed sha256sum tar touch tr uname") {
		utility, err := exec.LookPath(name)
		require.NoError(t, err)
		require.NoError(t, os.Symlink(utility, filepath.Join(f.pathDir, name)))
	}
	return f
}

func (f *fetcher) run(t *testing.T, programs ...string) (string, error) {
	t.Helper()
	server := httptest.NewServer(http.FileServerFS(f.mirror))
	defer server.Close()
	cmd := exec.CommandContext(t.Context(), "../../hack/tools.sh", programs...)
	cmd.Env = []string{"CACHE=" + f.cache, "PATH=" + filepath.Join(f.cache, "bin") + ":" + f.pathDir, "KUBEBUILDER_ASSETS=" + f.assets}
	for _, site := range []string{"KUBERNETES", "GITHUB", "HELM"} {
		cmd.Env = append(cmd.Env, site+"_MIRROR="+server.URL)
	}
	for _, tool := range []string{"KUBERNETES", "ETCD", "ETCD_CONDA", "HELM", "KUSTOMIZE", "GOLANGCI_LINT", "PROMETHEUS", "AWS_CLI"} {
		cmd.Env = append(cmd.Env, tool+"_VERSION=1.2.3")
	}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// linked runs the program that the script linked, and returns what it says.
func (f *fetcher) linked(t *testing.T, program string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), filepath.Join(f.cache, "bin", program)).Output()
	require.NoError(t, err)
	return strings.TrimSpace(string(out))
}

func script(says string) []byte { return []byte("#!/bin/sh\necho " + says + "\n") }

// release is where a maker publishes a program and its checksum.
type release struct {
	program, file, sums string
	// member is the program's path in the archive, if the file is one.
	member string
}

func releases() []release {
	platform, kubernetes := runtime.GOOS+"-"+runtime.GOARCH, "release/v1.2.3/bin/"+runtime.GOOS+"/"+runtime.GOARCH
	const (
		etcd      = "etcd-io/etcd/releases/download/v1.2.3/"
		kustomize = "kubernetes-sigs/kustomize/releases/download/kustomize/v1.2.3/"
		prom      = "prometheus/prometheus/releases/download/v1.2.3/"
		lint      = "golangci/golangci-lint/releases/download/v1.2.3/golangci-lint-1.2.3-"
	)
	return []release{
		{"kube-apiserver", kubernetes + "/kube-apiserver", kubernetes + "/kube-apiserver.sha256", ""},
		{"kubectl", kubernetes + "/kubectl", kubernetes + "/kubectl.sha256", ""},
		{"etcd", etcd + "etcd-v1.2.3-" + platform + ".tar.gz", etcd + "SHA256SUMS", "etcd-v1.2.3-" + platform + "/etcd"},
		{"helm", "helm-v1.2.3-" + platform + ".tar.gz", "helm-v1.2.3-" + platform + ".tar.gz.sha256sum", platform + "/helm"},
		{"kustomize", kustomize + "kustomize_v1.2.3_" + runtime.GOOS + "_" + runtime.GOARCH + ".tar.gz", kustomize + "checksums.txt", "kustomize"},
		{"prometheus", prom + "prometheus-1.2.3." + platform + ".tar.gz", prom + "sha256sums.txt", "prometheus-1.2.3." + platform + "/prometheus"},
		{"promtool", prom + "prometheus-1.2.3." + platform + ".tar.gz", prom + "sha256sums.txt", "prometheus-1.2.3." + platform + "/promtool"},
		{"golangci-lint", lint + platform + ".tar.gz", lint + "checksums.txt", "golangci-lint-1.2.3-" + platform + "/golangci-lint"},
	}
}

func (f *fetcher) publish(t *testing.T, r release) {
	t.Helper()
	data := script("downloaded")
	sums := fmt.Sprintf("%x", sha256.Sum256(data))
	if r.member != "" {
		data = archive(t, r.member, data)
		sums = fmt.Sprintf("%x  another.tar.gz\n%x  %s\n", sha256.Sum256(nil), sha256.Sum256(data), path.Base(r.file))
	}
	f.mirror[r.file], f.mirror[r.sums] = &fstest.MapFile{Data: data}, &fstest.MapFile{Data: []byte(sums)}
}

func archive(t *testing.T, name string, data []byte) []byte {
	t.Helper()
	var buffer bytes.Buffer
	zipped := gzip.NewWriter(&buffer)
	files := tar.NewWriter(zipped)
	require.NoError(t, files.AddFS(fstest.MapFS{name: {Data: data, Mode: 0o755}, path.Dir(name): {Mode: os.ModeDir | 0o755}}))
	require.NoError(t, files.Close())
	require.NoError(t, zipped.Close())
	return buffer.Bytes()
}

func TestToolsAreDownloadedOnce(t *testing.T) {
	for _, r := range releases() {
		t.Run(r.program, func(t *testing.T) {
			f := newFetcher(t)
			f.publish(t, r)
			for range 2 {
				out, err := f.run(t, r.program)
				require.NoError(t, err, out)
				assert.Equal(t, "downloaded", f.linked(t, r.program))
				clear(f.mirror)
			}
		})
	}
}

func TestToolsRefuseAnUnprovenDownload(t *testing.T) {
	faults := []struct {
		name, message string
		apply         func(fstest.MapFS, release)
	}{
		{"wrong checksum", "checksum mismatch", func(m fstest.MapFS, r release) { m[r.file].Data = append(m[r.file].Data, 0) }},
		{"empty checksum file", "checksum mismatch", func(m fstest.MapFS, r release) { m[r.sums].Data = nil }},
		{"no checksum file", "404", func(m fstest.MapFS, r release) { delete(m, r.sums) }},
	}
	for _, r := range releases() {
		for _, fault := range faults {
			t.Run(r.program+"/"+fault.name, func(t *testing.T) {
				f := newFetcher(t)
				f.publish(t, r)
				fault.apply(f.mirror, r)

				out, err := f.run(t, r.program)
				require.Error(t, err)
				assert.Contains(t, out, fault.message)
				left, err := filepath.Glob(filepath.Join(f.cache, "*", "*"))
				require.NoError(t, err)
				assert.Empty(t, left)
			})
		}
	}
}

func TestToolsPreferAssetsThenTheRightVersionOnPathThenConda(t *testing.T) {
	const micromamba = `#!/bin/sh
[ "$6 $7 $8 $9" = "--override-channels --channel conda-forge etcd=1.2.3" ] || exit 1
mkdir -p "$5/bin" && printf '#!/bin/sh\necho conda\n' >"$5/bin/etcd" && chmod +x "$5/bin/etcd"
`
	f := newFetcher(t)
	sources := []struct {
		want, file string
		data       []byte
	}{
		{"conda", filepath.Join(f.pathDir, "micromamba"), []byte(micromamba)},
		{"conda", filepath.Join(f.pathDir, "etcd"), script("1.1.9")},
		{"conda", filepath.Join(f.pathDir, "etcd"), script("11.2.3")},
		{"1.2.9", filepath.Join(f.pathDir, "etcd"), script("1.2.9")},
		{"assets", filepath.Join(f.assets, "etcd"), script("assets")},
	}
	for _, source := range sources {
		require.NoError(t, os.WriteFile(source.file, source.data, 0o700))
		out, err := f.run(t, "etcd")
		require.NoError(t, err, out)
		assert.Equal(t, source.want, f.linked(t, "etcd"))
	}
}

func TestToolsSayHowToGetTheAWSCLI(t *testing.T) {
	out, err := newFetcher(t).run(t, "aws")
	require.Error(t, err)
	assert.Contains(t, out, "aws is not on PATH")
}
