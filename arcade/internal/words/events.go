package words

import (
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Event completes a sentence that begins with the player's name. It is empty for an event from a later release.
func Event(e presence.Event) string {
	switch game, known := levels.GameNamed(e.Game); {
	case known && e.Kind == presence.RecordSet:
		return fmt.Sprintf("set a record on %s: %s", e.Level, Spell(e.Score, game.Metrics[0]))
	case e.Kind == presence.ParBeaten:
		return fmt.Sprintf("BEAT PAR on %s: %d moves for %d", e.Level, e.Score.Moves, e.Par)
	case e.Kind == presence.SeasonWon:
		return fmt.Sprintf("won the %s ladder of %s", e.Ladder.Name, Season(e.Ladder.Season))
	case e.Kind == presence.ContestWon:
		return fmt.Sprintf("won the contest %s, of %s", e.Level.Pack, Count(e.Racers, "player"))
	case known && e.Kind == presence.RaceWon:
		return fmt.Sprintf("won a %s race of %d in %.1f s", game.Name, e.Racers, e.Score.Time.Seconds())
	default:
		return ""
	}
}

// Doing says what a player is at.
func Doing(d presence.Doing) string {
	switch {
	case d.Seeking:
		return "wants a race"
	case d.Watching:
		return "watching"
	case d.Rushing:
		return "in a rush"
	case d.Racing:
		return "racing"
	case d.Level != levels.ID{}:
		return d.Level.String()
	default:
		return "in the lobby"
	}
}

// ShareLine sums up a player's day without giving away a move. It is empty if nothing was won.
func ShareLine(day backend.Day, arcade, sshLine string) string {
	var parts []string
	for _, result := range day.Results {
		switch name, over := result.Game.Name, result.Entry.Score.Moves-result.Par; {
		case result.Unranked:
			parts = append(parts, name+" unranked")
		case !result.Won:
		case result.Game.Metrics[0] == games.ByTime:
			parts = append(parts, fmt.Sprintf("%s in %.1f s", name, result.Entry.Score.Time.Seconds()))
		case over == 0:
			parts = append(parts, name+" at par")
		default:
			parts = append(parts, fmt.Sprintf("%s par+%d", name, over))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	summary := strings.Join(parts, ", ")
	return strings.TrimSpace(fmt.Sprintf("%s %s: %s, streak %d. %s", arcade, day.Date, summary, day.Streak, sshLine))
}
