package cluster

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/presence"
)

// eventRecord is a line of the feed. A node keeps its latest, so that one which
// starts or reconnects gets the same feed as the others.
type eventRecord struct {
	presence.Event
	// At is by the sender's clock: see replica.Set.Stamp.
	At time.Duration
}

func (n *Node) publishEvents() {
	posted := n.Hub.Posted()
	for i, p := range posted {
		if who, known := n.Players.Lookup(p.Who); known { // it may have been renamed or linked since
			posted[i].Who, posted[i].Name = who.ID, who.Name
		}
	}
	if slices.Equal(posted, n.events) {
		return
	}
	for _, p := range n.events {
		n.records.Put(keyOf(eventKind, n.name+p.Key), nil)
	}
	for _, p := range posted {
		n.records.Put(keyOf(eventKind, n.name+p.Key), encode(eventRecord{p.Event, n.records.Stamp(p.At)}))
	}
	n.events = posted
}

func (n *Node) receiveEvent(name string, change replica.Change) {
	var post *presence.Post
	if record := decode[eventRecord](change.Value); record != nil {
		post = &presence.Post{Event: record.Event, Key: name, At: n.records.Time(change.Node, record.At)}
	}
	n.Hub.SetRemotePost(name, post)
}
