package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/levels"
)

var errDelayed = errors.New("saving is delayed; the arcade keeps trying")

// Drafts returns a player's drafts by number. One that has never been stored,
// because the store is failing, comes last with number zero.
func (w *Workshop) Drafts(ctx context.Context, owner player.ID) ([]Draft, error) {
	if len(w.unsaved.Of(owner)) > 0 {
		_ = w.unsaved.Flush(ctx) // what is not stored is filled in below
	}
	unsaved := w.unsaved.Of(owner)
	drafts, err := w.config.Store.Drafts(ctx, owner)
	if err != nil {
		return nil, fmt.Errorf("load your drafts: %w", err)
	}
	for _, d := range unsaved {
		if i := slices.IndexFunc(drafts, func(stored Draft) bool { return stored.ID == d.ID }); i >= 0 {
			d.Number = drafts[i].Number
			drafts[i] = d
		} else {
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
func (w *Workshop) Keep(ctx context.Context, payer quota.Allowance, d Draft) (Draft, error) {
	w.keeping.Lock()
	defer w.keeping.Unlock()
	owner := payer.Visit.Player().ID
	find := func() (Draft, bool, error) {
		drafts, err := w.Drafts(ctx, owner)
		for _, kept := range drafts {
			if kept.Title == d.Title && kept.Settings == d.Settings && kept.Text() == d.Text() {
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
	lease := w.hold(payer, d)
	defer lease.Release()
	if err := lease.Save(d); err != nil {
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
	delete(w.leases, d.ID)
	w.mu.Unlock()
	return w.erase(ctx, d.ID)
}

func (w *Workshop) erase(ctx context.Context, id int64) error {
	if err := w.unsaved.Delete(id, func() error { return w.config.Store.DeleteDraft(ctx, id) }); err != nil {
		return fmt.Errorf("delete the draft: %w", err)
	}
	return nil
}
