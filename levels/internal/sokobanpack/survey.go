package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/generate"
	"ssh-arcade/levels/internal/sokobanpack/quality"
)

// survey writes the levels of a range of seeds as it finds them, except for
// those with a flaw and those like an earlier one.
func survey(ctx context.Context, w io.Writer, g grade, first, last uint64) error {
	if !g.generated() {
		return errors.New("this pack is not generated")
	}
	var kept []*sokoban.Level
	for seed := first; seed <= last; seed++ {
		level, route, err := g.level(ctx, seed)
		if errors.Is(err, generate.ErrNotFound) {
			continue
		} else if err != nil {
			return err
		}
		best, err := surveying.par(ctx, level, route)
		if err != nil {
			return err
		}
		figures, err := quality.Measure(level, best.Route)
		if err != nil {
			return err
		}
		alike := func(other *sokoban.Level) bool { return quality.Alike(level, other) }
		if !g.accepts(figures) || slices.ContainsFunc(kept, alike) {
			continue
		}
		kept = append(kept, level)
		title := fmt.Sprintf("seed %d, nodes %d, %s", seed, best.Nodes, g.summary(level, figures))
		text, err := entryText(title, level, best)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(w, text); err != nil {
			return err
		}
	}
	return nil
}

func (g grade) accepts(f quality.Figures) bool {
	if g.style != 0 {
		return f.GoodWithRoom()
	}
	return f.Good()
}

// summary gives a candidate's figures, with those of its style.
func (g grade) summary(level *sokoban.Level, f quality.Figures) string {
	text := fmt.Sprintf("pushes %d, stints %d, away %d, floor %d, unused %d",
		f.Pushes, f.Stints, f.Away, f.Floor, f.Unused)
	switch g.style {
	case generate.Store:
		return fmt.Sprintf("%s, orders %.0f", text, quality.OrdersPerWin(level))
	case generate.Doors:
		_, chambers := quality.Doors(level)
		return fmt.Sprintf("%s, chambers %d, doors %d", text, chambers, f.DoorPushes)
	default:
		return text
	}
}
