package replica

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"
)

// clockSamples is how many batches go into the estimate of a peer's clock.
const clockSamples = 32

// peer is what is known of another node.
type peer struct {
	records map[string][]byte
	serial  int
	// heard is when the records were last known to be right.
	heard time.Time
	// behind is set from a missed batch until a whole one, and asked once the peer has been told.
	behind, asked bool
	epochs        []time.Time
}

// epoch returns when the peer's stamps were zero. A delay can only make that
// seem later, so the earliest estimate is the best.
func (p *peer) epoch() time.Time { return slices.MinFunc(p.epochs, time.Time.Compare) }

// Receive takes in a message, which may be this node's own, and returns what it changes.
func (s *Set) Receive(message string) []Change {
	var b batch
	if err := json.Unmarshal([]byte(message), &b); err != nil {
		return nil // the next batch shows the gap
	}
	if b.Node == s.self {
		s.noteEcho()
		return nil
	}
	p := s.peers[b.Node]
	if p == nil {
		p = &peer{records: map[string][]byte{}, heard: time.Now(), behind: true}
		s.peers[b.Node] = p
	}
	if b.Serial <= p.serial { // a send that was given up on has gone through after all
		return nil
	}
	s.asked = s.asked || slices.Contains(b.Missed, s.self)
	p.epochs = append(p.epochs[max(len(p.epochs)+1-clockSamples, 0):], s.clock().Add(-b.Clock))
	p.behind = !b.Whole && (p.behind || b.Serial != p.serial+1)
	p.serial = b.Serial
	changes := p.apply(b)
	if b.Last {
		p.heard = time.Time{}
	}
	return changes
}

func (p *peer) apply(b batch) (changes []Change) {
	p.behind = p.behind || slices.ContainsFunc(b.Edits, func(e edit) bool {
		return e.Keep < 0 || e.Keep > len(p.records[e.Key])
	})
	if p.behind {
		return nil
	}
	p.heard = time.Now()
	before := p.records
	if b.Whole {
		p.records = make(map[string][]byte, len(b.Edits))
	}
	for _, e := range b.Edits {
		old := before[e.Key]
		value := slices.Concat(old[:e.Keep], e.Tail)
		store(p.records, e.Key, value)
		if !bytes.Equal(value, old) {
			changes = append(changes, Change{b.Node, e.Key, p.records[e.Key]})
		}
	}
	if b.Whole {
		for key := range before {
			if p.records[key] == nil {
				changes = append(changes, Change{Node: b.Node, Key: key})
			}
		}
	}
	return changes
}

// Expire forgets the nodes that have fallen silent or said farewell, and returns what that changes.
func (s *Set) Expire() (changes []Change) {
	for node, p := range s.peers {
		if time.Since(p.heard) < Silence {
			continue
		}
		delete(s.peers, node)
		for key := range p.records {
			changes = append(changes, Change{Node: node, Key: key})
		}
	}
	return changes
}
