package live

import (
	"container/list"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Doing is what others are told of a player. The zero value is the menus.
type Doing struct {
	Level  levels.ID
	Racing bool
}

func (d Doing) atGame() bool { return d != Doing{} }

func (d Doing) String() string {
	switch {
	case d.Racing:
		return "racing"
	case d.atGame():
		return d.Level.String()
	default:
		return "in the lobby"
	}
}

// Position is an attempt as a viewer needs it.
type Position struct {
	State games.State
	Score games.Score
	// Last is the move that led here, if Score has any.
	Last games.Move
}

// PositionOf returns where an attempt stands.
func PositionOf(attempt *games.Attempt) Position {
	last, _ := attempt.Last()
	return Position{attempt.State(), attempt.Score(), last}
}

// Frame is what a spectator sees of a player: a level, a race, or neither.
type Frame struct {
	Level *levels.Level
	Position
	// Hidden is set while the player has not seen the level either.
	Hidden bool
	// Deadline is when a running clock ends.
	Deadline time.Time

	Race *Latest[Race]
	Gone bool
}

// Presence is one connection at the screens.
type Presence struct {
	hub    *Hub
	frames Latest[Frame]

	// Guarded by the hub's lock.
	id    player.ID
	doing Doing
	place *list.Element
}

// Enter announces a connection, until Leave.
func (h *Hub) Enter(id player.ID) *Presence {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := &Presence{hub: h, id: id}
	p.place = h.resting.PushFront(p)
	h.people[id] = append(h.people[id], p)
	h.changed()
	return p
}

// Frames returns what spectators see.
func (p *Presence) Frames() *Latest[Frame] { return &p.frames }

// Show publishes a frame. Only a change of level or room reaches the lobby.
func (p *Presence) Show(frame Frame) {
	before := p.frames.Get().doing()
	p.frames.set(frame)
	if frame.doing() == before {
		return
	}
	h := p.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	p.group().Remove(p.place)
	p.doing = frame.doing()
	p.place = p.group().PushFront(p)
	h.changed()
}

func (f Frame) doing() Doing {
	if f.Level != nil {
		return Doing{Level: f.Level.ID}
	}
	return Doing{Racing: f.Race != nil}
}

func (p *Presence) group() *list.List {
	if p.doing.atGame() {
		return &p.hub.busy
	}
	return &p.hub.resting
}

// Leave ends the presence.
func (p *Presence) Leave() {
	h := p.hub
	h.mu.Lock()
	p.group().Remove(p.place)
	if h.people[p.id] = slices.DeleteFunc(h.people[p.id], func(other *Presence) bool { return other == p }); len(h.people[p.id]) == 0 {
		delete(h.people, p.id)
	}
	h.changed()
	h.mu.Unlock()
	p.frames.set(Frame{Gone: true})
}
