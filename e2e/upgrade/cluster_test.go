package upgrade

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/go-logr/logr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"
	clientscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

const (
	// values are for both charts. They make the controller notice changes in ACM within seconds, and keep its Lease on a busy machine.
	values = "extraArgs: [--inventory-interval=2s, --leader-election-lease-duration=3m]"

	patience = 5 * time.Minute
	tick     = 500 * time.Millisecond
)

// cluster is a sandbox with its clients. Its methods fail the test, or the current attempt of eventually.
type cluster struct {
	*require.Assertions
	*sandbox.Sandbox
	t         *testing.T
	kube      client.Client
	account   *control.Account
	variables *strings.Replacer
}

func startCluster(t *testing.T, release sandbox.Packaged) *cluster {
	log.SetLogger(logr.Discard())
	box, err := sandbox.Start(t.Context(), sandbox.Options{Packaged: release, Values: values, LBC: &sandbox.LBCOptions{}})
	require.NoError(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The logs are in %s. The controller's ends with:\n%s", box.Dir(), box.LogTail(sandbox.Controller))
			assert.NoError(t, box.Stop())
			return
		}
		assert.NoError(t, box.Remove())
	})
	c := &cluster{Assertions: require.New(t), Sandbox: box, t: t, account: control.NewClient(box.SimulatorURL()).Account(control.DefaultAccountID)}

	scheme := runtime.NewScheme()
	c.NoError(errors.Join(clientscheme.AddToScheme(scheme), cmapi.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)))
	c.kube, err = client.New(box.Config(), client.Options{Scheme: scheme})
	c.NoError(err)
	ca, err := c.account.PutPrivateCA(t.Context(), control.PrivateCA{KeyAlgorithm: "EC_prime256v1"})
	c.NoError(err)
	c.variables = strings.NewReplacer(
		"$PRIVATE_CA", ca.ARN, "$ACCESS_KEY_ID", sandbox.AccessKeyID, "$SECRET_ACCESS_KEY", sandbox.SecretAccessKey,
		"$EXISTING_ARN", c.requestByHand("own.existing."+sandbox.Zone), "$LISTENER", c.createListener("listener"),
	)
	return c
}

// eventually repeats the check until it passes.
func (c *cluster) eventually(check func(*cluster)) {
	c.t.Helper()
	c.EventuallyWithT(func(attempt *assert.CollectT) {
		trial := *c
		trial.Assertions = require.New(attempt)
		check(&trial)
	}, patience, tick)
}

func (c *cluster) kubectl(args ...string) {
	_, err := c.Kubectl(c.t.Context(), args...)
	c.NoError(err)
}

// apply applies testdata/<name>.yaml, with the variables filled in. A document that has $N is applied fullSize times, with N counting from 0.
func (c *cluster) apply(namespace, name string) {
	manifest, err := os.ReadFile(filepath.Join("testdata", name+".yaml"))
	c.NoError(err)
	const separator = "\n---\n"
	var documents []string
	for document := range strings.SplitSeq(c.variables.Replace(string(manifest)), separator) {
		for n := range fullSize {
			documents = append(documents, strings.ReplaceAll(document, "$N", strconv.Itoa(n)))
		}
	}
	// The context's namespace applies only to objects that name none, so a manifest can use further namespaces.
	c.kubectl("config", "set-context", "--current", "--namespace", namespace)
	command := c.Shell(c.t.Context(), "kubectl", "apply", "--server-side", "--filename=-")
	command.Stdin = strings.NewReader(strings.Join(slices.Compact(documents), separator))
	out, err := command.CombinedOutput()
	c.NoError(err, "%s", out)
}

// awaitIdle waits until no controller has a reconcile queued or running. A controller queues every
// object when it starts, so one that has reconciled something and is idle has seen them all.
func (c *cluster) awaitIdle() {
	c.t.Helper()
	c.eventually(func(c *cluster) {
		busy := c.nonZeroSeries()
		for _, controller := range []string{"record", "secret", "shim", "attacher", "sweeper"} {
			c.Contains(busy, `controller_runtime_reconcile_time_seconds_count{controller="`+controller+`"}`)
		}
		for _, series := range busy {
			c.NotRegexp(`^(workqueue_depth|controller_runtime_active_workers)\{`, series)
		}
	})
}

// nonZeroSeries returns the controller's metrics whose value is not 0, each with its labels.
func (c *cluster) nonZeroSeries() []string {
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodGet, c.MetricsURL(), http.NoBody)
	c.NoError(err)
	response, err := http.DefaultClient.Do(request)
	c.NoError(err)
	defer response.Body.Close()
	var all []string
	lines := bufio.NewScanner(response.Body)
	for lines.Scan() {
		if series, value, _ := strings.Cut(lines.Text(), " "); series != "#" && value != "0" {
			all = append(all, series)
		}
	}
	c.NoError(lines.Err())
	return all
}
