package attachment

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// arnKey is the ConfigMap's key for the Secret's first certificate. With a dot and a region, it is the key for that region's.
const arnKey = "arn"

// publish writes the Secret's ARNs into the attachment's ConfigMap.
func (s *scope) publish(ctx context.Context) error {
	found, err := s.Planner.ByRegion(ctx, s.secret())
	if err != nil {
		return err
	}
	if first, arns := toPublish(found, s.status); len(arns) > 0 {
		if err := s.writeConfigMap(ctx, dataOf(first, arns)); err != nil {
			return err
		}
		s.noteGiven(first, arns, "")
	}
	if found.Missing != nil {
		return found.Missing
	}
	return nil
}

// toPublish keeps the ARNs that were published while a certificate is missing. A reader would fail on a key that has gone.
func toPublish(found planner.Regional, published *v1alpha1.AttachmentStatus) (first string, arns []string) {
	if found.Missing == nil {
		return found.First, found.ARNs
	}
	arns = slices.Clone(found.ARNs)
	for _, arn := range published.ARNs {
		index := slices.IndexFunc(arns, func(other string) bool { return cloud.RegionOf(other) == cloud.RegionOf(arn) })
		if index < 0 {
			index, arns = len(arns), append(arns, arn)
		}
		if arn == published.ARN {
			first = arns[index]
		}
	}
	return cmp.Or(found.First, first), arns
}

func dataOf(first string, arns []string) map[string]string {
	data := map[string]string{}
	if first != "" {
		data[arnKey] = first
	}
	for _, arn := range arns {
		data[arnKey+"."+cloud.RegionOf(arn)] = arn
	}
	return data
}

func (s *scope) writeConfigMap(ctx context.Context, data map[string]string) error {
	key := client.ObjectKey{Namespace: s.attachment.Namespace, Name: s.attachment.Spec.ConfigMap.Name}
	present := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	err := s.Client.Get(ctx, key, present)
	if apierrors.IsNotFound(err) {
		err = s.API.Get(ctx, key, present)
	}
	exists := err == nil
	switch {
	case client.IgnoreNotFound(err) != nil:
		return err
	case exists && !s.owns(present):
		return reconcileerr.Blocked(reconcileerr.ReasonNameTaken, fmt.Sprintf(
			"The ConfigMap %s exists and was not created for this attachment, so it is left alone. Name another, or delete it.", key.Name))
	}
	wanted := s.withData(present, data)
	if equality.Semantic.DeepEqual(wanted, present) {
		return nil
	}
	if pause := s.backoff.Pause(s.attachment.UID, fmt.Sprint(key, data), s.Clock.Now()); pause > 0 {
		return reconcileerr.Blocked(reconcileerr.ReasonReverted, fmt.Sprintf("Another tool keeps changing the ConfigMap %s, so it is restored less and less often. "+
			"Take the ConfigMap out of that tool's manifests.", key.Name)).RetryAfter(pause)
	}
	if exists {
		err = s.Client.Patch(ctx, wanted, client.MergeFromWithOptions(present, client.MergeFromWithOptimisticLock{}))
	} else {
		err = s.Client.Create(ctx, wanted)
	}
	if apierrors.IsInvalid(err) || apierrors.IsForbidden(err) {
		return reconcileerr.Blocked(reconcileerr.ReasonWriteRefused, fmt.Sprintf("The ConfigMap %s cannot be written: %v. Correct what that names.", key.Name, err)).RetryAfter(time.Minute)
	}
	if err == nil {
		s.backoff.Wrote(s.attachment.UID, fmt.Sprint(key, data), s.Clock.Now())
	}
	return err
}

// owns also accepts a ConfigMap that was made for an earlier attachment of the same name, as after a restore from a backup.
func (s *scope) owns(configMap *corev1.ConfigMap) bool {
	createdFor, _ := loadbalancer.CreatedFor(configMap)
	controller := metav1.GetControllerOf(configMap)
	return metav1.IsControlledBy(configMap, s.attachment) || createdFor == loadbalancer.AttachmentKey(s.attachment) && (controller == nil || controller.Kind == v1alpha1.AttachmentKind)
}

// withData returns a copy of the ConfigMap with the data, and marked as the attachment's. Other labels and annotations stay.
func (s *scope) withData(configMap *corev1.ConfigMap, data map[string]string) *corev1.ConfigMap {
	changed := configMap.DeepCopy()
	changed.Data = data
	metav1.SetMetaDataLabel(&changed.ObjectMeta, v1alpha1.AttachmentLabel, "true")
	loadbalancer.SetCreatedFor(changed, loadbalancer.AttachmentKey(s.attachment))
	if !metav1.IsControlledBy(changed, s.attachment) {
		changed.OwnerReferences = []metav1.OwnerReference{acmcert.ControlledBy(v1alpha1.GroupVersion().String(), v1alpha1.AttachmentKind, s.attachment)}
	}
	return changed
}

// deleteFormerConfigMaps deletes those that the spec no longer names. Their ARNs would go stale.
func (s *scope) deleteFormerConfigMaps(ctx context.Context) error {
	var all corev1.ConfigMapList
	if err := s.Client.List(ctx, &all, client.InNamespace(s.attachment.Namespace), client.UnsafeDisableDeepCopy); err != nil {
		return err
	}
	for i := range all.Items {
		configMap, named := &all.Items[i], s.attachment.Spec.ConfigMap
		// A copy that someone made has the owner reference too, but no valid mark.
		createdFor, _ := loadbalancer.CreatedFor(configMap)
		if createdFor != loadbalancer.AttachmentKey(s.attachment) || !metav1.IsControlledBy(configMap, s.attachment) || named != nil && named.Name == configMap.Name {
			continue
		}
		if err := s.Client.Delete(ctx, configMap, client.Preconditions{UID: &configMap.UID}); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}
