package play

import (
	"context"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/levels"
)

// Visitor is one connection's games.
type Visitor struct {
	service   *Service
	visit     *player.Visit
	allowance quota.Allowance
	share     *quota.Share
	saves     *saves
	guest     guestPositions
}

// Visitor begins a connection's games, until Leave.
func (s *Service) Visitor(allowance quota.Allowance, share *quota.Share) *Visitor {
	v := &Visitor{service: s, visit: allowance.Visit, allowance: allowance, share: share}
	v.guest.memory = share.Hold()
	id := v.visit.Player().ID
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saves[id] == nil {
		s.saves[id] = &saves{owner: id}
	}
	v.saves = s.saves[id]
	v.saves.visitors++
	return v
}

// Leave ends them.
func (v *Visitor) Leave() {
	s := v.service
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(v.saves.last) > 0 {
		s.Outbox.Hurry()
	}
	v.saves.visitors--
	if v.saves.visitors == 0 {
		delete(s.saves, v.saves.owner)
	}
}

// Open begins a game whose win is ranked, until the game's Close. One with Undo resumes where the player left it.
func (v *Visitor) Open(ctx context.Context, level levels.Level) (*Game, error) {
	game, err := v.newGame(level, true)
	switch {
	case err != nil:
	case game.OneAttempt():
		// Only a forecast, so a failure is no matter: Claim decides.
		game.claim.spent, _ = v.service.Store.Attempted(ctx, Slot{v.visit.Player().ID, level.Key})
	case level.Game.Undo:
		err = game.resume(ctx)
	}
	if err != nil {
		game.memory.Release()
		return nil, err
	}
	return game, nil
}

// Practice begins a game that is neither saved nor ranked, until the game's Close.
func (v *Visitor) Practice(level levels.Level) (*Game, error) { return v.newGame(level, false) }

func (v *Visitor) newGame(level levels.Level, ranked bool) (*Game, error) {
	game := &Game{visitor: v, level: level, ranked: ranked, memory: v.share.Hold()}
	game.terms = v.service.Referee.Terms(v.allowance, level)
	if level.Game.Hidden {
		game.veiled = level.Veiled()
	}
	game.begin()
	return game, game.reserve(0)
}

// replay runs work that makes a number of moves, in its turn if that is much work.
func (v *Visitor) replay(ctx context.Context, level levels.Info, moves int, work func()) error {
	// A push copies the boxes, which on a large board takes longer than the rest of it.
	const cheapMoves, squaresPerMove = 5000, 500
	if moves*(1+level.Width*level.Height/squaresPerMove) > cheapMoves {
		return v.share.Costly(ctx, work)
	}
	work()
	return nil
}
