package games

import (
	"slices"
	"time"

	"ssh-arcade/games/grid"
)

// stepAt is the top speed: a step is taken when its key arrives, or stepTime
// after the step before if that is later. Taken counts the steps before it.
func stepAt(key Move, taken int, before, stepTime time.Duration) time.Duration {
	if taken == 0 {
		return key.At()
	}
	return max(key.At(), before+stepTime)
}

// Paced returns a copy of the log with the times at which its steps are taken,
// in place of those at which their keys arrived. Pacing twice changes nothing.
func (l Log) Paced(stepTime time.Duration) Log {
	paced := slices.Clone(l)
	var at time.Duration
	for i, m := range l {
		at = stepAt(m, i, at, stepTime)
		paced[i].Millis = uint32(at.Milliseconds())
	}
	return paced
}

// Arrival returns when the last step is taken, which is the time of the run.
func (l Log) Arrival(stepTime time.Duration) (at time.Duration) {
	for i, m := range l {
		at = stepAt(m, i, at, stepTime)
	}
	return at
}

// Paced returns the score of a stored run at a top speed. Without its moves,
// the time is the least that the run can have taken.
func (s Score) Paced(moves Packed, stepTime time.Duration) Score {
	if stepTime == 0 {
		return s
	}
	log, _ := moves.Unpack() // a damaged log is as none
	s.Time = max(s.Time, log.Arrival(stepTime), time.Duration(s.Moves-1)*stepTime)
	return s
}

// Runner follows an attempt at a top speed. The attempt is its plan: each key goes
// in as it arrives, and the steps that the runner has yet to take are the queue.
type Runner struct {
	plan     *Attempt
	stepTime time.Duration
	state    State
	score    Score // of the steps taken
}

// NewRunner returns a runner at the start of a plan, of which no move may be undone.
func NewRunner(plan *Attempt, stepTime time.Duration) *Runner {
	return &Runner{plan: plan, stepTime: stepTime, state: plan.level.Start()}
}

// State returns the position after the steps taken.
func (r *Runner) State() State { return r.state }

// Score counts the steps taken. Its time is when the last one was.
func (r *Runner) Score() Score { return r.score }

// Last returns the last step taken, or the zero Move.
func (r *Runner) Last() Move {
	if r.score.Moves == 0 {
		return Move{}
	}
	return r.plan.history[r.score.Moves-1]
}

func (r *Runner) queue() Log { return r.plan.history[r.score.Moves:r.plan.done] }

// Next returns when the next step is due, if one is queued.
func (r *Runner) Next() (at time.Duration, queued bool) {
	queue := r.queue()
	if len(queue) == 0 {
		return 0, false
	}
	return stepAt(queue[0], r.score.Moves, r.score.Time, r.stepTime), true
}

// Backlog returns how long the queued steps take.
func (r *Runner) Backlog() time.Duration { return time.Duration(len(r.queue())) * r.stepTime }

// Advance takes the steps that are due by a time, and reports whether there were any.
func (r *Runner) Advance(to time.Duration) (moved bool) {
	for at, queued := r.Next(); queued && at <= to; at, queued = r.Next() {
		queue := r.queue()
		if len(queue) == 1 {
			r.state = r.plan.state // which spares the rules a second go
		} else {
			r.state, _ = r.state.Step(queue[0].Dir)
		}
		if queue[0].Push {
			r.score.Pushes++
		}
		r.score.Moves, r.score.Time, moved = r.score.Moves+1, at, true
	}
	return moved
}

// Interrupt is told of a key before the plan is. It drops the rest of the glide
// that is under way, if the key cuts that short, so that the key applies here.
//
// A key that leads on from the glide's end was typed ahead, and never cuts it.
// Of the others, a step does, and so does a glide back the way the runner came.
func (r *Runner) Interrupt(d grid.Dir, glide bool, at time.Duration) {
	queue := r.queue()
	if len(queue) == 0 || slices.ContainsFunc(queue, func(m Move) bool { return !m.Glide }) {
		return
	}
	// Keys that came together say nothing of where the runner was when they were typed.
	if at-queue[0].At() < r.stepTime || r.leadsOn(d) || glide && !r.turnsBack(d) {
		return
	}
	r.Stop()
}

// Stop drops the queued steps from the plan.
func (r *Runner) Stop() {
	plan := r.plan
	plan.state, plan.done, plan.pushes = r.state, r.score.Moves, r.score.Pushes
	plan.history = plan.history[:plan.done]
}

// leadsOn reports whether a step from the plan's end goes somewhere new, or comes back from fetching something.
func (r *Runner) leadsOn(d grid.Dir) bool {
	end := r.plan.state
	if _, outcome := end.Step(d); outcome == Blocked || end.Won() || end.Lost() {
		return false
	}
	last, _ := r.plan.Last()
	return d != last.Dir.Opposite() || r.state.Tile(end.Player()) != grid.Floor
}

// turnsBack leaves out the glide's own key, which repeats while it is held, even round a bend.
func (r *Runner) turnsBack(d grid.Dir) bool {
	key := r.score.Moves - 1
	for r.plan.history[key].Glide {
		key--
	}
	return d == r.Last().Dir.Opposite() && d != r.plan.history[key].Dir
}
