package ownership_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

func TestDetaching(t *testing.T) {
	const (
		owner    = "owner=prod/shop/tls deletion=Delete/24h0m0s "
		ours     = "attached.b.1=listener "
		theirs   = "attached.a.1=listener "
		livePeer = "claim.a=uid/2026-03-09 "
		gonePeer = "claim.a=uid/2026-01-01 "
		due      = "released-at=2026-03-01T00:00:00Z "
	)
	install, now := ownership.Install{ClusterName: "prod", ID: "b"}, time.Date(2026, time.March, 10, 0, 0, 0, 0, time.UTC)
	for name, tc := range map[string]struct {
		tags  string
		facts ownership.Facts
		// collected says whether the garbage collector detaches now, and remove whether the certificate then leaves the listener.
		collected, remove bool
		untagged          int
	}{
		"ours":                                      {tags: ours, collected: true, remove: true, untagged: 1},
		"ours, and wanted":                          {tags: ours, facts: ownership.Facts{Named: true}, remove: true, untagged: 1},
		"ours and a live peer's":                    {tags: ours + theirs + livePeer, collected: true, untagged: 1},
		"ours and a live peer's, retired":           {tags: ours + theirs + livePeer + "retired=yes", collected: true, remove: true, untagged: 2},
		"ours, and a peer that only claims":         {tags: ours + livePeer, collected: true, remove: true, untagged: 1},
		"a live peer's":                             {tags: theirs + livePeer + due},
		"a gone peer's, before the deletion is due": {tags: theirs + gonePeer, remove: true, untagged: 1},
		"a gone peer's, once it is due":             {tags: theirs + gonePeer + due, collected: true, remove: true, untagged: 1},
	} {
		t.Run(name, func(t *testing.T) {
			tags := tagged(owner + strings.ReplaceAll(tc.tags, ours, ""))
			if strings.Contains(tc.tags, ours) {
				maps.Copy(tags, install.AttachedTag("listener"))
			}
			assert.NotEqual(t, ownership.Detach, install.Judge(tags, tc.facts, now).Step, "attachments are switched off")
			tc.facts.MayDetach = true
			assert.Equal(t, tc.collected, install.Judge(tags, tc.facts, now).Step == ownership.Detach)
			remove, untag := install.Leave(tags, "listener", now)
			assert.Equal(t, tc.remove, remove)
			assert.Len(t, untag, tc.untagged)
		})
	}
}
