// Package live is what players share while they are connected: who is here,
// what they are playing, and races. It knows no sockets and no store.
//
// Everything is published as a snapshot that viewers read when they are ready,
// so no client can slow another, and nothing slow happens under a lock.
//
// In a cluster, a link copies what the other nodes' players do into the same hub,
// and a clerk has the database decide what they could disagree on.
package live

import (
	"container/list"
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

const (
	feedLength = 12
	// lobbyListed is how many people a lobby snapshot names.
	lobbyListed = 16
	// The lobby is refreshed less often as it fills, which keeps the cost of
	// redrawing it for everyone about constant.
	lobbyInterval, lobbyIntervalEach = 250 * time.Millisecond, 4 * time.Millisecond
)

// Course is a fresh level for a race, with a shortest route for the ghost.
type Course struct {
	Level levels.Level
	Route string
}

// Config is what a Hub needs from outside.
type Config struct {
	Now func() time.Time
	// Course makes a level that nobody has seen. It may take a while.
	Course func(ctx context.Context, game *levels.Game) (Course, error)
	// Won is told of each win against at least one other person who made a move. It must not block.
	// In a cluster, only the winner's own node is told.
	Won func(winner Entrant)
	// Cluster is nil on a single node.
	Cluster *Cluster
}

// Hub is shared by all connections.
type Hub struct {
	config Config
	life   context.Context
	end    context.CancelFunc
	work   sync.WaitGroup
	lobby  Latest[Lobby]
	// node is empty on a single node.
	node    replica.Node
	inTouch atomic.Bool

	mu      sync.Mutex
	people  map[player.ID][]*Presence
	busy    list.List // of *Presence, those at a game, latest first
	resting list.List // the others
	feed    []post
	refresh *time.Timer // set while changes are being gathered
	stale   bool
	// For the link: the presences that it has yet to publish, this node's latest
	// events, and how many names have been used.
	touched map[*Presence]bool
	posted  []post
	names   int

	roomsMu sync.Mutex // taken before a room's own lock
	rooms   map[string]*Room
}

// NewHub returns an empty hub. Close ends its work.
func NewHub(config Config) *Hub {
	h := &Hub{config: config, people: map[player.ID][]*Presence{}, rooms: map[string]*Room{}}
	h.life, h.end = context.WithCancel(context.Background())
	if config.Cluster != nil {
		h.node, h.touched = newNode(), map[*Presence]bool{}
		h.work.Go(newLink(h, *config.Cluster).run)
		h.work.Go(newClerk(h, config.Cluster.Arbiter).run)
	}
	return h
}

func (h *Hub) linked() bool { return h.node != "" }

// newName returns a name that is unique in the cluster.
func (h *Hub) newName() string {
	h.names++
	return string(h.node) + strconv.Itoa(h.names)
}

// Close stops the making of race levels, and takes leave of the other nodes.
func (h *Hub) Close() {
	h.end()
	h.work.Wait()
}

// EventKind is what sort of thing a player did. Nodes exchange these names.
type EventKind string

// The kinds of event.
const (
	RecordSet EventKind = "record"
	RaceWon   EventKind = "race"
)

// Event is something that a player did, for a front to put into words.
type Event struct {
	Kind EventKind
	Who  player.ID
	// Name is a label, for where the directory does not know the player.
	Name   string
	Game   string
	Level  levels.ID `json:",omitzero"`
	Score  games.Score
	Racers int `json:",omitempty"`
}

// post is an event with its place in the feed.
type post struct {
	Event
	name string // empty on a single node
	at   time.Time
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
	// Feed is the latest events, newest first.
	Feed []Event
}

// Lobby returns the lobby's snapshots.
func (h *Hub) Lobby() *Latest[Lobby] { return &h.lobby }

// Post adds an event to the feed.
func (h *Hub) Post(event Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := post{Event: event, at: h.config.Now()}
	if h.linked() {
		p.name = h.newName()
		h.posted = append(h.posted[max(len(h.posted)+1-feedLength, 0):], p)
	}
	h.addToFeed(p)
}

func (h *Hub) addToFeed(p post) {
	place := 0
	for place < len(h.feed) && h.feed[place].at.After(p.at) {
		place++
	}
	h.feed = slices.Insert(h.feed, place, p)[:min(len(h.feed)+1, feedLength)]
	h.changed()
}

// changed publishes at once if the lobby has been quiet, and otherwise gathers
// changes until the interval is over.
func (h *Hub) changed() {
	h.stale = true
	if h.refresh != nil {
		return
	}
	h.stale = false
	lobby := Lobby{Online: len(h.people), People: h.list(lobbyListed)}
	for _, p := range h.feed {
		lobby.Feed = append(lobby.Feed, p.Event)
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
	return h.list(limit)
}

func (h *Hub) list(limit int) []Person {
	var people []Person
	listed := map[player.ID]bool{}
	for _, group := range []*list.List{&h.busy, &h.resting} {
		for e := group.Front(); e != nil && len(people) < limit; e = e.Next() {
			if p := e.Value.(*Presence); !listed[p.id] {
				listed[p.id] = true
				people = append(people, Person{p.id, p.doing})
			}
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
		if found == nil || p.doing.atGame() {
			found = p
		}
	}
	return found, found != nil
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
