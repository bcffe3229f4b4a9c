package status

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// events are a namespace's Events, newest first. A Warning outlasts its cause, so it only explains what the objects
// show to be wrong. It decides a step only for a route that has no report.
type events []corev1.Event

func readEvents(ctx context.Context, kube client.Reader, namespace string) (events, error) {
	var list corev1.EventList
	err := kube.List(ctx, &list, client.InNamespace(namespace))
	if apierrors.IsForbidden(err) {
		return nil, nil
	}
	slices.SortStableFunc(list.Items, func(a, b corev1.Event) int { return lastSeen(&b).Compare(lastSeen(&a)) })
	return list.Items, err
}

func lastSeen(event *corev1.Event) time.Time {
	switch {
	case event.Series != nil:
		return event.Series.LastObservedTime.Time
	case !event.EventTime.IsZero():
		return event.EventTime.Time
	default:
		return event.LastTimestamp.Time
	}
}

// latestWarning returns the newest Warning on an object that matches, or nil.
func (all events) latestWarning(object types.UID, matches func(*corev1.Event) bool) *corev1.Event {
	for i := range all {
		if all[i].InvolvedObject.UID == object && all[i].Type == corev1.EventTypeWarning && matches(&all[i]) {
			return &all[i]
		}
	}
	return nil
}

func withReason(reasons ...string) func(*corev1.Event) bool {
	return func(event *corev1.Event) bool { return slices.Contains(reasons, event.Reason) }
}
