package live

import (
	"fmt"
	"slices"
)

func (r *Room) finish() {
	r.stage = Gathering
	for _, who := range r.round.racers {
		if who.outcome == Running {
			who.outcome = Unfinished
		}
	}
	r.settleIfHeard()
}

// setRound replaces the round, whose result cannot wait any longer.
func (r *Room) setRound(next *round) {
	r.settle()
	r.round = next
}

// unheard reports whether a racer of another node could still turn out to have won.
func (r *Room) unheard(who *racer) bool { return !who.ghost && !r.owns(who) && !who.final }

// settleIfHeard waits for the other nodes' last word, which decides a photo
// finish, but not for that of a node which is down.
func (r *Room) settleIfHeard() {
	if r.round != nil && !r.round.settled && !slices.ContainsFunc(r.round.racers, func(who *racer) bool {
		return r.unheard(who) && (!who.orphan || !r.hub.inTouch.Load())
	}) {
		r.settle()
	}
}

// settle credits this node's winners of a round that is over, once.
func (r *Room) settle() {
	if r.round == nil || r.stage != Gathering || r.round.settled {
		return
	}
	r.round.settled = true
	// A node that is cut off cannot know who won, and each side would credit its own.
	if !r.hub.inTouch.Load() && slices.ContainsFunc(r.round.racers, r.unheard) {
		return
	}
	people := 0
	for _, who := range r.round.racers {
		if !who.lastMove.IsZero() { // not the ghost, nor a rival in name only
			people++
		}
	}
	for i, result := range r.round.snapshot() {
		if result.Place == 1 && people >= 2 && r.owns(r.round.racers[i]) {
			r.hub.config.Won(result.ID)
			r.hub.Post(Event{result.ID, fmt.Sprintf("won a %s race of %d in %.1f s", r.round.course.Level.Game.Name, people, result.Score.Time.Seconds())})
		}
	}
}
