//go:build neighbours

package scenarios

import (
	"os/exec"
	"path/filepath"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// These scenarios run other projects' programs, which take long to build. "make test-neighbours" runs them.

func (w *world) freeAddress() string {
	address, err := sandbox.FreeAddress()
	w.NoError(err)
	return address
}

func (w *world) buildNeighbour(name, mainPackage string) string {
	path, err := w.BuildNeighbour(w.ctx, name, mainPackage)
	w.NoError(err)
	return path
}

func (w *world) neighbourFiles(module string, path ...string) string {
	dir, err := w.NeighbourFiles(w.ctx, module)
	w.NoError(err)
	return filepath.Join(append([]string{dir}, path...)...)
}

// installed returns a program that "make test-neighbours" has fetched.
func (w *world) installed(name string) string {
	path, err := exec.LookPath(name)
	w.NoError(err)
	return path
}

// runAsAdministrator runs a program as a pod in the world's namespace would, until the test ends. Its Name must be the world's own.
func (w *world) runAsAdministrator(program sandbox.Program) {
	w.apply(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: neighbour}}`)
	w.apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $NS},
		roleRef: {kind: ClusterRole, name: cluster-admin}, subjects: [{kind: ServiceAccount, namespace: $NS, name: neighbour}]}`)
	w.runAsPod(w.namespace, "neighbour", program)
}

func (w *world) runAsPod(namespace, serviceAccount string, program sandbox.Program) {
	w.t.Cleanup(func() {
		w.NoError(w.Kill(program.Name))
		if w.t.Failed() {
			w.t.Log(w.LogTail(program.Name))
		}
	})
	w.NoError(w.RunAsPod(w.ctx, namespace, serviceAccount, program))
}
