package ownership_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// tagged reads a list of key=value, without our prefix.
func tagged(list string) ownership.Tags {
	tags := ownership.Tags{}
	for item := range strings.FieldsSeq(list) {
		key, value, _ := strings.Cut(item, "=")
		tags[v1alpha1.Prefix+key] = value
	}
	return tags
}

func TestJudge(t *testing.T) {
	const (
		ours     = "owner=prod/shop/tls deletion=Delete/24h0m0s "
		claim    = "claim.b=uid-1/2026-03-10 "
		former   = "former-claim.b=uid-1/2026-03-10 "
		peer     = "claim.a=uid-2/2026-03-09 "
		now      = "2026-03-10T00:00:00Z "
		released = "released-at=2026-03-09T00:00:00Z "
		marked   = "deleting=2026-03-09T23:50:00Z "
		due      = ours + released + marked
	)
	type facts = ownership.Facts
	for name, tc := range map[string]struct {
		tags, add, remove string
		facts             facts
		step              ownership.Step
		wait              time.Duration
	}{
		"all waits are over":               {tags: due, step: ownership.Delete},
		"after the cluster was renamed":    {tags: due + former + "owner=old/shop/tls", step: ownership.Delete},
		"untagged":                         {step: ownership.Keep},
		"another cluster's":                {tags: due + "owner=prod-2/shop/tls", step: ownership.Keep},
		"an unreadable owner":              {tags: due + claim + "owner=prod", step: ownership.Keep},
		"only offered to us":               {tags: "owner=prod/shop/tls " + released + marked, step: ownership.Keep},
		"retained":                         {tags: due + "deletion=Retain", step: ownership.Keep},
		"adopted":                          {tags: due + "adopted=true", step: ownership.Keep},
		"an unreadable delay":              {tags: due + "deletion=Delete/1d", step: ownership.Keep},
		"a negative delay":                 {tags: due + "deletion=Delete/-1h", step: ownership.Keep},
		"a delay with no policy":           {tags: due + "deletion=1h", step: ownership.Keep},
		"awaited":                          {tags: due, facts: facts{Awaited: true}, step: ownership.Keep},
		"named":                            {tags: ours + claim, facts: facts{Named: true}, step: ownership.Keep},
		"named, with an old claim":         {tags: ours + "claim.b=uid-1/2026-03-03", facts: facts{Named: true}, step: ownership.Retag, add: claim},
		"named again":                      {tags: due + former, facts: facts{Named: true}, step: ownership.Retag, add: claim, remove: released + marked + former},
		"the last claim goes":              {tags: due + claim, step: ownership.Retag, add: former + "released-at=" + now, remove: claim + marked},
		"one of two claims goes":           {tags: ours + claim + peer + released, step: ownership.Retag, add: former, remove: claim + released},
		"the claim on a retained one goes": {tags: ours + claim + "deletion=Retain", step: ownership.Retag, add: former, remove: claim},
		"a live claim":                     {tags: due + peer, step: ownership.Claimed, wait: 29 * 24 * time.Hour},
		"a stale claim":                    {tags: ours + marked + "claim.a=uid-2/2026-02-08", step: ownership.Retag, add: "released-at=" + now, remove: marked},
		"an unreadable release":            {tags: ours + "released-at=soon", step: ownership.Retag, add: "released-at=" + now},
		"within the delay":                 {tags: due + "released-at=2026-03-09T00:00:01Z", step: ownership.Wait, wait: time.Second},
		"younger than the delay":           {tags: due, facts: facts{CreatedAt: today.Add(-time.Hour)}, step: ownership.Wait, wait: 23 * time.Hour},
		"in use":                           {tags: ours + released, facts: facts{InUse: true}, step: ownership.InUse},
		"in use again after the mark":      {tags: due, facts: facts{InUse: true}, step: ownership.Retag, remove: "deleting=2026-03-09T23:50:00Z"},
		"an unissued purchase":             {tags: ours, facts: facts{UnissuedPurchase: true}, step: ownership.Delete},
		"unissued, and still claimed":      {tags: ours + claim, facts: facts{UnissuedPurchase: true}, step: ownership.Delete},
		"unissued, and claimed by both":    {tags: ours + claim + peer, facts: facts{UnissuedPurchase: true}, step: ownership.Retag, add: former, remove: claim},
		"unissued, and a peer's too":       {tags: ours + peer, facts: facts{UnissuedPurchase: true}, step: ownership.Claimed, wait: 29 * 24 * time.Hour},
		"unissued, and retained":           {tags: ours + "deletion=Retain", facts: facts{UnissuedPurchase: true}, step: ownership.Delete},
		"marked before it is deleted":      {tags: ours + released, step: ownership.Retag, add: "deleting=" + now},
		"ten minutes after the mark":       {tags: due + "deleting=" + now, step: ownership.Wait, wait: 10 * time.Minute},
		"or the delay, if that is shorter": {tags: due + "deletion=Delete/5s deleting=" + now, step: ownership.Wait, wait: 5 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			verdict := owner.Judge(tagged(tc.tags), tc.facts, today)
			assert.Equal(t, tc.step, verdict.Step)
			assert.True(t, maps.Equal(tagged(tc.add), verdict.Add), "adds %v", verdict.Add)
			assert.True(t, maps.Equal(tagged(tc.remove), verdict.Remove), "removes %v", verdict.Remove)
			assert.Equal(t, tc.wait, max(0, verdict.Until.Sub(today)))
		})
	}
}

func TestADroppedClaimStillTellsNamespacesApart(t *testing.T) {
	assert.Equal(t, ownership.Owned, owner.Relation(tagged("owner=prod/shop/tls former-claim.b=uid-1/2026-03-10").Identity()))
	assert.Equal(t, ownership.EarlierNamespace, owner.Relation(tagged("owner=prod/shop/tls former-claim.b=uid-0/2026-03-10").Identity()))
}

func TestDeletionValue(t *testing.T) {
	hour := &metav1.Duration{Duration: time.Hour}
	assert.Equal(t, "Delete/1h0m0s", ownership.DeletionValue(v1alpha1.Deletion{Policy: v1alpha1.Delete, Delay: hour}))
	for _, other := range []v1alpha1.Deletion{{Policy: v1alpha1.Retain, Delay: hour}, {Policy: v1alpha1.Delete}, {Delay: hour}} {
		assert.Equal(t, "Retain", ownership.DeletionValue(other))
	}
}

func TestObsolete(t *testing.T) {
	const steps, stale = "released-at=x deleting=x former-claim.b=u/2026-03-10 ", "claim.c=u/2020-01-01 former-claim.d=u/2020-01-01 "
	tags := tagged(steps + stale + "claim.a=u/2026-03-10 claim.b=u/2020-01-01 retired=x")
	assert.Equal(t, tagged(steps), owner.Obsolete(tags, today))

	for i := 0; len(tags) <= 40; i++ {
		tags[fmt.Sprint(i)] = ""
	}
	assert.Equal(t, tagged(steps+stale), owner.Obsolete(tags, today), "room is short")
}

func TestChangesNeverMakeAnAdoptedCertificateDeletable(t *testing.T) {
	const managed = "owner=prod/shop/tls claim.b=uid-1/2026-03-10 "
	for name, tc := range map[string]struct{ current, more, want string }{
		"one that we made": {current: managed + "deletion=Retain", want: "deletion=Delete/1h"},
		"offered":          {current: "owner=prod/shop/tls", want: "claim.b=uid-1/2026-03-10 adopted=true deletion=Retain"},
		"adopted now":      {current: managed + "deletion=Delete/1h", more: "adopted=true", want: "adopted=true deletion=Retain"},
		"adopted earlier":  {current: managed + "adopted=true deletion=Retain"},
	} {
		assert.Equal(t, tagged(tc.want), owner.Changes(tagged(tc.current), tagged("deletion=Delete/1h "+tc.more), today), name)
	}
}
