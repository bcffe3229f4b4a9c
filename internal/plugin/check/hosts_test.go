package check

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
)

// reports serves one report, or the error that it has for a namespace.
type reports struct {
	client.Client
	hosts []v1alpha1.HostStatus
	errs  map[string]error
}

func (r reports) List(_ context.Context, list client.ObjectList, options ...client.ListOption) error {
	if err := r.errs[(&client.ListOptions{}).ApplyOptions(options).Namespace]; err != nil {
		return err
	}
	if list, ok := list.(*v1alpha1.AWSACMHostReportList); ok {
		list.Items = []v1alpha1.AWSACMHostReport{{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns"},
			Status:     v1alpha1.HostReportStatus{Object: v1alpha1.ReportedObject{Kind: "Ingress", Name: "shop"}, Hosts: r.hosts},
		}}
	}
	return nil
}

func TestHosts(t *testing.T) {
	var failing []v1alpha1.HostStatus
	for i := range 60 {
		failing = append(failing, v1alpha1.HostStatus{Host: fmt.Sprintf("h%02d", i/2), State: v1alpha1.HostNotServed, Reason: "Revoked"})
	}
	forbidden := apierrors.NewForbidden(schema.GroupResource{}, "", assert.AnError)
	for name, tc := range map[string]struct {
		reports
		want []string
	}{
		"a wait is no fault":     {reports{hosts: []v1alpha1.HostStatus{{State: v1alpha1.HostServed}, {State: v1alpha1.HostPending}}}, []string{"^Ready all namespaces: 1 served, 0 attached, 1 pending$"}},
		"many fail on two ports": {reports{hosts: failing}, []string{`^Stuck all namespaces: Not served: h00 \(ingress/shop in ns, Revoked\), h01 .* h09 \([^)]*\) and 20 more. 'kubectl acm hosts -A --failing'`}},
		"a risk":                 {reports{hosts: []v1alpha1.HostStatus{{Host: "a", State: v1alpha1.HostServed, Risk: &v1alpha1.Finding{Reason: "Expiring"}}}}, []string{"^Ready", "^Note .*: a .*Expiring"}},
		"a tenant":               {reports{hosts: failing, errs: map[string]error{"": forbidden}}, []string{"^Stuck namespace ns: .*hosts -n ns --failing"}},
		"no rights":              {reports{errs: map[string]error{"": forbidden, "ns": forbidden}}, []string{"^Unknown"}},
		"no CRD":                 {reports{errs: map[string]error{"": &meta.NoKindMatchError{}}}, nil},
	} {
		steps, err := run(t.Context(), []check{{stageHosts, checks{Cluster: &cluster.Cluster{Client: tc.reports}, namespace: "ns"}.hosts}})
		require.NoError(t, err, name)
		require.Len(t, steps, len(tc.want), name)
		for i, step := range steps {
			assert.Regexp(t, tc.want[i], fmt.Sprintf("%s %s: %s", step.State, step.Object, step.Message), name)
		}
	}
}
