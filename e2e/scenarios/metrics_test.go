package scenarios

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
)

func (w *world) scrape(url string) string {
	request, err := http.NewRequestWithContext(w.ctx, http.MethodGet, url, http.NoBody)
	w.NoError(err)
	response, err := http.DefaultClient.Do(request)
	w.NoError(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	w.NoError(err)
	w.Equal(http.StatusOK, response.StatusCode, "%s", body)
	return string(body)
}

// metric sums the series of one of our metrics that have all these labels, each written as name="value".
func (w *world) metric(name string, labels ...string) (sum float64) {
series:
	for line := range strings.Lines(w.scrape(w.MetricsURL())) {
		if !strings.HasPrefix(line, "aws_acm_issuer_"+name+"{") {
			continue
		}
		for _, label := range labels {
			if !strings.Contains(line, w.expand(label)) {
				continue series
			}
		}
		value, err := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndex(line, " "):]), 64)
		w.NoError(err)
		sum += value
	}
	return sum
}

func TestMetricsThatTheChartUsesAreScraped(t *testing.T) {
	const here = `namespace="$NS"`
	w := newWorld(t)
	w.issuer("acm", exported, "deletion: {delay: 1s}", "limits: {monthlyBudgetUSD: 500}")
	w.issuer("importer", imports)
	w.attachment("typo", "configMap: {name: arns}")
	gone := w.neighbour("gone")
	gone.issuer("acm", free, "deletion: {delay: 1s}")
	w.NoError(w.account.SetInUse(w.ctx, gone.issue("gone"), loadBalancer))
	remove[corev1.Namespace](w.in(""), gone.namespace)
	w.issue("app", "dnsNames: [app.$DOMAIN, '*.app.$DOMAIN']")
	w.certificate("stuck", "dnsNames: [stuck.elsewhere.org]")

	unwanted := w.issue("unwanted")
	w.NoError(w.account.SetInUse(w.ctx, unwanted, w.expand("arn:aws:elasticloadbalancing:us-east-1:$ACCOUNT:loadbalancer/app/a/1")))
	remove[cmapi.Certificate](w, "unwanted")
	remove[corev1.Secret](w, "unwanted")

	w.attachment("app", w.listener(toNamespace).target())
	w.ingressClass("alb", "controller: ingress.k8s.aws/alb")
	w.ingress("uncovered", attachTrue)

	w.fault(control.Fault{Kind: control.FaultDeny, Operation: "RenewCertificate"})
	w.renew("app")
	w.acmCertificateSays("app", v1alpha1.ConditionRenewalBlocked, "AccessDenied")

	w.eventually(func(w *world) {
		w.EqualValues(w.leaf("app").NotAfter.Unix(), w.metric("certificate_expiration_timestamp_seconds", here, `secret="app"`, `mode="exportable"`))
		w.EqualValues(1, w.metric("certificate_renewal_blocked", here, `secret="app"`, `reason="AccessDenied"`))
		w.EqualValues(1, w.metric("certificate_not_ready", here, `secret="stuck"`, `reason="NoHostedZone"`))
		w.EqualValues(1, w.metric("issuer_leftovers", here, `name="acm"`, `reason="InUse"`))
		w.EqualValues(1, w.metric("leftovers_without_issuer", `account="$ACCOUNT"`, `reason="InUse"`))
		w.EqualValues(1, w.metric("attachment_not_ready", here, `name="typo"`, `reason="NoCertificate"`))
		w.EqualValues(1, w.metric("host_at_risk", here, `host="app.$DOMAIN"`, `reason="RenewalBlocked"`))
		w.EqualValues(1, w.metric("host_not_served", here, `host="uncovered.$DOMAIN"`, `was_served="false"`))
		w.EqualValues(2, w.metric("issuer_ready", here))
		w.EqualValues(2, w.metric("issuer_usage", here, `limit="newCertificatesPerDay"`))
	})
	// Other tests add to these.
	w.Positive(w.metric("aws_calls_total", `service="acm"`, `operation="RenewCertificate"`, `result="AccessDenied"`))
	w.Positive(w.metric("aws_calls_total", `service="route53"`, `result="Success"`))
	w.Positive(w.metric("billed_names_total", `type="wildcard"`))
	w.Positive(w.metric("issue_duration_seconds_count", `mode="exportable"`))

	scraped := w.scrape(w.MetricsURL())
	for _, family := range metrics.Families() {
		w.Contains(scraped, "# TYPE "+family.Name+" "+string(family.Type)+"\n")
	}
	// Every query selects by job, and that tells a metric from a function or a label.
	for _, file := range []string{"alerts.yaml", "dashboard.json"} {
		text, err := os.ReadFile("../../charts/aws-acm-issuer/files/" + file)
		w.NoError(err)
		used := regexp.MustCompile(`(\w+)\{job=|(aws_acm_issuer_\w+)`).FindAllStringSubmatch(string(text), -1)
		w.NotEmpty(used, file)
		for _, match := range used {
			w.True(regexp.MustCompile(`(?m)^`+match[1]+match[2]+`[{ ]`).MatchString(scraped), "%s uses %s", file, match[0])
		}
	}
}

func TestMetricsCountOnceAndOnlyTheLeaderHasGauges(t *testing.T) {
	w := serialWorld(t)
	standby, err := w.StartReplica(w.ctx, "standby", sandbox.ControllerOptions{})
	w.NoError(err)
	t.Cleanup(func() { w.NoError(w.Kill(standby.Name)) })
	counts := func() [3]float64 {
		return [3]float64{
			w.metric("billed_names_total"),
			w.metric("issue_duration_seconds_count", `mode="exportable"`), // An earlier test's imports may still be under way.
			w.metric("aws_calls_total", `operation="RenewCertificate"`, `result="Success"`),
		}
	}
	before := counts()

	w.issuer("acm", exported)
	w.issue("app", "dnsNames: [a.$DOMAIN, b.$DOMAIN]")
	w.renew("app")
	w.atRevision("app", 2)

	w.Equal([3]float64{before[0] + 4, before[1] + 1, before[2] + 1}, counts())
	w.Positive(w.metric("certificates", `state="Issued"`))
	w.NotContains(w.scrape(standby.MetricsURL), "aws_acm_issuer_certificate")
}
