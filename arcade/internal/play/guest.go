package play

import (
	"slices"
	"sync"

	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// A connection has room for the longest position, or for a thousand short ones.
const guestBytes, guestEntryBytes = 512 << 10, 150

// guestPositions are those that last only as long as the connection, since their
// player cannot come back. The oldest go when there is no room.
type guestPositions struct {
	memory *ration.Hold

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

// keepGuestPositions stores them for a guest who has taken a return code since.
// One who has joined another player may have better positions there.
func (seat *Seat) keepGuestPositions() {
	who := seat.visit.Player()
	if !who.CanReturn() || who.ID != seat.saves.owner {
		return
	}
	seat.guest.mu.Lock()
	defer seat.guest.mu.Unlock()
	for _, kept := range seat.guest.list {
		err := seat.allowance.Store(kept.saved.Size() + storageStep)
		if err == nil {
			err = seat.service.positions.Put(seat.visit.Retain(), Slot{who.ID, kept.level}, constant(kept.saved), kept.saved.Size())
		}
		if err != nil {
			return // the player has gone, and was told if saving failed
		}
	}
}
