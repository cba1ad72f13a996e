package live

import (
	"container/list"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Doing is what others are told of a player. The zero value is the menus.
type Doing struct {
	Level  levels.ID `json:",omitzero"`
	Racing bool      `json:",omitempty"`
	// Seeking is set in a quick match that is between rounds.
	Seeking  bool `json:",omitempty"`
	Watching bool `json:",omitempty"`
}

func (d Doing) atGame() bool { return d.Racing || d.Level != levels.ID{} }

// Frame is what a spectator sees of a player: a level, a race, or neither.
type Frame struct {
	// Level has no board while the player has not seen that either.
	Level *levels.Level
	play.Position
	// Deadline is when a running clock ends.
	Deadline time.Time

	Race *Latest[Race]
	// Seeking and Watching are as in Doing.
	Seeking, Watching bool

	Gone bool
	// Pending is set while the frame is on its way from another node.
	Pending bool
}

// Presence is one connection at the screens.
type Presence struct {
	hub    *Hub
	frames Latest[Frame]
	node   replica.Node // that the connection is on
	name   string       // in the cluster

	// Guarded by the hub's lock.
	id       player.ID
	doing    Doing
	place    *list.Element
	watchers int
}

// Enter announces a connection, until Leave.
func (h *Hub) Enter(id player.ID) *Presence { return h.enter(id, h.node, "") }

func (h *Hub) enter(id player.ID, node replica.Node, name string) *Presence {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := &Presence{hub: h, id: id, node: node, name: name}
	if h.linked() && node == h.node {
		p.name = h.newName()
		h.touch(p)
	}
	p.place = h.resting.PushFront(p)
	h.people[id] = append(h.people[id], p)
	h.changed()
	return p
}

// touch has the link look at a presence again. The caller holds the lock.
func (h *Hub) touch(p *Presence) {
	if h.linked() {
		h.touched[p] = true
	}
}

func (p *Presence) owner() player.ID {
	p.hub.mu.Lock()
	defer p.hub.mu.Unlock()
	return p.id
}

// Frames returns what spectators see. Those of a level on another node come only during a Watch.
func (p *Presence) Frames() *Latest[Frame] { return &p.frames }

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

func (p *Presence) watched() bool {
	p.hub.mu.Lock()
	defer p.hub.mu.Unlock()
	return p.watchers > 0
}

// Show publishes a frame. Only a change of level or room reaches the lobby.
func (p *Presence) Show(frame Frame) {
	before := p.frames.Get()
	p.frames.Set(frame)
	if frame.doing() != before.doing() || frame.Race != before.Race {
		p.setDoing(frame.doing())
	}
}

func (p *Presence) setDoing(doing Doing) {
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

func (f Frame) doing() Doing {
	if f.Level != nil {
		return Doing{Level: f.Level.ID}
	}
	return Doing{Racing: f.Race != nil, Seeking: f.Seeking, Watching: f.Watching}
}

func (p *Presence) group() *list.List {
	if p.doing.atGame() {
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
