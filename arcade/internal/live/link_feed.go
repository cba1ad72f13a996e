package live

import (
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
)

// eventRecord is a line of the feed. A node keeps its latest, so that one which
// starts or reconnects gets the same feed as the others.
type eventRecord struct {
	Player player.Player
	Did    string
	// At is a stamp.
	At time.Duration
}

func (l *link) tellEvents() {
	h := l.hub
	h.mu.Lock()
	untold := h.untold
	h.untold = nil
	h.mu.Unlock()
	for _, p := range untold {
		key := keyOf(eventKind, p.name)
		l.records.Put(key, encode(eventRecord{l.Players.Get(p.Who), p.Did, l.records.Stamp(p.at)}))
		if l.events = append(l.events, key); len(l.events) > feedLength {
			l.records.Put(l.events[0], nil)
			l.events = l.events[1:]
		}
	}
}

func (l *link) hearEvent(name string, change replica.Change) {
	record := decode[eventRecord](change.Value)
	if record == nil {
		return
	}
	l.remember(record.Player)
	l.hub.mu.Lock()
	defer l.hub.mu.Unlock()
	l.hub.addToFeed(post{Event{record.Player.ID, record.Did}, name, l.records.Time(change.Node, record.At)})
}
