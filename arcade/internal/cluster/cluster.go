// Package cluster joins a server's rooms and presences to those of other nodes. A single server does not use it.
//
// A node publishes what its own players do, and copies what the others publish, so that it is listed, raced
// and watched like anything local. The database decides what nodes could disagree on. No key waits for either.
package cluster

import (
	"context"
	"crypto/rand"
	"strings"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/race"
)

const (
	// batchInterval is the least time between two messages from a node, however busy it is.
	batchInterval = 50 * time.Millisecond
	// rescanInterval is how often a node looks for changed names and settings.
	rescanInterval = time.Second
	closeTimeout   = time.Second
)

// Relay broadcasts ASCII messages of any length to every node, the sender
// included. It may lose some.
type Relay interface {
	// Send is called by one goroutine at a time, and must not block for long.
	Send(ctx context.Context, message string)
	// Listen passes on messages until ctx ends, and the code of each room whose row
	// or result changes. It gives the empty code whenever it may have missed some.
	Listen(ctx context.Context, receive func(message string), rowChanged func(code string))
}

// Config is what a Node needs from outside.
type Config struct {
	Now     func() time.Time
	Relay   Relay
	Arbiter Arbiter
	Hub     *presence.Hub
	Rooms   *race.Rooms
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

// Node is this server's part in a cluster. One goroutine owns its records, and another its rows.
type Node struct {
	Config
	name        string // begins the names of its presences and events
	stop        func()
	replicas    *race.Replicas
	rows        *rows
	records     *replica.Set
	takeChanged func() map[*presence.Presence]bool

	own       map[string]ownPresence // by the name of the presence, as are the next two
	remotes   map[string]*remote
	audiences map[string]*audience
	rooms     map[string]*roomRecords // by code
	events    []presence.Post         // as last published
}

func newNode(config Config) *Node {
	name := rand.Text()[:8]
	replicas := config.Rooms.Replicate(race.Node(name))
	return &Node{
		Config: config, name: name, replicas: replicas, takeChanged: config.Hub.TrackChanges(),
		rows:    &rows{Arbiter: config.Arbiter, replicas: replicas, byCode: map[string]*roomRow{}},
		records: replica.New(replica.Node(name), config.Now),
		own:     map[string]ownPresence{}, remotes: map[string]*remote{},
		audiences: map[string]*audience{}, rooms: map[string]*roomRecords{},
	}
}

// Join starts a node. Call it before any player has connected.
func Join(config Config) *Node {
	n := newNode(config)
	ctx, cancel := context.WithCancel(context.Background())
	var work sync.WaitGroup
	work.Go(func() { n.run(ctx, &work) })
	work.Go(func() { n.rows.run(ctx) })
	n.stop = func() { cancel(); work.Wait() }
	return n
}

// Close tells the other nodes that this one is leaving.
func (n *Node) Close() { n.stop() }

func (n *Node) run(ctx context.Context, work *sync.WaitGroup) {
	inbox, outbox, sent := make(chan string), make(chan string, 1), make(chan struct{}, 1)
	work.Go(func() {
		n.Relay.Listen(ctx, func(message string) {
			select {
			case inbox <- message:
			case <-ctx.Done():
			}
		}, n.rows.invalidate)
	})
	// Sending goes on for a moment after Close, for the last message.
	sending, stopSending := context.WithCancel(context.WithoutCancel(ctx))
	work.Go(func() {
		defer stopSending()
		for message := range outbox {
			n.Relay.Send(sending, message)
			select {
			case sent <- struct{}{}:
			default:
			}
		}
	})
	batches, rescans := time.NewTicker(batchInterval), time.NewTicker(rescanInterval)
	defer batches.Stop()
	defer rescans.Stop()
	for busy := false; ; {
		select {
		case message := <-inbox:
			n.receive(n.records.Receive(message))
		case <-sent:
			busy = false
		case <-rescans.C:
			n.rescan()
		case <-batches.C:
			n.receive(n.records.Expire())
			n.publish()
			if busy { // changes gather meanwhile
				continue
			}
			message, due := n.records.Next()
			if due {
				outbox <- message
				busy = true
			}
		case <-ctx.Done():
			n.publish()
			time.AfterFunc(closeTimeout, stopSending)
			outbox <- n.records.Farewell()
			close(outbox)
			return
		}
	}
}

// publish brings this node's records up to date.
func (n *Node) publish() {
	n.replicas.InTouch.Store(n.records.InTouch())
	n.publishPeople() // first, so that no record of a person is ahead of its room's
	n.publishFrames()
	n.publishEvents()
	n.publishRooms()
}

// receive applies changes to the other nodes' records.
func (n *Node) receive(changes []replica.Change) {
	rooms, people := map[string]bool{}, map[string]bool{}
	for _, change := range changes {
		switch kind, name, _ := strings.Cut(change.Key, ":"); kind {
		case personKind:
			n.receivePerson(name, change)
			people[name] = true
		case levelKind, frameKind:
			people[name] = true
		case watchKind:
			n.receiveWatch(name, change)
		case eventKind:
			n.receiveEvent(name, change)
		case roomKind:
			n.receiveRoom(name, change)
			rooms[name] = true
		case runKind:
			rooms[n.receiveRun(name, change)] = true
		}
	}
	for code := range rooms {
		n.merge(code)
	}
	for name := range people {
		if r := n.remotes[name]; r != nil {
			n.show(r)
		}
	}
}
