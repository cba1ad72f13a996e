package maze

import (
	"cmp"

	"ssh-arcade/games/grid"
)

// Cat: after each step of the mouse it takes one towards it, sideways if it can, or else up or down.
// It never steps away, so a wall can hold it. The run is lost when the two share a square.

var noCat = grid.Point{X: -1, Y: -1}

// chase returns the cat's next square. It keeps out of the granary, so a mouse that gets there is safe.
func (l *Level) chase(cat, mouse grid.Point) grid.Point {
	if cat == noCat || mouse == l.granary {
		return cat
	}
	sideways := grid.Point{X: cat.X + cmp.Compare(mouse.X, cat.X), Y: cat.Y}
	upOrDown := grid.Point{X: cat.X, Y: cat.Y + cmp.Compare(mouse.Y, cat.Y)}
	for _, p := range [...]grid.Point{sideways, upOrDown} {
		if p != cat && l.Open(p) && p != l.granary {
			return p
		}
	}
	return cat
}
