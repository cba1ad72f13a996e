package skin_test

import (
	"fmt"
	"testing"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/skin/mazeskin"
	"ssh-arcade/arcade/internal/ui/skin/sokobanskin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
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
	for _, s := range []*skin.Skin{sokobanskin.Skin, mazeskin.Skin} {
		// The plain tiles and the looks that any game may have; a skin's own are parts of larger pictures.
		distinct := []sprite.Look{sprite.Of(grid.Floor)}
		for look := range s.Style.Sheets[0].Looks {
			if look < sprite.FirstOwn {
				distinct = append(distinct, look)
			}
		}
		for _, palette := range theme.Choices(terminal.Profile{Colors: terminal.Colors256}) {
			for _, set := range palette.TileSets(s.Style) {
				t.Run(fmt.Sprint(palette.Name, "/", s.Game.Name, "/", set.Columns), func(t *testing.T) { checkSet(t, set, distinct) })
			}
		}
	}
}

func checkSet(t *testing.T, set *theme.TileSet, distinct []sprite.Look) {
	for look := range sprite.Looks {
		if got := len(set.Sprite(look)); got != set.Columns*set.Rows() {
			t.Errorf("look %d has %d cells", look, got)
		}
		for _, cell := range set.Sprite(look) {
			if !theme.IsPortable(cell.Rune) {
				t.Errorf("look %d uses %q", look, cell.Rune)
			}
		}
	}
	shapes := map[string]sprite.Look{}
	for _, look := range distinct {
		if other, same := shapes[shape(set.Sprite(look))]; same {
			t.Errorf("looks %d and %d differ only in colour", other, look)
		}
		shapes[shape(set.Sprite(look))] = look
	}
}
