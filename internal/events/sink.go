package events

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
)

// Sink stores the Events of client-go's broadcaster through the core API. The API events.k8s.io refuses the older fields
// for an Event's age and source, and tools such as cmctl read only those.
type Sink struct{ API typedcorev1.EventsGetter }

// Create implements client-go's EventSink.
func (s Sink) Create(ctx context.Context, event *eventsv1.Event) (*eventsv1.Event, error) {
	_, err := s.API.Events(event.Namespace).Create(ctx, coreEvent(event), metav1.CreateOptions{})
	return event, err
}

// Update implements client-go's EventSink.
func (s Sink) Update(ctx context.Context, event *eventsv1.Event) (*eventsv1.Event, error) {
	_, err := s.API.Events(event.Namespace).Update(ctx, coreEvent(event), metav1.UpdateOptions{})
	return event, err
}

// Patch implements client-go's EventSink. The broadcaster patches only the series, which both APIs spell alike.
func (s Sink) Patch(ctx context.Context, event *eventsv1.Event, data []byte) (*eventsv1.Event, error) {
	_, err := s.API.Events(event.Namespace).Patch(ctx, event.Name, types.StrategicMergePatchType, data, metav1.PatchOptions{})
	return event, err
}

func coreEvent(e *eventsv1.Event) *corev1.Event {
	at := metav1.NewTime(e.EventTime.Time)
	event := &corev1.Event{
		ObjectMeta: e.ObjectMeta, InvolvedObject: e.Regarding, Type: e.Type, Reason: e.Reason, Action: e.Action, Message: e.Note,
		EventTime: e.EventTime, ReportingController: e.ReportingController, ReportingInstance: e.ReportingInstance,
		FirstTimestamp: at, LastTimestamp: at, Count: 1, Source: corev1.EventSource{Component: e.ReportingController},
	}
	if e.Series != nil {
		event.Series = &corev1.EventSeries{Count: e.Series.Count, LastObservedTime: e.Series.LastObservedTime}
	}
	return event
}
