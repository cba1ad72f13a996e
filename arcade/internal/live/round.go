package live

import (
	"crypto/rand"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
)

const (
	countdown = 3 * time.Second
	// untimedLimit ends a race in a game that has no clock of its own.
	untimedLimit = 5 * time.Minute
	// Once someone has finished, the others have lastOrders at most, and from then
	// on are waited for only while they keep moving. A puzzle takes more thought.
	lastOrders                     = time.Minute
	timedPatience, untimedPatience = 20 * time.Second, 40 * time.Second
	// idleLimit is how long a round goes on with nobody moving.
	idleLimit = 90 * time.Second
	// rejoinTime is how long a round goes on with nobody connected to it.
	rejoinTime = 45 * time.Second
	// maxMoves bounds a racer's log, at about fifty times what a level needs.
	maxMoves = 5000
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
	id     string
	course Course
	start  time.Time
	racers []*racer
	ended  bool
	// confirmed is set once the room's row has been seen to have this round.
	confirmed bool
	// handedOver is set once a racer who finished here has gone to another node.
	// A result from a third that has not heard of that still names this one.
	handedOver bool
	// readBack is set if the round had its result before it was read from the row. Its wins were credited then.
	readBack bool
	// result is nil until it stands. On a single node that is as the round ends.
	result *result
}

// newRoundID is short, since it travels with each move. Its 50 bits need to differ only for a result's lifetime.
func newRoundID() string { return rand.Text()[:10] }

type racer struct {
	Entrant
	seat     *Seat // nil for the ghost, on other nodes, and while the line is down
	ghost    bool
	attempt  *games.Attempt
	outcome  Outcome
	lastSeen time.Time // the last move, or the drop
	lastMove time.Time // zero before the first
	flooded  bool
	deleted  bool
	// node times the run.
	node replica.Node

	// The rest is for a racer of another node.
	moves     []byte // as last heard, or nil
	elsewhere bool   // its line is up
	final     bool   // its own node has given the outcome
	silent    bool   // its own node is gone, or says nothing of the run
}

func (who *racer) away() bool { return !who.ghost && who.seat == nil && !who.elsewhere }

func (r *round) add(who *racer) {
	who.attempt, who.outcome, who.lastSeen = games.NewAttempt(r.course.Level.Board).Limit(maxMoves), Running, r.start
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
	patience := untimedPatience
	if r.course.Level.Limit > 0 {
		patience = timedPatience
	}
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
	if who.lastSeen, who.lastMove = now, now; !who.attempt.State().Won() {
		return
	}
	if leaderboard.Verify(who.attempt) != nil || who.flooded || !leaderboard.Typed(who.attempt.Log()) {
		who.outcome = Pasted
	} else {
		who.outcome = Finished
	}
}

func (r *round) snapshot() []Racer {
	racers := make([]Racer, len(r.racers))
	for i, who := range r.racers {
		racers[i] = Racer{
			ID: who.ID, Name: who.Name, Guest: who.Guest, Ghost: who.ghost, Away: who.away(),
			Position: PositionOf(who.attempt), Outcome: who.outcome, Due: r.waitsUntil(who),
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
	}
	return racers
}
