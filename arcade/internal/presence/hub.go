// Package presence is who is here, what each is doing, and the feed of events. It knows no sockets and no store.
package presence

import (
	"container/list"
	"strconv"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/arcade/internal/player"
)

const (
	// lobbyListed is how many people a lobby snapshot names.
	lobbyListed = 16
	// The lobby is refreshed less often as it fills, which keeps the cost of
	// redrawing it for everyone about constant.
	lobbyInterval, lobbyIntervalEach = 250 * time.Millisecond, 4 * time.Millisecond
)

// Hub is shared by all connections.
type Hub struct {
	now   func() time.Time
	lobby live.Latest[Lobby]

	mu      sync.Mutex
	hidden  func(player.ID) bool
	people  map[player.ID][]*Presence
	busy    list.List // of *Presence, those at a game, latest first
	resting list.List // the others
	feed    []Post
	posted  []Post      // the latest that were posted on this server
	keys    int         // how many have been given out
	refresh *time.Timer // set while changes are being gathered
	stale   bool
	touched map[*Presence]bool // nil before TrackChanges
}

// NewHub returns an empty hub.
func NewHub(now func() time.Time) *Hub {
	return &Hub{now: now, hidden: hideNobody, people: map[player.ID][]*Presence{}}
}

func (h *Hub) newKey() string {
	h.keys++
	return strconv.Itoa(h.keys)
}

// Person is someone who is here.
type Person struct {
	ID player.ID
	Doing
}

// Lobby is a snapshot of the whole arcade.
type Lobby struct {
	Online int
	// People is the first few, those at a game first.
	People []Person
	// Seekers are the two who have waited longest for a race, so that each of them has someone else to be told of.
	Seekers []Person
	// Feed is the latest events, newest first.
	Feed []Event
}

// Lobby returns the lobby's snapshots.
func (h *Hub) Lobby() *live.Latest[Lobby] { return &h.lobby }

// changed publishes at once if the lobby has been quiet, and otherwise gathers
// changes until the interval is over.
func (h *Hub) changed() {
	h.stale = true
	if h.refresh != nil {
		return
	}
	h.stale = false
	lobby := Lobby{Online: h.online(), People: h.list(lobbyListed, h.hidden), Seekers: h.seekers()}
	for _, p := range h.feed {
		if !h.hidden(p.Who) {
			lobby.Feed = append(lobby.Feed, p.Event)
		}
	}
	h.lobby.Set(lobby)
	h.refresh = time.AfterFunc(max(lobbyInterval, time.Duration(h.resting.Len())*lobbyIntervalEach), func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.refresh = nil
		if h.stale {
			h.changed()
		}
	})
}

// Who returns up to limit people, each once, those at a game first.
func (h *Hub) Who(limit int) []Person {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.list(limit, h.hidden)
}

func (h *Hub) list(limit int, hidden func(player.ID) bool) []Person {
	var people []Person
	listed := map[player.ID]bool{}
	for _, group := range []*list.List{&h.busy, &h.resting} {
		for e := group.Front(); e != nil && len(people) < limit; e = e.Next() {
			if p := e.Value.(*Presence); !listed[p.id] && !hidden(p.id) {
				listed[p.id] = true
				people = append(people, Person{p.id, p.doing})
			}
		}
	}
	return people
}

func (h *Hub) seekers() (people []Person) {
	for e := h.busy.Back(); e != nil && len(people) < 2; e = e.Prev() {
		p := e.Value.(*Presence)
		if p.doing.Seeking && !h.hidden(p.id) && (people == nil || people[0].ID != p.id) {
			people = append(people, Person{p.id, p.doing})
		}
	}
	return people
}

// Find returns the connection of a player that is most worth watching.
func (h *Hub) Find(id player.ID) (*Presence, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var found *Presence
	for _, p := range h.people[id] {
		if found == nil || p.doing.AtGame() || p.doing.Rushing && !found.doing.AtGame() {
			found = p
		}
	}
	return found, found != nil && !h.hidden(id)
}

// Merge moves the connections of one player to another.
func (h *Hub) Merge(from, into player.ID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, p := range h.people[from] {
		p.id = into
		h.touch(p)
		h.people[into] = append(h.people[into], p)
	}
	delete(h.people, from)
	h.changed()
}

// Refresh redraws the lobby, for when a name has changed.
func (h *Hub) Refresh() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.changed()
}
