package words

import (
	"strings"

	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
)

// How standings are ranked.
const (
	PointsRule = "A level gives 100 × par ÷ moves for your best unassisted run. " +
		"A timed one goes by your time: 40 at bronze, rising to 100 at the author's and beyond."
	LevelsRule = "This pack has levels without a par, so it goes by the most levels won without help, " +
		"and then by their total score."
)

// Rule explains a rule of standings.
func Rule(rule leaderboard.Rule) string {
	if rule == leaderboard.ByLevels {
		return LevelsRule
	}
	return PointsRule
}

// TotalScore spells the parts that a sum of scores has.
func TotalScore(score games.Score) string {
	var parts []string
	for _, by := range []games.Metric{games.ByMoves, games.ByPushes, games.ByTime} {
		if score.Value(by) > 0 {
			parts = append(parts, Spell(score, by))
		}
	}
	return strings.Join(parts, ", ")
}
