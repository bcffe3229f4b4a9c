package metrics

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// readTimeout bounds the wait for a cache that has not synced. It is under Prometheus's default scrape timeout.
const readTimeout = 5 * time.Second

// Fleet reports the state of hosts, ACMCertificates, attachments and issuers. It reads the cache at each scrape and
// keeps nothing between scrapes, so a deleted object leaves no series behind.
type Fleet struct {
	registry    prometheus.Registerer
	cache       client.Reader
	issuers     issuer.Reader
	attachments Attachments
	reports     Reports
	descs       map[string]*prometheus.Desc
}

// Attachments lists the AWSACMAttachments, or none if they are not served.
type Attachments func(context.Context) ([]v1alpha1.AWSACMAttachment, error)

// Reports lists the AWSACMHostReports. Fleet does not change them, so they need not be copies.
type Reports func(context.Context) ([]v1alpha1.AWSACMHostReport, error)

// NewFleet returns a Fleet, which reports nothing until it is started.
func NewFleet(registry prometheus.Registerer, cache client.Reader, issuers issuer.Reader, attachments Attachments, reports Reports) *Fleet {
	f := &Fleet{registry: registry, cache: cache, issuers: issuers, attachments: attachments, reports: reports, descs: map[string]*prometheus.Desc{}}
	for _, family := range Families() {
		if family.Type == Gauge && !slices.Contains([]string{withoutIssuer, placesUsed, placesAdmitted}, family.Name) {
			f.descs[family.Name] = prometheus.NewDesc(family.Name, family.Help, family.Labels, nil)
		}
	}
	return f
}

// Start reports until the context ends. The manager starts it only on the leader, so a sum over replicas counts nothing twice.
func (f *Fleet) Start(ctx context.Context) error {
	if err := f.registry.Register(f); err != nil {
		return err
	}
	defer f.registry.Unregister(f)
	<-ctx.Done()
	return nil
}

// Describe implements prometheus.Collector.
func (f *Fleet) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range f.descs {
		out <- desc
	}
}

// Collect implements prometheus.Collector. A failed read fails the scrape, because zeros would look healthy.
func (f *Fleet) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	var acmCerts v1alpha1.AWSACMCertificateList
	listErr := f.cache.List(ctx, &acmCerts, client.UnsafeDisableDeepCopy)
	issuers, issuersErr := f.issuers.List(ctx, metav1.NamespaceAll)
	attachments, attachmentsErr := f.attachments(ctx)
	reports, reportsErr := f.reports(ctx)
	if err := errors.Join(listErr, issuersErr, attachmentsErr, reportsErr); err != nil {
		out <- prometheus.NewInvalidMetric(f.descs[certificates], err)
		return
	}

	s := scrape{descs: f.descs, out: out}
	s.hosts(reports)
	s.countByState(acmCerts.Items)
	for i := range acmCerts.Items {
		s.acmCert(&acmCerts.Items[i])
	}
	for i := range attachments {
		s.attachment(&attachments[i])
	}
	for _, by := range issuers {
		s.issuer(by, time.Now())
		s.spend(by, time.Now())
	}
	for _, use := range limits.QuotaUse(issuers, time.Now()) {
		s.gauge(yearlyQuota, float64(use.Used), use.Account, use.Region, use.Kind)
	}
}

type scrape struct {
	descs map[string]*prometheus.Desc
	out   chan<- prometheus.Metric
}

func (s scrape) gauge(name string, value float64, labels ...string) {
	s.out <- prometheus.MustNewConstMetric(s.descs[name], prometheus.GaugeValue, value, labels...)
}

// countByState counts ACMCertificates by mode and state. It reports zeros too, so the metric is absent only when there is no leader.
func (s scrape) countByState(acmCerts []v1alpha1.AWSACMCertificate) {
	type class struct {
		mode  acmcert.Mode
		state v1alpha1.State
	}
	counts := map[class]float64{}
	for _, mode := range acmcert.Modes() {
		for _, state := range []v1alpha1.State{
			v1alpha1.StatePending, v1alpha1.StatePendingValidation, v1alpha1.StateIssued, v1alpha1.StateFailed,
			v1alpha1.StateRevoked, v1alpha1.StateExpired, v1alpha1.StateDeleted, v1alpha1.StateSuperseded,
		} {
			counts[class{mode, state}] = 0
		}
	}
	for i := range acmCerts {
		counts[class{acmcert.ModeOf(&acmCerts[i].Spec), stateOf(&acmCerts[i])}]++
	}
	for class, count := range counts {
		s.gauge(certificates, count, string(class.mode), string(class.state))
	}
}

func stateOf(acmCert *v1alpha1.AWSACMCertificate) v1alpha1.State {
	if acmCert.Status.State == "" {
		return v1alpha1.StatePending
	}
	return acmCert.Status.State
}

func (s scrape) acmCert(acmCert *v1alpha1.AWSACMCertificate) {
	gauge := func(name string, value float64, last string) {
		s.gauge(name, value, acmCert.Namespace, acmCert.Name, acmCert.Spec.SecretName, last)
	}
	status, state := &acmCert.Status, stateOf(acmCert)
	mayServe := state == v1alpha1.StateIssued || state == v1alpha1.StateExpired || state == v1alpha1.StateSuperseded
	if mayServe && status.NotAfter != nil {
		gauge(expiration, float64(status.NotAfter.Unix()), string(acmcert.ModeOf(&acmCert.Spec)))
	}
	switch ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); {
	case ready == nil:
		gauge(notReady, 1, string(state))
	case ready.Status != metav1.ConditionTrue && state != v1alpha1.StateSuperseded:
		gauge(notReady, 1, ready.Reason)
	}
	if blocked := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionRenewalBlocked); blocked != nil {
		gauge(renewalBlocked, 1, blocked.Reason)
	}
}

func (s scrape) attachment(attachment *v1alpha1.AWSACMAttachment) {
	ready := cmp.Or(meta.FindStatusCondition(attachment.Status.Conditions, v1alpha1.ConditionReady), &metav1.Condition{Reason: string(v1alpha1.StatePending)})
	if ready.Status != metav1.ConditionTrue {
		s.gauge(attachmentNotReady, 1, attachment.Namespace, attachment.Name, attachment.Spec.SecretName, ready.Reason)
	}
}

func (s scrape) issuer(by issuer.Issuer, now time.Time) {
	gauge := func(name string, value float64, more ...string) {
		s.gauge(name, value, append([]string{by.GetNamespace(), issuer.Ref(by).Kind, by.GetName()}, more...)...)
	}
	status, ready := by.GetStatus(), 0.0
	if meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady) {
		ready = 1
	}
	gauge(issuerReady, ready)

	meter := func(field string, spent int32, limit *int32) {
		gauge(issuerUsage, float64(spent), field)
		if limit != nil {
			gauge(issuerLimit, float64(*limit), field)
		}
	}
	spent, allowed := limits.Spent(status.Usage, now), by.GetSpec().Limits
	meter("billedNamesPerDay", spent.BilledNames, allowed.BilledNamesPerDay)
	meter("newCertificatesPerDay", spent.Certificates, allowed.NewCertificatesPerDay)

	byReason := map[string]float64{}
	for _, leftover := range status.Leftovers {
		byReason[leftover.Reason]++
	}
	for reason, count := range byReason {
		gauge(leftovers, count, reason)
	}
}

func (s scrape) spend(by issuer.Issuer, now time.Time) {
	labels := []string{by.GetNamespace(), issuer.Ref(by).Kind, by.GetName()}
	if budget := by.GetSpec().Limits.MonthlyBudgetUSD; budget != nil {
		s.gauge(monthlyBudget, float64(*budget), labels...)
	}
	for _, entry := range limits.Months(by.GetStatus().Spend, now) {
		if entry.Month == limits.Month(now) && entry.EstimatedCents > 0 {
			s.gauge(monthlySpend, pricing.Cents(entry.EstimatedCents).USD(), append(labels, entry.Namespace)...)
		}
	}
}
