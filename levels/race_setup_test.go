package levels

import "testing"

func TestAKindIsFoundHoweverItIsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"plain": "", "Dark": "dark", "cat,dark": "dark, cat", "cat, cheese dark": "dark, cheese, cat",
	} {
		if name, found := Maze.FindVariant(typed); !found || name != want {
			t.Errorf("%q is %q (found: %v), want %q", typed, name, found, want)
		}
	}
	for _, typed := range []string{"", ",", "dog", "dark,plain"} {
		if name, found := Maze.FindVariant(typed); found {
			t.Errorf("%q is %q", typed, name)
		}
	}
}

func TestALargerRaceHasALargerLevel(t *testing.T) {
	for _, game := range []*Game{Maze, Sokoban} {
		before := 0
		for _, size := range game.RaceSizes() {
			made, err := game.Fresh(t.Context(), size, [32]byte{1})
			if err != nil {
				t.Fatal(err)
			}
			width, height := made.Board.Size()
			if width*height <= before || made.Route == "" {
				t.Errorf("a %s is %dx%d, with the route %q", RaceSetup{Game: game, Size: size}, width, height, made.Route)
			}
			before = width * height
		}
	}
}
