package board

import (
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// The least that shows of a board's outer wall, on each side.
const rimColumns, rimRows = 2, 1

// largestCut is the width of the largest tiles that a wall is cut for. Larger ones cost over 500 bytes a move.
const largestCut = 6

// least returns the cells that a scene needs. An outer wall says nothing, so it may be cut thin to let larger
// tiles fit.
func (s Scene) least(tiles *theme.TileSet) (width, height int) {
	width, height = tiles.Extent(s.Width, s.Height)
	if s.Walled && tiles.Columns <= largestCut {
		width, height = width-2*(tiles.Columns-rimColumns), height-2*(tiles.Rows()-rimRows)
	}
	return width, height
}

// walled reports whether the outermost squares hold nothing but wall. A level from a file may have ornaments there.
func walled(s Scene) bool {
	solid := func(x, y int) bool {
		tile := s.Tile(grid.Point{X: x, Y: y})
		return tile == grid.Wall || tile == grid.Void
	}
	for x := range s.Width {
		if !solid(x, 0) || !solid(x, s.Height-1) {
			return false
		}
	}
	for y := range s.Height {
		if !solid(0, y) || !solid(s.Width-1, y) {
			return false
		}
	}
	return true
}
