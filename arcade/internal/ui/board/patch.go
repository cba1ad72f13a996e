package board

import (
	"image"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// Patch redraws the squares that look different since the last frame, and the figures. It reports false, and
// draws nothing, for a board that scrolls or has rivals.
func (v *View) Patch(p *canvas.Patch, t *theme.Theme, scene Scene) bool {
	if len(v.looks) == 0 || len(scene.Rivals) > 0 {
		return false
	}
	var changed image.Rectangle
	width, height := v.tiles.Extent(1, 1)
	i := 0
	for square := range v.squares(0) {
		look := scene.Look(square)
		if look != v.looks[i] || len(v.tiles.Poses(look)) > 0 {
			x, y := v.cellOf(square)
			changed = changed.Union(image.Rect(x, y, x+width, y+height))
		}
		v.looks[i] = look
		i++
	}
	corner := bounds(v.area).Min
	changed = v.tiles.WithFigures(changed).Add(corner).Intersect(bounds(v.stage))

	// The part is drawn as if the board were scrolled to show no more.
	part, frame := View{tiles: v.tiles, scrolls: true}, p.Frame()
	part.stage = p.Clear(within(frame, changed), t.On(t.Text))
	shown := changed.Intersect(bounds(v.area))
	part.area = within(frame, shown)
	part.across.first, part.down.first = v.across.first+shown.Min.X-corner.X, v.down.first+shown.Min.Y-corner.Y
	part.drawTiles(scene)
	part.drawFigures(t, scene)
	return true
}

func within(frame canvas.Canvas, r image.Rectangle) canvas.Canvas {
	return frame.Sub(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}
