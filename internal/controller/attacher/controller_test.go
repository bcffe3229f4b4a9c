package attacher

import (
	"context"
	"crypto/x509"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/agent"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	attachTrue = "~attach: 'true'"
	byFree     = "~cluster-issuer: free"
	imported   = "~import-cluster-issuers: import"
	arnsKey    = loadbalancer.IngressARNsAnnotation
	https      = `alb.ingress.kubernetes.io/listen-ports: '[{"HTTPS": 443}]'`
)

var rules = plannertest.Rules

type fixture struct {
	*plannertest.Cluster
	t          *testing.T
	reconciler *Reconciler
}

func newFixture(t *testing.T, namespaces ...string) *fixture {
	c := plannertest.NewCluster(t, namespaces...)
	places, err := metrics.NewActivity(prometheus.NewRegistry())
	require.NoError(t, err)
	return &fixture{Cluster: c, t: t, reconciler: New(Options{Client: c.Client, Planner: c.Planner, Orders: planner.NewOrders(), Places: places, Events: c.Recorder, Clock: c.Clock})}
}

// reconcile reconciles what a change of the object queues, and returns the shortest wait.
func (f *fixture) reconcile(kind loadbalancer.Kind, name string) (after time.Duration) {
	f.t.Helper()
	for _, key := range f.Affected(string(kind), name) {
		f.Clock.Step(100 * pausePerHost)
		result, err := f.reconciler.Reconcile(f.t.Context(), key)
		require.NoError(f.t, err)
		after = reconcileerr.Sooner(after, result.RequeueAfter)
	}
	return after
}

// settle reconciles a few times, and checks that one more reconcile writes nothing. It returns the target's ARNs.
func (f *fixture) settle(kind loadbalancer.Kind, name, targetKind, target string) []string {
	f.t.Helper()
	f.reconcile(kind, name)
	f.reconcile(kind, name)
	f.reconcile(kind, name)
	version := f.Object(targetKind, target).GetResourceVersion()
	f.reconcile(kind, name)
	object := f.Object(targetKind, target)
	require.Equal(f.t, version, object.GetResourceVersion(), "the attacher is not at rest")
	if value, ok := object.GetAnnotations()[map[string]string{"Ingress": arnsKey, "Service": loadbalancer.ServiceARNsAnnotation}[targetKind]]; ok {
		return strings.Split(value, ",")
	}
	return loadbalancer.ARNsIn(object)
}

func (f *fixture) ingress(name string) []string {
	f.t.Helper()
	return f.settle(loadbalancer.Ingress, name, "Ingress", name)
}

func (f *fixture) foreignARN(hosts ...string) string {
	return f.ACM.AddIssued(cloud.Order{Names: hosts}, nil).ARN
}

func selfSigned(host string, options ...keypairtest.Option) *keypairtest.Certificate {
	return keypairtest.SelfSigned(append(options, keypairtest.Names(host))...)
}

func TestAnotherNamespacesCertificateIsAttachedOnlyIfShared(t *testing.T) {
	f := newFixture(t)
	f.Issue("bank/tls", "free", "a.example.com")
	f.Apply("Ingress", "web", attachTrue, rules("a.example.com"))
	assert.Empty(t, f.ingress("web"))
	assert.Contains(t, f.Told("web"), "Warning WaitingForCertificate: No ARN is attached yet, and meanwhile it serves plain HTTP on port 80. a.example.com has no certificate")

	shared := f.Issue("shared/tls", "free", "*.example.com")
	assert.Equal(t, []string{shared}, f.ingress("web"))
	assert.Contains(t, f.Told("web"), "Normal Attached: Attached "+shared)
}

func TestAnARNOnASecretProvesNothing(t *testing.T) {
	f := newFixture(t)
	f.Apply("Secret", "claims", "~certificate-arn: '"+f.Issue("bank/tls", "free", "a.example.com")+"'", "")
	f.Apply("Ingress", "web", attachTrue, rules("a.example.com")+", tls: [{secretName: claims, hosts: [a.example.com]}]")
	assert.Empty(t, f.ingress("web"))
	assert.Contains(t, f.Told("web"), "The Secret claims, for a.example.com, is not in ACM yet")
}

func TestACertificateOfAnotherRegionIsNotAttached(t *testing.T) {
	f := newFixture(t)
	f.Issuer("/far", "public: {keyExport: Disabled}, region: ap-south-2")
	f.Issue("tls", "far", "a.example.com")
	f.Apply("Ingress", "web", attachTrue, rules("a.example.com"))
	assert.Empty(t, f.ingress("web"))
	assert.Contains(t, f.Told("web"), "goes to ap-south-2")
}

func TestTheAgentsAnnotationGetsOnlyTheAgentsImports(t *testing.T) {
	f := newFixture(t)
	const enabled = agent.EnabledAnnotation + ": 'true'"
	a := f.Import("bank/a", enabled, selfSigned("a.example.com"))
	f.Import("bank/b", imported, selfSigned("b.example.com"))
	f.Apply("Ingress", "web", enabled+", "+https+", "+arnsKey+": '"+a+"'", rules("a.example.com", "b.example.com"))
	assert.Equal(t, []string{a}, f.ingress("web"))
	assert.Equal(t, []string{a}, loadbalancer.AttachedARNs(f.Object("Ingress", "web")))
}

func TestAnIngressGetsTheTrustOfItsIssuer(t *testing.T) {
	f := newFixture(t)
	private := f.Issue("internal", "private", "a.example.com")
	f.Apply("Ingress", "web", byFree, rules("a.example.com"))
	assert.Empty(t, f.ingress("web"))
	assert.Equal(t, "Normal WaitingForCertificate: Waiting for the certificate for a.example.com. Meanwhile it serves plain HTTP on port 80.", f.Told("web"))

	public := f.Issue("web-ingress-tls", "free", "a.example.com")
	assert.Equal(t, []string{public}, f.ingress("web"))
	f.Apply("Ingress", "web", "~cluster-issuer: private", "")
	assert.Equal(t, []string{private}, f.ingress("web"))
}

func TestAnImportIsPublicIfItChainsToARoot(t *testing.T) {
	f := newFixture(t)
	root := keypairtest.NewCA("Root")
	f.Planner.Roots = x509.NewCertPool()
	f.Planner.Roots.AddCert(root.X509)
	f.Import("exact", imported, selfSigned("a.example.com"))
	public := f.Import("wildcard", imported, root.Intermediate("CA").Leaf(keypairtest.Names("*.example.com")))
	f.Apply("Ingress", "web", attachTrue, rules("a.example.com"))
	assert.Equal(t, []string{public}, f.ingress("web"))
}

func TestAWaitBecomesAWarningWhenItIsNotNormal(t *testing.T) {
	f := newFixture(t)
	a := f.Issue("a", "free", "a.example.com")
	pending := f.Request("b", "free", "b.example.com")
	f.Apply("Ingress", "web", byFree+", "+attachTrue, rules("a.example.com", "b.example.com"))
	assert.Equal(t, []string{a}, f.ingress("web"))
	assert.NotContains(t, f.Told("web"), "Warning")

	f.Block(pending, "NoHostedZone")
	f.ingress("web")
	assert.Regexp(t, `Warning HostNotCovered: .*b\.example\.com .*NoHostedZone.*exclude-hosts`, f.Told("web"))

	f.Events = nil
	f.Delete(pending)
	f.Clock.Step(time.Hour)
	f.ingress("web")
	assert.Contains(t, f.Told("web"), "b.example.com has no certificate in ACM; 'kubectl acm status' says why")
}

func TestTheUsersARNCoversItsNames(t *testing.T) {
	f := newFixture(t)
	users := f.foreignARN("a.example.com")
	f.Apply("Ingress", "web", attachTrue+", "+arnsKey+": '"+users+"'", rules("a.example.com"))
	assert.Equal(t, []string{users}, f.ingress("web"))
	assert.Empty(t, f.Told("web"))

	f.ACM.Errors["ListCertificates"] = cloudtest.Error("AccessDeniedException")
	f.ACM.Errors["DescribeCertificate"] = cloudtest.Error("AccessDeniedException")
	f.Clock.Step(time.Hour)
	f.ingress("web")
	assert.Contains(t, f.Told("web"), "Warning HostNotCovered")
}

func TestAnAttachedARNThatNothingRenewsGetsAWarning(t *testing.T) {
	f := newFixture(t)
	arn := f.Issue("tls", "free", "a.example.com")
	f.Apply("Ingress", "web", attachTrue, rules("a.example.com"))
	assert.Equal(t, []string{arn}, f.ingress("web"))
	assert.NotContains(t, f.Told("web"), "NotRenewed")

	acmCerts, err := f.Store.WithARN(t.Context(), arn)
	require.NoError(t, err)
	f.Delete(f.Object("Certificate", "tls"), acmCerts[0])
	f.Clock.Step(time.Hour)
	assert.Equal(t, []string{arn}, f.ingress("web"))
	assert.Contains(t, f.Told("web"), "Warning NotRenewed: a.example.com is served by "+arn)
}

func TestAnARNThatACMHasDeletedLeaves(t *testing.T) {
	f := newFixture(t)
	kept, deleted := f.Issue("tls", "free", "a.example.com"), f.foreignARN("b.example.com")
	delete(f.ACM.Certificates, deleted)
	both := "'" + kept + "," + deleted + "'"
	f.Apply("Ingress", "web", attachTrue+", "+arnsKey+": "+both+", ~attached-arns: "+both, rules("a.example.com", "b.example.com"))
	assert.Equal(t, []string{kept}, f.ingress("web"))
}

func TestACMIsNotAskedAboutOurOwnCertificates(t *testing.T) {
	f := newFixture(t)
	f.Issue("a", "free", "a.example.com")
	f.Apply("Ingress", "web", byFree, rules("a.example.com"))
	assert.Len(t, f.ingress("web"), 1)
	assert.Empty(t, f.ACM.Calls)
}

func TestOwnARNsComeFirstAndFollowTheAnnotation(t *testing.T) {
	f := newFixture(t)
	const iam = "arn:aws:iam::111122223333:server-certificate/"
	ours := f.Issue("a", "free", "a.example.com")
	f.Apply("Ingress", "web", byFree+", ~own-arns: '"+iam+"one'", rules("a.example.com"))
	assert.Equal(t, []string{iam + "one", ours}, f.ingress("web"))

	f.Apply("Ingress", "web", "~own-arns: '"+iam+"two'", "")
	assert.Equal(t, []string{iam + "two", ours}, f.ingress("web"))

	f.Apply("Ingress", "web", "~own-arns: 'two'", "")
	assert.Equal(t, []string{iam + "two", ours}, f.ingress("web"))
	assert.Contains(t, f.Told("web"), `Warning InvalidAnnotation: "two" is not the ARN of a certificate`)

	f.Apply("Ingress", "web", "~own-arns: '"+iam+"two', ~attach: 'false'", "")
	assert.Equal(t, []string{iam + "two"}, f.ingress("web"))
}

func TestAPastedARNIsHandedOverThroughOwnARNs(t *testing.T) {
	f := newFixture(t)
	pasted := f.Issue("tls", "free", "a.example.com")
	f.Apply("Ingress", "web", byFree+", "+arnsKey+": '"+pasted+"'", rules("a.example.com"))
	for _, step := range []string{"", "~own-arns: '" + pasted + "'", "~own-arns: null"} {
		f.Apply("Ingress", "web", step, "")
		assert.Equal(t, []string{pasted}, f.ingress("web"), step)
	}
	successor := f.Issue("tls", "free", "a.example.com", "b.example.com")
	assert.Equal(t, []string{successor}, f.ingress("web"))
}

func TestAWaitingMemberBorrowsTheGroupsDefault(t *testing.T) {
	f := newFixture(t)
	const member = byFree + ", " + https + ", alb.ingress.kubernetes.io/group.name: g"
	first := f.Issue("bank/a", "free", "a.example.com")
	f.Apply("Ingress", "bank/a", member, rules("a.example.com"))
	f.ingress("bank/a")
	f.Apply("Ingress", "web", member, rules("b.example.com"))
	assert.Equal(t, []string{first}, f.ingress("web"))

	f.Apply("Ingress", "bank/a", "", rules("c.example.com"))
	second := f.Issue("bank/a", "free", "c.example.com")
	f.ingress("bank/a")
	assert.Equal(t, []string{second}, f.ingress("web"), "it follows the default")

	f.Apply("Ingress", "web", "alb.ingress.kubernetes.io/group.name: other", "")
	assert.Empty(t, f.ingress("web"), "the ARN stays with the group")

	f.Apply("Ingress", "web", member, "")
	f.ingress("web")
	own := f.Issue("b", "free", "b.example.com")
	assert.Equal(t, []string{own}, f.ingress("web"))
	assert.NotContains(t, f.Object("Ingress", "web").GetAnnotations(), v1alpha1.BorrowedARNAnnotation)

	f.foreignARN("found.example.com")
	f.Apply("Ingress", "found", member, rules("found.example.com"))
	assert.Empty(t, f.ingress("found"), "discovery serves it")
}

func TestAMembersUntrustedWildcardDoesNotShadowAnotherTeam(t *testing.T) {
	f := newFixture(t)
	const member = attachTrue + ", alb.ingress.kubernetes.io/group.name: g"
	f.Issue("bank/a", "free", "a.example.com")
	f.Apply("Ingress", "bank/a", member, rules("a.example.com"))
	f.ingress("bank/a")
	f.Import("wildcard", imported, selfSigned("*.example.com"))
	f.Apply("Ingress", "web", member, rules("b.example.com")+", tls: [{secretName: wildcard, hosts: [b.example.com]}]")
	assert.Empty(t, f.ingress("web"))
	assert.Regexp(t, `Warning UntrustedCertificate: .* could serve it for a\.example\.com`, f.Told("web"))
}

func TestAClassicLoadBalancerGetsNoKeyThatItRefuses(t *testing.T) {
	f := newFixture(t)
	f.Import("ec", imported, selfSigned("a.example.com", keypairtest.Key(keypairtest.ECKey(256))))
	rsa := f.Import("rsa", imported, selfSigned("a.example.com", keypairtest.Key(keypairtest.RSAKey(2048))))
	f.Apply("Service", "web", "~secrets: ec", "type: LoadBalancer, ports: [{protocol: TCP, port: 443}]")
	assert.Empty(t, f.settle(loadbalancer.Service, "web", "Service", "web"))
	assert.Contains(t, f.Told("web"), "has an ECDSA key, which a Classic Load Balancer refuses")

	f.Apply("Service", "web", "~secrets: rsa", "")
	assert.Equal(t, []string{rsa}, f.settle(loadbalancer.Service, "web", "Service", "web"))
}

func TestTheOldClassAnnotationIgnoresTheClassParameters(t *testing.T) {
	f := newFixture(t)
	f.Issue("a", "free", "a.example.com")
	f.Apply("IngressClassParams", "/params", "", "certificateArn: [other]")
	f.Apply("IngressClass", "/alb", "", "controller: ingress.k8s.aws/alb, parameters: {apiGroup: elbv2.k8s.aws, kind: IngressClassParams, name: params}")
	f.Apply("Ingress", "old", byFree+", kubernetes.io/ingress.class: alb", "rules: [{host: a.example.com}]")
	f.Apply("Ingress", "new", byFree, rules("a.example.com"))
	f.ingress("old")
	f.ingress("new")
	assert.NotContains(t, f.Told("old"), "Overridden")
	assert.Contains(t, f.Told("new"), "Warning Overridden")
}

func TestObjectsThatAskForNothingAreLeftAlone(t *testing.T) {
	f := newFixture(t)
	f.Issue("a", "free", "a.example.com")
	f.Apply("Ingress", "plain", "", rules("a.example.com"))
	f.Apply("Ingress", "nginx", "cert-manager.io/issuer-group: "+v1alpha1.Group, "ingressClassName: nginx, rules: [{host: a.example.com}]")
	assert.Empty(t, f.ingress("plain"))
	assert.Empty(t, f.ingress("nginx"))
	assert.Empty(t, f.Events)

	f.Apply("Ingress", "nginx", attachTrue, "")
	assert.Empty(t, f.ingress("nginx"))
	assert.Contains(t, f.Told("nginx"), "Warning NotAnAWSLoadBalancer")
}

func TestAToolThatKeepsRemovingTheARNsIsAnsweredLessOften(t *testing.T) {
	f := newFixture(t)
	arn := f.Issue("a", "free", "a.example.com")
	for range 3 {
		f.Apply("Ingress", "web", byFree+", "+arnsKey+": null", rules("a.example.com"))
		f.reconcile(loadbalancer.Ingress, "web")
	}
	assert.NotContains(t, f.Object("Ingress", "web").GetAnnotations(), arnsKey)
	assert.Contains(t, f.Told("web"), "Warning Reverted")
	f.Clock.Step(time.Minute)
	assert.Equal(t, []string{arn}, f.ingress("web"))
}

func TestAFailedWrite(t *testing.T) {
	f := newFixture(t)
	f.Issue("a", "free", "a.example.com")
	f.Apply("Ingress", "web", byFree, rules("a.example.com"))
	var failure error
	f.reconciler.Client = interceptor.NewClient(f.Client, interceptor.Funcs{
		Patch: func(context.Context, client.WithWatch, client.Object, client.Patch, ...client.PatchOption) error {
			return failure
		},
	})

	failure = apierrors.NewConflict(schema.GroupResource{}, "web", assert.AnError)
	assert.Equal(t, time.Second, f.reconcile(loadbalancer.Ingress, "web"))
	assert.Empty(t, f.Events)

	failure = apierrors.NewForbidden(schema.GroupResource{}, "web", assert.AnError)
	assert.Equal(t, time.Minute, f.reconcile(loadbalancer.Ingress, "web"))
	assert.Contains(t, f.Told("web"), "Warning WriteRefused")

	failure = assert.AnError
	f.Clock.Step(time.Second)
	_, err := f.reconciler.Reconcile(t.Context(), loadbalancer.Key{Kind: loadbalancer.Ingress, Namespace: "shop", Name: "web"})
	assert.ErrorIs(t, err, assert.AnError)
}

func TestAnHTTP01CircleIsNamed(t *testing.T) {
	f := newFixture(t)
	f.Apply("ClusterIssuer", "/letsencrypt", "", "acme: {}")
	f.Apply("Ingress", "web", "cert-manager.io/cluster-issuer: letsencrypt, "+imported+", "+https, rules("a.example.com")+", tls: [{secretName: tls, hosts: [a.example.com]}]")
	f.Apply("Certificate", "tls", "", "secretName: tls, dnsNames: [a.example.com], issuerRef: {kind: ClusterIssuer, name: letsencrypt}")
	assert.Empty(t, f.ingress("web"))
	assert.NotContains(t, f.Told("web"), "Warning", "a DNS-01 solver needs no listener")

	f.Clock.Step(6 * time.Minute)
	assert.Empty(t, f.ingress("web"))
	assert.Regexp(t, "Warning .*an HTTP-01 challenge can never be answered.*leave the HTTPS port out until the Secret exists", f.Told("web"))
	assert.NotContains(t, f.Told("web"), "Create it")
}
