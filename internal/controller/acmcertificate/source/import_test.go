package source_test

import (
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func imported(t *testing.T) (*fixture.Fixture, *acmcert.ACMCertificate, *cloudtest.Certificate) {
	t.Helper()
	f := fixture.New(t, acmcert.ModeImport)
	acmCert := f.Issue(f.Import("tls", f.Leaf()))
	return f, acmCert, f.ACM.Certificates[acmCert.Status.ARN]
}

func TestAnImportFollowsTheSecretUnderOneARN(t *testing.T) {
	f, acmCert, inACM := imported(t)
	f.Restart()
	f.ReconcileAfter(time.Minute, acmCert)
	assert.Equal(t, 1, f.ACM.Calls["ImportCertificate"], "an unchanged Secret is not imported again")

	inACM.Status = cloud.StatusExpired
	f.ReconcileAfter(91*day, acmCert)
	assert.Equal(t, v1alpha1.StateExpired, acmCert.Status.State)

	renewed := f.Leaf()
	f.PutInSecret("tls", renewed)
	f.Reconcile(acmCert)
	assert.Equal(t, v1alpha1.StateIssued, acmCert.Status.State)
	assert.Equal(t, renewed.X509, inACM.Pair.Leaf)
	assert.Len(t, f.ACM.Certificates, 1)
}

func TestWhatStopsAnImportAndAReimport(t *testing.T) {
	for reason, spoil := range map[string]func(*fixture.Fixture){
		reconcileerr.ReasonPolicyRefused: func(f *fixture.Fixture) {
			f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = &v1alpha1.Policy{AllowedNames: []string{fixture.Host}} })
			f.PutInSecret("tls", f.Leaf(keypairtest.Names(fixture.Host, "bank.example.org")))
		},
		reconcileerr.ReasonInvalidSecret: func(f *fixture.Fixture) {
			leaf := f.Leaf()
			leaf.Key = keypairtest.ECKey(256)
			f.PutInSecret("tls", leaf)
		},
		reconcileerr.ReasonNotYetValid: func(f *fixture.Fixture) {
			f.PutInSecret("tls", f.Leaf(keypairtest.Validity(f.Clock.Now().Add(time.Hour), f.Clock.Now().Add(day))))
		},
	} {
		f := fixture.New(t, acmcert.ModeImport)
		acmCert := f.Import("tls", f.Leaf())
		for imports := range 2 {
			spoil(f)
			f.Reconcile(acmCert)
			assert.Equal(t, reason, fixture.Problem(acmCert).Reason)
			assert.Equal(t, imports, f.ACM.Calls["ImportCertificate"], reason)
			f.PutInSecret("tls", f.Leaf())
			f.Issue(acmCert)
		}
	}
}

func TestAnImportWithNoAnswerIsNotRepeatedAtOnce(t *testing.T) {
	recreate := func(f *fixture.Fixture, acmCert *acmcert.ACMCertificate) {
		f.Delete(acmCert)
		*acmCert = *f.CreateDesired("tls")
	}
	for name, lose := range map[string]func(*fixture.Fixture, *acmcert.ACMCertificate){
		"nothing else is lost":          func(*fixture.Fixture, *acmcert.ACMCertificate) {},
		"the controller restarts":       func(f *fixture.Fixture, _ *acmcert.ACMCertificate) { f.Restart() },
		"the resource is created again": recreate,
		"both":                          func(f *fixture.Fixture, acmCert *acmcert.ACMCertificate) { recreate(f, acmCert); f.Restart() },
	} {
		f := fixture.New(t, acmcert.ModeImport)
		acmCert := f.Import("tls", f.Leaf())
		f.ACM.Errors["ImportCertificate"] = cloudtest.Timeout()
		f.Reconcile(acmCert)
		clear(f.ACM.Errors)

		lose(f, acmCert)
		f.ReconcileAfter(20*time.Second, acmCert)
		assert.Equal(t, reconcileerr.ReasonImporting, fixture.Problem(acmCert).Reason, name)
		assert.Equal(t, 1, f.ACM.Calls["ImportCertificate"], name)
		f.ReconcileAfter(70*time.Second, acmCert)
		assert.Equal(t, v1alpha1.StateIssued, acmCert.Status.State, name)
	}
}

func TestTheResultOfALostReplyIsFound(t *testing.T) {
	f := fixture.New(t, acmcert.ModeImport)
	acmCert := f.Import("tls", f.Leaf())
	f.ACM.Errors["ImportCertificate"] = cloudtest.LostReply()
	f.Reconcile(acmCert)
	f.Issue(acmCert)

	renewed := f.Leaf()
	f.PutInSecret("tls", renewed)
	f.Reconcile(acmCert)
	f.Reconcile(acmCert)
	assert.Equal(t, keypair.Serial(renewed.X509.SerialNumber), acmCert.Status.Serial)
	assert.Equal(t, 2, f.ACM.Calls["ImportCertificate"], "one import and one reimport")
}

func TestTheListingServesWhenTheSearchFails(t *testing.T) {
	for _, failure := range []error{cloudtest.Error("AccessDeniedException"), cloudtest.Error("ValidationException"), cloudtest.Timeout()} {
		for _, lost := range []error{cloudtest.LostReply(), cloudtest.Timeout()} {
			f := fixture.New(t, acmcert.ModeImport)
			acmCert := f.Import("tls", f.Leaf())
			f.ACM.Errors["ImportCertificate"] = lost
			f.Reconcile(acmCert)
			f.ACM.Errors = map[string]error{"SearchCertificates": failure}
			f.ReconcileAfter(2*time.Minute, acmCert)
			assert.Equal(t, v1alpha1.StateIssued, acmCert.Status.State, failure)
			assert.Len(t, f.ACM.Certificates, 1, failure)
		}
	}
}

func TestWhenACMKeepsItsCertificate(t *testing.T) {
	for reason, test := range map[string]struct {
		change    func(*fixture.Fixture, *cloudtest.Certificate)
		successor bool
	}{
		reconcileerr.ReasonNotOwned: {change: func(_ *fixture.Fixture, c *cloudtest.Certificate) {
			c.Tags = ownership.Tags{ownership.OwnerTag: "prod/blog/tls"}
		}},
		reconcileerr.ReasonPeerIsNewer: {change: func(f *fixture.Fixture, c *cloudtest.Certificate) {
			peer := f.Owner(fixture.Namespace, "tls")
			peer.ID = "peer"
			maps.Copy(c.Tags, peer.Tags(nil, f.Clock.Now()))
		}},
		reconcileerr.ReasonRetired: {successor: true, change: func(_ *fixture.Fixture, c *cloudtest.Certificate) {
			c.Tags[ownership.RetiredTag] = "yesterday"
		}},
		reconcileerr.ReasonReimportRefused: {successor: true, change: func(f *fixture.Fixture, _ *cloudtest.Certificate) {
			f.ACM.Errors["ImportCertificate"] = cloudtest.Error("ValidationException")
		}},
	} {
		f, acmCert, inACM := imported(t)
		before := inACM.Serial
		test.change(f, inACM)
		f.PutInSecret("tls", f.Leaf())
		f.Reconcile(acmCert)
		assert.Equal(t, reason, fixture.Problem(acmCert).Reason)
		assert.Equal(t, before, inACM.Serial, reason)

		clear(f.ACM.Errors)
		if successor := f.Successor(acmCert); assert.Equal(t, test.successor, successor != nil, reason) && test.successor {
			assert.NotEqual(t, inACM.ARN, f.Issue(successor).Status.ARN, reason)
		}
	}
}

func TestAnImportThatWouldCaptureAHost(t *testing.T) {
	f := fixture.New(t, acmcert.ModeImport)
	f.Guard.Discovery = reconcileerr.Blocked(reconcileerr.ReasonUntrustedCertificate, "It would be discovered.")
	acmCert := f.Import("tls", f.Leaf())
	f.Reconcile(acmCert)
	assert.Equal(t, reconcileerr.ReasonUntrustedCertificate, fixture.Problem(acmCert).Reason)
	assert.Empty(t, f.ACM.Certificates)

	f.Guard = fixture.Guard{Captured: "bank.example.com"}
	f.Issue(acmCert)
	f.PutInSecret("tls", f.Leaf(keypairtest.Names("*.example.com")))
	f.Reconcile(acmCert)
	assert.Equal(t, 1, f.ACM.Calls["ImportCertificate"], "the ARN that is attached keeps its certificate")
	all, err := f.Store.Of(t.Context(), acmcert.SecretOf(acmCert))
	assert.NoError(t, err)
	assert.Len(t, all, 2, "a successor imports it under a new ARN")
}
