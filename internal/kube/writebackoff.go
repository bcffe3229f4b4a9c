package kube

import (
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"k8s.io/apimachinery/pkg/types"
)

const (
	// freeWrites is how many writes need no pause: the first write, and one more to restore the value.
	freeWrites = 2
	firstPause = 5 * time.Second
	// maxPause leaves the load balancer controller time to put HTTPS back within a minute.
	maxPause = 40 * time.Second
	// quietTime tells a deploy from a tool that fights back. A write that comes this long after its pause has ended starts a new count.
	quietTime = time.Minute
)

// WriteBackoff slows down repeated writes of one value to an object, which happen when another tool keeps reverting the value.
type WriteBackoff struct {
	writes *expirable.LRU[types.UID, write]
}

type write struct {
	value string
	count int
	at    time.Time
}

// nextAllowed returns when the value may be written again.
func (w write) nextAllowed() time.Time {
	if w.count < freeWrites {
		return w.at
	}
	pause := firstPause
	for n := freeWrites; n < w.count && pause < maxPause; n++ {
		pause *= 4
	}
	return w.at.Add(min(pause, maxPause))
}

// NewWriteBackoff returns a WriteBackoff that has seen no writes.
func NewWriteBackoff() *WriteBackoff {
	return &WriteBackoff{writes: expirable.NewLRU[types.UID, write](0, nil, maxPause+quietTime)}
}

// Pause returns how much longer to wait before writing the value. A new value never waits.
func (b *WriteBackoff) Pause(object types.UID, value string, now time.Time) time.Duration {
	last, _ := b.writes.Get(object)
	if last.value != value {
		return 0
	}
	return max(0, last.nextAllowed().Sub(now))
}

// Wrote records a write.
func (b *WriteBackoff) Wrote(object types.UID, value string, now time.Time) {
	last, _ := b.writes.Get(object)
	if last.value != value || now.Sub(last.nextAllowed()) >= quietTime {
		last.count = 0
	}
	b.writes.Add(object, write{value: value, count: last.count + 1, at: now})
}
