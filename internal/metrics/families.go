// Package metrics tells Prometheus what the controller does, and what state its hosts, certificates and issuers are in.
package metrics

import (
	"slices"

	"github.com/prometheus/client_golang/prometheus"
)

const (
	prefix = "aws_acm_issuer_"

	hosts              = prefix + "hosts"
	hostNotServed      = prefix + "host_not_served"
	hostAtRisk         = prefix + "host_at_risk"
	placesUsed         = prefix + "load_balancer_certificates"
	placesAdmitted     = prefix + "load_balancer_quota"
	awsCalls           = prefix + "aws_calls_total"
	issueDuration      = prefix + "issue_duration_seconds"
	billedNames        = prefix + "billed_names_total"
	certificates       = prefix + "certificates"
	expiration         = prefix + "certificate_expiration_timestamp_seconds"
	notReady           = prefix + "certificate_not_ready"
	renewalBlocked     = prefix + "certificate_renewal_blocked"
	attachmentNotReady = prefix + "attachment_not_ready"
	issuerReady        = prefix + "issuer_ready"
	issuerUsage        = prefix + "issuer_usage"
	issuerLimit        = prefix + "issuer_limit"
	leftovers          = prefix + "issuer_leftovers"
	withoutIssuer      = prefix + "leftovers_without_issuer"
	monthlySpend       = prefix + "issuer_monthly_spend_usd"
	monthlyBudget      = prefix + "issuer_monthly_budget_usd"
	yearlyQuota        = prefix + "yearly_quota_used"
)

// Type is a Prometheus metric type.
type Type string

// The metric types in use. Fleet reports the gauges, except for those that Activity has.
const (
	Counter   Type = "counter"
	Histogram Type = "histogram"
	Gauge     Type = "gauge"
)

// Family describes one metric.
type Family struct {
	Name   string
	Type   Type
	Labels []string
	Help   string
}

// Families returns every metric of this package. The reference is generated from it.
func Families() []Family {
	acmCert := func(last string) []string { return []string{"namespace", "name", "secret", last} }
	object := func(more ...string) []string { return append([]string{"namespace", "kind", "name"}, more...) }
	return []Family{
		{hosts, Gauge, []string{"state"}, "Hosts that are Served, Attached, Pending or NotServed. A host counts once for each port and load balancer."},
		{hostNotServed, Gauge, object("host", "reason", "was_served"), "1 for each host that is NotServed. was_served is true if it has been Served or Attached before, else false."},
		{hostAtRisk, Gauge, object("host", "reason"), "1 for each host that is served today, and will not stay so."},
		{placesUsed, Gauge, object(), "Certificates that count towards a load balancer's quota. The kind is Ingress, IngressGroup, Service, Gateway or LoadBalancerConfiguration."},
		{placesAdmitted, Gauge, object(), "How many certificates the controller admits to a load balancer; 24 by default."},
		{awsCalls, Counter, []string{"service", "operation", "result"}, "Requests sent to AWS, retries included. The result is Success or the class of the error."},
		{issueDuration, Histogram, []string{"mode"}, "Time from the creation of an AWSACMCertificate until its certificate is issued, imported or found."},
		{billedNames, Counter, []string{"type"}, "Names that AWS bills at issuance and renewal: standard, wildcard, or private for one exported private certificate."},
		{certificates, Gauge, []string{"mode", "state"}, "AWSACMCertificates. The mode is exportable, free, private or import."},
		{expiration, Gauge, acmCert("mode"), "When an issued, expired or superseded certificate expires."},
		{notReady, Gauge, acmCert("reason"), "1 for each certificate that is wanted and not Ready."},
		{renewalBlocked, Gauge, acmCert("reason"), "1 for each certificate that cannot be renewed or reimported."},
		{attachmentNotReady, Gauge, acmCert("reason"), "1 for each AWSACMAttachment that is not Ready."},
		{issuerReady, Gauge, object(), "1 if the issuer is Ready, else 0."},
		{issuerUsage, Gauge, object("limit"), "What has counted towards the issuer's billedNamesPerDay or newCertificatesPerDay in the last 24 hours."},
		{issuerLimit, Gauge, object("limit"), "The issuer's billedNamesPerDay or newCertificatesPerDay."},
		{leftovers, Gauge, object("reason"), "Certificates that nothing wants and that cannot be deleted; at most 100 for an issuer."},
		{withoutIssuer, Gauge, []string{"account", "region", "reason"}, "Leftovers whose namespace has no issuer in their account and region; at most 100 for each."},
		{monthlySpend, Gauge, object("certificate_namespace"), "Estimated spend in this calendar month, by the namespace of the certificates."},
		{monthlyBudget, Gauge, object(), "The issuer's monthlyBudgetUSD, if it has one."},
		{yearlyQuota, Gauge, []string{"account", "region", "quota"}, "Estimate of how many of ACM's 5,000 certificates a year this install has used. The quota is request or import."},
	}
}

func family(name string) Family {
	all := Families()
	return all[slices.IndexFunc(all, func(f Family) bool { return f.Name == name })]
}

func (f Family) counter() *prometheus.CounterVec {
	return prometheus.NewCounterVec(prometheus.CounterOpts{Name: f.Name, Help: f.Help}, f.Labels)
}

func (f Family) gauge() *prometheus.GaugeVec {
	return prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: f.Name, Help: f.Help}, f.Labels)
}

func (f Family) histogram(buckets ...float64) *prometheus.HistogramVec {
	return prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: f.Name, Help: f.Help, Buckets: buckets}, f.Labels)
}
