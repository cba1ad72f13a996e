package live

import (
	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// personRecord is a presence. It has the whole player, since a guest is in no store.
type personRecord struct {
	Player player.Player
	Doing  Doing  `json:",omitzero"`
	Room   string `json:",omitempty"`
}

// visitor is the copy of another node's presence.
type visitor struct {
	personRecord
	presence *Presence
	visit    *player.Visit
	// level is parsed from levelRecord, which stays the same from frame to frame.
	level       *levels.Level
	levelRecord []byte
}

// ownPresence is a presence of this node, and the player as last published.
type ownPresence struct {
	*Presence
	player player.Player
}

func (l *link) tellPeople() {
	h := l.hub
	h.mu.Lock()
	touched := h.touched
	if len(touched) == 0 {
		h.mu.Unlock()
		return
	}
	h.touched = map[*Presence]bool{}
	h.mu.Unlock()
	for p := range touched {
		if p.node == h.node {
			l.tellPerson(p)
		} else {
			l.tellWatch(p)
		}
	}
}

func (l *link) tellPerson(p *Presence) {
	key, frame := keyOf(personKind, p.name), p.frames.Get()
	if frame.Gone {
		delete(l.own, p.name)
		l.records.Put(key, nil)
		return
	}
	record := personRecord{Player: l.Players.Get(p.owner()), Doing: frame.doing()}
	if frame.Race != nil {
		record.Room = frame.Race.Get().Code
	}
	l.own[p.name] = ownPresence{p, record.Player}
	l.records.Put(key, encode(record))
	if a := l.audiences[p.name]; a != nil {
		a.changed = nil // the player may have let spectators in, or turned them away
	}
}

// review finds new names and settings, and rooms that were made again under an old code.
func (l *link) review() {
	for _, own := range l.own {
		if l.Players.Get(own.player.ID) != own.player {
			l.tellPerson(own.Presence)
		}
	}
	for _, v := range l.visitors {
		if v.Room != "" {
			l.show(v)
		}
	}
}

func (l *link) hearPerson(name string, change replica.Change) {
	record, v := decode[personRecord](change.Value), l.visitors[name]
	if v != nil {
		defer v.visit.Leave() // after the new visit has begun, so that the name is never unknown
		if record == nil || record.Player.ID != v.Player.ID {
			v.presence.Leave()
			delete(l.visitors, name)
			v = nil
		}
	}
	if record == nil {
		return
	}
	visit := l.Players.Meet(record.Player)
	if v == nil {
		v = &visitor{presence: l.hub.enter(visit.Player().ID, change.Node, name)}
		l.visitors[name] = v
	}
	v.personRecord, v.visit = *record, visit
	v.presence.setDoing(record.Doing)
}
