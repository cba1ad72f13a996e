package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"ssh-arcade/arcade/internal/daily"
)

// ErrAttemptUsed is why a later run on today's maze is not ranked.
var ErrAttemptUsed = errors.New("today's maze gives one ranked attempt, and yours is used")

// OneAttempt reports whether the game is today's daily against the clock.
func (g *Game) OneAttempt() bool {
	return g.ranked && g.Timed() && daily.Sealed(g.level.ID, g.seat.service.Now())
}

// Spent reports whether the player's one ranked attempt is gone, and not this run's.
func (g *Game) Spent() bool { return g.spent }

// Claim uses up the one ranked attempt, durably, so that no dropped line or
// crash gives it back. It comes before RevealClaimed, and may run in a command.
func (g *Game) Claim(ctx context.Context) (first bool, err error) {
	s, slot := g.seat.service, Slot{g.seat.visit.Retain(), g.level.Key}
	err = s.storeFor(ctx, slot.Player, func(ctx context.Context) (err error) {
		first, err = s.Store.ClaimAttempt(ctx, slot, g.token, s.Now())
		return err
	})
	if err != nil {
		return false, fmt.Errorf("the arcade cannot save just now, so your attempt has to wait: %w", err)
	}
	return first, nil
}

// RevealClaimed is Reveal, given what Claim said.
func (g *Game) RevealClaimed(first bool) {
	g.spent, g.claimed, g.token = !first, first, rand.Int64()
	g.Reveal()
}
