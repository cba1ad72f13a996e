package quota

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// headStart is all the credit that being idle earns: enough to go before those who press.
	headStart = 50 * time.Millisecond
	// longestStretch is how long turns follow one another before the network is read.
	longestStretch = 3 * time.Millisecond
)

// turns lets a few pieces of work run at a time, so that however many connections
// press, the processor stays within reach of those that do not. The next turn goes
// to the address that has had the least time, and there to the connection that has.
type turns struct {
	mu      sync.Mutex
	free    int
	waiting []*waiter
	// served is the most time that an address had when its turn came. One that has been idle starts from there.
	served time.Duration
	// between lets the network be read before the next turn, and paused is when it last did.
	between func()
	paused  time.Time
}

type waiter struct {
	share *Share
	ready chan struct{}
}

// take runs work, which returns the time to charge, in the share's turn.
func (t *turns) take(ctx context.Context, s *Share, work func() time.Duration) error {
	w := t.join(s)
	if w != nil {
		select {
		case <-w.ready:
		case <-ctx.Done():
			if t.leave(w) {
				return context.Cause(ctx)
			}
		}
	}
	var took time.Duration
	defer func() { t.pass(s, took) }()
	took = work()
	return nil
}

// join returns nil if it is the share's turn at once.
func (t *turns) join(s *Share) *waiter {
	t.mu.Lock()
	defer t.mu.Unlock()
	s.address.had, s.had = max(s.address.had, t.served-headStart), max(s.had, s.address.served-headStart)
	if t.free > 0 {
		t.free--
		t.serve(s)
		return nil
	}
	w := &waiter{s, make(chan struct{})}
	t.waiting = append(t.waiting, w)
	return w
}

// leave reports whether the waiter was still waiting.
func (t *turns) leave(w *waiter) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.Index(t.waiting, w)
	if i >= 0 {
		t.waiting = slices.Delete(t.waiting, i, i+1)
	}
	return i >= 0
}

func (t *turns) pass(from *Share, took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.waiting) > 0 && time.Since(t.paused) > longestStretch {
		t.mu.Unlock()
		t.between()
		t.mu.Lock()
		t.paused = time.Now()
	}
	from.had += took
	from.address.had += took
	if len(t.waiting) == 0 {
		t.free++
		return
	}
	next := slices.MinFunc(t.waiting, func(a, b *waiter) int {
		return cmp.Or(cmp.Compare(a.share.address.had, b.share.address.had), cmp.Compare(a.share.had, b.share.had))
	})
	t.waiting = slices.DeleteFunc(t.waiting, func(w *waiter) bool { return w == next })
	t.serve(next.share)
	close(next.ready)
}

func (t *turns) serve(s *Share) {
	t.served, s.address.served = max(t.served, s.address.had), max(s.address.served, s.had)
}
