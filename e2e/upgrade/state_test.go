package upgrade

import (
	"slices"
	"strings"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
)

// balancerKinds are the kinds that the controller writes ARNs on.
func balancerKinds() []schema.GroupVersionKind {
	return []schema.GroupVersionKind{
		{Group: "networking.k8s.io", Version: "v1", Kind: "Ingress"},
		{Version: "v1", Kind: "Service"},
		{Group: "gateway.k8s.aws", Version: "v1", Kind: "LoadBalancerConfiguration"},
	}
}

// list returns the objects of some kinds in a namespace. An empty namespace means all namespaces.
func (c *cluster) list(namespace string, kinds ...schema.GroupVersionKind) []unstructured.Unstructured {
	var all []unstructured.Unstructured
	for _, kind := range kinds {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		c.NoError(c.kube.List(c.t.Context(), list, client.InNamespace(namespace)))
		all = append(all, list.Items...)
	}
	return all
}

func (c *cluster) acmCertificates(namespace string) []v1alpha1.AWSACMCertificate {
	var list v1alpha1.AWSACMCertificateList
	c.NoError(c.kube.List(c.t.Context(), &list, client.InNamespace(namespace)))
	return list.Items
}

func (c *cluster) certificates(namespace string) []cmapi.Certificate {
	var list cmapi.CertificateList
	c.NoError(c.kube.List(c.t.Context(), &list, client.InNamespace(namespace)))
	return list.Items
}

// attachments returns none if the cluster has the CRDs of a release without them.
func (c *cluster) attachments(namespace string) []v1alpha1.AWSACMAttachment {
	var list v1alpha1.AWSACMAttachmentList
	if err := c.kube.List(c.t.Context(), &list, client.InNamespace(namespace)); !meta.IsNoMatchError(err) {
		c.NoError(err)
	}
	return list.Items
}

func (c *cluster) attachmentsAndConfigMaps(namespace string) []unstructured.Unstructured {
	if len(c.attachments(namespace)) == 0 {
		return nil
	}
	configMaps := slices.DeleteFunc(c.list(namespace, corev1.SchemeGroupVersion.WithKind("ConfigMap")), func(configMap unstructured.Unstructured) bool {
		return configMap.GetLabels()[v1alpha1.AttachmentLabel] == ""
	})
	return append(c.list(namespace, v1alpha1.GroupVersion().WithKind(v1alpha1.AttachmentKind)), configMaps...)
}

func (c *cluster) secretOf(acmCert *v1alpha1.AWSACMCertificate) *corev1.Secret {
	secret := &corev1.Secret{}
	c.NoError(c.kube.Get(c.t.Context(), client.ObjectKey{Namespace: acmCert.Namespace, Name: acmCert.Spec.SecretName}, secret))
	return secret
}

func (c *cluster) inACM(arn string) control.Certificate {
	certificate, err := c.account.Certificate(c.t.Context(), arn)
	c.NoError(err)
	return certificate
}

// requireReady fails unless every certificate of a case is issued, and its ARN is wherever it should be.
func (c *cluster) requireReady(use useCase) {
	for _, certificate := range c.certificates(use.name) {
		ready := cmapi.CertificateCondition{Type: cmapi.CertificateConditionReady, Status: cmmeta.ConditionTrue}
		c.True(apiutil.CertificateHasCondition(&certificate, ready), "%s/%s: %v", use.name, certificate.Name, certificate.Status.Conditions)
		c.Nil(apiutil.GetCertificateCondition(&certificate, cmapi.CertificateConditionIssuing), "%s/%s", use.name, certificate.Name)
	}
	acmCerts := c.acmCertificates(use.name)
	c.Len(acmCerts, use.certificates, use.name)
	var arns []string
	for _, acmCert := range acmCerts {
		status := acmCert.Status
		c.True(meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady), "%s/%s: %v", use.name, acmCert.Name, status.Conditions)
		c.Len(status.Conditions, 1, "%s/%s has a problem", use.name, acmCert.Name)
		c.Equal(c.inACM(status.ARN).Serial, status.Serial)
		c.Contains(acmcert.ShownARNs(c.secretOf(&acmCert).Annotations), status.ARN)
		arns = append(arns, status.ARN)
	}
	var attached []string
	balancers := 0
	for _, object := range c.list(use.name, balancerKinds()...) {
		if list := object.GetAnnotations()[v1alpha1.AttachedARNsAnnotation]; list != "" {
			attached = append(attached, strings.Split(list, ",")...)
			balancers++
		}
	}
	c.Equal(use.balancers, balancers, "objects with ARNs in %s", use.name)
	if balancers > 0 {
		c.ElementsMatch(arns, attached, use.name)
	}
	for _, attachment := range c.attachments(use.name) {
		c.True(meta.IsStatusConditionTrue(attachment.Status.Conditions, v1alpha1.ConditionReady), "%s/%s: %v", use.name, attachment.Name, attachment.Status.Conditions)
	}
}

const tooManyCertificates = "TooManyCertificates"

func (c *cluster) requireWarning(namespace, reason string) {
	var events corev1.EventList
	c.NoError(c.kube.List(c.t.Context(), &events, client.InNamespace(namespace), client.MatchingFields{"type": corev1.EventTypeWarning, "reason": reason}))
	c.NotEmpty(events.Items, "no Warning %s in %s", reason, namespace)
}
