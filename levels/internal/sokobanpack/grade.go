package main

import "ssh-arcade/games/sokoban/generate"

type size struct{ width, height int }

// A step is a number of boxes and the stints to aim for with them.
type step struct{ boxes, stints int }

// A grade is the range of options from which a pack's levels are drawn.
type grade struct {
	sizes []size
	steps []step
	nodes int
}

// generated is false for the zero grade, which the tutorial has.
func (g grade) generated() bool { return len(g.steps) > 0 }

// options gives successive seeds each step in each size.
func (g grade) options(seed uint64) generate.Options {
	steps := uint64(len(g.steps))
	step, size := g.steps[seed%steps], g.sizes[seed/steps%uint64(len(g.sizes))]
	return generate.Options{Width: size.width, Height: size.height, Boxes: step.boxes, Stints: step.stints, Nodes: g.nodes}
}

var (
	easy = grade{
		sizes: []size{{9, 6}, {8, 6}, {8, 7}},
		steps: []step{{2, 3}, {2, 4}, {2, 5}, {3, 4}, {3, 5}, {3, 6}},
		nodes: 300_000,
	}
	medium = grade{
		sizes: []size{{9, 6}, {9, 7}, {11, 7}},
		steps: []step{{3, 7}, {3, 9}, {4, 7}, {4, 9}, {4, 11}},
		nodes: 1_000_000,
	}
	hard = grade{
		sizes: []size{{9, 8}, {10, 8}, {12, 7}},
		steps: []step{{4, 14}, {4, 18}, {5, 13}, {5, 16}, {5, 19}},
		nodes: 5_000_000,
	}
	hardest = grade{
		sizes: []size{{10, 8}, {11, 8}, {10, 9}, {13, 7}},
		steps: []step{{5, 26}, {6, 24}, {6, 30}, {6, 40}, {7, 36}},
		nodes: 20_000_000,
	}
)
