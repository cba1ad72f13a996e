package live

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// plan is what a room's row decides: the game, the round, and which node times each run.
//
// A room changes it at once, as on a single node, and the clerk then proposes
// that. If another node was first, the room follows the row instead. A round
// that loses is replaced in its countdown, before anyone has seen its level.
type plan struct {
	Game   string
	Rounds int
	Level  *levelRecord `json:",omitempty"`
	Route  string       `json:",omitempty"`
	Roster []entry      `json:",omitempty"`
}

// entry is a racer, and the node that times its run. The ghost has neither.
type entry struct {
	ID    player.ID    `json:",omitempty"`
	Node  replica.Node `json:",omitempty"`
	Ghost bool         `json:",omitempty"`
}

// proposePlan reports whether the row has to be read. The proposal has a Plan if it has to be written first.
func (r *Room) proposePlan() (proposal Row, due bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	due = r.unproposed || r.unread || r.overruled && !r.racingHere()
	if r.unproposed {
		p := plan{Game: r.game.Name, Rounds: r.rounds}
		if r.round != nil {
			p.Level, p.Route = new(recordLevel(r.round.course.Level)), r.round.course.Route
			for _, who := range r.round.racers {
				p.Roster = append(p.Roster, entry{who.ID, who.node, who.ghost})
			}
			proposal.Round, proposal.StartsIn = r.round.id, r.round.start.Sub(r.hub.config.Now())
		}
		proposal.Version, proposal.Plan = r.version, encode(p)
	}
	r.unproposed, r.unread = false, false
	return proposal, due
}

func (r *Room) racingHere() bool {
	return r.stage == Racing && slices.ContainsFunc(r.round.racers, func(who *racer) bool { return r.owns(who) && who.outcome == Running })
}

// follow makes the room agree with its row. Accepted says that the row is what the room has just proposed.
func (r *Room) follow(row Row, accepted bool, now time.Time) {
	r.hearsay, r.overruled, r.unmerged = false, false, true
	switch p := decode[plan](row.Plan); {
	case p == nil: // deleted by a node that took the room for empty
		r.unproposed = r.involved()
	case accepted || row.Version == r.version:
	case row.Round != "" && row.Round == r.roundID():
		r.unproposed = false
		r.reassign(p.Roster, now)
	case r.racingHere():
		// A round that began while the database was away is seen out.
		r.overruled, r.unproposed = true, false
		return
	default:
		r.unproposed = false
		r.adopt(p, row, now)
	}
	r.version = row.Version
	if r.round != nil && row.Round == r.round.id {
		r.round.confirmed = true
		r.conclude(r.round, decode[result](row.Result))
	}
}

// reassign follows the runs that have gone to another node, with a racer who connected there.
func (r *Room) reassign(roster []entry, now time.Time) {
	for i, who := range r.round.racers {
		if i < len(roster) && (who.node != roster[i].Node || who.ID != roster[i].ID) {
			r.round.handedOver = r.round.handedOver || r.owns(who) && who.outcome == Finished
			who.final = who.final || r.owns(who) && who.outcome != Running
			who.ID, who.node, who.seat, who.moves = roster[i].ID, roster[i].Node, nil, nil
			who.elsewhere = !r.owns(who)
			if who.outcome == Running {
				who.lastSeen = later(who.lastSeen, now)
			}
		}
	}
}

// adopt replaces the room's game and round with those that another node has proposed.
func (r *Room) adopt(p *plan, row Row, now time.Time) {
	game, known := levels.GameNamed(p.Game)
	if !known { // from a later release
		return
	}
	switch r.stage {
	case Countdown:
		r.callOff()
	case Racing:
		r.finish()
	}
	if game != r.game {
		r.changeGame(game)
	}
	r.setRound(nil)
	r.rounds = p.Rounds
	if i := slices.IndexFunc(r.unsettled, func(old *round) bool { return old.id == row.Round }); i >= 0 {
		r.round = r.unsettled[i]
		r.unsettled = slices.Delete(r.unsettled, i, i+1)
	} else if level := p.Level.level(); level != nil {
		r.enrol(&round{id: row.Round, course: Course{*level, p.Route}, start: now.Add(row.StartsIn), readBack: row.Result != nil}, p.Roster, now)
	}
}

// callOff ends a countdown, and leaves this node's racers as ready as they were.
func (r *Room) callOff() {
	for _, who := range r.round.racers {
		r.ghost = r.ghost || who.ghost
		if who.seat != nil {
			who.seat.ready = true
		}
	}
	r.stage, r.round = Gathering, nil
}

// enrol begins another node's round, and seats this node's racers in it.
func (r *Room) enrol(next *round, roster []entry, now time.Time) {
	r.round, r.stage, r.calling, r.ghost = next, Countdown, time.Time{}, false
	for _, e := range roster {
		who := &racer{Entrant: Entrant{ID: e.ID}, ghost: e.Ghost, node: e.Node}
		next.add(who)
		i := slices.IndexFunc(r.seats, func(seat *Seat) bool { return seat.ID == e.ID && seat.node == e.Node })
		switch {
		case i >= 0:
			who.Entrant, who.elsewhere, r.seats[i].ready = r.seats[i].Entrant, !r.owns(who), false
			if r.owns(who) {
				who.seat = r.seats[i]
			}
		case r.owns(who) && !now.Before(next.start):
			who.outcome = Left
		}
	}
}
