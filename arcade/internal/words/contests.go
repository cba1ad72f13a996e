package words

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Clock spells the time that is left as a countdown shows it, rounded up: 4:05, or 1:04:05.
func Clock(left time.Duration) string {
	seconds := int((max(left, 0) + time.Second - 1) / time.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Wait is Clock, or the nearest number of days from two days up.
func Wait(left time.Duration) string {
	const day = 24 * time.Hour
	if left >= 2*day {
		return Count(int(left.Round(day)/day), "day")
	}
	return Clock(left)
}

// ContestStatus says how far a contest has come.
func ContestStatus(c contest.Contest, now time.Time) string {
	switch {
	case c.State == contest.Upcoming:
		return "starts in " + Wait(c.Starts.Sub(now))
	case c.Counts(now):
		return Wait(c.Ends.Sub(now)) + " left"
	case c.State == contest.Running:
		return "time is up"
	default:
		return "final"
	}
}

// Moment spells a time to the minute.
func Moment(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }

// ContestCell is a level's figure in a contest's standings: the points, or else the moves or the seconds.
// It is empty if the level is not won.
func ContestCell(rule leaderboard.Rule, level levels.Info, result backend.LevelResult) string {
	switch by := level.Game.Metrics[0]; {
	case !result.Won:
		return ""
	case rule == leaderboard.ByPoints:
		return strconv.Itoa(result.Points)
	case by == games.ByTime:
		return fmt.Sprintf("%.3f", result.Score.Time.Seconds())
	default:
		return strconv.Itoa(result.Score.Value(by))
	}
}

// ContestTotal spells what a place in a contest goes by.
func ContestTotal(rule leaderboard.Rule, sum leaderboard.Sum) string {
	if rule == leaderboard.ByPoints {
		return Count(sum.Points, "point")
	}
	return Count(sum.Levels, "level")
}

// Length spells how long something lasts, such as 1 h 30 min.
func Length(d time.Duration) string {
	var parts []string
	for _, unit := range []struct {
		size time.Duration
		name string
	}{{24 * time.Hour, "d"}, {time.Hour, "h"}, {time.Minute, "min"}, {time.Second, "s"}} {
		if d >= unit.size {
			parts, d = append(parts, fmt.Sprintf("%d %s", d/unit.size, unit.name)), d%unit.size
		}
	}
	return strings.Join(parts, " ")
}
