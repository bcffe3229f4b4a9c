package status

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func servedOwner() *hostOwner {
	service := &corev1.Service{ObjectMeta: metav1.ObjectMeta{Generation: 2, Annotations: map[string]string{v1alpha1.SecretsAnnotation: "web"}}}
	return &hostOwner{Resource: loadbalancer.Parse(service, false), chains: map[string]*chain{"web": readyChain()}, reported: &v1alpha1.HostReportStatus{
		Object:     v1alpha1.ReportedObject{Generation: 2},
		Conditions: []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionTrue}},
		Hosts:      []v1alpha1.HostStatus{{Host: "example.com", Port: 443, State: v1alpha1.HostServed, ARN: arn, SecretName: "web"}},
	}}
}

func TestHostOwner(t *testing.T) {
	type change = func(*hostOwner)
	host := func(state v1alpha1.HostState, reason string) change {
		return func(o *hostOwner) { o.reported.Hosts[0].State, o.reported.Hosts[0].Reason = state, reason }
	}
	ready := func(status metav1.ConditionStatus, reason string) change {
		return func(o *hostOwner) { o.reported.Conditions[0].Status, o.reported.Conditions[0].Reason = status, reason }
	}
	attach := func(mode plan.Mode) change { return func(o *hostOwner) { o.Attach = mode } }
	unreported := func(o *hostOwner) { o.reported = nil }
	unsent := func(o *hostOwner) { o.chains["web"] = &chain{desired: &acmcert.DesiredState{}} }
	route := func(o *hostOwner) { o.Kind, o.Attach = loadbalancer.HTTPRoute, plan.Never }
	warned := func(o *hostOwner) { o.events = events{{Type: corev1.EventTypeWarning, Reason: "NotAccepted"}} }
	elsewhere := func(o *hostOwner) { o.refusal = reconcileerr.Blocked(reconcileerr.ReasonNotAnAWSLoadBalancer, "") }

	for name, tc := range map[string]struct {
		want    string
		changes []change
	}{
		"attached":               {"", []change{host(v1alpha1.HostAttached, "")}},
		"pending":                {"Waiting Load balancer WaitingForLoadBalancer", []change{host(v1alpha1.HostPending, "WaitingForLoadBalancer")}},
		"not served":             {"Stuck Load balancer LoadBalancerFailed", []change{host(v1alpha1.HostNotServed, "LoadBalancerFailed"), ready(metav1.ConditionFalse, "Other")}},
		"the object has a fault": {"Stuck Load balancer SSLPortsMissing", []change{host(v1alpha1.HostPending, "Validating"), ready(metav1.ConditionFalse, "SSLPortsMissing")}},
		"the object waits":       {"Waiting Load balancer Pending", []change{ready(metav1.ConditionUnknown, "Pending")}},
		"no report":              {"Waiting Load balancer NoReport", []change{unreported, warned}},
		"an old report":          {"Waiting Load balancer NoReport", []change{func(o *hostOwner) { o.reported.Object.Generation-- }}},
		"the chain comes first":  {"Stuck DNS RecordNotResolving", []change{host(v1alpha1.HostNotServed, "HostNotCovered"), func(o *hostOwner) { blocked("RecordNotResolving", "No.")(o.chains["web"]) }}},
		"no Certificate yet":     {"Waiting Load balancer WaitingForCertificate", []change{unsent, host(v1alpha1.HostPending, "WaitingForCertificate")}},
		"a refused Certificate":  {"Stuck Load balancer PolicyRefused", []change{unsent, host(v1alpha1.HostNotServed, "PolicyRefused")}},
		"a route's old Warning":  {"", []change{route, warned}},
		"a refused route":        {"Stuck Load balancer NotAccepted", []change{route, unreported, warned}},
		"a new route":            {"Waiting Load balancer NoReport", []change{route, unreported}},
		"no annotation":          {"Stuck Load balancer NotManaged", []change{attach(plan.Never)}},
		"detached":               {"", []change{attach(plan.Detach), unreported}},
		"elsewhere":              {"", []change{elsewhere, unreported}},
		"elsewhere, no Secret":   {"Stuck Load balancer NotAnAWSLoadBalancer", []change{elsewhere, unreported, func(o *hostOwner) { o.Listeners = nil }}},
		"perhaps elsewhere":      {"", []change{unreported, func(o *hostOwner) { o.classHidden = true }}},
		"invalid": {"Stuck Annotations InvalidAnnotation", []change{func(o *hostOwner) {
			o.Warnings = []*reconcileerr.Error{reconcileerr.Blocked(reconcileerr.ReasonInvalidAnnotation, "")}
		}}},
	} {
		o := servedOwner()
		for _, change := range tc.changes {
			change(o)
		}
		assert.Equal(t, tc.want, cause(o.steps()), name)
	}
}

func TestRisksAndNotesShowAndBlockNothing(t *testing.T) {
	reported := servedOwner().reported
	reported.Hosts[0].Risk = &v1alpha1.Finding{Reason: "NotRenewed", Message: "Name an issuer."}
	reported.Notes = []v1alpha1.Finding{{Reason: "FieldConflict", Message: "Use own-arns."}}
	self, host := report.Step{Object: "Service web"}, report.Step{Stage: stageLoadBalancer, Object: "example.com:443"}
	assert.Equal(t, []report.Step{
		host.Is(report.Ready, "", "Served, has "+arn), host.Is(report.Note, "NotRenewed", "Name an issuer."), self.Is(report.Note, "FieldConflict", "Use own-arns."),
	}, reportSteps(self, reported, 2))
}
