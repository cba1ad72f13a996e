package maze

import (
	"math/bits"
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Cheese: the granary is shut, like a wall, until the mouse has stood on every piece.

// MaxCheese is the most pieces in a maze. Each one doubles the search for the best tour.
const MaxCheese = 12

// cheeseSet has a bit for each of a level's pieces.
type cheeseSet uint16

func (l *Level) allCheese() cheeseSet { return 1<<len(l.cheese) - 1 }

// cheeseAt returns the piece that starts on p, or none.
func (l *Level) cheeseAt(p grid.Point) cheeseSet {
	if l.tiles.Tile(p) != grid.Cheese {
		return 0
	}
	return 1 << slices.Index(l.cheese, p)
}

// Collected returns how many pieces of cheese the mouse has, out of how many.
func Collected(position games.State) (pieces, total int) {
	s, hasPieces := position.(state)
	if !hasPieces {
		return 0, 0
	}
	total = len(s.level.cheese)
	return total - bits.OnesCount16(uint16(s.left)), total
}
