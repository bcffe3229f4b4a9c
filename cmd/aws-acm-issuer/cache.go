package main

import (
	"context"
	"errors"
	"net/http"
	"time"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/hostreport"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

const probeTimeout = time.Second

func cacheOptions(namespaces []string) cache.Options {
	options := cache.Options{DefaultTransform: slim, ByObject: map[client.Object]cache.ByObject{
		&corev1.ConfigMap{}: {Label: labels.SelectorFromSet(labels.Set{v1alpha1.AttachmentLabel: "true"})},
		&corev1.Event{}:     {Field: hostreport.EventSelector()},
	}}
	if len(namespaces) > 0 {
		options.DefaultNamespaces = map[string]cache.Config{}
	}
	for _, namespace := range namespaces {
		options.DefaultNamespaces[namespace] = cache.Config{}
	}
	return options
}

// slim removes the parts of cached objects that no controller reads. It is a client-go TransformFunc.
func slim(cached any) (any, error) {
	switch object := cached.(type) {
	case *metav1.PartialObjectMetadata:
		kube.StripSecret(object)
	case *corev1.Event:
		hostreport.SlimEvent(object)
	case *cmapi.CertificateRequest:
		// An issued request is never read again, unless we made it to pass another request on to an upstream issuer.
		owner := metav1.GetControllerOf(object)
		if apiutil.CertificateRequestReadyReason(object) == cmapi.CertificateRequestReasonIssued && (owner == nil || owner.Kind != cmapi.CertificateRequestKind) {
			object.Spec = cmapi.CertificateRequestSpec{IssuerRef: object.Spec.IssuerRef}
			object.Annotations, object.Status.Certificate, object.Status.CA = nil, nil, nil
		}
	}
	if object, ok := cached.(client.Object); ok {
		loadbalancer.Slim(object)
		annotations := object.GetAnnotations()
		delete(annotations, corev1.LastAppliedConfigAnnotation)
		object.SetAnnotations(annotations)
	}
	return cached, nil
}

func cacheSynced(informers cache.Informers) healthz.Checker {
	return func(request *http.Request) error {
		ctx, cancel := context.WithTimeout(request.Context(), probeTimeout)
		defer cancel()
		if !informers.WaitForCacheSync(ctx) {
			return errors.New("the caches have not synced")
		}
		return nil
	}
}
