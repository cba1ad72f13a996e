package outbox

import (
	"context"
	"maps"
	"sync"

	"ssh-arcade/arcade/internal/player"
)

// A batch is kept short, however much is waiting.
const batchEntries, batchBytes = 500, 1 << 20

// Latest holds values that are to be stored, of which only the last for each key counts.
type Latest[K comparable, V any] struct {
	outbox *Outbox
	store  func(context.Context, map[K]V) error
	// storing is held across a store call.
	storing sync.Mutex
	// pending is guarded by the outbox's lock. A value stays until it is stored,
	// so whoever looks here first never reads an older one from the store.
	pending map[K]pending[V]
	puts    uint64
}

type pending[V any] struct {
	owner player.ID
	value V
	bytes int
	put   uint64
}

// NewLatest adds a table of values, which store is given in batches.
func NewLatest[K comparable, V any](o *Outbox, store func(context.Context, map[K]V) error) *Latest[K, V] {
	l := &Latest[K, V]{outbox: o, store: store, pending: map[K]pending[V]{}}
	o.tables = append(o.tables, l)
	return l
}

// Put replaces a key's value with one that points to a number of bytes, or
// returns ErrFull. Its owner has to be stored or retained.
func (l *Latest[K, V]) Put(owner player.ID, key K, value V, bytes int) error {
	o := l.outbox
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := o.tableSpace.take(l.pending[key].bytes, entryBytes+bytes); err != nil {
		return err
	}
	l.puts++
	l.pending[key] = pending[V]{owner, value, entryBytes + bytes, l.puts}
	signal(o.changed)
	return nil
}

// Get returns a value that is not stored yet.
func (l *Latest[K, V]) Get(key K) (value V, waiting bool) {
	l.outbox.mu.Lock()
	defer l.outbox.mu.Unlock()
	p, waiting := l.pending[key]
	return p.value, waiting
}

// Of returns a player's values that are not stored yet, those from before a link too.
func (l *Latest[K, V]) Of(id player.ID) map[K]V {
	values := map[K]V{}
	for key, p := range l.snapshot() {
		if p.owner == id || l.outbox.players.Get(p.owner).ID == id {
			values[key] = p.value
		}
	}
	return values
}

func (l *Latest[K, V]) snapshot() map[K]pending[V] {
	l.outbox.mu.Lock()
	defer l.outbox.mu.Unlock()
	return maps.Clone(l.pending)
}

// Len returns the number of values that are not stored yet.
func (l *Latest[K, V]) Len() int {
	l.outbox.mu.Lock()
	defer l.outbox.mu.Unlock()
	return len(l.pending)
}

// Drop forgets a value.
func (l *Latest[K, V]) Drop(key K) {
	l.outbox.mu.Lock()
	defer l.outbox.mu.Unlock()
	l.drop(key)
}

func (l *Latest[K, V]) drop(key K) {
	l.outbox.tableSpace.free(l.pending[key].bytes)
	delete(l.pending, key)
}

// Delete calls remove, and then forgets the value. No write that is under way can bring it back.
func (l *Latest[K, V]) Delete(key K, remove func() error) error {
	l.storing.Lock()
	defer l.storing.Unlock()
	err := remove()
	if err == nil {
		l.Drop(key)
	}
	return err
}

// Flush stores the values now.
func (l *Latest[K, V]) Flush(ctx context.Context) error {
	l.storing.Lock()
	defer l.storing.Unlock()
	batch, bytes := map[K]pending[V]{}, 0
	for key, p := range l.snapshot() {
		batch[key] = p
		bytes += p.bytes
		if len(batch) < batchEntries && bytes < batchBytes {
			continue
		}
		if err := l.flushBatch(ctx, batch); err != nil {
			return err
		}
		batch, bytes = map[K]pending[V]{}, 0
	}
	return l.flushBatch(ctx, batch)
}

func (l *Latest[K, V]) flushBatch(ctx context.Context, batch map[K]pending[V]) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	values := make(map[K]V, len(batch))
	for key, p := range batch {
		wanted, err := l.outbox.keep(ctx, p.owner)
		if err != nil {
			return err
		}
		if wanted {
			values[key] = p.value
		}
	}
	if len(values) > 0 {
		if err := l.store(ctx, values); err != nil {
			return err
		}
	}
	l.outbox.mu.Lock()
	defer l.outbox.mu.Unlock()
	for key, p := range batch {
		if l.pending[key].put == p.put {
			l.drop(key)
		}
	}
	return nil
}
