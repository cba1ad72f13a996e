package replica

import (
	"encoding/json"
	"time"
)

// batch is one message.
type batch struct {
	Node   Node
	Serial int
	// Clock is the stamp of the moment of sending.
	Clock time.Duration
	// Whole marks a batch that has all of the node's records, and Last its farewell.
	Whole bool `json:",omitempty"`
	Last  bool `json:",omitempty"`
	// Missed are the nodes that are asked for a whole batch.
	Missed []Node `json:",omitempty"`
	Edits  []edit `json:",omitempty"`
}

// edit keeps the start of a record and replaces the rest. One that leaves nothing deletes it.
type edit struct {
	Key  string `json:"k"`
	Keep int    `json:"n,omitempty"`
	Tail []byte `json:"v,omitempty"`
}

// Next returns the ASCII message to broadcast now, if one is due. Nothing needs
// to be done about one that is then lost.
func (s *Set) Next() (message string, due bool) {
	// However many nodes ask, and however often, the answers are a heartbeat apart.
	whole := s.asked && time.Since(s.lastWhole) >= Heartbeat
	if !whole && len(s.pending) == 0 && time.Since(s.lastBatch) < Heartbeat && !s.mustAsk() {
		return "", false
	}
	return s.encode(batch{Whole: whole}), true
}

// Farewell returns a last message, which spares the others the wait for silence.
func (s *Set) Farewell() string { return s.encode(batch{Last: true}) }

func (s *Set) mustAsk() bool {
	for _, p := range s.peers {
		if p.behind && !p.asked {
			return true
		}
	}
	return false
}

func (s *Set) encode(b batch) string {
	s.serial++
	s.lastBatch = time.Now()
	b.Node, b.Serial, b.Clock = s.self, s.serial, s.Stamp(s.clock())
	for node, p := range s.peers {
		p.asked = p.behind
		if p.behind {
			b.Missed = append(b.Missed, node)
		}
	}
	for key, value := range s.pending {
		keep := sharedPrefix(s.sent[key], value)
		b.Edits = append(b.Edits, edit{key, keep, value[keep:]})
		store(s.sent, key, value)
	}
	clear(s.pending)
	if b.Whole {
		s.asked, s.lastWhole, b.Edits = false, s.lastBatch, nil
		for key, value := range s.sent {
			b.Edits = append(b.Edits, edit{Key: key, Tail: value})
		}
	}
	message, _ := json.Marshal(b) // a batch has nothing that JSON refuses
	return string(message)
}

func store(records map[string][]byte, key string, value []byte) {
	if len(value) == 0 {
		delete(records, key)
	} else {
		records[key] = value
	}
}

func sharedPrefix(a, b []byte) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
