package hostreport

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

type fixture struct {
	*plannertest.Cluster
	t          *testing.T
	reconciler *Reconciler
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{Cluster: plannertest.NewCluster(t), t: t}
	require.NoError(t, kube.Index(t.Context(), f.Cluster.Cluster, &corev1.Event{}, byFailedObject, failedObject))
	f.restart()
	return f
}

func (f *fixture) restart() {
	board := hosts.NewBoard(f.t.Context(), hosts.Options{Clock: f.Clock})
	f.reconciler = &Reconciler{Client: f.Client, Board: board, LoadBalancers: f.LoadBalancers, WatchEvents: true, Clock: f.Clock, started: f.Clock.Now()}
}

// plan puts an object's load balancer on the Board.
func (f *fixture) plan(kind, name string) {
	location, err := f.Planner.Account.Locate(f.t.Context())
	require.NoError(f.t, err)
	for _, key := range f.Affected(kind, name) {
		b, err := f.LoadBalancers.Read(f.t.Context(), key)
		require.NoError(f.t, err)
		made, err := f.Planner.Plan(f.t.Context(), b, location)
		require.NoError(f.t, err)
		f.reconciler.Board.Publish(key, b, made)
	}
}

// report reconciles an object, and returns its report, which is empty if there is none.
func (f *fixture) report(kind, name string) *v1alpha1.AWSACMHostReport {
	key, report := plannertest.Key(name), &v1alpha1.AWSACMHostReport{}
	_, err := f.reconciler.Reconcile(f.t.Context(), loadbalancer.Key{Kind: loadbalancer.Kind(kind), Namespace: key.Namespace, Name: key.Name})
	require.NoError(f.t, err)
	key.Name = v1alpha1.HostReportName(kind, key.Name)
	require.NoError(f.t, client.IgnoreNotFound(f.Client.Get(f.t.Context(), key, report)))
	return report
}

func TestAReportIsWrittenOnlyWhenItChanges(t *testing.T) {
	f := newFixture(t)
	f.Apply("Ingress", "web", "~cluster-issuer: free", plannertest.Rules("a.example.com"))
	f.plan("Ingress", "web")
	first := f.report("Ingress", "web")
	assert.Equal(t, "ingress-web", first.Name)
	assert.Equal(t, f.Object("Ingress", "web").GetUID(), metav1.GetControllerOf(first).UID)
	assert.Equal(t, v1alpha1.HostPending, first.Status.Hosts[0].State)

	f.Clock.Step(time.Minute)
	f.restart()
	assert.Equal(t, first, f.report("Ingress", "web"), "it stays until its load balancer has been planned")
	f.plan("Ingress", "web")
	assert.Equal(t, first, f.report("Ingress", "web"))

	f.restart()
	f.Clock.Step(startGrace)
	assert.Empty(t, f.report("Ingress", "web").Name, "no plan has its object")
}

func TestEachTeamHasItsOwnHosts(t *testing.T) {
	f := newFixture(t)
	f.Issuer("/narrow", "public: {keyExport: Disabled}, policy: {allowedNames: [a.example.com]}")
	f.Gateway("~cluster-issuer: narrow", "allowedRoutes: {namespaces: {from: All}}")
	f.Route("shop/web", "", "a.example.com")
	f.Route("bank/web", "", "b.example.com")
	f.plan("Gateway", "infra/edge")

	assert.Empty(t, f.report("Gateway", "infra/edge").Status.Hosts)
	for route, want := range map[string]v1alpha1.HostState{"shop/web": v1alpha1.HostPending, "bank/web": v1alpha1.HostNotServed} {
		reported := f.report("HTTPRoute", route).Status.Hosts
		require.Len(t, reported, 1)
		assert.Equal(t, want, reported[0].State, reported[0].Message)
	}
}

func TestTheLoadBalancerControllersNewestErrorIsReported(t *testing.T) {
	f := newFixture(t)
	f.Issue("tls", "free", "a.example.com")
	f.Apply("Ingress", "web", "~attach: 'true'", plannertest.Rules("a.example.com"))
	f.plan("Ingress", "web")
	fail := func(name string, after time.Duration, message string) v1alpha1.HostStatus {
		f.Create(&corev1.Event{
			ObjectMeta: metav1.ObjectMeta{Namespace: plannertest.Namespace, Name: name}, InvolvedObject: corev1.ObjectReference{UID: f.Object("Ingress", "web").GetUID()},
			Reason: "FailedDeployModel", Message: message, LastTimestamp: metav1.NewTime(f.Clock.Now().Add(after)),
		})
		return f.report("Ingress", "web").Status.Hosts[0]
	}
	assert.Equal(t, v1alpha1.HostPending, fail("earlier", -time.Minute, "no certificate found").State)

	host := fail("later", time.Minute, "StatusCode: 403, RequestID: 4f-1, AccessDenied")
	assert.Equal(t, v1alpha1.HostNotServed, host.State)
	assert.Contains(t, host.Message, "StatusCode: 403, AccessDenied")
}
