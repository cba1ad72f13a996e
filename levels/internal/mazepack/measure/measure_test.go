package measure

import (
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games/maze"
)

func parse(t *testing.T, rows ...string) *maze.Level {
	t.Helper()
	level, err := maze.Parse(strings.Join(rows, "\n") + "\n")
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestChoicesAndLoops(t *testing.T) {
	for name, c := range map[string]struct {
		rows  []string
		want  Choices
		loops int
	}{
		"a room with a post is no choice": {[]string{"M....", ".....", "..#..", "....G"}, Choices{Steps: 7}, 0},
		"a niche is no fork":              {[]string{"M...G", "##.##"}, Choices{Steps: 4}, 0},
		"a dead end towards the granary": {
			[]string{"M.....#G", ".######.", "........"}, Choices{Steps: 11, Away: 2, Forks: 1, Lures: 1}, 0,
		},
		"two equal ways": {[]string{"M......", ".#####.", "......G"}, Choices{Steps: 8, Ties: 1}, 1},
		"a way two steps longer": {
			[]string{".M........", ".########.", ".........G"}, Choices{Steps: 10, Rivals: 1}, 1,
		},
	} {
		tiles := parse(t, c.rows...).Grid()
		if got, loops := ChoicesOf(tiles), Loops(tiles); got != c.want || loops != c.loops {
			t.Errorf("%s: got %+v and %d loops, want %+v and %d", name, got, loops, c.want, c.loops)
		}
	}
}

func TestGreedy(t *testing.T) {
	for row, want := range map[string]int{
		"o..Mo...oG": 1 + 4 + 8 + 1, // The tie after the first piece falls the lucky way.
		"o..Mo.o.G":  1 + 2 + 6 + 8,
	} {
		if got := Greedy(parse(t, row).Grid()); got != want {
			t.Errorf("%s takes %d steps, want %d", row, got, want)
		}
	}
}

func TestChaseCountsOnlyACatThatMoves(t *testing.T) {
	for beside, want := range map[string]int{"C....": 3, "C####": 0} {
		if got := Chase(parse(t, "M...G", "#####", beside)); got != want {
			t.Errorf("with %s the chase is %d steps, want %d", beside, got, want)
		}
	}
}

func TestFirstTries(t *testing.T) {
	// Half of the habits first go left, until they see the end of the board.
	tries, won := FirstTries(parse(t, "Dark: 2", ".....M....G"))
	if want := []int{5, 5, 5, 5, 11, 11, 11, 11}; !won || !slices.Equal(tries, want) {
		t.Errorf("got %v, want %v", tries, want)
	}
	if _, won := FirstTries(parse(t, "Dark: 2", "M.....C.G")); won {
		t.Error("the explorers pass a cat in a corridor")
	}
}
