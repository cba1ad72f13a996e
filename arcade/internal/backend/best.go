package backend

import (
	"context"
	"slices"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
)

// OwnBests returns the player's best runs on a game's level: one for each metric, unless that is the same run.
func (c *Client) OwnBests(game *play.Game) (runs []leaderboard.Entry) {
	level := game.Level().Info
	best, won := c.Best(level)
	if !won || !game.Ranked() {
		return nil
	}
	for _, by := range level.Game.Metrics {
		entry, ranked := c.Standing(leaderboard.Board{Level: level.Key, By: by, Assisted: best.Assisted})
		if ranked && !slices.ContainsFunc(runs, func(e leaderboard.Entry) bool { return e.ID == entry.ID }) {
			runs = append(runs, entry)
		}
	}
	return runs
}

// OwnBest returns the moves of one of OwnBests, to play on from. They must not be changed.
func (c *Client) OwnBest(ctx context.Context, game *play.Game, entry leaderboard.Entry) (games.Log, error) {
	log, err := c.moves(ctx, game.Level().Info, game.Terms(), entry)
	if err != nil || !entry.Assisted || slices.ContainsFunc(log, games.Move.Pasted) {
		return log, err
	}
	// The run does not say which of its moves came from elsewhere, so any may have.
	log = slices.Clone(log)
	for i := range log {
		log[i].Marks |= games.Pasted
	}
	return log, nil
}
