package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels"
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

func (r recipe) level(ctx context.Context, g grade) (level *sokoban.Level, route string, err error) {
	if r.board != "" {
		level, err = sokoban.Parse(r.board)
		return level, "", err
	}
	return g.level(ctx, r.seed)
}

func (p pack) write(ctx context.Context, w io.Writer, recipes []recipe) error {
	text := fmt.Sprintf("Title: %s\nAuthor: SSH Arcade\nDescription: %s\n", p.title, p.about)
	parts := []string{text}
	for _, r := range recipes {
		level, route, err := r.level(ctx, p.grade)
		if err != nil {
			return fmt.Errorf("%s: %w", r.title, err)
		}
		best, err := shipping.par(ctx, level, route)
		if err != nil {
			return fmt.Errorf("%s: %w", r.title, err)
		}
		text, err := entryText(r.title, level, best)
		if err != nil {
			return fmt.Errorf("%s: %w", r.title, err)
		}
		parts = append(parts, text)
	}
	_, err := io.WriteString(w, strings.Join(parts, "\n"))
	return err
}

// entryText is a level as SOK, with a heading that says whether its route is only the best known.
func entryText(title string, level *sokoban.Level, best solver.Result) (string, error) {
	var text strings.Builder
	file := &levelfile.File{Levels: []levelfile.Entry{{Title: title, Level: level, Route: best.Route}}}
	err := levelfile.Write(&text, file, levelfile.SOK)
	if best.Optimal {
		return text.String(), err
	}
	return strings.Replace(text.String(), "\nSolution\n", "\n"+levels.BestKnownHeading+"\n", 1), err
}
