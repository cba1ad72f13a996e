package optimize

import (
	"math/rand/v2"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban/solver/internal/vicinity"
)

const (
	// major is the cost of the count that comes first, where the other costs 1.
	major = 1 << 10
	// Bytes for a position that a pass remembers, and for a place in its beam.
	positionBytes = 8
	placeBytes    = 4 << 10
	maxWidth      = 1 << 13
	// patience is how many passes in a row may gain nothing once the beam cannot usefully widen.
	patience = 4
)

// schedule chooses the style of each pass: narrow beams while they gain, then wider.
type schedule struct {
	by                  games.Metric
	random              *rand.Rand
	positions           int
	width, widest, idle int
}

func newSchedule(by games.Metric, memory, pushes int) *schedule {
	s := &schedule{by: by, random: rand.New(rand.NewPCG(1, 2)), positions: memory / 2 / positionBytes}
	s.widest = max(1, min(maxWidth, memory/2/placeBytes, s.positions/(pushes+1)))
	s.width = min(16, s.widest)
	return s
}

// style draws the weights at random, from ranges tuned on XSokoban and the first four Sasquatch collections.
func (s *schedule) style() vicinity.Style {
	style := vicinity.Style{Walk: major, Push: major + 1, Width: s.width, Drift: s.between(2, 3)}
	if s.by == games.ByPushes {
		style.Walk, style.Push = 16, 16*major
	}
	if s.idle > 0 { // the beam has room to spare, or cannot grow
		style.Drift = min(style.Drift+s.idle, vicinity.MaxDrift)
	}
	style.PerNiche = max(2, s.width/style.Drift/s.between(1, 5))
	style.Owed = style.Push * int64(s.between(150, 300)) / 100
	style.Apart = style.Push * int64(s.between(10, 70)) / 100
	style.Away = style.Walk * int64(s.between(30, 100)) / 100
	return style
}

func (s *schedule) between(low, high int) int { return low + s.random.IntN(high-low+1) }

// next takes the outcome of a pass, and reports whether another is worth making.
func (s *schedule) next(gained, crowded bool) bool {
	switch {
	case gained:
		s.idle = 0
		s.width = min(s.width+s.width*6/100, s.widest)
	case crowded && s.width < s.widest:
		s.width = min(s.width+s.width*50/100+1, s.widest)
	default:
		s.idle++
	}
	return s.idle < patience
}
