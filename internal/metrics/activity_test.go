package metrics

import (
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func TestBilledNames(t *testing.T) {
	registry := prometheus.NewRegistry()
	activity, err := NewActivity(registry)
	require.NoError(t, err)
	assert.Equal(t, map[string]float64{"standard": 0, "wildcard": 0, "private": 0}, series(t, registry, billedNames))

	names := []string{"a.example.com", "b.example.com", "*.example.com"}
	activity.Billed(&v1alpha1.CertificateRequest{DNSNames: names})
	activity.Billed(&v1alpha1.CertificateRequest{DNSNames: names, CAARN: "ca"})
	assert.Equal(t, map[string]float64{"standard": 2, "wildcard": 1, "private": 1}, series(t, registry, billedNames))
}

func TestTimeToIssueByMode(t *testing.T) {
	registry := prometheus.NewRegistry()
	activity, err := NewActivity(registry)
	require.NoError(t, err)
	created := time.Now()
	for after, request := range map[time.Duration]*v1alpha1.CertificateRequest{
		-time.Second:    nil, // The API server's clock can be ahead.
		time.Second:     {KeyExport: v1alpha1.KeyExportEnabled},
		2 * time.Second: {KeyExport: v1alpha1.KeyExportDisabled},
		3 * time.Second: {KeyExport: v1alpha1.KeyExportEnabled, CAARN: "ca"},
	} {
		activity.Issued(&v1alpha1.AWSACMCertificate{
			ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(created)},
			Spec:       v1alpha1.CertificateSpec{Request: request},
		}, created.Add(after))
	}
	assert.Equal(t, map[string]float64{"import": 0, "exportable": 1, "free": 2, "private": 3}, series(t, registry, issueDuration))
}

func TestPlaces(t *testing.T) {
	registry := registryOf(&cache{})
	activity, err := NewActivity(registry)
	require.NoError(t, err, "Fleet and Activity share a registry")
	activity.SetPlaces("Ingress", "ns", "shop", 3, 24)
	activity.SetPlaces("Gateway", "ns", "edge", 5, 24)
	activity.ForgetPlaces("Gateway", "ns", "edge")
	assert.Equal(t, map[string]float64{"Ingress,shop,ns": 3}, series(t, registry, placesUsed))
	assert.Equal(t, map[string]float64{"Ingress,shop,ns": 24}, series(t, registry, placesAdmitted))
}
