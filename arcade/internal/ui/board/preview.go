package board

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// Preview draws all of a scene, as a map if even the smallest tiles do not fit.
func Preview(c canvas.Canvas, t *theme.Theme, scene Scene) {
	tiles, fits := largest(c, t, scene)
	switch {
	case fits, t.ASCII && !scene.Style.Minimap:
		new(View).Draw(c, t, scene)
		return
	case t.ASCII:
		m := fitMinimap(scene, c.Width(), c.Height())
		m.area = c.Middle(m.width, m.height)
		m.draw(t)
		return
	}
	// A board too large even for dots shows the part round its focus.
	zoom := max(min(c.Width()/scene.Width, 2*c.Height()/scene.Height), 1)
	across, down := min(zoom*scene.Width, c.Width()), min(zoom*scene.Height, 2*c.Height())
	corner := grid.Point{
		X: max(min(scene.Focus.X-across/2, scene.Width-across), 0),
		Y: max(min(scene.Focus.Y-down/2, scene.Height-down), 0),
	}
	area := c.Middle(across, (down+1)/2)
	drawDots(area, t, corner, down, func(p grid.Point) (canvas.Color, bool) {
		look := scene.Look(grid.Point{X: p.X / zoom, Y: p.Y / zoom})
		return tiles.Dot(look), look == sprite.Of(grid.Wall)
	})
	// On a board that is still hidden, the player's figure covers nothing.
	poses := tiles.Poses(scene.Look(scene.Player))
	if len(poses) > 0 && scene.Tile(scene.Player.Step(grid.Left)) == grid.Unseen {
		figure := poses[int(scene.Facing)%len(poses)]
		x, y := zoom*scene.Player.X-corner.X, (zoom*scene.Player.Y-corner.Y)/2-1
		t.Paint(area, x+figure.X, y, figure.Art, t.Ink(sprite.Fur))
	}
}

// drawDots fills c with some rows of pixels, from a corner. In ASCII it draws those that are solid.
func drawDots(c canvas.Canvas, t *theme.Theme, corner grid.Point, rows int,
	dot func(grid.Point) (color canvas.Color, solid bool),
) {
	for y := range c.Height() {
		for x := range c.Width() {
			p := grid.Point{X: corner.X + x, Y: corner.Y + 2*y}
			top, topSolid := dot(p)
			bottom, bottomSolid := t.Back, false
			if 2*y+1 < rows {
				bottom, bottomSolid = dot(p.Step(grid.Down))
			}
			cell := theme.Pixels(top, bottom)
			switch {
			case !t.ASCII:
			case topSolid && bottomSolid:
				cell = canvas.Cell{Rune: '#', Style: t.On(top)}
			case topSolid:
				cell = canvas.Cell{Rune: '"', Style: t.On(top)}
			case bottomSolid:
				cell = canvas.Cell{Rune: '_', Style: t.On(bottom)}
			default:
				cell = canvas.Cell{Rune: ' ', Style: t.On(top)}
			}
			c.Set(x, y, cell)
		}
	}
}
