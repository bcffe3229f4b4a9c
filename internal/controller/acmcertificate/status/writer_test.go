package status

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

type fakeStore struct {
	patches []v1alpha1.CertificateStatus
	err     error
}

func (s *fakeStore) SetStatus(_ context.Context, _ *acmcert.ACMCertificate, status *v1alpha1.CertificateStatus) error {
	s.patches = append(s.patches, *status.DeepCopy())
	return s.err
}

func TestStatusOutlivesAFailedPatchAndAStaleCache(t *testing.T) {
	store, cached, stale := &fakeStore{err: errors.New("no answer")}, &Cached{}, &acmcert.ACMCertificate{}
	first := NewWriter(store, stale, cached)
	first.Bind("arn", time.Now())
	require.Error(t, first.Patch(t.Context()))

	store.err = nil
	second := NewWriter(store, stale, cached)
	assert.Equal(t, "arn", second.ARN(), "the ARN must not be lost, or the certificate is requested again")
	require.NoError(t, second.Patch(t.Context()))
	assert.Len(t, store.patches, 2, "the failed patch is repeated")

	third := NewWriter(store, stale, cached)
	assert.Equal(t, "arn", third.Before().ARN)
	require.NoError(t, third.Patch(t.Context()))
	assert.Len(t, store.patches, 2, "an unchanged status is not patched")

	NewWriter(store, &acmcert.ACMCertificate{Status: store.patches[1]}, cached)
	assert.Nil(t, cached.latest, "the informer's cache has caught up")
}

func TestImportStartIsKeptOnlyIfItWasStored(t *testing.T) {
	store, now := &fakeStore{err: errors.New("no answer")}, time.Now()
	w := NewWriter(store, &acmcert.ACMCertificate{}, &Cached{})
	require.Error(t, w.PatchCallStart(t.Context(), now))
	assert.Nil(t, w.Get().StartedAt)

	store.err = nil
	require.NoError(t, w.PatchCallStart(t.Context(), now))
	assert.Equal(t, timestamp(now), store.patches[1].StartedAt)

	w.ClearCallStart()
	require.NoError(t, w.Patch(t.Context()))
	assert.Nil(t, store.patches[2].StartedAt)
}

func TestCopyFrom(t *testing.T) {
	record := cloud.CNAME{Domain: "example.com", Name: "_a.example.com.", Value: "_b.aws."}
	for name, test := range map[string]struct {
		status  cloud.Status
		reason  string
		state   v1alpha1.State
		failure string
	}{
		"pending":           {status: cloud.StatusPending, state: v1alpha1.StatePendingValidation},
		"issued":            {status: cloud.StatusIssued, state: v1alpha1.StateIssued},
		"expired":           {status: cloud.StatusExpired, state: v1alpha1.StateExpired},
		"revoked":           {status: cloud.StatusRevoked, state: v1alpha1.StateRevoked},
		"failed":            {status: "FAILED", reason: "CAA_ERROR", state: v1alpha1.StateFailed, failure: "CAA_ERROR"},
		"an unknown status": {status: "INACTIVE", state: v1alpha1.StateFailed, failure: "INACTIVE"},
	} {
		w := NewWriter(nil, &acmcert.ACMCertificate{}, &Cached{})
		w.Bind("arn", time.Now())
		w.CopyFrom(&cloud.Certificate{CNAMEs: []cloud.CNAME{record}})
		w.CopyFrom(&cloud.Certificate{Summary: cloud.Summary{Status: test.status}, FailureReason: test.reason})
		assert.Equal(t, test.state, w.State(), name)
		assert.Equal(t, test.failure, w.Get().FailureReason, name)
		assert.Equal(t, []cloud.CNAME{record}, w.CNAMEs(), "%s: an answer with no records keeps the known ones", name)
	}
}

func TestListsFitTheCRD(t *testing.T) {
	w := NewWriter(nil, &acmcert.ACMCertificate{}, &Cached{})
	many := slices.Repeat([]string{"a.example.com"}, 150)
	w.CopyFrom(&cloud.Certificate{Summary: cloud.Summary{Names: append([]string{strings.Repeat("a", 254)}, many...)}, InUseBy: many})
	assert.Equal(t, many[:100], w.Get().DNSNames)
	assert.Equal(t, many[:100], w.Get().InUseBy)
}

func TestANewChainEndsTheWaitForARenewal(t *testing.T) {
	w, asked := NewWriter(nil, &acmcert.ACMCertificate{}, &Cached{}), time.Now()
	w.SetRenewalWanted(true, asked)
	w.SetRenewalWanted(true, asked.Add(time.Hour))
	assert.Equal(t, timestamp(asked), w.Get().RenewalWantedAt)

	leaf := keypairtest.SelfSigned()
	w.SetChain(string(leaf.ChainPEM()))
	assert.Nil(t, w.Get().RenewalWantedAt)
	assert.Equal(t, keypair.Serial(leaf.X509.SerialNumber), w.Serial())
	assert.Equal(t, leaf.X509, w.Leaf())
}

func TestResetKeepsOnlyTheConditions(t *testing.T) {
	w, now := NewWriter(nil, &acmcert.ACMCertificate{}, &Cached{}), time.Now().Truncate(time.Second)
	renewal := ownership.Renewal{Serial: "01", At: now}
	w.Bind("arn", now)
	w.MarkRequested([]string{"a.example.com"}, "directive")
	w.SetTags(renewal.Tags(), "digest")
	w.SetConditions(nil, now)
	require.Equal(t, "01", w.Get().LastRenewal.Serial)

	conditions := w.Get().Conditions
	w.Reset()
	assert.Equal(t, v1alpha1.CertificateStatus{State: v1alpha1.StatePending, Conditions: conditions}, w.Get())
}
