package player

import (
	"context"
	"fmt"
)

// Visit is one connection's hold on a player. It follows the player through
// renames and links.
type Visit struct {
	directory *Directory
	id        ID
}

// Player returns the visitor as of now.
func (v *Visit) Player() Player { return v.directory.Get(v.id) }

// Leave ends the visit. A player who did nothing is forgotten with the last one.
func (v *Visit) Leave() {
	d := v.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	a := d.byID[v.id]
	if a.visits--; a.visits > 0 || a.stored || a.retained {
		return
	}
	delete(d.byID, a.ID)
	delete(d.byName, Skeleton(a.Name))
	for _, key := range a.Fingerprints {
		delete(d.byKey, key)
	}
}

// Retain keeps the player in memory past the visit, and returns its ID. Call it
// before queueing anything that Directory.Keep will be asked about later.
func (v *Visit) Retain() ID {
	d := v.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	a := d.byID[v.id]
	if a == nil { // the visit has ended with nothing to keep
		return v.id
	}
	a.retained = true
	return a.ID
}

// Rename gives the player a name of its own choosing.
func (v *Visit) Rename(ctx context.Context, name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	d := v.directory
	d.writing.Lock()
	defer d.writing.Unlock()
	if err := v.evictGuest(ctx, name); err != nil {
		return err
	}
	record, release, err := v.claim(name)
	if err != nil {
		return err
	}
	record.Name, record.Named = name, true
	if err := d.save(ctx, record); err != nil {
		release()
		return err
	}
	d.observer.Renamed()
	return nil
}

// evictGuest frees a name for a player with a key if a guest who has left holds
// it. That guest can never come back, and is as likely as not the same person.
func (v *Visit) evictGuest(ctx context.Context, name string) error {
	d, hasKey := v.directory, !v.Player().Guest
	d.mu.RLock()
	var record Record
	if holder := d.byName[Skeleton(name)]; hasKey && holder != nil && holder.Guest && holder.visits == 0 {
		record = holder.Record
		record.Name, record.Named = d.newAccount("").Name, false
	}
	d.mu.RUnlock()
	if record.Name == "" {
		return nil
	}
	return d.save(ctx, record)
}

// claim holds a name while it is being stored, so that no newcomer is given it.
func (v *Visit) claim(name string) (record Record, release func(), err error) {
	d := v.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	a, skeleton := d.byID[v.id], Skeleton(name)
	switch holder := d.byName[skeleton]; {
	case a == nil:
		return Record{}, nil, ErrGone
	case holder == a:
		return a.Record, func() {}, nil
	case holder != nil && holder.Name == name:
		return Record{}, nil, fmt.Errorf("that %w", ErrNameTaken)
	case holder != nil:
		return Record{}, nil, fmt.Errorf("that %w: it looks like %s", ErrNameTaken, holder.Name)
	}
	d.byName[skeleton], a.retained = a, true
	return a.Record, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.byName, skeleton)
	}, nil
}

// ChangePrefs changes the settings at once, for all of the player's
// connections. SavePrefs makes that last.
func (v *Visit) ChangePrefs(change func(*Prefs)) {
	d := v.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	change(&d.byID[v.id].Prefs)
}

// SavePrefs stores the settings. A guest's last only as long as the connection.
func (v *Visit) SavePrefs(ctx context.Context) error {
	if v.Player().Guest {
		return nil
	}
	d := v.directory
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.save(ctx, d.record(v.id))
}
