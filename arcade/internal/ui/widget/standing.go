package widget

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
)

// Place is one line of a ranking.
type Place struct {
	Rank          int
	Name          string
	Own           bool
	Score, Detail string
}

// Table divides c into the rows of a ranking and a foot for the player's own place.
func Table(c canvas.Canvas, t *theme.Theme) (rows, foot canvas.Canvas) {
	c.Row(c.Height()-2).Fill('─', t.On(t.Line))
	return c.Sub(0, 0, c.Width(), c.Height()-2), c.Sub(2, c.Height()-1, c.Width()-4, 1)
}

// Standing draws a place on a row.
func Standing(row canvas.Canvas, t *theme.Theme, ink func(canvas.Color) canvas.Style, place Place) {
	color, rankColor := t.Text, t.Dim
	if place.Own {
		place.Name, color = place.Name+" ◄ you", t.Good
	}
	if place.Rank <= 3 {
		rankColor = t.Accent
	}
	row = row.Sub(0, 0, row.Right(0, place.Detail, ink(t.Dim)), 1)
	row = row.Sub(0, 0, row.Right(0, place.Score, ink(color))-1, 1)
	row.Text(row.Text(0, 0, fmt.Sprintf("%4s  ", "#"+strconv.Itoa(place.Rank)), ink(rankColor)), 0, place.Name, ink(color))
}
