package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels"
	"ssh-arcade/levels/internal/fixture"
	"ssh-arcade/levels/levelfile"
)

// Only the cheapest levels are made again: the whole set takes minutes.
func TestShippedPacksFollowTheRecipes(t *testing.T) {
	remade := map[string]int{"tutorial": len(tutorial), "stockroom": 2}
	for _, p := range packs {
		shipped, err := levelfile.ReadFile("../../packs/" + p.name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		recipes, err := p.recipes()
		if err != nil {
			t.Fatal(err)
		}
		if shipped.Title != p.title || len(shipped.Levels) != len(recipes) {
			t.Fatalf("%s has title %q and %d levels", p.name, shipped.Title, len(shipped.Levels))
		}
		for i, r := range recipes {
			if got := shipped.Levels[i].Title; got != r.title {
				t.Errorf("%s/%d is %q, and its recipe %q", p.name, i+1, got, r.title)
			}
		}
		recipes = recipes[:remade[p.name]]
		if len(recipes) == 0 {
			continue
		}
		var text bytes.Buffer
		if err := p.write(t.Context(), &text, recipes); err != nil {
			t.Fatal(err)
		}
		for i, entry := range read(t, text.Bytes()) {
			if want := shipped.Levels[i]; entry.Level.Text() != want.Level.Text() || len(entry.Route) != len(want.Route) {
				t.Errorf("%s/%d is not what its recipe makes:\n%s", p.name, i+1, entry.Level.Text())
			}
		}
	}
}

// Only the first levels are made again: they are the cheapest.
func TestStyledPacksFollowTheSeeds(t *testing.T) {
	for _, p := range packs {
		if p.grade.style == 0 {
			continue
		}
		shipped, err := levelfile.ReadFile("../../packs/" + p.name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		recipes, err := p.recipes()
		if err != nil {
			t.Fatal(err)
		}
		remade := 3
		if testing.Short() {
			remade = 1
		}
		for i, r := range recipes[:remade] {
			level, _, err := r.level(t.Context(), p.grade)
			if err != nil || level.Text() != shipped.Levels[i].Level.Text() {
				t.Errorf("%s/%d is not what seed %d makes (error: %v)", p.name, i+1, r.seed, err)
			}
		}
	}
}

func TestAnUnprovedRouteIsHeadedAsTheBestKnown(t *testing.T) {
	level, err := sokoban.Parse(fixture.Hard)
	if err != nil {
		t.Fatal(err)
	}
	proved, err := shipping.par(t.Context(), level, "")
	if err != nil {
		t.Fatal(err)
	}
	known, err := surveying.par(t.Context(), level, "rl"+proved.Route)
	if err != nil || known.Moves != proved.Moves {
		t.Fatalf("got %+v (error: %v), want %d moves", known, err, proved.Moves)
	}
	for want, best := range map[bool]solver.Result{false: proved, true: known} {
		text, err := entryText("Hard", level, best)
		headed := strings.Contains(text, levels.BestKnownHeading)
		if err != nil || headed != want || read(t, []byte(text))[0].Route != best.Route {
			t.Errorf("got error %v and\n%s", err, text)
		}
	}
}

func read(t *testing.T, text []byte) []levelfile.Entry {
	t.Helper()
	file, err := levelfile.Read(text)
	if err != nil || len(file.Problems) > 0 {
		t.Fatalf("got error %v, or problems, in\n%s", err, text)
	}
	return file.Levels
}

func TestSurveyWritesALevelFile(t *testing.T) {
	var text bytes.Buffer
	if err := run(t.Context(), &text, []string{"stockroom", "3", "4"}); err != nil {
		t.Fatal(err)
	}
	if got := read(t, text.Bytes()); len(got) != 2 || !strings.HasPrefix(got[1].Title, "seed 4,") || got[1].Route == "" {
		t.Errorf("got\n%s", &text)
	}
}

func TestBadArguments(t *testing.T) {
	for args, cause := range map[string]string{
		"": "usage", "stockroom 1": "usage", "attic": "no pack", "stockroom 1 x": "invalid syntax", "tutorial 1 2": "not generated",
	} {
		if err := run(t.Context(), io.Discard, strings.Fields(args)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives error %v, want one with %q", args, err, cause)
		}
	}
}
