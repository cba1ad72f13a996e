package race

import (
	"slices"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/yield"
)

// takeSteps takes the racers' queued steps that are due, and reports whether anything has changed.
// Those of another node's racer follow from its log too, but only that node gives the outcome.
func (r *round) takeSteps(now time.Time) (changed bool) {
	if deadline := r.deadline(); now.After(deadline) {
		now = deadline
	}
	for _, who := range r.racers {
		if who.outcome != Running {
			continue
		}
		stepped := who.attempt.Advance(now)
		// A run may also have come from another node with its last step taken.
		if who.local() && (stepped || who.ended()) {
			who.moved(r.start.Add(who.attempt.Position().Score.Time))
			stepped = true
		}
		changed = changed || stepped
	}
	return changed
}

func (who *racer) ended() bool {
	state := who.attempt.Position().State
	return state.Won() || state.Lost()
}

// moved notes the time of a move, and the outcome if it has ended the run.
func (who *racer) moved(at time.Time) {
	who.lastSeen, who.lastMove = later(who.lastSeen, at), at
	switch phase := who.attempt.Phase(at); {
	case phase == play.Lost:
		who.outcome = Unfinished
	case phase != play.Won:
	case who.attempt.Verdict() != nil:
		who.outcome = Pasted
	default:
		who.outcome, who.lastSeen = Finished, at
	}
}

// hasSteps reports whether a racer has queued steps to take.
func (who *racer) hasSteps() bool {
	_, queued := who.attempt.NextStep()
	return queued && who.outcome == Running
}

// keepStepping has the room polled once a step while any racer has steps queued. All of them share a frame.
func (r *room) keepStepping() {
	if r.stepping || r.stage != Racing || r.rooms.life.Err() != nil ||
		!slices.ContainsFunc(r.round.racers, (*racer).hasSteps) {
		return
	}
	r.stepping = true
	yield.ForFrames(len(r.seats), r.round.level.Game.StepTime, func() {
		r.update(func(time.Time) bool {
			r.stepping = false
			r.keepStepping()
			return false
		})
	})
}
