package board

import (
	"image"
	"math"

	"ssh-arcade/arcade/internal/canvas"
)

// Clearest returns the rows of c where a box hides least of the pieces that were just drawn, the player above all.
// Of equals it takes the highest, but keeps near the middle of a tall window.
func (v *View) Clearest(c canvas.Canvas, rows int, scene Scene) canvas.Canvas {
	const playerWeight, reach = 4, 11
	best, least := c.Middle(c.Width(), rows), math.MaxInt
	for y := max(c.Height()/2-reach, 0); y+rows <= c.Height(); y++ {
		box, hidden := c.Sub(0, y, c.Width(), rows), 0
		for p := range v.squares(0) {
			switch {
			case p == scene.Player:
				hidden += playerWeight * overlap(box, v.Square(p))
			case isPiece(scene.Tile(p)):
				hidden += overlap(box, v.Square(p))
			}
		}
		if hidden < least {
			best, least = box, hidden
		}
	}
	return best
}

// overlap counts the cells that two parts of a screen share.
func overlap(a, b canvas.Canvas) int {
	shared := bounds(a).Intersect(bounds(b))
	return shared.Dx() * shared.Dy()
}

func bounds(c canvas.Canvas) image.Rectangle {
	x, y := c.Origin()
	return image.Rect(x, y, x+c.Width(), y+c.Height())
}
