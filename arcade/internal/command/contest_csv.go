package command

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

// totalBytes is about the memory of a place in standings.
const totalBytes = 128

// formulaStart matches the sign that would begin a formula, full-width ones too. A spreadsheet
// that divides cells at another separator may also begin one in the middle of a field.
var formulaStart = regexp.MustCompile(`(^|[,;\t])([\s\p{Z}"]*[-=+@－＝＋＠])`)

// asText keeps a field from being read as a formula.
func asText(field string) string { return formulaStart.ReplaceAllString(field, "$1'$2") }

func (env *Env) printContestCSV(of contest.Contest) error {
	players := env.Standings(of.Standings(), 0, 0).Players
	if err := env.Share().Hold().Set(players * totalBytes); err != nil {
		return err
	}
	out := csv.NewWriter(env.Share().Paced(env.Ctx, env.Stdout))
	row := []string{"rank", "name", "points", "levels", "guest"}
	if of.Rule == leaderboard.ByLevels {
		row = append(row, "moves", "pushes", "ms")
	}
	for _, level := range of.Levels {
		row = append(row, asText(strings.TrimSpace(level.ID.String()+" "+level.Title)))
	}
	if err := out.Write(row); err != nil {
		return err
	}
	for _, total := range env.Standings(of.Standings(), 0, players).Totals {
		if err := out.Write(env.contestRecord(of, total)); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func (env *Env) contestRecord(of contest.Contest, total leaderboard.Total) []string {
	who, number := env.Player(total.Player), strconv.Itoa
	row := []string{
		number(total.Rank), asText(who.Name), number(total.Points), number(total.Levels), strconv.FormatBool(who.Guest),
	}
	if score := total.Score; of.Rule == leaderboard.ByLevels {
		row = append(row, number(score.Moves), number(score.Pushes), number(int(score.Time.Milliseconds())))
	}
	for _, level := range of.Levels {
		row = append(row, words.ContestCell(of.Rule, level, env.ContestResult(of, total.Player, level)))
	}
	return row
}
