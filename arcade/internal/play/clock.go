package play

import "time"

// Timed reports whether the game has a clock.
func (g *Game) Timed() bool { return g.level.Board.Limit() > 0 }

// Phase follows from the clock alone, so no late tick can lengthen a run.
func (g *Game) Phase() Phase { return g.phaseAt(g.Elapsed()) }

func (g *Game) phaseAt(elapsed time.Duration) Phase {
	switch {
	case g.hidden:
		return Hidden
	case g.State().Won():
		return Won
	case g.Timed() && elapsed >= g.level.Board.Limit():
		return TimeUp
	default:
		return Playing
	}
}

// Elapsed returns the time since the start of the run.
func (g *Game) Elapsed() time.Duration { return g.seat.service.Now().Sub(g.start) }

// Remaining returns the time left on the clock, which stops at the win.
func (g *Game) Remaining() time.Duration {
	limit := g.level.Board.Limit()
	switch elapsed := g.Elapsed(); g.phaseAt(elapsed) {
	case Hidden:
		return limit
	case Won:
		return limit - g.Score().Time
	default:
		return max(limit-elapsed, 0)
	}
}

// Reveal shows a hidden level and starts its clock.
func (g *Game) Reveal() {
	if g.hidden {
		g.hidden, g.start, g.floods = false, g.seat.service.Now(), g.seat.floods
	}
}

// keepClockAhead lets the clock go on from moves that have been brought back.
func (g *Game) keepClockAhead() {
	if behind := g.Score().Time - g.Elapsed(); behind > 0 {
		g.start = g.start.Add(-behind)
	}
}
