package sandbox

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
)

// neighboursModule pins the programs that users run beside the controller.
const neighboursModule = "e2e/neighbours"

// BuildNeighbour builds a main package that the neighbours' module pins, and returns the program's path.
func (s *Sandbox) BuildNeighbour(ctx context.Context, name, mainPackage string) (string, error) {
	return s.built(name), s.buildPackage(ctx, name, neighboursModule, mainPackage)
}

// NeighbourFiles returns the directory of a module that the neighbours' module pins, for its chart or its CRDs.
func (s *Sandbox) NeighbourFiles(ctx context.Context, module string) (string, error) {
	return s.moduleDir(ctx, neighboursModule, module)
}

// RunAsPod is Run for a program that finds the cluster as a pod does. It needs Linux and bubblewrap, which mounts the ServiceAccount's token.
func (s *Sandbox) RunAsPod(ctx context.Context, namespace, serviceAccount string, program Program) error {
	config, err := s.ServiceAccountConfig(ctx, namespace, serviceAccount)
	if err != nil {
		return err
	}
	server, err := url.Parse(config.Host)
	if err != nil {
		return err
	}
	bwrap, err := s.findTool("bwrap")
	secrets := s.path(program.Name + "-serviceaccount")
	err = errors.Join(err, os.MkdirAll(secrets, 0o700))
	for file, content := range map[string]string{"token": config.BearerToken, "ca.crt": string(config.CAData), "namespace": namespace} {
		err = errors.Join(err, os.WriteFile(filepath.Join(secrets, file), []byte(content), 0o600))
	}
	if err != nil {
		return err
	}
	mounts := []string{"--die-with-parent", "--dev-bind", "/", "/", "--tmpfs", "/run", "--ro-bind", secrets, "/run/secrets/kubernetes.io/serviceaccount"}
	program.Path, program.Args = bwrap, slices.Concat(mounts, []string{program.Path}, program.Args)
	program.Env = append(program.Env, "KUBERNETES_SERVICE_HOST="+server.Hostname(), "KUBERNETES_SERVICE_PORT="+server.Port())
	return s.Run(ctx, program)
}
