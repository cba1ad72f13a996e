package backend

import (
	"context"
	"slices"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Day is how the player has done on a day's levels.
type Day struct {
	Date daily.Day
	// Results has one for each game.
	Results []DailyResult
	// Streak is as of that day.
	Streak int
}

// DailyResult is a daily level, and the player's entry on its main board if Won.
type DailyResult struct {
	ID    levels.ID
	Game  *levels.Game
	Par   int
	Entry leaderboard.Entry
	Won   bool
	// Unranked is set if the player won it on its day, but has no entry for that.
	Unranked bool
}

// Today returns the current day.
func (c *Client) Today() daily.Day { return c.s.Daily.Today() }

// FirstDay returns the first day that has dailies.
func (c *Client) FirstDay() daily.Day { return c.s.Daily.Since() }

// Day returns the player's results on a day.
func (c *Client) Day(date daily.Day) Day { return Day{date, c.DailyResults(date), c.Streak(date)} }

// DailyResults returns one for each game.
func (c *Client) DailyResults(day daily.Day) []DailyResult { return c.dailyResultsOf(c.Me().ID, day) }

func (c *Client) dailyResultsOf(id player.ID, day daily.Day) (results []DailyResult) {
	for _, game := range c.s.Games {
		result := DailyResult{ID: day.ID(game), Game: game}
		if level, made := c.s.Daily.Known(result.ID); made {
			result.Par = level.Par
			result.Entry, result.Won = c.s.Boards.Standing(leaderboard.MainBoard(level.Info), id)
			result.Unranked = !result.Won && c.s.Referee.Finished(id, level.Key)
		}
		results = append(results, result)
	}
	return results
}

// Streak counts the days in a row, up to a day, on which the player won a daily, ranked or not.
// Today does not break it before it closes.
func (c *Client) Streak(day daily.Day) int { return c.streakOf(c.Me().ID, day) }

func (c *Client) streakOf(id player.ID, day daily.Day) (days int) {
	wonOn := func(day daily.Day) bool {
		return slices.ContainsFunc(c.dailyResultsOf(id, day), func(r DailyResult) bool { return r.Won || r.Unranked })
	}
	if day == c.Today() && !wonOn(day) {
		day--
	}
	for ; wonOn(day); day-- {
		days++
	}
	return days
}

// AttemptUsed reports whether the player's one attempt at a level is known to be gone.
func (c *Client) AttemptUsed(ctx context.Context, id levels.ID) bool {
	level, err := c.Info(ctx, id)
	if err != nil {
		return false
	}
	used, err := c.s.Play.Store.Attempted(ctx, play.Slot{Player: c.Me().ID, Level: level.Key})
	return err == nil && used
}
