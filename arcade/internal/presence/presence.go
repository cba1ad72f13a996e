package presence

import (
	"container/list"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

// Doing is what others are told of a player. The zero value is the menus.
type Doing struct {
	Level  levels.ID `json:",omitzero"`
	Racing bool      `json:",omitempty"`
	// Seeking is set, with the RaceSetup, in a quick match that is between rounds and has a seat free.
	Seeking   bool               `json:",omitempty"`
	RaceSetup levels.RaceSetupID `json:",omitzero"`
	Watching  bool               `json:",omitempty"`
	// Rushing leaves nothing to watch.
	Rushing bool `json:",omitempty"`
}

// AtGame reports whether there is something to watch.
func (d Doing) AtGame() bool { return d.Racing || d.Level != levels.ID{} }

// Frame is what a spectator sees of a player: a level, a race, or neither.
type Frame struct {
	// Level has no board while the player has not seen that either.
	Level *levels.Level
	play.Position
	// Deadline is when a running clock ends.
	Deadline time.Time

	Race *race.Snapshots
	// These four are as in Doing.
	Seeking, Watching, Rushing bool
	RaceSetup                  levels.RaceSetupID

	Gone bool
	// Pending is set while the frame is on its way from another node.
	Pending bool
}

// Presence is one connection at the screens.
type Presence struct {
	// Key names the connection, and Remote is set if it is on another server.
	Key    string
	Remote bool
	hub    *Hub
	frames live.Latest[Frame]

	// Guarded by the hub's lock.
	id       player.ID
	doing    Doing
	place    *list.Element
	watchers int
}

// Enter announces a connection, until Leave.
func (h *Hub) Enter(id player.ID) *Presence { return h.enter(&Presence{hub: h, id: id}) }

func (h *Hub) enter(p *Presence) *Presence {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !p.Remote {
		p.Key = h.newKey()
		h.touch(p)
	}
	p.place = h.resting.PushFront(p)
	h.people[p.id] = append(h.people[p.id], p)
	h.changed()
	return p
}

// Frames returns what spectators see. Those of a level on another node come only during a Watch.
func (p *Presence) Frames() *live.Latest[Frame] { return &p.frames }

// Watch counts a spectator, until stop is called.
func (p *Presence) Watch() (stop func()) {
	count := func(more int) {
		p.hub.mu.Lock()
		defer p.hub.mu.Unlock()
		p.watchers += more
		p.hub.touch(p)
	}
	count(1)
	return func() { count(-1) }
}

// Show publishes a frame. Only a change of level or room reaches the lobby.
func (p *Presence) Show(frame Frame) {
	before := p.frames.Get()
	p.frames.Set(frame)
	if frame.Doing() != before.Doing() || frame.Race != before.Race {
		p.SetDoing(frame.Doing())
	}
}

// SetDoing changes what the lobby says of the player. Show calls it.
func (p *Presence) SetDoing(doing Doing) {
	h := p.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if doing != p.doing {
		p.group().Remove(p.place)
		p.doing = doing
		p.place = p.group().PushFront(p)
	}
	h.touch(p)
	h.changed()
}

// Doing sums up the frame for the lobby.
func (f Frame) Doing() Doing {
	if f.Level != nil {
		return Doing{Level: f.Level.ID}
	}
	return Doing{
		Racing: f.Race != nil, Seeking: f.Seeking, RaceSetup: f.RaceSetup, Watching: f.Watching, Rushing: f.Rushing,
	}
}

func (p *Presence) group() *list.List {
	if p.doing.AtGame() {
		return &p.hub.busy
	}
	return &p.hub.resting
}

// Leave ends the presence.
func (p *Presence) Leave() {
	p.frames.Set(Frame{Gone: true})
	h := p.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	h.touch(p)
	p.group().Remove(p.place)
	h.people[p.id] = slices.DeleteFunc(h.people[p.id], func(other *Presence) bool { return other == p })
	if len(h.people[p.id]) == 0 {
		delete(h.people, p.id)
	}
	h.changed()
}
