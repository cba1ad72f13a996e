package live

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
)

const (
	// batchInterval is the least time between two messages from a node, however busy it is.
	batchInterval = 50 * time.Millisecond
	// reviewInterval is how often the link looks for changes that nothing announces.
	reviewInterval  = time.Second
	farewellTimeout = time.Second
)

// Relay broadcasts ASCII messages of any length to every node, the sender
// included. It may lose some.
type Relay interface {
	// Send is called by one goroutine at a time, and must not block for long.
	Send(ctx context.Context, message string)
	// Listen passes on messages until ctx ends, and the code of each room whose row
	// or result changes. It gives the empty code whenever it may have missed some.
	Listen(ctx context.Context, hear func(message string), decided func(code string))
}

// Cluster joins a hub to those of other nodes.
type Cluster struct {
	Relay   Relay
	Arbiter Arbiter
	// Players learns the names of the other nodes' players.
	Players *player.Directory
}

// The kinds of record that a node publishes. A key is the kind, a colon and a name.
const (
	personKind = "person"
	watchKind  = "watch"
	levelKind  = "level"
	frameKind  = "frame"
	eventKind  = "event"
	roomKind   = "room"
	runKind    = "run"
)

func keyOf(kind, name string) string { return kind + ":" + name }

// link publishes what this node's own players do, and copies what the other
// nodes publish into the hub, where it is listed, raced and watched like anything
// local. One goroutine owns it, so nothing on the path of a key waits for it.
type link struct {
	Cluster
	hub     *Hub
	records *replica.Set

	own       map[string]ownPresence // by name
	visitors  map[string]*visitor    // by the name of the presence
	audiences map[string]*audience   // by the name of a presence of this node
	rooms     map[string]*roomReport // by code
	events    []post                 // as last published
}

func newNode() replica.Node { return replica.Node(rand.Text()[:8]) }

func newLink(h *Hub, cluster Cluster) *link {
	return &link{
		Cluster: cluster, hub: h, records: replica.New(h.node, h.config.Now),
		own: map[string]ownPresence{}, visitors: map[string]*visitor{}, audiences: map[string]*audience{}, rooms: map[string]*roomReport{},
	}
}

func (l *link) run() {
	life := l.hub.life
	inbox, outbox, sent := make(chan string), make(chan string, 1), make(chan struct{}, 1)
	l.hub.work.Go(func() {
		l.Relay.Listen(life, func(message string) {
			select {
			case inbox <- message:
			case <-life.Done():
			}
		}, l.hub.reread)
	})
	// Sending outlives the hub by a moment, for the farewell.
	sending, stopSending := context.WithCancel(context.WithoutCancel(life))
	l.hub.work.Go(func() {
		defer stopSending()
		for message := range outbox {
			l.Relay.Send(sending, message)
			select {
			case sent <- struct{}{}:
			default:
			}
		}
	})
	batches, reviews := time.NewTicker(batchInterval), time.NewTicker(reviewInterval)
	defer batches.Stop()
	defer reviews.Stop()
	for busy := false; ; {
		select {
		case message := <-inbox:
			l.hear(l.records.Receive(message))
		case <-sent:
			busy = false
		case <-reviews.C:
			l.review()
		case <-batches.C:
			l.hear(l.records.Expire())
			l.tell()
			if busy { // changes gather meanwhile
				continue
			}
			if message, due := l.records.Next(); due {
				outbox <- message
				busy = true
			}
		case <-life.Done():
			l.tell()
			time.AfterFunc(farewellTimeout, stopSending)
			outbox <- l.records.Farewell()
			close(outbox)
			return
		}
	}
}

// tell brings this node's records up to date.
func (l *link) tell() {
	l.hub.inTouch.Store(l.records.InTouch())
	l.tellPeople() // first, so that no record of a person is ahead of its room's
	l.tellFrames()
	l.tellEvents()
	l.tellRooms()
}

// hear applies changes to the other nodes' records.
func (l *link) hear(changes []replica.Change) {
	rooms, people := map[string]bool{}, map[string]bool{}
	for _, change := range changes {
		switch kind, name, _ := strings.Cut(change.Key, ":"); kind {
		case personKind:
			l.hearPerson(name, change)
			people[name] = true
		case levelKind, frameKind:
			people[name] = true
		case watchKind:
			l.hearWatch(name, change)
		case eventKind:
			l.hearEvent(name, change)
		case roomKind:
			l.hearRoom(name, change)
			rooms[name] = true
		case runKind:
			rooms[l.hearRun(name, change)] = true
		}
	}
	for code := range rooms {
		l.mergeRoom(code)
	}
	for name := range people {
		if v := l.visitors[name]; v != nil {
			l.show(v)
		}
	}
}

func encode(record any) []byte {
	data, _ := json.Marshal(record) // records have nothing that JSON refuses
	return data
}

// decode returns nil for a record that is gone or unreadable.
func decode[T any](data []byte) *T {
	record := new(T)
	if json.Unmarshal(data, record) != nil {
		return nil
	}
	return record
}
