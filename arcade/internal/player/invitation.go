package player

import (
	"context"
	"errors"
	"time"
)

// invitationDigits are 80 bits, too many to work back from a stolen digest.
const invitationDigits = 16

// ErrBadInvitation refuses a code without saying whether it ever worked.
var ErrBadInvitation = errors.New("that invitation code is unknown, or has ended")

// InvitationStore keeps who holds which invitation. Both methods may return ErrBadInvitation.
type InvitationStore interface {
	CheckInvitation(ctx context.Context, code Digest, now time.Time) error
	AcceptInvitation(ctx context.Context, id ID, code Digest, now time.Time) error
}

// NewInvitationCode returns a code to show once, and the digest to store.
func NewInvitationCode() (string, Digest) {
	c := newCode(invitationDigits)
	return c.grouped(), c.digest()
}

// Join makes the player a holder of the invitation that has a code. A wrong code stores nothing.
func (v *Visit) Join(ctx context.Context, typed string, guesses Guesses) error {
	d, digest := v.directory, parseCode(typed).digest()
	d.writing.Lock() // codes are tried in turn, as in owner
	defer d.writing.Unlock()
	if err := guesses.Take(); err != nil {
		return err
	}
	err := d.store.CheckInvitation(ctx, digest, d.now())
	if !errors.Is(err, ErrBadInvitation) {
		guesses.GiveBack()
	}
	if err != nil {
		return cannotSave(err)
	}
	id := v.Player().ID
	return d.change(ctx, id, func() error { return d.store.AcceptInvitation(ctx, id, digest, d.now()) })
}
