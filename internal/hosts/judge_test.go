package hosts

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// known returns a certificate as a plan knows it, and as a handshake shows it.
func known(arn, name string, now time.Time) (*plan.Certificate, *sighting) {
	leaf := keypairtest.NewCA("CA").Leaf(keypairtest.Names(name), keypairtest.Validity(now.Add(-time.Hour), now.Add(24*time.Hour))).X509
	return &plan.Certificate{
		ARN: arn, Names: []string{name}, Trust: plan.Public, Secret: plan.Secret{Namespace: "shop", Name: "tls"},
		Details: plan.Details{Serial: keypair.Serial(leaf.SerialNumber)},
	}, &sighting{leaf: leaf, public: true}
}

func expecting(c *plan.Certificate) *expectation {
	return &expectation{
		host: "a.example.com", namespace: "shop", listener: plan.Listener{Port: 443, Address: "lb"},
		inPlace: true, serving: c, good: []*plan.Certificate{c}, certificates: c.ARN,
	}
}

func TestJudge(t *testing.T) {
	now := time.Now()
	ours, showsOurs := known("ours", "a.example.com", now)
	wildcard, showsWildcard := known("wildcard", "*.example.com", now)
	_, showsRenewed := known("", "a.example.com", now)
	_, showsDefault := known("", "other.example.org", now)
	unreachable, blocked := &sighting{}, reconcileerr.Blocked("Blocked", "")
	served := v1alpha1.HostStatus{State: v1alpha1.HostServed, ARN: "ours"}

	// want is the state, followed by the reason, the ARN and the risk, where there are any.
	for name, tc := range map[string]struct {
		change func(*expectation)
		ev     evidence
		want   string
	}{
		"our certificate comes back":     {ev: evidence{sighting: showsOurs}, want: "Served ours"},
		"it has been renewed":            {ev: evidence{sighting: showsRenewed}, want: "Served ours"},
		"a public one that nobody knows": {ev: evidence{sighting: showsWildcard}, want: "Served"},
		"another good one comes back":    {func(e *expectation) { e.good = append(e.good, wildcard) }, evidence{sighting: showsWildcard}, "Served wildcard"},
		"an untrusted one that nobody knows": {
			ev: evidence{sighting: &sighting{leaf: showsWildcard.leaf}, before: served}, want: "NotServed CertificateMissing",
		},
		"a revoked one comes back": {
			func(e *expectation) { e.inPlace, e.good, e.bad, e.problem = false, nil, e.good, blocked }, evidence{sighting: showsOurs}, "NotServed Blocked ours",
		},
		"an expired one comes back": {ev: evidence{sighting: showsOurs, before: served, now: now.AddDate(0, 0, 2)}, want: "NotServed CertificateMissing ours"},

		"it is not on the listener yet":    {ev: evidence{sighting: showsDefault}, want: "Pending WaitingForLoadBalancer"},
		"it has not arrived for too long":  {ev: evidence{sighting: showsDefault, now: now.Add(patience)}, want: "NotServed CertificateMissing"},
		"it has been taken off":            {ev: evidence{sighting: showsDefault, before: served}, want: "NotServed CertificateMissing"},
		"the other controller fails":       {ev: evidence{sighting: showsDefault, failure: "AccessDenied"}, want: "NotServed LoadBalancerFailed"},
		"it fails, and the host is served": {ev: evidence{sighting: showsOurs, failure: "AccessDenied"}, want: "Served ours"},
		"just after a restart":             {ev: evidence{before: served}, want: "Served ours"},
		"no address yet":                   {func(e *expectation) { e.listener.Address = "" }, evidence{sighting: unreachable}, "Pending WaitingForLoadBalancer"},

		"a firewall, and ACM shows it in use": {func(e *expectation) { e.serving.InUse = true }, evidence{sighting: unreachable}, "Attached ours"},
		"a firewall, and ACM does not yet":    {ev: evidence{sighting: unreachable}, want: "Pending WaitingForLoadBalancer"},
		"a firewall, and ACM lags":            {ev: evidence{sighting: unreachable, before: served}, want: "Attached ours"},
		"a firewall, and ACM shows it unused": {ev: evidence{sighting: unreachable, before: served, now: now.Add(eagerTime)}, want: "NotServed CertificateMissing"},

		"a first issuance":     {func(e *expectation) { e.inPlace = false }, evidence{sighting: unreachable}, "Pending WaitingForCertificate"},
		"a wait after serving": {func(e *expectation) { e.inPlace = false }, evidence{sighting: unreachable, before: served}, "NotServed WaitingForCertificate"},
		"no Certificate":       {func(e *expectation) { e.inPlace = false }, evidence{sighting: unreachable, obstacle: blocked}, "NotServed Blocked"},

		"its renewal is blocked": {func(e *expectation) { e.serving.Risk = blocked }, evidence{sighting: showsOurs}, "Served ours Blocked"},
		"its successor is on the way": {
			func(e *expectation) {
				e.serving.Stage, e.serving.Risk, e.good = plan.Unmanaged, blocked, append(e.good, wildcard)
			}, evidence{sighting: showsOurs}, "Served ours",
		},
		"its successor is blocked": {func(e *expectation) { e.problem = blocked }, evidence{sighting: showsOurs}, "Served ours Blocked"},
	} {
		e := expecting(new(*ours))
		if tc.change != nil {
			tc.change(e)
		}
		if tc.ev.since = now; tc.ev.now.IsZero() {
			tc.ev.now = now
		}
		status := judge(e, tc.ev)
		got := []string{string(status.State), status.Reason, status.ARN}
		if status.Risk != nil {
			got = append(got, status.Risk.Reason)
		}
		assert.Equal(t, strings.Fields(tc.want), strings.Fields(strings.Join(got, " ")), name)
		assert.Equal(t, tc.ev.before.State.IsReady() && !status.State.IsReady(), status.WasServed, name)
	}
}

func TestAnotherNamespacesRiskIsNotRepeated(t *testing.T) {
	now := time.Now()
	c, shown := known("theirs", "a.example.com", now)
	c.Secret.Namespace, c.Risk = "platform", reconcileerr.Blocked("RenewalBlocked", "The Secret wildcard is broken.")
	c.IssuerRef = v1alpha1.IssuerReference{Kind: v1alpha1.IssuerKind, Name: "acm"}
	status := judge(expecting(c), evidence{sighting: shown, now: now})
	assert.Equal(t, "RenewalBlocked", status.Risk.Reason)
	assert.NotContains(t, status.Risk.Message, "wildcard")
	assert.Empty(t, status.Issuer)
}

func TestReadiness(t *testing.T) {
	type all = []v1alpha1.HostStatus
	served, attached := v1alpha1.HostStatus{Host: "a", State: v1alpha1.HostServed}, v1alpha1.HostStatus{Host: "b", State: v1alpha1.HostAttached}
	pending := v1alpha1.HostStatus{Host: "c", State: v1alpha1.HostPending, Reason: "Waiting", Message: "Soon."}
	failing := v1alpha1.HostStatus{Host: "a", Port: 8443, State: v1alpha1.HostNotServed, Reason: "Refused", Message: "Ask."}
	fault := []*reconcileerr.Error{reconcileerr.Blocked("Fault", "Mend it.")}
	for _, tc := range []struct {
		hosts  all
		faults []*reconcileerr.Error
		want   string
	}{
		{all{served}, nil, "True Served 1 of 1 hosts are served."},
		{all{served, attached}, nil, "True Attached 2 of 2 hosts are served."},
		{all{served, pending}, nil, "Unknown Waiting 1 of 2 hosts are served. c: Soon."},
		{all{served, pending, failing}, fault, "False Refused 0 of 2 hosts are served. a: Ask."},
		{all{pending}, fault, "False Fault 0 of 1 hosts are served. Mend it."},
	} {
		ready := readiness(tc.hosts, tc.faults)
		assert.Equal(t, tc.want, string(ready.Status)+" "+ready.Reason+" "+ready.Message)
	}
}
