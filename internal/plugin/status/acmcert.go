package status

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// stageOf returns the stage to which a reason of an AWSACMCertificate belongs, or "" for ACM itself.
func stageOf(reason string) string {
	switch reason {
	case reconcileerr.ReasonNoSolver, reconcileerr.ReasonNoHostedZone, reconcileerr.ReasonAmbiguousHostedZone, reconcileerr.ReasonNoDNSEndpointCRD, reconcileerr.ReasonZoneNotDelegated,
		reconcileerr.ReasonManualValidation, reconcileerr.ReasonRecordNotResolving, reconcileerr.ReasonDNSUnavailable, reconcileerr.ReasonCAAForbidsAmazon, reconcileerr.ReasonValidating:
		return stageDNS
	case reconcileerr.ReasonInvalidSecret, reconcileerr.ReasonTemporaryCertificate, reconcileerr.ReasonNotYetValid:
		return stageSecret
	}
	return ""
}

func acmStep(acmCert *acmcert.ACMCertificate) report.Step {
	return report.Step{Stage: stageACM, Object: v1alpha1.CertificateKind + " " + acmCert.Name}
}

func readyMessage(acmCert *acmcert.ACMCertificate) string {
	if ready := meta.FindStatusCondition(acmCert.Status.Conditions, v1alpha1.ConditionReady); ready != nil {
		return ready.Message
	}
	return ""
}

// problemOf returns what an AWSACMCertificate waits for, as a step with no stage yet. The step is Ready if there is nothing.
func problemOf(acmCert *acmcert.ACMCertificate) (problem report.Step) {
	ready := meta.FindStatusCondition(acmCert.Status.Conditions, v1alpha1.ConditionReady)
	blocked := meta.FindStatusCondition(acmCert.Status.Conditions, v1alpha1.ConditionRenewalBlocked)
	switch {
	case ready == nil:
		return problem.Is(report.Waiting, reconcileerr.ReasonPending, "The controller has not looked at the AWSACMCertificate yet. If that lasts, 'kubectl acm check' says whether it runs.")
	case blocked != nil:
		return problem.Is(report.Stuck, blocked.Reason, blocked.Message)
	case ready.Status == metav1.ConditionTrue:
		return problem.Is(report.Ready, "", "")
	// The controller counts manual validation as progress, but it goes on only when a person acts.
	case ready.Status == metav1.ConditionFalse, ready.Reason == reconcileerr.ReasonManualValidation:
		return problem.Is(report.Stuck, ready.Reason, ready.Message)
	default:
		return problem.Is(report.Waiting, ready.Reason, ready.Message)
	}
}

// acmCertSteps returns the steps in ACM and DNS for one of a Secret's issuers.
func acmCertSteps(target acmcert.Target, acmCert *acmcert.ACMCertificate) []report.Step {
	if acmCert == nil {
		return []report.Step{{Stage: stageACM, Object: "through " + target.Issuer.String(), State: report.Waiting,
			Reason: "NotStarted", Message: "Nothing has been asked of ACM yet. If that lasts, 'kubectl acm check' says whether the controller runs."}}
	}
	problem := problemOf(acmCert)
	acm, dns := acmStep(acmCert), dnsSteps(acmCert)
	switch {
	case acmcert.Issued(acmCert):
		acm = acm.Is(report.Ready, "", "until "+acmCert.Status.NotAfter.UTC().Format(time.DateOnly)+", "+acmCert.Status.ARN)
	case acmCert.Status.State == v1alpha1.StatePendingValidation && len(dns) > 0:
		acm = acm.Is(report.Ready, "", "requested "+acmCert.Status.ARN)
	default:
		acm = acm.Is(report.Waiting, string(acmCert.Status.State), "ACM has no usable certificate yet.")
	}

	switch stage := stageOf(problem.Reason); {
	case problem.State == report.Ready:
	case stage == stageDNS && len(dns) > 0:
		blocks := func(record v1alpha1.ValidationRecord) bool { return record.Domain == acmCert.Status.BlockingDomain }
		at := max(0, slices.IndexFunc(acmCert.Status.ValidationRecords, blocks))
		dns[at] = dns[at].Is(problem.State, problem.Reason, problem.Message)
	case stage == stageDNS && acmcert.ModeOf(&acmCert.Spec).Public():
		problem.Stage, problem.Object = stage, strings.Join(acmCert.Spec.Request.DNSNames, ", ")
		dns = append(dns, problem)
	case stage == stageSecret:
		problem.Stage, problem.Object = stage, acmCert.Spec.SecretName
		dns = append(dns, problem)
	case acmcert.Issued(acmCert):
		problem.Stage, problem.Object = stageRenewal, acm.Object
		dns = append(dns, problem)
	default:
		acm = acm.Is(problem.State, problem.Reason, problem.Message)
	}
	return append([]report.Step{acm}, dns...)
}

func dnsSteps(acmCert *acmcert.ACMCertificate) (steps []report.Step) {
	for _, cname := range acmCert.Status.ValidationRecords {
		step := report.Step{Stage: stageDNS, Object: cname.Type + " for " + cname.Domain}
		if acmcert.Issued(acmCert) {
			steps = append(steps, step.Is(report.Ready, "", "validated by "+cname.Name))
		} else {
			steps = append(steps, step.Is(report.Waiting, reconcileerr.ReasonValidating, "Waiting for ACM to find "+cname.Name+" "+cname.Type+" "+cname.Value))
		}
	}
	return steps
}
