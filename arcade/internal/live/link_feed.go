package live

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
)

// eventRecord is a line of the feed. A node keeps its latest, so that one which
// starts or reconnects gets the same feed as the others.
type eventRecord struct {
	Event
	// At is a stamp.
	At time.Duration
}

func (l *link) tellEvents() {
	h := l.hub
	h.mu.Lock()
	posted := slices.Clone(h.posted)
	h.mu.Unlock()
	for i, p := range posted {
		if who, known := l.Players.Lookup(p.Who); known { // it may have been renamed or linked since
			posted[i].Who, posted[i].Name = who.ID, who.Name
		}
	}
	if slices.Equal(posted, l.events) {
		return
	}
	for _, p := range l.events {
		l.records.Put(keyOf(eventKind, p.name), nil)
	}
	for _, p := range posted {
		l.records.Put(keyOf(eventKind, p.name), encode(eventRecord{p.Event, l.records.Stamp(p.at)}))
	}
	l.events = posted
}

func (l *link) hearEvent(name string, change replica.Change) {
	h, record := l.hub, decode[eventRecord](change.Value)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.feed = slices.DeleteFunc(h.feed, func(p post) bool { return p.name == name })
	if record != nil {
		h.addToFeed(post{record.Event, name, l.records.Time(change.Node, record.At)})
	} else {
		h.changed()
	}
}
