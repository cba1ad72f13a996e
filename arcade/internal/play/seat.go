package play

import (
	"context"
	"math/rand/v2"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Seat is one connection's place at the games.
type Seat struct {
	service   *Service
	visit     *player.Visit
	allowance ration.Allowance
	share     *ration.Share
	saves     *saves
	floods    int
	guest     guestPositions
}

// Seat seats a visitor, until Leave.
func (s *Service) Seat(allowance ration.Allowance, share *ration.Share) *Seat {
	seat := &Seat{service: s, visit: allowance.Visit, allowance: allowance, share: share}
	seat.guest.memory = share.Hold()
	id := seat.visit.Player().ID
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saves[id] == nil {
		s.saves[id] = &saves{owner: id}
	}
	seat.saves = s.saves[id]
	seat.saves.seats++
	return seat
}

// Leave gives up the seat.
func (seat *Seat) Leave() {
	seat.keepGuestPositions()
	s := seat.service
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(seat.saves.last) > 0 {
		s.Outbox.Hurry()
	}
	seat.saves.seats--
	if seat.saves.seats == 0 {
		delete(s.saves, seat.saves.owner)
	}
}

// NoteFlood records that the connection's input is being held back, which
// spreads out keys that came together. No run against the clock that is under way will rank.
func (seat *Seat) NoteFlood() { seat.floods++ }

// Open begins a game whose win is ranked, until the game's Close. A level
// without a clock resumes where the player left it.
func (seat *Seat) Open(ctx context.Context, level levels.Level) (*Game, error) {
	game, err := seat.Practice(level)
	game.ranked = true
	if err == nil && seat.Assisted(WallsKey(level.Board)) {
		err = seat.Assist(level.Key)
	}
	switch {
	case err != nil:
	case game.OneAttempt():
		// Only a forecast, so a failure is no matter: Claim decides.
		game.spent, _ = seat.service.Store.Attempted(ctx, Slot{seat.visit.Player().ID, level.Key})
	case !game.Timed():
		err = game.resume(ctx)
	}
	if err != nil {
		game.memory.Release()
		return nil, err
	}
	return game, nil
}

// Practice begins a game that is neither saved nor ranked, until the game's Close.
func (seat *Seat) Practice(level levels.Level) (*Game, error) {
	game := &Game{
		seat: seat, level: level, history: newHistory(level), memory: seat.share.Hold(),
		start: seat.service.Now(), token: rand.Int64(),
	}
	game.hidden = game.Timed()
	return game, game.reserve(0)
}

func newHistory(level levels.Level) *games.History {
	return games.NewHistory(games.NewAttempt(level.Board).Limit(MaxMoves))
}

// replay runs work that makes a number of moves, in its turn if that is much work.
func (seat *Seat) replay(ctx context.Context, level levels.Info, moves int, work func()) error {
	// A push copies the boxes, which on a large board takes longer than the rest of it.
	const cheapMoves, squaresPerMove = 5000, 500
	if moves*(1+level.Width*level.Height/squaresPerMove) > cheapMoves {
		return seat.share.Costly(ctx, work)
	}
	work()
	return nil
}
