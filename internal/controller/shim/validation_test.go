package shim

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

func TestWhenAHostThatCannotBeValidatedLeavesItsCertificate(t *testing.T) {
	const a, b, c = "a.example.com", "b.example.com", "c.example.com"
	const lastQuarter = cloudtest.Lifetime * 3 / 4
	type reasons = map[string]string
	withoutB := certificates{webTLS: {a, c}, part2: {b}}
	for name, tc := range map[string]struct {
		blocked reasons
		// issuedBy is empty while the first issuance is pending.
		issuedBy string
		renewal  cloud.RenewalStatus
		age      time.Duration
		want     certificates
	}{
		"no zone":                      {blocked: reasons{b: "NoHostedZone"}, want: withoutB},
		"two faults":                   {blocked: reasons{a: "CAAForbidsAmazon", b: "ZoneNotDelegated"}, want: certificates{webTLS: {c}, part2: {a, b}}},
		"every host has the fault":     {blocked: reasons{a: "NoSolver", b: "NoSolver", c: "NoSolver"}},
		"a record is being created":    {blocked: reasons{b: "RecordNotResolving"}},
		"a record is never created":    {blocked: reasons{b: "RecordNotResolving"}, age: recordPatience, want: withoutB},
		"ACM has not tried to renew":   {blocked: reasons{b: "RecordNotResolving"}, issuedBy: "free", age: lastQuarter},
		"a renewal lacks a record":     {blocked: reasons{b: "RecordNotResolving"}, issuedBy: "free", renewal: cloud.RenewalValidating, want: withoutB},
		"a renewal lacks a permission": {blocked: reasons{b: "AccessDenied"}, issuedBy: "free", renewal: cloud.RenewalValidating, want: withoutB},
		"a renewal has failed":         {blocked: reasons{b: "CAAForbidsAmazon"}, issuedBy: "free", renewal: cloud.RenewalFailed, want: withoutB},
		"a billed renewal has time":    {blocked: reasons{b: "ZoneNotDelegated"}, issuedBy: "billed", renewal: cloud.RenewalValidating, age: lastQuarter - time.Hour},
		"a billed renewal has no time": {blocked: reasons{b: "ZoneNotDelegated"}, issuedBy: "billed", renewal: cloud.RenewalValidating, age: lastQuarter, want: withoutB},
	} {
		f := newFixture(t)
		f.web("~cluster-issuer: "+cmp.Or(tc.issuedBy, "billed"), rules(a, b, c))
		if tc.issuedBy == "" {
			f.Request(webTLS, "billed", a, b, c)
		} else {
			f.Issue(webTLS, tc.issuedBy, a, b, c)
		}
		all, err := f.Store.Of(t.Context(), plannertest.Key(webTLS))
		require.NoError(t, err)
		acmCert, before := all[0], all[0].DeepCopy()
		f.UpdateStatus(acmCert, func() {
			acmCert.Status.RenewalStatus = string(tc.renewal)
			for domain, reason := range tc.blocked {
				acmCert.Status.BlockedDomains = append(acmCert.Status.BlockedDomains, v1alpha1.BlockedDomain{Domain: domain, Reason: reason})
			}
		})
		assert.True(t, specOrValidationChanged().Update(event.UpdateEvent{ObjectOld: before, ObjectNew: acmCert}), name)
		f.Clock.Step(tc.age)
		if tc.want == nil {
			tc.want = certificates{webTLS: {a, b, c}}
		}
		assert.Equal(t, tc.want, f.web("", ""), name)
	}
}

func TestTheIssuerSaysHowManyHostsShareACertificate(t *testing.T) {
	f := newFixture(t)
	f.Issuer("/free", "public: {keyExport: Disabled, namesPerCertificate: 12}")
	hosts := numbered("h%02d.example.com", 1, 13)
	assert.Equal(t, certificates{webTLS: hosts[:12], part2: hosts[12:]}, f.web(byFree, rules(hosts...)))
}
