package race

import (
	"fmt"
	"strings"
	"sync/atomic"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Node names a server of a cluster. Inside a room, this server is the empty Node.
type Node string

// Replica is all that a cluster sees of a room, of which every node has a copy. Seats and runs are
// copied from the node that has them. The plan and the results are decided by the database.
type Replica interface {
	// Race returns the room's snapshots.
	Race() *Snapshots
	// Poll lets the room notice the time, and reports whether it needs another Replicas.Merge.
	Poll() (needsMerge bool)
	// Part returns this node's seats and runs if they may have changed. It is nil if there are none.
	Part() (part *Part, runs []Run, changed bool)

	// Proposal returns the plan if it has changed here, and whether the stored one has to be read.
	Proposal() (plan *Plan, read bool)
	// Retry has Proposal return the plan again, after a failure to store it.
	Retry()
	// Follow applies the stored plan, which may be nil, and its round's result. Known says that the
	// room has proposed or followed that plan already. It returns false if the room has to put it off.
	Follow(plan *Plan, known bool, result *Result) bool

	// Results returns this node's proposals for the rounds that have ended, by their IDs.
	Results() map[string]*Result
	// Conclude gives a round the result that stands.
	Conclude(round string, result *Result)
}

// Replicas is the rooms of one node.
type Replicas struct {
	// InTouch is set by the cluster while this node would hear any other that is up.
	InTouch atomic.Bool
	rooms   *Rooms
	self    Node
}

// Replicate makes the rooms part of a cluster. Call it before the first Join.
func (rs *Rooms) Replicate(self Node) *Replicas {
	set := &Replicas{rooms: rs, self: self}
	rs.newAuthority = func(r *room) authority {
		return &replica{room: r, set: set, planChanged: true, needsMerge: true}
	}
	// All nodes try the same codes in the same order, so that two which open a quick match at once open the same one.
	rs.quickCode = func(setup levels.RaceSetup, try int) string {
		return fmt.Sprint(strings.ToUpper(setup.Game.Name), "-", try)
	}
	return set
}

// All returns the rooms by code.
func (s *Replicas) All() map[string]Replica {
	all := map[string]Replica{}
	for code, r := range s.rooms.all() {
		all[code] = r.authority.(*replica)
	}
	return all
}

// Find returns a room, or nil.
func (s *Replicas) Find(code string) Replica {
	s.rooms.mu.Lock()
	defer s.rooms.mu.Unlock()
	if r := s.rooms.byCode[code]; r != nil {
		return r.authority.(*replica)
	}
	return nil
}

// replica is a room's authority in a cluster. The room's lock guards it.
type replica struct {
	*room
	set       *Replicas
	lastOrder int64 // of any seat

	planChanged bool // since the last Proposal
	partChanged bool // since the last Part
	needsMerge  bool
	// diverged is set while the stored plan has another round than the one being raced here.
	diverged bool
	// planUnread is set in a room that another node has opened, until its stored plan is read.
	planUnread bool
}

type seatSync struct {
	node  Node
	order int64 // the same on all nodes, and greater for a later seat
}

type racerSync struct {
	node Node // that times the run
	// The rest is for a racer of another node.
	moves     games.Log // as last received, or nil
	connected bool
	final     bool // its node has given the outcome
	silent    bool // its node is gone, or has published no such run
}

type roundSync struct {
	stored bool // the stored plan has been seen to have this round
	// handedOver is set once a racer who finished here has gone to another node: the result may still name this one.
	handedOver bool
	credited   bool // it had its result, and its wins were credited, before this copy was made
}

func (s *Seat) local() bool { return s.node == "" }

func (who *racer) local() bool { return !who.ghost && who.node == "" }

func (s *Seat) newRacer() *racer {
	if s.local() {
		return &racer{Entrant: s.Entrant, seat: s}
	}
	return &racer{Entrant: s.Entrant, racerSync: racerSync{node: s.node, connected: true}}
}

// nodeOf returns a racer's node as the others know it. The ghost has none.
func (r *replica) nodeOf(who *racer) Node {
	if who.local() {
		return r.set.self
	}
	return who.node
}

// inside is the reverse of nodeOf.
func (r *replica) inside(node Node) Node {
	if node == r.set.self {
		return ""
	}
	return node
}

func (r *replica) seated(seat *Seat) {
	r.lastOrder = max(r.lastOrder+1, seat.joined.UnixMilli())
	seat.order = r.lastOrder
}

func (r *replica) changed()         { r.partChanged = true }
func (r *replica) replanned()       { r.planChanged = true }
func (r *replica) Race() *Snapshots { return &r.race }

func (r *replica) Poll() (needsMerge bool) {
	r.mu.Lock()
	needsMerge = r.needsMerge
	r.mu.Unlock()
	if !needsMerge { // a merge polls, and may give an empty room its seats first
		r.poll()
	}
	return needsMerge
}
