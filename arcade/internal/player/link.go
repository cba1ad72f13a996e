package player

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
)

// LinkLifetime is how long a link code works.
const LinkLifetime = 10 * time.Minute

// Why a code is refused.
var (
	ErrBadCode    = errors.New("that code is unknown, used or expired")
	ErrOwnCode    = errors.New("that code is for this same player; use it with the other key")
	ErrBothGuests = errors.New("a link code needs a key on one side; a guest comes back with a return code")
)

// NewLink returns a code that joins whoever uses it to this player. It replaces
// the player's earlier code.
func (v *Visit) NewLink(ctx context.Context) (string, error) {
	d, id := v.directory, v.Player().ID
	if err := d.Keep(ctx, id); err != nil {
		return "", err
	}
	c := newCode(linkDigits)
	if err := d.store.AddLink(ctx, c.digest(), id, d.now()); err != nil {
		return "", cannotSave(err)
	}
	return c.grouped(), nil
}

// Redeem makes one player of this one and the one who made a link code or a return code,
// with the keys and runs of both. The maker's account goes on, unless only this one has a key.
func (v *Visit) Redeem(ctx context.Context, typed string, guesses Guesses) error {
	d, c := v.directory, parseCode(typed)
	d.writing.Lock()
	defer d.writing.Unlock()
	owner, err := d.owner(ctx, c, guesses)
	if err != nil {
		return err
	}
	switch me := v.Player(); {
	case owner.ID == me.ID:
		return ErrOwnCode
	case owner.Guest && !me.Guest:
		return d.merge(ctx, c, owner.ID, me.ID)
	case owner.Guest && !c.isReturnCode():
		return ErrBothGuests
	case me.Guest && c.isReturnCode() && v.moveIfEmpty(owner.ID):
		d.observer.Merged(me.ID, owner.ID)
		return nil
	default:
		return d.merge(ctx, c, me.ID, owner.ID)
	}
}

// merge is for a caller that holds writing.
func (d *Directory) merge(ctx context.Context, c code, fromID, intoID ID) error {
	for _, id := range []ID{fromID, intoID} {
		if err := d.keep(ctx, id); err != nil {
			return err
		}
	}
	from, into := d.Record(fromID), d.Record(intoID)
	into.Fingerprints = slices.Concat(into.Fingerprints, from.Fingerprints)
	if !into.NameLocked && (from.NameLocked || from.Named && !into.Named) {
		into.Name, into.Named = from.Name, true
	}
	into.Restrictions, into.Invitation = into.and(from.Restrictions), cmp.Or(into.Invitation, from.Invitation)
	if err := d.store.MergePlayer(ctx, c.digest(), from.ID, into.Player); err != nil {
		return cannotSave(err)
	}
	d.adopt(from.ID, into)
	return nil
}
