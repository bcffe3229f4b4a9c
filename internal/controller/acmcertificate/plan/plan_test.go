package plan

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
)

func TestNext(t *testing.T) {
	const imported = acmcert.ModeImport
	// Each case changes a free certificate that is issued, current and in order.
	for name, test := range map[string]struct {
		change func(*Facts)
		want   Action
	}{
		"in order":                              {func(*Facts) {}, WatchRenewal},
		"new":                                   {func(f *Facts) { f.State, f.HasARN = pending, false }, Acquire},
		"new, and no longer asked for":          {func(f *Facts) { f.State, f.HasARN, f.Role = pending, false, acmcert.Obsolete }, DeleteResource},
		"waiting for validation":                {func(f *Facts) { f.State, f.Verified = validating, false }, Validate},
		"just issued":                           {func(f *Facts) { f.State, f.Reported, f.Verified = validating, issued, false }, VerifyOwnership},
		"just issued, and verified":             {func(f *Facts) { f.State, f.Reported = validating, issued }, UpdateStatus},
		"found while it is pending":             {func(f *Facts) { f.State, f.Reported = pending, validating }, UpdateStatus},
		"failed in ACM":                         {func(f *Facts) { f.State, f.Reported = validating, failed }, UpdateStatus},
		"revoked in ACM":                        {func(f *Facts) { f.Reported = revoked }, UpdateStatus},
		"expired in ACM":                        {func(f *Facts) { f.Reported = expired }, UpdateStatus},
		"deleted in ACM":                        {func(f *Facts) { f.Reported = deleted }, UpdateStatus},
		"ACM's answer precedes a deletion":      {func(f *Facts) { f.Role, f.Reported = acmcert.Obsolete, issued }, UpdateStatus},
		"asked for again":                       {func(f *Facts) { f.State, f.Reported = superseded, issued }, UpdateStatus},
		"obsolete":                              {func(f *Facts) { f.Role = acmcert.Obsolete }, DeleteResource},
		"obsolete and in use":                   {func(f *Facts) { f.Role, f.InUse = acmcert.Obsolete, true }, MarkSuperseded},
		"draining":                              {func(f *Facts) { f.Role = acmcert.Draining }, Wait},
		"draining and revoked":                  {func(f *Facts) { f.Role, f.State = acmcert.Draining, revoked }, Wait},
		"draining and retired":                  {func(f *Facts) { f.Role, f.Retiring = acmcert.Draining, true }, Wait},
		"tags due":                              {func(f *Facts) { f.TagsDue = true }, SyncTags},
		"tags due, and retiring":                {func(f *Facts) { f.TagsDue, f.Retiring = true, true }, SyncTags},
		"tags due, but deleted":                 {func(f *Facts) { f.TagsDue, f.State = true, deleted }, Replace},
		"retiring":                              {func(f *Facts) { f.Retiring, f.AdoptsAnother = true, true }, Retire},
		"retiring and revoked":                  {func(f *Facts) { f.Retiring, f.State = true, revoked }, Retire},
		"adopt-arn names another":               {func(f *Facts) { f.AdoptsAnother = true }, AdoptAnother},
		"failed":                                {func(f *Facts) { f.State = failed }, Replace},
		"expired":                               {func(f *Facts) { f.State = expired }, Replace},
		"an expired import":                     {func(f *Facts) { f.State, f.Mode = expired, imported }, Reimport},
		"a deleted import":                      {func(f *Facts) { f.State, f.Mode = deleted, imported }, Replace},
		"failed in DNS":                         {func(f *Facts) { f.State, f.FailedInDNS = failed, true }, CheckDomains},
		"failed in DNS, which is mended":        {func(f *Facts) { f.State, f.FailedInDNS, f.Checked = failed, true, true }, Replace},
		"expired, with renewal disabled":        {func(f *Facts) { f.State, f.MayNotBuy = expired, true }, Wait},
		"an import":                             {func(f *Facts) { f.Mode = imported }, Reimport},
		"a refused reimport":                    {func(f *Facts) { f.Mode, f.Unfit = imported, ReimportRefused }, Replace},
		"an expired import that captures":       {func(f *Facts) { f.State, f.Mode, f.Unfit = expired, imported, ReimportCaptures }, Replace},
		"existing":                              {func(f *Facts) { f.Existing = true }, FollowOwner},
		"existing and in order":                 {func(f *Facts) { f.Existing, f.Checked = true, true }, AwaitOwner},
		"existing, and asked to renew":          {func(f *Facts) { f.Existing, f.Checked, f.RenewalDue = true, true, true }, AwaitOwner},
		"no longer selected":                    {func(f *Facts) { f.Existing, f.Checked, f.MayNotBuy, f.Unfit = true, true, true, NotSelected }, Replace},
		"the owner has a newer one":             {func(f *Facts) { f.Existing, f.Checked, f.Unfit = true, true, NewerExists }, Replace},
		"the owner is late":                     {func(f *Facts) { f.Existing, f.Checked, f.RunsOut = true, true, true }, Replace},
		"the owner is late, none may be bought": {func(f *Facts) { f.Existing, f.Checked, f.RunsOut, f.MayNotBuy = true, true, true, true }, AwaitOwner},
		"runs out":                              {func(f *Facts) { f.RunsOut, f.RenewalDue = true, true }, Replace},
		"runs out, with renewal disabled":       {func(f *Facts) { f.RunsOut, f.MayNotBuy = true, true }, WatchRenewal},
		"due":                                   {func(f *Facts) { f.RenewalDue = true }, Renew},
		"due and draining":                      {func(f *Facts) { f.RenewalDue, f.Role = true, acmcert.Draining }, Wait},
	} {
		facts := Facts{Mode: acmcert.ModeFree, Role: acmcert.Current, State: issued, HasARN: true, Verified: true}
		test.change(&facts)
		assert.Equal(t, test.want, Next(facts).Action, name)
	}
}

func architecturePage(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/contributing/architecture.md")
	require.NoError(t, err)
	return string(page)
}

func TestTheDocsShowTheTable(t *testing.T) {
	cell := func(states States, otherwise string) string {
		var names []string
		for _, state := range states {
			names = append(names, string(state))
		}
		return cmp.Or(strings.Join(names, ", "), otherwise)
	}
	var table strings.Builder
	for _, rule := range Rules() {
		fmt.Fprintf(&table, "| %s | %s | `%s` | %s |\n", cell(rule.From, "any"), rule.When, rule.Action, cell(rule.To, "-"))
	}
	assert.True(t, strings.Contains(architecturePage(t), "|\n"+table.String()+"\n"), "the page lacks this table:\n%s", &table)
}

func TestTheDiagramHasTheTablesTransitions(t *testing.T) {
	want := []string{"[*] --> Pending", "Any --> [*]"}
	for _, rule := range Rules() {
		if rule.From == nil {
			rule.From = States{"Any"}
		}
		for _, from := range rule.From {
			for _, to := range rule.To {
				if arrow := fmt.Sprintf("%s --> %s", from, to); from != to && !slices.Contains(want, arrow) {
					want = append(want, arrow)
				}
			}
		}
	}
	_, diagram, _ := strings.Cut(architecturePage(t), "stateDiagram-v2")
	diagram, _, _ = strings.Cut(diagram, "```")
	assert.ElementsMatch(t, want, regexp.MustCompile(`\S+ --> [\w\[\]*]+`).FindAllString(diagram, -1))
}
