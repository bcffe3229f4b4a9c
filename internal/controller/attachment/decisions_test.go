package attachment

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func TestWhatAConfigMapGets(t *testing.T) {
	const oldEU, newEU, oldUS, newUS = "arn:aws:acm:eu:1:old", "arn:aws:acm:eu:1:new", "arn:aws:acm:us:1:old", "arn:aws:acm:us:1:new"
	missing, both := reconcileerr.Waiting("", ""), v1alpha1.AttachmentStatus{ARN: oldEU, ARNs: []string{oldEU, oldUS}}
	for name, tc := range map[string]struct {
		found     planner.Regional
		published v1alpha1.AttachmentStatus
		want      map[string]string
	}{
		"a region is dropped":    {planner.Regional{First: newUS, ARNs: []string{newUS}}, both, map[string]string{"arn": newUS, "arn.us": newUS}},
		"all are missing":        {planner.Regional{Missing: missing}, both, map[string]string{"arn": oldEU, "arn.eu": oldEU, "arn.us": oldUS}},
		"the first is missing":   {planner.Regional{ARNs: []string{newUS}, Missing: missing}, both, map[string]string{"arn": oldEU, "arn.eu": oldEU, "arn.us": newUS}},
		"the second is missing":  {planner.Regional{First: newEU, ARNs: []string{newEU}, Missing: missing}, both, map[string]string{"arn": newEU, "arn.eu": newEU, "arn.us": oldUS}},
		"the second comes first": {planner.Regional{ARNs: []string{newUS}, Missing: missing}, v1alpha1.AttachmentStatus{}, map[string]string{"arn.us": newUS}},
	} {
		assert.Equal(t, tc.want, dataOf(toPublish(tc.found, &tc.published)), name)
	}
}

func TestHolderOfDefault(t *testing.T) {
	// An attachment's name is also its certificate's ARN.
	attachment := func(name string, age time.Duration, listener string) v1alpha1.AWSACMAttachment {
		return v1alpha1.AWSACMAttachment{
			ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name), CreationTimestamp: metav1.NewTime(time.Unix(1e9, 0).Add(-age))},
			Spec:       v1alpha1.AttachmentSpec{Listener: &v1alpha1.ListenerTarget{ARN: "listener", Default: true}},
			Status:     v1alpha1.AttachmentStatus{ARN: name, Listener: listener},
		}
	}
	self := attachment("self", time.Hour, "listener")
	older, younger, refused := attachment("older", 2*time.Hour, "listener"), attachment("younger", 0, "listener"), attachment("refused", 3*time.Hour, "")
	all := []v1alpha1.AWSACMAttachment{refused, self, younger, older}

	assert.Nil(t, holderOfDefault(&self, all, "self"), "it keeps the default through a change of certificate")
	assert.Equal(t, &younger, holderOfDefault(&self, all, "younger"))
	assert.Equal(t, &older, holderOfDefault(&self, all, "terraform"))
	assert.Nil(t, holderOfDefault(&self, all[:3], "terraform"))
}
