package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/games/sokoban/solver/optimize"
	"ssh-arcade/levels/levelfile"
)

type optimizeCmd struct {
	routeArg
	By   games.Metric  `enum:"moves,pushes" default:"moves" placeholder:"moves|pushes" help:"Which count comes first."`
	Time time.Duration `default:"5s" help:"How long to try. Ctrl-C prints the best route so far."`
	JSON bool          `name:"json" help:"Print JSON."`
}

type optimizeReport struct {
	solveReport
	GivenMoves  int `json:"given_moves"`
	GivenPushes int `json:"given_pushes"`
}

func (c *optimizeCmd) Validate() error {
	if c.Time <= 0 {
		return errNoTime
	}
	return c.routeArg.Validate()
}

func (c *optimizeCmd) Run(env *environment) error {
	entry, err := c.one(env)
	if err != nil {
		return err
	}
	route, given, err := readWin(env, entry)
	if err != nil {
		return err
	}
	report := optimizeReport{GivenMoves: given.Moves, GivenPushes: given.Pushes}
	if level, isSokoban := entry.Level.(*sokoban.Level); isSokoban {
		best, err := c.improve(env, level, route)
		if err != nil {
			return err
		}
		report.solveReport = solveReport{
			Level: entry.Number, Result: solver.Solved, Route: best.Route, Moves: best.Moves, Pushes: best.Pushes,
		}
	} else {
		report.solveReport = solveMaze(entry)
	}
	if c.JSON {
		return json.NewEncoder(env.stdout).Encode([]optimizeReport{report})
	}
	// Only the route goes to stdout, so that it can be piped to verify or submit.
	fmt.Fprintln(env.stderr, report.summary())
	_, err = fmt.Fprintln(env.stdout, report.Route)
	return err
}

// readWin reads a route from standard input, or says why it does not win.
func readWin(env *environment, entry levelfile.Entry) (string, games.Score, error) {
	text, err := readStdin(env)
	if err != nil {
		return "", games.Score{}, err
	}
	route, err := levelfile.ReadRoute(text, games.MaxMoves)
	if err != nil {
		return "", games.Score{}, fmt.Errorf("standard input: %w", err)
	}
	attempt, err := games.Follow(entry.Level, route)
	switch {
	case err != nil:
		err = fmt.Errorf("level %d: %w", entry.Number, err)
	case route == "":
		err = fmt.Errorf("standard input has no route; arcade solve can find one for level %d", entry.Number)
	case !attempt.State().Won():
		err = fmt.Errorf("the route does not win level %d: it ends after %s", entry.Number, counts(attempt.Score()))
	}
	return route, attempt.Score(), err
}

func (c *optimizeCmd) improve(env *environment, level *sokoban.Level, route string) (optimize.Result, error) {
	ctx, cancel := context.WithTimeout(env.ctx, c.Time)
	defer cancel()
	line := env.progress("Optimizing", c.Time)
	defer line.stop()
	return optimize.Improve(ctx, level, route, optimize.Options{By: c.By, Progress: func(best optimize.Result) {
		line.note(counts(games.Score{Moves: best.Moves, Pushes: best.Pushes}))
	}})
}

func (r optimizeReport) summary() string {
	given := games.Score{Moves: r.GivenMoves, Pushes: r.GivenPushes}
	best := games.Score{Moves: r.Moves, Pushes: r.Pushes}
	if given == best {
		return "Nothing better found than " + counts(given) + "."
	}
	return "From " + counts(given) + " to " + counts(best) + "."
}

func counts(score games.Score) string {
	return quantity(score.Moves, "move", "moves") + " and " + quantity(score.Pushes, "push", "pushes")
}
