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

// View remembers how a board was last drawn: its scroll position, and where its
// squares are on screen. Its canvases are valid until the frame is done.
type View struct {
	// Steady stops the board from scrolling.
	Steady bool
	// FootRows are kept clear beneath the board. A minimap takes its part of them only if it has to.
	FootRows int
	// MapOnly gives a minimap the whole width, in place of the board.
	MapOnly bool

	tiles   *theme.TileSet
	area    canvas.Canvas
	stage   canvas.Canvas // for figures, which may reach beyond a board that fits
	across  axis
	down    axis
	scrolls bool
	minimap minimap
	foot    canvas.Canvas
	// looks is what the squares show, on a board that Patch can redraw.
	looks []sprite.Look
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
		if width, height := scene.least(set); width <= c.Width() && height <= c.Height() {
			return set, true
		}
	}
	return sets[0], false
}

// Draw draws a scene in the middle of c, beside a minimap if it scrolls and its style has one.
func (v *View) Draw(c canvas.Canvas, t *theme.Theme, scene Scene) {
	room := c.Sub(0, 0, c.Width(), c.Height()-v.FootRows)
	tiles, fits := largest(room, t, scene)
	v.tiles, v.scrolls = tiles, !fits
	v.foot = c.Sub(0, room.Height(), c.Width(), v.FootRows)
	v.minimap = minimap{}
	if hasMinimap(room, t, scene) {
		room = v.drawBeside(c, t, scene)
	}
	width, height := tiles.Extent(scene.Width, scene.Height)
	v.area = room.Middle(min(width, room.Width()), min(height, room.Height()))
	v.stage = v.area
	if fits {
		v.stage = room
		v.across, v.down = axis{first: (width - v.area.Width()) / 2}, axis{first: (height - v.area.Height()) / 2}
	} else {
		v.across.follow(scene.Focus.X, tiles.Columns, v.area.Width(), width, v.Steady)
		v.down.follow(scene.Focus.Y, tiles.Rows(), v.area.Height(), height, v.Steady)
	}
	v.drawTiles(scene)
	v.drawFigures(t, scene)
	if !fits {
		v.markEdges(t, width, height)
	}
}

// drawBeside puts the minimap at the right of c, and returns the room that is left for the board.
func (v *View) drawBeside(c canvas.Canvas, t *theme.Theme, scene Scene) canvas.Canvas {
	rows := c.Height() - v.FootRows
	m, panel := placeMinimap(c, scene)
	if v.MapOnly {
		m = fitMinimap(scene, c.Width(), c.Height())
		panel = c.Sub(0, (c.Height()-m.height)/2, c.Width(), c.Height())
	}
	m.area = panel.Sub((panel.Width()-m.width)/2, 0, m.width, m.height)
	m.draw(t)
	v.minimap = m
	room := c.Sub(0, 0, c.Width()-panel.Width()-1, rows)
	if m.height > rows {
		v.foot = v.foot.Sub(0, 0, room.Width(), v.FootRows)
	}
	return room
}

// Scrolls reports whether the board was too large when it was last drawn.
func (v *View) Scrolls() bool { return v.scrolls }

// HasMinimap reports whether the board had one when it was last drawn.
func (v *View) HasMinimap() bool { return v.minimap.width > 0 }

// Foot returns what the last Draw left of the FootRows.
func (v *View) Foot() canvas.Canvas { return v.foot }

// cellOf returns where in the area a square begins.
func (v *View) cellOf(p grid.Point) (x, y int) {
	return p.X*v.tiles.Columns - v.across.first, p.Y*v.tiles.Rows() - v.down.first
}

// squares yields those in view, and a margin round them.
func (v *View) squares(margin int) func(func(grid.Point) bool) {
	return func(yield func(grid.Point) bool) {
		columns, rows := v.tiles.Columns, v.tiles.Rows()
		for y := v.down.first/rows - margin; (y-margin)*rows < v.down.first+v.area.Height(); y++ {
			for x := v.across.first/columns - margin; (x-margin)*columns < v.across.first+v.area.Width(); x++ {
				if !yield(grid.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (v *View) drawTiles(scene Scene) {
	v.looks = v.looks[:0]
	for p := range v.squares(0) {
		look := scene.Look(p)
		v.blit(p, look)
		if !v.scrolls && len(scene.Rivals) == 0 {
			v.looks = append(v.looks, look)
		}
	}
}

// blit draws as much of a tile as is in view.
func (v *View) blit(p grid.Point, look sprite.Look) {
	x, y := v.cellOf(p)
	columns, cells := v.tiles.Columns, v.tiles.Sprite(look)
	if v.area.Blit(x, y, columns, cells) {
		return
	}
	from, to := max(-x, 0), min(columns, v.area.Width()-x)
	for row := 0; from < to && row < v.tiles.Rows(); row++ {
		v.area.Blit(x+from, y+row, to-from, cells[row*columns:][from:to])
	}
}

// markEdges shows on which sides there is more.
func (v *View) markEdges(t *theme.Theme, wholeWidth, wholeHeight int) {
	style, width, height := t.Strong(t.Accent), v.area.Width(), v.area.Height()
	mark := func(more bool, x, y int, arrow rune) {
		if more {
			v.area.Set(x, y, canvas.Cell{Rune: arrow, Style: style})
		}
	}
	mark(v.across.first > 0, 0, height/2, '◄')
	mark(v.across.first+width < wholeWidth, width-1, height/2, '►')
	mark(v.down.first > 0, width/2, 0, '▲')
	mark(v.down.first+height < wholeHeight, width/2, height-1, '▼')
}

// SquareAt returns the square under a cell of the screen.
func (v *View) SquareAt(x, y int) (grid.Point, bool) {
	left, top := v.area.Origin()
	x, y = x-left, y-top
	if x < 0 || y < 0 || x >= v.area.Width() || y >= v.area.Height() {
		return grid.Point{}, false
	}
	x, y = x+v.across.first-v.tiles.Overhang/2, y+v.down.first-v.tiles.Overhang/4
	return grid.Point{X: x / v.tiles.Columns, Y: y / v.tiles.Rows()}, true
}

// Square returns the cells of a square as just drawn, which are none if it is out of view.
func (v *View) Square(p grid.Point) canvas.Canvas {
	x, y := v.cellOf(p)
	width, height := v.tiles.Extent(1, 1)
	return v.area.Sub(x, y, width, height)
}

// Arrow points in a direction from the middle of a square.
func (v *View) Arrow(p grid.Point, d grid.Dir, color canvas.Color) {
	square := v.Square(p).Middle(2, 1)
	square.Fill([...]rune{'▲', '►', '▼', '◄'}[d], canvas.Style{FG: color, BG: square.At(0, 0).Style.BG, Bold: true})
}
