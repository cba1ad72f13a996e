package play

import (
	"context"
	"maps"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

// markBytes is what a mark counts for in the storage ration.
const markBytes = 256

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

// Assist puts the player's later runs on some levels on the assisted board, on
// every connection and for good. After an error, the help must not be given.
func (seat *Seat) Assist(keys ...levels.Key) error {
	for _, level := range keys {
		if seat.Assisted(level) {
			continue
		}
		if err := seat.allowance.Store(markBytes); err != nil {
			return err
		}
		slot := Slot{seat.visit.Retain(), level}
		if _, err := seat.service.assists.Add(slot.Player, slot, 0); err != nil {
			return err
		}
		seat.service.noteAssists(slot)
	}
	return nil
}

func (s *Service) storeAssist(ctx context.Context, slot Slot) error {
	s.noteAssists(slot) // one from before a restart is not in memory
	return s.Store.AddAssist(ctx, slot)
}

func (s *Service) noteAssists(slots ...Slot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range slots {
		s.assisted[slot] = true
	}
}

// RefreshAssists learns of help that a player has had on another node.
func (s *Service) RefreshAssists(ctx context.Context, id player.ID) error {
	slots, err := s.Store.AssistsOf(ctx, id)
	s.noteAssists(slots...)
	return err
}

func (s *Service) mergeAssists(from, into player.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for slot := range s.assisted {
		if slot.Player == from {
			s.assisted[Slot{into, slot.Level}] = true
		}
	}
}

func (s *Service) forgetAssists(id player.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.assisted, func(slot Slot, _ bool) bool { return slot.Player == id })
}
