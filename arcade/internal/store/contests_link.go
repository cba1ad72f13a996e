package store

import (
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
	shared := allIn(b, selectContests+`WHERE id IN (
		SELECT c.id FROM `+countedRuns+` AND r.player IN ($1, $2) GROUP BY c.id HAVING count(DISTINCT r.player) = 2)`,
		contestColumns, from, into)
	for _, c := range shared {
		var list []levels.Info
		for i, level := range allIn(b, selectContestLevels, contestLevelColumns, c.ID) {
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
		func(r *leaderboard.Run) []any {
			took := asDuration(&r.Score.Time, time.Millisecond)
			return []any{&r.Level, asGame(&r.Game), &r.Score.Moves, &r.Score.Pushes, took, asTime(&r.At)}
		}, id, c.ID)
}
