package kube

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestRepeatedWritesWaitLongerEachTime(t *testing.T) {
	d, now := NewWriteBackoff(), time.Now()
	for i, seconds := range []time.Duration{0, 0, 5, 20, 40, 40, 40} {
		pause := d.Pause("secret", "arn", now)
		assert.Equal(t, seconds*time.Second, pause, "write %d", i+1)
		now = now.Add(pause)
		assert.Zero(t, d.Pause("secret", "arn", now), "the pause has passed")
		d.Wrote("secret", "arn", now)
	}
}

func TestOtherValuesAndObjectsDoNotWait(t *testing.T) {
	d, now := NewWriteBackoff(), time.Now()
	for range 100 {
		d.Wrote("secret", "arn", now)
	}
	assert.Equal(t, 40*time.Second, d.Pause("secret", "arn", now))
	assert.Zero(t, d.Pause("other", "arn", now))
	assert.Zero(t, d.Pause("secret", "new", now))

	d.Wrote("secret", "new", now)
	assert.Zero(t, d.Pause("secret", "new", now), "the count starts again")
}

func TestRoutineDeploysNeverWait(t *testing.T) {
	for _, interval := range []time.Duration{2 * time.Minute, 40 * time.Minute, 2 * time.Hour} {
		d, now := NewWriteBackoff(), time.Now()
		for deploy := range 20 {
			now = now.Add(interval)
			assert.Zero(t, d.Pause("ingress", "arn", now), "deploy %d, every %s", deploy+1, interval)
			d.Wrote("ingress", "arn", now)
		}
	}
}
