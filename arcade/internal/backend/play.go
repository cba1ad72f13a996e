package backend

import (
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Play begins a ranked game, which the caller closes.
func (c *Client) Play(ctx context.Context, id levels.ID) (*play.Game, error) {
	level, err := c.load(ctx, id)
	if err != nil {
		return nil, err
	}
	return c.visitor.Open(ctx, level)
}

// PlayFile is Play for a level from the player's own computer.
func (c *Client) PlayFile(ctx context.Context, level levels.Level) (*play.Game, error) {
	return c.visitor.Open(ctx, level)
}

// Practice begins a game that is neither saved nor ranked.
func (c *Client) Practice(level levels.Level) (*play.Game, error) { return c.visitor.Practice(level) }

// Replay is a finished run. Its viewers share the moves, which must not be changed.
type Replay struct {
	Level levels.Level
	Log   games.Log
	// Who made the run.
	Who string
}

// Bytes returns the memory that a replay holds.
func (r Replay) Bytes() int { return r.Level.Bytes() + len(r.Log)*games.MoveBytes }

func (c *Client) movesOf(entry leaderboard.Entry) fairplay.Thing {
	if entry.Player == c.Me().ID {
		return fairplay.OwnMoves
	}
	return fairplay.OthersMoves
}

// ReplayHelps reports whether Replay would make the player assisted, or returns why it would be refused.
func (c *Client) ReplayHelps(ctx context.Context, id levels.ID, entry leaderboard.Entry) (bool, error) {
	level, err := c.load(ctx, id)
	if err != nil {
		return false, err
	}
	terms := c.terms(level)
	return terms.Helps(c.movesOf(entry)), terms.Refusal(c.movesOf(entry))
}

// Replay returns an entry's run on a level.
func (c *Client) Replay(ctx context.Context, id levels.ID, entry leaderboard.Entry) (Replay, error) {
	level, err := c.load(ctx, id)
	if err != nil {
		return Replay{}, err
	}
	log, err := c.moves(ctx, level.Info, c.terms(level), entry)
	if err != nil {
		return Replay{}, err
	}
	return Replay{level, log, c.Player(entry.Player).Label()}, nil
}

// ReplayOf returns the run that the player has just made.
func (c *Client) ReplayOf(game *play.Game) (Replay, error) {
	level, err := game.Use(fairplay.OwnMoves)
	return Replay{level, game.Log(), c.Me().Label()}, err
}

// moves reads a run first, so that the player is not marked for one that cannot be shown.
func (c *Client) moves(ctx context.Context, level levels.Info, terms fairplay.Terms, entry leaderboard.Entry) (games.Log, error) {
	if entry.Level != level.Key {
		return nil, fmt.Errorf("that run is not on %s", level.ID)
	}
	memory := c.share.Hold()
	defer memory.Release()
	if err := memory.Set(entry.Score.Moves * games.MoveBytes); err != nil {
		return nil, err
	}
	log, err := c.s.Play.Moves(ctx, entry.Run)
	if err == nil {
		err = terms.Use(c.movesOf(entry))
	}
	if err != nil {
		return nil, err
	}
	return log, nil
}

// Ghosts returns the runs that can be raced in a game: the record, and the player's best.
func (c *Client) Ghosts(game *play.Game) []leaderboard.Entry {
	level := game.Level().Info
	if !game.Ranked() || !level.Game.SharedBoard || !game.Terms().Allows(fairplay.OthersMoves) {
		return nil
	}
	var entries []leaderboard.Entry
	if !game.Terms().Helps(fairplay.OthersMoves) { // choosing a ghost asks nothing
		entries = c.Top(leaderboard.MainBoard(level), 0, 1)
	}
	if best, won := c.Best(level); won && (len(entries) == 0 || entries[0].ID != best.ID) {
		entries = append(entries, best)
	}
	return entries
}

// Ghost returns the moves of one of Ghosts.
func (c *Client) Ghost(ctx context.Context, game *play.Game, entry leaderboard.Entry) (games.Log, error) {
	return c.moves(ctx, game.Level().Info, game.Terms(), entry)
}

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
