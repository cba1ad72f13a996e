// Package quota bounds what one player, and one address, can ask of the server.
package quota

import (
	"fmt"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"ssh-arcade/arcade/internal/player"
)

// addressShare is how many players' allowances one address gets. Keys are free,
// so the address is the real bound; a classroom still has room.
const addressShare = 4

// tracked is how many players, and how many addresses, are remembered. The least recent are forgotten.
const tracked = 20_000

// Kind is something limited, in units of its own.
type Kind struct {
	name string
	// A player may use burst units at once, and earns one back every refill.
	burst  float64
	refill time.Duration
}

// What is limited.
var (
	// LinkGuess counts codes entered.
	LinkGuess = &Kind{"link codes", 5, time.Minute}
	// Upload counts uploads and publications.
	Upload = &Kind{"uploads", 30, 20 * time.Second}
	// Submission counts solutions made elsewhere.
	Submission = &Kind{"submitted solutions", 200, time.Second}
	// Account counts renames, new link codes, exports and deletions.
	Account = &Kind{"changes to an account", 20, 10 * time.Second}
	// Race counts seats taken in rooms, since a room outlasts those who drop out of it.
	Race = &Kind{"races joined", 60, 2 * time.Second}
	// Rush counts rushes started, since each has levels made for it and is stored, however soon it is left.
	Rush = &Kind{"rushes started", 40, 6 * time.Second}
	// storage counts the KiB that a player adds to the store.
	storage = &Kind{"runs, positions and levels saved today", 8 << 10, 24 * time.Hour / (8 << 10)}
	// longSearch counts seconds of solver time: hints, route counts and proofs.
	longSearch = &Kind{"hints and searches", 30, 10 * time.Second}
	// shortSearch counts seconds of checks, such as for lost positions.
	shortSearch = &Kind{"searches", 30, 4 * time.Second}
)

// Network is an address as limits count it: IPv6 by its /64, since one host has all of that.
func Network(address netip.Addr) netip.Prefix {
	bits := 32
	address = address.Unmap()
	if address.Is6() {
		bits = 64
	}
	network, _ := address.Prefix(bits)
	return network
}

type holder struct {
	kind    *Kind
	player  player.ID
	network netip.Prefix
}

// Ledger is safe for concurrent use.
type Ledger struct {
	now func() time.Time

	mu sync.Mutex
	// paidUp is when each holder's allowance will be full again.
	// Addresses are apart from players, or new keys could push their own address out.
	paidUp [2]*simplelru.LRU[holder, time.Time]
}

// NewLedger returns a ledger in which everyone's allowance is full.
func NewLedger(now func() time.Time) *Ledger {
	l := &Ledger{now: now}
	for i := range l.paidUp {
		l.paidUp[i], _ = simplelru.NewLRU[holder, time.Time](tracked, nil) // fails only for a size below 1
	}
	return l
}

// Allowance spends the quotas of one connection's player and address.
// A local player, who has no address, is not limited.
type Allowance struct {
	Ledger  *Ledger
	Visit   *player.Visit
	Address netip.Addr
}

// Spend uses one unit, unless the player or the address has none left.
func (a Allowance) Spend(kind *Kind) error {
	return a.Ledger.spend(kind, a.Visit.Player().ID, a.Address, 1, false)
}

// Store pays for bytes that are to be added to the store, unless the player or the address has none left.
func (a Allowance) Store(bytes int) error {
	return a.Ledger.Store(a.Visit.Player().ID, a.Address, bytes)
}

// Store is Allowance.Store for a player who may have gone.
func (l *Ledger) Store(id player.ID, address netip.Addr, bytes int) error {
	return l.spend(storage, id, address, float64(bytes)/(1<<10), false)
}

// MaySearch refuses a search while earlier ones are still being paid off.
func (a Allowance) MaySearch(long bool) error {
	return a.Ledger.spend(searchKind(long), a.Visit.Player().ID, a.Address, 0, false)
}

// Searched charges for a search.
func (a Allowance) Searched(long bool, took time.Duration) {
	_ = a.Ledger.spend(searchKind(long), a.Visit.Player().ID, a.Address, took.Seconds(), true) // forced, so never refused
}

func searchKind(long bool) *Kind {
	if long {
		return longSearch
	}
	return shortSearch
}

func (l *Ledger) spend(kind *Kind, id player.ID, address netip.Addr, units float64, force bool) error {
	if !address.IsValid() {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now, holders := l.now(), [2]holder{{kind: kind, player: id}, {kind: kind, network: Network(address)}}
	var due [2]time.Time
	for i, share := range [2]float64{1, addressShare} {
		due[i], _ = l.paidUp[i].Get(holders[i])
		if due[i].Before(now) {
			due[i] = now
		}
		due[i] = due[i].Add(time.Duration(units / share * float64(kind.refill)))
		if wait := due[i].Sub(now) - time.Duration(kind.burst*float64(kind.refill)); wait > 0 && !force {
			return fmt.Errorf("too many %s; try again in %v", kind.name, (wait + time.Second - 1).Truncate(time.Second))
		}
	}
	for i, h := range holders {
		l.paidUp[i].Add(h, due[i])
		forgetPaid(l.paidUp[i], now)
	}
	return nil
}

// forgetPaid drops the least recent holders for as long as their allowances are full.
func forgetPaid(paidUp *simplelru.LRU[holder, time.Time], now time.Time) {
	for {
		_, due, found := paidUp.GetOldest()
		if !found || due.After(now) {
			return
		}
		paidUp.RemoveOldest()
	}
}
