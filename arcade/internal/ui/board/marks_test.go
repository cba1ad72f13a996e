package board_test

import (
	"testing"

	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
)

func TestALitSquareHasNoColourOfAWall(t *testing.T) {
	level, err := sokoban.Parse("######\n#    #\n#@$ .#\n######\n")
	if err != nil {
		t.Fatal(err)
	}
	scene, lit := board.AtStart(levels.Describe(levels.ID{}, "", "", level)), grid.Point{X: 3, Y: 2}
	for _, palette := range themes {
		var view board.View
		draw(&view, palette, scene)
		view.Light(palette, scene, func(p grid.Point) bool { return p == lit })
		square, wall := view.Square(lit), view.Square(grid.Point{X: 3, Y: 3})
		light := square.At(square.Width()/2, (square.Height()-1)/2).Style.BG
		for x := range wall.Width() {
			if style := wall.At(x, 0).Style; style.FG == light || style.BG == light {
				t.Fatalf("%s lights a square in the colour %d of its walls", palette.Name, light)
			}
		}
	}
}
