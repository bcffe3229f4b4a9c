package upgrade

import (
	"fmt"
	"regexp"
	"sync"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
)

var certificateARN = regexp.MustCompile(`arn:aws:acm:[a-z0-9-]+:[0-9]+:certificate/[0-9a-f-]+`)

// arnsOn returns every ARN in an object's annotations and spec, in their order there.
func arnsOn(object any) []string {
	found, ok := object.(*unstructured.Unstructured)
	if !ok {
		return nil
	}
	// Maps are printed in the order of their keys.
	return certificateARN.FindAllString(fmt.Sprint(found.GetAnnotations(), found.Object["spec"]), -1)
}

// forbidMoves fails the test if, from now on, any version of an object has other ARNs than the one before, or has them in
// another order. Comparing before and after would miss an ARN that leaves and comes back.
func (c *cluster) forbidMoves() {
	informers, err := cache.New(c.Config(), cache.Options{})
	c.NoError(err)
	compare := func(before, after any) {
		if object, ok := after.(*unstructured.Unstructured); ok {
			assert.Equal(c.t, arnsOn(before), arnsOn(after), "ARNs moved on %s %s/%s", object.GetKind(), object.GetNamespace(), object.GetName())
		}
	}
	for _, kind := range balancerKinds() {
		object := &unstructured.Unstructured{}
		object.SetGroupVersionKind(kind)
		informer, err := informers.GetInformer(c.t.Context(), object)
		c.NoError(err)
		_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
			UpdateFunc: compare,
			DeleteFunc: func(object any) { assert.Empty(c.t, arnsOn(object), "an object with ARNs was deleted") },
		})
		c.NoError(err)
	}
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(c.t, informers.Start(c.t.Context())) })
	c.t.Cleanup(running.Wait)
	c.True(informers.WaitForCacheSync(c.t.Context()))
}

// listenerChanges returns each call that could change a listener's certificates, even if the call failed.
// It finds a gap that is too short for the prober.
func (c *cluster) listenerChanges() []string {
	return c.calls("CreateListener", "ModifyListener", "DeleteListener", "AddListenerCertificates", "RemoveListenerCertificates")
}
