package cluster

import (
	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/levels"
)

// personRecord is a presence. It has the whole player, since a guest is in no store.
type personRecord struct {
	Player player.Player
	Doing  presence.Doing `json:",omitzero"`
	Room   string         `json:",omitempty"`
}

// remote is the copy of another node's presence.
type remote struct {
	personRecord
	node     replica.Node
	presence *presence.Presence
	visit    *player.Visit
	// level is parsed from levelRecord, which stays the same from frame to frame.
	level       *levels.Level
	levelRecord []byte
}

// ownPresence is a presence of this node, and the player as last published.
type ownPresence struct {
	*presence.Presence
	player player.Player
}

func (n *Node) publishPeople() {
	for p := range n.takeChanged() {
		if !p.Remote {
			n.publishPerson(p)
		} else {
			n.publishWatch(p)
		}
	}
}

func (n *Node) publishPerson(p *presence.Presence) {
	name := n.name + p.Key
	key, frame := keyOf(personKind, name), p.Frames().Get()
	if frame.Gone {
		delete(n.own, name)
		n.records.Put(key, nil)
		return
	}
	record := personRecord{Player: n.Players.Record(p.Player()).Player, Doing: frame.Doing()}
	if frame.Race != nil {
		record.Room = frame.Race.Get().Code
	}
	n.own[name] = ownPresence{p, record.Player}
	n.records.Put(key, encode(record))
	if a := n.audiences[name]; a != nil {
		a.changed = nil // the player may have let spectators in, or turned them away
	}
}

// rescan finds new names and settings, and rooms that were made again under an old code.
func (n *Node) rescan() {
	for _, own := range n.own {
		if n.Players.Record(own.player.ID).Player != own.player {
			n.publishPerson(own.Presence)
		}
	}
	for _, r := range n.remotes {
		if r.Room != "" {
			n.show(r)
		}
	}
}

func (n *Node) receivePerson(name string, change replica.Change) {
	record, r := decode[personRecord](change.Value), n.remotes[name]
	if r != nil {
		defer r.visit.Leave() // after the new visit has begun, so that the name is never unknown
		if record == nil || record.Player.ID != r.Player.ID {
			r.presence.Leave()
			delete(n.remotes, name)
			r = nil
		}
	}
	if record == nil {
		return
	}
	visit := n.Players.Meet(record.Player)
	if r == nil {
		r = &remote{node: change.Node, presence: n.Hub.EnterRemote(visit.Player().ID, name)}
		n.remotes[name] = r
	}
	r.personRecord, r.visit = *record, visit
	r.presence.SetDoing(record.Doing)
}
