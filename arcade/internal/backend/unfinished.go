package backend

import (
	"context"
	"fmt"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/levels"
)

const (
	// mostUnfinished bounds the levels that are marked as in progress, and unfinishedBytes is what each takes.
	mostUnfinished, unfinishedBytes = 2000, 80
	// continueTries is how many of the latest positions Continuation looks at, since their levels may have gone.
	continueTries     = 16
	unfinishedTimeout = 2 * time.Second
)

// Unfinished has the moves made in each level that a player has left part of the way through.
type Unfinished map[levels.Key]int

// Bytes returns about how much memory it takes.
func (u Unfinished) Bytes() int { return len(u) * unfinishedBytes }

// Unfinished returns the player's levels in progress.
func (c *Client) Unfinished(ctx context.Context) (Unfinished, error) {
	left, err := c.standstills(ctx, mostUnfinished)
	unfinished := make(Unfinished, len(left))
	for _, at := range left {
		unfinished[at.Level] = at.Moves
	}
	return unfinished, err
}

// standstills returns the levels in progress, the latest first. If the store fails, it still has those on their way there.
func (c *Client) standstills(ctx context.Context, limit int) (left []play.Standstill, err error) {
	left = c.visitor.Unstored() // first, since a position leaves the outbox only once it is stored
	if me := c.Me(); me.CanReturn() {
		ctx, cancel := context.WithTimeout(ctx, unfinishedTimeout)
		defer cancel()
		stored, failure := c.s.Store.Unfinished(ctx, me.ID, limit)
		if failure != nil {
			err = fmt.Errorf("saved positions are out of reach just now: %w", failure)
		}
		left = append(left, stored...)
	}
	seen := map[levels.Key]bool{}
	return slices.DeleteFunc(left, func(at play.Standstill) bool {
		outdated := seen[at.Level]
		seen[at.Level] = true
		return outdated || at.Moves == 0
	}), err
}

// Continuation is where a player goes on: a level, and the moves already made in it.
type Continuation struct {
	Level levels.Info
	Moves int
}

// Exists reports whether there is anything left to play.
func (k Continuation) Exists() bool { return k.Level.Game != nil }

// Continuation returns the position that the player left last, or else a level that fits what they have won.
func (c *Client) Continuation(ctx context.Context) (next Continuation, err error) {
	left, err := c.standstills(ctx, continueTries)
	if err != nil {
		return next, err
	}
	err = c.share.Work(ctx, func() {
		next = c.latestListed(left[:min(len(left), continueTries)])
		if !next.Exists() {
			next.Level = c.onward()
		}
	})
	return next, err
}

// latestListed returns the first position whose level the arcade still has.
func (c *Client) latestListed(left []play.Standstill) Continuation {
	if len(left) == 0 {
		return Continuation{}
	}
	packs := c.packsAndDailies()
	for _, at := range left {
		for _, pack := range packs {
			for i := range pack.Levels {
				if pack.Levels[i].Key == at.Level {
					return Continuation{pack.Levels[i], at.Moves}
				}
			}
		}
	}
	return Continuation{}
}
