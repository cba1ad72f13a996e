package backend

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games"
	"ssh-arcade/levels"
	"ssh-arcade/levels/levelfile"
)

// Submit enters a route that was made elsewhere, and waits until it is stored
// or known to be delayed. It reads the route only if the level takes one.
func (c *Client) Submit(ctx context.Context, id levels.ID, read func() ([]byte, error)) (*play.Receipt, error) {
	level, err := c.load(ctx, id)
	if err == nil {
		err = c.terms(level).Refusal(fairplay.Submission)
	}
	if err == nil {
		err = c.allowance.Spend(quota.Submission)
	}
	if err != nil {
		return nil, err
	}
	text, err := read()
	if err != nil {
		return nil, err
	}
	route, err := c.ReadRoute(ctx, text)
	if err != nil {
		return nil, err
	}
	return c.submit(ctx, level, route)
}

func (c *Client) submit(ctx context.Context, level levels.Level, route string) (*play.Receipt, error) {
	receipt, err := c.visitor.Submit(ctx, level, route)
	if err != nil {
		return nil, err
	}
	select {
	case <-receipt.Tried():
		return receipt, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// ReadRoute reads a route as people save it. One that is long, or has counts to expand, waits its turn.
func (c *Client) ReadRoute(ctx context.Context, text []byte) (route string, err error) {
	read := func() { route, err = levelfile.ReadRoute(text, play.MaxMoves) }
	if len(text) < 4<<10 && !bytes.ContainsAny(text, "0123456789") {
		read()
		return route, err
	}
	busy := c.share.Costly(ctx, read)
	return route, cmp.Or(busy, err)
}

// Solution returns the route of the player's best run on a level: from the main
// board, or else from the assisted one. No metric means the game's usual one.
func (c *Client) Solution(ctx context.Context, id levels.ID, by games.Metric) (string, error) {
	level, err := c.loadWon(ctx, id)
	if err == nil {
		err = c.terms(level).Use(fairplay.OwnMoves)
	}
	if err != nil {
		return "", err
	}
	route, err := c.bestRoute(ctx, level.Info, by)
	return route, cmp.Or(err, c.share.Hold().Set(2*len(route))) // until the client has read it
}

// loadWon is load, but takes from the store a board that the player has won and that has since left its file.
func (c *Client) loadWon(ctx context.Context, id levels.ID) (levels.Level, error) {
	level, changed := c.load(ctx, id)
	if !errors.Is(changed, levels.ErrChanged) {
		return level, changed
	}
	info, err := c.Info(ctx, id)
	if err != nil {
		return level, err
	}
	if _, won := c.Best(info); !won {
		return level, changed
	}
	board, err := c.s.Store.WonBoard(ctx, info.Key)
	return levels.Level{Info: info, Board: board}, err
}

func (c *Client) bestRoute(ctx context.Context, level levels.Info, by games.Metric) (string, error) {
	board, err := BoardOf(level, by, false)
	if err != nil {
		return "", err
	}
	best, won := c.Standing(board)
	if !won {
		board.Assisted = true
		best, won = c.Standing(board)
	}
	if !won {
		return "", fmt.Errorf("you have no ranked run on %s yet", level.ID)
	}
	memory := c.share.Hold()
	defer memory.Release()
	if err := memory.Set(3 * best.Score.Moves); err != nil {
		return "", err
	}
	return c.s.Play.Route(ctx, best.ID)
}
