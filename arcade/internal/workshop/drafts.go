package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

var errDelayed = errors.New("saving is delayed; the arcade keeps trying")

// Delayed reports whether drafts are waiting for a store that fails.
func (w *Workshop) Delayed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.failing
}

func (w *Workshop) flushIn(delay time.Duration) {
	if w.flusher != nil || w.closed {
		return
	}
	w.flusher = time.AfterFunc(delay, func() {
		w.mu.Lock()
		w.flusher = nil
		w.mu.Unlock()
		ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
		defer cancel()
		_ = w.flush(ctx) // Delayed tells
	})
}

func (w *Workshop) flush(ctx context.Context) (err error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	w.mu.Lock()
	owed := maps.Clone(w.unsaved)
	w.mu.Unlock()
	for id, d := range owed {
		if err == nil {
			err = w.config.Players.Keep(ctx, d.Owner)
		}
		if err == nil {
			err = w.config.Store.SaveDraft(ctx, d)
		}
		if errors.Is(err, player.ErrGone) { // deleted, with all its drafts
			err = nil
		}
		if err != nil {
			delete(owed, id)
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	maps.DeleteFunc(w.unsaved, func(id int64, d Draft) bool { return owed[id] == d })
	if w.failing = err != nil; w.failing {
		w.flushIn(retryDelay)
	}
	return err
}

// Drafts returns a player's drafts by number. One that has never been stored,
// because the store is failing, comes last with number zero.
func (w *Workshop) Drafts(ctx context.Context, owner player.ID) ([]Draft, error) {
	w.mu.Lock()
	pending := slices.ContainsFunc(slices.Collect(maps.Values(w.unsaved)), func(d Draft) bool { return w.config.Players.Get(d.Owner).ID == owner })
	w.mu.Unlock()
	if pending {
		_ = w.flush(ctx) // what is not stored is filled in below
	}
	drafts, err := w.config.Store.Drafts(ctx, owner)
	if err != nil {
		return nil, fmt.Errorf("load your drafts: %w", err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, d := range w.unsaved {
		if i := slices.IndexFunc(drafts, func(stored Draft) bool { return stored.ID == d.ID }); i >= 0 {
			d.Number = drafts[i].Number
			drafts[i] = d
		} else if w.config.Players.Get(d.Owner).ID == owner {
			drafts = append(drafts, d)
		}
	}
	return drafts, nil
}

// Draft returns a player's draft/N.
func (w *Workshop) Draft(ctx context.Context, owner player.ID, number int) (Draft, error) {
	drafts, err := w.Drafts(ctx, owner)
	if err != nil {
		return Draft{}, err
	}
	if i := slices.IndexFunc(drafts, func(d Draft) bool { return d.Number == number }); i >= 0 {
		return drafts[i], nil
	}
	return Draft{}, fmt.Errorf("%w: you have no %s/%d", levels.ErrNotFound, DraftPack, number)
}

// Keep stores a new draft at once, within the quota, and returns it with its
// number. A draft of the same board and title is updated instead.
func (w *Workshop) Keep(ctx context.Context, visit *player.Visit, d Draft) (Draft, error) {
	w.keeping.Lock()
	defer w.keeping.Unlock()
	owner := visit.Player().ID
	find := func() (Draft, bool, error) {
		drafts, err := w.Drafts(ctx, owner)
		for _, kept := range drafts {
			if kept.Title == d.Title && kept.Limit == d.Limit && DraftAlphabet.Format(kept.Tiles) == DraftAlphabet.Format(d.Tiles) {
				return kept, true, nil
			}
		}
		return Draft{}, false, err
	}
	switch kept, found, err := find(); {
	case err != nil:
		return Draft{}, err
	case found:
		d.ID, d.Proof = kept.ID, cmp.Or(d.Proof, kept.Proof)
	default:
		if err := w.checkRoom(ctx, owner); err != nil {
			return Draft{}, err
		}
	}
	bench := w.hold(visit, d)
	defer bench.Release()
	if err := bench.Save(d); err != nil {
		return Draft{}, err
	}
	kept, _, err := find()
	if err == nil && kept.Number == 0 {
		err = errDelayed
	}
	return kept, err
}

// Delete removes a draft, and ends any editor's hold on it.
func (w *Workshop) Delete(ctx context.Context, d Draft) error {
	w.mu.Lock()
	delete(w.benches, d.ID)
	w.mu.Unlock()
	return w.erase(ctx, d.ID)
}

func (w *Workshop) erase(ctx context.Context, id int64) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	if err := w.config.Store.DeleteDraft(ctx, id); err != nil {
		return fmt.Errorf("delete the draft: %w", err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.unsaved, id)
	return nil
}
