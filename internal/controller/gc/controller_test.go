package gc

import (
	"context"
	"errors"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func TestAnUnwantedCertificateIsReleasedAndThenDeleted(t *testing.T) {
	f := newFixture(t)
	certificate := f.addCertificate()

	f.runFor(deletionDelay - time.Minute)
	assert.Contains(t, certificate.Tags, ownership.ReleasedAtTag)
	assert.NotContains(t, certificate.Tags, ownership.ClaimTagPrefix+f.Install.ID)
	assert.NotContains(t, certificate.Tags, ownership.DeletingTag)
	assert.Equal(t, 1, f.acm.Calls[listTags], "the wait is served from the cache")

	f.runFor(2 * time.Minute)
	assert.Contains(t, certificate.Tags, ownership.DeletingTag)
	assert.True(t, f.exists(certificate))

	f.runFor(10 * time.Minute)
	assert.False(t, f.exists(certificate))
	assert.Len(t, f.EventsWithReason(reconcileerr.ReasonDeleted), 1)
	assert.Empty(t, f.withdrawnDomains, "CNAMEs are retained by default")
	assert.Equal(t, resyncPeriod, f.reconcile())
	assert.Empty(t, f.reconciler.cacheOf(home).certificates)
}

func TestOnlyTheDeletedARNIsTakenOffTheSecret(t *testing.T) {
	f := newFixture(t)
	certificate := f.addCertificate()
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{
		Namespace: "shop", Name: "app-tls", Annotations: map[string]string{v1alpha1.CertificateARNAnnotation: certificate.ARN},
	}}
	f.Create(secret)
	f.runPastDeletion()
	f.Get(secret)
	assert.Equal(t, map[string]string{v1alpha1.DeletedARNAnnotation: certificate.ARN}, secret.Annotations)

	f.Update(secret, func() { secret.Annotations = map[string]string{v1alpha1.CertificateARNAnnotation: "arn:successor"} })
	version, predecessor := secret.ResourceVersion, f.addCertificate()
	f.runPastDeletion()
	require.False(t, f.exists(predecessor))
	f.Get(secret)
	assert.Equal(t, version, secret.ResourceVersion)
}

func TestWhatIsKept(t *testing.T) {
	for name, arrange := range map[string]func(*fixture, *cloudtest.Certificate){
		"it has an ACMCertificate": func(f *fixture, c *cloudtest.Certificate) {
			acmCert := f.newACMCertificate("")
			f.Create(acmCert)
			f.UpdateStatus(acmCert, func() { acmCert.Status.ARN = c.ARN })
		},
		"a load balancer names it": func(f *fixture, c *cloudtest.Certificate) { f.namedARNs = []string{c.ARN} },
		"a Certificate has yet to find it": func(f *fixture, _ *cloudtest.Certificate) {
			f.Create(&cmapi.Certificate{
				ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "app"},
				Spec: cmapi.CertificateSpec{
					SecretName: "app-tls", DNSNames: []string{"app.example.com"},
					IssuerRef: cmmeta.IssuerReference{Group: v1alpha1.Group, Kind: v1alpha1.ClusterIssuerKind, Name: "acm"},
				},
			})
		},
		"its policy is Retain":         func(_ *fixture, c *cloudtest.Certificate) { c.Tags[ownership.DeletionTag] = string(v1alpha1.Retain) },
		"its namespace is not watched": func(f *fixture, _ *cloudtest.Certificate) { f.unwatchedNamespaces = []string{"shop"} },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			certificate := f.addCertificate()
			arrange(f, certificate)
			f.runPastDeletion()
			assert.True(t, f.exists(certificate))
			assert.NotContains(t, certificate.Tags, ownership.ReleasedAtTag)
			assert.Empty(t, f.leftoversOf(f.issuer))
		})
	}
}

func TestAnotherClustersCertificateIsReadOnceAndNeverTouched(t *testing.T) {
	f := newFixture(t)
	other := ownership.NewInstall("staging", "other-uid", "aws-acm-issuer")
	released := f.tagsOf(other, f.issuer)
	delete(released, ownership.ClaimTagPrefix+other.ID)
	theirs := f.acm.AddIssued(orderOf("app.example.com"), released)
	untagged := f.acm.AddIssued(orderOf("app.example.com"), nil)

	f.runFor(2 * day)
	assert.True(t, f.exists(theirs))
	assert.True(t, f.exists(untagged))
	assert.Equal(t, released, theirs.Tags)
	assert.Equal(t, 2, f.acm.Calls[listTags])
}

func TestTagsAreReadAgainBeforeADeletion(t *testing.T) {
	f := newFixture(t)
	certificate := f.addCertificate()
	f.runFor(deletionDelay + time.Minute)
	require.Contains(t, certificate.Tags, ownership.DeletingTag)

	certificate.Tags = f.tagsOf(ownership.NewInstall("staging", "other-uid", "aws-acm-issuer"), f.issuer)
	f.runFor(time.Hour)
	assert.True(t, f.exists(certificate))
}

func TestALiveClaimOfAnotherInstallIsReported(t *testing.T) {
	f := newFixture(t)
	peer := ownership.NewInstall(f.Install.ClusterName, "other-uid", "aws-acm-issuer")
	certificate := f.acm.AddIssued(orderOf("app.example.com"), f.tagsOf(peer, f.issuer))

	f.runFor(day)
	require.Len(t, f.leftoversOf(f.issuer), 1)
	assert.Equal(t, reconcileerr.ReasonClaimedElsewhere, f.leftoversOf(f.issuer)[0].Reason)
	assert.Len(t, f.EventsWithReason(reconcileerr.ReasonLeftover), 1)

	f.Clock.Step(30 * day)
	f.runPastDeletion()
	assert.False(t, f.exists(certificate), "the claim has gone stale")
}

func TestACertificateInUseIsDeletedOnceTheUseEnds(t *testing.T) {
	f := newFixture(t)
	ownIssuer, otherTenant := f.addIssuer("shop"), f.addIssuer("blog")
	certificate := f.addCertificate()
	certificate.InUseBy = []string{"arn:listener"}

	f.runPastDeletion()
	want := []v1alpha1.Leftover{{
		ARN: certificate.ARN, Owner: "prod/shop/app-tls", Reason: reconcileerr.ReasonInUse,
		Message: "It is in use by arn:listener, and is deleted once that ends.",
	}}
	assert.Equal(t, want, f.leftoversOf(f.issuer))
	assert.Equal(t, want, f.leftoversOf(ownIssuer))
	assert.Empty(t, f.leftoversOf(otherTenant), "a tenant learns nothing of another's certificates")
	assert.Equal(t, 1, f.acm.Calls["DescribeCertificate"], "the listing shows when the use ends")
	assert.Zero(t, f.acm.Calls[deleteCall])

	certificate.InUseBy = nil
	f.runFor(15 * time.Minute)
	assert.False(t, f.exists(certificate))
	assert.Empty(t, f.leftoversOf(f.issuer))
}

func TestARefusedDeletionIsReportedAndRetried(t *testing.T) {
	f := newFixture(t)
	certificate := f.addCertificate()
	f.acm.Errors[deleteCall] = cloudtest.Error("AccessDeniedException")

	f.runPastDeletion()
	require.Len(t, f.leftoversOf(f.issuer), 1)
	assert.Equal(t, "AccessDenied", f.leftoversOf(f.issuer)[0].Reason)
	assert.Len(t, f.EventsWithReason(reconcileerr.ReasonLeftover), 1)

	attempts := f.acm.Calls[deleteCall]
	f.reconcile()
	assert.Equal(t, attempts, f.acm.Calls[deleteCall], "no attempt before the back-off ends")

	clear(f.acm.Errors)
	f.runFor(time.Hour)
	assert.False(t, f.exists(certificate))
}

func TestUnreadableTags(t *testing.T) {
	f := newFixture(t)
	hidden, orphan := f.addCertificate(), f.addCertificate()
	f.acm.Errors[listTags] = cloudtest.Error("AccessDeniedException")
	f.runFor(time.Hour)
	assert.Empty(t, f.leftoversOf(f.issuer), "they may be another tool's")
	assert.Equal(t, 2, f.acm.Calls[listTags])

	f.announceDeletion(f.newACMCertificate(orphan.ARN))
	f.reconcile()
	require.Len(t, f.leftoversOf(f.issuer), 1)
	assert.Equal(t, orphan.ARN, f.leftoversOf(f.issuer)[0].ARN)

	clear(f.acm.Errors)
	f.runFor(day + 2*deletionDelay)
	assert.False(t, f.exists(hidden))
	assert.False(t, f.exists(orphan))
}

func TestATransientErrorEndsTheReconcileAndBacksOff(t *testing.T) {
	f := newFixture(t)
	f.addCertificate()
	f.addCertificate()
	f.acm.Errors[listTags] = cloudtest.Timeout()

	first := f.reconcile()
	assert.Equal(t, 1, f.acm.Calls[listTags])
	f.Clock.Step(time.Hour)
	assert.Less(t, first, maxRetry)
	assert.Equal(t, maxRetry, f.reconcile())
}

func TestUnknownCertificatesAreReadInBatches(t *testing.T) {
	f := newFixture(t)
	for range discoveryBatch + 3 {
		f.acm.AddPending(orderOf("app.example.com"), nil)
	}
	assert.Equal(t, discoveryPause, f.reconcile())
	assert.Equal(t, discoveryBatch, f.acm.Calls[listTags])
	f.reconcile()
	assert.Equal(t, discoveryBatch+3, f.acm.Calls[listTags])
}

// laggingACM lists nothing, as ACM does for a while after it has made a certificate.
type laggingACM struct{ *cloudtest.ACM }

func (laggingACM) Inventory(context.Context, time.Duration) (*cloud.Listing, error) {
	return cloud.NewListing(time.Time{}), nil
}

func TestAnOrphanIsCollectedBeforeItIsListed(t *testing.T) {
	f := newFixture(t)
	f.acmByIssuer["acm"] = laggingACM{f.acm}
	certificate, vanished := f.addCertificate(), f.addCertificate()
	delete(f.acm.Certificates, vanished.ARN)

	assert.Equal(t, []Location{home}, f.announceDeletion(f.newACMCertificate(certificate.ARN)))
	f.announceDeletion(f.newACMCertificate(vanished.ARN))
	f.runPastDeletion()
	assert.False(t, f.exists(certificate))
	f.reconcile()
	assert.Empty(t, f.reconciler.cacheOf(home).certificates)
}

func TestADeletedACMCertificateWithNoARNStartsPolling(t *testing.T) {
	f := newFixture(t)
	f.runFor(time.Hour)
	require.Equal(t, resyncPeriod, f.reconcile())

	assert.Equal(t, []Location{home}, f.announceDeletion(f.newACMCertificate("")))
	assert.Equal(t, f.reconciler.InventoryInterval, f.reconcile())

	f.Delete(f.issuer)
	assert.Empty(t, f.announceDeletion(f.newACMCertificate("")))
	assert.Zero(t, f.reconcile(), "no issuer reaches the location")
}

func TestAnIssuerThatMovedToAnotherAccountDeletesNothingThere(t *testing.T) {
	f := newFixture(t)
	f.acm.AccountID = "999999999999"
	certificate := f.addCertificate()
	f.runPastDeletion()
	assert.True(t, f.exists(certificate))
	assert.Empty(t, f.acm.Calls)
}

// countingACM counts the deletions that are made with one issuer's credentials.
type countingACM struct {
	*cloudtest.ACM
	deletions int
}

func (a *countingACM) Delete(ctx context.Context, arn string) error {
	a.deletions++
	return a.ACM.Delete(ctx, arn)
}

func TestACertificateIsDeletedByItsOwnIssuerAndNotByANamesake(t *testing.T) {
	f := newFixture(t)
	namesake, own := f.addIssuer("blog"), f.addIssuer("shop")
	credentials := &countingACM{ACM: f.acm}
	f.acmByIssuer[namesake.Name] = credentials
	f.acm.AddIssued(orderOf("app.example.com"), f.tagsOf(f.Install, own))

	f.runPastDeletion()
	assert.Equal(t, 1, credentials.deletions)
	deleted := f.EventsWithReason(reconcileerr.ReasonDeleted)
	require.Len(t, deleted, 1)
	told, _ := deleted[0].Object.(*v1alpha1.AWSACMIssuer)
	assert.Equal(t, own.UID, told.UID)
}

func TestTheNextIssuerListsIfTheFirstMayNot(t *testing.T) {
	f := newFixture(t)
	denied := cloudtest.NewACM(f.Clock)
	denied.Errors["ListCertificates"] = cloudtest.Error("AccessDeniedException")
	f.acmByIssuer[f.addClusterIssuer("a-denied", cloudtest.Region).Name] = denied
	certificate := f.addCertificate()
	f.runPastDeletion()
	assert.False(t, f.exists(certificate))
}

func TestCNAMEsAreDeletedWithTheirLastCertificate(t *testing.T) {
	for name, test := range map[string]struct {
		// arrange gets the account's ACM in another region.
		arrange   func(f *fixture, europe *cloudtest.ACM)
		withdrawn []string
		warnings  int
	}{
		"last certificate": {arrange: func(*fixture, *cloudtest.ACM) {}, withdrawn: []string{"app.example.com"}},
		"another tool's wildcard in another region": {
			arrange: func(_ *fixture, europe *cloudtest.ACM) { europe.AddPending(orderOf("*.app.example.com"), nil) },
		},
		"an expired certificate": {
			arrange: func(f *fixture, _ *cloudtest.ACM) {
				f.acm.AddIssued(orderOf("app.example.com"), nil).Status = cloud.StatusExpired
			},
			withdrawn: []string{"app.example.com"},
		},
		"another region cannot be listed": {
			arrange:  func(_ *fixture, europe *cloudtest.ACM) { europe.Errors["ListCertificates"] = cloudtest.Timeout() },
			warnings: 1,
		},
		"Route 53 fails": {arrange: func(f *fixture, _ *cloudtest.ACM) { f.withdrawErr = errors.New("no answer") }, warnings: 1},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.Update(f.issuer, func() {
				f.issuer.Spec.Public.Solvers = []v1alpha1.Solver{{Route53: &v1alpha1.Route53Solver{RecordPolicy: v1alpha1.Delete}}}
			})
			europe := cloudtest.NewACM(f.Clock)
			f.acmByIssuer[f.addClusterIssuer("europe", "eu-west-1").Name] = europe
			certificate := f.addCertificate()
			test.arrange(f, europe)

			f.runPastDeletion()
			assert.False(t, f.exists(certificate))
			assert.Equal(t, test.withdrawn, f.withdrawnDomains)
			assert.Len(t, f.EventsWithReason(reconcileerr.ReasonRecordLeft), test.warnings)
		})
	}
}

func TestSpecOrAccountChanged(t *testing.T) {
	for name, test := range map[string]struct {
		edit func(*v1alpha1.AWSACMIssuer)
		want bool
	}{
		"spec":             {func(i *v1alpha1.AWSACMIssuer) { i.Generation++ }, true},
		"account":          {func(i *v1alpha1.AWSACMIssuer) { i.Status.Account = "999999999999" }, true},
		"credentials fail": {func(i *v1alpha1.AWSACMIssuer) { i.Status.Account = "" }, true},
		"leftovers":        {func(i *v1alpha1.AWSACMIssuer) { i.Status.Leftovers = []v1alpha1.Leftover{{}} }, false},
	} {
		before := &v1alpha1.AWSACMIssuer{Status: v1alpha1.IssuerStatus{Account: cloudtest.Account}}
		after := before.DeepCopy()
		test.edit(after)
		assert.Equal(t, test.want, specOrAccountChanged(event.UpdateEvent{ObjectOld: before, ObjectNew: after}), name)
	}
}
