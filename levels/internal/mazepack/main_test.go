package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

// Writing a pack puts each of its levels through the tests of candidate.go.
func TestShippedPacksAreWhatTheProgramWrites(t *testing.T) {
	names := []string{"maze"}
	for _, p := range packs {
		names = append(names, p.name)
	}
	for _, name := range names {
		shipped, err := os.ReadFile("../../packs/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		var written strings.Builder
		err = run(&written, []string{name})
		if err != nil || written.String() != string(shipped) {
			t.Errorf("levels/packs/%s.txt is not what mazepack writes (error: %v)", name, err)
		}
	}
}

func (p pack) candidates(t *testing.T) []candidate {
	t.Helper()
	var all []candidate
	for _, r := range p.recipes {
		c, err := r.try(r.seed)
		if err != nil {
			t.Fatalf("%s: %v", r.title, err)
		}
		all = append(all, c)
	}
	return all
}

func TestPacksStartSmallAndGrow(t *testing.T) {
	for _, p := range packs {
		all := p.candidates(t)
		width, height := all[0].level.Size()
		if width > 19 || height > 9 || all[0].Par > 30 {
			t.Errorf("%s starts with %dx%d and par %d", p.name, width, height, all[0].Par)
		}
		before := 0
		for third := range 3 {
			part, sum := all[third*len(all)/3:(third+1)*len(all)/3], 0
			for _, c := range part {
				sum += c.Par
			}
			if sum/len(part) <= before {
				t.Errorf("third %d of %s averages par %d, after %d", third+1, p.name, sum/len(part), before)
			}
			before = sum / len(part)
		}
	}
}

func TestPacksHoldTheirKinds(t *testing.T) {
	const dark, cheese, cat = maze.Dark, maze.Cheese, maze.Cat
	want := map[string][]maze.Kind{
		"hedgerow": {maze.Plain}, "dairy": {cheese}, "cellar": {dark}, "tomcat": {cat},
		"midnight": {dark | cheese, dark | cat, cheese | cat, dark | cheese | cat},
	}
	titles := map[string]bool{}
	for _, p := range packs {
		var kinds []maze.Kind
		for i, c := range p.candidates(t) {
			kinds = append(kinds, c.level.Kind())
			titles[p.recipes[i].title] = true
		}
		slices.Sort(kinds)
		kinds = slices.Compact(kinds)
		if !slices.Equal(kinds, want[p.name]) {
			t.Errorf("%s has the kinds %v, want %v", p.name, kinds, want[p.name])
		}
	}
	if len(titles) != 62 {
		t.Errorf("there are %d different titles, want 62", len(titles))
	}
}

func TestTheCatCatchesAMouseThatIgnoresIt(t *testing.T) {
	for _, c := range slices.Concat(tomcat.candidates(t), midnight.candidates(t)) {
		if !c.level.Kind().Has(maze.Cat) {
			continue
		}
		calm, err := build(withoutCat(c.level.Grid()), 0)
		if err != nil {
			t.Fatal(err)
		}
		route, _ := calm.Shortest()
		state := c.level.Start()
		for _, letter := range route {
			d, _ := grid.DirOf(letter)
			state, _ = state.Step(d)
		}
		if !state.Lost() {
			t.Errorf("%s is safe in\n%s", route, c.level.Text())
		}
	}
}

func TestSurveyFindsTheChosenSeed(t *testing.T) {
	var out strings.Builder
	err := run(&out, []string{"hedgerow", "100", "1"})
	if err != nil || !strings.Contains(out.String(), " pass\n  seed 93 ") {
		t.Errorf("got error %v and\n%s", err, out.String())
	}
}
