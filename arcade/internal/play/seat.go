package play

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

const (
	// maxGuestGames bounds the positions that one guest's connection remembers.
	maxGuestGames = 64
	// readTimeout is how long a level waits for its saved position.
	readTimeout = 2 * time.Second
)

// Seat is one connection's place at the games.
type Seat struct {
	service *Service
	visit   *player.Visit
	desk    *desk
	floods  int

	// A guest cannot come back, so its positions stay here.
	mu         sync.Mutex
	guestGames map[levels.Key]*Game
}

// Seat seats a visitor, until Leave.
func (s *Service) Seat(visit *player.Visit) *Seat {
	id := visit.Player().ID
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.desks[id] == nil {
		s.desks[id] = &desk{owner: id}
	}
	s.desks[id].seats++
	return &Seat{service: s, visit: visit, desk: s.desks[id]}
}

// Leave gives up the seat.
func (seat *Seat) Leave() {
	s := seat.service
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(seat.desk.saves) > 0 && !s.failing {
		signal(s.left)
	}
	if seat.desk.seats--; seat.desk.seats == 0 {
		delete(s.desks, seat.desk.owner)
	}
}

// NoteFlood records that the connection's input is being held back, which
// spreads out keys that came together. No run against the clock that is under way will rank.
func (seat *Seat) NoteFlood() { seat.floods++ }

// Open begins a game whose win is ranked. A level without a clock resumes where
// the player left it.
func (seat *Seat) Open(ctx context.Context, level levels.Level) (*Game, error) {
	game := seat.Practice(level)
	game.ranked = true
	if walls := WallsKey(level.Board); walls != level.Key && seat.Assisted(walls) {
		seat.Assist(level.Key)
	}
	if game.Timed() {
		if game.OneAttempt() {
			// Only a forecast, so a failure is no matter: Claim decides.
			game.spent, _ = seat.service.Store.Attempted(ctx, Slot{seat.visit.Player().ID, level.Key})
		}
		return game, nil
	}
	seat.service.mu.Lock()
	game.lastSave = seat.desk.saves[level.Key].serial
	seat.service.mu.Unlock()
	position, err := seat.position(ctx, level.Key)
	if err != nil {
		game.unresumed = true
		return game, nil //nolint:nilerr // play goes on without the store
	}
	attempt, err := games.Resume(level.Board, position.History, position.Done)
	if err != nil {
		seat.service.Log.Warn("a saved position does not replay; starting afresh", "level", level.ID, "error", err)
		return game, nil
	}
	game.attempt, game.start = attempt, game.start.Add(-attempt.Score().Time)
	return game, nil
}

// Practice begins a game that is neither saved nor ranked.
func (seat *Seat) Practice(level levels.Level) *Game {
	game := &Game{seat: seat, level: level, attempt: games.NewAttempt(level.Board), start: seat.service.Now(), token: rand.Int64()}
	game.hidden = game.Timed()
	return game
}

func (seat *Seat) position(ctx context.Context, level levels.Key) (Position, error) {
	s, who := seat.service, seat.visit.Player()
	position := Position{Slot: Slot{who.ID, level}}
	s.mu.Lock()
	game := s.unsaved[position.Slot]
	s.mu.Unlock()
	if game == nil {
		seat.mu.Lock()
		game = seat.guestGames[level]
		seat.mu.Unlock()
	}
	switch {
	case game != nil:
		position.History, position.Done, _ = game.snapshot()
		return position, nil
	case who.Guest:
		return position, nil
	default:
		ctx, cancel := context.WithTimeout(ctx, readTimeout)
		defer cancel()
		return s.Store.Position(ctx, position.Slot)
	}
}

// remember notes that a game's position has changed.
func (seat *Seat) remember(game *Game) {
	guest := seat.visit.Player().Guest
	seat.mu.Lock()
	switch {
	case !guest:
		delete(seat.guestGames, game.level.Key) // from before a link
	case seat.guestGames == nil:
		seat.guestGames = map[levels.Key]*Game{game.level.Key: game}
	case len(seat.guestGames) < maxGuestGames || seat.guestGames[game.level.Key] != nil:
		seat.guestGames[game.level.Key] = game
	}
	seat.mu.Unlock()
	if guest {
		return
	}
	s, slot := seat.service, Slot{seat.visit.Retain(), game.level.Key}
	s.mu.Lock()
	defer s.mu.Unlock()
	if seat.desk.allows(game) {
		s.unsaved[slot] = game
		signal(s.changed)
	}
}

// WallsKey is the key of a level without any time limit of its own. Help is
// recorded under it too, since another limit leaves the routes the same.
func WallsKey(board games.Level) levels.Key {
	if m, isMaze := board.(*maze.Level); isMaze && m.OwnLimit() > 0 {
		if plain, err := maze.New(m.Grid(), 0); err == nil {
			board = plain
		}
	}
	return levels.KeyOf(board)
}

// Assisted reports whether the player has had help with a level.
func (seat *Seat) Assisted(level levels.Key) bool {
	s, slot := seat.service, Slot{seat.visit.Player().ID, level}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.assisted[slot]
}

// Assist puts the player's later runs on a level on the assisted board, on
// every connection and for good.
func (seat *Seat) Assist(level levels.Key) {
	s, slot := seat.service, Slot{seat.visit.Retain(), level}
	s.mu.Lock()
	known := s.assisted[slot]
	s.assisted[slot] = true
	s.mu.Unlock()
	if !known {
		s.Owe(slot.Player, func(ctx context.Context) error { return s.Store.AddAssist(ctx, slot) })
	}
}
