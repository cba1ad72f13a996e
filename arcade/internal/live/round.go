package live

import (
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
)

const (
	countdown = 3 * time.Second
	// untimedLimit ends a race in a game that has no clock of its own.
	untimedLimit = 5 * time.Minute
	// Once someone has finished, the others have this long at most, and are not
	// waited for once they have made no move for patience.
	lastOrders = time.Minute
	patience   = 20 * time.Second
	// rejoinTime is how long a round goes on with nobody connected to it.
	rejoinTime = 45 * time.Second
)

// ghostPace is a steady, beatable player: a look at the level, then the shortest route.
type ghostPace struct{ look, step time.Duration }

var (
	timedGhost   = ghostPace{1500 * time.Millisecond, 220 * time.Millisecond}
	untimedGhost = ghostPace{12 * time.Second, 900 * time.Millisecond}
)

// round is one race. It changes only when told the time, so the injected clock
// decides everything.
type round struct {
	course Course
	start  time.Time
	racers []*racer
}

type racer struct {
	Entrant
	seat     *Seat // nil for the ghost, and while the line is down
	ghost    bool
	attempt  *games.Attempt
	outcome  Outcome
	lastSeen time.Time // the last move, or the drop
	flooded  bool
}

func (r *round) add(who *racer) {
	who.attempt, who.outcome, who.lastSeen = games.NewAttempt(r.course.Level.Board), Running, r.start
	r.racers = append(r.racers, who)
}

// deadline returns when the round ends at the latest.
func (r *round) deadline() time.Time {
	end := r.start.Add(untimedLimit)
	if limit := r.course.Level.Limit; limit > 0 {
		end = r.start.Add(limit)
	}
	if first, found := r.firstFinish(); found && first.Add(lastOrders).Before(end) {
		return first.Add(lastOrders)
	}
	return end
}

// firstFinish leaves out the ghost, who is in no hurry for a rematch.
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
	_, decided := r.firstFinish()
	for _, who := range r.racers {
		switch quiet := now.Sub(who.lastSeen); {
		case who.ghost || who.outcome != Running:
		case decided && quiet >= patience:
		case who.seat == nil && quiet >= rejoinTime:
		default:
			return false
		}
	}
	return true
}

// moveGhost reports whether the ghost has moved.
func (r *round) moveGhost(now time.Time) (moved bool) {
	pace := untimedGhost
	if r.course.Level.Limit > 0 {
		pace = timedGhost
	}
	for _, who := range r.racers {
		for who.ghost && who.outcome == Running {
			done := who.attempt.Score().Moves
			at := pace.look + time.Duration(done)*pace.step
			if now.Before(r.start.Add(at)) {
				break
			}
			d, _ := grid.DirOf(rune(r.course.Route[done]))
			who.attempt.Step(d, at)
			if moved = true; who.attempt.State().Won() {
				who.outcome = Finished
			}
		}
	}
	return moved
}

// judge follows up on a racer's move.
func (*round) judge(who *racer, now time.Time) {
	if who.lastSeen = now; !who.attempt.State().Won() {
		return
	}
	log := who.attempt.Log()
	if _, err := leaderboard.Verify(who.attempt.Level(), log); err != nil || who.flooded || !leaderboard.Typed(log) {
		who.outcome = Pasted
	} else {
		who.outcome = Finished
	}
}

func (r *round) snapshot() []Racer {
	racers := make([]Racer, len(r.racers))
	for i, who := range r.racers {
		racers[i] = Racer{ID: who.ID, Ghost: who.ghost, Away: who.seat == nil && !who.ghost, Position: PositionOf(who.attempt), Outcome: who.outcome}
		if who.outcome != Finished {
			continue
		}
		racers[i].Place = 1
		for _, other := range r.racers {
			if other.outcome == Finished && other.attempt.Score().Time < racers[i].Score.Time {
				racers[i].Place++
			}
		}
	}
	return racers
}
