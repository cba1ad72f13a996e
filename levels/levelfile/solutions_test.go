package levelfile_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/levels/levelfile"
)

func TestEachSavedRouteIsFound(t *testing.T) {
	for text, want := range map[string][]string{
		"2dR\n\nSolution\nd\ndR\nDate: 2030-01-01\n":      {"ddR", "ddR"},
		"Best Solution 3/1\nR\n\nNext\n" + easy:           {"R"},
		"Solution (moves: 3): 2d R\n":                     {"ddR"},
		"Moves: ddR\nPushes: 1\n":                         {"ddR"},
		"ddR ; 3 moves\n":                                 {"ddR"},
		"ddr; 2\n" + easy + "r":                           {"ddr", "r"},
		"\nSnapshot\nD\n\nSavegame: dd\n\nMine\nd*d\n":    {"saved D", "saved dd", "saved dd"},
		"\nSolution\nddddx\n":                             {"the route has 'x', which is not one of l, u, r and d"},
		"\n[]R[l]r\n":                                     {levelfile.ErrReverse.Error()},
		"Comment:\nddR\nComment-End:\n\nDull\n" + easy:    nil,
		"Title: Moves: dull\n\nDull; duller\n" + easy:     nil,
		"Solution: unknown\nMoves: 3\n\nUdder\n\n" + easy: nil,
	} {
		var got []string
		err := levelfile.Options{}.EachPlayed([]byte(easy+text), func(played levelfile.Played) {
			for _, saved := range played.Saved {
				route, err := saved.Route(games.MaxMoves)
				if err != nil {
					route = err.Error()
				}
				if saved.InProgress {
					route = "saved " + route
				}
				got = append(got, route)
			}
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q and %v, want %q", text, got, err, want)
		}
	}
}

// By the format's description, a title line is the last line of text before a board
// or moves, if it is the only one there or follows a blank line.
func TestOnlyASolutionGetsATitleLineInSOK(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		text := write(t, randomFile(r, randomSokoban), levelfile.SOK)
		var notes []string // since the last board or moves, without blank lines at either end
		for line := range strings.Lines(text) {
			isBoard, isMoves := strings.Trim(line, "#@+$*. -_\n") == "", strings.Trim(line, "lurdLURD\n") == ""
			if line == "\n" || !isBoard && !isMoves {
				notes = append(notes, line)
				continue
			}
			paragraphs := strings.Split(strings.Trim(strings.Join(notes, ""), "\n"), "\n\n")
			title := paragraphs[len(paragraphs)-1]
			if title != "" && !strings.Contains(title, "\n") && (title != "Solution" || isBoard) {
				t.Fatalf("%q would be a title in\n%s", title, text)
			}
			notes = nil
		}
	}
}

func TestFilesThatLackTheirLastLineEndCanBeJoined(t *testing.T) {
	const board = "  ###\n###@#\n#.$ #\n#####"
	long := strings.Repeat("du", 12) + "dL"
	for name, c := range map[string]struct{ text, want string }{
		"a route, then a board": {board + "\ndudL" + board + "\ndL\n", "4:dudL 4:dL"},
		"a packed route":        {board + "\n2(du)dL" + board + "\r\ndL", "4:dududL 4:dL"},
		"a board, then a route": {board + "dudL\n" + board + "2(du)dL", "4:dudL 4:dududL"},
		"a title, then a route": {board + "\nTitle: Matros" + long + "\n", "4:" + long},
		"a title that is short": {board + "\nTitle: Matroslull\n", "4:"},
	} {
		var got []string
		err := levelfile.Options{}.EachPlayed([]byte(c.text), func(played levelfile.Played) {
			if played.Level == nil {
				t.Fatalf("%s: %v", name, played.Refusal)
			}
			_, height := played.Level.Size()
			found := strconv.Itoa(height) + ":"
			for _, saved := range played.Saved {
				route, _ := saved.Route(games.MaxMoves)
				found += route
			}
			got = append(got, found)
		})
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q and %v, want %q", name, got, err, c.want)
		}
	}
}
