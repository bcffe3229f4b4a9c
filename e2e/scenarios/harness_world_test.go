package scenarios

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

const (
	// patience bounds a wait that should take seconds, on a machine that is busy with other tests.
	patience = 3 * time.Minute
	tick     = 250 * time.Millisecond
)

// world is a test's namespace, AWS account and DNS zone. Its methods fail the test, or the attempt of eventually.
type world struct {
	*require.Assertions
	*cluster
	t   testing.TB
	ctx context.Context

	namespace string
	account   *control.Account
	// zone is a public Route 53 zone for domain.
	zone   control.Zone
	domain string
	// lbc is nil unless withLBC was called.
	lbc *lbc
}

// newWorld is for a test that runs beside others.
func newWorld(t *testing.T) *world {
	t.Parallel()
	return shared.world(t, nil)
}

// serialWorld is for a test that has the controller to itself.
func serialWorld(t *testing.T) *world { return shared.world(t, nil) }

// world makes a namespace and a zone, in a new account unless one is given. The Secret "aws" holds its keys.
func (c *cluster) world(t testing.TB, account *control.Account) *world {
	w := &world{Assertions: require.New(t), cluster: c, t: t, ctx: context.Background(), account: account}
	if account == nil {
		w.account = w.newAccount()
	}
	name := strings.ToLower(regexp.MustCompile(`^Test|[^A-Za-z0-9]`).ReplaceAllString(t.Name(), ""))
	w.namespace = name[:min(len(name), 16)] + "-" + strings.ToLower(rand.Text()[:5])
	w.domain = w.namespace + ".net"
	w.zone = w.createZone(w.account, control.Zone{Name: w.domain})
	w.open()
	return w
}

// neighbour returns another namespace with the same account and zone.
func (w *world) neighbour(suffix string) *world {
	other := *w
	other.namespace += "-" + suffix
	other.open()
	return &other
}

func (w *world) open() {
	w.createNamespace()
	w.t.Cleanup(func() {
		if w.t.Failed() {
			w.t.Log(w.describe())
		} else {
			w.checkPromises()
		}
		// Without issuers the controller stops watching the account, which leaves the machine to other tests.
		w.NoError(w.kube.DeleteAllOf(w.ctx, &v1alpha1.AWSACMIssuer{}, client.InNamespace(w.namespace)))
		w.discard(named[v1alpha1.AWSACMClusterIssuer](w.in(""), w.namespace))
	})
}

func (w *world) createNamespace() {
	w.NoError(w.kube.Create(w.ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: w.namespace}}))
	w.credentials("aws", w.account.Keys)
}

// under returns the world for a subtest.
func (w *world) under(t *testing.T) *world {
	other := *w
	other.Assertions, other.t = require.New(t), t
	return &other
}

// in returns a view of another namespace.
func (w *world) in(namespace string) *world {
	other := *w
	other.namespace = namespace
	return &other
}

// expand fills in $NS, $DOMAIN, $ACCOUNT and $ZONE.
func (w *world) expand(text string) string {
	return strings.NewReplacer("$NS", w.namespace, "$DOMAIN", w.domain, "$ACCOUNT", w.account.ID, "$ZONE", w.zone.ID).Replace(text)
}

// eventually repeats the check until it passes.
func (w *world) eventually(check func(*world)) {
	w.t.Helper()
	w.within(patience, check)
}

func (w *world) within(limit time.Duration, check func(*world)) {
	w.t.Helper()
	w.EventuallyWithT(func(attempt *assert.CollectT) {
		trial := *w
		trial.Assertions = require.New(attempt)
		check(&trial)
	}, limit, tick)
}

// describe returns what helps to understand a failure.
func (w *world) describe() string {
	var text strings.Builder
	for _, args := range [][]string{
		{"get", "awsacmissuers,certificates,certificaterequests,awsacmcertificates,awsacmattachments,awsacmhostreports", "-o", "wide"},
		{"events"},
	} {
		out, err := w.Kubectl(w.ctx, append(args, "--namespace", w.namespace)...)
		fmt.Fprintln(&text, out, err)
	}
	log, _ := os.ReadFile(w.LogPath(sandbox.Controller))
	for line := range strings.Lines(string(log)) {
		if strings.Contains(line, w.namespace) && strings.Contains(line, "level=ERROR") {
			text.WriteString(line)
		}
	}
	return text.String()
}
