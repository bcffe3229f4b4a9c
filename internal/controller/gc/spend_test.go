package gc

import (
	"context"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// addPurchase adds a pending exportable request for one name. The issuer has counted it, and four other names.
func (f *fixture) addPurchase() *cloudtest.Certificate {
	require.NoError(f.t, f.reconciler.Ledger.Spend(f.t.Context(), f.issuer, "shop", limits.Cost{BilledNames: 5, Certificates: 2}, f.Clock.Now()))
	order := orderOf("app.example.com")
	order.Exportable = true
	return f.acm.AddPending(order, f.tagsOf(f.Install, f.issuer))
}

func (f *fixture) spent() limits.Cost {
	f.Get(f.issuer)
	return limits.Spent(f.issuer.Status.Usage, f.Clock.Now())
}

func (f *fixture) askFor(name string) {
	f.Create(&cmapi.Certificate{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "app"}, Spec: cmapi.CertificateSpec{
		SecretName: "app-tls", DNSNames: []string{name},
		IssuerRef: cmmeta.IssuerReference{Group: v1alpha1.Group, Kind: v1alpha1.ClusterIssuerKind, Name: f.issuer.Name},
	}})
}

func TestWhichRequestsAreCancelledAndRefunded(t *testing.T) {
	fail := func(request *cloudtest.Certificate) { request.Status = "FAILED" }
	retain := func(request *cloudtest.Certificate) { request.Tags[ownership.DeletionTag] = string(v1alpha1.Retain) }
	for name, tc := range map[string]struct {
		arrange           func(*fixture, *cloudtest.Certificate)
		deleted, refunded bool
	}{
		"pending":                           {func(*fixture, *cloudtest.Certificate) {}, true, true},
		"failed":                            {func(_ *fixture, r *cloudtest.Certificate) { fail(r) }, true, true},
		"issued":                            {func(f *fixture, r *cloudtest.Certificate) { f.acm.Issue(r.ARN) }, false, false},
		"free":                              {func(_ *fixture, r *cloudtest.Certificate) { r.Exportable = false }, false, false},
		"pending and retained":              {func(_ *fixture, r *cloudtest.Certificate) { retain(r) }, true, true},
		"failed and retained":               {func(_ *fixture, r *cloudtest.Certificate) { fail(r); retain(r) }, true, true},
		"issued and retained":               {func(f *fixture, r *cloudtest.Certificate) { f.acm.Issue(r.ARN); retain(r) }, false, false},
		"the Secret waits for other names":  {func(f *fixture, _ *cloudtest.Certificate) { f.askFor("new.example.com") }, true, true},
		"the Secret waits for its names":    {func(f *fixture, _ *cloudtest.Certificate) { f.askFor("app.example.com") }, false, false},
		"failed, and its names are awaited": {func(f *fixture, r *cloudtest.Certificate) { fail(r); f.askFor("app.example.com") }, true, true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			request := f.addPurchase()
			tc.arrange(f, request)
			f.runFor(time.Second)
			assert.Equal(t, tc.deleted, !f.exists(request))

			f.runFor(time.Hour)
			want := limits.Cost{BilledNames: 5, Certificates: 2}
			if tc.refunded {
				want.BilledNames--
			}
			assert.Equal(t, want, f.spent())
		})
	}
}

// staleListing is an ACM whose listing never changes.
type staleListing struct {
	*cloudtest.ACM
	listing *cloud.Listing
}

func (s staleListing) Inventory(context.Context, time.Duration) (*cloud.Listing, error) {
	return s.listing, nil
}

func TestARequestIsCancelledBeforeItIsListed(t *testing.T) {
	f := newFixture(t)
	request := f.addPurchase()
	f.acmByIssuer["acm"] = staleListing{f.acm, cloud.NewListing(f.Clock.Now())}
	f.announceDeletion(f.newACMCertificate(request.ARN))
	f.runFor(time.Second)
	assert.False(t, f.exists(request))
}

func TestACertificateIsKeptIfOnlyTheListingCallsItPending(t *testing.T) {
	f := newFixture(t)
	request := f.addPurchase()
	f.acmByIssuer["acm"] = staleListing{f.acm, cloud.NewListing(f.Clock.Now(), new(request.Summary))}
	f.acm.Issue(request.ARN)
	f.runFor(time.Second)
	assert.True(t, f.exists(request))
	assert.EqualValues(t, 5, f.spent().BilledNames)
	assert.LessOrEqual(t, f.acm.Calls[listTags], 2)
}

func TestARenewalWithoutAnACMCertificateIsCountedOnce(t *testing.T) {
	f := newFixture(t)
	certificate := f.addPurchase()
	f.namedARNs = []string{certificate.ARN}
	f.acm.Issue(certificate.ARN)
	f.runFor(time.Hour)
	certificate.IssuedAt = f.Clock.Now()
	f.runFor(time.Hour)
	f.Get(f.issuer)
	assert.Equal(t, "14.00", limits.SpentThisMonth(f.issuer.Status.Spend, f.Clock.Now()).String())
}

func TestARequestIsCancelledBeforeNewerCertificatesAreRead(t *testing.T) {
	f := newFixture(t)
	request := f.addPurchase()
	f.Clock.Step(time.Minute)
	for range 2 * discoveryBatch {
		f.addCertificate()
	}
	f.runFor(time.Second)
	assert.False(t, f.exists(request))
}
