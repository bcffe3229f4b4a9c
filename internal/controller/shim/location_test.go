package shim

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
)

const (
	byFar     = "~cluster-issuer: far"
	farBilled = "public: {keyExport: Enabled}, region: ap-south-1"
)

func TestNothingIsBoughtWhereTheLoadBalancersCannotUseIt(t *testing.T) {
	for name, c := range map[string]struct {
		issuer, account, annotations string
		// refusal is empty if a Certificate is made.
		refusal string
	}{
		"another region":         {issuer: farBilled, refusal: "issues in ap-south-1 of account " + cloudtest.Account + ", and the load balancers are in " + cloudtest.Region},
		"another account":        {issuer: "public: {keyExport: Enabled}", account: "999988887777", refusal: "of account 999988887777, and"},
		"the same account":       {issuer: "public: {keyExport: Enabled}", account: cloudtest.Account},
		"a free issuer":          {issuer: "public: {keyExport: Disabled}, region: ap-south-1"},
		"nothing is to attach":   {issuer: farBilled, annotations: ", ~attach: 'false'"},
		"the Secret is imported": {issuer: farBilled, annotations: ", ~import-cluster-issuers: import"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.Issuer("/far", c.issuer)
			f.Check("/far", cmp.Or(c.account, cloudtest.Account))

			made := f.web(byFar+c.annotations, rules("a.example.com"))
			if c.refusal == "" {
				assert.Len(t, made, 1)
				return
			}
			assert.Empty(t, made)
			assert.Regexp(t, "^Warning WrongLocation: .*"+c.refusal, f.Told("web"))
		})
	}
}

func TestNothingIsBoughtUntilTheIssuersLocationIsKnown(t *testing.T) {
	for account, want := range map[string]int{cloudtest.Account: 1, "999988887777": 0} {
		f := newFixture(t)
		assert.Empty(t, f.web(byFar, rules("a.example.com")), "the Ingress came before its issuer")

		f.Apply("AWSACMClusterIssuer", "/far", "", "public: {keyExport: Enabled}, region: "+cloudtest.Region)
		assert.Empty(t, f.web("", ""))
		assert.Contains(t, f.Told("web"), "Normal IssuerNotChecked: Nothing is bought until")

		f.Check("/far", "")
		assert.Empty(t, f.web("", ""))
		assert.Regexp(t, "Warning IssuerNotReady: .* AWS refuses the credentials.", f.Told("web"))

		f.Check("/far", account)
		assert.Len(t, f.web("", ""), want, account)
	}
}

func TestAMoveToAnIssuerElsewhereLeavesTheCertificateAsItIs(t *testing.T) {
	f := newFixture(t)
	f.Issuer("/far", farBilled)
	before := f.web(byFree, rules("a.example.com"))
	assert.Equal(t, before, f.web(byFar, ""))
	assert.Equal(t, "free", f.list("shop")[0].Spec.IssuerRef.Name)
}

func TestACertificateThatWasBoughtElsewhereIsKeptCurrent(t *testing.T) {
	f := newFixture(t)
	f.Issuer("/far", farBilled)
	f.web(byFar+", ~attach: 'false'", rules("a.example.com"))
	assert.Equal(t, certificates{webTLS: {"b.example.com"}}, f.web("~attach: null", rules("b.example.com")))
}
