package play

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// A connection has room for the longest position, or for a thousand short ones.
const guestBytes, guestEntryBytes = 512 << 10, 150

// guestPositions are those that last only as long as the connection, since their
// player cannot come back. The oldest go when there is no room.
type guestPositions struct {
	memory *quota.Hold
	stored atomic.Bool

	mu   sync.Mutex
	list []guestPosition // oldest first
}

type guestPosition struct {
	level levels.Key
	saved games.Saved
}

func (p *guestPositions) index(level levels.Key) int {
	return slices.IndexFunc(p.list, func(kept guestPosition) bool { return kept.level == level })
}

func (p *guestPositions) get(level levels.Key) (games.Saved, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := p.index(level); i >= 0 {
		return p.list[i].saved, true
	}
	return games.Saved{}, false
}

func (p *guestPositions) put(level levels.Key, saved games.Saved) {
	p.drop(level)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.list = append(p.list, guestPosition{level, saved})
	for p.size() > guestBytes || p.memory.Set(p.size()) != nil {
		p.list = slices.Delete(p.list, 0, 1)
	}
}

func (p *guestPositions) drop(level levels.Key) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := p.index(level); i >= 0 {
		p.list = slices.Delete(p.list, i, i+1)
	}
}

func (p *guestPositions) size() (bytes int) {
	for _, kept := range p.list {
		bytes += guestEntryBytes + kept.saved.Size()
	}
	return bytes
}

// stores reports whether positions go to the store, and not only last as long as the connection.
func (v *Visitor) stores() bool { return v.guest.stored.Load() || v.visit.Player().CanReturn() }

// StorePositions stores a guest's positions from now on, before it makes or enters a code that would take them along.
func (v *Visitor) StorePositions(ctx context.Context) error {
	if v.stores() {
		return nil
	}
	v.guest.mu.Lock()
	defer v.guest.mu.Unlock()
	for _, kept := range v.guest.list {
		slot, bytes := Slot{v.visit.Retain(), kept.level}, kept.saved.Size()
		err := v.allowance.Store(bytes + storageStep)
		if err == nil {
			err = v.service.positions.Put(slot.Player, slot, constant(kept.saved), bytes)
		}
		if err != nil {
			return err
		}
	}
	v.guest.list = nil
	v.guest.stored.Store(true)
	if err := v.service.positions.Flush(ctx); err != nil {
		return fmt.Errorf("the arcade cannot save just now: %w", err)
	}
	return nil
}
