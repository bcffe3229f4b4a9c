package hostreport

import (
	"context"
	"regexp"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

// This file reads the load balancer controller's Events, which are its only way to say why a certificate has not arrived.

const byFailedObject = "hostreport.failedObject"

// requestID differs from one attempt to the next, and would have the report written each time.
var requestID = regexp.MustCompile(`(?i)request ?id: [\w-]*,? ?`)

// EventSelector narrows the Events that are cached. A selector cannot name two reasons, so it leaves out the kinds with the most Warnings.
func EventSelector() fields.Selector {
	return fields.ParseSelectorOrDie("type=Warning,involvedObject.kind!=Pod,involvedObject.kind!=Node,involvedObject.kind!=CertificateRequest")
}

// SlimEvent drops from an Event that is about to be cached all that this package does not read.
func SlimEvent(event *corev1.Event) {
	slim := corev1.Event{ObjectMeta: metav1.ObjectMeta{Namespace: event.Namespace, Name: event.Name, ResourceVersion: event.ResourceVersion}}
	if failedObject(event) != nil {
		slim.InvolvedObject.UID, slim.Reason, slim.Message, slim.LastTimestamp = event.InvolvedObject.UID, event.Reason, event.Message, event.LastTimestamp
	}
	*event = slim
}

func failedObject(event *corev1.Event) []string {
	if event.Reason == "FailedBuildModel" || event.Reason == "FailedDeployModel" {
		return []string{string(event.InvolvedObject.UID)}
	}
	return nil
}

func (r *Reconciler) noteFailure(_ context.Context, object client.Object) ([]loadbalancer.Key, error) {
	if event, ok := object.(*corev1.Event); ok && failedObject(event) != nil {
		r.Board.FailedOn(event.InvolvedObject.UID)
	}
	return nil, nil
}

// failure implements hosts.Failures. An Event from the first seconds may be about the object as it was before our write.
func (r *Reconciler) failure(ctx context.Context, root types.UID, since time.Time) (message string) {
	var list corev1.EventList
	if !r.WatchEvents || r.Client.List(ctx, &list, client.MatchingFields{byFailedObject: string(root)}, client.UnsafeDisableDeepCopy) != nil {
		return ""
	}
	newest := since.Add(time.Second)
	for i := range list.Items {
		if event := &list.Items[i]; event.LastTimestamp.After(newest) {
			newest, message = event.LastTimestamp.Time, event.Message
		}
	}
	return requestID.ReplaceAllString(strings.TrimPrefix(message, "(combined from similar events): "), "")
}
