package command

import (
	"cmp"
	"strconv"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/live"
	"ssh-arcade/games/maze"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

type raceCmd struct {
	Code string `arg:"" optional:"" help:"A room's code; the room is made if it is new. Without one, a quick match."`
	Game string `enum:",maze,sokoban" default:"" placeholder:"GAME" help:"maze or sokoban."`
}

func (c *raceCmd) Run(env *Env) (err error) {
	game, insist := levels.Game(c.Game)
	wish := live.Wish{Game: cmp.Or(game, maze.Rules()), Insist: insist}
	if c.Code != "" {
		if wish.Code, err = live.ParseCode(c.Code); err != nil {
			return err
		}
	}
	return env.screens(backend.Start{Race: &wish})
}

type watchCmd struct {
	Name string `arg:"" help:"A player who is here."`
}

func (c *watchCmd) Run(env *Env) error {
	who, err := env.FindWatchable(c.Name)
	if err != nil {
		return err
	}
	return env.screens(backend.Start{Watch: &who.ID})
}

type whoCmd struct{ jsonFlag }

func (c *whoCmd) Run(env *Env) error {
	type personJSON struct {
		Name   string `json:"name"`
		Guest  bool   `json:"guest"`
		Level  string `json:"level"`
		Racing bool   `json:"racing"`
	}
	list, rows, people := []personJSON{}, [][]string{{"NAME", "DOING"}}, env.Live.Who(maxTop)
	if err := env.Share.Hold().Set(len(people) * rowBytes); err != nil {
		return err
	}
	for _, person := range people {
		who := env.Players.Get(person.ID)
		entry := personJSON{Name: who.Name, Guest: who.Guest, Racing: person.Racing}
		if person.Level.Pack != "" {
			entry.Level = person.Level.String()
		}
		list, rows = append(list, entry), append(rows, []string{who.Label(), person.String()})
	}
	return env.printList(c.JSON, list, rows, "Nobody is playing just now. Be the first: "+env.SSHLine)
}

type dailyCmd struct{ jsonFlag }

func (c *dailyCmd) Run(env *Env) error {
	today, games := env.Daily.Today(), backend.Games()
	report := struct {
		Date   string   `json:"date"`
		Levels []string `json:"levels"`
		Streak int      `json:"streak"`
		Share  string   `json:"share"`
	}{today.String(), []string{today.ID(games[0]).String(), today.ID(games[1]).String()}, env.Streak(today), env.ShareLine(today)}
	if c.JSON {
		return env.printJSON(report)
	}
	return env.printf("%s -t play %s\n%[1]s -t play %[3]s\n%s\n", env.SSHLine, report.Levels[0], report.Levels[1],
		cmp.Or(report.Share, "Your streak is "+backend.Count(report.Streak, "day")+". Win either to add today."))
}

type totalJSON struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Guest  bool   `json:"guest"`
	Points int    `json:"points"`
	Levels int    `json:"levels"`
}

func (c *topCmd) overall(env *Env) error {
	report := struct {
		By      string      `json:"by"`
		Period  string      `json:"period"`
		Players int         `json:"players"`
		Entries []totalJSON `json:"entries"`
		You     *totalJSON  `json:"you,omitempty"`
	}{By: "points", Period: "all", Entries: []totalJSON{}}
	period := leaderboard.AllTime()
	if c.Week {
		period, report.Period = leaderboard.WeekOf(env.Now()), "week"
	}
	rows := [][]string{{"RANK", "NAME", "POINTS", "LEVELS", ""}}
	describe := func(total leaderboard.Total, listed bool) totalJSON {
		who, mark := env.Players.Get(total.Player), ""
		if who.ID == env.Me().ID {
			mark = "< you"
		}
		if listed {
			rows = append(rows, []string{strconv.Itoa(total.Rank), who.Label(), strconv.Itoa(total.Points), strconv.Itoa(total.Levels), mark})
		}
		return totalJSON{total.Rank, who.Name, who.Guest, total.Points, total.Levels}
	}
	totals, size := env.Boards.Overall(period, 0, c.Limit)
	mine, ranked := env.Boards.OverallStanding(period, env.Me().ID)
	unlisted := true
	for _, total := range totals {
		report.Entries = append(report.Entries, describe(total, true))
		unlisted = unlisted && total != mine
	}
	if report.Players = size; ranked {
		report.You = new(describe(mine, unlisted))
	}
	switch {
	case c.JSON:
		return env.printJSON(report)
	case size == 0:
		return env.printf("Nobody has points yet. %s\n", backend.PointsRule)
	}
	return env.printTable(rows)
}
