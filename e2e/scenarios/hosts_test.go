package scenarios

import (
	"strings"
	"testing"

	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

const (
	httpsPort = `alb.ingress.kubernetes.io/listen-ports: '[{"HTTPS": 443}]'`
	// customerHost is in no hosted zone.
	customerHost = "www.customer.$NS.org"
)

// foreignCertificate returns a public certificate for <host>.$DOMAIN that the world's objects may not use, but LBC can discover.
func (w *world) foreignCertificate(host string, spec ...string) string {
	other := w.neighbour("of-" + host)
	other.issuer("acm", free)
	return other.issue(host, spec...)
}

// withCustomer is rules, with one more for customerHost.
func withCustomer(hosts ...string) string {
	return strings.Replace(rules(append(hosts, "customer")...), "customer.$DOMAIN", customerHost, 1)
}

func TestEachHostOfAnIngressGetsTheRightCertificate(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", free)
	revoked := w.issue("revoked")
	w.ingress("origin", byIssuer+", "+attachTrue, withCustomer("origin"))
	w.ingress("revoked", attachTrue, "tls: [{secretName: revoked, hosts: [revoked.$DOMAIN]}, {secretName: not-in-acm}]")
	w.ingress("redirect", attachTrue+", alb.ingress.kubernetes.io/ssl-redirect: '443'")

	t.Run("a host with no zone does not hold up the other", func(t *testing.T) {
		w := w.under(t)
		w.probe("Ingress/origin", "origin")
		w.warned("Ingress/origin", "HostNotCovered", customerHost, "exclude-hosts")
		w.stuck("ingress/origin", "DNS", "NoHostedZone", customerHost)
		w.ingress("origin", byIssuer+", "+attachTrue+", "+v1alpha1.ExcludeHostsAnnotation+": "+customerHost, withCustomer("origin"))
		w.allReady("ingress/origin")
	})
	t.Run("a revoked ARN goes", func(t *testing.T) {
		w := w.under(t)
		w.presents("Ingress/revoked", "revoked", revoked)
		w.NoError(w.account.SetStatus(w.ctx, revoked, control.StatusRevoked, ""))
		w.eventually(func(w *world) { w.NotContains([]string{"", revoked}, w.arnOn("revoked")) })
		successor := w.arnOn("revoked")
		w.serves("Ingress/revoked", successor)
		w.presents("Ingress/revoked", "revoked", successor)
	})
	t.Run("the Event about ssl-redirect is true", func(t *testing.T) {
		w := w.under(t)
		w.warned("Ingress/redirect", "WaitingForCertificate", "the load balancer controller builds nothing")
		w.warned("Ingress/redirect", "FailedBuildModel", "SSLRedirect")
		w.presents("Ingress/redirect", "redirect", w.issue("redirect"))
	})
}

func TestAWaitingMemberDoesNotHoldUpItsGroup(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", free)
	const member = byIssuer + ", " + httpsPort + ", alb.ingress.kubernetes.io/group.name: $NS"
	w.ingress("first", member)
	w.probe("Ingress/first", "first")
	w.ingress("leaving", member)
	w.probe("Ingress/first", "leaving")

	// Its name sorts first, so LBC takes the group's default from it.
	w.ingress("customer", member, withCustomer())
	w.serves("Ingress/customer", w.issued("first-ingress-tls"))
	w.warned("Ingress/customer", "HostNotCovered", customerHost)

	w.ingress("late", member)
	w.probe("Ingress/first", "late")
	w.stopProbing("Ingress/first", "leaving")
	remove[networkingv1.Ingress](w, "leaving")
	w.eventually(func(w *world) { w.False(exists[networkingv1.Ingress](w, "leaving")) })

	w.ingress("customer", member)
	w.presents("Ingress/first", "customer", w.covers("Ingress/customer", "customer"))
}
