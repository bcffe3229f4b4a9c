package loadbalancer

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	fakediscovery "k8s.io/client-go/discovery/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

// indexLog notes the optional kinds that are indexed. In a manager's cache, each would start an informer.
type indexLog struct {
	client.Reader
	kinds []string
}

func (l *indexLog) IndexField(_ context.Context, object client.Object, _ string, _ client.IndexerFunc) error {
	if kind := object.GetObjectKind().GroupVersionKind(); kind.Kind != "" {
		l.kinds = append(l.kinds, kind.Version+" "+kind.Kind)
	}
	return nil
}

func (l *indexLog) List(context.Context, client.ObjectList, ...client.ListOption) error { return nil }

func serving(groupVersion string, kinds ...string) []*metav1.APIResourceList {
	list := &metav1.APIResourceList{GroupVersion: groupVersion}
	for _, kind := range kinds {
		list.APIResources = append(list.APIResources, metav1.APIResource{Kind: kind})
	}
	return []*metav1.APIResourceList{list}
}

func TestAKindIsFollowedFromVersionToVersion(t *testing.T) {
	server, indexed := &fakediscovery.FakeDiscovery{Fake: &clienttesting.Fake{}}, &indexLog{}
	r, err := NewReaderOver(t.Context(), indexed, server, Options{Enabled: true})
	require.NoError(t, err)
	assert.Len(t, server.Actions(), 5, "one request for each group and version")
	var watched []string
	r.configs.subscribe(func(object *unstructured.Unstructured) { watched = append(watched, object.GetAPIVersion()) })

	beta, stable := serving(configGroup+"/v1beta1", configKind), serving(configGroup+"/v1", configKind)
	for _, resources := range [][]*metav1.APIResourceList{beta, append(stable, beta...), stable, nil} {
		server.Resources = resources
		require.NoError(t, r.Rediscover(t.Context()))
	}
	assert.Equal(t, []string{configGroup + "/v1beta1", configGroup + "/v1"}, watched)
	assert.Equal(t, []string{"v1beta1 " + configKind, "v1 " + configKind}, indexed.kinds)
}

func TestRoutesAreCachedOnlyForAGatewayOfAnAWSClass(t *testing.T) {
	class := func(name, controller string) client.Object {
		class := object(t, "GatewayClass", "", "controllerName: "+controller)
		class.GetObjectKind().SetGroupVersionKind(newOptionalKind(gatewayGroup, "GatewayClass").WithVersion("v1"))
		class.SetNamespace("")
		class.SetName(name)
		return class
	}
	server := &fakediscovery.FakeDiscovery{Fake: &clienttesting.Fake{Resources: serving(gatewayGroup+"/v1", "GatewayClass", "Gateway", "HTTPRoute")}}
	indexed := &indexLog{Reader: fake.NewClientBuilder().WithObjects(class("istio", "istio.io/gateway"), class("alb", albGatewayController)).Build()}
	r, err := NewReaderOver(t.Context(), indexed, server, Options{Enabled: true})
	require.NoError(t, err)

	require.NoError(t, r.addGateways(t.Context(), &Balancer{byKey: map[Key]*Member{}}, []*Resource{Parse(object(t, Gateway, "", "gatewayClassName: istio"), false)}))
	require.NoError(t, r.Rediscover(t.Context()))
	assert.Equal(t, []string{"v1 GatewayClass", "v1 Gateway"}, indexed.kinds)
	require.NoError(t, r.addGateways(t.Context(), &Balancer{byKey: map[Key]*Member{}}, []*Resource{Parse(object(t, Gateway, "", "gatewayClassName: alb"), false)}))
	assert.Equal(t, []string{"v1 GatewayClass", "v1 Gateway", "v1 HTTPRoute"}, indexed.kinds)
}
