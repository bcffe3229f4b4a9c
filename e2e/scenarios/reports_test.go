package scenarios

import (
	"testing"

	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// web is the Ingress of each team in these scenarios, and webSecret the Secret that the controller names for it.
const web, webSecret = "Ingress/web", "web-ingress-tls"

// team returns a neighbour with an issuer. Faults can select its calls by its namespace, which is the name of its IAM user.
func (w *world) team(name string, issuer ...string) *world {
	team := w.neighbour(name)
	keys, err := w.account.AddIdentity(w.ctx, control.Identity{User: team.namespace})
	w.NoError(err)
	team.credentials("aws", keys)
	team.issuer("acm", issuer...)
	return team
}

// Prometheus has the chart's rules, with each "for" cut to a thirtieth.
func TestHostsThatStopBeingServed(t *testing.T) {
	w := lbcWorld(t)
	alerts := w.startPrometheus()
	removed, revoked, expired := w.team("removed", free), w.team("revoked", free), w.neighbour("expired")
	removed.ingress("web", byIssuer, rules("first", "removed"), "tls: [{secretName: first, hosts: [first.$DOMAIN]}, {secretName: second, hosts: [removed.$DOMAIN]}]")
	revoked.ingress("web", byIssuer, rules("revoked"))
	expired.importSelfSigned("expired")
	expired.ingress("web", attachTrue, rules("expired"))
	removed.served(web, "first")
	removed.served(web, "removed")
	revoked.served(web, "revoked")
	expired.served(web, "expired")

	t.Run("a first issuance fires nothing", func(t *testing.T) {
		w := w.under(t)
		w.eventually(func(w *world) {
			w.Len(w.query(alerts, `count_over_time(aws_acm_issuer_certificate_expiration_timestamp_seconds{namespace=~"$NS.*"}[1h]) > 5`), 4)
		})
		w.Empty(w.everFired(alerts))
		for _, team := range []*world{removed, revoked, expired} {
			team.under(t).neverDown()
		}
	})
	t.Run("someone removes a certificate from the listener", func(t *testing.T) {
		w := removed.under(t)
		l, host, arn := w.built(web), "removed", w.arnOf("second")
		if l.DefaultCertificate == arn {
			host, arn = "first", w.arnOf("first")
		}
		// Held up, the repair leaves time for the alert.
		repair := w.fault(control.Fault{Kind: control.FaultHoldRequest, Operation: "AddListenerCertificates", Resource: l.ARN})
		_, err := w.elbConsole().RemoveListenerCertificates(w.ctx, &elb.RemoveListenerCertificatesInput{ListenerArn: &l.ARN, Certificates: []types.Certificate{{CertificateArn: &arn}}})
		w.NoError(err)
		w.True(w.notServed(web, host, "CertificateMissing", arn).WasServed)
		w.fires(alerts, "AWSACMHostDown", "critical", host)

		w.hit(repair, 1)
		w.NoError(w.account.ClearFault(w.ctx, repair))
		w.Equal(arn, w.served(web, host).ARN)
		w.eventually(func(w *world) { w.Empty(w.firing(alerts, host)) })
	})
	t.Run("a certificate is revoked, and no other may be requested", func(t *testing.T) {
		w := revoked.under(t)
		w.fault(control.Fault{Kind: control.FaultDeny, Operation: "RequestCertificate", Principal: w.namespace})
		w.NoError(w.account.SetStatus(w.ctx, w.arnOf(webSecret), control.StatusRevoked, ""))
		w.True(w.notServed(web, "revoked", "AccessDenied", "acm:RequestCertificate").WasServed)
		w.fires(alerts, "AWSACMHostDown", "critical", "revoked")
	})
	t.Run("an import expires", func(t *testing.T) {
		w := expired.under(t)
		w.letExpire("expired")
		w.True(w.notServed(web, "expired", "Expired", "expired", "Secret").WasServed)
		w.stuck("secret/expired", "ACM", "Expired", "expired", "Secret")
		w.fires(alerts, "AWSACMHostDown", "critical", "expired")

		w.importSelfSigned("expired")
		w.served(web, "expired")
	})
}

// Prometheus has the chart's rules, with each "for" cut to a thirtieth.
func TestHostsThatAreNeverServed(t *testing.T) {
	w := lbcWorld(t)
	alerts := w.startPrometheus()
	denied, refused, full := w.team("denied", free), w.neighbour("refused"), w.team("full", free)
	denied.ingress("web", byIssuer, rules("old"))
	w.clusterIssuer(free, "policy: {allowedNames: [allowed.$DOMAIN]}")
	byClusterIssuer := v1alpha1.ClusterIssuerAnnotation + ": " + w.namespace
	refused.ingress("web", byClusterIssuer, rules("allowed"))
	// One place stays free for replacements, so one member fills the group.
	full.ingress("anchor", byIssuer+", "+w.inGroup()+", "+quotaOf(2))

	t.Run("the policy refuses one host", func(t *testing.T) {
		w := refused.under(t)
		w.served(web, "allowed")
		w.ingress("web", byClusterIssuer, rules("allowed", "refused"))
		w.False(w.notServed(web, "refused", "PolicyRefused", "refused.$DOMAIN", "policy.allowedNames").WasServed)
		w.served(web, "allowed")
	})
	t.Run("the load balancer is full", func(t *testing.T) {
		member, w := byIssuer+", "+w.inGroup(), full.under(t)
		w.served("Ingress/anchor", "anchor")
		w.ingress("web", member, rules("late"))
		w.notServed(web, "late", "TooManyCertificates", "quota")
		w.served("Ingress/anchor", "anchor")
	})
	t.Run("the load balancer controller may not change the listener", func(t *testing.T) {
		w := denied.under(t)
		old := w.served(web, "old").ARN
		w.probe(web, "old")
		// A successor joins the listener's list before it becomes the default, so either call alone would serve the host.
		deny := func(operation string) string {
			return w.fault(control.Fault{Kind: control.FaultDeny, Operation: operation, Resource: w.built(web).ARN})
		}
		denials := []string{deny("ModifyListener"), deny("AddListenerCertificates")}
		w.ingress("web", byIssuer, rules("old", "new"))
		w.notServed(web, "new", "LoadBalancerFailed", "is not authorized to perform: elasticloadbalancing:")
		w.Equal(old, w.served(web, "old").ARN)

		for _, denial := range denials {
			w.NoError(w.account.ClearFault(w.ctx, denial))
		}
		w.served(web, "new")
	})
	t.Run("each failing host has an alert", func(t *testing.T) {
		refused.under(t).fires(alerts, "AWSACMHostNeverServed", "warning", "refused")
		full.under(t).fires(alerts, "AWSACMHostNeverServed", "warning", "late")
	})
}

func TestHostsAtRisk(t *testing.T) {
	w := lbcWorld(t)
	blocked, caa := w.team("blocked", exported), w.team("caa", free)
	blocked.ingress("web", byIssuer, rules("blocked"))
	caa.ingress("web", byIssuer, rules("caa"))

	t.Run("a tenant reads its own reports, and writes none", func(t *testing.T) {
		w := blocked.under(t)
		w.Nil(w.served(web, "blocked").Risk)
		w.viewer()
		kubectl := func(namespace string, args ...string) error {
			_, err := w.Kubectl(w.ctx, append(args, "--namespace", namespace, "--as", w.namespace)...)
			return err
		}
		w.NoError(kubectl(w.namespace, "wait", "--for=condition=Ready", "acmhosts/ingress-web"))
		w.ErrorContains(kubectl(caa.namespace, "get", "acmhosts"), "forbidden")
		for _, verb := range []string{"create", "update", "patch", "delete", "deletecollection"} {
			answer := w.finish(w.Shell(w.ctx, "kubectl", "auth", "can-i", verb, "acmhosts", "--namespace", w.namespace, "--as", w.namespace))
			w.Equal("no\n", answer.stdout, verb)
		}
	})
	t.Run("a renewal is blocked", func(t *testing.T) {
		w := blocked.under(t)
		denial := w.fault(control.Fault{Kind: control.FaultDeny, Operation: "RenewCertificate", Resource: w.issued(webSecret)})
		w.renew(webSecret)
		w.atRisk(web, "blocked", "RenewalBlocked", "acm:RenewCertificate")
		w.says(w.plugin("list").stdout, "RenewalBlocked")
		w.True(meta.IsStatusConditionTrue(get[v1alpha1.AWSACMHostReport](w, "ingress-web").Status.Conditions, v1alpha1.ConditionReady))

		w.NoError(w.account.ClearFault(w.ctx, denial))
		w.atRevision(webSecret, 2)
		w.eventually(func(w *world) { w.Nil(w.reported(web, "blocked").Risk) })
	})
	t.Run("a CAA record fails the renewal", func(t *testing.T) {
		w := caa.under(t)
		arn := w.served(web, "caa").ARN
		w.NoError(w.account.SetRecord(w.ctx, w.zone.ID, control.Record{Name: "caa." + w.domain, Type: "CAA", Values: []string{`0 issue "letsencrypt.org"`}}))
		w.NoError(w.account.ForceRenewal(w.ctx, arn))
		w.eventually(func(w *world) { w.Equal("FAILED", w.inACM(arn).RenewalStatus) })
		// ACM's listing does not show a renewal, and the controller's next read is hours away.
		w.refresh(webSecret)
		w.NotContains(w.atRisk(web, "caa", "RenewalBlocked", "CAA", "amazon.com").Message, "an issuer")
	})
}
