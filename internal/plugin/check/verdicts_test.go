package check

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

func TestVersionStep(t *testing.T) {
	for label, reason := range map[string]string{
		"v1.17.4": "TooOld", "v1.18.0": "", "v1.21.3-eksbuild.1": "", "v1.22.0-alpha.0": "Untested", "v2.0.0": "Untested", "v0.0.0": "UnknownVersion", "": "UnknownVersion",
	} {
		step := versionStep([]appsv1.Deployment{{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app.kubernetes.io/version": label}}}})
		assert.Equal(t, reason, step.Reason, label)
		assert.Equal(t, reason == "TooOld", step.State == report.Stuck, label)
	}
	assert.Equal(t, "NotFound", versionStep(nil).Reason)
}

func TestApproverStep(t *testing.T) {
	builtIn := approver{account: client.ObjectKey{Namespace: "security", Name: "cm"}}
	step := approverStep("signer", []approver{builtIn})
	assert.Equal(t, report.Stuck, step.State)
	assert.Contains(t, step.Message, "approver.serviceAccount.namespace=security and approver.serviceAccount.name=cm")
	assert.Equal(t, report.Ready, approverStep("signer", []approver{builtIn, {allowed: true}}).State)
	assert.Equal(t, report.Note, approverStep("signer", nil).State)

	deployment := &appsv1.Deployment{}
	deployment.Spec.Template.Spec.Containers = []corev1.Container{{Args: []string{"--controllers=-certificaterequests-approver"}}}
	disabled := builtInApprover(deployment)
	disabled.allowed = true
	assert.Contains(t, approverStep("signer", []approver{disabled}).Message, "approver-policy was not found")
	assert.Contains(t, approverStep("signer", []approver{disabled, {allowed: true, idle: "No policy."}}).Message, "No policy.")
	assert.Equal(t, report.Ready, approverStep("signer", []approver{disabled, {allowed: true}}).State)
}

func TestControllerStep(t *testing.T) {
	now := time.Now()
	lease := func(holder string, age time.Duration) coordinationv1.LeaseSpec {
		return coordinationv1.LeaseSpec{HolderIdentity: &holder, RenewTime: new(metav1.NewMicroTime(now.Add(-age)))}
	}
	assert.Equal(t, report.Ready, controllerStep(cluster.Install{}, lease("pod", time.Second), now).State)
	for name, idle := range map[string]coordinationv1.LeaseSpec{"absent": {}, "released": lease("", 0), "expired": lease("pod", time.Hour)} {
		assert.Equal(t, report.Stuck, controllerStep(cluster.Install{}, idle, now).State, name)
	}
}

func TestMissingKindsAreNamed(t *testing.T) {
	step := kindsStep(v1alpha1.GroupVersion(), []string{v1alpha1.IssuerKind}, "the chart")
	assert.Equal(t, report.Stuck, step.State)
	assert.Contains(t, step.Message, v1alpha1.IssuerKind)
}
