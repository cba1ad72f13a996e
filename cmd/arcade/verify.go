package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// routeArg is the level of a command that reads a route from standard input. Embed it.
type routeArg struct{ levelArg }

func (a routeArg) Validate() error {
	if a.File == stdinPath {
		return errors.New("the route is on standard input, so the level has to be a file")
	}
	return nil
}

type verifyCmd struct {
	routeArg
	JSON bool `name:"json" help:"Print JSON."`
}

type verifyReport struct {
	Result string `json:"result"`
	Moves  int    `json:"moves"`
	Pushes int    `json:"pushes"`
	// Cause says why the result is lost or illegal.
	Cause string `json:"cause,omitempty"`
}

func (c *verifyCmd) Run(env *environment) error {
	entry, err := c.one(env)
	if err != nil {
		return err
	}
	text, err := readStdin(env)
	if err != nil {
		return err
	}
	report := verify(env, entry.Level, text)
	if c.JSON {
		err = json.NewEncoder(env.stdout).Encode(report)
	} else {
		_, err = fmt.Fprintln(env.stdout, report)
	}
	if err == nil && report.Result == "illegal" {
		return errors.New(report.Cause)
	}
	return err
}

func verify(env *environment, level games.Level, text []byte) verifyReport {
	route, err := levelfile.ReadRoute(text, games.MaxMoves)
	if err != nil {
		return verifyReport{Result: "illegal", Cause: err.Error()}
	}
	attempt, err := games.Follow(level, route)
	report := verifyReport{Result: "playing", Moves: attempt.Score().Moves, Pushes: attempt.Score().Pushes}
	switch state, isSokoban := attempt.State().(*sokoban.State); {
	case err != nil:
		report.Result, report.Cause = "illegal", err.Error()
	case attempt.State().Won():
		report.Result = "won"
	case attempt.State().Lost():
		report.Result, report.Cause = "lost", "caught"
	case isSokoban:
		if loss, lost := solver.NewJudge(state.Level()).Examine(env.ctx, state); lost {
			report.Result, report.Cause = "lost", string(loss.Cause)
		}
	case levels.Maze.Shortest(level) == "":
		report.Result, report.Cause = "lost", "no route"
	}
	return report
}

func (r verifyReport) String() string {
	text := r.Result + " after " + counts(games.Score{Moves: r.Moves, Pushes: r.Pushes})
	if r.Result == "lost" {
		text += " (" + r.Cause + ")"
	}
	return text
}
