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
	"ssh-arcade/levels/levelfile"
)

// survey writes the levels of a range of seeds as it finds them, except for
// those with a flaw and those like an earlier one.
func survey(ctx context.Context, w io.Writer, g grade, first, last uint64) error {
	if !g.generated() {
		return errors.New("this pack is not generated")
	}
	var kept []*sokoban.Level
	for seed := first; seed <= last; seed++ {
		level, err := generate.Level(ctx, seed, g.options(seed))
		if errors.Is(err, generate.ErrNotFound) {
			continue
		} else if err != nil {
			return err
		}
		best, err := fewestMoves(ctx, level)
		if err != nil {
			return err
		}
		figures, err := quality.Measure(level, best.Route)
		if err != nil {
			return err
		}
		if !figures.Good() || slices.ContainsFunc(kept, func(other *sokoban.Level) bool { return quality.Alike(level, other) }) {
			continue
		}
		kept = append(kept, level)
		title := fmt.Sprintf("seed %d, nodes %d, %+v", seed, best.Nodes, figures)
		file := &levelfile.File{Levels: []levelfile.Entry{{Title: title, Level: level, Route: best.Route}}}
		if err := levelfile.Write(w, file, levelfile.SOK); err != nil {
			return err
		}
		if _, err := fmt.Fprintln(w); err != nil {
			return err
		}
	}
	return nil
}
