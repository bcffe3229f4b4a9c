package metrics

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
)

// cache copies what it lists unless it is told not to, as controller-runtime's does.
type cache struct {
	client.Reader
	acmCerts v1alpha1.AWSACMCertificateList
	issuers  v1alpha1.AWSACMClusterIssuerList
	err      error
	attached []v1alpha1.AWSACMAttachment

	reported   []v1alpha1.AWSACMHostReport
	reportsErr error
}

func (c *cache) reports(context.Context) ([]v1alpha1.AWSACMHostReport, error) {
	return c.reported, c.reportsErr
}

func (c *cache) attachments(context.Context) ([]v1alpha1.AWSACMAttachment, error) {
	return c.attached, nil
}

func (c *cache) List(_ context.Context, list client.ObjectList, options ...client.ListOption) error {
	switch list := list.(type) {
	case *v1alpha1.AWSACMCertificateList:
		if *list = c.acmCerts; (&client.ListOptions{}).ApplyOptions(options).UnsafeDisableDeepCopy == nil {
			c.acmCerts.DeepCopyInto(list)
		}
	case *v1alpha1.AWSACMClusterIssuerList:
		c.issuers.DeepCopyInto(list)
	}
	return c.err
}

func registryOf(c *cache) *prometheus.Registry {
	registry := prometheus.NewPedanticRegistry()
	registry.MustRegister(NewFleet(registry, c, issuer.Reader{Cache: c}, c.attachments, c.reports))
	return registry
}

// series returns a metric's values by their label values, which are in the order of the labels' names.
func series(t *testing.T, registry prometheus.Gatherer, name string) map[string]float64 {
	t.Helper()
	families, err := registry.Gather()
	require.NoError(t, err)
	values := map[string]float64{}
	for _, family := range families {
		if family.GetName() != name {
			continue
		}
		for _, metric := range family.GetMetric() {
			var labels []string
			for _, label := range metric.GetLabel() {
				labels = append(labels, label.GetValue())
			}
			values[strings.Join(labels, ",")] = metric.GetGauge().GetValue() + metric.GetCounter().GetValue() + metric.GetHistogram().GetSampleSum()
		}
	}
	return values
}

func acmCert(name string, state v1alpha1.State, conditions ...metav1.Condition) v1alpha1.AWSACMCertificate {
	return v1alpha1.AWSACMCertificate{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name},
		Spec:       v1alpha1.CertificateSpec{SecretName: "tls"},
		Status:     v1alpha1.CertificateStatus{State: state, Conditions: conditions, NotAfter: new(metav1.Unix(1000, 0))},
	}
}

func ready(status metav1.ConditionStatus, reason string) metav1.Condition {
	return metav1.Condition{Type: v1alpha1.ConditionReady, Status: status, Reason: reason}
}

func TestACMCertificates(t *testing.T) {
	blocked := metav1.Condition{Type: v1alpha1.ConditionRenewalBlocked, Status: metav1.ConditionTrue, Reason: "AccessDenied"}
	registry := registryOf(&cache{acmCerts: v1alpha1.AWSACMCertificateList{Items: []v1alpha1.AWSACMCertificate{
		acmCert("new", ""),
		acmCert("waiting", v1alpha1.StatePendingValidation, ready(metav1.ConditionUnknown, "Validating")),
		acmCert("good", v1alpha1.StateIssued, ready(metav1.ConditionTrue, "Issued")),
		acmCert("blocked", v1alpha1.StateIssued, ready(metav1.ConditionTrue, "Issued"), blocked),
		acmCert("old", v1alpha1.StateSuperseded, ready(metav1.ConditionFalse, "Superseded")),
		acmCert("gone", v1alpha1.StateDeleted, ready(metav1.ConditionFalse, "Deleted")),
	}}})

	assert.Subset(t, series(t, registry, certificates), map[string]float64{"import,Issued": 2, "import,Pending": 1, "free,Issued": 0})
	assert.Equal(t, map[string]float64{"import,good,ns,tls": 1000, "import,blocked,ns,tls": 1000, "import,old,ns,tls": 1000}, series(t, registry, expiration))
	assert.Equal(t, map[string]float64{"new,ns,Pending,tls": 1, "waiting,ns,Validating,tls": 1, "gone,ns,Deleted,tls": 1}, series(t, registry, notReady))
	assert.Equal(t, map[string]float64{"blocked,ns,AccessDenied,tls": 1}, series(t, registry, renewalBlocked))
}

func TestAttachments(t *testing.T) {
	attachment := func(name string, conditions ...metav1.Condition) v1alpha1.AWSACMAttachment {
		return v1alpha1.AWSACMAttachment{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name},
			Spec:       v1alpha1.AttachmentSpec{SecretName: "tls"}, Status: v1alpha1.AttachmentStatus{Conditions: conditions},
		}
	}
	registry := registryOf(&cache{attached: []v1alpha1.AWSACMAttachment{
		attachment("new"), attachment("good", ready(metav1.ConditionTrue, "Attached")), attachment("refused", ready(metav1.ConditionFalse, "NoConsent")),
	}})
	assert.Equal(t, map[string]float64{"new,ns,Pending,tls": 1, "refused,ns,NoConsent,tls": 1}, series(t, registry, attachmentNotReady))
}

func TestIssuers(t *testing.T) {
	ago := func(d time.Duration) metav1.Time { return metav1.NewTime(time.Now().Add(-d)) }
	by := v1alpha1.AWSACMClusterIssuer{ObjectMeta: metav1.ObjectMeta{Name: "acm"}}
	by.Spec.Limits.BilledNamesPerDay = new(int32(50))
	by.Status.Usage = []v1alpha1.Usage{{Time: ago(25 * time.Hour), BilledNames: 40}, {Time: ago(time.Hour), BilledNames: 3, Certificates: 1}}
	by.Status.Leftovers = []v1alpha1.Leftover{{Reason: "InUse"}, {Reason: "AccessDenied"}, {Reason: "InUse"}}
	registry := registryOf(&cache{issuers: v1alpha1.AWSACMClusterIssuerList{Items: []v1alpha1.AWSACMClusterIssuer{by}}})

	const kind = v1alpha1.ClusterIssuerKind
	assert.Equal(t, map[string]float64{kind + ",acm,": 0}, series(t, registry, issuerReady))
	assert.Equal(t, map[string]float64{kind + ",billedNamesPerDay,acm,": 3, kind + ",newCertificatesPerDay,acm,": 1}, series(t, registry, issuerUsage))
	assert.Equal(t, map[string]float64{kind + ",billedNamesPerDay,acm,": 50}, series(t, registry, issuerLimit))
	assert.Equal(t, map[string]float64{kind + ",acm,,InUse": 2, kind + ",acm,,AccessDenied": 1}, series(t, registry, leftovers))
}

func TestFailedReadFailsTheScrape(t *testing.T) {
	_, err := registryOf(&cache{err: errors.New("not synced")}).Gather()
	assert.ErrorContains(t, err, "not synced")
}

func TestFleetReportsOnlyWhileStarted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		registry, empty := prometheus.NewRegistry(), &cache{}
		fleet := NewFleet(registry, empty, issuer.Reader{Cache: empty}, empty.attachments, empty.reports)
		assert.Empty(t, series(t, registry, certificates))

		ctx, cancel := context.WithCancel(t.Context())
		go func() { assert.NoError(t, fleet.Start(ctx)) }()
		synctest.Wait()
		assert.NotEmpty(t, series(t, registry, certificates))

		cancel()
		synctest.Wait()
		assert.Empty(t, series(t, registry, certificates))
	})
}

func TestScrapeOfAFullAccountIsSmall(t *testing.T) {
	full := &cache{}
	for i := range 2500 {
		issued := acmCert(fmt.Sprint("app-", i), v1alpha1.StateIssued, ready(metav1.ConditionTrue, "Issued"))
		issued.Status.ValidationRecords = make([]v1alpha1.ValidationRecord, 100)
		full.acmCerts.Items = append(full.acmCerts.Items, issued)
	}
	registry := registryOf(full)

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := registry.Gather()
	runtime.ReadMemStats(&after)
	require.NoError(t, err)
	t.Logf("a scrape allocates %d KiB", (after.TotalAlloc-before.TotalAlloc)>>10)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(8<<20), "a deep copy of these objects takes 16 MiB")
}
