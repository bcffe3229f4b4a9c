// Package reconcileerr describes why work cannot go on yet, in words meant for the user.
//
// Code that cannot go on returns an *Error. Each controller has one place that turns the
// Error into a condition, an Event and a time to try again.
package reconcileerr

import (
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// Severity says whether the user has to act on an Error.
type Severity int

const (
	// SeverityWaiting is a normal wait.
	SeverityWaiting Severity = iota
	// SeverityRetrying is a fault that is expected to pass by itself.
	SeverityRetrying
	// SeverityBlocked lasts until someone removes the cause.
	SeverityBlocked
	// SeverityFailed is final: no retry of the same work can succeed.
	SeverityFailed
)

const (
	// OnChange is the retry delay for an Error whose remedy triggers a watch. The timer is only a safety net.
	OnChange = time.Hour

	minRetry = time.Second
	// retryDivisor makes the retry delay a fifth of the time that the Error has lasted.
	retryDivisor = 5
	// maxMessage keeps text from users and from AWS well inside the limit of a condition.
	maxMessage = 16 << 10
)

// Error says why a reconcile cannot go on. Its message names the cause and, where the user can act, the remedy. The
// message must stay the same from one attempt to the next, so it must not include a request ID.
type Error struct {
	Severity Severity
	// Reason is a CamelCase word for conditions and Events.
	Reason  string
	Message string
	// After is the least time to wait before trying again.
	After time.Duration
	// Domain is set if the Error is about the validation of one domain.
	Domain string
}

func (e *Error) Error() string { return e.Message }

// Waiting returns an Error for a normal wait.
func Waiting(reason, message string) *Error { return newError(SeverityWaiting, reason, message) }

// Retrying returns an Error for a fault that should pass by itself.
func Retrying(reason, message string) *Error { return newError(SeverityRetrying, reason, message) }

// Blocked returns an Error that lasts until someone removes its cause.
func Blocked(reason, message string) *Error { return newError(SeverityBlocked, reason, message) }

// Failed returns an Error that no retry can fix.
func Failed(reason, message string) *Error { return newError(SeverityFailed, reason, message) }

func newError(severity Severity, reason, message string) *Error {
	return &Error{Severity: severity, Reason: reason, Message: Shorten(message, maxMessage)}
}

// RetryAfter returns a copy of the Error with the least time to wait before trying again.
func (e *Error) RetryAfter(after time.Duration) *Error {
	result := *e
	result.After = after
	return &result
}

// Append returns a copy of the Error with a sentence added to its message.
func (e *Error) Append(sentence string) *Error {
	result := *e
	result.Message = Shorten(e.Message+" "+sentence, maxMessage)
	return &result
}

// About returns a copy of the Error that names the domain whose validation it holds up.
func (e *Error) About(domain string) *Error {
	result := *e
	result.Domain = domain
	return &result
}

// From returns the Error that err wraps. Any other error is treated as transient.
func From(err error) *Error {
	if explained, ok := errors.AsType[*Error](err); ok {
		return explained
	}
	if apierrors.IsConflict(err) {
		return Waiting(ReasonConflict, "An object changed while it was being updated; trying again.")
	}
	return Retrying(ReasonError, fmt.Sprintf("%v; trying again.", err))
}

// Delay returns how long to wait before the next attempt, given how long the Error has
// lasted. The delay grows up to limit, and is never less than After.
func (e *Error) Delay(lasted, limit time.Duration) time.Duration {
	return max(e.After, Backoff(lasted, limit))
}

// Backoff returns a pause that grows with the time already waited, from a second up to limit.
func Backoff(waited, limit time.Duration) time.Duration {
	return min(max(waited/retryDivisor, minRetry), limit)
}

// EventType returns Normal for a normal wait, and Warning for any other Error.
func (e *Error) EventType() string {
	if e.Severity == SeverityWaiting {
		return corev1.EventTypeNormal
	}
	return corev1.EventTypeWarning
}

// Shorten cuts text to at most limit bytes of valid UTF-8, and marks the cut.
func Shorten(text string, limit int) string {
	const mark = "..."
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len(mark)], "") + mark
}

// Sooner returns the shortest of some waits, of which zero means none.
func Sooner(waits ...time.Duration) (soonest time.Duration) {
	for _, wait := range waits {
		if wait > 0 && (soonest == 0 || wait < soonest) {
			soonest = wait
		}
	}
	return soonest
}
