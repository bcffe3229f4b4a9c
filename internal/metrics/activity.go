package metrics

import (
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

const (
	billedStandard = "standard"
	billedWildcard = "wildcard"
	billedPrivate  = "private"
)

// Activity counts what this process does. It is safe for concurrent use.
type Activity struct {
	calls, billed                             *prometheus.CounterVec
	duration                                  *prometheus.HistogramVec
	withoutIssuer, placesUsed, placesAdmitted *prometheus.GaugeVec
}

// NewActivity returns an Activity that reports to the registry.
func NewActivity(registry prometheus.Registerer) (*Activity, error) {
	a := &Activity{
		calls:          family(awsCalls).counter(),
		billed:         family(billedNames).counter(),
		withoutIssuer:  family(withoutIssuer).gauge(),
		placesUsed:     family(placesUsed).gauge(),
		placesAdmitted: family(placesAdmitted).gauge(),
		duration:       family(issueDuration).histogram(1, 5, 15, 30, 60, 120, 300, 600, 1800, 3600, 6*3600, 24*3600),
	}
	// increase() misses the first event of a series that did not start at zero.
	for _, billed := range []string{billedStandard, billedWildcard, billedPrivate} {
		a.billed.WithLabelValues(billed)
	}
	for _, mode := range acmcert.Modes() {
		a.duration.WithLabelValues(string(mode))
	}
	return a, errors.Join(
		registry.Register(a.calls), registry.Register(a.billed), registry.Register(a.duration),
		registry.Register(a.withoutIssuer), registry.Register(a.placesUsed), registry.Register(a.placesAdmitted),
	)
}

// Called counts one request to AWS.
func (a *Activity) Called(service, operation, result string) {
	a.calls.WithLabelValues(service, operation, result).Inc()
}

// Issued observes how long an ACMCertificate took to get its first certificate.
func (a *Activity) Issued(acmCert *v1alpha1.AWSACMCertificate, now time.Time) {
	a.duration.WithLabelValues(string(acmcert.ModeOf(&acmCert.Spec))).Observe(max(now.Sub(acmCert.CreationTimestamp.Time), 0).Seconds())
}

// Billed counts one issuance or renewal of an exported certificate.
func (a *Activity) Billed(request *v1alpha1.CertificateRequest) {
	if request.CAARN != "" {
		a.billed.WithLabelValues(billedPrivate).Inc()
		return
	}
	plain, wildcards := dnsname.Count(request.DNSNames)
	a.billed.WithLabelValues(billedStandard).Add(float64(plain))
	a.billed.WithLabelValues(billedWildcard).Add(float64(wildcards))
}

// LeftoversWithoutIssuer sets the leftovers of an account and region that are in no issuer's status.
func (a *Activity) LeftoversWithoutIssuer(account, region string, all []v1alpha1.Leftover) {
	a.withoutIssuer.DeletePartialMatch(prometheus.Labels{"account": account, "region": region})
	for _, leftover := range all {
		a.withoutIssuer.WithLabelValues(account, region, leftover.Reason).Inc()
	}
}

// SetPlaces sets how many certificates a load balancer has, and how many the controller admits to it.
func (a *Activity) SetPlaces(kind, namespace, name string, used, admitted int) {
	a.placesUsed.WithLabelValues(namespace, kind, name).Set(float64(used))
	a.placesAdmitted.WithLabelValues(namespace, kind, name).Set(float64(admitted))
}

// ForgetPlaces removes the series of a load balancer that is gone.
func (a *Activity) ForgetPlaces(kind, namespace, name string) {
	a.placesUsed.DeleteLabelValues(namespace, kind, name)
	a.placesAdmitted.DeleteLabelValues(namespace, kind, name)
}
