package store

import (
	"database/sql"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// countedRuns are those that count in a final contest.
const countedRuns = `runs r JOIN contest_levels l ON l.key = r.level JOIN contests c ON c.id = l.contest
	WHERE c.final AND r.at < c.ends AND NOT r.assisted AND NOT r.voided`

// inFinalContest is a condition on a row of runs.
const inFinalContest = `level IN (SELECT key FROM contest_levels JOIN contests c ON c.id = contest WHERE c.final)`

// keepBetterResults leaves two players with the better of their places in each final contest. The
// other's runs count as assisted, or linking would add them up to a place that neither had won.
func keepBetterResults(b *batch, from, into player.ID) {
	shared := allIn(b, `SELECT `+contestColumns+` FROM contests WHERE id IN (
		SELECT c.id FROM `+countedRuns+` AND r.player IN ($1, $2) GROUP BY c.id HAVING count(DISTINCT r.player) = 2)`,
		scanContest, from, into)
	for _, c := range shared {
		var list []levels.Info
		for i, level := range allIn(b, selectContestLevels, scanContestLevel, c.ID) {
			list = append(list, c.Describe(i+1, level).Info)
		}
		worse := from
		if c.Ranking(list).Compare(countedRunsOf(b, c, from), countedRunsOf(b, c, into)) < 0 {
			worse = into
		}
		b.exec(`UPDATE runs SET assisted = true WHERE id IN (
			SELECT r.id FROM `+countedRuns+` AND r.player = $1 AND c.id = $2)`, worse, c.ID)
	}
}

func countedRunsOf(b *batch, c contest.Stored, id player.ID) []leaderboard.Run {
	const columns = `r.level, l.game, r.moves, r.pushes, r.millis, r.at`
	return allIn(b, `SELECT `+columns+` FROM `+countedRuns+` AND r.player = $1 AND c.id = $2`,
		func(rows *sql.Rows, run *leaderboard.Run) (err error) {
			var (
				game       string
				millis, at int64
			)
			if err := rows.Scan(&run.Level, &game, &run.Score.Moves, &run.Score.Pushes, &millis, &at); err != nil {
				return err
			}
			run.Score.Time, run.At = time.Duration(millis)*time.Millisecond, time.UnixMilli(at)
			run.Game, err = gameNamed(game)
			return err
		}, id, c.ID)
}
