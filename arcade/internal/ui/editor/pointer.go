package editor

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
)

// drag is what a held mouse button does.
type drag struct {
	// tile is the wall or floor being painted, or the piece being carried. Void is no drag.
	tile grid.Tile
	// began is set once the drag has made its step in the history.
	began bool
}

// Point toggles a square on a click, paints on a drag, and carries a piece that is dragged.
func (e *editor) Point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	square, onBoard := e.view.SquareAt(mouse.X, mouse.Y)
	onBoard = onBoard && e.draft().Tiles.Contains(square) // it may have shrunk since the last frame
	switch msg.(type) {
	case tea.MouseClickMsg:
		e.drag = drag{}
		if !onBoard || mouse.Button != tea.MouseLeft {
			return
		}
		e.cursor, e.drag.tile = square, e.draft().Tiles.Tile(square)
		if !workshop.IsPiece(e.drag.tile) {
			e.drag.tile = e.draft().Opposite(square)
		}
		e.dragTo(square)
	case tea.MouseMotionMsg:
		if onBoard && e.drag.tile != grid.Void {
			e.dragTo(square)
		}
	case tea.MouseReleaseMsg:
		e.drag = drag{}
	}
}

func (e *editor) dragTo(square grid.Point) {
	d, changed := e.draft(), false
	if workshop.IsPiece(e.drag.tile) {
		// From where the drag began, so that a piece does not wear a track through the walls.
		if e.drag.began {
			d = e.history.Before()
		}
		e.cursor = square
		d, changed = d.PieceMoved(e.drag.tile, square)
		changed = changed || e.drag.began
	} else {
		// Reports skip squares when the hand is quick; the line must not.
		for last := false; !last; {
			last = e.cursor == square
			var painted bool
			d, painted = d.Painted(e.cursor, e.drag.tile)
			changed = changed || painted
			e.cursor = towards(e.cursor, square)
		}
	}
	if changed && e.drag.began {
		e.history.Amend(d)
		e.changed()
	} else {
		e.edit(d, changed)
		e.drag.began = e.drag.began || changed
	}
}

// towards takes one step along the axis with further to go.
func towards(from, to grid.Point) grid.Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	if dx*dx >= dy*dy {
		from.X += cmp.Compare(dx, 0)
	} else {
		from.Y += cmp.Compare(dy, 0)
	}
	return from
}
