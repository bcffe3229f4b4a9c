package loadbalancer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// updated gives the first list these ARNs.
func updated(t *testing.T, b *Balancer, arns, attached string) client.Object {
	t.Helper()
	target := b.Targets[0]
	target.Member.Attach = plan.Always
	result, err := target.Updated([]*plan.Assignment{{List: target.Lists[0], ARNs: strings.Fields(arns), Attached: strings.Fields(attached)}})
	require.NoError(t, err)
	return result
}

// annotated returns the load balancer of an Ingress or a Service.
func annotated(object client.Object) *Balancer {
	b := &Balancer{byKey: map[Key]*Member{}}
	listenOn(b.addAnnotatedList(b.addMember(Parse(object, false)), plan.Application), "", nil)
	return b
}

func configuration(t *testing.T, entries string) *unstructured.Unstructured {
	t.Helper()
	spec := "scheme: internal"
	if entries != "" {
		spec += ", listenerConfigurations: [" + entries + "]"
	}
	config, ok := object(t, configKind, "", spec).(*unstructured.Unstructured)
	require.True(t, ok)
	return config
}

func balancerOf(config *unstructured.Unstructured, gateway *Resource) *Balancer {
	b := &Balancer{byKey: map[Key]*Member{}}
	b.Targets = []*Target{{Object: config, template: config, Member: b.addMember(gateway)}}
	b.addTree(b.Targets[0], &gatewayTree{gateway: gateway, balancerType: plan.Application})
	b.addConfiguredARNs(b.Targets[0])
	return b
}

func TestUpdateOfAnAnnotation(t *testing.T) {
	for kind, key := range map[Kind]string{Ingress: IngressARNsAnnotation, Service: ServiceARNsAnnotation} {
		b := annotated(object(t, kind, key+`: " u ,\na,", ~attached-arns: a`, ""))
		assert.Nil(t, updated(t, b, "u a", "a"), "the same ARNs, however they are written")
		for _, tc := range []struct{ arns, attached, want string }{
			{"u a b", "a b", key + `: "u,a,b", ~attached-arns: "a,b"`},
			{"a u", "a", key + `: "a,u", ~attached-arns: a`},
			{"u a", "", key + `: " u ,\na,"`},
			{"", "", ""},
		} {
			assert.Equal(t, object(t, kind, tc.want, ""), updated(t, b, tc.arns, tc.attached), tc)
		}
	}
}

func TestUpdateOfAConfiguration(t *testing.T) {
	const (
		port  = "protocolPort: 'HTTPS:443'"
		other = "{protocolPort: 'HTTPS:8443', certificates: [x], future: {a: [1, true]}}"
	)
	gateway := Parse(object(t, Gateway, "", "listeners: [{protocol: HTTPS, port: 443}]"), false)
	for name, tc := range map[string]struct{ have, arns, want string }{
		"a new entry":                  {other, "a b", other + ", {" + port + ", defaultCertificate: a, certificates: [b]}"},
		"unknown fields stay":          {"{" + port + ", future: {a: 1}}, " + other, "a", "{" + port + ", future: {a: 1}, defaultCertificate: a}, " + other},
		"a list without a default":     {"{" + port + ", certificates: [u]}", "u a", "{" + port + ", certificates: [u, a]}"},
		"no empty list":                {"{" + port + ", defaultCertificate: a, certificates: [b]}", "b", "{" + port + ", defaultCertificate: b}"},
		"an entry with more to say":    {"{" + port + ", defaultCertificate: a, sslPolicy: p}", "", "{" + port + ", sslPolicy: p}"},
		"an entry with nothing to say": {"{" + port + ", defaultCertificate: a}", "", ""},
		"only the CRD's default stays": {"{" + port + ", defaultCertificate: a, alpnPolicy: None}", "", ""},
		"the user's ALPN policy":       {"{" + port + ", defaultCertificate: a, alpnPolicy: HTTP2Only}", "", "{" + port + ", alpnPolicy: HTTP2Only}"},
	} {
		want := configuration(t, tc.want)
		want.SetAnnotations(map[string]string{v1alpha1.AttachedARNsAnnotation: "a"})
		assert.Equal(t, want, updated(t, balancerOf(configuration(t, tc.have), gateway), tc.arns, "a"), name)
	}
}

func TestAnARNCanBeOursOnOnePortAndTheUsersOnAnother(t *testing.T) {
	gateway := Parse(object(t, Gateway, "", "listeners: [{protocol: HTTPS, port: 443}, {protocol: HTTPS, port: 8443}]"), false)
	b := balancerOf(configuration(t, "{protocolPort: 'HTTPS:8443', defaultCertificate: w}"), gateway)
	target := b.Targets[0]
	target.Member.Attach = plan.Always
	written, err := target.Updated([]*plan.Assignment{
		{List: target.Lists[0], ARNs: []string{"w", "a"}, Attached: []string{"w", "a"}}, {List: target.Lists[1], ARNs: []string{"w"}},
	})
	require.NoError(t, err)
	assert.Equal(t, "HTTPS:443=w,a", written.GetAnnotations()[v1alpha1.AttachedARNsAnnotation])

	config, ok := written.(*unstructured.Unstructured)
	require.True(t, ok)
	lists := balancerOf(config, gateway).Model.Lists
	assert.Contains(t, lists[0].Attached, "w")
	assert.NotContains(t, lists[1].Attached, "w")
}

func TestAnotherManagerOfTheARNsIsRememberedUntilTheRemedy(t *testing.T) {
	managedBy := func(operation metav1.ManagedFieldsOperationType, field string) *Balancer {
		ingress := object(t, Ingress, "~issuer: acm", "")
		ingress.SetManagedFields([]metav1.ManagedFieldsEntry{{
			Manager: "helm", Operation: operation, FieldsV1: metav1.NewFieldsV1(`{"f:metadata":{"f:annotations":{"f:` + field + `":{}}}}`),
		}})
		Slim(ingress)
		return annotated(ingress)
	}
	assert.Nil(t, managedBy(metav1.ManagedFieldsOperationUpdate, IngressARNsAnnotation).Targets[0].Conflict)
	assert.Empty(t, managedBy(metav1.ManagedFieldsOperationApply, listenPortsAnnotation).Targets[0].Object.GetManagedFields())

	// Our write takes the field from Helm.
	written := updated(t, managedBy(metav1.ManagedFieldsOperationApply, IngressARNsAnnotation), "a", "a")
	written.SetManagedFields(nil)
	assert.Regexp(t, `"helm" applies .*own-arns`, annotated(written).Targets[0].Conflict.Message)

	once := managedBy(metav1.ManagedFieldsOperationApply, IngressARNsAnnotation).Targets[0].Object
	once.GetAnnotations()["kustomize.toolkit.fluxcd.io/ssa"] = "IfNotPresent"
	assert.Nil(t, annotated(once).Targets[0].Conflict)

	written.GetAnnotations()[v1alpha1.OwnARNsAnnotation] = ""
	remedied := annotated(written)
	assert.Nil(t, remedied.Targets[0].Conflict)
	assert.NotContains(t, updated(t, remedied, "a", "a").GetAnnotations(), v1alpha1.AlsoAppliedByAnnotation)
}
