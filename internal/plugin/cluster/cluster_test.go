package cluster

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fakediscovery "k8s.io/client-go/discovery/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

func TestParseReference(t *testing.T) {
	for args, want := range map[string]string{
		"cert/web": "Certificate shop/web", "Secret web": "Secret shop/web", "certificates.cert-manager.io/a.b": "Certificate shop/a.b",
		"": "", "web": "", "cert/": "", "cert/a/b": "", "cert/a secret/b": "", "ingress/web": "", "certificate.example.com/web": "",
	} {
		ref, err := SecretKinds().Parse("shop", strings.Fields(args))
		if assert.Equal(t, want == "", err != nil, args) && err == nil {
			assert.Equal(t, want, ref.String())
		}
	}
}

func TestParseInstall(t *testing.T) {
	const ours = "--install-name=ns/acm --cluster-resource-namespace=ns --leader-elect=true --enable-shim "
	for args, want := range map[string]ownership.Install{
		ours: ownership.NewInstall("", "uid", "ns/acm"),
		ours + "--cluster-name=first --cluster-name last": ownership.NewInstall("last", "uid", "ns/acm"),
		"--cluster-resource-namespace=ns --v=2":           {},
		"--install-name=other":                            {},
		"--help":                                          {},
	} {
		install, ok := parseInstall(strings.Fields(args), "uid")
		assert.Equal(t, want, install.Install, args)
		assert.Equal(t, want.ID != "", ok, args)
	}
}

func TestParseSeveralReferences(t *testing.T) {
	for _, args := range []string{"cert/a cert/b", "cert a b"} {
		refs, err := SecretKinds().ParseAll("shop", strings.Fields(args))
		require.NoError(t, err)
		assert.Equal(t, "[Certificate shop/a Certificate shop/b]", fmt.Sprint(refs))
	}
	_, err := SecretKinds().ParseAll("shop", []string{"cert/a", "b"})
	assert.ErrorContains(t, err, "<kind>/<name>")
}

// "status --watch" makes a View every two seconds.
func TestAViewLeavesNoGoroutine(t *testing.T) {
	c := &Cluster{Client: storetest.NewCluster(t).Client, Discovery: &fakediscovery.FakeDiscovery{Fake: &clienttesting.Fake{}}}
	const views = 50
	before := runtime.NumGoroutine()
	for range views {
		_, err := c.View(t.Context(), Scope{})
		require.NoError(t, err)
	}
	assert.Less(t, runtime.NumGoroutine(), before+views/2)
}

func TestFindingTheIssuer(t *testing.T) {
	c := storetest.NewCluster(t)
	c.Create(&v1alpha1.AWSACMClusterIssuer{ObjectMeta: metav1.ObjectMeta{Name: "acm"}}, &v1alpha1.AWSACMIssuer{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "acm"}})
	for input, want := range map[string]string{
		"blog acm": "AWSACMClusterIssuer acm", "shop acmiss/acm": "AWSACMIssuer acm", "shop acm": "both kinds", "shop typo": "there is no issuer",
	} {
		namespace, name, _ := strings.Cut(input, " ")
		if by, err := (&Cluster{Client: c.Client}).FindIssuer(t.Context(), namespace, name); err != nil {
			assert.ErrorContains(t, err, want)
		} else {
			assert.Equal(t, want, issuer.Ref(by).String())
		}
	}
}

func TestAViewAsksForEachObjectOnce(t *testing.T) {
	base, gets := storetest.NewCluster(t), 0
	base.Create(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "listed"}, Data: map[string]string{"key": "value"}})
	objects := newSnapshot(interceptor.NewClient(base.Client, interceptor.Funcs{
		Get: func(ctx context.Context, next client.WithWatch, key client.ObjectKey, object client.Object, _ ...client.GetOption) error {
			gets++
			return next.Get(ctx, key, object)
		},
	}), Scope{})
	require.NoError(t, objects.List(t.Context(), &corev1.ConfigMapList{}))
	for range 3 {
		var listed corev1.ConfigMap
		require.NoError(t, objects.Get(t.Context(), client.ObjectKey{Namespace: "shop", Name: "listed"}, &listed))
		assert.Equal(t, "value", listed.Data["key"])
		listed.Data["key"] = "the caller's own copy"
		require.NoError(t, objects.Get(t.Context(), client.ObjectKey{Name: "shop"}, &corev1.Namespace{}))
		assert.True(t, apierrors.IsNotFound(objects.Get(t.Context(), client.ObjectKey{Name: "missing"}, &corev1.Namespace{})))
	}
	assert.Equal(t, 2, gets)
}
