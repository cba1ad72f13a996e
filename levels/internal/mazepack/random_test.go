package main

import (
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

func TestDifficultyRises(t *testing.T) {
	steps, choices := 11, 0
	for _, r := range randomMazes {
		level, err := maze.Generate(r.width, r.height, r.seed)
		if err != nil {
			t.Fatal(err)
		}
		route, _ := level.Shortest()
		passed := junctions(level, route)
		if len(route) <= steps || passed < choices {
			t.Errorf("%s has %d steps and %d junctions, after %d and %d", r.title, len(route), passed, steps, choices)
		}
		steps, choices = len(route), passed
	}
}

// junctions counts the squares on a route, after the first, that offer a choice.
func junctions(level *maze.Level, route string) int {
	count, at := 0, level.Mouse()
	for _, letter := range route[:len(route)-1] {
		step, _ := grid.DirOf(letter)
		at = at.Step(step)
		exits := 0
		for _, d := range grid.Dirs() {
			if level.Open(at.Step(d)) {
				exits++
			}
		}
		if exits > 2 {
			count++
		}
	}
	return count
}
