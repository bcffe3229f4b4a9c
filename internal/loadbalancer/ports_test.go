package loadbalancer

import (
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

func TestKeepPort80(t *testing.T) {
	const (
		rules   = `"f:spec":{"f:rules":{}}`
		request = `"f:metadata":{"f:annotations":{"f:` + v1alpha1.ClusterIssuerAnnotation + `":{}}}`
		others  = `[{"HTTPS": 8443}]`
	)
	created := time.Date(2030, time.March, 1, 0, 0, 0, 0, time.UTC)
	entry := func(after time.Duration, fields string) metav1.ManagedFieldsEntry {
		return metav1.ManagedFieldsEntry{Time: new(metav1.NewTime(created.Add(after))), FieldsV1: metav1.NewFieldsV1("{" + fields + "}")}
	}
	type (
		annotations = map[string]string
		entries     = []metav1.ManagedFieldsEntry
	)
	opened := func() annotations {
		return annotations{listenPortsAnnotation: bothPorts, v1alpha1.OpenedPortsAnnotation: "true"}
	}
	arn, annotatedLater := []string{"arn"}, entries{entry(0, rules), entry(time.Hour, request)}

	for name, tc := range map[string]struct {
		fields       entries
		unbuilt      bool
		before, arns []string
		have, want   annotations
	}{
		"annotated while it serves":          {fields: annotatedLater, arns: arn, want: opened()},
		"annotated at once, by another tool": {fields: entries{entry(0, rules), entry(0, request)}, arns: arn, want: opened()},
		"applied again with the annotation":  {fields: entries{entry(time.Hour, request+","+rules)}, arns: arn, want: opened()},
		"with no managed fields":             {arns: arn, want: opened()},
		"created with the annotation":        {fields: entries{entry(0, request+","+rules)}, arns: arn},
		"it has no load balancer yet":        {fields: annotatedLater, unbuilt: true, arns: arn},
		"it has no ARN yet":                  {fields: annotatedLater},
		"it serves HTTPS only already":       {fields: annotatedLater, before: arn, arns: []string{"arn", "another"}},
		"it lists its ports":                 {fields: annotatedLater, arns: arn, have: annotations{listenPortsAnnotation: others}, want: annotations{listenPortsAnnotation: others}},
		"at rest":                            {before: arn, arns: arn, have: opened(), want: opened()},
		"the last ARN goes":                  {before: arn, have: opened()},
		"the user closes port 80":            {before: arn, arns: arn, have: annotations{v1alpha1.OpenedPortsAnnotation: "true"}},
		"a tool has removed ports and ARNs":  {arns: arn, have: annotations{v1alpha1.OpenedPortsAnnotation: "true"}, want: opened()},
		"the user lists other ports": {
			before: arn, have: annotations{listenPortsAnnotation: others, v1alpha1.OpenedPortsAnnotation: "true"}, want: annotations{listenPortsAnnotation: others},
		},
	} {
		t.Run(name, func(t *testing.T) {
			ingress := &networkingv1.Ingress{ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(created), ManagedFields: tc.fields, Annotations: tc.have}}
			if !tc.unbuilt {
				ingress.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{{Hostname: "lb-1.us-east-1.elb.amazonaws.com"}}
			}
			Slim(ingress)
			keepPort80(ingress, &plan.Assignment{ARNs: tc.arns, List: &plan.List{ARNs: tc.before}})
			assert.True(t, maps.Equal(tc.want, ingress.Annotations), ingress.Annotations)
		})
	}
}
