package status

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// reportSteps passes on what an AWSACMHostReport says about an object of this generation. The report is nil if there is none.
func reportSteps(self report.Step, reported *v1alpha1.HostReportStatus, generation int64) (steps []report.Step) {
	if reported == nil || reported.Object.Generation < generation {
		return []report.Step{self.Is(report.Waiting, reasonNoReport,
			"Waiting for the controller to report on the hosts. If that lasts, check the chart's features and namespaces, and run 'kubectl acm check'.")}
	}
	for i := range reported.Hosts {
		steps = append(steps, hostSteps(self, &reported.Hosts[i])...)
	}
	has := func(state report.State) bool {
		return slices.ContainsFunc(steps, func(step report.Step) bool { return step.State == state })
	}
	// The condition adds something only where no host accounts for it.
	switch ready := meta.FindStatusCondition(reported.Conditions, v1alpha1.ConditionReady); {
	case ready == nil, has(report.Stuck):
	case ready.Status == metav1.ConditionFalse:
		steps = append(steps, self.Is(report.Stuck, ready.Reason, ready.Message))
	case ready.Status == metav1.ConditionUnknown && !has(report.Waiting):
		steps = append(steps, self.Is(report.Waiting, ready.Reason, ready.Message))
	case len(steps) == 0:
		steps = append(steps, self.Is(report.Ready, "", ready.Message))
	}
	for _, note := range reported.Notes {
		steps = append(steps, self.Is(report.Note, note.Reason, note.Message))
	}
	return steps
}

func hostSteps(self report.Step, host *v1alpha1.HostStatus) []report.Step {
	step := report.Step{Stage: stageLoadBalancer, Object: cmp.Or(host.Host, host.SecretName, self.Object)}
	if host.Port != 0 {
		step.Object += fmt.Sprint(":", host.Port)
	}
	switch {
	case host.State.IsReady():
		step = step.Is(report.Ready, "", fmt.Sprintf("%s, has %s", host.State, cmp.Or(host.ARN, "a certificate whose ARN is unknown")))
	case host.State == v1alpha1.HostPending:
		step = step.Is(report.Waiting, host.Reason, host.Message)
	default:
		step = step.Is(report.Stuck, host.Reason, host.Message)
	}
	if host.Risk == nil {
		return []report.Step{step}
	}
	return []report.Step{step, step.Is(report.Note, host.Risk.Reason, host.Risk.Message)}
}
