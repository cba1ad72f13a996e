// Package player knows who is playing: keys, names, guests, link codes and return codes.
//
// A player exists in memory from the moment of connecting, and reaches the
// store only on doing something worth keeping.
package player

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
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
	Keys int
	// HasReturnCode is set for a guest whom a code brings back.
	HasReturnCode bool
	Prefs         Prefs
	Restrictions
	// Hidden is set, by an admin or by a ban, for a player whom others are not to see.
	Hidden bool `json:",omitempty"`
	// Invitation names the one that the player has joined with, if any.
	Invitation string `json:",omitempty"`
}

// CanReturn reports whether the player can come back on another connection, by a key or a return code.
func (p Player) CanReturn() bool { return !p.Guest || p.HasReturnCode }

// Label is the name as others see it, with a guest marked as one.
func (p Player) Label() string {
	if p.Guest && p.Name != hiddenName {
		return p.Name + " (guest)"
	}
	return p.Name
}

// Prefs are a player's settings. The zero value is the default.
type Prefs struct {
	Theme    string `json:"theme,omitempty"`
	NoAlerts bool   `json:"no_alerts,omitempty"`
	NoMouse  bool   `json:"no_mouse,omitempty"`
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

// Store keeps players. It has the last word on names and link codes, since other
// nodes may share it.
type Store interface {
	RestrictionStore
	InvitationStore

	Players(ctx context.Context) ([]Record, error)
	// Player returns the player that an ID stands for after any link, or ErrGone.
	Player(ctx context.Context, id ID) (Record, error)
	// AddPlayer stores a player unless it is there. It and RenamePlayer may return ErrNameTaken.
	AddPlayer(ctx context.Context, record Record) error
	// RenamePlayer may also return ErrNameLocked or ErrNameRetired.
	RenamePlayer(ctx context.Context, id ID, name string, named bool) error
	SavePrefs(ctx context.Context, id ID, prefs Prefs) error
	// DeletePlayer removes a player and all that it has.
	DeletePlayer(ctx context.Context, id ID) error

	// AddLink stores a code, in place of its issuer's earlier one.
	AddLink(ctx context.Context, code Digest, issuer ID, now time.Time) error
	// LinkIssuer returns ErrBadCode for a code that is unknown or older than LinkLifetime.
	LinkIssuer(ctx context.Context, code Digest, now time.Time) (ID, error)
	// SetReturnCode stores a guest's code, in place of its earlier one.
	SetReturnCode(ctx context.Context, id ID, code Digest) error
	// ReturnCodeOwner returns ErrBadCode for a code that is unknown.
	ReturnCodeOwner(ctx context.Context, code Digest) (ID, error)
	// MergePlayer gives all that from has to into, and names into, atomically, if the code of either
	// kind still holds. Of the two players' codes, only into's return code goes on working.
	MergePlayer(ctx context.Context, code Digest, from ID, into Player) error
}

// Observer hears of changes that others must follow.
type Observer struct {
	Merged func(from, into ID)
	// Renamed is also called when a player is hidden or shown.
	Renamed func()
	// Deleted is given every ID that the player has had.
	Deleted func(ids []ID)
}

type account struct {
	Record
	joined  *account // the account that this one has become part of
	aliases []ID     // of the players who have joined this one since the start
	visits  int
	// local is set once the player has connected to this node.
	local bool
	// retained keeps an account that has something on its way to the store.
	retained bool
	stored   bool
	// onStored, if set, is called when this node first stores the player.
	onStored func(ID)
	// unsavedPrefs keeps Refresh from undoing a change that is on its way to the store.
	unsavedPrefs bool
}

// Directory holds every player. It is safe for concurrent use.
type Directory struct {
	store    Store
	secret   []byte
	now      func() time.Time
	observer Observer
	// hiddenOrShown is called before the observer's Renamed.
	hiddenOrShown func(ID)

	// writing is held across a store call, so that the store sees changes in the
	// order that memory does. Readers never wait for it.
	writing sync.Mutex

	mu     sync.RWMutex
	byID   map[ID]*account // a merged ID leads to the account that it joined
	byKey  map[Fingerprint]*account
	byName map[string]*account // by Skeleton
	// departed counts the sweeps since each account that is retained, but not stored, had a visit.
	departed map[*account]int
	// restrictedKeys has what deleted players have left on their keys.
	restrictedKeys map[Digest]Restrictions
	banned         []ID // those whom a ban hides
}

// Open loads the players. A new key's ID and name are derived from secret, so
// that they are the same at each visit and on each node with nothing stored, yet
// tell nobody whose key it is.
func Open(ctx context.Context, store Store, secret []byte, now func() time.Time) (*Directory, error) {
	records, err := store.Players(ctx)
	if err != nil {
		return nil, fmt.Errorf("load the players: %w", err)
	}
	d := &Directory{
		store: store, secret: secret, now: now,
		observer: Observer{Merged: func(_, _ ID) {}, Renamed: func() {}, Deleted: func([]ID) {}},
		byID:     map[ID]*account{}, byKey: map[Fingerprint]*account{}, byName: map[string]*account{},
		departed: map[*account]int{}, restrictedKeys: map[Digest]Restrictions{}, hiddenOrShown: func(ID) {},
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
		seed := cmp.Or(string(key), rand.Text())
		id := ID(binary.BigEndian.Uint64(d.noise(seed, 0)[8:]) >> 1)
		a = d.byID[id]
		if a == nil { // or else it has been met on another node
			a = &account{Record: Record{Player: Player{ID: id, Name: d.freeName(seed), Guest: key == ""}}}
			a.Restrictions = d.restrictedKeys[key.Digest()]
			a.Named = a.NameLocked // so that nothing offers it another
		}
		if key != "" {
			a.Fingerprints = append(slices.Clip(a.Fingerprints), key)
		}
		d.index(a)
	}
	a.visits++
	a.local = true
	return &Visit{directory: d, first: a}
}

func (d *Directory) noise(seed string, try int) []byte {
	mac := hmac.New(sha256.New, d.secret)
	fmt.Fprintf(mac, "%d %s", try, seed)
	return mac.Sum(nil)
}

func (d *Directory) freeName(seed string) string {
	for try := 0; ; try++ {
		if name := friendlyName(d.noise(seed, try), try); d.byName[Skeleton(name)] == nil {
			return name
		}
	}
}

func (d *Directory) index(a *account) {
	a.Keys, a.Hidden = len(a.Fingerprints), d.hides(a)
	d.byID[a.ID] = a
	d.byName[Skeleton(a.Name)] = a
	for _, key := range a.Fingerprints {
		d.byKey[key] = a
	}
}

// unindex removes the entries that still lead to an account.
func (d *Directory) unindex(a *account) {
	for _, id := range a.ids() {
		release(d.byID, id, a)
	}
	release(d.byName, Skeleton(a.Name), a)
	for _, key := range a.Fingerprints {
		release(d.byKey, key, a)
	}
}

func release[K comparable](index map[K]*account, key K, a *account) {
	if index[key] == a {
		delete(index, key)
	}
}

func (a *account) ids() []ID { return append([]ID{a.ID}, a.aliases...) }

// setName gives an account a name that the store has granted. A newcomer who
// was given the same one meanwhile gets another.
func (d *Directory) setName(a *account, name string) {
	release(d.byName, Skeleton(a.Name), a)
	holder := d.byName[Skeleton(name)]
	a.Name, d.byName[Skeleton(name)] = name, a
	if holder != nil && holder != a && !holder.stored {
		d.setName(holder, d.freeName(rand.Text()))
	}
}

// Get returns a player, without the name if it is hidden. The ID of a merged player gives the one it joined.
func (d *Directory) Get(id ID) Player { return d.Record(id).public() }

// Find returns the player whose name is, or looks like, this one, unless it is hidden.
func (d *Directory) Find(name string) (Player, bool) {
	if who, known := d.FindAny(name); known && !who.Hidden {
		return who, true
	}
	return Player{}, false
}

// FindAny is Find for an admin, who may see hidden players.
func (d *Directory) FindAny(name string) (Player, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byName[Skeleton(name)]; a != nil {
		return a.Player, true
	}
	return Player{}, false
}

// Record is Get with the player's keys, and with its name even if it is hidden.
func (d *Directory) Record(id ID) Record {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byID[id]; a != nil {
		return a.Record
	}
	return Record{Player: Player{ID: id, Name: nobody}}
}

// OwnerOf returns the player who has a key.
func (d *Directory) OwnerOf(key Fingerprint) (Player, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if a := d.byKey[key]; a != nil {
		return a.Player, true
	}
	return Player{}, false
}
