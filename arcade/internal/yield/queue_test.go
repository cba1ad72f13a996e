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
		done.Wait()
		if runs.Load() != count {
			t.Errorf("%d jobs ran %d times", count, runs.Load())
		}
	}
}

func TestJobsThatComeOneByOneStillGiveKeysATurn(t *testing.T) {
	var queue Queue
	for job := 1; job <= 3*queueBatch; job++ {
		queue.jobs = append(queue.jobs, func() {})
		if got, want := queue.startBatch(), job%queueBatch == 0; got != want {
			t.Fatalf("after job %d, a turn for the keys is %v", job, got)
		}
	}
}
