package compat

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

func TestCustomResourcesLoseNoField(t *testing.T) {
	forEachFixture(t, func(t *testing.T, f *fixture) {
		for _, raw := range f.Objects {
			if raw.GroupVersionKind().Group == v1alpha1.Group {
				decoded := decode(t, raw)
				require.NotSame(t, raw, decoded, "%s has no type", raw.GroupVersionKind())
				// Go writes the duration 24h as 24h0m0s, and the API server drops a null.
				asStored := strings.NewReplacer(`h0m0s"`, `h"`, `m0s"`, `m"`, `"months":null,`, "", `,"recentBills":null`, "")
				assert.JSONEq(t, toJSON(t, raw), asStored.Replace(toJSON(t, decoded)))
			}
		}
	})
}

func TestStoredCertificatesAreStillTheOnesWanted(t *testing.T) {
	forEachCertificate(t, func(t *testing.T, s stored) {
		desired, siblings := s.desired(t), s.siblings(t)
		assert.Equal(t, s.acmCert.Name, acmcert.Name(&s.acmCert.Spec))
		assert.Equal(t, acmcert.Current, desired.Role(s.acmCert, siblings))
		assert.Len(t, desired.Targets, len(siblings))
		assert.Empty(t, desired.Warnings)
		assert.True(t, acmcert.Issued(s.acmCert))
		assert.False(t, desired.Retiring(s.acmCert))
		assert.Equal(t, []string{string(desired.Owner().UID)}, ownerUIDs(s.acmCert))
	})
}

func ownerUIDs(object client.Object) (uids []string) {
	for _, owner := range object.GetOwnerReferences() {
		uids = append(uids, string(owner.UID))
	}
	return uids
}

func TestTagsNameTheSameOwnerAndNeedNoChange(t *testing.T) {
	forEachCertificate(t, func(t *testing.T, s stored) {
		// An existing certificate is another tool's. Without this mark, the controller would take it for one whose tags were lost.
		require.Equal(t, len(s.tags) == 0, acmcert.Existing(s.acmCert))
		if acmcert.Existing(s.acmCert) {
			return
		}
		owner, issuerTags := s.owner(), issuer.Tags(s.issuer)
		assert.Equal(t, ownership.Owned, owner.Relation(s.tags))
		assert.Empty(t, owner.Changes(s.tags, issuerTags, s.CapturedAt))
		assert.Empty(t, owner.Obsolete(s.tags, s.CapturedAt))
		assert.Equal(t, s.acmCert.Status.TagsDigest, owner.Digest(issuerTags))
		assert.True(t, owner.Concerns(s.tags))

		owner.NamespaceUID = "recreated"
		assert.Equal(t, ownership.EarlierNamespace, owner.Relation(s.tags))
	})
}

func TestSecretsStillLeadToTheirCertificates(t *testing.T) {
	forEachCertificate(t, func(t *testing.T, s stored) {
		shown := acmcert.ShownARNs(s.secret.Annotations)
		assert.Len(t, shown, len(s.siblings(t)))
		assert.Contains(t, shown, s.acmCert.Status.ARN)
		assert.Contains(t, shown, string(s.secret.Data[v1alpha1.ARNDataKey]))

		leaf := keypair.Leaf(s.secret.Data[corev1.TLSCertKey])
		require.NotNil(t, leaf)
		if acmcert.Requested(s.acmCert) && !acmcert.Exported(s.acmCert) {
			assert.True(t, keypair.StandsInFor(leaf, acmcert.Hash(&s.acmCert.Spec)))
			assert.Contains(t, s.secret.Annotations, v1alpha1.StandInAnnotation)
		} else {
			assert.Equal(t, s.acmCert.Status.Serial, keypair.Serial(leaf.SerialNumber))
		}
	})
}

func TestLoadBalancersStillShowWhichARNsAreOurs(t *testing.T) {
	for _, name := range []string{"ingress", "gateway", "service", "routes", "existing"} {
		forEachRelease(t, name, checkAttachedARNs)
	}
}

func checkAttachedARNs(t *testing.T, f *fixture) {
	var issued, attached, ours []string
	for _, s := range f.certificates(t) {
		issued = append(issued, s.acmCert.Status.ARN)
		assert.Contains(t, s.desired(t).Certificate.Labels, v1alpha1.ShimLabel)
	}
	for _, object := range objectsOf[client.Object](t, f) {
		if arns := loadbalancer.ARNsIn(object); len(arns) > 0 {
			attached = append(attached, arns...)
			ours = append(ours, loadbalancer.AttachedARNs(object)...)
		}
	}
	require.NotEmpty(t, issued)
	assert.ElementsMatch(t, issued, attached)
	assert.ElementsMatch(t, issued, ours)
}

func TestRenewalStillCountsForTheDay(t *testing.T) {
	forEachRelease(t, "renewed", func(t *testing.T, f *fixture) {
		s := f.certificates(t)[0]
		for source, last := range map[string]ownership.Renewal{"tags": s.tags.LastRenewal(), "status": acmcert.LastRenewal(&s.acmCert.Status)} {
			assert.True(t, acmcert.ForcedRenewalTooSoon(last, s.acmCert.Status.Serial, s.CapturedAt), source)
			assert.False(t, acmcert.ForcedRenewalTooSoon(last, s.acmCert.Status.Serial, s.CapturedAt.Add(25*time.Hour)), source)
		}
		assert.EqualValues(t, 2, limits.Spent(s.issuer.GetStatus().Usage, s.CapturedAt).BilledNames, "the issuance and the renewal")
	})
}

func TestReplaceAnnotationIsNotCarriedOutAgain(t *testing.T) {
	forEachRelease(t, "replaced", func(t *testing.T, f *fixture) {
		s := f.certificates(t)[0]
		directive := s.desired(t).ReplaceDirective()
		require.NotEmpty(t, directive)
		assert.False(t, s.tags.Directives().Lacks(directive))
		assert.False(t, ownership.Directives(s.acmCert.Status.Directives).Lacks(directive))
		assert.EqualValues(t, 1, acmcert.Sequence(&s.acmCert.Spec))
	})
}

func TestAttachedCertificatesStillLeadToTheirListener(t *testing.T) {
	forEachRelease(t, "listener", func(t *testing.T, f *fixture) {
		listenerOf := map[string]string{}
		for _, attachment := range objectsOf[*v1alpha1.AWSACMAttachment](t, f) {
			if attachment.Spec.Listener != nil {
				listenerOf[attachment.Status.ARN] = attachment.Status.Listener
			}
		}
		require.NotEmpty(t, listenerOf)
		for _, s := range f.certificates(t) {
			listener, install := listenerOf[s.acmCert.Status.ARN], s.owner().Install
			assert.Equal(t, []string{listener}, acmcert.Listeners(s.acmCert))
			assert.Contains(t, s.acmCert.Annotations, acmcert.ListenerAnnotation(listener))
			assert.Equal(t, []string{listener}, install.OwnListeners(s.tags))
			remove, untag := install.Leave(s.tags, listener, s.CapturedAt)
			assert.True(t, remove)
			assert.Equal(t, install.AttachedTag(listener), untag)
		}
	})
}

func TestSpendStillCounts(t *testing.T) {
	forEachRelease(t, "listener", func(t *testing.T, f *fixture) {
		s := f.certificates(t)[0]
		spend := s.issuer.GetStatus().Spend
		assert.EqualValues(t, 1400, limits.SpentThisMonth(spend, s.CapturedAt), "two names at 7 USD")
		assert.EqualValues(t, 2, limits.YearlyCertificates(spend, s.CapturedAt))
		ledger := limits.NewLedger(nil, pricing.Prices{})
		assert.Equal(t, 1, ledger.PurchasesSince(s.issuer, acmcert.SecretOf(s.acmCert), s.CapturedAt.Add(-time.Hour)))
	})
}
