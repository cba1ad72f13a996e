package main

import (
	"context"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/generate"
)

type size struct{ width, height int }

// A step is a number of boxes and the stints to aim for with them.
type step struct{ boxes, stints int }

// A grade is the options from which a pack's levels are drawn, by successive seeds in turn.
type grade struct {
	style generate.Style // or zero, for tight levels
	kinds []generate.Options
}

// generated is false for the zero grade, which the tutorial has.
func (g grade) generated() bool { return len(g.kinds) > 0 }

// level makes a seed's level. Only one with a style comes with a route.
func (g grade) level(ctx context.Context, seed uint64) (level *sokoban.Level, route string, err error) {
	options := g.kinds[seed%uint64(len(g.kinds))]
	if g.style != 0 {
		return g.style.Level(ctx, seed, options)
	}
	level, err = generate.Level(ctx, seed, options)
	return level, "", err
}

// tight returns the grade that has each step in each size.
func tight(nodes int, sizes []size, steps []step) (g grade) {
	for _, size := range sizes {
		for _, step := range steps {
			g.kinds = append(g.kinds, kind(size.width, size.height, step.boxes, step.stints, nodes))
		}
	}
	return g
}

var (
	easy = tight(300_000, []size{{9, 6}, {8, 6}, {8, 7}},
		[]step{{2, 3}, {2, 4}, {2, 5}, {3, 4}, {3, 5}, {3, 6}})
	medium = tight(1_000_000, []size{{9, 6}, {9, 7}, {11, 7}},
		[]step{{3, 7}, {3, 9}, {4, 7}, {4, 9}, {4, 11}})
	hard = tight(5_000_000, []size{{9, 8}, {10, 8}, {12, 7}},
		[]step{{4, 14}, {4, 18}, {5, 13}, {5, 16}, {5, 19}})
	hardest = tight(20_000_000, []size{{10, 8}, {11, 8}, {10, 9}, {13, 7}},
		[]step{{5, 26}, {6, 24}, {6, 30}, {6, 40}, {7, 36}})
)

func kind(width, height, boxes, stints, nodes int) generate.Options {
	return generate.Options{Width: width, Height: height, Boxes: boxes, Stints: stints, Nodes: nodes}
}

// No board is larger than 19x10, which 80x24 shows with tiles four columns wide.
var (
	hauls = grade{style: generate.Haul, kinds: []generate.Options{
		kind(16, 9, 2, 20, 1_500_000),
		kind(19, 10, 2, 20, 3_000_000),
		kind(17, 9, 3, 24, 3_000_000),
		kind(19, 10, 3, 24, 4_000_000),
		kind(19, 9, 2, 20, 2_500_000),
	}}
	doors = grade{style: generate.Doors, kinds: []generate.Options{
		kind(15, 9, 4, 12, 1_200_000),
		kind(17, 9, 5, 15, 1_500_000),
		kind(18, 10, 4, 14, 1_500_000),
		kind(17, 10, 6, 18, 2_000_000),
		kind(19, 10, 7, 21, 2_500_000),
		kind(18, 10, 8, 24, 2_500_000),
	}}
	patterns = grade{style: generate.Pattern, kinds: []generate.Options{
		kind(9, 9, 4, 14, 500_000),
		kind(11, 9, 8, 14, 800_000),
		kind(10, 10, 8, 14, 1_000_000),
		kind(13, 9, 5, 14, 1_500_000),
		kind(13, 10, 8, 14, 1_200_000),
		kind(15, 9, 6, 14, 1_800_000),
		kind(15, 10, 12, 16, 2_000_000),
		kind(17, 9, 8, 14, 1_500_000),
		kind(10, 10, 12, 16, 1_500_000),
		kind(15, 10, 6, 14, 2_000_000),
	}}
	stores = grade{style: generate.Store, kinds: []generate.Options{
		kind(13, 9, 5, 12, 800_000),
		kind(15, 9, 6, 14, 1_000_000),
		kind(17, 10, 7, 16, 1_500_000),
		kind(19, 10, 8, 18, 2_000_000),
		kind(19, 10, 10, 22, 2_500_000),
		kind(19, 10, 12, 26, 3_000_000),
	}}
)
