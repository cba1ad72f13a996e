package games

// Playback steps through a log, which it only reads, so viewers can share one.
type Playback struct {
	level  Level
	log    Log
	state  State
	done   int
	pushes int
}

// NewPlayback returns a playback at the start.
func NewPlayback(level Level, log Log) *Playback {
	return &Playback{level: level, log: log, state: level.Start()}
}

// Len returns the number of moves in the log.
func (p *Playback) Len() int { return len(p.log) }

// State returns the position.
func (p *Playback) State() State { return p.state }

// Score counts the moves so far.
func (p *Playback) Score() Score {
	last, _ := p.Last()
	return Score{Moves: p.done, Pushes: p.pushes, Time: last.At()}
}

// Last returns the move that led here, if there is one.
func (p *Playback) Last() (Move, bool) {
	if p.done == 0 {
		return Move{}, false
	}
	return p.log[p.done-1], true
}

// Next returns the move that comes next, if there is one.
func (p *Playback) Next() (Move, bool) {
	if p.done == len(p.log) {
		return Move{}, false
	}
	return p.log[p.done], true
}

// Seek goes to the position after a number of moves, or as near as there is.
func (p *Playback) Seek(moves int) {
	if moves <= 0 {
		p.state, p.done, p.pushes = p.level.Start(), 0, 0
	}
	for ; p.done > max(moves, 0); p.done-- {
		m := p.log[p.done-1]
		p.state = p.state.Unstep(m.Dir, m.outcome())
		if m.Push {
			p.pushes--
		}
	}
	for ; p.done < min(moves, len(p.log)); p.done++ {
		m := p.log[p.done]
		next, outcome := p.state.Step(m.Dir)
		if outcome != m.outcome() {
			p.log = p.log[:p.done] // a damaged log ends here
			return
		}
		p.state = next
		if m.Push {
			p.pushes++
		}
	}
}
