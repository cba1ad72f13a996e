package backend

import (
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Games returns the arcade's games, in the order that it shows them.
func Games() [2]*games.Rules { return [2]*games.Rules{sokoban.Rules(), maze.Rules()} }

// GameName spells a game's name for the start of a line.
func GameName(game *games.Rules) string { return strings.ToUpper(game.Name[:1]) + game.Name[1:] }

// Sealed reports whether a level is today's daily, of which nothing may be given away.
func (b *Backend) Sealed(id levels.ID) bool { return daily.Sealed(id, b.Now()) }

// SealedError refuses something, named in the plural, until a daily closes.
func SealedError(what string) error {
	return fmt.Errorf("there are no %s on today's daily until it closes at midnight UTC", what)
}

// DailyResult returns the player's entry on a day's main board.
func (c *Client) DailyResult(day daily.Day, game *games.Rules) (levels.Info, leaderboard.Entry, bool) {
	level, known := c.Daily.Known(day.ID(game))
	if !known {
		return levels.Info{}, leaderboard.Entry{}, false
	}
	entry, won := c.Boards.Standing(play.MainBoard(level.Info), c.Me().ID)
	return level.Info, entry, won
}

// Streak counts the days in a row, up to a day, on which the player won a daily.
// Today does not break it before it closes.
func (c *Client) Streak(day daily.Day) (days int) {
	wonOn := func(day daily.Day) bool {
		for _, game := range Games() {
			if _, _, won := c.DailyResult(day, game); won {
				return true
			}
		}
		return false
	}
	if day == c.Daily.Today() && !wonOn(day) {
		day--
	}
	for ; wonOn(day); day-- {
		days++
	}
	return days
}

// ShareLine sums up the player's day without giving away a move.
func (c *Client) ShareLine(day daily.Day) string {
	var parts []string
	for _, game := range Games() {
		switch level, entry, won := c.DailyResult(day, game); {
		case !won:
		case level.Limit > 0:
			parts = append(parts, fmt.Sprintf("%s in %.1f s", game.Name, entry.Score.Time.Seconds()))
		case entry.Score.Moves == level.Par:
			parts = append(parts, game.Name+" at par")
		default:
			parts = append(parts, fmt.Sprintf("%s par+%d", game.Name, entry.Score.Moves-level.Par))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.TrimSpace(fmt.Sprintf("SSH Arcade %s: %s, streak %d. %s", day, strings.Join(parts, ", "), c.Streak(day), c.SSHLine))
}
