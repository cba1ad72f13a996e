package yield

import (
	"sync"
	"sync/atomic"
	"testing"
)

func TestAQueueRunsEachJobOnceThoughOneBlocks(t *testing.T) {
	var queue Queue
	stuck := make(chan struct{})
	defer close(stuck)
	queue.Go(func() { <-stuck })
	for _, count := range []int32{1, queueBatch, 100 * queueBatch, 1} {
		var (
			runs atomic.Int32
			done sync.WaitGroup
		)
		for range count {
			done.Add(1)
			queue.Go(func() { runs.Add(1); done.Done() })
		}
		if done.Wait(); runs.Load() != count {
			t.Errorf("%d jobs ran %d times", count, runs.Load())
		}
	}
}
