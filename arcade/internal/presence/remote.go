package presence

import (
	"slices"

	"ssh-arcade/arcade/internal/player"
)

// This file is what a cluster needs to copy one hub into another.

// TrackChanges returns a function that takes the presences which have changed, or gained or lost a spectator.
func (h *Hub) TrackChanges() (take func() map[*Presence]bool) {
	take = func() map[*Presence]bool {
		h.mu.Lock()
		defer h.mu.Unlock()
		touched := h.touched
		h.touched = map[*Presence]bool{}
		return touched
	}
	take()
	return take
}

func (h *Hub) touch(p *Presence) {
	if h.touched != nil {
		h.touched[p] = true
	}
}

// EnterRemote is Enter for a connection on another server.
func (h *Hub) EnterRemote(id player.ID, key string) *Presence {
	return h.enter(&Presence{Key: key, Remote: true, hub: h, id: id})
}

// Player returns whose connection it is.
func (p *Presence) Player() player.ID {
	p.hub.mu.Lock()
	defer p.hub.mu.Unlock()
	return p.id
}

// Watched reports whether it has a spectator on this server.
func (p *Presence) Watched() bool {
	p.hub.mu.Lock()
	defer p.hub.mu.Unlock()
	return p.watchers > 0
}

// Posted returns this server's latest events.
func (h *Hub) Posted() []Post {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.posted)
}

// SetRemotePost puts another server's event into the feed, or for nil takes it out.
func (h *Hub) SetRemotePost(key string, post *Post) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.feed = slices.DeleteFunc(h.feed, func(p Post) bool { return p.Key == key })
	if post != nil {
		h.addToFeed(*post)
	} else {
		h.changed()
	}
}
