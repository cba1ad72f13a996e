// Package ration bounds what one player, and one address, can ask of the server.
package ration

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

// tracked bounds the memory. The least recent are forgotten.
const tracked = 20_000

// Kind is something rationed, in units of its own.
type Kind struct {
	name string
	// A player may use burst units at once, and earns one back every refill.
	burst  float64
	refill time.Duration
}

// What is rationed.
var (
	// LinkGuess counts codes entered.
	LinkGuess = &Kind{"link codes", 5, time.Minute}
	// Upload counts uploads and publications.
	Upload = &Kind{"uploads", 30, 20 * time.Second}
	// Account counts renames and exports.
	Account = &Kind{"changes to an account", 20, 10 * time.Second}
	// Search counts seconds of solver time: hints, route counts and proofs.
	Search = &Kind{"hints and searches", 30, 10 * time.Second}
	// Check counts seconds of short searches, such as for lost positions.
	Check = &Kind{"searches", 30, 4 * time.Second}
)

// Network is an address as limits count it: IPv6 by its /64, since one host has all of that.
func Network(address netip.Addr) netip.Prefix {
	bits := 32
	if address = address.Unmap(); address.Is6() {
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
	paidUp *simplelru.LRU[holder, time.Time]
}

// NewLedger returns a ledger in which everyone's allowance is full.
func NewLedger(now func() time.Time) *Ledger {
	paidUp, _ := simplelru.NewLRU[holder, time.Time](tracked, nil) // fails only for a size below 1
	return &Ledger{now: now, paidUp: paidUp}
}

// Spend uses units of an allowance, unless the player's or the address's is used
// up. Zero units only asks. A local player, who has no address, is not rationed.
func (l *Ledger) Spend(kind *Kind, id player.ID, address netip.Addr, units float64) error {
	return l.spend(kind, id, address, units, false)
}

// Charge is Spend for what has been used already, and cannot be refused.
func (l *Ledger) Charge(kind *Kind, id player.ID, address netip.Addr, units float64) {
	_ = l.spend(kind, id, address, units, true)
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
		if due[i], _ = l.paidUp.Get(holders[i]); due[i].Before(now) {
			due[i] = now
		}
		due[i] = due[i].Add(time.Duration(units / share * float64(kind.refill)))
		if wait := due[i].Sub(now) - time.Duration(kind.burst*float64(kind.refill)); wait > 0 && !force {
			return fmt.Errorf("too many %s; try again in %v", kind.name, (wait + time.Second - 1).Truncate(time.Second))
		}
	}
	for i, h := range holders {
		l.paidUp.Add(h, due[i])
	}
	return nil
}
