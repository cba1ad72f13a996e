package command

import (
	"cmp"
	"strconv"

	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
)

type ladderCmd struct {
	Name   string `arg:"" help:"sokoban, maze or race."`
	Season string `placeholder:"YYYY-MM" help:"An earlier season."`
	Limit  int    `default:"10" help:"How many entries."`
	jsonFlag
}

func (c *ladderCmd) Validate() (err error) {
	if c.Season != "" {
		_, err = ladder.ParseSeason(c.Season)
	}
	return cmp.Or(checkLimit(c.Limit), err)
}

func (c *ladderCmd) Run(env *Env) error {
	key := ladder.Key{Name: c.Name, Season: env.Season()}
	if c.Season != "" {
		key.Season, _ = ladder.ParseSeason(c.Season) // Validate has
	}
	if err := env.CheckLadder(key); err != nil {
		return err
	}
	if err := env.Share().Hold().Set(c.Limit * rowBytes); err != nil {
		return err
	}
	if !c.JSON {
		return env.printLadder(key, c.Limit)
	}
	return env.printJSON(report.LadderOf(env.Client, key, c.Limit))
}

func (env *Env) printLadder(key ladder.Key, limit int) error {
	top, players := env.Ladder(key, 0, limit)
	open := key.Season == env.Season()
	switch {
	case players == 0 && !open:
		return env.printf("Nobody played on the %s ladder in %s.\n", key.Name, words.Season(key.Season))
	case players == 0 && key.Name == ladder.Race:
		return env.printf("Nobody is on this ladder yet. Be the first: %s -t race\n", env.SSHLine())
	case players == 0:
		return env.printf("Nobody is on this ladder yet. Be the first: %s -t rush %s\n", env.SSHLine(), key.Name)
	}
	rows := append([][]string{{"RANK", "NAME", "SCORE", "PLAYED", "", ""}}, env.placeRows(top)...)
	mine, row, placed := env.PlaceOn(key)
	if placed && row-report.Neighbours > limit {
		rows = append(rows, []string{"..."})
	}
	if placed {
		rows = append(rows, env.placeRows(report.Around(env.Client, key, row, limit))...)
	}
	state := words.SeasonState(key.Season, env.SeasonClosed(key.Season), env.Now())
	err := env.printf("The %s ladder of %s: %s, %s.\n", key.Name, words.Season(key.Season), words.Count(players, "player"), state)
	if err == nil {
		err = env.printTable(rows)
	}
	if err == nil && placed && open {
		err = env.printf("%s\n", words.NextPlace(mine))
	}
	return err
}

func (env *Env) placeRows(places []ladder.Place) (rows [][]string) {
	for _, p := range places {
		var provisional string
		if p.Provisional {
			provisional = "provisional"
		}
		rows = append(rows, []string{
			strconv.Itoa(p.Rank), env.Player(p.Player).Label(), strconv.Itoa(p.Score), words.Played(p),
			provisional, env.ownMark(p.Player),
		})
	}
	return rows
}
