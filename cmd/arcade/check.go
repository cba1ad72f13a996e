package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

type checkCmd struct {
	Files []string `arg:"" name:"file" help:"Level files in any format, or - for standard input."`
	JSON  bool     `help:"Print JSON."`
	readFlags
}

type checkedFile struct {
	File   string         `json:"file"`
	Title  string         `json:"title"`
	Author string         `json:"author"`
	Levels []checkedLevel `json:"levels"`
	Errors []checkNote    `json:"errors"`
	// Warnings say what was assumed, or lost in decoding.
	Warnings []checkNote `json:"warnings"`
}

type checkedLevel struct {
	Number  int    `json:"number"`
	Game    string `json:"game"`
	Title   string `json:"title"`
	Author  string `json:"author"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Boxes   int    `json:"boxes"`
	Par     int    `json:"par,omitempty"`
	LimitMS int64  `json:"limit_ms,omitempty"`
	// With has the names that maze new --with takes.
	With []string `json:"with,omitempty"`
}

// checkNote is an error or a warning. It has no level if it is about the whole file.
type checkNote struct {
	Level   int    `json:"level,omitempty"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (c *checkCmd) Run(env *environment) error {
	var outcome error
	var files []checkedFile
	for _, path := range c.Files {
		if env.ctx.Err() != nil {
			return errors.New("interrupted")
		}
		file := c.checkFile(env, path)
		if c.JSON {
			files = append(files, file)
		} else if err := file.print(env.stdout); err != nil {
			return err
		}
		for _, w := range file.Warnings {
			fmt.Fprintln(env.stderr, located(path, w.Line, "warning: "+w.Message))
		}
		for _, e := range file.Errors {
			fmt.Fprintln(env.stderr, located(path, e.Line, e.Message))
			outcome = errReported
		}
	}
	if c.JSON {
		encoder := json.NewEncoder(env.stdout)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(files); err != nil {
			return err
		}
	}
	return outcome
}

func (c *checkCmd) checkFile(env *environment, path string) checkedFile {
	checked := checkedFile{File: path, Levels: []checkedLevel{}, Errors: []checkNote{}, Warnings: []checkNote{}}
	file, err := c.readLevels(env, path)
	if err != nil {
		checked.Errors = append(checked.Errors, checkNote{Message: err.Error()})
		return checked
	}
	checked.Title, checked.Author = file.Title, file.Author
	for _, p := range file.Problems {
		checked.Errors = append(checked.Errors, checkNote{p.Number, p.Line, p.Message})
	}
	var good []levelfile.Entry
	for _, entry := range file.Levels {
		if level := describeEntry(entry); level.Game == maze.Rules().Name && level.Par == 0 {
			checked.Errors = append(checked.Errors, checkNote{entry.Number, entry.Line, entry.NoRoute()})
		} else {
			checked.Levels, good = append(checked.Levels, level), append(good, entry)
		}
	}
	for _, w := range file.WarningsFor(good...) {
		checked.Warnings = append(checked.Warnings, checkNote{w.Number, w.Line, w.Message})
	}
	slices.SortStableFunc(checked.Errors, func(a, b checkNote) int { return a.Level - b.Level })
	return checked
}

func describeEntry(entry levelfile.Entry) checkedLevel {
	info := levels.Describe(levels.ID{}, entry.Title, entry.Author, entry.Level)
	level := checkedLevel{
		Number: entry.Number, Game: info.Game.Name, Title: info.Title, Author: info.Author,
		Width: info.Width, Height: info.Height, Par: info.Par, LimitMS: info.Limit.Milliseconds(),
	}
	switch board := entry.Level.(type) {
	case *sokoban.Level:
		level.Boxes = len(board.Grid().Find(grid.Box, grid.BoxOnGoal))
	case *maze.Level:
		level.With = board.Kind().Names()
	}
	return level
}

// print lists the good levels. Titles come last, where wide characters cannot
// upset the columns.
func (f checkedFile) print(w io.Writer) error {
	if len(f.Levels) == 0 {
		return nil
	}
	summary := quantity(len(f.Levels), "level", "levels")
	if len(f.Errors) > 0 {
		summary += ", " + quantity(len(f.Errors), "error", "errors")
	}
	if len(f.Warnings) > 0 {
		summary += ", " + quantity(len(f.Warnings), "warning", "warnings")
	}
	if credit := credited(f.Title, f.Author); credit != "" {
		summary += " (" + credit + ")"
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, located(f.File, 0, summary))
	for _, level := range f.Levels {
		detail := quantity(level.Boxes, "box", "boxes")
		if level.Par > 0 {
			detail = fmt.Sprintf("%s in %d s", quantity(level.Par, "step", "steps"), level.LimitMS/1000)
		}
		if len(level.With) > 0 {
			detail += " (" + strings.Join(level.With, ", ") + ")"
		}
		if level.Author == f.Author {
			level.Author = ""
		}
		fmt.Fprintf(table, "%5d\t%s\t%dx%d\t%s\t%s\n", level.Number, level.Game, level.Width, level.Height,
			detail, credited(level.Title, level.Author))
	}
	return table.Flush()
}

func credited(title, author string) string {
	if author == "" {
		return title
	}
	return strings.TrimSpace(title + " by " + author)
}

func quantity(n int, one, many string) string {
	if n != 1 {
		one = many
	}
	return fmt.Sprintf("%d %s", n, one)
}
