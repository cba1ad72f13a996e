package games

import (
	"errors"
	"fmt"
	"time"

	"ssh-arcade/games/grid"
)

// MaxMoves is the length of the longest log or route.
const MaxMoves = 1_000_000

// ErrIllegal marks a log or a route that the rules do not allow.
var ErrIllegal = errors.New("illegal move")

// MoveBytes is the memory that a Move takes.
const MoveBytes = 8

// Move is one step of a run.
type Move struct {
	Dir  grid.Dir
	Push bool
	// Glide marks a step that took no key of its own: it continues a run begun
	// by the step before.
	Glide bool
	Marks Marks
	// Millis is the time since the start of the run.
	Millis uint32
}

// Marks say how a move was first made. They stay with it when it is redone or stored.
type Marks uint8

// The marks.
const (
	// Pasted is a move that was pasted, submitted, or sent faster than a person types.
	Pasted Marks = 1 << iota
	// Joined is a move of the same action as the one before: one click, or one paste.
	Joined
)

// Pasted reports whether the move has that mark.
func (m Move) Pasted() bool { return m.Marks&Pasted != 0 }

// joined reports whether one action made this move and the one before.
func (m Move) joined() bool { return m.Glide || m.Marks&Joined != 0 }

// again returns the move as it is when made once more. It is then part of no glide, whose start may be gone.
func (m Move) again(millis uint32) Move {
	if m.Glide {
		m.Marks |= Joined
	}
	return Move{Dir: m.Dir, Marks: m.Marks, Millis: millis}
}

// At returns the time of the move since the start of the run.
func (m Move) At() time.Duration { return time.Duration(m.Millis) * time.Millisecond }

func (m Move) outcome() Outcome {
	if m.Push {
		return Pushed
	}
	return Walked
}

func (m Move) letter() byte {
	if m.Push {
		return m.Dir.Letter() - 'a' + 'A'
	}
	return m.Dir.Letter()
}

// Log is the moves of a run, in order. Scores, saved positions and replays are
// all read from it.
type Log []Move

// Route spells the log in LURD notation, with pushes in upper case.
func (l Log) Route() string {
	route := make([]byte, len(l))
	for i, m := range l {
		route[i] = m.letter()
	}
	return string(route)
}

// Replay plays a log from the start of a level and returns the attempt that it
// leaves. It trusts nothing in the log: a blocked step, a move after the win, a
// wrong Push or Glide mark, or time running backwards is ErrIllegal.
func Replay(level Level, log Log) (*Attempt, error) {
	attempt := NewAttempt(level)
	attempt.history = make(Log, 0, len(log))
	var glide []grid.Dir // what is left of the run that the last key could start
	for i, m := range log {
		switch {
		case m.Dir > grid.Left:
			return attempt, illegal(i, "has no direction")
		case m.At() < attempt.Score().Time:
			return attempt, illegal(i, "is earlier than the one before")
		case m.Glide && (len(glide) == 0 || glide[0] != m.Dir):
			return attempt, illegal(i, "does not continue a run")
		case !m.Glide && i+1 < len(log) && log[i+1].Glide:
			glide = attempt.state.Glide(m.Dir)
		}
		if len(glide) > 0 {
			glide = glide[1:]
		}
		outcome := attempt.apply(m)
		if outcome == Blocked {
			return attempt, attempt.refusal(i, m.Dir)
		}
		if outcome != m.outcome() {
			return attempt, illegal(i, "is marked wrongly as a push or a walk")
		}
	}
	return attempt, nil
}

// Follow plays a route of LURD letters from the start of a level. The board,
// not the case of a letter, says what is a push. On ErrIllegal the attempt
// holds the moves before the bad one.
func Follow(level Level, route string) (*Attempt, error) {
	attempt := NewAttempt(level)
	return attempt, attempt.Follow(route, 0)
}

// Follow plays a route from here, up to its first illegal move. The error
// counts moves from the start of the route.
func (a *Attempt) Follow(route string, at time.Duration) error { return a.follow(route, at, 0, 0) }

// follow gives the first move some marks, and the rest others.
func (a *Attempt) follow(route string, at time.Duration, marks, rest Marks) error {
	for i, letter := range route {
		d, ok := grid.DirOf(letter)
		if !ok {
			return illegal(i, fmt.Sprintf("is %q, not one of l, u, r and d", letter))
		}
		if a.apply(Move{Dir: d, Marks: marks, Millis: a.stamp(at)}) == Blocked {
			return a.refusal(i, d)
		}
		marks = rest
	}
	return nil
}

// refusal says why the attempt did not take a move.
func (a *Attempt) refusal(index int, d grid.Dir) error {
	switch {
	case a.state.Won():
		return illegal(index, "comes after the win")
	case a.state.Lost():
		return illegal(index, "comes after the run was lost")
	case a.AtLimit():
		return illegal(index, fmt.Sprintf("is past the limit of %d moves", a.limit))
	default:
		return illegal(index, fmt.Sprintf("(%c) is blocked", d.Letter()))
	}
}

func illegal(index int, why string) error {
	return fmt.Errorf("%w: move %d %s", ErrIllegal, index+1, why)
}
