package command

import (
	"cmp"
	"slices"
	"strconv"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

// standings prints those of all time, of the week or of a pack.
func (c *topCmd) standings(env *Env) error {
	which, err := report.RankingNamed(env.Ctx, env.Client, c.Level, c.Week)
	if err != nil {
		return err
	}
	if c.JSON {
		return env.printJSON(report.StandingsOf(env.Client, which, c.Limit))
	}
	page := env.Standings(which.Name, 0, c.Limit)
	mine, ranked := env.Total(which.Name, env.Me().ID)
	if page.Players == 0 {
		return env.printf("Nobody has %s yet. %s\n", page.Rule, words.Rule(page.Rule))
	}
	if ranked && !slices.ContainsFunc(page.Totals, func(t leaderboard.Total) bool { return t.Player == mine.Player }) {
		page.Totals = append(page.Totals, mine)
	}
	return env.printTotals(page, contest.Contest{})
}

// printTotals prints standings, with a column for each level if they are a contest's.
func (env *Env) printTotals(page leaderboard.Page, of contest.Contest) error {
	heading := []string{"RANK", "NAME", "POINTS", "LEVELS"}
	if page.Rule == leaderboard.ByLevels {
		heading = []string{"RANK", "NAME", "LEVELS", "SCORE"}
	}
	for _, level := range of.Levels {
		heading = append(heading, "L"+strconv.Itoa(level.ID.Number))
	}
	rows := [][]string{append(heading, "")}
	for _, total := range page.Totals {
		first, second := strconv.Itoa(total.Points), strconv.Itoa(total.Levels)
		if page.Rule == leaderboard.ByLevels {
			first, second = second, words.TotalScore(total.Score)
		}
		row := []string{strconv.Itoa(total.Rank), env.Player(total.Player).Label(), first, second}
		for _, level := range of.Levels {
			result := env.ContestResult(of, total.Player, level)
			row = append(row, cmp.Or(words.ContestCell(of.Rule, level, result), "-"))
		}
		rows = append(rows, append(row, env.ownMark(total.Player)))
	}
	return env.printTable(rows)
}
