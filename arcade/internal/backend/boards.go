package backend

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// Player returns the player that an entry or an event names. Another who is hidden comes without its name.
func (c *Client) Player(id player.ID) player.Player {
	who := c.s.Players.Get(id)
	if who.Hidden && who.ID == c.Me().ID {
		return c.Me()
	}
	return who
}

// Top returns up to limit entries of a board, after skipping the best few.
func (c *Client) Top(board leaderboard.Board, skip, limit int) []leaderboard.Entry {
	return c.s.Boards.Top(board, skip, limit)
}

// BoardSize returns the number of players on a board.
func (c *Client) BoardSize(board leaderboard.Board) int { return c.s.Boards.Size(board) }

// Standing returns the player's entry on a board, if there is one.
func (c *Client) Standing(board leaderboard.Board) (leaderboard.Entry, bool) {
	return c.s.Boards.Standing(board, c.Me().ID)
}

// Best returns the player's best run on a level, with help if there is none without.
func (c *Client) Best(level levels.Info) (leaderboard.Entry, bool) {
	return c.s.Boards.Best(c.Me().ID, level)
}

// BoardsChanged returns a channel that is closed at the next change to a level's boards.
func (c *Client) BoardsChanged(ctx context.Context, level levels.Key) <-chan struct{} {
	return c.s.Boards.Watch(ctx, level)
}

// Finishers counts the players who have won a level, with help or without.
func (c *Client) Finishers(level levels.Info) int {
	board := leaderboard.MainBoard(level)
	unassisted := c.BoardSize(board)
	board.Assisted = true
	return unassisted + c.BoardSize(board)
}

// Progress is how far a player has come through some levels.
type Progress struct {
	Won, AtPar, Records, Total int
	// BeatPar counts those of AtPar that are below it.
	BeatPar int
	// Medals counts the levels by the best medal earned on each.
	Medals [levels.AuthorMedal + 1]int
}

// Progress counts the player's wins in packs.
func (c *Client) Progress(packs ...levels.Pack) Progress { return c.ProgressOf(c.Me().ID, packs...) }

// ProgressOf counts anyone's wins in packs.
func (c *Client) ProgressOf(id player.ID, packs ...levels.Pack) (progress Progress) {
	for _, pack := range packs {
		progress.Total += len(pack.Levels)
		for _, level := range pack.Levels {
			best, won := c.s.Boards.Best(id, level)
			if !won {
				continue
			}
			progress.Won++
			progress.Medals[level.Medals.Earned(best.Score.Time)]++
			if c.AtPar(level, best) {
				progress.AtPar++
			}
			if c.BeatsPar(level, best) {
				progress.BeatPar++
			}
			if best.Rank == 1 && !best.Assisted {
				progress.Records++
			}
		}
	}
	return progress
}

// AtPar reports whether an entry took no more moves than par, without help.
func (c *Client) AtPar(level levels.Info, entry leaderboard.Entry) bool {
	return !entry.Assisted && entry.Score.Moves <= c.Par(level)
}

// BeatsPar reports whether an entry took fewer moves than the best route known, without help.
func (c *Client) BeatsPar(level levels.Info, entry leaderboard.Entry) bool {
	return !entry.Assisted && entry.Score.Moves < c.Par(level)
}

// BoardOf returns one of a level's boards. An empty metric is the game's usual one.
func BoardOf(level levels.Info, by games.Metric, assisted bool) (leaderboard.Board, error) {
	board := leaderboard.MainBoard(level)
	board.By, board.Assisted = cmp.Or(by, board.By), assisted
	if !slices.Contains(level.Game.Metrics, board.By) {
		return board, fmt.Errorf("%s is not ranked by %s; try --by %s", level.ID, board.By, level.Game.Metrics[0])
	}
	return board, nil
}
