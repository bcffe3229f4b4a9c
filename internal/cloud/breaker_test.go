package cloud

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/aws/smithy-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnOperationThatKeepsFailingIsLeftAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		guard, calls := newBreaker(), 0
		repeat := func(times int, result error) (err error) {
			for range times {
				err = guard.call(func() error { calls++; return result })
			}
			return err
		}
		silence := Explain("acm:ListCertificates", errors.New("timeout"))

		assert.True(t, Is(repeat(10, Explain("acm:ListCertificates", &smithy.GenericAPIError{Code: "AccessDenied"})), AccessDenied))
		assert.Equal(t, 10, calls, "one identity's denials must not stop the others")

		paused := repeat(20, silence)
		assert.Equal(t, 10+failuresToPause, calls)
		assert.True(t, Is(paused, Unavailable))
		assert.False(t, IsUncertain(paused), "a call that was not made has had no effect")
		assert.ErrorContains(t, paused, "got no answer from AWS (timeout); trying again. It keeps failing")

		time.Sleep(callPause + time.Second)
		assert.EqualError(t, repeat(20, silence), paused.Error())
		assert.Equal(t, 10+failuresToPause+1, calls)

		time.Sleep(callPause + time.Second)
		require.NoError(t, repeat(20, nil))
		assert.Equal(t, 10+failuresToPause+1+20, calls)
	})
}
