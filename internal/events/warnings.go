package events

import (
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// repeatAfter matches the API server's default lifetime of an Event.
const repeatAfter = time.Hour

// Warner records Warnings without repeating them. It is for objects such as Ingresses,
// which have no status of ours to show what was last reported.
type Warner struct {
	recorder Recorder
	recorded *expirable.LRU[warningKey, string]
}

type warningKey struct {
	object            types.UID
	eventType, reason string
}

// NewWarner returns a Warner that records with this Recorder.
func NewWarner(recorder Recorder) *Warner {
	return &Warner{recorder: recorder, recorded: expirable.NewLRU[warningKey, string](0, nil, repeatAfter)}
}

// Warn joins the sentences into one Warning, unless the object got the same Warning in the last hour. With no
// sentences it forgets the last Warning, so that a problem which comes back is reported at once.
func (w *Warner) Warn(reason string, object client.Object, sentences ...string) {
	w.record(warningKey{object: object.GetUID(), eventType: corev1.EventTypeWarning, reason: reason}, object, sentences)
}

func (w *Warner) record(key warningKey, object client.Object, sentences []string) {
	message := strings.Join(sentences, " ")
	if message == "" {
		w.recorded.Remove(key)
		return
	}
	if last, _ := w.recorded.Peek(key); message != last {
		w.recorded.Add(key, message)
		w.recorder.Event(key.eventType, key.reason, message, object)
	}
}

// Report records one Event for each reason among the errors: a Normal one for a normal wait, and otherwise a Warning.
// It returns when to reconcile again, or 0 if there are no errors.
func (w *Warner) Report(object client.Object, problems []*reconcileerr.Error) (after time.Duration) {
	sentences := map[warningKey][]string{}
	for _, problem := range problems {
		key := warningKey{object: object.GetUID(), eventType: problem.EventType(), reason: problem.Reason}
		if !slices.Contains(sentences[key], problem.Message) {
			sentences[key] = append(sentences[key], problem.Message)
		}
		// Come back just after the Event expires at the latest, to record it again.
		after = reconcileerr.Sooner(after, problem.After, repeatAfter+time.Second)
	}
	for key, all := range sentences {
		w.record(key, object, all)
	}
	return after
}
