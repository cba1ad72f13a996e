package main

import (
	"os"
	"testing"
)

func TestShippedPackIsWhatTheProgramWrites(t *testing.T) {
	shipped, err := os.ReadFile("../../packs/maze.txt")
	if err != nil {
		t.Fatal(err)
	}
	written, err := pack()
	if err != nil {
		t.Fatal(err)
	}
	if written != string(shipped) {
		t.Error("levels/packs/maze.txt differs from the output of go run ./levels/internal/mazepack")
	}
}

func TestDifficultyRises(t *testing.T) {
	for i, next := range recipes[1:] {
		r := recipes[i]
		if next.steps <= r.steps || next.junctions < r.junctions || next.width*next.height < r.width*r.height {
			t.Errorf("%q is no harder than %q", next.title, r.title)
		}
	}
}

func TestImpossibleRecipeIsAnError(t *testing.T) {
	if _, err := (recipe{"Too Small", 3, 3, 2, 0}).find(0); err == nil {
		t.Error("found a 3x3 maze")
	}
}
