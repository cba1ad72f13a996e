package board

import (
	"image"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// figureReach is how many squares beyond its own a figure may cover.
const figureReach = 2

// Rival is another player, or a ghost, on the player's board.
type Rival struct {
	At     grid.Point
	Facing grid.Dir
	// Label and Color say which it is.
	Label rune
	Color canvas.Color
}

// shows reports whether a rival can be drawn without giving away a square that is unseen.
func (s Scene) shows(r Rival) bool {
	return r.At != s.Player && s.Tile(r.At) != grid.Unseen && s.Tile(r.At.Step(r.Facing.Opposite())) != grid.Unseen
}

func isPiece(tile grid.Tile) bool {
	return tile != grid.Void && tile != grid.Wall && tile != grid.Floor && tile != grid.Unseen
}

// drawFigures puts rivals lowest and the player on top, so that neither a piece nor the player is hidden by one.
func (v *View) drawFigures(t *theme.Theme, scene Scene) {
	for _, r := range scene.Rivals {
		if scene.shows(r) && !v.paint(t, r.At, sprite.Rival, r.Facing, r.Color) {
			v.blit(r.At, sprite.Rival)
		}
	}
	fur, behind := t.Ink(sprite.Fur), scene.Player.Step(scene.Facing.Opposite())
	chased := scene.Tile(behind) == grid.Cat
	reach := 0
	if v.scrolls {
		reach = figureReach
	}
	for p := range v.squares(reach) {
		if p != scene.Player && isPiece(scene.Tile(p)) && (p != behind || !chased) {
			v.paint(t, p, scene.Look(p), scene.Facing, fur)
		}
	}
	v.paint(t, scene.Player, scene.Look(scene.Player), scene.Facing, fur)
	if chased {
		v.paintChaser(t, scene, behind)
	}
	for _, r := range scene.Rivals {
		if scene.shows(r) {
			v.label(t, r)
		}
	}
}

// paintChaser draws a piece at the player's heels, where the body would hide it: on top, and back from the head.
func (v *View) paintChaser(t *theme.Theme, scene Scene, p grid.Point) {
	x, y := v.cellOf(p)
	x += (p.X - scene.Player.X) * v.tiles.Overhang
	y += (p.Y - scene.Player.Y) * v.tiles.Overhang / 2
	v.paintAt(t, x, y, scene.Look(p), scene.Facing, t.Ink(sprite.Fur))
}

// paint reports whether the look has a figure.
func (v *View) paint(t *theme.Theme, p grid.Point, look sprite.Look, facing grid.Dir, fur canvas.Color) bool {
	x, y := v.cellOf(p)
	return v.paintAt(t, x, y, look, facing, fur)
}

func (v *View) paintAt(t *theme.Theme, x, y int, look sprite.Look, facing grid.Dir, fur canvas.Color) bool {
	poses := v.tiles.Poses(look)
	if len(poses) == 0 {
		return false
	}
	figure, stage := &poses[int(facing)%len(poses)], bounds(v.stage)
	square := image.Rect(x, y, x+v.tiles.Columns, y+v.tiles.Rows()).Add(bounds(v.area).Min)
	if v.tiles.WithFigures(square).Overlaps(stage) {
		at := square.Min.Sub(stage.Min)
		t.Paint(v.stage, at.X+figure.X, at.Y+figure.Y, figure.Art, fur)
	}
	return true
}

// label writes a rival's letter on its back, unless another figure covers that.
func (v *View) label(t *theme.Theme, r Rival) {
	x, y := v.cellOf(r.At)
	width, height := v.tiles.Extent(1, 1)
	style := t.Strong(r.Color)
	if len(v.tiles.Poses(sprite.Rival)) > 0 {
		back := [...]grid.Point{
			grid.Up: {X: width / 2, Y: height}, grid.Right: {X: -1, Y: height / 2},
			grid.Down: {X: width / 2, Y: -1}, grid.Left: {X: width, Y: height / 2},
		}[r.Facing]
		x, y = x+back.X, y+back.Y
		if !t.ASCII {
			style = canvas.Style{FG: t.Back, BG: r.Color}
		}
		if v.area.At(x, y).Style.BG != style.BG {
			return
		}
	}
	v.area.Set(x, y, canvas.Cell{Rune: r.Label, Style: style})
}
