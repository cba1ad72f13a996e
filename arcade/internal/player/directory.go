// Package player knows who is playing: keys, names, guests and link codes.
//
// A player exists in memory from the moment of connecting, and reaches the
// store only on doing something worth keeping.
package player

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"time"

	"ssh-arcade/leaderboard"
)

// nobody is the name shown for an ID that the directory does not hold.
const nobody = "?"

// ErrGone is for work that outlived the visit that asked for it.
var ErrGone = errors.New("the player has left")

// ID identifies a player.
type ID = leaderboard.PlayerID

// Fingerprint identifies a proved SSH key. A guest has the empty one.
type Fingerprint string

// Player is a snapshot of an account.
type Player struct {
	ID    ID
	Name  string
	Guest bool
	// Named is set once the player has chosen the name.
	Named bool
	// Keys is how many SSH keys open the account.
	Keys  int
	Prefs Prefs
}

// Label is the name as others see it, with a guest marked as one.
func (p Player) Label() string {
	if p.Guest {
		return p.Name + " (guest)"
	}
	return p.Name
}

// Prefs are a player's settings. The zero value is the default.
type Prefs struct {
	Theme    string `json:"theme,omitempty"`
	NoAlerts bool   `json:"no_alerts,omitempty"`
	Mouse    bool   `json:"mouse,omitempty"`
	// Private turns spectators away.
	Private bool `json:"private,omitempty"`
	// Invited is set once the player has been offered a change of name.
	Invited bool `json:"invited,omitempty"`
}

// Record is a player as stored.
type Record struct {
	Player
	Fingerprints []Fingerprint
}

// Store keeps players.
type Store interface {
	Players(ctx context.Context) ([]Record, error)
	// SavePlayer adds or updates a player and its keys.
	SavePlayer(ctx context.Context, record Record) error
	// MergePlayer gives all that from has to into, and saves into, atomically.
	MergePlayer(ctx context.Context, from ID, into Record) error
}

// Observer hears of changes that others must follow.
type Observer struct {
	Merged  func(from, into ID)
	Renamed func()
}

type account struct {
	Record
	aliases []ID // of the players who have joined this one since the start
	visits  int
	// retained keeps an account that has something on its way to the store.
	retained bool
	stored   bool
}

// Directory holds every player. It is safe for concurrent use.
type Directory struct {
	store    Store
	secret   []byte
	now      func() time.Time
	observer Observer

	// writing is held across a store call, so that the store sees changes in the
	// order that memory does. Readers never wait for it.
	writing sync.Mutex

	mu     sync.RWMutex
	byID   map[ID]*account // a merged ID leads to the account that it joined
	byKey  map[Fingerprint]*account
	byName map[string]*account // by Skeleton
	links  map[[sha256.Size]byte]link
}

// Open loads the players. A new key's name is derived from secret, so that it
// is the same at each visit with nothing stored, yet tells nobody whose key it is.
func Open(ctx context.Context, store Store, secret []byte, now func() time.Time) (*Directory, error) {
	records, err := store.Players(ctx)
	if err != nil {
		return nil, fmt.Errorf("load the players: %w", err)
	}
	d := &Directory{
		store: store, secret: secret, now: now,
		observer: Observer{Merged: func(_, _ ID) {}, Renamed: func() {}},
		byID:     map[ID]*account{}, byKey: map[Fingerprint]*account{}, byName: map[string]*account{},
		links: map[[sha256.Size]byte]link{},
	}
	for _, record := range records {
		d.index(&account{Record: record, stored: true})
	}
	return d, nil
}

// Observe sets the observer. Call it before anyone arrives.
func (d *Directory) Observe(observer Observer) { d.observer = observer }

// Arrive begins a visit by the owner of a key, or by a new guest.
func (d *Directory) Arrive(key Fingerprint) *Visit {
	d.mu.Lock()
	defer d.mu.Unlock()
	a := d.byKey[key]
	if a == nil {
		a = d.newAccount(key)
		d.index(a)
	}
	a.visits++
	return &Visit{directory: d, id: a.ID}
}

func (d *Directory) newAccount(key Fingerprint) *account {
	a, seed := &account{}, string(key)
	if key == "" {
		a.Guest, seed = true, rand.Text()
	} else {
		a.Fingerprints = []Fingerprint{key}
	}
	for try := 0; ; try++ {
		mac := hmac.New(sha256.New, d.secret)
		fmt.Fprintf(mac, "%d %s", try, seed)
		noise := mac.Sum(nil)
		a.Name, a.ID = friendlyName(noise, try), ID(binary.BigEndian.Uint64(noise[8:])>>1)
		if d.byName[Skeleton(a.Name)] == nil && d.byID[a.ID] == nil {
			return a
		}
	}
}

func (d *Directory) index(a *account) {
	a.Keys = len(a.Fingerprints)
	d.byID[a.ID] = a
	d.byName[Skeleton(a.Name)] = a
	for _, key := range a.Fingerprints {
		d.byKey[key] = a
	}
}

// Get returns a player. The ID of a merged player gives the one it joined.
func (d *Directory) Get(id ID) Player { return d.record(id).Player }

// Find returns the player whose name is, or looks like, this one.
func (d *Directory) Find(name string) (Player, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byName[Skeleton(name)]; a != nil {
		return a.Player, true
	}
	return Player{}, false
}

func (d *Directory) record(id ID) Record {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byID[id]; a != nil {
		return a.Record
	}
	return Record{Player: Player{ID: id, Name: nobody}}
}

// Keep makes sure that a player is in the store, as anything stored for it needs.
func (d *Directory) Keep(ctx context.Context, id ID) error {
	d.mu.RLock()
	stored := d.byID[id] != nil && d.byID[id].stored
	d.mu.RUnlock()
	if stored {
		return nil
	}
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.save(ctx, d.record(id))
}

// save writes a record, and then makes its name the one in memory. The caller
// holds writing.
func (d *Directory) save(ctx context.Context, record Record) error {
	d.mu.Lock()
	a := d.byID[record.ID]
	if a != nil {
		a.retained = true // the player may leave while the store is at work
	}
	d.mu.Unlock()
	if a == nil {
		return ErrGone
	}
	if err := d.store.SavePlayer(ctx, record); err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.byName, Skeleton(a.Name))
	a.Name, a.Named, a.stored = record.Name, record.Named, true
	d.index(a)
	return nil
}
