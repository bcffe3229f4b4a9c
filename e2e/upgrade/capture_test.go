package upgrade

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

var capture = flag.Bool("capture", false, "Save what the previous release stored, as fixtures in internal/compat/testdata.")

// fixture is what a release stored for one case. The tests in internal/compat read it.
type fixture struct {
	CapturedAt   metav1.Time                  `json:"capturedAt"`
	ClusterUID   types.UID                    `json:"clusterUID"`
	NamespaceUID types.UID                    `json:"namespaceUID"`
	TagsByARN    map[string]map[string]string `json:"tagsByARN"`
	Objects      []unstructured.Unstructured  `json:"objects"`
}

// captureFixtures writes a fixture for each case, if -capture is set.
func (c *cluster) captureFixtures() {
	if !*capture {
		return
	}
	root, err := sandbox.RepositoryRoot()
	c.NoError(err)
	dir := filepath.Join(root, "internal", "compat", "testdata", *from)
	c.NoError(os.MkdirAll(dir, 0o755))
	for _, use := range useCases() {
		// A full load balancer stores nothing that a small one does not, and its fixture would have thousands of lines.
		if use.full {
			continue
		}
		text, err := yaml.Marshal(c.fixtureOf(use.name))
		c.NoError(err)
		header := "# Captured from commit " + *from + " by \"make test-upgrade UPGRADE_FLAGS=-capture\". Do not edit.\n"
		c.NoError(os.WriteFile(filepath.Join(dir, use.name+".yaml"), append([]byte(header), text...), 0o644))
	}
}

func (c *cluster) fixtureOf(namespace string) fixture {
	f := fixture{
		CapturedAt: metav1.NewTime(time.Now()), ClusterUID: c.namespaceUID(metav1.NamespaceSystem), NamespaceUID: c.namespaceUID(namespace),
		TagsByARN: map[string]map[string]string{},
	}
	for _, acmCert := range c.acmCertificates(namespace) {
		f.TagsByARN[acmCert.Status.ARN] = c.inACM(acmCert.Status.ARN).Tags
	}
	ours := v1alpha1.GroupVersion()
	f.Objects = slices.Concat(
		slices.DeleteFunc(c.list("", ours.WithKind(v1alpha1.ClusterIssuerKind)), func(o unstructured.Unstructured) bool { return o.GetName() != namespace }),
		c.list(namespace, ours.WithKind(v1alpha1.IssuerKind), ours.WithKind(v1alpha1.CertificateKind), cmapi.SchemeGroupVersion.WithKind(cmapi.CertificateKind)),
		c.list(namespace, balancerKinds()...),
		c.attachmentsAndConfigMaps(namespace),
		c.tlsSecretsWithoutKeys(namespace),
	)
	for i := range f.Objects {
		f.Objects[i].SetManagedFields(nil)
	}
	return f
}

func (c *cluster) tlsSecretsWithoutKeys(namespace string) []unstructured.Unstructured {
	secrets := slices.DeleteFunc(c.list(namespace, corev1.SchemeGroupVersion.WithKind("Secret")), func(secret unstructured.Unstructured) bool {
		return secret.Object["type"] != string(corev1.SecretTypeTLS)
	})
	for _, secret := range secrets {
		unstructured.RemoveNestedField(secret.Object, "data", corev1.TLSPrivateKeyKey)
	}
	return secrets
}

func (c *cluster) namespaceUID(name string) types.UID {
	var namespace corev1.Namespace
	c.NoError(c.kube.Get(c.t.Context(), client.ObjectKey{Name: name}, &namespace))
	return namespace.UID
}
