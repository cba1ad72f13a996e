package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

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
