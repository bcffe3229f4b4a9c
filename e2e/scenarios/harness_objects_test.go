package scenarios

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
)

// The modes of an issuer.
const (
	exported = "public: {keyExport: Enabled}"
	free     = "public: {keyExport: Disabled}"
	imports  = "import: {}"
)

type object[T any] interface {
	*T
	client.Object
}

func get[T any, P object[T]](w *world, name string) P {
	result := P(new(T))
	w.NoError(w.kube.Get(w.ctx, client.ObjectKey{Namespace: w.namespace, Name: name}, result))
	return result
}

func exists[T any, P object[T]](w *world, name string) bool {
	err := w.kube.Get(w.ctx, client.ObjectKey{Namespace: w.namespace, Name: name}, P(new(T)))
	w.NoError(client.IgnoreNotFound(err))
	return !apierrors.IsNotFound(err)
}

func edit[T any, P object[T]](w *world, name string, change func(P)) {
	w.NoError(retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		current := get[T, P](w, name)
		change(current)
		return w.kube.Update(w.ctx, current)
	}))
}

// patch applies a merge patch that is written in YAML.
func patch[T any, P object[T]](w *world, name, change string) {
	data, err := yaml.YAMLToJSON([]byte(w.expand(change)))
	w.NoError(err)
	w.NoError(w.kube.Patch(w.ctx, named[T, P](w, name), client.RawPatch(types.MergePatchType, data)))
}

func remove[T any, P object[T]](w *world, name string) {
	w.NoError(w.kube.Delete(w.ctx, named[T, P](w, name)))
}

// discard deletes an object, if it is there.
func (w *world) discard(object client.Object) {
	w.NoError(client.IgnoreNotFound(w.kube.Delete(w.ctx, object)))
}

func named[T any, P object[T]](w *world, name string) P {
	result := P(new(T))
	result.SetNamespace(w.namespace)
	result.SetName(name)
	return result
}

// tryApply is kubectl apply --server-side --force-conflicts, for one manifest.
func (w *world) tryApply(manifest string, options ...client.ApplyOption) error {
	parsed := &unstructured.Unstructured{}
	w.NoError(yaml.Unmarshal([]byte(w.expand(manifest)), parsed))
	if namespaced, _ := w.kube.IsObjectNamespaced(parsed); namespaced && parsed.GetNamespace() == "" {
		parsed.SetNamespace(w.namespace)
	}
	return w.kube.Apply(w.ctx, client.ApplyConfigurationFromUnstructured(parsed), append(options, client.FieldOwner("user"), client.ForceOwnership)...)
}

func (w *world) apply(manifest string) { w.NoError(w.tryApply(manifest)) }

// merged returns a YAML object of the defaults, in which the top-level fields of each override take their place. Null removes one.
func (w *world) merged(defaults string, overrides ...string) string {
	fields := map[string]any{}
	for _, document := range append([]string{defaults}, overrides...) {
		var more map[string]any
		w.NoError(yaml.Unmarshal([]byte(w.expand(document)), &more))
		maps.Copy(fields, more)
	}
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	text, err := json.Marshal(fields)
	w.NoError(err)
	return string(text)
}

func (w *world) credentials(name string, keys control.Identity) {
	w.witness.confide(keys.SecretAccessKey)
	w.apply(fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: %s}, stringData: {AWS_ACCESS_KEY_ID: %q, AWS_SECRET_ACCESS_KEY: %q}}`,
		name, keys.AccessKeyID, keys.SecretAccessKey))
}

func (w *world) issuerManifest(kind, name, credentials string, spec ...string) string {
	return fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {name: %s}, spec: %s}`,
		v1alpha1.GroupVersion(), kind, name, w.merged("{region: us-east-1, auth: {secretRef: {name: "+credentials+"}}}", spec...))
}

// issuer applies an AWSACMIssuer, by default for the world's account in us-east-1.
func (w *world) issuer(name string, spec ...string) {
	w.apply(w.issuerManifest(v1alpha1.IssuerKind, name, "aws", spec...))
}

// clusterIssuer applies an AWSACMClusterIssuer that is named after the namespace, and returns the issuerRef of a Certificate.
func (w *world) clusterIssuer(spec ...string) string {
	w.in(sandbox.Namespace).credentials(w.namespace, w.account.Keys)
	w.apply(w.issuerManifest(v1alpha1.ClusterIssuerKind, w.namespace, w.namespace, spec...))
	return issuerRef(v1alpha1.ClusterIssuerKind, w.namespace)
}

func issuerRef(kind, name string) string {
	return fmt.Sprintf("issuerRef: {group: %s, kind: %s, name: %s}", v1alpha1.Group, kind, name)
}

// issuerSays waits until an AWSACMIssuer's Ready condition has this status and these words.
func (w *world) issuerSays(name string, status metav1.ConditionStatus, words ...string) {
	w.t.Helper()
	w.eventually(func(w *world) {
		ready := meta.FindStatusCondition(get[v1alpha1.AWSACMIssuer](w, name).Status.Conditions, v1alpha1.ConditionReady)
		w.NotNil(ready)
		w.Equal(status, ready.Status, ready.Message)
		w.says(ready.Message, words...)
	})
}

func (w *world) says(message string, words ...string) {
	for _, word := range words {
		w.Contains(message, w.expand(word))
	}
}

// certificate applies a Certificate. By default the AWSACMIssuer "acm" issues <name>.$DOMAIN into the Secret <name>.
func (w *world) certificate(name string, spec ...string) { w.annotatedCertificate(name, "", spec...) }

func (w *world) annotatedCertificate(name, annotations string, spec ...string) {
	if annotations != "" {
		annotations = ", annotations: {" + annotations + "}"
	}
	defaults := fmt.Sprintf("secretName: %s\ndnsNames: [%[1]s.$DOMAIN]\nprivateKey: {algorithm: ECDSA}\n%s", name, issuerRef(v1alpha1.IssuerKind, "acm"))
	w.apply(fmt.Sprintf(`{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: %s%s}, spec: %s}`, name, annotations, w.merged(defaults, spec...)))
}

// atRevision waits until a Certificate is at rest at a revision, with an ARN on its Secret, and returns that.
// On a slow machine cert-manager can miss its own write to the Secret, and issue once more at no cost. A loop goes further.
func (w *world) atRevision(name string, revision int) (arn string) {
	w.t.Helper()
	w.eventually(func(w *world) {
		certificate := get[cmapi.Certificate](w, name)
		w.Contains([]int{revision, revision + 1}, ptr.Deref(certificate.Status.Revision, 0))
		w.Nil(apiutil.GetCertificateCondition(certificate, cmapi.CertificateConditionIssuing))
		w.True(apiutil.CertificateHasConditionWithObservedGeneration(certificate, cmapi.CertificateCondition{
			Type: cmapi.CertificateConditionReady, Status: cmmeta.ConditionTrue, ObservedGeneration: certificate.Generation,
		}), "the Certificate is not ready")
		secret := get[corev1.Secret](w, certificate.Spec.SecretName)
		arn = secret.Annotations[v1alpha1.CertificateARNAnnotation]
		w.NotEmpty(arn)
		w.Equal(arn, string(secret.Data[v1alpha1.ARNDataKey]))
		// The ARN follows the leaf after a moment.
		leaf := w.leaf(secret.Name)
		w.ElementsMatch(w.inACM(arn).Names, leaf.DNSNames)
		for _, acmCert := range w.acmCertificates(secret.Name) {
			if acmCert.Spec.Request != nil && leaf.Equal(keypair.Leaf([]byte(acmCert.Status.Chain))) {
				w.Equal(acmCert.Status.ARN, arn)
			}
		}
	})
	return arn
}

// issued waits for a Certificate's first revision.
func (w *world) issued(name string) string {
	w.t.Helper()
	return w.atRevision(name, 1)
}

// issue makes a Certificate and returns its ARN.
func (w *world) issue(name string, spec ...string) string {
	w.t.Helper()
	w.certificate(name, spec...)
	return w.issued(name)
}

// renew does what 'cmctl renew' does.
func (w *world) renew(name string) {
	w.NoError(retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		certificate := get[cmapi.Certificate](w, name)
		apiutil.SetCertificateCondition(certificate, certificate.Generation,
			cmapi.CertificateConditionIssuing, cmmeta.ConditionTrue, "ManuallyTriggered", "Certificate re-issuance manually triggered")
		return w.kube.Status().Update(w.ctx, certificate)
	}))
}

// pair returns the pair in a Secret, as a server would load it.
func (w *world) pair(name string) tls.Certificate {
	secret := get[corev1.Secret](w, name)
	pair, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	w.NoError(err)
	return pair
}

func (w *world) leaf(secret string) *x509.Certificate { return w.pair(secret).Leaf }

// arnOn returns the ARN on a Secret, or "".
func (w *world) arnOn(secret string) string {
	return get[corev1.Secret](w, secret).Annotations[v1alpha1.CertificateARNAnnotation]
}

// arnOf waits until a Secret has an ARN. A load balancer can serve a certificate before cert-manager has written its Secret.
func (w *world) arnOf(secret string) string {
	w.t.Helper()
	return w.successorOf(secret, "")
}

// requestSays waits until a CertificateRequest's Ready condition has this reason and these words.
// The request of the next revision takes its place if there is one, for the reason given at atRevision.
func (w *world) requestSays(name, reason string, words ...string) {
	w.t.Helper()
	certificate, suffix, _ := strings.Cut(name, "-")
	next := name
	if revision, err := strconv.Atoi(suffix); err == nil && revision > 1 {
		next = fmt.Sprintf("%s-%d", certificate, revision+1)
	}
	w.eventually(func(w *world) {
		request := get[cmapi.CertificateRequest](w, lo.Ternary(exists[cmapi.CertificateRequest](w, next), next, name))
		ready := apiutil.GetCertificateRequestCondition(request, cmapi.CertificateRequestConditionReady)
		w.NotNil(ready)
		w.says(ready.Message, words...)
		w.Equal(reason, ready.Reason)
	})
}

// acmCertificates returns the AWSACMCertificates of a Secret.
func (w *world) acmCertificates(secret string) []v1alpha1.AWSACMCertificate {
	var list v1alpha1.AWSACMCertificateList
	w.NoError(w.kube.List(w.ctx, &list, client.InNamespace(w.namespace)))
	return slices.DeleteFunc(list.Items, func(r v1alpha1.AWSACMCertificate) bool { return r.Spec.SecretName != secret })
}

// acmCertificate waits until a Secret has exactly one AWSACMCertificate.
func (w *world) acmCertificate(secret string) (acmCert *v1alpha1.AWSACMCertificate) {
	w.t.Helper()
	w.eventually(func(w *world) {
		all := w.acmCertificates(secret)
		w.Len(all, 1)
		acmCert = &all[0]
	})
	return acmCert
}

// acmCertificateSays waits until one of a Secret's AWSACMCertificates has a condition with this reason and these words.
func (w *world) acmCertificateSays(secret, conditionType, reason string, words ...string) {
	w.t.Helper()
	w.eventually(func(w *world) {
		var messages []string
		for _, acmCert := range w.acmCertificates(secret) {
			if condition := meta.FindStatusCondition(acmCert.Status.Conditions, conditionType); condition != nil && condition.Reason == reason {
				messages = append(messages, condition.Message)
			}
		}
		w.NotEmpty(messages, "no AWSACMCertificate has %s with the reason %s", conditionType, reason)
		w.says(strings.Join(messages, "\n"), words...)
	})
}

// events returns the messages of the Events with a reason on an object, which is written as Kind/name.
func (w *world) events(object, reason string) []string {
	var messages []string
	for _, event := range seen[corev1.Event](w) {
		if event.InvolvedObject.Kind+"/"+event.InvolvedObject.Name == object && event.Reason == reason {
			messages = append(messages, event.Type+": "+event.Message)
		}
	}
	return slices.Compact(messages)
}

// warned waits for a Warning with these words.
func (w *world) warned(object, reason string, words ...string) {
	w.t.Helper()
	w.eventually(func(w *world) { w.says(strings.Join(w.events(object, reason), "\n"), append(words, "Warning: ")...) })
	for _, event := range seen[corev1.Event](w) {
		if event.ReportingController == "aws-acm-issuer" {
			w.False(event.FirstTimestamp.IsZero() || event.Source.Component == "", "cmctl would show no age or no source for %s", event.Reason)
		}
	}
}

// installCRD installs a kind of another project, without its schema.
func (w *world) installCRD(group, kind, plural, scope, version string) {
	w.apply(fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, 
		metadata: {name: %[3]s.%[1]s, annotations: {api-approved.kubernetes.io: unapproved}},
		spec: {group: %[1]s, names: {kind: %[2]s, plural: %[3]s}, scope: %[4]s, versions: [{name: %[5]s, served: true, storage: true,
		schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, group, kind, plural, scope, version))
	w.eventually(func(w *world) {
		_, err := w.kube.RESTMapper().RESTMapping(schema.GroupKind{Group: group, Kind: kind}, version)
		w.NoError(err)
	})
}
