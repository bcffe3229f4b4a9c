package acmcertificate_test

import (
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func TestAnEndedCertificateGetsASuccessor(t *testing.T) {
	for state, end := range map[v1alpha1.State]func(*fixture.Fixture, *cloudtest.Certificate){
		v1alpha1.StateRevoked: func(_ *fixture.Fixture, c *cloudtest.Certificate) { c.Status = cloud.StatusRevoked },
		v1alpha1.StateExpired: func(_ *fixture.Fixture, c *cloudtest.Certificate) { c.Status = cloud.StatusExpired },
		v1alpha1.StateDeleted: func(f *fixture.Fixture, c *cloudtest.Certificate) { delete(f.ACM.Certificates, c.ARN) },
	} {
		f := fixture.New(t, acmcert.ModeExportable)
		first := f.Issue(f.Request("tls"))
		end(f, f.ACM.Certificates[first.Status.ARN])
		f.ReconcileAfter(time.Minute, first)
		f.Reconcile(first)
		assert.Equal(t, string(state), fixture.Problem(first).Reason)

		second := f.Issue(f.Successor(first))
		assert.Equal(t, first.Status.ARN, second.Spec.Replaces.ARN, state)
		end(f, f.ACM.Certificates[second.Status.ARN])
		f.ReconcileAfter(time.Minute, second)
		assert.Nil(t, f.Successor(second), "%s: a second billed replacement waits", state)
		f.ReconcileAfter(time.Hour, second)
		assert.NotNil(t, f.Successor(second), state)
	}
}

func TestDisabledRenewalForbidsASuccessorUntilTheUserAsks(t *testing.T) {
	f := fixture.New(t, acmcert.ModeExportable)
	acmCert, certificate := f.Issue(f.Request("tls")), fixture.Certificate("tls")
	f.Update(certificate, func() {
		certificate.Spec.Renewal = &cmapi.CertificateRenewal{Policy: cmapi.CertificateRenewalPolicyDisabled}
	})
	f.ACM.Certificates[acmCert.Status.ARN].Status = cloud.StatusRevoked
	f.ReconcileAfter(time.Minute, acmCert)
	assert.Nil(t, f.Successor(acmCert))

	setIssuing(f)
	f.Reconcile(acmCert)
	assert.NotNil(t, f.Successor(acmCert))
}

func TestACAAFailureIsRetriedOnlyOnceDNSAllowsAmazon(t *testing.T) {
	f := fixture.New(t, acmcert.ModeFree)
	acmCert := f.Request("tls")
	f.Reconcile(acmCert)
	inACM := f.ACM.Certificates[acmCert.Status.ARN]
	inACM.Status, inACM.FailureReason = "FAILED", source.FailureCAA
	f.DNS.CAA[fixture.Host] = true
	f.ReconcileAfter(time.Second, acmCert)
	assert.Equal(t, v1alpha1.StateFailed, acmCert.Status.State)
	assert.Nil(t, f.Successor(acmCert))

	clear(f.DNS.CAA)
	f.ReconcileAfter(time.Minute, acmCert)
	f.ReconcileAfter(time.Minute, acmCert)
	assert.NotNil(t, f.Successor(acmCert))
}

func TestARequestThatTimedOutIsRepeatedOnlyOnceItsRecordResolves(t *testing.T) {
	for name, remedy := range map[string]func(*fixture.Fixture, *acmcert.ACMCertificate){
		"the record is created": func(f *fixture.Fixture, acmCert *acmcert.ACMCertificate) {
			record := acmCert.Status.ValidationRecords[0]
			f.DNS.Published[record.Name] = record.Value
		},
		"the user asks for a retry": func(f *fixture.Fixture, acmCert *acmcert.ACMCertificate) {
			f.Annotate(acmCert, v1alpha1.RefreshAnnotation, "1")
		},
	} {
		f := fixture.New(t, acmcert.ModeFree)
		f.UseManualSolver()
		acmCert := f.Request("tls")
		f.Reconcile(acmCert)
		f.ReconcileAfter(time.Second, acmCert)
		f.ACM.Certificates[acmCert.Status.ARN].Status = source.FailureTimedOut
		for range 3 {
			assert.LessOrEqual(t, f.ReconcileAfter(100*24*time.Hour, acmCert), 30*time.Second, name)
			assert.Nil(t, f.Successor(acmCert), name)
			assert.Equal(t, reconcileerr.ReasonRecordNotResolving, fixture.Problem(acmCert).Reason, name)
			f.Restart()
		}
		remedy(f, acmCert)
		f.ReconcileAfter(30*time.Second, acmCert)
		assert.NotNil(t, f.Successor(acmCert), name)
	}
}

func TestTheReplaceAnnotationRetiresTheCertificateOnce(t *testing.T) {
	f := fixture.New(t, acmcert.ModeExportable)
	first := f.Issue(f.Request("tls"))
	f.Annotate(fixture.Certificate("tls"), v1alpha1.ReplaceAnnotation, "key leaked")
	f.Reconcile(first)
	assert.True(t, f.ACM.Certificates[first.Status.ARN].Tags.Retired())

	second := f.Issue(f.Successor(first))
	assert.NotEqual(t, first.Status.ARN, second.Status.ARN)
	f.ReconcileAfter(day, second)
	assert.Nil(t, f.Successor(second))
}

func TestTheReplaceAnnotationDoesNotRetireAnotherOwnersCertificate(t *testing.T) {
	f := fixture.New(t, acmcert.ModeExportable)
	acmCert := f.Issue(f.Request("tls"))
	inACM := f.ACM.Certificates[acmCert.Status.ARN]
	inACM.Tags = ownership.Tags{ownership.OwnerTag: "prod/blog/tls"}
	f.Annotate(fixture.Certificate("tls"), v1alpha1.ReplaceAnnotation, "key leaked")
	f.Reconcile(acmCert)
	assert.False(t, inACM.Tags.Retired())
	assert.Equal(t, reconcileerr.ReasonNotOwned, fixture.Problem(acmCert).Reason)
}

func TestAdoptARNMovesAnIssuedSecretToTheNamedCertificate(t *testing.T) {
	f := fixture.New(t, acmcert.ModeFree)
	f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = &v1alpha1.Policy{Adoption: v1alpha1.Allow} })
	acmCert := f.Issue(f.Request("tls"))
	offered := f.ACM.AddIssued(f.Order(), ownership.Tags{ownership.OwnerTag: "prod/shop/tls"})
	f.Annotate(fixture.Certificate("tls"), v1alpha1.AdoptARNAnnotation, offered.ARN)
	f.Reconcile(acmCert)
	assert.Equal(t, offered.ARN, f.Issue(f.Successor(acmCert)).Status.ARN)
}
