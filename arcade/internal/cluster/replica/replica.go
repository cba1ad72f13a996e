// Package replica keeps copies of each node's records on every other node, over
// a broadcast that may lose messages.
//
// Only its own node writes a record, so there is nothing to agree on. A node
// sends what has changed, in numbered batches; whoever misses one asks for all
// the records again.
package replica

import (
	"bytes"
	"time"
)

const (
	// Heartbeat is the longest time between two batches.
	Heartbeat = time.Second
	// Silence is how long a node goes unheard before its records are dropped.
	Silence = 10 * time.Second
)

// Node names one process, and is never used again.
type Node string

// Change is news of another node's record. A nil Value means that it is gone.
type Change struct {
	Node  Node
	Key   string
	Value []byte
}

// Set is this node's records, and its copies of the others'. It is for one goroutine.
type Set struct {
	self Node
	// clock is the one that times in records refer to. Heartbeats and silences go
	// by the machine's.
	clock func() time.Time
	epoch time.Time

	sent    map[string][]byte
	pending map[string][]byte // nil for a deletion
	serial  int
	asked   bool // for all records

	lastBatch, lastWhole time.Time
	// The node's own batches have been coming back from firstEcho to lastEcho.
	firstEcho, lastEcho time.Time

	peers map[Node]*peer
}

// New returns an empty set.
func New(self Node, clock func() time.Time) *Set {
	return &Set{
		self: self, clock: clock, epoch: clock(), asked: true, lastEcho: time.Now(),
		sent: map[string][]byte{}, pending: map[string][]byte{}, peers: map[Node]*peer{},
	}
}

// Put sets one of this node's records, or deletes it if value is nil. The key
// must be ASCII. Only the bytes after those that are the same as before travel,
// so a record should end with what changes most.
func (s *Set) Put(key string, value []byte) {
	if bytes.Equal(value, s.sent[key]) {
		delete(s.pending, key)
	} else {
		s.pending[key] = value
	}
}

// Get returns another node's record, or nil.
func (s *Set) Get(node Node, key string) []byte {
	if p := s.peers[node]; p != nil {
		return p.records[key]
	}
	return nil
}

// Stamp turns a time into a form that another node can read with Time, whatever its clock says.
func (s *Set) Stamp(t time.Time) time.Duration { return t.Sub(s.epoch) }

// Time returns when, by this node's clock, another node's stamp is.
func (s *Set) Time(node Node, stamp time.Duration) time.Time {
	if p := s.peers[node]; p != nil {
		return p.epoch().Add(stamp)
	}
	return s.clock()
}

// InTouch reports whether the broadcast has been working for long enough that a
// node which is not heard is down, and not just out of this one's reach.
func (s *Set) InTouch() bool {
	return time.Since(s.lastEcho) < maxEchoGap && time.Since(s.firstEcho) >= Silence
}

const maxEchoGap = 3 * Heartbeat

func (s *Set) noteEcho() {
	now := time.Now()
	if now.Sub(s.lastEcho) >= maxEchoGap {
		s.firstEcho = now
	}
	s.lastEcho = now
}
