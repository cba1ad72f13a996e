package command

import (
	"slices"
	"strconv"
	"strings"

	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

type totalJSON struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Guest  bool   `json:"guest"`
	Points int    `json:"points"`
	Levels int    `json:"levels"`
	// The total score is given where it decides the rank.
	*scoreJSON
}

type standingsJSON struct {
	Pack    string           `json:"pack,omitempty"`
	By      leaderboard.Rule `json:"by"`
	Period  string           `json:"period"`
	Players int              `json:"players"`
	Entries []totalJSON      `json:"entries"`
	You     *totalJSON       `json:"you,omitempty"`
}

// standings prints those of all time, of the week or of a pack.
func (c *topCmd) standings(env *Env) (err error) {
	name := leaderboard.Overall
	report := standingsJSON{Pack: strings.ToLower(strings.TrimSpace(c.Level)), Period: "all", Entries: []totalJSON{}}
	switch {
	case c.Week:
		name, report.Period = leaderboard.ThisWeek, "week"
	case report.Pack != "":
		name, err = env.PackStandings(env.Ctx, report.Pack)
	}
	if err != nil {
		return err
	}
	page := env.Standings(name, 0, c.Limit)
	mine, ranked := env.Total(name, env.Me().ID)
	if c.JSON {
		report.By, report.Players = page.Rule, page.Players
		for _, total := range page.Totals {
			report.Entries = append(report.Entries, env.totalJSON(page.Rule, total))
		}
		if ranked {
			report.You = new(env.totalJSON(page.Rule, mine))
		}
		return env.printJSON(report)
	}
	if page.Players == 0 {
		return env.printf("Nobody has %s yet. %s\n", page.Rule, words.Rule(page.Rule))
	}
	if ranked && !slices.ContainsFunc(page.Totals, func(t leaderboard.Total) bool { return t.Player == mine.Player }) {
		page.Totals = append(page.Totals, mine)
	}
	return env.printTotals(page)
}

func (env *Env) totalJSON(rule leaderboard.Rule, total leaderboard.Total) totalJSON {
	who := env.Player(total.Player)
	described := totalJSON{Rank: total.Rank, Name: who.Name, Guest: who.Guest, Points: total.Points, Levels: total.Levels}
	if rule == leaderboard.ByLevels {
		described.scoreJSON = new(scoreJSONOf(total.Score))
	}
	return described
}

func (env *Env) printTotals(page leaderboard.Page) error {
	rows := [][]string{{"RANK", "NAME", "POINTS", "LEVELS", ""}}
	if page.Rule == leaderboard.ByLevels {
		rows[0] = []string{"RANK", "NAME", "LEVELS", "SCORE", ""}
	}
	for _, total := range page.Totals {
		first, second := strconv.Itoa(total.Points), strconv.Itoa(total.Levels)
		if page.Rule == leaderboard.ByLevels {
			first, second = second, words.TotalScore(total.Score)
		}
		who := env.Player(total.Player).Label()
		rows = append(rows, []string{strconv.Itoa(total.Rank), who, first, second, env.ownMark(total.Player)})
	}
	return env.printTable(rows)
}
