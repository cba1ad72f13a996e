package outbox

import (
	"context"
	"encoding/json"
	"sync"

	"ssh-arcade/arcade/internal/player"
)

// Nobody is the owner of a write that is no player's.
const Nobody player.ID = 0

// Queue is one kind of write that has to happen. Its values can be written as
// JSON, and storing one twice does no harm.
type Queue[T any] struct {
	outbox *Outbox
	name   string
	store  func(context.Context, T) error
}

type write struct {
	queue  string
	owner  player.ID
	value  any
	bytes  int
	store  func(context.Context) error
	ticket *Ticket
}

// decoder reads a value of its queue from a spool file.
type decoder func(owner player.ID, data json.RawMessage) (*write, error)

// NewQueue adds a queue. The name stands in spool files, so it never changes.
func NewQueue[T any](o *Outbox, name string, store func(context.Context, T) error) *Queue[T] {
	q := &Queue[T]{o, name, store}
	o.queues[name] = func(owner player.ID, data json.RawMessage) (*write, error) {
		var value T
		err := json.Unmarshal(data, &value)
		return q.newWrite(owner, value, 0), err
	}
	return q
}

func (q *Queue[T]) newWrite(owner player.ID, value T, bytes int) *write {
	return &write{
		queue: q.name, owner: owner, value: value, bytes: entryBytes + bytes,
		store:  func(ctx context.Context) error { return q.store(ctx, value) },
		ticket: &Ticket{tried: make(chan struct{}), stored: make(chan struct{})},
	}
}

// Add queues a value that points to a number of bytes, or returns ErrFull. Its
// owner has to be stored or retained.
func (q *Queue[T]) Add(owner player.ID, value T, bytes int) (*Ticket, error) {
	o, w := q.outbox, q.newWrite(owner, value, bytes)
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := o.queueSpace.take(0, w.bytes); err != nil {
		return nil, err
	}
	o.queue = append(o.queue, w)
	if o.failing {
		w.ticket.markTried() // and the next retry takes it along
	} else {
		signal(o.queued)
	}
	return w.ticket, nil
}

// Len returns the number of values that are waiting.
func (q *Queue[T]) Len() (waiting int) {
	q.outbox.mu.Lock()
	defer q.outbox.mu.Unlock()
	for _, w := range q.outbox.queue {
		if w.queue == q.name {
			waiting++
		}
	}
	return waiting
}

// drain stores what is queued now. A write that fails goes to the back, so that
// it can hold up no other for ever.
func (o *Outbox) drain(ctx context.Context) error {
	o.mu.Lock()
	writes := append([]*write(nil), o.queue...)
	o.mu.Unlock()
	for _, w := range writes {
		err := o.apply(ctx, w)
		o.mu.Lock()
		o.queue[0] = nil
		o.queue = o.queue[1:]
		if err != nil {
			o.queue = append(o.queue, w)
		} else {
			o.queueSpace.free(w.bytes)
		}
		o.mu.Unlock()
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *Outbox) apply(ctx context.Context, w *write) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	wanted, err := o.keep(ctx, w.owner)
	if wanted {
		err = w.store(ctx)
	}
	if err != nil {
		return err
	}
	if wanted {
		close(w.ticket.stored)
	}
	w.ticket.markTried()
	return nil
}

// Ticket says what has become of a queued write.
type Ticket struct {
	tried, stored chan struct{}
	once          sync.Once
}

// Tried is closed once the write is stored, or known to be delayed.
func (t *Ticket) Tried() <-chan struct{} { return t.tried }

// Stored is closed once the write is durable.
func (t *Ticket) Stored() <-chan struct{} { return t.stored }

// IsStored reports whether Stored is closed.
func (t *Ticket) IsStored() bool {
	select {
	case <-t.stored:
		return true
	default:
		return false
	}
}

func (t *Ticket) markTried() { t.once.Do(func() { close(t.tried) }) }
