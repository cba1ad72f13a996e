package cluster

import (
	"bytes"
	"time"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// frameRecord is a presence.Frame of a level. It exists only while another node watches.
type frameRecord struct {
	Key    levels.Key
	Hidden bool `json:",omitempty"`
	// Deadline is by the sender's clock.
	Deadline *time.Duration `json:",omitempty"`
	Picture  picture
	Score    games.Score
	Last     games.Move
}

// audience is the other nodes that watch a presence of this one.
type audience struct {
	nodes map[replica.Node]bool
	// changed is closed, or nil, if the frame has to be published again.
	changed <-chan struct{}
	// The level as last published.
	level levels.Key
	id    levels.ID
}

// publishWatch asks for a remote presence's frames for as long as someone here watches it.
func (n *Node) publishWatch(p *presence.Presence) {
	var request []byte
	if p.Watched() {
		request = []byte{1}
	}
	n.records.Put(keyOf(watchKind, p.Key), request)
	if r := n.remotes[p.Key]; r != nil {
		n.show(r)
	}
}

func (n *Node) receiveWatch(name string, change replica.Change) {
	a := n.audiences[name]
	if a == nil {
		a = &audience{nodes: map[replica.Node]bool{}}
		n.audiences[name] = a
	}
	a.nodes[change.Node] = true
	if change.Value == nil {
		delete(a.nodes, change.Node)
	}
}

func (n *Node) publishFrames() {
	for name, a := range n.audiences {
		own, here := n.own[name]
		if !here || len(a.nodes) == 0 {
			n.publishFrame(name, a, presence.Frame{})
			if len(a.nodes) == 0 {
				delete(n.audiences, name)
			}
			continue
		}
		if a.changed != nil && !closed(a.changed) {
			continue
		}
		a.changed = own.Frames().Changed()
		if own.player.Prefs.Private {
			n.publishFrame(name, a, presence.Frame{})
		} else {
			n.publishFrame(name, a, own.Frames().Get())
		}
	}
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func (n *Node) publishFrame(name string, a *audience, frame presence.Frame) {
	if frame.Level == nil || frame.Level.Board == nil {
		var record []byte
		if frame.Level != nil {
			record = encode(frameRecord{Hidden: true})
		}
		a.level = ""
		n.records.Put(keyOf(levelKind, name), nil)
		n.records.Put(keyOf(frameKind, name), record)
		return
	}
	if a.level != frame.Level.Key || a.id != frame.Level.ID {
		a.level, a.id = frame.Level.Key, frame.Level.ID
		n.records.Put(keyOf(levelKind, name), encode(recordLevel(*frame.Level)))
	}
	record := frameRecord{Key: a.level, Score: frame.Score, Last: frame.Last}
	record.Picture = pictureOf(frame.Level.Board, frame.State)
	if !frame.Deadline.IsZero() {
		record.Deadline = new(n.records.Stamp(frame.Deadline).Round(time.Millisecond))
	}
	n.records.Put(keyOf(frameKind, name), encode(record))
}

// show gives a remote presence's spectators the latest that has been received.
func (n *Node) show(r *remote) {
	frame := presence.Frame{Pending: r.Doing.AtGame(), Rushing: r.Doing.Rushing}
	switch {
	case r.Room != "":
		if room := n.replicas.Find(r.Room); room != nil {
			frame = presence.Frame{Race: room.Race()}
		}
	case frame.Pending && r.presence.Watched():
		r.presence.Frames().Set(n.frameOf(r))
		return
	}
	r.level, r.levelRecord = nil, nil
	before := r.presence.Frames().Get()
	if before.Level != nil || before.Race != frame.Race || before.Pending != frame.Pending ||
		before.Rushing != frame.Rushing {
		r.presence.Frames().Set(frame)
	}
}

func (n *Node) frameOf(r *remote) presence.Frame {
	node, name := r.node, r.presence.Key
	if data := n.records.Get(node, keyOf(levelKind, name)); !bytes.Equal(data, r.levelRecord) {
		r.level, r.levelRecord = decode[levelRecord](data).level(), data
	}
	record := decode[frameRecord](n.records.Get(node, keyOf(frameKind, name)))
	if record != nil && record.Hidden {
		return presence.Frame{Level: &levels.Level{Info: levels.Info{ID: r.Doing.Level}}}
	}
	if record == nil || r.level == nil || record.Key != r.level.Key {
		return presence.Frame{Pending: true}
	}
	frame := presence.Frame{Level: r.level}
	frame.State, frame.Score, frame.Last = record.Picture.on(r.level.Board), record.Score, record.Last
	if record.Deadline != nil {
		frame.Deadline = n.records.Time(node, *record.Deadline)
	}
	return frame
}
