package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

const (
	patience = 20 * time.Minute
	// clockTicks is Linux's USER_HZ.
	clockTicks = 100
)

// rig is a sandbox with issuers for the default account. It notes when each ARN arrived.
type rig struct {
	*require.Assertions
	*sandbox.Sandbox
	ctx     context.Context
	kube    client.Client
	account *control.Account

	mu sync.Mutex
	// inSecret is by namespace/name, and onIngress by ARN.
	inSecret, onIngress map[string]time.Time
}

func newRig(b *testing.B) *rig {
	log.SetLogger(logr.Discard())
	r := &rig{Assertions: require.New(b), ctx: b.Context(), inSecret: map[string]time.Time{}, onIngress: map[string]time.Time{}}
	profiles, err := sandbox.FreeAddress()
	r.NoError(err)
	show("the controller's profiles", "http://"+profiles+"/debug/pprof/")
	r.Sandbox, err = sandbox.Start(r.ctx, sandbox.Options{Values: "extraArgs: ['--pprof-bind-address=" + profiles + "']"})
	r.NoError(err)
	b.Cleanup(func() { r.NoError(r.Remove()) })
	r.account = control.NewClient(r.SimulatorURL()).Account(control.DefaultAccountID)
	r.NoError(r.account.Configure(r.ctx, func(s *control.Settings) {
		s.Quotas.HeldCertificates, s.Quotas.HeldImports, s.Quotas.YearlyImports = 3000, 20000, 20000
	}))

	scheme := runtime.NewScheme()
	r.NoError(errors.Join(clientscheme.AddToScheme(scheme), cmapi.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)))
	r.kube, err = client.New(r.Config(), client.Options{Scheme: scheme})
	r.NoError(err)
	informers, err := cache.New(r.Config(), cache.Options{Scheme: scheme})
	r.NoError(err)
	go func() { _ = informers.Start(r.ctx) }()
	for _, kind := range []client.Object{&metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}}, &networkingv1.Ingress{}} {
		informer, err := informers.GetInformer(r.ctx, kind)
		r.NoError(err)
		_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{UpdateFunc: func(_, object any) { r.note(object) }})
		r.NoError(err)
	}
	r.install()
	return r
}

func (r *rig) note(changed any) {
	object, ok := changed.(client.Object)
	if !ok {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	key, annotations := client.ObjectKeyFromObject(object).String(), object.GetAnnotations()
	if annotations[v1alpha1.CertificateARNAnnotation] != "" && r.inSecret[key].IsZero() {
		r.inSecret[key] = time.Now()
	}
	if arn := annotations[v1alpha1.AttachedARNsAnnotation]; arn != "" && r.onIngress[arn].IsZero() {
		r.onIngress[arn] = time.Now()
	}
}

func (r *rig) await(done func() bool) {
	r.Eventually(func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		return done()
	}, patience, 50*time.Millisecond)
}

// meter is a reading of all counters.
type meter struct {
	at               time.Time
	calls, throttled int
	operations       map[string]int
	cpu              map[string]time.Duration
}

func (r *rig) read() meter {
	stats, err := r.account.Stats(r.ctx)
	r.NoError(err)
	m := meter{at: time.Now(), throttled: stats.Throttled, operations: stats.Calls, cpu: map[string]time.Duration{}}
	for _, n := range stats.Calls {
		m.calls += n
	}
	for _, name := range []string{sandbox.Controller, sandbox.CertManager, sandbox.APIServer, sandbox.Etcd, sandbox.ControllerManager, sandbox.Simulator} {
		if name == sandbox.Controller && !r.Running(name) {
			continue
		}
		var user, system int64
		_, fields, _ := strings.Cut(r.proc(name, "stat"), ") ")
		_, err := fmt.Sscan(strings.Join(strings.Fields(fields)[11:13], " "), &user, &system)
		r.NoError(err)
		m.cpu[name] = time.Duration(user+system) * time.Second / clockTicks
	}
	return m
}

// use is the difference between two readings.
type use struct {
	meter
	took time.Duration
}

func (r *rig) since(before meter) use {
	u := use{meter: r.read()}
	u.took, u.calls, u.throttled = u.at.Sub(before.at), u.calls-before.calls, u.throttled-before.throttled
	for operation := range u.operations {
		if u.operations[operation] -= before.operations[operation]; u.operations[operation] == 0 {
			delete(u.operations, operation)
		}
	}
	for name := range u.cpu {
		u.cpu[name] -= before.cpu[name]
	}
	return u
}

func (r *rig) proc(process, file string) string {
	pid, err := os.ReadFile(filepath.Join(r.Dir(), process+".pid"))
	r.NoError(err)
	content, err := os.ReadFile(filepath.Join("/proc", strings.Fields(string(pid))[0], file))
	r.NoError(err, "the benchmark needs Linux")
	return string(content)
}

// memory returns a line of the controller's status in MiB: VmRSS is what is resident now, and VmHWM the most that ever was.
func (r *rig) memory(field string) float64 {
	var kib float64
	_, rest, _ := strings.Cut(r.proc(sandbox.Controller, "status"), field+":")
	_, err := fmt.Sscan(rest, &kib)
	r.NoError(err)
	return kib / 1024
}

// rest measures the cost of an idle period. It also returns how many writes the controller made.
func (r *rig) rest(span time.Duration) (use, int) {
	writes := func() int {
		all, err := r.ControllerWrites()
		r.NoError(err)
		return len(all)
	}
	before, written := r.read(), writes()
	<-time.After(span)
	return r.since(before), writes() - written
}

// atMost prints a figure beside its target.
func atMost(what string, measured, target float64, unit string) {
	verdict := "ok"
	if measured > target {
		verdict = "MISSED"
	}
	fmt.Printf("%-72s %8.2f %-6s at most %-7.4g %s\n", what, measured, unit, target, verdict)
}

func show(what string, value any) { fmt.Printf("  %s: %v\n", what, value) }
