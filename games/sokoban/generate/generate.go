// Package generate makes Sokoban levels in which the boxes get in each other's
// way. Every level can be won, and none by taking the boxes home one by one.
// docs/generator.md says how.
package generate

import (
	"context"
	"errors"
	"fmt"

	"ssh-arcade/games/sokoban"
)

const (
	minSide, maxSide   = 6, 49
	minBoxes, maxBoxes = 2, 8
)

// ErrNotFound means that the budget ran out before any level was good enough.
// Another seed may do better.
var ErrNotFound = errors.New("no good level was found within the budget")

// Options describes the level wanted.
type Options struct {
	// Width and Height are the most that the board may take, walls included.
	// Each is at least 6, and (Width-1)*(Height-2) is at most 192: 25x10, 20x12
	// and 15x15 all fit. The search is fastest up to 64, as in 13x7, 11x8 and 10x9.
	Width, Height int
	// Boxes is from 2 to 8.
	Boxes int
	// Stints is the difficulty to aim for: the least number of times that a win
	// takes up a box, pushes it any distance and leaves it. The level needs no
	// more than this, and always more than it has boxes.
	Stints int
	// Nodes is the budget, in positions searched.
	Nodes int
}

// squares is the number of bits that a set of the board's squares takes.
func (o Options) squares() int { return (o.Width - 1) * (o.Height - 2) }

// positions is the most that one room's search may hold, if the budget is to last for a number of rooms.
func (o Options) positions(rooms int) int { return min(max(o.Nodes/rooms, minPositions), maxPositions) }

func (o Options) check(mostBoxes int) error {
	switch {
	case min(o.Width, o.Height) < minSide || max(o.Width, o.Height) > maxSide || o.squares() > maxSquares:
		return fmt.Errorf("a generated level cannot be %dx%d: each side must be from %d to %d, "+
			"and (width-1)*(height-2) at most %d", o.Width, o.Height, minSide, maxSide, maxSquares)
	case o.Boxes < minBoxes || o.Boxes > mostBoxes:
		return fmt.Errorf("a generated level has from %d to %d boxes, not %d", minBoxes, mostBoxes, o.Boxes)
	case o.Stints <= o.Boxes:
		return fmt.Errorf("%d boxes need more than %d stints", o.Boxes, o.Stints)
	case o.Nodes < 1:
		return fmt.Errorf("the budget must be at least one node, not %d", o.Nodes)
	}
	return nil
}

// Level makes a level on the calling goroutine. Unless the context ends it, the
// same seed and options always give the same result.
func Level(ctx context.Context, seed uint64, options Options) (*sokoban.Level, error) {
	if err := options.check(maxBoxes); err != nil {
		return nil, err
	}
	c := newClimb(options, diceFor(seed))
	if err := c.find(ctx); err != nil {
		return nil, err
	}
	return c.level()
}
