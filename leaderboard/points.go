package leaderboard

import (
	"cmp"
	"slices"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

const (
	// parPoints is what a run at par earns, and beatenPoints what beating it adds.
	parPoints, beatenPoints = 100, 10
	// A time earns instantPoints if it is zero, and medalStep fewer at each medal: 100 at the author's, 40 at bronze.
	instantPoints, medalStep = 120, 20
)

// Points returns what a win earns: by its time where the level has medals, else by its moves
// against par. It is at least 1, unless the level has neither.
func Points(level levels.Info, score games.Score) int {
	switch {
	case level.Medals.Exist():
		return max(timePoints(level.Medals, score.Time.Truncate(time.Millisecond)), 1) // as it is stored
	case level.ParBeatenBy(score):
		return parPoints*level.Par/score.Moves + beatenPoints
	case level.Par > 0:
		return max(parPoints*level.Par/max(score.Moves, level.Par), 1)
	default:
		return 0
	}
}

// timePoints falls in a straight line from each medal to the next, and after bronze as 1 ÷ time.
func timePoints(medals levels.Medals, took time.Duration) int {
	points, better := instantPoints, time.Duration(0)
	for medal := levels.AuthorMedal; medal >= levels.Bronze; medal-- {
		points -= medalStep
		if took <= medals[medal] {
			return points + int(medalStep*(medals[medal]-took)/(medals[medal]-better))
		}
		better = medals[medal]
	}
	return int(time.Duration(points) * better / took)
}

// Sum is what a player's best runs on some levels come to.
type Sum struct {
	Points, Levels int
	// Score has the time of the levels that are ranked by time, and the moves and pushes of the others.
	Score games.Score
}

// add counts a run, or with a sign of -1 takes it out again.
func (s *Sum) add(sign int, level levels.Info, score games.Score) {
	s.Points += sign * Points(level, score)
	s.Levels += sign
	if MainBoard(level).By == games.ByTime {
		s.Score.Time += time.Duration(sign) * score.Time.Truncate(time.Millisecond)
	} else {
		s.Score.Moves += sign * score.Moves
		s.Score.Pushes += sign * score.Pushes
	}
}

// Rule says which of two sums ranks ahead. Those that it cannot tell apart share a rank.
type Rule string

// The rules.
const (
	ByPoints Rule = "points"
	// ByLevels goes by the most levels won, and then by the fewest moves, the fewest pushes and the least time.
	ByLevels Rule = "levels"
)

// RuleFor returns ByPoints if every level has a par, and else ByLevels.
func RuleFor(list []levels.Info) Rule {
	if slices.ContainsFunc(list, func(level levels.Info) bool { return level.Par == 0 }) {
		return ByLevels
	}
	return ByPoints
}

func (r Rule) compare(a, b *Sum) int {
	if r == ByPoints {
		return cmp.Compare(b.Points, a.Points)
	}
	return cmp.Or(
		cmp.Compare(b.Levels, a.Levels), cmp.Compare(a.Score.Moves, b.Score.Moves),
		cmp.Compare(a.Score.Pushes, b.Score.Pushes), cmp.Compare(a.Score.Time, b.Score.Time),
	)
}
