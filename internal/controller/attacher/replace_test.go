package attacher

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

const inGroup = byFree + ", alb.ingress.kubernetes.io/group.name: g"

func (f *fixture) deployed(name string) {
	ingress := &networkingv1.Ingress{}
	require.NoError(f.t, f.Client.Get(f.t.Context(), plannertest.Key(name), ingress))
	f.UpdateStatus(ingress, func() {
		ingress.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{{Hostname: "internal-k8s-web-123.us-east-1.elb.amazonaws.com"}}
	})
}

func TestAnOldARNLeavesWhenACMShowsItsSuccessorOnThisLoadBalancer(t *testing.T) {
	f := newFixture(t)
	old := f.Issue("tls", "free", "a.example.com")
	f.Apply("Ingress", "web", byFree, rules("a.example.com"))
	f.ingress("web")
	f.deployed("web")

	successor := f.Issue("tls", "free", "a.example.com", "b.example.com")
	assert.Equal(t, firstLook, f.reconcile(loadbalancer.Ingress, "web"))
	const balancer = "arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/"
	f.ACM.Certificates[successor].InUseBy = []string{balancer + "k8s-web-2/1"}
	f.Clock.Step(time.Hour)
	assert.Equal(t, []string{old, successor}, f.ingress("web"))

	f.ACM.Certificates[successor].InUseBy = []string{balancer + "k8s-web/1"}
	f.Clock.Step(lastLook)
	assert.Equal(t, []string{successor}, f.ingress("web"))
}

func TestACertificateThatLeftWithADeletedMemberComesBackForItsHost(t *testing.T) {
	f := newFixture(t)
	f.Issue("bank/tls", "free", "bank.example.com")
	old := f.Issue("old/tls", "free", "a.example.com")
	f.Apply("Ingress", "bank/web", inGroup, rules("bank.example.com"))
	f.Apply("Ingress", "old/web", inGroup, rules("a.example.com"))
	f.ingress("old/web")

	f.Delete(f.Object("Ingress", "old/web"), f.Object("Certificate", "old/tls"))
	f.ingress("bank/web")
	f.Apply("Ingress", "web", inGroup, rules("a.example.com"))
	assert.Equal(t, []string{old}, f.ingress("web"))
}

func TestAMemberThatBringsItsARNsIntoAFullGroupWaits(t *testing.T) {
	f := newFixture(t)
	first := f.Issue("bank/tls", "free", "bank.example.com")
	f.Apply("Ingress", "bank/web", inGroup+", ~certificate-quota: '2'", rules("bank.example.com"))
	f.ingress("bank/web")
	own := f.Issue("tls", "free", "a.example.com")
	f.Apply("Ingress", "web", byFree, rules("a.example.com"))
	assert.Equal(t, []string{own}, f.ingress("web"))

	f.Apply("Ingress", "web", inGroup, "")
	assert.Equal(t, []string{first}, f.ingress("web"))
	assert.Contains(t, f.Told("web"), "Warning TooManyCertificates")
}
