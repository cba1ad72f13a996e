package board_test

import (
	"testing"

	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func TestOnlyTheOuterWallIsCutForLargerTiles(t *testing.T) {
	for _, want := range []struct{ width, height, columns int }{{9, 7, 6}, {9, 8, 6}, {14, 8, 6}, {9, 9, 4}, {21, 11, 4}, {9, 12, 2}} {
		tiles := levels.WalledRoom(want.width, want.height)
		for x, tile := range []grid.Tile{grid.Player, grid.Box, grid.Goal} {
			tiles.Set(grid.Point{X: 1 + x, Y: 1}, tile)
		}
		built, err := levels.Sokoban.Editor.Build(tiles, levels.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		var view board.View
		draw(&view, themes[0], board.AtStart(levels.Describe(levels.ID{}, "", "", built)))
		for p := range tiles.All {
			square := view.Square(p)
			whole := square.Width() == want.columns && square.Height() == want.columns/2
			if tiles.OnEdge(p) {
				continue
			}
			if at, _ := view.SquareAt(square.Origin()); !whole || at != p {
				t.Fatalf("%+v: %v has %dx%d cells, and a click finds %v", want, p, square.Width(), square.Height(), at)
			}
		}
	}
}
