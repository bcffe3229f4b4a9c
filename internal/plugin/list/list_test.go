package list

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func TestABlockedRenewalShows(t *testing.T) {
	for want, conditions := range map[string][]metav1.Condition{
		" Issued ":                nil,
		" Issued,RenewalBlocked ": {{Type: v1alpha1.ConditionRenewalBlocked, Reason: "AccessDenied"}},
	} {
		item := itemOf(&v1alpha1.AWSACMCertificate{Status: v1alpha1.CertificateStatus{State: v1alpha1.StateIssued, Conditions: conditions}})
		var out strings.Builder
		require.NoError(t, Table{List: List{Items: []Item{item}}}.WriteText(&out))
		assert.Contains(t, out.String(), want)
	}
}
