package cloud

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func TestNoWorkerQueuesBehindASlowCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var locks keyLocks
		attempt := func(key string) (reason string, waited time.Duration) {
			start := time.Now()
			unlock, err := locks.lock(t.Context(), key)
			if err != nil {
				return reconcileerr.From(err).Reason, time.Since(start)
			}
			unlock()
			return "", time.Since(start)
		}
		expect := func(key, reason string, waited time.Duration) {
			t.Helper()
			gotReason, gotWait := attempt(key)
			assert.Equal(t, reason, gotReason)
			assert.Equal(t, waited, gotWait)
		}

		unlock, err := locks.lock(t.Context(), "slow")
		require.NoError(t, err)
		expect("other", "", 0)
		expect("slow", reconcileerr.ReasonBusy, turnPatience)
		time.Sleep(stalledAfter)
		expect("slow", Unavailable, 0)
		time.AfterFunc(turnPatience/2, unlock)
		time.Sleep(turnPatience)
		expect("slow", "", 0)
	})
}
