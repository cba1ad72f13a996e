// Package live publishes snapshots of what changes, so that no viewer can slow another.
package live

import "sync"

// Latest holds an immutable snapshot for any number of viewers. The publisher
// never waits for them and queues nothing: a slow viewer just reads a later one.
type Latest[T any] struct {
	mu      sync.Mutex
	value   T
	changed chan struct{} // nil while nobody is waiting
}

// Get returns the snapshot.
func (l *Latest[T]) Get() T {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.value
}

// Changed returns a channel that is closed when the snapshot is next replaced.
func (l *Latest[T]) Changed() <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.changed == nil {
		l.changed = make(chan struct{})
	}
	return l.changed
}

// Set replaces the snapshot.
func (l *Latest[T]) Set(value T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.value = value
	if l.changed != nil {
		close(l.changed)
		l.changed = nil
	}
}
