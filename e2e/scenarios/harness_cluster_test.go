package scenarios

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	cmacme "github.com/cert-manager/cert-manager/pkg/apis/acme/v1"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// suiteValues make the controller notice changes in ACM and at listeners within seconds, log all that it ever can,
// and keep its Lease on a busy machine.
const suiteValues = `
log: {level: 5}
extraArgs: [--inventory-interval=2s, --probe-interval=2s, --leader-election-lease-duration=3m]
loadBalancers: {sharedCertificateNamespaces: [default]}
acmCertificateAgent: {issuer: agent}
`

// shared is the cluster of every test that does not start its own.
var shared *cluster

func TestMain(m *testing.M) {
	log.SetLogger(logr.Discard())
	debug.SetGCPercent(250)
	if err := runSuite(m); err != nil {
		fmt.Fprintln(os.Stderr, "FAIL:", err)
		os.Exit(1)
	}
}

func runSuite(m *testing.M) (err error) {
	if shared, err = startCluster(sandbox.Options{Values: suiteValues}); err != nil {
		return err
	}
	if m.Run() != 0 {
		return errors.Join(fmt.Errorf("the logs are in %s", shared.Dir()), shared.witness.leaks(shared), shared.firstPanic(), shared.Stop())
	}
	return shared.close()
}

// cluster is a sandbox with its clients.
type cluster struct {
	*sandbox.Sandbox
	kube    client.WithWatch
	aws     *control.Client
	witness *witness
	cancel  context.CancelFunc

	// These do their work once, for the first test that needs it.
	installAPIs, buildLBC func() error
}

func startCluster(opts sandbox.Options) (*cluster, error) {
	ctx, cancel := context.WithCancel(context.Background())
	box, err := sandbox.Start(ctx, opts)
	if err != nil {
		cancel()
		return nil, err
	}
	c := &cluster{Sandbox: box, aws: control.NewClient(box.SimulatorURL()), cancel: cancel}
	c.installAPIs = sync.OnceValue(func() error { return c.installAndWatchLoadBalancerAPIs(ctx) })
	c.buildLBC = sync.OnceValue(func() error { return box.BuildLBC(ctx) })
	scheme := runtime.NewScheme()
	err = errors.Join(clientscheme.AddToScheme(scheme), cmapi.AddToScheme(scheme), cmacme.AddToScheme(scheme), v1alpha1.AddToScheme(scheme))
	if err == nil {
		c.kube, err = client.NewWithWatch(box.Config(), client.Options{Scheme: scheme})
	}
	if err == nil {
		c.witness, err = startWitness(ctx, box.Config(), scheme, c.aws)
	}
	if err != nil {
		cancel()
		return nil, errors.Join(err, box.Remove())
	}
	return c, nil
}

// close ends the cluster, and fails if a key or a credential has shown anywhere in its life, or the controller has panicked.
func (c *cluster) close() error {
	c.cancel()
	return errors.Join(c.witness.leaks(c), c.firstPanic(), c.Remove())
}

// firstPanic reads the controller's logs, because it recovers from a panic and tries again, which a scenario may never notice.
func (c *cluster) firstPanic() error {
	paths, err := filepath.Glob(c.LogPath(sandbox.Controller + "*"))
	for _, path := range paths {
		text, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr)
		for line := range strings.Lines(string(text)) {
			if strings.Contains(line, "Observed a panic") {
				return fmt.Errorf("the controller has panicked: %s", line)
			}
		}
	}
	return err
}

// restart kills the controller with SIGKILL and starts it again. Only a serial test may do that to the shared cluster.
func (w *world) restart() {
	w.NoError(w.RestartController(w.ctx, sandbox.ControllerOptions{}))
}

// restartWith is restart, with options that last until the test ends.
func (w *world) restartWith(opts sandbox.ControllerOptions) {
	w.t.Cleanup(w.restart)
	w.NoError(w.RestartController(w.ctx, opts))
}

// writes returns the controller's writes in the world's namespace, Events aside.
func (w *world) writes() []sandbox.Write {
	all, err := w.ControllerWrites()
	w.NoError(err)
	return slices.DeleteFunc(all, func(write sandbox.Write) bool {
		return write.Object.Namespace != w.namespace || write.Object.Resource == "events"
	})
}
