package theme

import (
	"fmt"
	"testing"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
)

// shape describes a sprite without its colours: its characters, and which cells are coloured alike.
func shape(sprite []canvas.Cell) (description string) {
	seen := map[canvas.Color]int{}
	for _, cell := range sprite {
		for _, color := range []canvas.Color{cell.Style.BG, cell.Style.FG} {
			if _, known := seen[color]; !known {
				seen[color] = len(seen)
			}
		}
		description += fmt.Sprintf("%c%d%d", cell.Rune, seen[cell.Style.BG], seen[cell.Style.FG])
	}
	return description
}

func TestTilesAreSquarePortableAndDifferInShape(t *testing.T) {
	distinct := map[*games.Rules][]Look{
		sokoban.Rules(): {Look(grid.Floor), wall, goal, box, boxOnGoal, keeper, keeperOnGoal, LostBox, MarkedBox},
		maze.Rules():    {Look(grid.Floor), wall, granary, Fog, Explored, Rival, MouseHead, MouseHead + 1, MouseHead + 2, MouseHead + 3},
	}
	for _, theme := range all {
		for game, looks := range distinct {
			for _, set := range theme.TileSets(game) {
				t.Run(fmt.Sprint(theme.Name, "/", game.Name, "/", set.Columns), func(t *testing.T) { checkSet(t, set, looks) })
			}
		}
	}
}

func checkSet(t *testing.T, set *TileSet, distinct []Look) {
	for look := range lookCount {
		if got := len(set.Sprite(look)); got != set.Columns*set.Rows() {
			t.Errorf("look %d has %d cells", look, got)
		}
		for _, cell := range set.Sprite(look) {
			if !IsPortable(cell.Rune) {
				t.Errorf("look %d uses %q", look, cell.Rune)
			}
		}
	}
	shapes := map[string]Look{}
	for _, look := range distinct {
		if other, same := shapes[shape(set.Sprite(look))]; same {
			t.Errorf("looks %d and %d differ only in colour", other, look)
		}
		shapes[shape(set.Sprite(look))] = look
	}
}
