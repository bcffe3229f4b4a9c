package scenarios

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

// In these scenarios the prober decides: withLBC fails the test if a probed host has one failed handshake.

func TestHostsStayServedThroughAChangeOfNames(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", withSolvers("{manual: {}}"), deleteSoon)
	w.ingress("web", byIssuer, rules("a", "b"), "tls: [{secretName: first, hosts: [a.$DOMAIN]}, {secretName: second, hosts: [b.$DOMAIN]}]")
	w.validate("first")
	w.validate("second")
	first, second := w.issued("first"), w.issued("second")
	w.probe("Ingress/web", "a", "b")

	// The default certificate gains a name, and stays pending for a while.
	const both = "tls: [{secretName: first, hosts: [a.$DOMAIN, new.$DOMAIN]}, {secretName: second, hosts: [b.$DOMAIN]}]"
	w.ingress("web", byIssuer, rules("a", "b", "new"), both)
	w.acmCertificateSays("first", v1alpha1.ConditionReady, "ManualValidation")
	w.settle()
	w.validate("first")
	w.presents("Ingress/web", "a", w.atRevision("first", 2))
	w.probe("Ingress/web", "new")
	w.deleted(first)

	// The other host moves to a new Secret. Until that is issued, only the old ARN serves it.
	const moved = "tls: [{secretName: first, hosts: [a.$DOMAIN, new.$DOMAIN]}, {secretName: third, hosts: [b.$DOMAIN, www.$DOMAIN]}]"
	w.ingress("web", byIssuer, rules("a", "b", "new", "www"), moved)
	w.acmCertificateSays("third", v1alpha1.ConditionReady, "ManualValidation")
	w.settle()
	w.validate("third")
	w.presents("Ingress/web", "b", w.issued("third"))
	w.probe("Ingress/web", "www")
	w.deleted(second)

	w.stopProbing("Ingress/web", "b", "www")
	w.ingress("web", byIssuer, rules("a", "new"), "tls: [{secretName: first, hosts: [a.$DOMAIN, new.$DOMAIN]}]")
	w.deleted(w.arnOf("third"))
}

// The load balancer controller removes certificates before it adds any, so no fixed overlap is long enough.
func TestAnOldARNStaysUntilItsSuccessorIsOnTheLoadBalancer(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", free, deleteSoon)
	member := byIssuer + ", " + w.inGroup()
	w.ingress("a", member)
	w.probe("Ingress/a", "a")
	w.ingress("b", member)
	old := w.covers("Ingress/b", "b")
	w.probe("Ingress/a", "b")

	refusal := w.fault(control.Fault{Kind: control.FaultError, Operation: "AddListenerCertificates", Resource: w.built("Ingress/a").ARN, Code: "CertificateNotFound"})
	w.ingress("b", member, rules("b", "new"))
	w.hit(refusal, 1)
	w.Never(func() bool { return len(w.lbc.prober.Outages()) > 0 }, 35*time.Second, tick)
	w.Contains(arnsIn(w.object("Ingress/b")), old)

	w.NoError(w.account.ClearFault(w.ctx, refusal))
	// An edit cuts the load balancer controller's backoff short.
	w.ingress("a", member+", example.com/edited: 'true'")
	w.presents("Ingress/b", "b", w.covers("Ingress/b", "b", "new"))
	w.deleted(old)
}

// onAllKinds serves web.$DOMAIN from the Secret "web" on an Ingress, a Service and a Gateway, and probes them.
// It returns a function that waits until all three present an ARN's current leaf.
func (w *world) onAllKinds() (allPresent func(arn string)) {
	w.ingress("web", attachTrue, "tls: [{secretName: web, hosts: [web.$DOMAIN]}]")
	w.service("web", v1alpha1.SecretsAnnotation+": web")
	w.configuration("config", "")
	w.gateway("web", attachTrue, "listeners: [{name: https, protocol: HTTPS, port: 443, hostname: web.$DOMAIN, tls: {certificateRefs: [{name: web}]}}]")
	w.route("web", "$NS/web", "web")
	listeners := []string{"Ingress/web", "Service/web", "Gateway/web"}
	for _, listener := range listeners {
		w.probe(listener, "web")
	}
	return func(arn string) {
		w.t.Helper()
		for _, listener := range listeners {
			w.presents(listener, "web", arn)
		}
	}
}

func TestHostsStayServedThroughARenewalAndARecreatedSecret(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", exported, deleteSoon)
	arn := w.issue("web")
	allPresent := w.onAllKinds()
	before := w.current(arn)

	w.NoError(w.account.ForceRenewal(w.ctx, arn))
	w.atRevision("web", 2)
	w.False(before.Equal(w.current(arn)))
	allPresent(arn)

	remove[corev1.Secret](w, "web")
	w.Equal(arn, w.atRevision("web", 3))
	w.settle()
	allPresent(arn)
}

func TestHostsStayServedThroughAReplacedImport(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", imports, deleteSoon)
	ca := keypairtest.NewCA("Root")
	w.trust(ca.X509)
	save := func(options ...keypairtest.Option) string {
		w.tlsSecret("web", ca.Intermediate("Issuing").Leaf(append(options, keypairtest.Names("web."+w.domain))...).SecretData())
		return w.inStep("web")
	}
	first := save()
	allPresent := w.onAllKinds()

	w.Equal(first, save())
	allPresent(first)

	remove[corev1.Secret](w, "web")
	w.eventually(func(w *world) { w.Empty(w.acmCertificates("web")) })
	w.settle()
	w.Equal(first, save())
	allPresent(first)

	// ACM cannot put another type of key under the same ARN.
	second := save(keypairtest.Key(keypairtest.RSAKey(2048)))
	w.NotEqual(first, second)
	allPresent(second)
	w.deleted(first)
}

func TestHostsStayServedThroughARestart(t *testing.T) {
	w := shared.balancerWorld(t).withLBC()
	w.issuer("acm", manualFree, deleteSoon)
	w.certificate("web")
	w.validate("web")
	old := w.issued("web")
	allPresent := w.onAllKinds()

	// The controller is killed in the middle of a change of names, and the change completes while it is down.
	w.certificate("web", "dnsNames: [web.$DOMAIN, www.$DOMAIN]")
	w.acmCertificateSays("web", v1alpha1.ConditionReady, "ManualValidation")
	w.NoError(w.StopController())
	w.validate("web")
	w.restart()
	allPresent(w.atRevision("web", 2))
	w.deleted(old)
}
