package source_test

import (
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// selecting returns a Fixture whose issuer selects the certificates that addShared makes.
func selecting(t *testing.T, mode acmcert.Mode, fallback v1alpha1.Fallback) *fixture.Fixture {
	f := fixture.New(t, mode)
	f.Update(f.Issuer, func() {
		f.Issuer.Spec.Existing = &v1alpha1.Existing{Tags: map[string]v1alpha1.TagValue{"shared": "yes"}, Fallback: fallback}
	})
	return f
}

func addShared(f *fixture.Fixture, changes ...func(*cloud.Order)) *cloudtest.Certificate {
	order := f.Order()
	for _, change := range changes {
		change(&order)
	}
	return f.ACM.AddIssued(order, ownership.Tags{"shared": "yes"})
}

func asWildcard(order *cloud.Order) { order.Names = dnsname.Covering(fixture.Host)[1:] }

func assertOnlyRead(t *testing.T, f *fixture.Fixture) {
	t.Helper()
	for _, write := range []string{"RequestCertificate", "AddTagsToCertificate", "RemoveTagsFromCertificate", "RenewCertificate", "DeleteCertificate"} {
		assert.Zero(t, f.ACM.Calls[write], write)
	}
}

func TestWhichExistingCertificateFits(t *testing.T) {
	const free, exported, private = acmcert.ModeFree, acmcert.ModeExportable, acmcert.ModePrivate
	same := func(*cloud.Order) {}
	for name, tc := range map[string]struct {
		mode    acmcert.Mode
		change  func(*cloud.Order)
		refusal string
	}{
		"the same names":                {mode: free, change: same},
		"a wildcard":                    {mode: free, change: asWildcard},
		"another key type":              {mode: free, change: func(o *cloud.Order) { o.KeyAlgorithm = "RSA_2048" }},
		"a private CA":                  {mode: free, change: func(o *cloud.Order) { o.CAARN = "arn:ca" }, refusal: "it is from a private CA"},
		"other names":                   {mode: free, change: func(o *cloud.Order) { o.Names = []string{"other.test"} }, refusal: "No certificate there has any of the names"},
		"export, the same names":        {mode: exported, change: same},
		"export, a wildcard's key":      {mode: exported, change: asWildcard, refusal: "its key also serves names that the Certificate does not list"},
		"export, not exportable":        {mode: exported, change: func(o *cloud.Order) { o.Exportable = false }, refusal: "it is not exportable"},
		"export, another key type":      {mode: exported, change: func(o *cloud.Order) { o.KeyAlgorithm = "RSA_2048" }, refusal: "it has the key type RSA_2048"},
		"private, the issuer's CA":      {mode: private, change: same},
		"private, another CA":           {mode: private, change: func(o *cloud.Order) { o.CAARN = "arn:other" }, refusal: "it is from arn:other"},
		"private, a public certificate": {mode: private, change: func(o *cloud.Order) { o.CAARN = "" }, refusal: "it is not from a private CA"},
	} {
		t.Run(name, func(t *testing.T) {
			f := selecting(t, tc.mode, v1alpha1.FallbackNever)
			shared, acmCert := addShared(f, tc.change), f.Request("tls")
			f.Reconcile(acmCert)
			assertOnlyRead(t, f)
			if tc.refusal == "" {
				assert.Equal(t, v1alpha1.StateIssued, acmCert.Status.State)
				assert.Equal(t, shared.ARN, acmCert.Status.ARN)
				assert.Equal(t, []string{fixture.Host}, acmcert.OfferedNames(acmCert), "a namespace is offered only what the policy has judged")
				assert.Empty(t, f.EventsWithReason(reconcileerr.ReasonBilled))
				return
			}
			assert.Empty(t, acmCert.Status.ARN)
			assert.Equal(t, reconcileerr.ReasonNoExisting, fixture.Problem(acmCert).Reason)
			assert.Regexp(t, "Looked in us-east-1 of account 111122223333 for .*"+fixture.Host+".*"+tc.refusal, fixture.Problem(acmCert).Message)
		})
	}
}

func TestTheNarrowestExistingCertificateWins(t *testing.T) {
	f := selecting(t, acmcert.ModeFree, "")
	exact := addShared(f)
	f.Clock.Step(time.Hour)
	addShared(f, asWildcard)
	assert.Equal(t, exact.ARN, f.Issue(f.Request("tls")).Status.ARN)
}

func TestAnExistingImportMustBePubliclyTrusted(t *testing.T) {
	for _, trusted := range []bool{true, false} {
		f := selecting(t, acmcert.ModeFree, v1alpha1.FallbackNever)
		leaf := f.Leaf()
		if trusted {
			f.Roots.AddCert(leaf.X509)
		}
		imported, acmCert := f.ACM.AddImported(fixture.PairOf(leaf), ownership.Tags{"shared": "yes"}), f.Request("tls")
		f.Reconcile(acmCert)
		assert.Equal(t, trusted, acmCert.Status.ARN == imported.ARN, fixture.Problem(acmCert).Message)
	}
}

func TestThePolicyJudgesTheNamesBeforeAnExistingCertificateIsUsed(t *testing.T) {
	f := selecting(t, acmcert.ModeFree, "")
	f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = &v1alpha1.Policy{AllowedNames: []string{"other.test"}} })
	addShared(f)
	acmCert := f.Request("tls")
	f.Reconcile(acmCert)
	assert.Empty(t, acmCert.Status.ARN)
	assert.Equal(t, reconcileerr.ReasonPolicyRefused, fixture.Problem(acmCert).Reason)
}

func TestADeniedReadNeverLeadsToAPurchase(t *testing.T) {
	for _, read := range []string{"ListCertificates", "ListTagsForCertificate", "DescribeCertificate"} {
		f := selecting(t, acmcert.ModeFree, "")
		shared, acmCert := addShared(f, asWildcard), f.Request("tls")
		f.ACM.Errors[read] = cloudtest.Error("AccessDeniedException")
		f.Reconcile(acmCert)
		assert.Empty(t, acmCert.Status.ARN, read)

		delete(f.ACM.Errors, read)
		f.ReconcileAfter(time.Hour, acmCert)
		assert.Equal(t, shared.ARN, acmCert.Status.ARN, read)
		assertOnlyRead(t, f)
	}
}

func TestASelectedCertificateThatIsPendingIsAwaited(t *testing.T) {
	f := selecting(t, acmcert.ModeExportable, "")
	pending, acmCert := f.ACM.AddPending(f.Order(), ownership.Tags{"shared": "yes"}), f.Request("tls")
	f.Reconcile(acmCert)
	assert.Contains(t, fixture.Problem(acmCert).Message, "Waiting for ACM to issue "+pending.ARN)
	f.ACM.Issue(pending.ARN)
	f.ReconcileAfter(time.Minute, acmCert)
	assert.Equal(t, pending.ARN, acmCert.Status.ARN)
	assertOnlyRead(t, f)
}

func TestAnExistingCertificateIsOnlyWatched(t *testing.T) {
	f := selecting(t, acmcert.ModeExportable, "")
	shared := addShared(f)
	acmCert := f.Issue(f.Request("tls"))
	clear(f.ACM.Calls)
	for range 24 {
		f.ReconcileAfter(time.Hour, acmCert)
	}
	assert.Equal(t, 1, f.ACM.Calls["DescribeCertificate"])
	assert.Equal(t, 1, f.ACM.Calls["ListTagsForCertificate"])

	f.ACM.Issue(shared.ARN)
	f.ReconcileAfter(time.Minute, acmCert)
	assert.Equal(t, shared.Serial, acmCert.Status.Serial, "its owner has renewed it")
	certificate := fixture.Certificate("tls")
	f.Delete(certificate)
	f.ReconcileAfter(48*time.Hour, acmCert)
	assertOnlyRead(t, f)
}

func TestAnExistingCertificateGivesWay(t *testing.T) {
	for name, change := range map[string]func(*fixture.Fixture, *cloudtest.Certificate){
		"revoked":  func(_ *fixture.Fixture, c *cloudtest.Certificate) { c.Status = cloud.StatusRevoked },
		"deleted":  func(f *fixture.Fixture, c *cloudtest.Certificate) { delete(f.ACM.Certificates, c.ARN) },
		"untagged": func(f *fixture.Fixture, c *cloudtest.Certificate) { clear(c.Tags); f.Clock.Step(25 * time.Hour) },
		"no longer wanted": func(f *fixture.Fixture, _ *cloudtest.Certificate) {
			f.Update(f.Issuer, func() { f.Issuer.Spec.Existing = nil })
		},
		"not renewed": func(f *fixture.Fixture, _ *cloudtest.Certificate) { f.Clock.Step(cloudtest.Lifetime - 24*time.Hour) },
		"replace": func(f *fixture.Fixture, _ *cloudtest.Certificate) {
			f.Annotate(fixture.Certificate("tls"), v1alpha1.ReplaceAnnotation, "once")
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := selecting(t, acmcert.ModeFree, "")
			shared := addShared(f)
			first := f.Issue(f.Request("tls"))
			change(f, shared)
			f.ReconcileAfter(time.Minute, first)
			assertOnlyRead(t, f)
			require.NotNil(t, f.Successor(first), fixture.Problem(first).Message)
			second := f.Issue(f.Successor(first))
			assert.NotEqual(t, shared.ARN, second.Status.ARN)
			assert.False(t, acmcert.Existing(second))
			assert.NotContains(t, shared.Tags, ownership.OwnerTag)
		})
	}
}

func TestConsumersMoveToTheOwnersReplacement(t *testing.T) {
	f := selecting(t, acmcert.ModeFree, v1alpha1.FallbackNever)
	addShared(f)
	first := f.Issue(f.Request("tls"))
	f.Clock.Step(time.Hour)
	f.ACM.AddIssued(f.Order(), nil)
	addShared(f, asWildcard)
	f.Reconcile(first)
	assert.Nil(t, f.Successor(first), "one is not selected, and one has other names")

	newer := addShared(f)
	f.ReconcileAfter(time.Minute, first)
	assert.Equal(t, newer.ARN, f.Issue(f.Successor(first)).Status.ARN)
	assertOnlyRead(t, f)
}

func TestConsumersFollowAnOwnerWhoChangesTheNames(t *testing.T) {
	const other = "other.example.org"
	named := func(names ...string) func(*cloud.Order) { return func(order *cloud.Order) { order.Names = names } }
	for name, test := range map[string]struct {
		before, after func(*cloud.Order)
		follows       bool
	}{
		"a name is added":       {named(fixture.Host), named(fixture.Host, other), true},
		"a name is dropped":     {named(fixture.Host, other), named(fixture.Host), true},
		"our name is dropped":   {named(fixture.Host, other), named(other), false},
		"an unrelated wildcard": {named(fixture.Host), asWildcard, false},
	} {
		f := selecting(t, acmcert.ModeFree, v1alpha1.FallbackNever)
		addShared(f, test.before)
		acmCert := f.Issue(f.Request("tls"))
		f.Clock.Step(time.Hour)
		next := addShared(f, test.after)
		f.ReconcileAfter(time.Minute, acmCert)
		successor := f.Successor(acmCert)
		require.Equal(t, test.follows, successor != nil, name)
		if test.follows {
			assert.Equal(t, next.ARN, f.Issue(successor).Status.ARN, name)
			f.ReconcileAfter(time.Hour, successor)
			assert.Nil(t, f.Successor(successor), name)
		}
	}
}

func TestAnOwnerWhoDoesNotRenewIsNoticedInTime(t *testing.T) {
	for fallback, follows := range map[v1alpha1.Fallback]string{v1alpha1.FallbackNever: "No new certificate is requested", v1alpha1.FallbackRequest: "a new certificate is requested at"} {
		f := selecting(t, acmcert.ModeFree, fallback)
		shared := addShared(f)
		acmCert := f.Issue(f.Request("tls"))
		for fixture.Problem(acmCert).Reason != reconcileerr.ReasonExpiring && f.Clock.Now().Before(shared.NotAfter) {
			f.ReconcileAfter(24*time.Hour, acmCert)
		}
		assert.Contains(t, fixture.Problem(acmCert).Message, follows)
		assert.Greater(t, shared.NotAfter.Sub(f.Clock.Now()), 21*24*time.Hour)
		assert.Nil(t, f.Successor(acmCert))
	}
}

func TestAddingExistingMovesNothingUntilTheUserAsks(t *testing.T) {
	f := fixture.New(t, acmcert.ModeExportable)
	shared := addShared(f)
	own := f.Issue(f.Request("tls"))
	warnings := f.EventsWithReason(reconcileerr.ReasonExistingNotUsed)
	require.NotEmpty(t, warnings)
	assert.Contains(t, warnings[0].Message, shared.ARN)

	f.Update(f.Issuer, func() { f.Issuer.Spec.Existing = &v1alpha1.Existing{ARNs: []string{shared.ARN}} })
	f.ReconcileAfter(48*time.Hour, own)
	assert.Nil(t, f.Successor(own))

	// The Warning's advice works.
	f.Annotate(fixture.Certificate("tls"), v1alpha1.ReplaceAnnotation, "once")
	f.Reconcile(own)
	assert.Equal(t, shared.ARN, f.Issue(f.Successor(own)).Status.ARN)
}

func TestAnExistingCertificateCanBeAdopted(t *testing.T) {
	f := selecting(t, acmcert.ModeFree, "")
	f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = &v1alpha1.Policy{Adoption: v1alpha1.Allow} })
	shared := addShared(f)
	first := f.Issue(f.Request("tls"))
	shared.Tags[ownership.OwnerTag] = "prod/shop/tls"
	f.Annotate(fixture.Certificate("tls"), v1alpha1.AdoptARNAnnotation, shared.ARN)
	f.Reconcile(first)
	second := f.Issue(f.Successor(first))
	assert.Equal(t, shared.ARN, second.Status.ARN)
	assert.False(t, acmcert.Existing(second))
}

func TestARequestWaitsForTheShimToSplitItsHosts(t *testing.T) {
	f := selecting(t, acmcert.ModeFree, "")
	addShared(f)
	f.Delete(f.Request("tls"))
	certificate := fixture.Certificate("tls")
	f.Update(certificate, func() {
		certificate.Labels = map[string]string{v1alpha1.ShimLabel: "true"}
		certificate.Spec = cmapi.CertificateSpec{SecretName: "tls", IssuerRef: certificate.Spec.IssuerRef, DNSNames: []string{fixture.Host, "other.test"}}
	})
	acmCert := f.CreateDesired("tls")
	f.Reconcile(acmCert)
	assert.Equal(t, []string{fixture.Host}, acmCert.Status.CoveredByExisting)
	assertOnlyRead(t, f)

	f.ReconcileAfter(6*time.Minute, acmCert)
	assert.NotEmpty(t, acmCert.Status.ARN, "the wait has an end")
	assert.Empty(t, acmCert.Status.CoveredByExisting)
}

func TestTagsAreReadAfreshBeforeAPurchase(t *testing.T) {
	f := fixture.New(t, acmcert.ModeExportable)
	f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = &v1alpha1.Policy{Adoption: v1alpha1.Allow} })
	tagged := f.ACM.AddIssued(f.Order(), ownership.Tags{ownership.OwnerTag: "prod/shop/tls"})
	f.ACM.Recent = map[string]ownership.Tags{tagged.ARN: {ownership.OwnerTag: "prod/bank/tls"}}
	assert.Equal(t, tagged.ARN, f.Issue(f.Request("tls")).Status.ARN)
}

func TestABilledFallbackWaitsUntilACMListsANewCertificate(t *testing.T) {
	for _, appears := range []bool{true, false} {
		f := selecting(t, acmcert.ModeExportable, "")
		acmCert := f.Request("tls")
		f.Reconcile(acmCert)
		f.ReconcileAfter(20*time.Second, acmCert)
		assertOnlyRead(t, f)

		if appears {
			addShared(f)
		}
		f.ReconcileAfter(11*time.Second, acmCert)
		assert.NotEmpty(t, acmCert.Status.ARN)
		assert.Len(t, f.ACM.Certificates, 1)
	}
}
