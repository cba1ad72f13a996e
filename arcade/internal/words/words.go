// Package words spells scores and events, for every front alike.
package words

import (
	"fmt"
	"strconv"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Seconds spells a time as scores show it.
func Seconds(d time.Duration) string { return fmt.Sprintf("%.3f s", d.Seconds()) }

// Count spells a number of things whose plural takes an s, or es after sh or x.
func Count(n int, thing string) string {
	switch last := thing[len(thing)-1]; {
	case n == 1:
		return "1 " + thing
	case last == 'h' || last == 'x':
		return strconv.Itoa(n) + " " + thing + "es"
	default:
		return strconv.Itoa(n) + " " + thing + "s"
	}
}

// Spell gives the part of a score that a metric ranks, with its unit.
func Spell(score games.Score, by games.Metric) string {
	switch by {
	case games.ByTime:
		return Seconds(score.Time)
	case games.ByPushes:
		return Count(score.Pushes, "push")
	default:
		return Count(score.Moves, "move")
	}
}

// Columns returns the two parts of a score that are worth showing for a game,
// the one that usually ranks first.
func Columns(game *levels.Game) [2]games.Metric {
	if len(game.Metrics) > 1 {
		return [2]games.Metric(game.Metrics)
	}
	return [2]games.Metric{game.Metrics[0], games.ByMoves}
}
