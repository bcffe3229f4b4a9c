package store

import (
	"context"
	"encoding/json"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
)

const (
	byAttachedARN = "status.arns"
	byListener    = "spec.listener.arn"
)

func indexAttachments(ctx context.Context, indexer client.FieldIndexer) error {
	kind := &v1alpha1.AWSACMAttachment{}
	return errors.Join(
		kube.Index(ctx, indexer, kind, bySecret, func(a *v1alpha1.AWSACMAttachment) []string { return []string{a.Spec.SecretName} }),
		kube.Index(ctx, indexer, kind, byAttachedARN, func(a *v1alpha1.AWSACMAttachment) []string { return a.Status.ARNs }),
		kube.Index(ctx, indexer, kind, byListener, func(a *v1alpha1.AWSACMAttachment) []string {
			if target := a.Spec.Listener; target != nil {
				return []string{target.ARN}
			}
			return nil
		}),
	)
}

// Attachments returns all attachments. They must not be changed.
func (s *Store) Attachments(ctx context.Context) ([]v1alpha1.AWSACMAttachment, error) {
	return s.listAttachments(ctx, client.UnsafeDisableDeepCopy)
}

// AttachmentsOf returns the attachments that name a Secret.
func (s *Store) AttachmentsOf(ctx context.Context, secret client.ObjectKey) ([]v1alpha1.AWSACMAttachment, error) {
	return s.listAttachments(ctx, client.InNamespace(secret.Namespace), client.MatchingFields{bySecret: secret.Name})
}

// AttachmentsWithARN returns the attachments, in all namespaces, whose target was last given a certificate.
func (s *Store) AttachmentsWithARN(ctx context.Context, arn string) ([]v1alpha1.AWSACMAttachment, error) {
	return s.listAttachments(ctx, client.MatchingFields{byAttachedARN: arn})
}

// AttachmentsTo returns the attachments, in all namespaces, that name a listener.
func (s *Store) AttachmentsTo(ctx context.Context, listener string) ([]v1alpha1.AWSACMAttachment, error) {
	return s.listAttachments(ctx, client.MatchingFields{byListener: listener})
}

func (s *Store) listAttachments(ctx context.Context, options ...client.ListOption) ([]v1alpha1.AWSACMAttachment, error) {
	if !s.attachments {
		return nil, nil
	}
	var list v1alpha1.AWSACMAttachmentList
	err := s.kube.List(ctx, &list, options...)
	return list.Items, err
}

// NoteListener records whether the certificate has been added to a listener. It writes even if the cached object says so already.
func (s *Store) NoteListener(ctx context.Context, acmCert *acmcert.ACMCertificate, listener string, added bool) error {
	var value *string
	if added {
		value = &listener
	}
	type annotations map[string]*string
	patch, err := json.Marshal(map[string]map[string]annotations{"metadata": {"annotations": {acmcert.ListenerAnnotation(listener): value}}})
	if err != nil {
		return err
	}
	target := &acmcert.ACMCertificate{ObjectMeta: metav1.ObjectMeta{Namespace: acmCert.Namespace, Name: acmCert.Name}}
	return s.kube.Patch(ctx, target, client.RawPatch(types.MergePatchType, patch))
}
