package sandbox

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// certManagerModules holds a module for each version of cert-manager that the sandbox can run.
const certManagerModules = "e2e/certmanager"

// certManagerVersion names one of them.
func certManagerVersion() string { return cmp.Or(os.Getenv("SANDBOX_CERT_MANAGER"), "v1.21") }

func certManagerModule() string { return filepath.Join(certManagerModules, certManagerVersion()) }

func certManagerProgram() string { return CertManager + "-" + certManagerVersion() }

// RepositoryRoot returns the checkout that holds the working directory.
func RepositoryRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, certManagerModules)); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("the working directory is not inside the aws-acm-issuer repository")
}

// Tool is the path of kubectl, helm or a program of the control plane.
func (s *Sandbox) Tool(name string) string { return s.path("bin", name) }

func (s *Sandbox) linkTools() error {
	if err := os.Mkdir(s.path("bin"), 0o700); err != nil {
		return err
	}
	for _, name := range []string{Etcd, APIServer, ControllerManager, "kubectl", "helm"} {
		path, err := s.findTool(name)
		if err != nil {
			return err
		}
		if err := os.Symlink(path, s.Tool(name)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sandbox) findTool(name string) (string, error) {
	candidates := []string{filepath.Join(s.state.Root, ".cache", "bin", name), name}
	if assets := os.Getenv("KUBEBUILDER_ASSETS"); assets != "" {
		candidates = append([]string{filepath.Join(assets, name)}, candidates...)
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf(`%s is not in $KUBEBUILDER_ASSETS or on PATH; "make tools" fetches it`, name)
}

// BuildController builds the controller from the working tree, for its next start. A packaged one is left as it is.
func (s *Sandbox) BuildController(ctx context.Context) error {
	if s.state.Packaged.Controller != "" {
		return nil
	}
	return s.build(ctx, Controller, "cmd/aws-acm-issuer")
}

func (s *Sandbox) buildAll(ctx context.Context) error {
	if err := s.BuildController(ctx); err != nil {
		return err
	}
	if err := s.installPlugin(ctx); err != nil {
		return err
	}
	if err := s.build(ctx, Simulator, "e2e/cmd/awssim"); err != nil {
		return err
	}
	return s.build(ctx, certManagerProgram(), certManagerModule())
}

// built is the path of a program that we build. Sandboxes share these files,
// because Go does not link a program again whose file is up to date.
func (s *Sandbox) built(name string) string {
	return filepath.Join(s.state.Root, ".cache", "build", name)
}

func (s *Sandbox) build(ctx context.Context, name, packageDir string) error {
	return s.buildPackage(ctx, name, packageDir, ".")
}

// buildPackage passes no flag that reaches the compiler, so it shares the cache of a plain "go test".
func (s *Sandbox) buildPackage(ctx context.Context, name, dir, mainPackage string) error {
	unlock, err := lockDir(filepath.Dir(s.built(name)))
	if err != nil {
		return err
	}
	defer unlock()
	_, err = s.goCommand(ctx, dir, "build", "-buildvcs=false", "-ldflags=-w", "-o", s.built(name), mainPackage)
	return err
}

// moduleDir returns the files of a dependency of one of our modules, and fetches them if need be.
func (s *Sandbox) moduleDir(ctx context.Context, module, dependency string) (string, error) {
	if _, err := s.goCommand(ctx, module, "mod", "download", dependency); err != nil {
		return "", err
	}
	return s.goCommand(ctx, module, "list", "-m", "-f", "{{.Dir}}", dependency)
}

func (s *Sandbox) goCommand(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", append([]string{"-C", filepath.Join(s.state.Root, dir)}, args...)...)
	if dir == lbcModule && os.Getenv("SANDBOX_LBC") == "oldest" {
		cmd.Env = append(cmd.Environ(), "GOFLAGS="+os.Getenv("GOFLAGS")+" -modfile=oldest.mod")
	}
	return output(cmd)
}

// output runs cmd to its end. Its standard error goes into the error.
func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(bytes.TrimSpace(stdout)), nil
}
