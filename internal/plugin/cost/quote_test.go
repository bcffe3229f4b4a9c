package cost

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/manifest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

func quoteOf(t *testing.T, year int, objects ...string) (*Quote, error) {
	const issuers = `{apiVersion: awsacm.cert-manager.io/v1alpha1, kind: AWSACMClusterIssuer, metadata: {name: billed}, spec: {region: us-east-1, public: {keyExport: Enabled}}}
---
{apiVersion: awsacm.cert-manager.io/v1alpha1, kind: AWSACMClusterIssuer, metadata: {name: free}, spec: {region: us-east-1, public: {keyExport: Disabled}}}`
	documents, err := manifest.Read(strings.NewReader(strings.Join(append(objects, issuers), "\n---\n")))
	require.NoError(t, err)
	quoter := Quoter{Namespace: "shop", Prices: pricing.Default(), Now: time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)}
	return quoter.Quote(t.Context(), documents)
}

func certificate(issuer, names string) string {
	return `{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: app}, spec: {secretName: app, dnsNames: [` + names + `],
 issuerRef: {group: awsacm.cert-manager.io, kind: AWSACMClusterIssuer, name: ` + issuer + `}}}`
}

func ingress(name, host string) string {
	return `{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: ` + name + `, annotations: {awsacm.cert-manager.io/cluster-issuer: billed}},
 spec: {rules: [{host: ` + host + `}]}}`
}

func TestPurchase(t *testing.T) {
	for name, tc := range map[string]struct {
		objects []string
		want    string
	}{
		"a name and a wildcard":          {[]string{certificate("billed", "example.com, '*.example.com'")}, "86.00"},
		"a free issuer":                  {[]string{certificate("free", "example.com")}, "0.00"},
		"two Ingresses with one host":    {[]string{ingress("a", "example.com"), ingress("b", "example.com")}, "7.00"},
		"two Ingresses with two hosts":   {[]string{ingress("a", "a.example.com"), ingress("b", "b.example.com")}, "14.00"},
		"an Ingress under a Certificate": {[]string{ingress("a", "a.example.com"), certificate("billed", "'*.example.com'")}, "79.00"},
	} {
		quote, err := quoteOf(t, 2026, tc.objects...)
		require.NoError(t, err, name)
		assert.Equal(t, tc.want, quote.Purchase.String(), name)
	}
}

func TestRenewalsFollowTheShorterLifetimes(t *testing.T) {
	// A renewal comes every 132 days, then every 55, and then every 23.5.
	for year, renewals := range map[int]pricing.Cents{2026: 2, 2028: 6, 2030: 15} {
		quote, err := quoteOf(t, year, certificate("billed", "example.com"))
		require.NoError(t, err)
		assert.Equal(t, 700*renewals, quote.Renewals, year)
	}
}

func TestAnUnknownIssuerIsNotTakenAsFree(t *testing.T) {
	_, err := quoteOf(t, 2026, certificate("other", "example.com"))
	assert.ErrorContains(t, err, "pass that issuer's manifest")
}
