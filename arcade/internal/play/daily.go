package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"ssh-arcade/arcade/internal/daily"
)

// claimTimeout is how long the start of a one-time attempt waits for the store.
const claimTimeout = 5 * time.Second

// ErrAttemptUsed is why a later run on today's maze is not ranked.
var ErrAttemptUsed = errors.New("today's maze gives one ranked attempt, and yours is used")

// Claim is a bid for a one-time attempt. The token lets it know its own row.
type Claim struct {
	Slot
	Token int64 `json:"token"`
}

// OneAttempt reports whether the game is today's daily against the clock.
func (g *Game) OneAttempt() bool {
	return g.ranked && g.Timed() && daily.Sealed(g.level.ID, g.seat.service.Now())
}

// Spent reports whether the player's one ranked attempt is gone, and not this run's.
func (g *Game) Spent() bool { return g.spent }

// Claim uses up the one ranked attempt, durably, so that no dropped line or
// crash gives it back. It comes before RevealClaimed, and may run in a command.
func (g *Game) Claim(ctx context.Context) (first bool, err error) {
	s, claim := g.seat.service, Claim{Slot{g.seat.visit.Retain(), g.level.Key}, g.token}
	g.claim.Store(&claim)
	ctx, cancel := context.WithTimeout(ctx, claimTimeout)
	defer cancel()
	err = s.Players.Keep(ctx, claim.Player)
	if err == nil {
		first, err = s.Store.ClaimAttempt(ctx, claim, s.Now())
	}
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

// returnAttempt gives the one attempt back if it is the server that cuts it short.
func (g *Game) returnAttempt() {
	s, claim := g.seat.service, g.claim.Load()
	if claim == nil || !s.stopping.Load() || g.Phase() == Won || g.Phase() == TimeUp {
		return
	}
	if _, err := s.returns.Add(claim.Player, *claim, 0); err != nil {
		s.Log.Error("an attempt at the daily was not given back", "error", err)
	}
}
