// Package outbox stores what players leave behind, so that no key waits for the
// store. One writer works through it, and keeps trying while the store fails.
//
// A Queue is for writes that all have to happen, such as runs. A Latest is for
// those that replace each other, such as positions. Queues go first.
package outbox

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/player"
)

const (
	// saveDelay gathers the changes of all players into one write. It is also the
	// most play that a crash can cost.
	saveDelay    = time.Second
	retryDelay   = time.Second
	storeTimeout = 5 * time.Second
)

// ErrFull refuses a write when too much is already waiting for the store.
var ErrFull = errors.New("the arcade cannot save just now, and too much is waiting")

// Outbox is safe for concurrent use, once its queues and tables have been added.
type Outbox struct {
	players *player.Directory
	log     *slog.Logger
	queues  map[string]decoder
	tables  []table

	queued  chan struct{} // a write is to be stored at once
	changed chan struct{} // a Latest has something to store soon
	hurried chan struct{} // or at once
	stop    context.CancelFunc
	writer  sync.WaitGroup

	mu         sync.Mutex
	queue      []*write
	queueSpace space
	tableSpace space
	failing    bool
}

// table is a Latest of any type.
type table interface {
	Flush(ctx context.Context) error
	Len() int
}

// New returns an outbox that stores nothing until Start.
func New(players *player.Directory, log *slog.Logger) *Outbox {
	return &Outbox{
		players: players, log: log, queues: map[string]decoder{}, stop: func() {},
		queued: make(chan struct{}, 1), changed: make(chan struct{}, 1), hurried: make(chan struct{}, 1),
		queueSpace: space{limit: 16 << 20}, tableSpace: space{limit: 48 << 20},
	}
}

// Start starts the writer.
func (o *Outbox) Start(ctx context.Context) {
	ctx, o.stop = context.WithCancel(context.WithoutCancel(ctx))
	o.writer.Go(func() { o.run(ctx) })
}

// Close stops the writer and stores what is left. If that fails, queued writes
// go into a file in folder, for Recover. The error tells of anything that is lost.
func (o *Outbox) Close(ctx context.Context, folder string) error {
	o.stop()
	o.writer.Wait()
	failure := o.flush(ctx, true)
	if failure == nil {
		return nil
	}
	unsaved := 0
	for _, t := range o.tables {
		unsaved += t.Len()
	}
	if err := o.spool(folder); err != nil {
		return fmt.Errorf("%d runs and marks, and %d positions and drafts, were not saved: %w; %w", len(o.queue), unsaved, failure, err)
	}
	if unsaved > 0 {
		return fmt.Errorf("%d positions and drafts were not saved: %w", unsaved, failure)
	}
	return nil
}

// Delayed reports whether the store is failing, so that saving has to wait.
func (o *Outbox) Delayed() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.failing
}

// Hurry stores every Latest now, for a player who may be on the way to another node.
func (o *Outbox) Hurry() {
	if !o.Delayed() {
		signal(o.hurried)
	}
}

// run sleeps when there is nothing to store.
func (o *Outbox) run(ctx context.Context) {
	var due <-chan time.Time
	for {
		everything, changed := true, o.changed
		if due != nil {
			changed = nil // a crowd's keys need not wake this
		}
		select {
		case <-ctx.Done():
			return
		case <-changed:
			due = time.After(saveDelay)
			continue
		case <-o.queued:
			everything = o.Delayed()
		case <-o.hurried:
		case <-due:
			due = nil
		}
		err := o.flush(ctx, everything)
		if ctx.Err() != nil {
			return // Close stores the rest
		}
		o.noteOutcome(err)
		if err != nil {
			due = time.After(retryDelay)
		}
	}
}

func (o *Outbox) flush(ctx context.Context, everything bool) error {
	err := o.drain(ctx)
	for _, t := range o.tables {
		if err == nil && everything {
			err = t.Flush(ctx)
		}
	}
	return err
}

func (o *Outbox) noteOutcome(err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case err != nil && !o.failing:
		o.log.Error("saving failed; retrying until it works", "error", err)
	case err == nil && o.failing:
		o.log.Info("saving works again")
	}
	o.failing = err != nil
	if o.failing {
		for _, w := range o.queue {
			w.ticket.markTried()
		}
	} else if len(o.queue) > 0 {
		signal(o.queued) // what came while the store was thought to be failing
	}
}

// keep stores a write's owner, and reports whether there still is one to write for.
func (o *Outbox) keep(ctx context.Context, owner player.ID) (wanted bool, err error) {
	if owner == Nobody {
		return true, nil
	}
	err = o.players.Keep(ctx, owner)
	if errors.Is(err, player.ErrGone) {
		return false, nil
	}
	return err == nil, err
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
