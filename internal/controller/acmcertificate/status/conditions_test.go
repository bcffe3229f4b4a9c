package status

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func TestSetConditions(t *testing.T) {
	now := time.Now()
	for name, test := range map[string]struct {
		state   v1alpha1.State
		problem *reconcileerr.Error
		want    []string
	}{
		"under way":        {v1alpha1.StatePendingValidation, reconcileerr.Waiting("Validating", "m"), []string{"Ready Unknown Validating"}},
		"blocked":          {v1alpha1.StatePending, reconcileerr.Blocked("AccessDenied", "m"), []string{"Ready False AccessDenied"}},
		"ended":            {v1alpha1.StateExpired, nil, []string{"Ready False Expired"}},
		"issued":           {v1alpha1.StateIssued, nil, []string{"Ready True Issued"}},
		"issued, renewing": {v1alpha1.StateIssued, reconcileerr.Waiting("Renewing", "m"), []string{"Ready True Renewing"}},
		"issued, blocked":  {v1alpha1.StateIssued, reconcileerr.Blocked("NotOwned", "m"), []string{"Ready True Issued", "RenewalBlocked True NotOwned"}},
	} {
		// Every case starts from a problem that has since gone.
		acmCert := &acmcert.ACMCertificate{Status: v1alpha1.CertificateStatus{ARN: "arn", State: v1alpha1.StateIssued, NotAfter: timestamp(now)}}
		w := NewWriter(nil, acmCert, &Cached{})
		w.SetConditions(reconcileerr.Retrying("Throttled", "m"), now)

		w.next.State = test.state
		assert.True(t, w.SetConditions(test.problem, now), name)
		acmCert.Generation = 2
		assert.False(t, w.SetConditions(test.problem, now.Add(time.Hour)), "%s: the same again is no news", name)
		var got []string
		for _, condition := range w.Get().Conditions {
			got = append(got, fmt.Sprint(condition.Type, " ", condition.Status, " ", condition.Reason))
			assert.EqualValues(t, 2, condition.ObservedGeneration, name)
			assert.Equal(t, *timestamp(now), condition.LastTransitionTime, name)
		}
		assert.Equal(t, test.want, got, name)
	}
}

func TestAnExpiredImportHasARemedy(t *testing.T) {
	acmCert := &acmcert.ACMCertificate{Spec: v1alpha1.CertificateSpec{SecretName: "web"}, Status: v1alpha1.CertificateStatus{ARN: "arn", State: v1alpha1.StateExpired}}
	w := NewWriter(nil, acmCert, &Cached{})
	w.SetConditions(nil, time.Now())
	assert.Contains(t, w.Get().Conditions[0].Message, "Put a renewed certificate into the Secret web.")
}
