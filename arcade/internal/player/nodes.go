package player

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
)

// Meet begins a visit by a player who is connected to another node. For one who
// is not stored, calling it again passes on a change of name or settings.
func (d *Directory) Meet(p Player) *Visit {
	d.mu.Lock()
	a := d.byID[p.ID]
	if a == nil {
		a = &account{Record: Record{Player: Player{ID: p.ID, Guest: p.Guest}}}
		d.byID[p.ID] = a
	}
	a.visits++
	if !a.stored && !a.local {
		release(d.byName, Skeleton(a.Name), a)
		a.Name, a.Prefs, a.Restrictions = p.Name, p.Prefs, p.Restrictions
		a.Hidden = d.hides(a)
		// Of two newcomers with one name, the lower ID keeps it, and the other's own node renames it.
		holder := d.byName[Skeleton(p.Name)]
		yields := holder != nil && !holder.stored && holder.ID > a.ID
		if holder == nil || yields {
			d.byName[Skeleton(p.Name)] = a
		}
		if yields && holder.local {
			d.setName(holder, d.freeName(rand.Text()))
		}
	}
	d.mu.Unlock()
	return &Visit{directory: d, first: a}
}

// Lookup is Get for a player who may be unknown here, such as a guest who has left another node.
func (d *Directory) Lookup(id ID) (p Player, known bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byID[id]; a != nil {
		return a.public(), true
	}
	return Player{}, false
}

// NameOr returns a player's name, or a label if the player is unknown here.
func (d *Directory) NameOr(id ID, label string) string {
	if p, known := d.Lookup(id); known {
		return p.Name
	}
	return cmp.Or(label, nobody)
}

// Refresh reads a player again, after another node may have added, renamed,
// linked or deleted it.
func (d *Directory) Refresh(ctx context.Context, id ID) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.refresh(ctx, id)
}

func (d *Directory) refresh(ctx context.Context, id ID) error {
	record, err := d.store.Player(ctx, id)
	switch {
	case err == nil:
		d.adopt(id, record)
	case !errors.Is(err, ErrGone):
		return err
	case d.isStored(id):
		d.forget(id)
	}
	return nil
}

// Forget drops a player whom another node has deleted, even if its key has come back since.
func (d *Directory) Forget(id ID) {
	d.writing.Lock()
	defer d.writing.Unlock()
	d.forget(id)
}

// adopt makes memory agree with the store, in which id stands for record.
func (d *Directory) adopt(id ID, record Record) {
	d.mu.Lock()
	kept := d.byID[record.ID]
	if kept == nil || kept.ID != record.ID {
		kept = &account{}
	}
	merged := id != record.ID && d.byID[id] != kept
	if merged {
		id = d.join(id, kept)
	}
	renamed, wasHidden := kept.Name != record.Name, kept.Hidden
	d.setName(kept, record.Name)
	if kept.unsavedPrefs {
		record.Prefs = kept.Prefs
	}
	kept.Record, kept.stored, kept.onStored = record, true, nil
	d.index(kept)
	hiddenOrShown := kept.Hidden != wasHidden
	d.mu.Unlock()
	if merged {
		d.observer.Merged(id, record.ID)
	}
	if hiddenOrShown {
		d.hiddenOrShown(record.ID)
	}
	if merged || renamed || hiddenOrShown {
		d.observer.Renamed()
	}
}

// join leads an ID to another account, and returns the ID that it went by until now.
func (d *Directory) join(id ID, kept *account) ID {
	gone := d.byID[id]
	if gone == nil {
		gone = &account{Record: Record{Player: Player{ID: id}}}
	}
	d.unindex(gone)
	gone.joined, kept.visits, kept.local = kept, kept.visits+gone.visits, kept.local || gone.local
	kept.aliases = slices.Concat(kept.aliases, gone.ids())
	for _, alias := range kept.aliases {
		d.byID[alias] = kept
	}
	return gone.ID
}
