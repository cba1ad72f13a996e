package player

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
)

// cannotSave explains a failure of the store, and passes its verdicts on as they are.
func cannotSave(err error) error {
	for _, verdict := range []error{ErrBadCode, ErrBadInvitation, ErrGone, ErrNameLocked, ErrNameRetired} {
		if errors.Is(err, verdict) {
			return err
		}
	}
	if errors.Is(err, ErrNameTaken) {
		return fmt.Errorf("that %w", ErrNameTaken)
	}
	return fmt.Errorf("the arcade cannot save just now: %w", err)
}

func (d *Directory) isStored(id ID) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.byID[id] != nil && d.byID[id].stored
}

// Keep makes sure that a player is in the store, as anything stored for it needs.
func (d *Directory) Keep(ctx context.Context, id ID) error {
	if d.isStored(id) {
		return nil
	}
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.keep(ctx, id)
}

// keep is Keep for a caller that holds writing.
func (d *Directory) keep(ctx context.Context, id ID) error {
	for {
		d.mu.Lock()
		a := d.byID[id]
		if a == nil {
			d.mu.Unlock()
			return ErrGone
		}
		a.retained = true // the player may leave while the store is at work
		record, stored := a.Record, a.stored
		d.mu.Unlock()
		if stored {
			return nil
		}
		err := d.store.AddPlayer(ctx, record)
		if err != nil && !errors.Is(err, ErrNameTaken) {
			return cannotSave(err)
		}
		d.mu.Lock()
		if err == nil {
			d.markStored(a, record.Name)
		} else { // another node has given out the same name
			d.setName(a, d.freeName(rand.Text()))
		}
		d.mu.Unlock()
	}
}

// markStored needs the directory's lock.
func (d *Directory) markStored(a *account, name string) {
	d.setName(a, name)
	if a.onStored != nil {
		a.onStored(a.ID)
	}
	a.stored, a.onStored = true, nil
	delete(d.departed, a)
}

// Rename gives a player a chosen name.
func (d *Directory) Rename(ctx context.Context, id ID, name string) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	me := d.Get(id)
	if me.NameLocked {
		return ErrNameLocked
	}
	if err := d.makeFree(ctx, name, me); err != nil {
		return err
	}
	return d.rename(ctx, me.ID, name, true)
}

// makeFree returns nil if a name is fit for a player, and nobody else has it now. The caller holds writing.
func (d *Directory) makeFree(ctx context.Context, name string, me Player) error {
	if err := checkName(name); err != nil {
		return err
	}
	switch holder, taken := d.FindAny(name); {
	case !taken || holder.ID == me.ID:
		return nil
	case me.CanReturn() && d.isDepartedGuest(holder.ID) && !holder.restricted():
		// That guest can never come back, and is as likely as not the same person.
		d.mu.RLock()
		other := d.freeName(rand.Text())
		d.mu.RUnlock()
		return d.rename(ctx, holder.ID, other, false)
	case holder.Name == name || holder.Hidden:
		return fmt.Errorf("that %w", ErrNameTaken)
	default:
		return fmt.Errorf("that %w: it looks like %s", ErrNameTaken, holder.Name)
	}
}

func (d *Directory) isDepartedGuest(id ID) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	a := d.byID[id]
	return a != nil && !a.CanReturn() && a.visits == 0
}

func (d *Directory) rename(ctx context.Context, id ID, name string, named bool) error {
	if err := d.keep(ctx, id); err != nil {
		return err
	}
	if err := d.store.RenamePlayer(ctx, id, name, named); err != nil {
		return cannotSave(err)
	}
	d.mu.Lock()
	a := d.byID[id] // a stored account goes only under writing
	a.Named = named
	d.setName(a, name)
	d.mu.Unlock()
	d.observer.Renamed()
	return nil
}

// Delete removes a player from the store, with all that it has, and forgets it.
func (d *Directory) Delete(ctx context.Context, id ID) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	id = d.Get(id).ID
	if err := d.store.DeletePlayer(ctx, id); err != nil {
		return cannotSave(err)
	}
	d.forget(id)
	return nil
}

func (d *Directory) forget(id ID) {
	ids := []ID{id}
	d.mu.Lock()
	if a := d.byID[id]; a != nil {
		ids = a.ids()
		d.leaveOnKeys(a)
		d.unindex(a)
	}
	d.mu.Unlock()
	d.observer.Deleted(ids)
}

// Unstored returns a player who is known here, but is not in the store yet.
func (d *Directory) Unstored(id ID) (record Record, unstored bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byID[id]; a != nil && !a.stored {
		return a.Record, true
	}
	return Record{}, false
}

// Restore brings back what Unstored returned before a restart, so that Keep can store it.
func (d *Directory) Restore(record Record) {
	d.mu.Lock()
	defer d.mu.Unlock()
	owned := func(key Fingerprint) bool { return d.byKey[key] != nil }
	if d.byID[record.ID] != nil || slices.ContainsFunc(record.Fingerprints, owned) {
		return
	}
	a := &account{Record: record, retained: true}
	if d.byName[Skeleton(a.Name)] != nil {
		a.Name = d.freeName(rand.Text())
	}
	d.index(a)
}
