package shim

import (
	"context"
	"strings"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/attacher"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

const (
	byFree   = "~cluster-issuer: free"
	byBilled = "~cluster-issuer: billed"
	webTLS   = "web-ingress-tls"
	part2    = webTLS + "-part-2"
	part3    = webTLS + "-part-3"
)

var rules = plannertest.Rules

type fixture struct {
	*plannertest.Cluster
	t          *testing.T
	reconciler *Reconciler
	attacher   *attacher.Reconciler
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{Cluster: plannertest.NewCluster(t), t: t}
	orders := planner.NewOrders()
	f.attacher = attacher.New(attacher.Options{Planner: f.Planner, Orders: orders, OnlyPlan: true, Events: f.Recorder, Clock: f.Clock})
	var err error
	f.reconciler, err = New(t.Context(), Options{
		Client: f.Client, Indexer: f, Planner: f.Planner, Secrets: f.Secrets, Orders: orders, Events: f.Recorder, Clock: f.Clock,
		Install: f.Install, OpenACM: func(context.Context, issuer.Issuer) (ACM, error) { return f.ACM, nil },
	})
	require.NoError(t, err)
	return f
}

func (f *fixture) list(namespace string) []cmapi.Certificate {
	var list cmapi.CertificateList
	require.NoError(f.t, f.Client.List(f.t.Context(), &list, client.InNamespace(namespace)))
	return list.Items
}

// reconcile returns the Certificates of the object's namespace. It checks that a second reconcile changes none.
func (f *fixture) reconcile(kind loadbalancer.Kind, name string) certificates {
	f.t.Helper()
	key := plannertest.Key(name)
	var rounds [2][]cmapi.Certificate
	for i := range rounds {
		for _, balancer := range f.Affected(string(kind), name) {
			f.Clock.Step(100 * time.Millisecond)
			_, err := f.attacher.Reconcile(f.t.Context(), balancer)
			require.NoError(f.t, err)
		}
		_, err := f.reconciler.Reconcile(f.t.Context(), loadbalancer.Key{Kind: kind, Namespace: key.Namespace, Name: key.Name})
		require.NoError(f.t, err)
		rounds[i] = f.list(key.Namespace)
	}
	require.Equal(f.t, rounds[0], rounds[1], "the shim is not at rest")
	all := certificates{}
	for _, certificate := range rounds[0] {
		all[certificate.Name] = certificate.Spec.DNSNames
	}
	return all
}

// web applies the Ingress "web" and reconciles it.
func (f *fixture) web(annotations, spec string) certificates {
	f.t.Helper()
	f.Apply("Ingress", "web", annotations, spec)
	return f.reconcile(loadbalancer.Ingress, "web")
}

func TestCertificatesFollowTheIngress(t *testing.T) {
	f := newFixture(t)
	assert.Equal(t, certificates{webTLS: {"a.example.com"}}, f.web(byFree, rules("a.example.com")))
	assert.Equal(t, "Normal CreatedCertificate: Created the Certificate web-ingress-tls.", f.Told("web"))
	owners, err := f.reconciler.ownersOf(t.Context(), &f.list("shop")[0])
	require.NoError(t, err)
	assert.Equal(t, []loadbalancer.Key{{Kind: loadbalancer.Ingress, Namespace: "shop", Name: "web"}}, owners)

	assert.Equal(t, certificates{webTLS: {"b.example.com"}, "tls": {"a.example.com"}}, f.web(byBilled, rules("a.example.com", "b.example.com")+", tls: [{secretName: tls, hosts: [a.example.com]}]"))
	assert.Equal(t, "billed", f.list("shop")[1].Spec.IssuerRef.Name)
	assert.Equal(t, certificates{"tls": {"a.example.com"}}, f.web("~exclude-hosts: b.example.com", ""))
	assert.Len(t, f.web("~cluster-isuer: free, ~cluster-issuer: null", ""), 1, "a typing mistake deletes nothing")
	assert.Empty(t, f.web("~cluster-isuer: null", ""))
}

func TestNothingIsBoughtWithoutAnAWSLoadBalancer(t *testing.T) {
	f := newFixture(t)
	assert.Empty(t, f.web(byBilled, "ingressClassName: nginx, rules: [{host: a.example.com}]"))
	assert.Contains(t, f.Told("web"), "Warning NotAnAWSLoadBalancer")
}

func TestAMissingIssuerChangesNoCertificate(t *testing.T) {
	f := newFixture(t)
	assert.Empty(t, f.web("~issuer: free", rules("a.example.com", "b.example.com")))
	assert.Contains(t, f.Told("web"), `Warning IssuerNotFound: There is no AWSACMIssuer "free"`)

	f.Issuer("free", "public: {keyExport: Disabled, namesPerCertificate: 1}")
	assert.Equal(t, certificates{webTLS: {"a.example.com"}, part2: {"b.example.com"}}, f.web("", ""))
	before := f.list("shop")
	f.web("~issuer: fre", "")
	assert.Equal(t, before, f.list("shop"), "a typing mistake")
}

func TestAnIssuerThatOnlyTheCacheLacksGetsNoWarning(t *testing.T) {
	f := newFixture(t)
	f.Planner.Issuers.Cache = interceptor.NewClient(f.Client, interceptor.Funcs{
		Get: func(_ context.Context, _ client.WithWatch, key client.ObjectKey, _ client.Object, _ ...client.GetOption) error {
			return apierrors.NewNotFound(schema.GroupResource{}, key.Name)
		},
	})
	assert.Empty(t, f.web(byFree, rules("a.example.com")))
	assert.Empty(t, f.Told("web"))
}

func TestTheShimIsQueuedAndWaitsForANewPlanWhenTheIssuerChanges(t *testing.T) {
	f := newFixture(t)
	web := loadbalancer.Key{Kind: loadbalancer.Ingress, Namespace: "shop", Name: "web"}
	f.web("~issuer: late", rules("a.example.com"))
	var queued []loadbalancer.Key
	f.reconciler.Orders.OnChange(func(key loadbalancer.Key) { queued = append(queued, key) })

	f.Issuer("late", "public: {keyExport: Enabled}")
	_, err := f.reconciler.Reconcile(t.Context(), web)
	require.NoError(t, err)
	assert.Empty(t, f.list("shop"), "the last plan did not know the issuer")

	assert.Len(t, f.web("", ""), 1)
	assert.Contains(t, queued, web)
}

func TestRenamingExternalDNSsAnnotationChangesNothing(t *testing.T) {
	f := newFixture(t)
	const alpha, current = "external-dns.alpha.kubernetes.io/hostname: ", "external-dns.kubernetes.io/hostname: "
	f.Apply("Service", "web", byBilled+", "+alpha+"a.example.com", "loadBalancerClass: service.k8s.aws/nlb, ports: [{port: 443, protocol: TCP}]")
	f.reconcile(loadbalancer.Service, "web")
	before := f.list("shop")
	require.Len(t, before, 1)
	for _, annotations := range []string{current + "a.example.com", alpha + "null"} {
		f.Apply("Service", "web", annotations, "")
		f.reconcile(loadbalancer.Service, "web")
		assert.Equal(t, before, f.list("shop"))
	}
}

func TestAnotherCertificateOrSecretIsNotTakenOver(t *testing.T) {
	f := newFixture(t)
	f.Apply("Secret", "bought", "", "")
	assert.Empty(t, f.web(byFree, rules("a.example.com")+", tls: [{secretName: bought, hosts: [a.example.com]}]"))
	assert.Contains(t, f.Told("web"), "Warning NameTaken: The Secret bought exists")

	f.Apply("Certificate", "other", "", "secretName: tls, dnsNames: [b.example.com]")
	assert.Equal(t, certificates{"other": {"b.example.com"}}, f.web("", rules("a.example.com")+", tls: [{secretName: tls, hosts: [a.example.com]}]"))
	assert.Contains(t, f.Told("web"), "The Certificate other, which was not made for this object, writes the Secret tls and lacks a.example.com")

	assert.Equal(t, certificates{"other": {"b.example.com"}}, f.web("", rules("a.example.com")+", tls: [{secretName: other, hosts: [a.example.com]}]"))
	assert.Contains(t, f.Told("web"), "A Certificate other exists, for another Secret")
}

func TestARestoredCertificateFollowsItsIngressAgain(t *testing.T) {
	for name, restore := range map[string]func(*cmapi.Certificate){
		"without owner references": func(c *cmapi.Certificate) { c.OwnerReferences = nil },
		"with an old UID":          func(c *cmapi.Certificate) { c.OwnerReferences[0].UID = "old" },
		"without the annotation":   func(c *cmapi.Certificate) { c.Annotations = nil },
	} {
		f := newFixture(t)
		f.web(byFree, rules("a.example.com"))
		certificate := &f.list("shop")[0]
		f.Update(certificate, func() { restore(certificate) })
		assert.Equal(t, certificates{webTLS: {"a.example.com", "b.example.com"}}, f.web("", rules("a.example.com", "b.example.com")), name)
		assert.True(t, metav1.IsControlledBy(&f.list("shop")[0], f.Object("Ingress", "web")), name)
	}
}

func TestACopyOrAnotherObjectsCertificateIsLeftAlone(t *testing.T) {
	for name, change := range map[string]func(*cmapi.Certificate){
		"a copy":                        func(c *cmapi.Certificate) { c.Name, c.Spec.SecretName = "copy", "copy" },
		"a copy without the annotation": func(c *cmapi.Certificate) { c.Name, c.Annotations = "copy", nil },
		"one without the label":         func(c *cmapi.Certificate) { c.Labels, c.OwnerReferences, c.Annotations = nil, nil, nil },
		"one with another controller":   func(c *cmapi.Certificate) { c.OwnerReferences[0].Name, c.OwnerReferences[0].UID = "other", "other" },
		"an orphan with another name": func(c *cmapi.Certificate) {
			c.Name, c.Spec.SecretName, c.OwnerReferences, c.Annotations = "other", "other", nil, nil
		},
	} {
		f := newFixture(t)
		f.web(byFree, rules("a.example.com"))
		certificate := &f.list("shop")[0]
		f.Delete(certificate)
		certificate.ResourceVersion, certificate.UID = "", ""
		change(certificate)
		f.Create(certificate)
		assert.Equal(t, []string{"a.example.com"}, f.web("", rules("b.example.com"))[certificate.Name], name)
	}
}

func TestOnlyASharedCertificateOfTheIssuersTrustSavesACertificate(t *testing.T) {
	f := newFixture(t)
	f.Issue("shared/public", "free", "*.public.example.com")
	f.Issue("shared/private", "private", "*.private.example.com")
	f.Issue("bank/tls", "free", "*.bank.example.com")
	spec := rules("a.public.example.com", "a.private.example.com", "a.bank.example.com")
	assert.Equal(t, certificates{webTLS: {"a.bank.example.com", "a.private.example.com"}}, f.web(byBilled, spec))
}

func TestTheShimWaitsAWhileForASharedImportWithUnknownNames(t *testing.T) {
	f := newFixture(t)
	f.Apply("Secret", "shared/tls", "~import-cluster-issuers: import", "")
	assert.Empty(t, f.web(byBilled, rules("a.example.com")))
	assert.Contains(t, f.Told("web"), "Normal Waiting: No Certificate is made for a.example.com yet, because the shared Secret shared/tls is being imported")
	f.Clock.Step(maxWait)
	assert.Len(t, f.web("", ""), 1)
}

func TestOnlyTheHostsThatASharedImportMayCoverWaitForItsCA(t *testing.T) {
	f := newFixture(t)
	f.Apply("Secret", "shared/tls", "", "")
	f.Apply("Certificate", "shared/tls", "~import-cluster-issuers: import", "secretName: tls, dnsNames: ['*.example.com'], issuerRef: {name: letsencrypt}")
	assert.Equal(t, certificates{webTLS: {"a.example.org"}}, f.web(byFree, rules("a.example.com", "a.example.org")))
	assert.Contains(t, f.Told("web"), "No Certificate is made for a.example.com yet")
	f.Clock.Step(maxWait)
	assert.Equal(t, certificates{webTLS: {"a.example.com", "a.example.org"}}, f.web("", ""))
}

func TestAHostThatTheIssuerRefusesDoesNotHoldUpTheOthers(t *testing.T) {
	f := newFixture(t)
	f.web(byFree, rules("old.example.org"))
	f.Issue(webTLS, "free", "old.example.org")
	f.Issuer("/free", "public: {keyExport: Disabled}, policy: {allowedNames: ['*.$(NAMESPACE).example.com']}")
	assert.Equal(t, certificates{webTLS: {"a.shop.example.com", "old.example.org"}}, f.web("", rules("a.shop.example.com", "a.bank.example.com", "localhost", "old.example.org")))
	assert.Regexp(t, `Warning PolicyRefused: .*does not allow a\.bank\.example\.com.*exclude-hosts`, f.Told("web"))
	assert.Contains(t, f.Told("web"), `Warning HostSkipped: The host "localhost" is not a fully qualified name`)
}

func TestCertManagersAnnotations(t *testing.T) {
	for annotations, want := range map[string]string{
		"cert-manager.io/cluster-issuer: letsencrypt":                                   "",
		"kubernetes.io/tls-acme: 'true'":                                                "",
		"cert-manager.io/cluster-issuer: billed":                                        "",
		"cert-manager.io/issuer: free, cert-manager.io/issuer-group: " + v1alpha1.Group: "",
		"cert-manager.io/cluster-issuer: letsencrypt, " + byFree:                        "Remove one or the other",
		"cert-manager.io/cluster-issuer: free":                                          "which cert-manager does not find by these annotations",
	} {
		f := newFixture(t)
		f.Apply("ClusterIssuer", "/billed", "", "")
		assert.Empty(t, f.web(annotations, rules("a.example.com")), annotations)
		assert.Contains(t, f.Told("web"), want, annotations)
		assert.Equal(t, want == "", f.Told("web") == "", annotations)
	}
}

func TestACertificateThatTheAPIServerRefuses(t *testing.T) {
	f := newFixture(t)
	f.reconciler.Client = interceptor.NewClient(f.Client, interceptor.Funcs{
		Create: func(context.Context, client.WithWatch, client.Object, ...client.CreateOption) error {
			return apierrors.NewForbidden(schema.GroupResource{}, webTLS, assert.AnError)
		},
	})
	assert.Empty(t, f.web(byFree, rules("a.example.com")))
	assert.Contains(t, f.Told("web"), "Warning CertificateRefused")
}

func TestACopyOfASecretIsNotOverwritten(t *testing.T) {
	secret := func(namespace, leaf string) *corev1.Secret {
		annotations := map[string]string{cmapi.CertificateNameKey: "tls", cmapi.AltNamesAnnotationKey: "*.example.com"}
		return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "tls", Annotations: annotations}, Data: map[string][]byte{corev1.TLSCertKey: []byte(leaf)}}
	}
	synced := secret("shop", "from a vault")
	synced.OwnerReferences = []metav1.OwnerReference{{Kind: "ExternalSecret", Name: "tls", Controller: new(true)}}
	for name, tc := range map[string]struct {
		secret *corev1.Secret
		isCopy bool
	}{
		"replicated":                     {secret("shop", "the wildcard"), true},
		"owned by a tool":                {synced, true},
		"left by an earlier Certificate": {secret("shop", "another leaf"), false},
	} {
		f := newFixture(t)
		f.Issue("infra/tls", "billed", "*.example.com")
		f.Create(secret("infra", "the wildcard"), tc.secret)
		made := f.web(byBilled, rules("a.example.com")+", tls: [{secretName: tls, hosts: [a.example.com]}]")
		assert.Equal(t, tc.isCopy, len(made) == 0, name)
		assert.Equal(t, tc.isCopy, strings.Contains(f.Told("web"), "Warning NameTaken: The Secret tls is a copy"), name)
	}
}
