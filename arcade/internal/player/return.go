package player

import (
	"context"
	"errors"
)

// Why a return code is not made, or not tried.
var (
	ErrHasKey        = errors.New("your SSH key brings you back, so you need no return code")
	ErrNotReturnCode = errors.New("a return code has five groups of four letters and digits; a link code has four")
)

// NewReturnCode returns a code that brings a guest back, until the guest makes
// another or is linked to a key.
func (v *Visit) NewReturnCode(ctx context.Context) (string, error) {
	d, c := v.directory, newCode(returnDigits)
	d.writing.Lock()
	defer d.writing.Unlock()
	me := v.Player()
	if !me.Guest {
		return "", ErrHasKey
	}
	if err := d.keep(ctx, me.ID); err != nil {
		return "", err
	}
	if err := d.store.SetReturnCode(ctx, me.ID, c.digest()); err != nil {
		return "", cannotSave(err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	v.account().HasReturnCode = true
	return c.grouped(), nil
}

// Return makes this a visit by the guest who has a return code. Unlike Redeem it
// joins nobody, so the code can be used where somebody else's key is loaded.
func (v *Visit) Return(ctx context.Context, typed string, guesses Guesses) error {
	d, c := v.directory, parseCode(typed)
	if !c.isReturnCode() {
		return ErrNotReturnCode
	}
	d.writing.Lock()
	defer d.writing.Unlock()
	owner, err := d.owner(ctx, c, guesses)
	if err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	v.move(d.byID[owner.ID]) // a stored account goes only under writing
	return nil
}

// moveIfEmpty moves the visit to a stored player, if the visitor has nothing to bring
// along. So coming back, however often, adds nothing to the store or to memory.
func (v *Visit) moveIfEmpty(to ID) (moved bool) {
	d := v.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	if a := v.account(); a.stored || a.retained {
		return false
	}
	v.move(d.byID[to])
	return true
}

// move needs the directory's lock.
func (v *Visit) move(to *account) {
	to.visits++
	to.local = true
	v.directory.leave(v.account())
	v.first = to
}
