package board

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// Trace is a walk, as the sides by which it enters and leaves each square: one
// bit for each grid.Dir.
type Trace map[grid.Point]uint8

// TraceOf follows a LURD route from a square.
func TraceOf(start grid.Point, route string) Trace {
	trace := Trace{}
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		trace[start] |= 1 << d
		start = start.Step(d)
		trace[start] |= 1 << d.Opposite()
	}
	return trace
}

// Knows reports whether every square of a trace has been seen.
func (s Scene) Knows(trace Trace) bool {
	for p := range trace {
		if s.Tile(p) == grid.Unseen {
			return false
		}
	}
	return true
}

// Stroke is the character for each combination of sides.
type Stroke [16]rune

// The strokes differ in shape, so that two routes can be told apart without colour.
var (
	Thin   = Stroke([]rune(" │─└││┌├─┘─┴┐┤┬┼"))
	Double = Stroke([]rune(" ║═╚║║╔╠═╝═╩╗╣╦╬"))
)

// Line draws a trace over the plain floor of the scene that was just drawn, and on its minimap.
func (v *View) Line(t *theme.Theme, scene Scene, trace Trace, stroke Stroke, color canvas.Color) {
	columns, rows := v.tiles.Columns, v.tiles.Rows()
	width, height := v.tiles.Extent(1, 1)
	midX, midY := (width-1)/2, (height-1)/2
	style := canvas.Style{FG: color, BG: v.tiles.Dot(sprite.Of(grid.Floor)), Bold: true}
	for p, sides := range trace {
		if look := scene.Look(p); look != sprite.Of(grid.Floor) && look != sprite.Explored {
			continue
		}
		v.minimap.tint(t, p, color)
		left, top := v.cellOf(p)
		put := func(x, y int, sides uint8) {
			// A figure may reach into this square, and stays on top.
			if cell := v.area.At(left+x, top+y); sides != 0 && cell.Style.BG == style.BG && cell.Rune != '▄' {
				v.area.Set(left+x, top+y, canvas.Cell{Rune: stroke[sides], Style: style})
			}
		}
		for x := range columns {
			put(x, midY, sides&side(x < midX, grid.Left, grid.Right))
		}
		for y := range rows {
			put(midX, y, sides&side(y < midY, grid.Up, grid.Down))
		}
		put(midX, midY, sides)
	}
}

// side returns the bit of one of two directions.
func side(isFirst bool, first, second grid.Dir) uint8 {
	if isFirst {
		return 1 << first
	}
	return 1 << second
}

// Outline marks a square as the one that the cursor is on.
func (v *View) Outline(p grid.Point, style canvas.Style) {
	square := v.Square(p)
	left, right := square.Sub(0, 0, 1, square.Height()), square.Sub(square.Width()-1, 0, 1, square.Height())
	left.Fill('[', style)
	right.Fill(']', style)
}
