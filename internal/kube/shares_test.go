package kube

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
)

func TestItemWaitsForRoomInItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// An item's first letter is its account, which has two workers.
		options := WithShares(controller.TypedOptions[string]{}, func(item string) []Share { return []Share{{Name: item[:1], Workers: 2}} })
		queue, ok := options.NewQueue("", workqueue.DefaultTypedControllerRateLimiter[string]()).(priorityqueue.PriorityQueue[string])
		require.True(t, ok)
		defer queue.ShutDown()
		taken := make(chan string, 10)
		go func() {
			for item, _, shutdown := queue.GetWithPriority(); !shutdown; item, _, shutdown = queue.GetWithPriority() {
				taken <- item
			}
		}()
		newlyTaken := func() (items []string) {
			for synctest.Wait(); len(taken) > 0; {
				items = append(items, <-taken)
			}
			return items
		}

		for _, item := range []string{"a1", "a2", "a3", "a4", "b1"} {
			queue.Add(item)
			synctest.Wait()
		}
		assert.Equal(t, []string{"a1", "a2", "b1"}, newlyTaken())
		queue.Done("b1")
		assert.Empty(t, newlyTaken())
		queue.Done("a2")
		assert.Equal(t, []string{"a3"}, newlyTaken())
		queue.Done("a1")
		assert.Equal(t, []string{"a4"}, newlyTaken())
	})
}
