package generate_test

import (
	"errors"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/generate"
)

var styles = map[generate.Style]generate.Options{
	generate.Store:   {Width: 13, Height: 9, Boxes: 3, Stints: 8, Nodes: 60_000},
	generate.Doors:   {Width: 14, Height: 9, Boxes: 3, Stints: 8, Nodes: 60_000},
	generate.Pattern: {Width: 9, Height: 8, Boxes: 3, Stints: 8, Nodes: 100_000},
	generate.Haul:    {Width: 17, Height: 9, Boxes: 2, Stints: 8, Nodes: 100_000},
}

func TestStyledLevelsAreTangledAndComeWithAWin(t *testing.T) {
	for style, options := range styles {
		for seed, found := uint64(0), 0; found < 2; seed++ {
			level, route, err := style.Level(t.Context(), seed, options)
			if errors.Is(err, generate.ErrNotFound) && seed < 6 {
				continue
			}
			if err != nil {
				t.Fatalf("style %d, seed %d: %v", style, seed, err)
			}
			found++
			state := level.Start()
			for _, letter := range route {
				d, _ := grid.DirOf(letter)
				next, outcome := state.Step(d)
				if outcome == games.Blocked || state.Won() {
					t.Fatalf("%s cannot be played in\n%s", route, level.Text())
				}
				state = next
			}
			width, height := level.Size()
			if !state.Won() || width > options.Width || height > options.Height || level.Boxes() != options.Boxes ||
				fewestStints(level) <= options.Boxes {
				t.Errorf("style %d, seed %d: %s does not win, or a misfit:\n%s", style, seed, route, level.Text())
			}
			checkTidy(t, level)
		}
	}
}

func TestStylesEndWhateverTheOptions(t *testing.T) {
	for style := range styles {
		for _, options := range []generate.Options{
			{Width: 6, Height: 6, Boxes: 16, Stints: 20, Nodes: 2_000},
			{Width: 6, Height: 6, Boxes: 2, Stints: 20, Nodes: 2_000},
			{Width: 49, Height: 6, Boxes: 7, Stints: 20, Nodes: 2_000},
			{Width: 6, Height: 40, Boxes: 4, Stints: 20, Nodes: 2_000},
			{Width: 14, Height: 14, Boxes: 16, Stints: 20, Nodes: 2_000},
		} {
			if _, _, err := style.Level(t.Context(), 1, options); err != nil && !errors.Is(err, generate.ErrNotFound) {
				t.Errorf("style %d, %+v: %v", style, options, err)
			}
		}
	}
	_, _, err := generate.Style(9).Level(t.Context(), 1, small)
	if err == nil || !strings.Contains(err.Error(), "no style 9") {
		t.Errorf("got error %v", err)
	}
}
