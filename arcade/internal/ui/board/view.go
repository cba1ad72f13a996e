// Package board draws a game's board with the largest tiles that fit, and
// scrolls one that does not.
package board

import (
	"slices"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// Scene is a board to draw.
type Scene struct {
	Style         *sprite.Style
	Width, Height int
	// Focus is the square that scrolling keeps in view.
	Focus grid.Point
	Look  func(grid.Point) sprite.Look
}

// View remembers how a board was last drawn: its scroll position, and where its
// squares are on screen.
type View struct {
	// Steady stops the board from scrolling.
	Steady bool

	tiles   *theme.TileSet
	area    canvas.Canvas // exactly the squares in view; valid until the frame is done
	corner  grid.Point    // the top left square in view
	placed  bool
	scrolls bool
}

// TileColumns returns the width of the tiles that a scene gets in an area, or
// zero if it has to scroll there.
func TileColumns(c canvas.Canvas, t *theme.Theme, scene Scene) int {
	if tiles, fits := largest(c, t, scene); fits {
		return tiles.Columns
	}
	return 0
}

func largest(c canvas.Canvas, t *theme.Theme, scene Scene) (tiles *theme.TileSet, fits bool) {
	sets := t.TileSets(scene.Style)
	for _, set := range slices.Backward(sets) {
		if scene.Width*set.Columns <= c.Width() && scene.Height*set.Rows() <= c.Height() {
			return set, true
		}
	}
	return sets[0], false
}

// Draw draws a scene in the middle of c.
func (v *View) Draw(c canvas.Canvas, t *theme.Theme, scene Scene) {
	tiles, fits := largest(c, t, scene)
	v.tiles, v.scrolls = tiles, !fits
	columns, rows := v.tiles.Columns, v.tiles.Rows()
	across, down := min(scene.Width, c.Width()/columns), min(scene.Height, c.Height()/rows)
	if !v.placed {
		v.corner, v.placed = grid.Point{X: scene.Focus.X - across/2, Y: scene.Focus.Y - down/2}, true
	}
	if v.Steady {
		scene.Focus = grid.Point{X: v.corner.X + across/2, Y: v.corner.Y + down/2}
	}
	v.corner.X = follow(v.corner.X, scene.Focus.X, across, scene.Width)
	v.corner.Y = follow(v.corner.Y, scene.Focus.Y, down, scene.Height)
	v.area = c.Middle(across*columns, down*rows)
	for y := range down {
		for x := range across {
			v.area.Blit(x*columns, y*rows, columns, v.tiles.Sprite(scene.Look(grid.Point{X: v.corner.X + x, Y: v.corner.Y + y})))
		}
	}
	v.markEdges(t, scene, across, down)
}

// Scrolls reports whether the board was too large when it was last drawn.
func (v *View) Scrolls() bool { return v.scrolls }

// follow scrolls one axis. It recentres only when the focus nears an edge, so
// most moves change two tiles and not the whole screen.
func follow(corner, focus, visible, total int) int {
	if margin := visible / 4; focus < corner+margin || focus >= corner+visible-margin {
		corner = focus - visible/2
	}
	return max(min(corner, total-visible), 0)
}

// markEdges shows on which sides there is more.
func (v *View) markEdges(t *theme.Theme, scene Scene, across, down int) {
	style, width, height := t.Strong(t.Accent), v.area.Width(), v.area.Height()
	mark := func(more bool, x, y int, arrow rune) {
		if more {
			v.area.Set(x, y, canvas.Cell{Rune: arrow, Style: style})
		}
	}
	mark(v.corner.X > 0, 0, height/2, '◄')
	mark(v.corner.X+across < scene.Width, width-1, height/2, '►')
	mark(v.corner.Y > 0, width/2, 0, '▲')
	mark(v.corner.Y+down < scene.Height, width/2, height-1, '▼')
}

// SquareAt returns the square under a cell of the screen.
func (v *View) SquareAt(x, y int) (grid.Point, bool) {
	left, top := v.area.Origin()
	x, y = x-left, y-top
	if x < 0 || y < 0 || x >= v.area.Width() || y >= v.area.Height() {
		return grid.Point{}, false
	}
	return grid.Point{X: v.corner.X + x/v.tiles.Columns, Y: v.corner.Y + y/v.tiles.Rows()}, true
}

// Square returns the cells of a square as just drawn, which are none if it is out of view.
func (v *View) Square(p grid.Point) canvas.Canvas {
	return v.area.Sub((p.X-v.corner.X)*v.tiles.Columns, (p.Y-v.corner.Y)*v.tiles.Rows(), v.tiles.Columns, v.tiles.Rows())
}

// Arrow points in a direction from the middle of a square.
func (v *View) Arrow(p grid.Point, d grid.Dir, color canvas.Color) {
	square := v.Square(p).Middle(2, 1)
	square.Fill([...]rune{'▲', '►', '▼', '◄'}[d], canvas.Style{FG: color, BG: square.At(0, 0).Style.BG, Bold: true})
}

// Preview draws all of a scene, as a map of dots if even the smallest tiles do not fit.
func Preview(c canvas.Canvas, t *theme.Theme, scene Scene) {
	tiles, fits := largest(c, t, scene)
	if fits || t.ASCII {
		new(View).Draw(c, t, scene)
		return
	}
	// A board too large even for dots shows the part round its focus.
	across, down := min(scene.Width, c.Width()), min(scene.Height, 2*c.Height())
	left := max(min(scene.Focus.X-across/2, scene.Width-across), 0)
	top := max(min(scene.Focus.Y-down/2, scene.Height-down), 0)
	dot := func(x, y int) canvas.Color {
		if y >= down {
			return t.Back
		}
		return tiles.Dot(scene.Look(grid.Point{X: left + x, Y: top + y}))
	}
	area := c.Middle(across, (down+1)/2)
	for y := range area.Height() {
		for x := range across {
			area.Set(x, y, theme.Pixels(dot(x, 2*y), dot(x, 2*y+1)))
		}
	}
}

// Pan moves a scene's focus by a few squares, for looking round a large board.
func Pan(focus grid.Point, d grid.Dir, width, height int) grid.Point {
	const stride = 4
	for range stride {
		focus = focus.Step(d)
	}
	return grid.Point{X: max(min(focus.X, width-1), 0), Y: max(min(focus.Y, height-1), 0)}
}
