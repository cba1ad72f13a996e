package board

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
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

// Stroke is the character for each combination of sides.
type Stroke [16]rune

// The strokes differ in shape, so that two routes can be told apart without colour.
var (
	Thin   = Stroke([]rune(" │─└││┌├─┘─┴┐┤┬┼"))
	Double = Stroke([]rune(" ║═╚║║╔╠═╝═╩╗╣╦╬"))
)

// Line draws a trace over the plain floor of the scene that was just drawn.
func (v *View) Line(scene Scene, trace Trace, stroke Stroke, color canvas.Color) {
	columns, rows := v.tiles.Columns, v.tiles.Rows()
	midX, midY := (columns-1)/2, (rows-1)/2
	for p, sides := range trace {
		square := v.Square(p)
		if look := scene.Look(p); square.Width() == 0 || look != sprite.Of(grid.Floor) && look != sprite.Explored {
			continue
		}
		style := canvas.Style{FG: color, BG: square.At(0, 0).Style.BG, Bold: true}
		arms := [...]canvas.Canvas{
			grid.Up: square.Sub(midX, 0, 1, midY), grid.Right: square.Sub(midX+1, midY, columns, 1),
			grid.Down: square.Sub(midX, midY+1, 1, rows), grid.Left: square.Sub(0, midY, midX, 1),
		}
		for d, arm := range arms {
			if sides&(1<<d) != 0 {
				arm.Fill(stroke[1<<d], style)
			}
		}
		square.Set(midX, midY, canvas.Cell{Rune: stroke[sides], Style: style})
	}
}

// Outline marks a square as the one that the cursor is on.
func (v *View) Outline(p grid.Point, style canvas.Style) {
	square := v.Square(p)
	left, right := square.Sub(0, 0, 1, square.Height()), square.Sub(square.Width()-1, 0, 1, square.Height())
	left.Fill('[', style)
	right.Fill(']', style)
}

// Token puts a rival on a square, with a character that says which.
func (v *View) Token(p grid.Point, label rune, color canvas.Color) {
	square := v.Square(p)
	square.Blit(0, 0, v.tiles.Columns, v.tiles.Sprite(sprite.Rival))
	badge := square.Sub(square.Width()-1, square.Height()-1, 1, 1)
	badge.Fill(label, canvas.Style{FG: color, BG: v.tiles.Dot(sprite.Of(grid.Floor)), Bold: true})
}
