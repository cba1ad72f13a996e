package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
)

// ErrTakenOver stops an editor whose draft has been opened elsewhere, published or deleted.
var ErrTakenOver = errors.New("that draft has been opened, published or deleted on another connection")

// Lease is one editor's hold on a draft. Only the newest hold can save, so that
// a forgotten window cannot overwrite later work.
type Lease struct {
	workshop *Workshop
	payer    quota.Allowance
	paid     int // bytes of the storage quota
	// Draft is the draft as it was when the hold was taken.
	Draft Draft
}

// Begin holds a new draft, if the player has room for one. It is stored from its
// first Save, and counts against the quota meanwhile.
func (w *Workshop) Begin(ctx context.Context, payer quota.Allowance, d Draft) (*Lease, error) {
	w.keeping.Lock()
	defer w.keeping.Unlock()
	if err := w.checkRoom(ctx, payer.Visit.Player().ID); err != nil {
		return nil, err
	}
	return w.hold(payer, d), nil
}

// Reopen holds a draft as it stands now.
func (w *Workshop) Reopen(ctx context.Context, payer quota.Allowance, d Draft) (*Lease, error) {
	lease := w.hold(payer, d) // first, so that no save comes after the reading
	drafts, err := w.Drafts(ctx, payer.Visit.Player().ID)
	i := slices.IndexFunc(drafts, func(stored Draft) bool { return stored.ID == d.ID })
	if i < 0 {
		lease.Release()
		return nil, cmp.Or(err, ErrTakenOver)
	}
	lease.Draft, lease.paid = drafts[i], drafts[i].Size()
	return lease, nil
}

func (w *Workshop) hold(payer quota.Allowance, d Draft) *Lease {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.leases[d.ID] = &Lease{workshop: w, payer: payer, Draft: d}
	return w.leases[d.ID]
}

// Save keeps the draft. It returns at once; the draft is stored shortly, even if the line drops.
func (l *Lease) Save(d Draft) error {
	w := l.workshop
	d = owned(l.payer.Visit, d)
	if d.Size() > l.paid {
		if err := l.payer.Store(d.Size() - l.paid); err != nil {
			return err
		}
		l.paid = d.Size()
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.leases[d.ID] != l {
		return ErrTakenOver
	}
	return w.unsaved.Put(d.Owner, d.ID, d, d.Size())
}

// Discard removes what has been saved, and keeps the hold.
func (l *Lease) Discard(ctx context.Context) error { return l.workshop.erase(ctx, l.Draft.ID) }

// Release ends the hold.
func (l *Lease) Release() {
	w := l.workshop
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.leases[l.Draft.ID] == l {
		delete(w.leases, l.Draft.ID)
	}
}

func owned(visit *player.Visit, d Draft) Draft {
	d.Owner = visit.Retain()
	if len(d.Proof) > maxProof {
		d.Proof = ""
	}
	return d
}

func (w *Workshop) checkRoom(ctx context.Context, owner player.ID) error {
	drafts, err := w.Drafts(ctx, owner)
	count := len(drafts)
	w.mu.Lock()
	for id, lease := range w.leases {
		if lease.payer.Visit.Player().ID == owner && !slices.ContainsFunc(drafts, func(d Draft) bool { return d.ID == id }) {
			count++
		}
	}
	w.mu.Unlock()
	if err == nil && count >= MaxDrafts {
		return fmt.Errorf("you have %d drafts, which is the limit; delete one in the workshop", MaxDrafts)
	}
	return err
}
