package source_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const other = "other.example.org"

// blocked returns the reason for each blocked domain.
func blocked(acmCert *acmcert.ACMCertificate) map[string]string {
	reasons := map[string]string{}
	for _, domain := range acmCert.Status.BlockedDomains {
		reasons[domain.Domain] = domain.Reason
	}
	return reasons
}

func createRecord(f *fixture.Fixture, acmCert *acmcert.ACMCertificate, domain string) {
	for _, record := range acmCert.Status.ValidationRecords {
		if record.Domain == domain {
			f.DNS.Published[record.Name] = record.Value
		}
	}
}

func TestValidationSaysWhatEachDomainWaitsFor(t *testing.T) {
	const manual, missing, caa = reconcileerr.ReasonManualValidation, reconcileerr.ReasonRecordNotResolving, reconcileerr.ReasonCAAForbidsAmazon
	f := fixture.New(t, acmcert.ModeFree)
	f.UseManualSolver()
	acmCert := f.Request("tls", other)
	after := func(wait time.Duration, reason string, domains map[string]string) {
		t.Helper()
		f.ReconcileAfter(wait, acmCert)
		assert.Equal(t, reason, fixture.Problem(acmCert).Reason)
		assert.Equal(t, domains, blocked(acmCert))
	}
	after(0, reconcileerr.ReasonRequesting, map[string]string{})
	after(time.Second, manual, map[string]string{fixture.Host: manual, other: manual})
	for i, record := range acmCert.Status.ValidationRecords {
		assert.Contains(t, fixture.Problem(acmCert).Message, record.Name)
		assert.Contains(t, acmCert.Status.BlockedDomains[i].Message, record.Name)
		assert.NotContains(t, acmCert.Status.BlockedDomains[1-i].Message, record.Name)
	}
	after(10*time.Second, missing, map[string]string{fixture.Host: missing, other: missing})

	createRecord(f, acmCert, fixture.Host)
	f.Restart()
	after(time.Second, missing, map[string]string{other: missing})
	f.DNS.CAA[fixture.Host] = true
	after(10*time.Second, caa, map[string]string{fixture.Host: caa, other: missing})

	clear(f.DNS.CAA)
	createRecord(f, acmCert, other)
	after(day, reconcileerr.ReasonValidating, map[string]string{})
	f.ReconcileAfter(5*time.Second, acmCert)
	f.ACM.Issue(acmCert.Status.ARN)
	assert.LessOrEqual(t, f.Reconcile(acmCert), time.Minute)
	assert.True(t, acmcert.Issued(acmCert))
}

func TestTheRecordsOfAnIssuedCertificateArePutBack(t *testing.T) {
	f := fixture.New(t, acmcert.ModeFree)
	acmCert := f.Issue(f.Request("tls"))
	clear(f.DNS.Published)
	f.ReconcileAfter(30*time.Minute, acmCert)
	assert.Len(t, f.DNS.Published, 1)
	assert.Empty(t, blocked(acmCert))
}

func TestWhatWillStopARenewalIsReportedBeforeIt(t *testing.T) {
	for reason, kill := range map[string]func(*fixture.Fixture, *acmcert.ACMCertificate){
		reconcileerr.ReasonCAAForbidsAmazon: func(f *fixture.Fixture, _ *acmcert.ACMCertificate) { f.DNS.CAA[other] = true },
		reconcileerr.ReasonNoHostedZone: func(f *fixture.Fixture, _ *acmcert.ACMCertificate) {
			clear(f.DNS.Published)
			f.DNS.NoZone[other] = true
		},
		reconcileerr.ReasonRecordNotResolving: func(f *fixture.Fixture, acmCert *acmcert.ACMCertificate) {
			f.UseManualSolver()
			clear(f.DNS.Published)
			createRecord(f, acmCert, fixture.Host)
		},
	} {
		f := fixture.New(t, acmcert.ModeFree)
		acmCert := f.Issue(f.Request("tls", other))
		kill(f, acmCert)
		f.ReconcileAfter(30*time.Minute, acmCert)
		assert.Equal(t, map[string]string{other: reason}, blocked(acmCert))
		assert.Equal(t, reason, fixture.Problem(acmCert).Reason)
		assert.False(t, acmcert.RenewalStuck(acmCert), reason)

		f.ACM.Certificates[acmCert.Status.ARN].Renewal = cloud.Renewal{Status: cloud.RenewalValidating, UpdatedAt: f.Clock.Now()}
		f.ReconcileAfter(30*time.Minute, acmCert)
		assert.True(t, acmcert.RenewalStuck(acmCert), reason)
		assert.Equal(t, map[string]string{other: reason}, blocked(acmCert))
	}
}

func TestInAStuckRenewalACMsWordCounts(t *testing.T) {
	f := fixture.New(t, acmcert.ModeFree)
	f.UseManualSolver()
	acmCert := f.Issue(f.Request("tls", other))
	// The controller's resolvers see the opposite of what ACM sees.
	createRecord(f, acmCert, other)
	inACM := f.ACM.Certificates[acmCert.Status.ARN]
	inACM.Renewal, inACM.ProvenForRenewal = cloud.Renewal{Status: cloud.RenewalValidating, UpdatedAt: f.Clock.Now()}, []string{fixture.Host}
	f.ReconcileAfter(day, acmCert)
	assert.Equal(t, map[string]string{other: reconcileerr.ReasonRecordNotResolving}, blocked(acmCert))
}

func TestAFailedRenewalNamesTheDomainWithTheCAARecord(t *testing.T) {
	f := fixture.New(t, acmcert.ModeFree)
	acmCert := f.Issue(f.Request("tls", other))
	f.DNS.CAA[other] = true
	f.ACM.Certificates[acmCert.Status.ARN].Renewal = cloud.Renewal{Status: cloud.RenewalFailed, Reason: source.FailureCAA}
	f.ReconcileAfter(day, acmCert)
	assert.Contains(t, fixture.Problem(acmCert).Message, "(CAA_ERROR). Add a CAA record to "+other)
	assert.Equal(t, other, acmCert.Status.BlockingDomain)
}
