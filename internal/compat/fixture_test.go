package compat

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// The values of --cluster-name and --install-name under which the fixtures were captured.
const (
	clusterName = "sandbox"
	installName = "cert-manager/aws-acm-issuer"
)

// fixture is what a release stored for one namespace. Its Secrets have no private keys.
type fixture struct {
	CapturedAt   time.Time                    `json:"capturedAt"`
	ClusterUID   string                       `json:"clusterUID"`
	NamespaceUID string                       `json:"namespaceUID"`
	TagsByARN    map[string]ownership.Tags    `json:"tagsByARN"`
	Objects      []*unstructured.Unstructured `json:"objects"`
}

// stored is one AWSACMCertificate of a fixture, with all that belongs to it.
type stored struct {
	*fixture
	acmCert *acmcert.ACMCertificate
	secret  *corev1.Secret
	issuer  issuer.Issuer
	tags    ownership.Tags
}

func forEachFixture(t *testing.T, test func(*testing.T, *fixture)) { forEachRelease(t, "*", test) }

// forEachRelease tests the fixtures of this name, from every release that has one.
func forEachRelease(t *testing.T, name string, test func(*testing.T, *fixture)) {
	files, err := filepath.Glob("testdata/*/" + name + ".yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(file, func(t *testing.T) { test(t, readFixture(t, file)) })
	}
}

func readFixture(t *testing.T, file string) *fixture {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	f := &fixture{}
	require.NoError(t, yaml.UnmarshalStrict(text, f))
	return f
}

func forEachCertificate(t *testing.T, test func(*testing.T, stored)) {
	forEachFixture(t, func(t *testing.T, f *fixture) {
		all := f.certificates(t)
		require.NotEmpty(t, all)
		for _, s := range all {
			t.Run(s.acmCert.Name, func(t *testing.T) { test(t, s) })
		}
	})
}

func (f *fixture) certificates(t *testing.T) []stored {
	var all []stored
	for _, acmCert := range objectsOf[*acmcert.ACMCertificate](t, f) {
		s := stored{fixture: f, acmCert: acmCert, tags: f.TagsByARN[acmCert.Status.ARN]}
		for _, secret := range objectsOf[*corev1.Secret](t, f) {
			if secret.Name == acmCert.Spec.SecretName {
				s.secret = secret
			}
		}
		for _, by := range objectsOf[issuer.Issuer](t, f) {
			if issuer.Ref(by) == acmCert.Spec.IssuerRef {
				s.issuer = by
			}
		}
		require.NotNil(t, s.secret)
		require.NotNil(t, s.issuer)
		all = append(all, s)
	}
	return all
}

// objectsOf returns the fixture's objects that today's code decodes into a T.
func objectsOf[T any](t *testing.T, f *fixture) []T {
	var all []T
	for _, raw := range f.Objects {
		if object, ok := decode(t, raw).(T); ok {
			all = append(all, object)
		}
	}
	return all
}

var knownTypes = sync.OnceValues(func() (*runtime.Scheme, error) {
	scheme := runtime.NewScheme()
	return scheme, errors.Join(corev1.AddToScheme(scheme), networkingv1.AddToScheme(scheme), cmapi.AddToScheme(scheme), v1alpha1.AddToScheme(scheme))
})

// decode returns an object as the controller's cache would: typed if the controller has a type for it.
func decode(t *testing.T, raw *unstructured.Unstructured) runtime.Object {
	scheme, err := knownTypes()
	require.NoError(t, err)
	if !scheme.Recognizes(raw.GroupVersionKind()) {
		return raw
	}
	object, err := scheme.New(raw.GroupVersionKind())
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(toJSON(t, raw)), object))
	return object
}

func toJSON(t *testing.T, object runtime.Object) string {
	text, err := json.Marshal(object)
	require.NoError(t, err)
	return string(text)
}

func (s stored) owner() ownership.Owner {
	return ownership.Owner{
		Install:   ownership.NewInstall(clusterName, s.ClusterUID, installName),
		Namespace: s.acmCert.Namespace, NamespaceUID: s.NamespaceUID, SecretName: s.secret.Name,
	}
}

// desired returns the desired state that today's code derives for the Secret.
func (s stored) desired(t *testing.T) *acmcert.DesiredState {
	metadata := &metav1.PartialObjectMetadata{ObjectMeta: *s.secret.ObjectMeta.DeepCopy()}
	kube.StripSecret(metadata)
	inputs := acmcert.Inputs{SecretName: s.secret.Name, Secret: metadata, Issuers: objectsOf[issuer.Issuer](t, s.fixture)}
	for _, certificate := range objectsOf[*cmapi.Certificate](t, s.fixture) {
		if certificate.Spec.SecretName == s.secret.Name {
			inputs.Certificates = append(inputs.Certificates, *certificate)
		}
	}
	return inputs.DesiredState()
}

// siblings returns all AWSACMCertificates of the Secret.
func (s stored) siblings(t *testing.T) acmcert.Set {
	var set acmcert.Set
	for _, acmCert := range objectsOf[*acmcert.ACMCertificate](t, s.fixture) {
		if acmCert.Spec.SecretName == s.secret.Name {
			set = append(set, acmCert)
		}
	}
	return set
}
