package scenarios

import (
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func TestAFullGroupKeepsNewcomersWaitingAndServesItsMembers(t *testing.T) {
	w := lbcWorld(t)
	const group, secret = "Ingress/anchor", "app-ingress-tls"
	member := byIssuer + ", " + w.inGroup()
	join := func(name, mode string, hosts ...string) *world {
		team := w.neighbour(name)
		team.issuer("acm", mode)
		team.ingress("app", member, rules(hosts...))
		return team
	}
	// One place stays free for replacements, so two members fill it.
	w.issuer("acm", free)
	w.ingress("anchor", member+", "+quotaOf(3))
	w.probe(group, "anchor")
	anchor, old := w.issued("anchor-ingress-tls"), join("old", free, "shop")
	w.probe(group, "shop")

	newcomer := join("new", free, "new")
	newcomer.warned("Ingress/app", "TooManyCertificates")
	waiting := newcomer.issued(secret)
	w.settle()
	billed := join("billed", exported, "billed")
	billed.warned("Ingress/app", "TooManyCertificates")
	w.carries(group, anchor, old.issued(secret))

	old.ingress("app", member, rules("shop", "www"))
	w.probe(group, "www")
	bridge := old.atRevision(secret, 2)
	w.carries(group, anchor, bridge)

	// The hosts move to another namespace. A limit of its issuer keeps their new certificate waiting.
	heir := join("heir", free+"\nlimits: {newCertificatesPerDay: 0}", "shop", "www")
	heir.eventually(func(w *world) { w.Contains(arnsIn(w.object("Ingress/app")), bridge) })
	remove[networkingv1.Ingress](old, "app")
	old.eventually(func(w *world) { w.False(exists[cmapi.Certificate](w, secret)) })
	heir.acmCertificateSays(secret, v1alpha1.ConditionReady, "LimitReached")
	w.settle()
	w.presents(group, "shop", bridge)
	heir.issuer("acm", free)
	w.carries(group, anchor, heir.issued(secret))

	// The place that a member leaves goes to the newcomer that has waited longest.
	w.stopProbing(group, "shop", "www")
	remove[networkingv1.Ingress](heir, "app")
	w.presents(group, "new", waiting)
	w.carries(group, anchor, waiting)
	w.Empty(billed.ours(), "nothing is bought for a host that cannot be served")
}
