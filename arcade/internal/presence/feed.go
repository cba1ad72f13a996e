package presence

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// FeedLength is how many events the lobby keeps.
const FeedLength = 12

// EventKind is what sort of thing a player did. Nodes exchange these names.
type EventKind string

// The kinds of event.
const (
	RecordSet EventKind = "record"
	// ParBeaten is a run with fewer moves than the best route that was known.
	ParBeaten EventKind = "par"
	RaceWon   EventKind = "race"
	SeasonWon EventKind = "season"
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
	Racers int        `json:",omitempty"`
	Par    int        `json:",omitempty"`
	Ladder ladder.Key `json:",omitzero"`
}

// Post is an event with its place in the feed.
type Post struct {
	Event
	Key string
	At  time.Time
}

// Post adds an event to the feed.
func (h *Hub) Post(event Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.hidden(event.Who) {
		return
	}
	p := Post{event, h.newKey(), h.now()}
	h.posted = append(h.posted[max(len(h.posted)+1-FeedLength, 0):], p)
	h.addToFeed(p)
}

func (h *Hub) addToFeed(p Post) {
	place := 0
	for place < len(h.feed) && h.feed[place].At.After(p.At) {
		place++
	}
	h.feed = slices.Insert(h.feed, place, p)[:min(len(h.feed)+1, FeedLength)]
	h.changed()
}

// Forget takes a deleted player's events off the feed.
func (h *Hub) Forget(id player.ID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	theirs := func(p Post) bool { return p.Who == id }
	h.feed, h.posted = slices.DeleteFunc(h.feed, theirs), slices.DeleteFunc(h.posted, theirs)
	h.changed()
}
