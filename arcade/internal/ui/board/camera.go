package board

import "ssh-arcade/games/grid"

// axis is the camera in one dimension.
type axis struct {
	first  int // cell of the picture in view
	focus  int // square that it last followed
	placed bool
}

// follow keeps a square in view, given in cells the size of a tile, the view and the picture. The picture stands
// still until the focus nears an edge, and then jumps to show more of what is ahead than of what is behind:
// scrolling at every move would send the whole view every time.
func (a *axis) follow(focus, tile, visible, whole int, steady bool) {
	squares := visible / tile
	margin, heading := squares*3/10, focus-a.focus
	before := focus - a.first/tile
	after := squares - 1 - before
	switch {
	case steady && a.placed:
	case !a.placed, heading == 0 && min(before, after) < margin-1:
		a.first = (focus - squares/2) * tile
	case heading > 0 && (after < margin || before < 0):
		a.first = (focus - margin) * tile
	case heading < 0 && (before < margin || after < 0):
		a.first = (focus + margin + 1 - squares) * tile
	}
	a.first, a.focus, a.placed = max(min(a.first, whole-visible), 0), focus, true
}

// Pan moves a scene's focus by a few squares, for looking round a large board.
func Pan(focus grid.Point, d grid.Dir, width, height int) grid.Point {
	const stride = 4
	for range stride {
		focus = focus.Step(d)
	}
	return grid.Point{X: max(min(focus.X, width-1), 0), Y: max(min(focus.Y, height-1), 0)}
}
