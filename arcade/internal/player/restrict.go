package player

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// hiddenName stands in for a hidden player's name. Nobody can choose it.
const hiddenName = "(hidden)"

// Why a player may not have a name.
var (
	ErrNameLocked  = errors.New("an admin has locked your name")
	ErrNameRetired = errors.New("an admin has taken that name out of use")
)

// Restrictions are what an admin has imposed on a player. They pass to any player
// that it is linked with, and stay with its keys if it is deleted.
type Restrictions struct {
	HiddenByAdmin bool `json:",omitempty"`
	NameLocked    bool `json:",omitempty"`
}

func (r Restrictions) and(other Restrictions) Restrictions {
	return Restrictions{r.HiddenByAdmin || other.HiddenByAdmin, r.NameLocked || other.NameLocked}
}

// Digest is all that is kept of the key of a deleted player who was restricted.
func (key Fingerprint) Digest() Digest { return sha256.Sum256([]byte(key)) }

// RestrictionStore keeps what admins impose.
type RestrictionStore interface {
	SetHidden(ctx context.Context, id ID, hidden bool) error
	// ImposeName renames a player in spite of any lock. If it locks the name, it retires the old one.
	ImposeName(ctx context.Context, id ID, name string, lock bool) error
	UnlockName(ctx context.Context, id ID) error
	// RestrictedKeys returns what deleted players have left on their keys. AddPlayer takes it over.
	RestrictedKeys(ctx context.Context) (map[Digest]Restrictions, error)
}

// Moderate loads what deleted players have left on their keys, and has a function
// called when a player is hidden or shown. Call it before anyone arrives.
func (d *Directory) Moderate(ctx context.Context, hiddenOrShown func(ID)) (err error) {
	d.hiddenOrShown = hiddenOrShown
	d.restrictedKeys, err = d.store.RestrictedKeys(ctx)
	if err != nil {
		return fmt.Errorf("load the restricted keys: %w", err)
	}
	return nil
}

// public is the player as others may know it.
func (p Player) public() Player {
	if p.Hidden {
		p.Name = hiddenName
	}
	return p
}

// Hidden reports whether a player is kept off every board and list.
func (d *Directory) Hidden(id ID) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	a := d.byID[id]
	return a != nil && a.Hidden
}

// Restricted returns the players who are hidden or have a locked name, by name.
func (d *Directory) Restricted() (list []Player) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for id, a := range d.byID {
		if id == a.ID && a.restricted() {
			list = append(list, a.Player)
		}
	}
	slices.SortFunc(list, func(a, b Player) int { return strings.Compare(a.Name, b.Name) })
	return list
}

func (p Player) restricted() bool { return p.Hidden || p.NameLocked }

// SetHidden hides a player, or shows one that no ban hides.
func (d *Directory) SetHidden(ctx context.Context, id ID, hidden bool) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.change(ctx, id, func() error { return d.store.SetHidden(ctx, id, hidden) })
}

// ImposeName is an admin's Rename. A lock keeps the player from another name, and everyone from the old one.
func (d *Directory) ImposeName(ctx context.Context, id ID, name string, lock bool) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	if err := d.makeFree(ctx, name, d.Get(id)); err != nil {
		return err
	}
	return d.change(ctx, id, func() error { return d.store.ImposeName(ctx, id, name, lock) })
}

// UnlockName lets a player choose its name again.
func (d *Directory) UnlockName(ctx context.Context, id ID) error {
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.change(ctx, id, func() error { return d.store.UnlockName(ctx, id) })
}

// change stores a player, writes to it, and reads it back. The caller holds writing.
func (d *Directory) change(ctx context.Context, id ID, write func() error) error {
	if err := d.keep(ctx, id); err != nil {
		return err
	}
	err := write()
	if err == nil {
		err = d.refresh(context.WithoutCancel(ctx), id)
	}
	if err != nil {
		return cannotSave(err)
	}
	return nil
}

// HideBanned names all the players whom a ban hides, in place of those named before.
func (d *Directory) HideBanned(ids []ID) {
	var changed []ID
	d.mu.Lock()
	before := d.banned
	d.banned = ids
	for _, id := range slices.Concat(before, ids) {
		if a := d.byID[id]; a != nil && a.Hidden != d.hides(a) {
			a.Hidden = !a.Hidden
			changed = append(changed, a.ID)
		}
	}
	d.mu.Unlock()
	for _, id := range changed {
		d.hiddenOrShown(id)
	}
	if len(changed) > 0 {
		d.observer.Renamed()
	}
}

// hides needs the directory's lock.
func (d *Directory) hides(a *account) bool {
	return a.HiddenByAdmin || slices.ContainsFunc(d.banned, func(id ID) bool {
		return id == a.ID || slices.Contains(a.aliases, id)
	})
}

// leaveOnKeys does in memory what the store does for a deleted player. It needs the directory's lock.
func (d *Directory) leaveOnKeys(a *account) {
	for _, key := range a.Fingerprints {
		if a.Restrictions == (Restrictions{}) {
			delete(d.restrictedKeys, key.Digest())
		} else {
			d.restrictedKeys[key.Digest()] = a.Restrictions
		}
	}
}
