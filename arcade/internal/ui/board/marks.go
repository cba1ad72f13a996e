package board

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// Light lights up the floor of some squares of the scene that was just drawn, and puts a dot on each.
func (v *View) Light(t *theme.Theme, scene Scene, lit func(grid.Point) bool) {
	floor, light := v.tiles.Dot(sprite.Of(grid.Floor)), t.Selected
	if light == v.tiles.Dot(sprite.Of(grid.Wall)) { // as with 16 colours
		light = t.Line
	}
	for p := range v.squares(0) {
		if !lit(p) {
			continue
		}
		square := v.Square(p)
		recolor(square, floor, light)
		x, y := square.Width()/2, (square.Height()-1)/2
		if scene.Tile(p) != grid.Floor { // the dot keeps to a corner, and off the player
			x, y = square.Width()-1, 0
		}
		if p != scene.Player {
			square.Set(x, y, canvas.Cell{Rune: '•', Style: canvas.Style{FG: t.OnSelect, BG: light, Bold: true}})
		}
	}
}

func recolor(c canvas.Canvas, from, to canvas.Color) {
	for y := range c.Height() {
		for x := range c.Width() {
			cell := c.At(x, y)
			if cell.Style.FG == from {
				cell.Style.FG = to
			}
			if cell.Style.BG == from {
				cell.Style.BG = to
			}
			c.Set(x, y, cell)
		}
	}
}
