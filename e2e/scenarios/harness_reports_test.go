package scenarios

import (
	"slices"
	"strings"

	networkingv1 "k8s.io/api/networking/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// reported returns what the report of Kind/name says about <host>.$DOMAIN.
func (w *world) reported(object, host string) v1alpha1.HostStatus {
	kind, name, _ := strings.Cut(object, "/")
	all := get[v1alpha1.AWSACMHostReport](w, v1alpha1.HostReportName(kind, name)).Status.Hosts
	index := slices.IndexFunc(all, func(found v1alpha1.HostStatus) bool { return found.Host == host+"."+w.domain })
	w.GreaterOrEqual(index, 0, "%s is not among %+v", host, all)
	return all[index]
}

// hostIs waits until a report gives <host>.$DOMAIN this state and reason, in these words.
func (w *world) hostIs(object, host string, state v1alpha1.HostState, reason string, words ...string) (status v1alpha1.HostStatus) {
	w.t.Helper()
	w.eventually(func(w *world) {
		status = w.reported(object, host)
		w.Equal([]any{state, reason}, []any{status.State, status.Reason}, "%+v", status)
		w.says(status.Message, words...)
	})
	return status
}

func (w *world) served(object, host string) v1alpha1.HostStatus {
	w.t.Helper()
	return w.hostIs(object, host, v1alpha1.HostServed, "")
}

// notServed waits until the report and the plugin's hosts, status and check all say that <host>.$DOMAIN fails.
// The plugin runs as a tenant, for whom check covers one namespace.
func (w *world) notServed(object, host, reason string, words ...string) v1alpha1.HostStatus {
	w.t.Helper()
	status, tenant := w.hostIs(object, host, v1alpha1.HostNotServed, reason, words...), w.viewer()
	w.listedAsFailing(status.Host, v1alpha1.HostNotServed, reason, words...)
	w.eventually(func(w *world) {
		found := decoded[report.Report](w, w.plugin("status", strings.ToLower(object), "-o", "json", tenant), 1)
		w.Equal(report.Stuck, found.Cause.State)
		w.hasStep(found, "Load balancer", report.Stuck, reason, words...)
		w.hasStep(decoded[report.Report](w, w.plugin("check", "-o", "json", tenant), 1), "Hosts", report.Stuck, "NotServed", status.Host)
	})
	return status
}

// atRisk is notServed for a host that is served today.
func (w *world) atRisk(object, host, reason string, words ...string) (risk v1alpha1.Finding) {
	w.t.Helper()
	name, tenant := host+"."+w.domain, w.viewer()
	w.eventually(func(w *world) {
		status := w.reported(object, host)
		w.Equal(v1alpha1.HostServed, status.State, "%+v", status)
		w.NotNil(status.Risk)
		risk = *status.Risk
		w.Equal(reason, risk.Reason, risk.Message)
		w.says(risk.Message, words...)
	})
	w.listedAsFailing(name, v1alpha1.HostServed, reason, words...)
	w.eventually(func(w *world) {
		run := w.plugin("status", strings.ToLower(object), "-o", "json", tenant)
		w.hasStep(decoded[report.Report](w, run, min(run.exit, 1)), "Load balancer", report.Note, reason, words...)
		w.hasStep(decoded[report.Report](w, w.plugin("check", "-o", "json", tenant), 0), "Hosts", report.Note, "AtRisk", name)
		w.EqualValues(1, w.metric("host_at_risk", `host="`+name+`"`, `reason="`+reason+`"`))
	})
	return risk
}

func (w *world) listedAsFailing(name string, state v1alpha1.HostState, reason string, words ...string) {
	w.t.Helper()
	w.eventually(func(w *world) {
		rows := decoded[hosts.Table](w, w.plugin("hosts", "--failing", "-o", "json", "--as=$NS"), 0).Items
		rows = slices.DeleteFunc(rows, func(row hosts.Row) bool { return row.State != state })
		w.Len(rows, 1)
		w.Equal([]string{name, reason}, []string{rows[0].Host, rows[0].Reason})
		w.says(rows[0].Message, words...)
	})
}

func (w *world) hasStep(found report.Report, stage string, state report.State, reason string, words ...string) {
	index := slices.IndexFunc(found.Steps, func(step report.Step) bool {
		return step.Stage == stage && step.State == state && step.Reason == reason
	})
	w.GreaterOrEqual(index, 0, "no step at %s is %s with the reason %s: %+v", stage, state, reason, found.Steps)
	w.says(found.Steps[index].Message, words...)
}

// neverDown fails if any version of a report in the namespace has had a host that is not served.
func (w *world) neverDown() {
	w.t.Helper()
	versions := seen[v1alpha1.AWSACMHostReport](w)
	w.NotEmpty(versions)
	for _, report := range versions {
		for _, host := range report.Status.Hosts {
			w.NotEqual(v1alpha1.HostNotServed, host.State, "%+v", host)
		}
	}
}

// setAddress writes an Ingress's status, as a load balancer controller would.
func (w *world) setAddress(name string, address networkingv1.IngressLoadBalancerIngress) {
	w.eventually(func(w *world) {
		ingress := get[networkingv1.Ingress](w, name)
		ingress.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{address}
		w.NoError(w.kube.Status().Update(w.ctx, ingress))
	})
}

// buildBehindFirewall stands in for a load balancer controller. The Ingress gets an address that does not answer, and ACM shows its certificate in use.
func (w *world) buildBehindFirewall(ingress, arn string) {
	w.setAddress(ingress, networkingv1.IngressLoadBalancerIngress{Hostname: w.namespace + ".us-east-1.elb.amazonaws.com"})
	w.NoError(w.account.SetInUse(w.ctx, arn, loadBalancer))
}
