package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels/levelfile"
)

type solveCmd struct {
	levelArg
	Time    time.Duration `default:"5s" help:"How long to search each level."`
	Optimal string        `enum:",moves,pushes" default:"" placeholder:"moves|pushes" help:"Prove the fewest moves or pushes. Far fewer levels finish."`
	Cores   uint16        `placeholder:"N" help:"Use at most this many cores, with up to 128 MB for each. The default is all."`
	JSON    bool          `name:"json" help:"Print JSON."`
}

type solveReport struct {
	Level   int            `json:"level"`
	Result  solver.Verdict `json:"result"`
	Route   string         `json:"route"`
	Moves   int            `json:"moves"`
	Pushes  int            `json:"pushes"`
	Optimal bool           `json:"optimal"`
	// Cause says which limit an unknown result ran into.
	Cause string `json:"cause,omitempty"`
}

var errNoTime = errors.New("--time must be more than zero")

var solveGoals = map[string]solver.Goal{"": solver.Any, "moves": solver.FewestMoves, "pushes": solver.FewestPushes}

func (c *solveCmd) Validate() error {
	if c.Time <= 0 {
		return errNoTime
	}
	return nil
}

func (c *solveCmd) Run(env *environment) error {
	file, err := c.selected(env)
	if err != nil {
		return err
	}
	// A bad level is reported, but is no failure while there are others to search.
	err = c.reportProblems(env, file)
	if len(file.Levels) == 0 {
		return err
	}
	return c.print(env, file.Levels)
}

// print solves the levels, and writes each report as soon as those before it are out.
func (c *solveCmd) print(env *environment, entries []levelfile.Entry) (err error) {
	reports, solved := []solveReport{}, 0
	for report := range c.solveAll(env, entries) {
		reports = append(reports, report)
		if report.Result == solver.Solved {
			solved++
		}
		if !c.JSON {
			fmt.Fprintln(env.stdout, report)
		}
	}
	if c.JSON {
		err = json.NewEncoder(env.stdout).Encode(reports)
	} else if len(entries) > 1 {
		_, err = fmt.Fprintf(env.stdout, "%d of %d solved\n", solved, len(entries))
	}
	if env.ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}

func solveMaze(entry levelfile.Entry) solveReport {
	route, found := entry.Level.(*maze.Level).Shortest()
	if !found {
		return solveReport{Level: entry.Number, Result: solver.Unsolvable}
	}
	return solveReport{Level: entry.Number, Result: solver.Solved, Route: route, Moves: len(route), Optimal: true}
}

func (c *solveCmd) solve(ctx context.Context, entry levelfile.Entry, options solver.Options) solveReport {
	level, isSokoban := entry.Level.(*sokoban.Level)
	if !isSokoban {
		return solveMaze(entry)
	}
	ctx, cancel := context.WithTimeout(ctx, c.Time)
	defer cancel()
	r := solver.Solve(ctx, level.Start().(*sokoban.State), options)
	report := solveReport{
		Level: entry.Number, Result: r.Verdict, Route: r.Route, Moves: r.Moves, Pushes: r.Pushes, Optimal: r.Optimal,
	}
	if r.Verdict == solver.Unknown {
		report.Cause = unknownCause(ctx)
	}
	return report
}

func unknownCause(ctx context.Context) string {
	switch {
	case ctx.Err() == nil:
		return "out of memory"
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return "out of time"
	default:
		return "interrupted"
	}
}

func (r solveReport) String() string {
	text := fmt.Sprintf("%4d  %s", r.Level, r.Result)
	if r.Cause != "" {
		return text + ": " + r.Cause
	}
	if r.Result != solver.Solved {
		return text
	}
	if r.Optimal {
		text += " optimally"
	}
	moves, pushes := quantity(r.Moves, "move", "moves"), quantity(r.Pushes, "push", "pushes")
	return fmt.Sprintf("%s in %s, %s  %s", text, moves, pushes, r.Route)
}
