package source_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const day = 24 * time.Hour

func billedNames(f *fixture.Fixture) (total int32) {
	f.Get(f.Issuer)
	for _, entry := range f.Issuer.Status.Usage {
		total += entry.BilledNames
	}
	return total
}

func TestWhatStopsARequest(t *testing.T) {
	for reason, arrange := range map[string]func(*fixture.Fixture, *acmcert.ACMCertificate){
		reconcileerr.ReasonPolicyRefused: func(f *fixture.Fixture, _ *acmcert.ACMCertificate) {
			f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = &v1alpha1.Policy{AllowedNames: []string{"example.org"}} })
		},
		reconcileerr.ReasonLimitReached: func(f *fixture.Fixture, _ *acmcert.ACMCertificate) {
			f.Update(f.Issuer, func() { f.Issuer.Spec.Limits.BilledNamesPerDay = new(int32(0)) })
		},
		reconcileerr.ReasonNotInACM: func(f *fixture.Fixture, acmCert *acmcert.ACMCertificate) {
			f.Annotate(acmCert, v1alpha1.LookupOnlyAnnotation, "true")
		},
		reconcileerr.ReasonNoHostedZone: func(f *fixture.Fixture, _ *acmcert.ACMCertificate) {
			f.DNS.NoZone[fixture.Host] = true
		},
	} {
		f := fixture.New(t, acmcert.ModeExportable)
		acmCert := f.Request("tls")
		arrange(f, acmCert)
		f.Reconcile(acmCert)
		assert.Equal(t, reason, fixture.Problem(acmCert).Reason)
		assert.Zero(t, f.ACM.Calls["RequestCertificate"], reason)
		assert.Zero(t, billedNames(f), reason)
	}
}

func TestARequestWithNoAnswerIsMadeAndCountedOnce(t *testing.T) {
	for name, failure := range map[string]error{"the reply is lost": cloudtest.LostReply(), "the call is lost": cloudtest.Timeout()} {
		f := fixture.New(t, acmcert.ModeExportable)
		acmCert := f.Request("tls")
		f.ACM.Errors["RequestCertificate"] = failure
		f.Reconcile(acmCert)
		clear(f.ACM.Errors)
		f.Issue(acmCert)
		assert.Len(t, f.ACM.Certificates, 1, name)
		assert.EqualValues(t, 1, billedNames(f), name)
	}
}

func TestARequestOverQuotaCostsNothingAndBacksOffUntilARefresh(t *testing.T) {
	f := fixture.New(t, acmcert.ModeExportable)
	acmCert := f.Request("tls")
	f.ACM.Errors["RequestCertificate"] = cloudtest.Error("LimitExceededException")
	f.Reconcile(acmCert)
	f.ReconcileAfter(time.Second, acmCert)
	assert.Equal(t, cloud.QuotaExceeded, fixture.Problem(acmCert).Reason)
	assert.Equal(t, 1, f.ACM.Calls["RequestCertificate"])
	assert.Zero(t, billedNames(f))

	f.Annotate(acmCert, v1alpha1.RefreshAnnotation, "1")
	f.Reconcile(acmCert)
	f.ReconcileAfter(time.Second, acmCert)
	assert.Equal(t, 2, f.ACM.Calls["RequestCertificate"], "each value acts once")

	f.Annotate(fixture.Certificate("tls"), v1alpha1.RefreshAnnotation, "1")
	f.Reconcile(acmCert)
	f.ReconcileAfter(time.Second, acmCert)
	assert.Equal(t, 3, f.ACM.Calls["RequestCertificate"], "a tenant may edit the Certificate")

	clear(f.ACM.Errors)
	f.Annotate(acmCert, v1alpha1.RefreshAnnotation, "2")
	f.Issue(acmCert)
}

func TestACertificateCanSkipTheDeletionDelayButNotRetain(t *testing.T) {
	for policy, want := range map[v1alpha1.RetentionPolicy]string{v1alpha1.Delete: "Delete/0s", v1alpha1.Retain: "Retain"} {
		f := fixture.New(t, acmcert.ModeFree)
		f.Update(f.Issuer, func() { f.Issuer.Spec.Deletion.Policy = policy })
		acmCert := f.Request("tls")
		f.Annotate(fixture.Certificate("tls"), v1alpha1.NoDeletionDelayAnnotation, "true")
		assert.Equal(t, want, f.ACM.Certificates[f.Issue(acmCert).Status.ARN].Tags[ownership.DeletionTag])
	}
}

func TestABudgetIsHeldUntilTheOutcomeOfARequestIsKnown(t *testing.T) {
	for name, failure := range map[string]error{"no answer": cloudtest.Timeout(), "a refusal": cloudtest.Error("AccessDeniedException")} {
		f := fixture.New(t, acmcert.ModeExportable)
		f.Update(f.Issuer, func() { f.Issuer.Spec.Limits.MonthlyBudgetUSD = new(int32(7)) })
		first, second := f.Request("first"), f.Request("second")
		f.ACM.Errors["RequestCertificate"] = failure
		f.Reconcile(first)
		clear(f.ACM.Errors)
		f.Restart()

		f.ReconcileAfter(time.Hour, second)
		f.Reconcile(first)
		assert.Len(t, f.ACM.Certificates, 1, name)
		assert.Equal(t, cloud.IsUncertain(failure), first.Status.ARN != "", name)
	}
}

func TestABudgetLetsThroughWhatTakesThePlaceOfARenewal(t *testing.T) {
	for name, test := range map[string]struct {
		age    time.Duration
		names  []string
		bought bool
	}{
		"a name is dropped when a renewal is due": {150 * day, []string{fixture.Host}, true},
		"a name is dropped early":                 {50 * day, []string{fixture.Host}, false},
		"a name is added when a renewal is due":   {150 * day, []string{fixture.Host, "new.example.org"}, false},
	} {
		f := fixture.New(t, acmcert.ModeExportable)
		f.Issue(f.Request("tls", "dead.example.org"))
		f.Clock.Step(test.age)
		certificate := fixture.Certificate("tls")
		f.Update(f.Issuer, func() { f.Issuer.Spec.Limits.MonthlyBudgetUSD = new(int32(0)) })
		f.Update(certificate, func() { certificate.Spec.DNSNames = test.names })
		next := f.CreateDesired("tls")
		f.Reconcile(next)
		assert.Equal(t, test.bought, next.Status.ARN != "", name)
	}
}
