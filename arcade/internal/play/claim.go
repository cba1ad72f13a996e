package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"
)

// claimTimeout is how long the start of a one-time attempt waits for the store.
const claimTimeout = 5 * time.Second

// Claim is a bid for a one-time attempt. The token lets it know its own row.
type Claim struct {
	Slot
	Token int64 `json:"token"`
}

// claim is a game's standing with its level's one ranked attempt.
type claim struct {
	// bid is this attempt's, once made. Trying again repeats it.
	bid atomic.Pointer[Claim]
	// answer is whether the store has granted the bid, once it has said.
	answer atomic.Pointer[bool]
	// won is set while this attempt is the one, and spent once another has been.
	won, spent bool
}

func (c *claim) giveUp() {
	c.bid.Store(nil)
	c.answer.Store(nil)
	c.spent, c.won = c.spent || c.won, false
}

// OneAttempt reports whether Claim has to come before Reveal for the run to be ranked.
func (g *Game) OneAttempt() bool { return g.ranked && g.terms.OneAttempt() }

// Spent reports whether the player's one ranked attempt is gone, and not this run's.
func (g *Game) Spent() bool { return g.claim.spent }

// Claim uses up the one ranked attempt, durably, so that no dropped line or
// crash gives it back. It may run on another goroutine.
func (g *Game) Claim(ctx context.Context) error {
	s := g.visitor.service
	g.claim.bid.CompareAndSwap(nil, &Claim{Slot{g.visitor.visit.Retain(), g.level.Key}, rand.Int64()})
	bid := *g.claim.bid.Load()
	ctx, cancel := context.WithTimeout(ctx, claimTimeout)
	defer cancel()
	granted, err := false, s.Players.Keep(ctx, bid.Player)
	if err == nil {
		granted, err = s.Store.ClaimAttempt(ctx, bid, s.Now())
	}
	if err != nil {
		return fmt.Errorf("the arcade cannot save just now, so your attempt has to wait: %w", err)
	}
	g.claim.answer.Store(&granted)
	return nil
}

// Reveal shows a hidden level and starts its clock. One that gives one attempt stays hidden until that is claimed.
func (g *Game) Reveal() {
	granted := g.claim.answer.Load()
	if g.Phase() != Waiting || g.OneAttempt() && granted == nil {
		return
	}
	g.claim.won = granted != nil && *granted
	g.claim.spent = g.OneAttempt() && !g.claim.won
	g.attempt.Start(g.now())
}

// returnAttempt gives the one attempt back if it is the server that cuts it short.
func (g *Game) returnAttempt() {
	s, bid := g.visitor.service, g.claim.bid.Load()
	if bid == nil || !s.stopping.Load() || g.Phase().Over() {
		return
	}
	if _, err := s.returns.Add(bid.Player, *bid, 0); err != nil {
		s.Log.Error("a one-time attempt was not given back", "error", err)
	}
}
