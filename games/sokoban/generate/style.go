package generate

import (
	"context"
	"fmt"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

// Style is the character of a level with room in it.
type Style uint8

// The styles.
const (
	// Store has its goals in a cramped room, which has to be filled in the right order.
	Store Style = iota + 1
	// Doors has three chambers or more, joined by doors one square wide.
	Doors
	// Pattern has symmetric walls, goals and boxes.
	Pattern
	// Haul has a long and winding way to push each box. It is for two or three.
	Haul
)

const (
	maxStyledBoxes = 16
	// A styled room costs more to search, so the budget is shared among fewer.
	minStyledRooms = 60
	beamWidth      = 6
)

var tastes = map[Style]taste{
	Store: {
		knot: 30, distance: 1, boxOnGoal: -30, boxInBay: -50, unmovedBox: -60,
		pillar: 8, floor: -2, unused: -3, corner: -4, pinch: -25, maxPillars: 4,
	},
	Doors: {
		knot: 30, distance: 2, boxOnGoal: -30, boxInBay: -40, unmovedBox: -60,
		goalPair: 6, floor: 2, unused: -7, corner: -3, pinch: -25,
	},
	Pattern: {
		stint: 12, knot: 36, boxOnGoal: -25, unmovedBox: -60,
		doubling: 10, goalPair: 4, pillar: 6, unused: -3, corner: -3, pinch: -20, maxPillars: 4,
	},
	Haul: {
		stint: 24, push: 4, pushAway: 4, distance: 4, boxOnGoal: -60, unmovedBox: -60,
		goalPair: 12, unused: -8, corner: -4, pinch: -25, pushesPerStint: 20, awayPerStint: 3,
	},
}

// Level makes a level of the style, and a route that wins it but need not be short. The level fills more
// of the board than those of the function Level do, and may have up to 16 boxes. In a Pattern, a stint and
// its images count as one. Unless the context ends it, the same seed and options always give the same result.
func (s Style) Level(ctx context.Context, seed uint64, options Options) (*sokoban.Level, string, error) {
	if _, known := tastes[s]; !known {
		return nil, "", fmt.Errorf("there is no style %d", s)
	}
	if err := options.check(maxStyledBoxes); err != nil {
		return nil, "", err
	}
	c := s.newClimb(options, diceFor(seed))
	if err := c.find(ctx); err != nil {
		return nil, "", err
	}
	player := c.start()
	if s == Pattern {
		player = c.middleOf(c.best.reach)
	}
	moves, _ := c.best.win(c.frame, player.first())
	level, err := c.best.level(c.frame, c.best.boxes, player)
	return level, grid.Letters(moves), err
}

func (s Style) newClimb(o Options, d dice) *climb {
	at := site{newFrame(o.Width-2, o.Height-2), d, o.Boxes}
	j := &wideJudge{taste: tastes[s], maxStints: o.Stints}
	c := &climb{site: at, judge: j, nodes: o.Nodes}
	sym := newSymmetry(at.frame)
	switch s {
	case Store:
		c.plan, j.knots, j.beam = storePlan{at}, newKnots(at.frame), beamWidth
	case Doors:
		c.plan, j.knots, j.beam = doorsPlan{at}, newKnots(at.frame), beamWidth
	case Pattern:
		sym = randomSymmetry(at)
		c.plan, j.knots = patternPlan{at, sym}, newKnots(at.frame)
	case Haul:
		c.plan = haulPlan{freePlan{at}}
	}
	j.search = newSearch(at.frame, sym, o.positions(minStyledRooms))
	return c
}

// middleOf returns the square that is nearest to the frame's upright axis, and then to its middle.
func (f *frame) middleOf(s squares) squares {
	best, least := 0, -1
	for square := range s.each {
		x, y := f.place(square)
		across, down := 2*x-(f.width-1), 2*y-(f.height-1)
		if off := maxSquares*across*across + down*down; least < 0 || off < least {
			best, least = square, off
		}
	}
	return only(best)
}
