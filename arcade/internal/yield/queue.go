package yield

import (
	"slices"
	"sync"
)

// queueBatch is how many jobs start before keys get a turn.
const queueBatch = 8

// Queue starts jobs a few at a time, so that a thousand of them delay no key.
// The zero Queue is ready, and has no goroutine while it is empty.
type Queue struct {
	mu       sync.Mutex
	jobs     []func()
	draining bool
	// started counts the jobs since keys last had a turn. It outlasts an empty
	// queue, since timers that expire together add their jobs one by one.
	started int
}

// Go runs a job in a goroutine of its own, in its turn. It never blocks.
func (q *Queue) Go(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if !q.draining {
		q.draining = true
		go q.drain()
	}
}

func (q *Queue) drain() {
	for q.startBatch() {
		ToNetwork()
	}
}

// startBatch reports whether the batch was full, so that another has to wait for the keys.
func (q *Queue) startBatch() (full bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	batch := q.jobs[:min(len(q.jobs), queueBatch-q.started)]
	for _, job := range batch {
		go job()
	}
	q.started += len(batch)
	q.jobs, q.draining = slices.Delete(q.jobs, 0, len(batch)), q.started == queueBatch
	q.started %= queueBatch
	return q.draining
}
