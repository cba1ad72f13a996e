package backend

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/quota"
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

// Solution returns the route of the player's best run on a level.
func (c *Client) Solution(ctx context.Context, id levels.ID) (string, error) {
	level, err := c.Info(ctx, id)
	if err == nil && c.s.Referee.Sealed(level.Key) {
		_, err = c.use(ctx, id, fairplay.OwnMoves)
	}
	if err != nil {
		return "", err
	}
	best, won := c.Best(level)
	if !won {
		return "", fmt.Errorf("you have no ranked run on %s yet", id)
	}
	if err := c.share.Hold().Set(3 * best.Score.Moves); err != nil {
		return "", err
	}
	return c.s.Play.Route(ctx, best.ID)
}
