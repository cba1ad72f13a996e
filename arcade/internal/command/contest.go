package command

import (
	"errors"
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
)

// cellBytes is about the memory that a player's result on a level takes until the client has read it.
const cellBytes = 150

type contestArg struct {
	Name string `arg:"" help:"A contest's name."`
}

type contestsCmd struct{ jsonFlag }

func (c *contestsCmd) Run(env *Env) error {
	list, rows := []report.Contest{}, [][]string{{"CONTEST", "STATE", "STARTS", "ENDS", "LEVELS", "PLAYERS"}}
	for _, one := range env.Contests() {
		described := report.ContestOf(env.Client, one)
		state, count, players := words.ContestStatus(one, env.Now()), "", ""
		if one.State != contest.Upcoming {
			count, players = strconv.Itoa(len(one.Levels)), strconv.Itoa(described.Players)
		}
		list = append(list, described)
		rows = append(rows, []string{one.Name, state, words.Moment(one.Starts), words.Moment(one.Ends), count, players})
	}
	return env.printList(c.JSON, list, rows, "There are no contests yet.")
}

type contestCmd struct{ contestArg }

func (c *contestCmd) Run(env *Env) error {
	found, err := env.Contest(c.Name)
	if err != nil {
		return err
	}
	return env.screens(backend.Start{Contest: found.Name})
}

type standingsCmd struct {
	contestArg
	CSV   bool `name:"csv" help:"Print CSV, with every player."`
	Limit int  `default:"500" help:"How many entries, other than in CSV."`
	jsonFlag
}

func (c *standingsCmd) Validate() error {
	if c.CSV && c.JSON {
		return errors.New("choose one of --csv and --json")
	}
	return checkLimit(c.Limit)
}

func (c *standingsCmd) Run(env *Env) error {
	found, err := env.Contest(c.Name)
	if err != nil {
		return err
	}
	if c.CSV {
		return env.printContestCSV(found)
	}
	page := env.Standings(found.Standings(), 0, c.Limit)
	if err := env.Share().Hold().Set(len(page.Totals) * (rowBytes + len(found.Levels)*cellBytes)); err != nil {
		return err
	}
	if c.JSON {
		return env.printJSON(report.ContestStandingsOf(env.Client, found, page.Totals))
	}
	heading := fmt.Sprintf("%s: %s", found.Name, words.ContestStatus(found, env.Now()))
	if found.State == contest.Upcoming {
		return env.printf("%s, at %s.\n", heading, words.Moment(found.Starts))
	}
	if page.Players == 0 {
		return env.printf("%s. Nobody has won a level.\n", heading)
	}
	if err := env.printf("%s, %s.\n", heading, words.Count(page.Players, "player")); err != nil {
		return err
	}
	return env.printTotals(page, found)
}
