package race

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games/grid"
)

const (
	// CountdownTime comes before each round.
	CountdownTime = 3 * time.Second
	// UntimedLimit ends a race in a game that has no clock of its own.
	UntimedLimit = 5 * time.Minute
	// FinishWindow is the longest that the others have once someone has finished, if they keep moving.
	FinishWindow = time.Minute
	// idleLimit is how long a round goes on with nobody moving.
	idleLimit = 90 * time.Second
	// rejoinTime is how long a round goes on with nobody connected to it.
	rejoinTime = 45 * time.Second
	// maxMoves bounds a racer's log, at about fifty times what a level needs.
	maxMoves = 5000
)

// round is one race.
type round struct {
	id     string
	level  Level
	start  time.Time
	racers []*racer
	ended  bool
	result *Result // nil until it stands
	roundSync
}

// newRoundID is short, since it travels with each move. Its 50 bits need to differ only for a result's lifetime.
func newRoundID() string { return rand.Text()[:10] }

type racer struct {
	Entrant
	seat     *Seat // nil unless the racer is connected to this server
	ghost    bool
	attempt  *play.Attempt
	outcome  Outcome
	lastSeen time.Time // the last move, or the drop
	lastMove time.Time // zero before the first
	deleted  bool
	racerSync
}

func (who *racer) away() bool { return !who.ghost && who.seat == nil && !who.connected }

func (r *round) add(who *racer) {
	who.attempt = play.NewAttempt(r.level.Level, play.Conditions{Limit: r.limit(), MaxMoves: maxMoves, Typed: true})
	who.attempt.Start(r.start)
	who.outcome, who.lastSeen = Running, r.start
	r.racers = append(r.racers, who)
}

func (r *round) limit() time.Duration { return cmp.Or(r.level.Limit, UntimedLimit) }

// deserted reports whether a racer had rivals, and all of them have left.
func (r *round) deserted(who *racer) bool {
	return !slices.ContainsFunc(r.racers, func(other *racer) bool { return other != who && !other.outcome.GaveUp() })
}

// deadline returns when the round ends at the latest.
func (r *round) deadline() time.Time {
	end := r.start.Add(r.limit())
	if first, found := r.firstFinish(); found && first.Add(FinishWindow).Before(end) {
		return first.Add(FinishWindow)
	}
	return end
}

// firstFinish leaves out the ghost, whose finish does not hurry the others.
func (r *round) firstFinish() (at time.Time, found bool) {
	for _, who := range r.racers {
		if who.outcome == Finished && !who.ghost && (!found || who.lastSeen.Before(at)) {
			at, found = who.lastSeen, true
		}
	}
	return at, found
}

// over reports whether there is nobody left to wait for.
func (r *round) over(now time.Time) bool {
	if !now.Before(r.deadline()) {
		return true
	}
	return !slices.ContainsFunc(r.racers, func(who *racer) bool { return now.Before(r.waitsUntil(who)) })
}

// waitsUntil returns when the round stops waiting for a racer's next move.
func (r *round) waitsUntil(who *racer) time.Time {
	if who.ghost || who.outcome != Running {
		return time.Time{}
	}
	until := who.lastSeen.Add(idleLimit)
	if who.away() {
		until = who.lastSeen.Add(rejoinTime)
	}
	first, decided := r.firstFinish()
	if !decided {
		return until
	}
	patience := r.level.Game.Pace.Patience
	// The finish is the first warning that a racer gets, so its patience starts no earlier.
	if warned := later(who.lastSeen, first).Add(patience); !who.away() || warned.Before(until) {
		return warned
	}
	return until
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// moveGhost takes the shortest route at the game's steady pace, and reports whether it has moved.
func (r *round) moveGhost(now time.Time) (moved bool) {
	pace := r.level.Game.Pace
	for _, who := range r.racers {
		for who.ghost && who.outcome == Running {
			done := who.attempt.Position().Score.Moves
			at := r.start.Add(pace.Look + time.Duration(done)*pace.Step)
			d, _ := grid.DirOf(rune(r.level.Route[done]))
			stepped := !now.Before(at) && who.attempt.Do(play.Step(d), at)
			if !stepped {
				break
			}
			moved = true
			if who.attempt.Phase(at) == play.Won {
				who.outcome = Finished
			}
		}
	}
	return moved
}

func (r *round) snapshot() []Racer { return r.snapshotOver(nil) }

func (r *round) snapshotOver(earlier []Racer) []Racer {
	racers := slices.Grow(earlier[:0], len(r.racers))[:len(r.racers)]
	for i, who := range r.racers {
		racers[i] = Racer{
			ID: who.ID, Name: who.Name, Guest: who.Guest, Ghost: who.ghost, Away: who.away(), Stepping: who.hasSteps(),
			Position: who.attempt.Position(), Outcome: who.outcome, Due: r.waitsUntil(who),
		}
		if progress := r.level.Game.Progress; progress != nil {
			racers[i].Done, racers[i].Total = progress(racers[i].State)
		}
		if r.result != nil {
			racers[i].Score = r.result.Runs[i].Score
		}
	}
	for i := range racers {
		if racers[i].Outcome != Finished {
			continue
		}
		racers[i].Place = 1
		for _, other := range racers {
			if other.Outcome == Finished && other.Score.Time < racers[i].Score.Time {
				racers[i].Place++
			}
		}
		if r.ended && racers[i].Place == 1 {
			racers[i].Log = r.racers[i].attempt.Log()
		}
	}
	return racers
}
