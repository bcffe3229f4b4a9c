package status

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// attachmentSteps follows an attachment's Secret, the attachment itself, and then its hosts.
func (r *reader) attachmentSteps(ctx context.Context) ([]report.Step, error) {
	var attachment v1alpha1.AWSACMAttachment
	if err := r.Cluster.Get(ctx, client.ObjectKey{Namespace: r.Namespace, Name: r.Name}, &attachment); err != nil {
		return nil, err
	}
	c, err := r.chain(ctx, client.ObjectKey{Namespace: r.Namespace, Name: attachment.Spec.SecretName})
	if err != nil {
		return nil, err
	}
	steps := append(c.steps(), c.attachmentStep(&attachment))
	// A ConfigMap has no hosts.
	if attachment.Spec.Listener == nil {
		return steps, nil
	}
	reported, err := r.Cluster.HostReportOf(ctx, r.Kind, &attachment)
	self := report.Step{Stage: stageLoadBalancer, Object: r.Kind + " " + r.Name}
	return append(steps, reportSteps(self, reported, attachment.Generation)...), err
}

func (c *chain) attachmentStep(attachment *v1alpha1.AWSACMAttachment) report.Step {
	step := report.Step{Stage: stageAttachment, Object: attachment.Name}
	current := c.current()
	given := current.First(func(acmCert *v1alpha1.AWSACMCertificate) bool { return acmCert.Status.ARN == attachment.Status.ARN }) != nil
	switch ready := meta.FindStatusCondition(attachment.Status.Conditions, v1alpha1.ConditionReady); {
	case ready == nil || ready.ObservedGeneration < attachment.Generation:
		return step.Is(report.Waiting, reconcileerr.ReasonPending, "The controller has not looked at this attachment yet. "+
			"If that lasts, check the chart's features.attachments, and run 'kubectl acm check'.")
	case ready.Status == metav1.ConditionFalse:
		return step.Is(report.Stuck, ready.Reason, ready.Message)
	case ready.Status == metav1.ConditionUnknown:
		return step.Is(report.Waiting, ready.Reason, ready.Message)
	case !given:
		return step.Is(report.Waiting, reasonNotAttached, ready.Message+" Waiting for the certificate that replaces it.")
	default:
		return step.Is(report.Ready, "", ready.Message)
	}
}
