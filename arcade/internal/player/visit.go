package player

import "context"

// Visit is one connection's hold on a player. It follows the player through
// renames and links.
type Visit struct {
	directory *Directory
	first     *account
}

// account needs the directory's lock.
func (v *Visit) account() *account {
	a := v.first
	for a.joined != nil {
		a = a.joined
	}
	return a
}

// Player returns the visitor as of now.
func (v *Visit) Player() Player {
	v.directory.mu.RLock()
	defer v.directory.mu.RUnlock()
	return v.account().Player
}

// Leave ends the visit. A player who did nothing is forgotten with the last one.
func (v *Visit) Leave() {
	v.directory.mu.Lock()
	defer v.directory.mu.Unlock()
	v.directory.leave(v.account())
}

// IsNew reports whether nothing is stored of the player yet.
func (v *Visit) IsNew() bool { return !v.directory.isStored(v.Player().ID) }

// OnStored has a function called if this node stores a new player. It must not use the directory.
func (v *Visit) OnStored(then func(ID)) {
	v.directory.mu.Lock()
	defer v.directory.mu.Unlock()
	if a := v.account(); !a.stored {
		a.onStored = then
	}
}

// Retain keeps the player in memory past the visit, until it is stored or swept, and returns
// its ID. Call it before queueing anything that Directory.Keep will be asked about later.
func (v *Visit) Retain() ID {
	v.directory.mu.Lock()
	defer v.directory.mu.Unlock()
	a := v.account()
	a.retained = true
	return a.ID
}

// Rename gives the player a name of its own choosing.
func (v *Visit) Rename(ctx context.Context, name string) error {
	return v.directory.Rename(ctx, v.Player().ID, name)
}

// ChangePrefs changes the settings at once, for all of the player's
// connections. SavePrefs makes that last.
func (v *Visit) ChangePrefs(change func(*Prefs)) {
	v.directory.mu.Lock()
	defer v.directory.mu.Unlock()
	a := v.account()
	change(&a.Prefs)
	a.unsavedPrefs = true
}

// SavePrefs stores the settings. A guest's are stored only once the guest is.
func (v *Visit) SavePrefs(ctx context.Context) error {
	d := v.directory
	d.writing.Lock()
	defer d.writing.Unlock()
	me := v.Player()
	if me.Guest && !d.isStored(me.ID) {
		return nil
	}
	if err := d.keep(ctx, me.ID); err != nil {
		return err
	}
	if err := d.store.SavePrefs(ctx, me.ID, me.Prefs); err != nil {
		return cannotSave(err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	a := v.account()
	a.unsavedPrefs = a.Prefs != me.Prefs
	return nil
}

// Nobody returns the visit of someone who only looks on. It is no player, has no name, and is never left.
func (d *Directory) Nobody() *Visit {
	return &Visit{directory: d, first: &account{Record: Record{Player: Player{Guest: true}}}}
}
