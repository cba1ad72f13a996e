package live

import (
	"bytes"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// frameRecord is a Frame of a level. It exists only while another node watches.
type frameRecord struct {
	Key    levels.Key
	Hidden bool `json:",omitempty"`
	// Deadline is a stamp.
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

// tellWatch asks for a visitor's frames for as long as someone here watches it.
func (l *link) tellWatch(p *Presence) {
	var wish []byte
	if p.watched() {
		wish = []byte{1}
	}
	l.records.Put(keyOf(watchKind, p.name), wish)
	if v := l.visitors[p.name]; v != nil {
		l.show(v)
	}
}

func (l *link) hearWatch(name string, change replica.Change) {
	a := l.audiences[name]
	if a == nil {
		a = &audience{nodes: map[replica.Node]bool{}}
		l.audiences[name] = a
	}
	a.nodes[change.Node] = true
	if change.Value == nil {
		delete(a.nodes, change.Node)
	}
}

func (l *link) tellFrames() {
	for name, a := range l.audiences {
		own, here := l.own[name]
		if !here || len(a.nodes) == 0 {
			l.tellFrame(name, a, Frame{})
			if len(a.nodes) == 0 {
				delete(l.audiences, name)
			}
			continue
		}
		if a.changed != nil && !closed(a.changed) {
			continue
		}
		a.changed = own.frames.Changed()
		if own.player.Prefs.Private {
			l.tellFrame(name, a, Frame{})
		} else {
			l.tellFrame(name, a, own.frames.Get())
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

func (l *link) tellFrame(name string, a *audience, frame Frame) {
	if frame.Level == nil || frame.Level.Board == nil {
		var record []byte
		if frame.Level != nil {
			record = encode(frameRecord{Hidden: true})
		}
		a.level = ""
		l.records.Put(keyOf(levelKind, name), nil)
		l.records.Put(keyOf(frameKind, name), record)
		return
	}
	if a.level != frame.Level.Key || a.id != frame.Level.ID {
		a.level, a.id = frame.Level.Key, frame.Level.ID
		l.records.Put(keyOf(levelKind, name), encode(recordLevel(*frame.Level)))
	}
	record := frameRecord{Key: a.level, Picture: pictureOf(frame.Level.Board, frame.State), Score: frame.Score, Last: frame.Last}
	if !frame.Deadline.IsZero() {
		record.Deadline = new(l.records.Stamp(frame.Deadline).Round(time.Millisecond))
	}
	l.records.Put(keyOf(frameKind, name), encode(record))
}

// show gives a visitor's spectators the latest that has been heard.
func (l *link) show(v *visitor) {
	frame := Frame{Pending: v.Doing.atGame()}
	switch {
	case v.Room != "":
		if room := l.hub.room(v.Room); room != nil {
			frame = Frame{Race: &room.race}
		}
	case frame.Pending && v.presence.watched():
		v.presence.frames.Set(l.frameOf(v))
		return
	}
	v.level, v.levelRecord = nil, nil
	if before := v.presence.frames.Get(); before.Level != nil || before.Race != frame.Race || before.Pending != frame.Pending {
		v.presence.frames.Set(frame)
	}
}

func (l *link) frameOf(v *visitor) Frame {
	node, name := v.presence.node, v.presence.name
	if data := l.records.Get(node, keyOf(levelKind, name)); !bytes.Equal(data, v.levelRecord) {
		v.level, v.levelRecord = decode[levelRecord](data).level(), data
	}
	record := decode[frameRecord](l.records.Get(node, keyOf(frameKind, name)))
	if record != nil && record.Hidden {
		return Frame{Level: &levels.Level{Info: levels.Info{ID: v.Doing.Level}}}
	}
	if record == nil || v.level == nil || record.Key != v.level.Key {
		return Frame{Pending: true}
	}
	frame := Frame{Level: v.level, Position: play.Position{State: record.Picture.on(v.level.Board), Score: record.Score, Last: record.Last}}
	if record.Deadline != nil {
		frame.Deadline = l.records.Time(node, *record.Deadline)
	}
	return frame
}
