package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
)

func TestLookUps(t *testing.T) {
	cluster := storetest.NewCluster(t)
	issued := func(namespace, secret, arn string, names ...string) *acmcert.ACMCertificate {
		return &acmcert.ACMCertificate{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: arn},
			Spec:       v1alpha1.CertificateSpec{SecretName: secret},
			Status:     v1alpha1.CertificateStatus{ARN: arn, DNSNames: names},
		}
	}
	cluster.Create(
		issued("shop", "tls", "exact", "a.example.com"),
		issued("shop", "other", "unrelated", "a.example.org"),
		issued("blog", "tls", "wildcard", "*.example.com"),
	)
	names := func(found acmcert.Set, err error) (names []string) {
		require.NoError(t, err)
		for _, acmCert := range found {
			names = append(names, acmCert.Name)
		}
		return names
	}
	assert.Equal(t, []string{"exact"}, names(cluster.Store.Of(t.Context(), client.ObjectKey{Namespace: "shop", Name: "tls"})))
	assert.Equal(t, []string{"wildcard"}, names(cluster.Store.WithARN(t.Context(), "wildcard")))
	secrets, err := cluster.Store.SecretsWithName(t.Context(), "a.example.com")
	require.NoError(t, err)
	assert.Equal(t, []client.ObjectKey{{Namespace: "shop", Name: "tls"}}, secrets)
}

func TestSetStatusSparesALaterResourceOfTheSameName(t *testing.T) {
	cluster := storetest.NewCluster(t)
	name := metav1.ObjectMeta{Namespace: "shop", Name: "tls"}
	first, second := &acmcert.ACMCertificate{ObjectMeta: name}, &acmcert.ACMCertificate{ObjectMeta: name}
	cluster.Create(first)
	require.NoError(t, cluster.Store.SetStatus(t.Context(), first, &v1alpha1.CertificateStatus{ARN: "first"}))
	cluster.Get(first)
	assert.Equal(t, "first", first.Status.ARN)

	cluster.Delete(first)
	cluster.Create(second)
	require.Error(t, cluster.Store.SetStatus(t.Context(), first, &v1alpha1.CertificateStatus{ARN: "first"}))
	cluster.Get(second)
	assert.Empty(t, second.Status.ARN)
}
