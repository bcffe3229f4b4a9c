// Package status follows a certificate from its approval to the load balancer, and names the step that is stuck.
// It reads what the controllers have written, and never calls AWS.
package status

import (
	"context"
	"fmt"
	"reflect"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/clock"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

const (
	stageAnnotations  = "Annotations"
	stageCertificate  = "Certificate"
	stageApproval     = "Approval"
	stageRequest      = "Request"
	stageACM          = "ACM"
	stageDNS          = "DNS"
	stageRenewal      = "Renewal"
	stageSecret       = "Secret"
	stageLoadBalancer = "Load balancer"
	stageAttachment   = "Attachment"

	// These reasons are the plugin's own. The others are the controllers', from package reconcileerr.
	reasonNotManaged  = "NotManaged"
	reasonNotAttached = "NotAttached"
	reasonNoReport    = "NoReport"

	watchInterval = 2 * time.Second
)

// Subject is an object to report on.
type Subject struct {
	cluster.Reference
	Cluster  *cluster.Cluster
	Installs cluster.Installs
	Clock    clock.PassiveClock
}

// Report says what state the object is in now.
func (s Subject) Report(ctx context.Context) (report.Report, error) {
	r, err := s.newReader(ctx)
	if err != nil {
		return report.Report{}, err
	}
	var steps []report.Step
	switch s.Kind {
	case cmapi.CertificateKind, cluster.SecretKind:
		steps, err = r.secretSteps(ctx)
	case v1alpha1.AttachmentKind:
		steps, err = r.attachmentSteps(ctx)
	default:
		steps, err = r.resourceSteps(ctx)
	}
	for _, kind := range []string{cmapi.CertificateKind, v1alpha1.CertificateKind} {
		if err == nil && r.view.Hidden(kind) {
			err = fmt.Errorf("you may not list the %ss that %s depends on; ask for the role view in their namespace", kind, s.Reference)
		}
	}
	return report.New(s.String(), steps), err
}

// Watch shows each report that differs from the last, until one is ready or the context ends.
func (s Subject) Watch(ctx context.Context, show func(report.Report) error) (last report.Report, err error) {
	err = wait.PollUntilContextCancel(ctx, watchInterval, true, func(ctx context.Context) (bool, error) {
		current, err := s.Report(ctx)
		if err != nil || reflect.DeepEqual(current, last) {
			return false, err
		}
		last = current
		return current.Ready, show(current)
	})
	if ctx.Err() != nil && last.Subject != "" {
		return last, nil
	}
	return last, err
}
