package main

import (
	"context"
	"fmt"
	"io"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/generate"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels/levelfile"
)

type pack struct {
	name, title, about string
	grade              grade
}

// A recipe gives a level as a board, or else as a seed for the pack's grade.
type recipe struct {
	title string
	seed  uint64
	board string
}

func (r recipe) level(ctx context.Context, g grade) (*sokoban.Level, error) {
	if r.board != "" {
		return sokoban.Parse(r.board)
	}
	return generate.Level(ctx, r.seed, g.options(r.seed))
}

func (p pack) write(ctx context.Context, w io.Writer, recipes []recipe) error {
	var entries []levelfile.Entry
	for _, r := range recipes {
		level, err := r.level(ctx, p.grade)
		if err != nil {
			return fmt.Errorf("%s: %w", r.title, err)
		}
		best, err := fewestMoves(ctx, level)
		if err != nil {
			return fmt.Errorf("%s: %w", r.title, err)
		}
		entries = append(entries, levelfile.Entry{Title: r.title, Level: level, Route: best.Route})
	}
	if _, err := fmt.Fprintf(w, "Title: %s\nAuthor: SSH Arcade\nDescription: %s\n\n", p.title, p.about); err != nil {
		return err
	}
	return levelfile.Write(w, &levelfile.File{Levels: entries}, levelfile.SOK)
}

func fewestMoves(ctx context.Context, level *sokoban.Level) (solver.Result, error) {
	result := solver.Solve(ctx, level.Start().(*sokoban.State), solver.Options{Goal: solver.FewestMoves})
	if !result.Optimal {
		return result, fmt.Errorf("the solver's verdict is %s", result.Verdict)
	}
	return result, nil
}
