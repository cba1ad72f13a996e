package backend

import (
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
)

// Defeats returns the lost records that the player has not been told of, latest first.
// Those that a hidden player has a part in keep until it is shown again.
func (c *Client) Defeats(ctx context.Context) ([]news.Defeat, error) {
	defeats, err := c.s.News.Defeats(ctx, c.Me().ID)
	return slices.DeleteFunc(defeats, func(d news.Defeat) bool {
		return c.s.Players.Hidden(d.By) || c.s.Players.Hidden(d.Player)
	}), err
}

// Dismiss forgets one of Defeats.
func (c *Client) Dismiss(defeat news.Defeat) { c.s.News.Told(defeat) }

// RaceWins counts a player's wins.
func (c *Client) RaceWins(ctx context.Context, id player.ID) (int, error) {
	wins, err := c.s.Store.RaceWins(ctx, id)
	if err != nil {
		return 0, fmt.Errorf("count your race wins: %w", err)
	}
	return wins, nil
}

// LostRecord is how a defeat stands now.
type LostRecord struct {
	Holder       string
	By           games.Metric
	Record, Mine games.Score
	// Contestable is set if the record can be won back.
	Contestable bool
}

// LostRecord describes a defeat, unless the record has been won back or its level is gone.
func (c *Client) LostRecord(d news.Defeat) (lost LostRecord, stands bool) {
	_, isDaily := daily.Of(d.Level)
	if _, made := c.s.Daily.Known(d.Level); isDaily && !made {
		return lost, false // asking would make it
	}
	level, err := c.Info(context.Background(), d.Level)
	if err != nil || level.Key != d.Key {
		return lost, false
	}
	board := leaderboard.MainBoard(level)
	mine, ranked := c.Standing(board)
	top := c.Top(board, 0, 1)
	if !ranked || mine.Rank == 1 || len(top) == 0 {
		return lost, false
	}
	// A daily that has closed is final, and whoever held a record has used any one attempt.
	contestable := !isDaily || c.s.Referee.Sealed(level.Key) && !level.Game.OneAttempt
	return LostRecord{c.Player(top[0].Player).Name, board.By, top[0].Score, mine.Score, contestable}, true
}
