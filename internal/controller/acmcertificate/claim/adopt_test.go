package claim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/agent"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func allowAdoption(f *fixture.Fixture) {
	f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = &v1alpha1.Policy{Adoption: v1alpha1.Allow} })
}

func TestAdoptARN(t *testing.T) {
	const offered, secretName = "prod/shop/tls", "secret.example.org"
	for name, test := range map[string]struct {
		change func(*fixture.Fixture, *cloudtest.Certificate)
		// refusal is part of the message, and is empty if the certificate is adopted.
		refusal string
	}{
		"offered": {func(*fixture.Fixture, *cloudtest.Certificate) {}, ""},
		"the issuer does not adopt": {func(f *fixture.Fixture, _ *cloudtest.Certificate) {
			f.Update(f.Issuer, func() { f.Issuer.Spec.Policy = nil })
		}, "policy.adoption is Deny"},
		"not offered": {func(_ *fixture.Fixture, c *cloudtest.Certificate) { clear(c.Tags) }, "its tags do not give it to this Secret"},
		"another tenant's, with other names": {func(_ *fixture.Fixture, c *cloudtest.Certificate) {
			c.Tags[ownership.OwnerTag], c.Names = "prod/blog/tls", []string{secretName}
		}, "its tags do not give it to this Secret"},
		"an earlier namespace's": {func(f *fixture.Fixture, c *cloudtest.Certificate) {
			earlier := f.Owner(fixture.Namespace, "tls")
			earlier.NamespaceUID = "earlier"
			c.Tags = tagsOf(f, earlier)
		}, "an earlier namespace of this name"},
		"retired":         {func(_ *fixture.Fixture, c *cloudtest.Certificate) { c.Tags[ownership.RetiredTag] = "yesterday" }, "it is retired"},
		"for mutual TLS":  {func(_ *fixture.Fixture, c *cloudtest.Certificate) { c.Kind = cloud.KindN2 }, "it is an Amazon N2 certificate"},
		"revoked":         {func(_ *fixture.Fixture, c *cloudtest.Certificate) { c.Status = cloud.StatusRevoked }, "it is REVOKED"},
		"not exportable":  {func(_ *fixture.Fixture, c *cloudtest.Certificate) { c.Exportable = false }, "the Certificate asks for"},
		"deleted":         {func(f *fixture.Fixture, c *cloudtest.Certificate) { delete(f.ACM.Certificates, c.ARN) }, "ACM does not find it"},
		"another account": {func(f *fixture.Fixture, _ *cloudtest.Certificate) { f.ACM.AccountID = "444455556666" }, "of account 444455556666"},
	} {
		t.Run(name, func(t *testing.T) {
			f := fixture.New(t, acmcert.ModeExportable)
			allowAdoption(f)
			acmCert := f.Request("tls")
			existing := f.ACM.AddIssued(f.Order(), ownership.Tags{ownership.OwnerTag: offered})
			f.Annotate(fixture.Certificate("tls"), v1alpha1.AdoptARNAnnotation, existing.ARN)
			test.change(f, existing)

			f.Reconcile(acmCert)
			assert.Zero(t, f.ACM.Calls["RequestCertificate"], "nothing is bought in its place")
			if test.refusal == "" {
				assert.Equal(t, existing.ARN, acmCert.Status.ARN)
				assert.Equal(t, string(v1alpha1.Retain), existing.Tags[ownership.DeletionTag])
				return
			}
			assert.Empty(t, acmCert.Status.ARN)
			assert.Zero(t, f.ACM.Calls["AddTagsToCertificate"])
			assert.Contains(t, fixture.Problem(acmCert).Message, test.refusal)
			assert.NotContains(t, fixture.Problem(acmCert).Message, secretName)
		})
	}
}

func TestAnOfferIsNeitherTakenNorBoughtAgainWhileTheIssuerDoesNotAdopt(t *testing.T) {
	f := fixture.New(t, acmcert.ModeExportable)
	acmCert := f.Request("tls")
	existing := f.ACM.AddIssued(f.Order(), ownership.Tags{ownership.OwnerTag: "prod/shop/tls"})
	f.Reconcile(acmCert)
	assert.Empty(t, acmCert.Status.ARN)
	assert.Equal(t, reconcileerr.ReasonPolicyRefused, fixture.Problem(acmCert).Reason)

	allowAdoption(f)
	assert.Equal(t, existing.ARN, f.Issue(acmCert).Status.ARN)
}

func TestAnImportWithNoOwnerIsAdoptedOnlyByTheSecretThatHoldsIt(t *testing.T) {
	withAgent := func(_ *storetest.Cluster, options *store.Options) { options.AgentIssuer = "acm" }
	for _, annotation := range []string{v1alpha1.AdoptARNAnnotation, agent.ARNAnnotation} {
		f := fixture.New(t, acmcert.ModeImport, withAgent)
		allowAdoption(f)
		leaf := f.Leaf()
		existing, acmCert := f.ACM.AddImported(fixture.PairOf(leaf), nil), f.Import("tls", f.Leaf())
		f.Annotate(fixture.Secret("tls"), agent.EnabledAnnotation, "true")
		f.Annotate(fixture.Secret("tls"), annotation, existing.ARN)

		f.Reconcile(acmCert)
		assert.Contains(t, fixture.Problem(acmCert).Message, "the Secret holds another certificate", annotation)
		f.PutInSecret("tls", leaf)
		assert.Equal(t, existing.ARN, f.Issue(acmCert).Status.ARN, annotation)
		assert.Zero(t, f.ACM.Calls["ImportCertificate"], annotation)
	}
}

func TestOnlyTheAgentsImportIsRetained(t *testing.T) {
	for agentIssuer, retained := range map[string]bool{"acm": true, "other": false} {
		f := fixture.New(t, acmcert.ModeImport, func(_ *storetest.Cluster, options *store.Options) { options.AgentIssuer = agentIssuer })
		acmCert := f.Import("tls", f.Leaf())
		f.Annotate(fixture.Secret("tls"), agent.EnabledAnnotation, "true")
		tags := f.ACM.Certificates[f.Issue(acmCert).Status.ARN].Tags
		assert.Equal(t, retained, tags[ownership.DeletionTag] == string(v1alpha1.Retain), agentIssuer)
	}
}
