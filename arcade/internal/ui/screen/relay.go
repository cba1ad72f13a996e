package screen

import (
	"context"
	"sync"
)

// relays has one goroutine for each channel that screens wait on, however many they are.
var relays = relayTable{byChannel: map[<-chan struct{}]*relay{}}

type relayTable struct {
	mu        sync.Mutex
	byChannel map[<-chan struct{}]*relay
}

type relay struct {
	waiters   map[*waiter]struct{}
	abandoned chan struct{} // closed when the last waiter has given up
}

type waiter struct {
	wake   func()
	disarm func() bool
}

// await calls wake, which must not block, once ready is closed, unless ctx ends first.
func (t *relayTable) await(ctx context.Context, ready <-chan struct{}, wake func()) {
	if ctx.Err() != nil {
		return
	}
	select {
	case <-ready: // as is usual in a busy race
		wake()
		return
	default:
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.byChannel[ready]
	if r == nil {
		r = &relay{waiters: map[*waiter]struct{}{}, abandoned: make(chan struct{})}
		t.byChannel[ready] = r
		go t.pass(ready, r)
	}
	w := &waiter{wake: wake}
	r.waiters[w] = struct{}{}
	w.disarm = context.AfterFunc(ctx, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.byChannel[ready] != r {
			return // the waiters are being woken
		}
		delete(r.waiters, w)
		if len(r.waiters) == 0 {
			delete(t.byChannel, ready)
			close(r.abandoned)
		}
	})
}

func (t *relayTable) pass(ready <-chan struct{}, r *relay) {
	select {
	case <-ready:
	case <-r.abandoned:
		return
	}
	t.mu.Lock()
	if t.byChannel[ready] == r {
		delete(t.byChannel, ready)
	}
	t.mu.Unlock()
	for w := range r.waiters {
		if w.disarm() {
			w.wake()
		}
	}
}
