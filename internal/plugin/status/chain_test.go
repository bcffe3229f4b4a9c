package status

import (
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

const arn = "arn:aws:acm:us-east-1:111122223333:certificate/1"

func readyChain() *chain {
	acmCert := &acmcert.ACMCertificate{
		Spec: v1alpha1.CertificateSpec{SecretName: "web", Request: &v1alpha1.CertificateRequest{}},
		Status: v1alpha1.CertificateStatus{
			ARN: arn, State: v1alpha1.StateIssued, NotAfter: &metav1.Time{}, DNSNames: []string{"example.com", "www.example.com"},
			Conditions:        []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionTrue}},
			ValidationRecords: []v1alpha1.ValidationRecord{{Type: "CNAME", Domain: "example.com"}, {Type: "CNAME", Domain: "www.example.com"}},
		},
	}
	return &chain{now: time.Now(), acmCerts: acmcert.Set{acmCert}, desired: &acmcert.DesiredState{
		Targets: []acmcert.Target{{Spec: &acmCert.Spec}},
		Secret:  &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{v1alpha1.CertificateARNAnnotation: arn}}},
		Certificate: &cmapi.Certificate{Status: cmapi.CertificateStatus{
			Conditions: []cmapi.CertificateCondition{{Type: cmapi.CertificateConditionReady, Status: cmmeta.ConditionTrue}},
		}},
	}}
}

func blocked(reason, message string) func(*chain) {
	return func(c *chain) {
		status := &c.acmCerts[0].Status
		status.Conditions = append(status.Conditions, metav1.Condition{Type: v1alpha1.ConditionRenewalBlocked, Reason: reason, Message: message})
	}
}

func requested(age time.Duration, conditions ...cmapi.CertificateRequestCondition) func(*chain) {
	return func(c *chain) {
		c.requests = []cmapi.CertificateRequest{{
			ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(c.now.Add(-age))}, Status: cmapi.CertificateRequestStatus{Conditions: conditions},
		}}
		c.events = events{{Type: corev1.EventTypeWarning, Reason: "Current", Message: "Refused."}, {Type: corev1.EventTypeWarning, Reason: "Old", Message: "Over."}}
	}
}

func cause(steps []report.Step) string {
	if step := report.New("", steps).Cause; step != nil {
		return string(step.State) + " " + step.Stage + " " + step.Reason
	}
	return ""
}

func TestChain(t *testing.T) {
	approved := cmapi.CertificateRequestCondition{Type: cmapi.CertificateRequestConditionApproved, Status: cmmeta.ConditionTrue}
	pending := func(message string) cmapi.CertificateRequestCondition {
		return cmapi.CertificateRequestCondition{Type: cmapi.CertificateRequestConditionReady, Reason: "Pending", Message: message}
	}
	for want, change := range map[string]func(*chain){
		"":                                    func(*chain) {},
		"Waiting Approval NotApproved":        requested(time.Second),
		"Stuck Approval NotApproved":          requested(time.Minute),
		"Stuck Approval Denied":               requested(0, cmapi.CertificateRequestCondition{Type: cmapi.CertificateRequestConditionDenied, Status: cmmeta.ConditionTrue}),
		"Stuck Request Current":               requested(0, approved, pending("Refused.")),
		"Waiting Request Pending":             requested(time.Minute, approved, pending("Moving.")),
		"Stuck Request Pending":               requested(2*time.Hour, approved, pending("Its Event has expired.")),
		"Stuck Renewal RenewalFailed":         blocked("RenewalFailed", "No."),
		"Stuck DNS RecordNotResolving":        blocked("RecordNotResolving", "No."),
		"Waiting ACM NotStarted":              func(c *chain) { c.acmCerts = nil },
		"Waiting Secret NoARN":                func(c *chain) { c.desired.Secret.Annotations = nil },
		"Waiting Secret Pending":              func(c *chain) { c.desired.Certificate.Generation++ },
		"Stuck Secret NotManaged":             func(c *chain) { c.desired.Targets = nil },
		"Stuck Secret NoSecret":               func(c *chain) { c.desired = &acmcert.DesiredState{} },
		"Stuck Annotations InvalidAnnotation": func(c *chain) { c.desired.Warnings = []string{"No such issuer."} },
		"Stuck Secret Failed": func(c *chain) {
			c.desired.Certificate.Status.Conditions[0] = cmapi.CertificateCondition{Type: cmapi.CertificateConditionIssuing, Status: cmmeta.ConditionFalse, Reason: "Failed"}
		},
	} {
		c := readyChain()
		change(c)
		assert.Equal(t, want, cause(c.steps()))
	}
}

func TestWaitingForTheOwnersRenewalIsNoFault(t *testing.T) {
	for _, existing := range []bool{true, false} {
		c := readyChain()
		certificate, acmCert := c.desired.Certificate, c.acmCerts[0]
		acmCert.Status.Existing, acmCert.Spec.Request.KeyExport = existing, v1alpha1.KeyExportEnabled
		certificate.Status.NotAfter = acmCert.Status.NotAfter
		certificate.Status.Conditions = append(certificate.Status.Conditions,
			cmapi.CertificateCondition{Type: cmapi.CertificateConditionIssuing, Status: cmmeta.ConditionTrue, Reason: "Renewing"})
		assert.Equal(t, existing, report.New("", c.steps()).Ready)
	}
}

func TestAProblemInDNSIsShownAtItsDomain(t *testing.T) {
	for domain, want := range map[string]string{"www.example.org": "CNAME for www.example.org", "": "CNAME for example.com"} {
		acmCert := &acmcert.ACMCertificate{Status: v1alpha1.CertificateStatus{
			State: v1alpha1.StatePendingValidation, BlockingDomain: domain,
			ValidationRecords: []v1alpha1.ValidationRecord{{Type: "CNAME", Domain: "example.com"}, {Type: "CNAME", Domain: "www.example.org"}},
			Conditions:        []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Reason: "ZoneNotDelegated"}},
		}}
		assert.Equal(t, want, report.New("", acmCertSteps(acmcert.Target{}, acmCert)).Cause.Object)
	}
}
