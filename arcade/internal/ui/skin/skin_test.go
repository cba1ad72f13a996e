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
		// The plain tiles and the looks that any game may have. A rival is told from the player by its letter.
		distinct, sheet := []sprite.Look{sprite.Of(grid.Floor)}, s.Style.Sheets[0]
		for look := range sprite.Rival {
			if _, drawn := sheet.Looks[look]; drawn || sheet.Figures[look] != nil {
				distinct = append(distinct, look)
			}
		}
		for _, palette := range theme.Choices(terminal.Profile{Colors: terminal.Colors256}) {
			for _, set := range palette.TileSets(s.Style) {
				t.Run(fmt.Sprint(palette.Name, "/", s.Game.Name, "/", set.Columns), func(t *testing.T) {
					checkSet(t, palette, set, distinct)
				})
			}
		}
	}
}

// drawn returns the cells of a look's tile, with its figure and room round it.
func drawn(palette *theme.Theme, set *theme.TileSet, look sprite.Look) []canvas.Cell {
	const margin = 2
	c := canvas.New(set.Columns+2*margin, set.Rows()+2*margin, nil)
	c.Blit(margin, margin, set.Columns, set.Sprite(look))
	if poses := set.Poses(look); len(poses) > 0 {
		palette.Paint(c, margin+poses[0].X, margin+poses[0].Y, poses[0].Art, palette.Ink(sprite.Fur))
	}
	return c.Cells()
}

func checkSet(t *testing.T, palette *theme.Theme, set *theme.TileSet, distinct []sprite.Look) {
	for look := range sprite.Looks {
		if got := len(set.Sprite(look)); got != set.Columns*set.Rows() {
			t.Errorf("look %d has %d cells", look, got)
		}
		for _, cell := range drawn(palette, set, look) {
			if !theme.IsPortable(cell.Rune) {
				t.Errorf("look %d uses %q", look, cell.Rune)
			}
		}
	}
	shapes := map[string]sprite.Look{}
	for _, look := range distinct {
		if other, same := shapes[shape(drawn(palette, set, look))]; same {
			t.Errorf("looks %d and %d differ only in colour", other, look)
		}
		shapes[shape(drawn(palette, set, look))] = look
	}
}
