package attacher

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

func TestAnARNIsNotAttachedWhileAReimportWidensIt(t *testing.T) {
	const group = "alb.ingress.kubernetes.io/group.name: storefront, "
	wider := keypairtest.SelfSigned(keypairtest.Names("lab.example.com", "*.example.com"))
	for name, c := range map[string]struct {
		end      func(*fixture, *acmcert.ACMCertificate)
		attached bool
	}{
		"it succeeds": {end: func(f *fixture, acmCert *acmcert.ACMCertificate) {
			f.UpdateStatus(acmCert, func() { acmCert.Status.DNSNames, acmCert.Status.Chain = wider.X509.DNSNames, string(wider.ChainPEM()) })
		}},
		"it fails": {end: func(f *fixture, _ *acmcert.ACMCertificate) { f.Clock.Step(2 * time.Minute) }, attached: true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.Apply("Ingress", "bank/web", group+arnsKey+": '"+f.foreignARN("bank.example.com")+"'", rules("bank.example.com"))
			arn := f.Import("tls", imported, selfSigned("lab.example.com"))
			acmCerts, err := f.Store.WithARN(t.Context(), arn)
			require.NoError(t, err)
			host, err := f.Planner.CapturedByReimport(t.Context(), f.ACM, acmCerts[0], wider.ChainPEM())
			require.NoError(t, err)
			require.Empty(t, host, "no load balancer wants the certificate yet")

			f.Apply("Ingress", "web", group+attachTrue, rules("lab.example.com")+", tls: [{secretName: tls, hosts: [lab.example.com]}]")
			assert.Empty(t, f.ingress("web"))
			assert.NotContains(t, f.Told("web"), "Warning")

			c.end(f, acmCerts[0])
			if c.attached {
				assert.Equal(t, []string{arn}, f.ingress("web"))
				return
			}
			assert.Empty(t, f.ingress("web"))
			assert.Contains(t, f.Told("web"), "could serve it for bank.example.com")
		})
	}
}

func TestAReimportWithTheSameSerialNumberDoesNotInheritTrust(t *testing.T) {
	const group = "alb.ingress.kubernetes.io/group.name: storefront, "
	f, ca := newFixture(t), keypairtest.NewCA("Public")
	f.Planner.Roots.AddCert(ca.X509)
	arn := f.Import("tls", imported, ca.Leaf(keypairtest.Names("*.example.com")))
	f.Apply("Ingress", "alone", attachTrue, rules("lab.example.com"))
	require.Equal(t, []string{arn}, f.ingress("alone"))

	acmCerts, err := f.Store.WithARN(t.Context(), arn)
	require.NoError(t, err)
	f.UpdateStatus(acmCerts[0], func() { acmCerts[0].Status.Chain = string(selfSigned("*.example.com").ChainPEM()) })
	f.Apply("Ingress", "bank/web", group+arnsKey+": '"+f.foreignARN("bank.example.com")+"'", rules("bank.example.com"))
	f.Apply("Ingress", "web", group+attachTrue, rules("lab.example.com"))
	assert.Empty(t, f.ingress("web"))
}
