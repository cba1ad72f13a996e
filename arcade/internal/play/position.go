package play

import (
	"context"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

const (
	// readTimeout is how long a level waits for its saved position.
	readTimeout = 2 * time.Second
	// A saved position takes about this much, and is paid for a step at a time.
	savedMoveBytes, storageStep = 3, 1 << 10
)

// saves is what one player's connections know of each other's saving. The Service's lock guards it.
type saves struct {
	owner player.ID
	seats int
	last  map[levels.Key]save
}

// save is the last saving of a position.
type save struct{ serial, moves int }

// allows reports whether a game may save its position, and notes it if so. One
// that another connection has overtaken may not until it has caught up, or a
// stray key in a forgotten window would cost a long solve.
func (s *saves) allows(game *Game) bool {
	last, moves := s.last[game.level.Key], game.Score().Moves
	if game.Phase() == Won {
		moves = 0
	}
	if last.serial != game.lastSave && last.moves > moves {
		return false
	}
	if s.last == nil {
		s.last = map[levels.Key]save{}
	}
	game.lastSave = last.serial + 1
	s.last[game.level.Key] = save{game.lastSave, moves}
	return true
}

// resume brings back the player's position, if there is one.
func (g *Game) resume(ctx context.Context) error {
	s := g.seat.service
	s.mu.Lock()
	g.lastSave = g.seat.saves.last[g.level.Key].serial
	s.mu.Unlock()
	saved, err := g.seat.position(ctx, g.level.Key)
	if err != nil {
		g.unresumed = true
		return nil //nolint:nilerr // play goes on without the store
	}
	if err := g.reserve(saved.Moves.Len() + saved.Checkpoints.Len()); err != nil {
		return err
	}
	var (
		history *games.History
		damage  error
	)
	err = g.seat.replay(ctx, g.level.Info, saved.Done, func() { history, damage = games.Resume(g.level.Board, saved) })
	switch {
	case err != nil:
		return err
	case damage != nil:
		s.Log.Warn("a saved position does not replay; starting afresh", "level", g.level.ID, "error", damage)
		return nil
	}
	history.Attempt().Limit(MaxMoves)
	g.history, g.paid = history, history.Size()*savedMoveBytes
	g.keepClockAhead()
	return nil
}

func (seat *Seat) position(ctx context.Context, level levels.Key) (games.Saved, error) {
	s, who := seat.service, seat.visit.Player()
	if snapshot, waiting := s.positions.Get(Slot{who.ID, level}); waiting {
		return snapshot(), nil
	}
	if saved, kept := seat.guest.get(level); kept || !who.CanReturn() {
		return saved, nil
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	return s.Store.Position(ctx, Slot{who.ID, level})
}

func (g *Game) savesPosition() bool { return g.ranked && !g.Timed() && !g.unresumed }

// save has the position stored soon. The outbox reads it then, so a key costs no copy.
func (g *Game) save() {
	g.changed = true
	if g.savesPosition() && g.seat.visit.Player().CanReturn() {
		g.unsaved = g.put(g.snapshot)
	}
}

// saveLast leaves the position where nothing leads back to the game and its memory.
func (g *Game) saveLast() {
	if !g.savesPosition() || !g.changed {
		return
	}
	saved := g.snapshot()
	if !g.seat.visit.Player().CanReturn() || g.put(constant(saved)) != nil {
		g.seat.guest.put(g.level.Key, saved)
	}
}

func constant(saved games.Saved) func() games.Saved { return func() games.Saved { return saved } }

func (g *Game) put(snapshot func() games.Saved) error {
	seat, s, bytes := g.seat, g.seat.service, g.history.Size()*savedMoveBytes
	if bytes > g.paid {
		if err := seat.allowance.Store(bytes + storageStep - g.paid); err != nil {
			return fmt.Errorf("your position is not saved: %w", err)
		}
		g.paid = bytes + storageStep
	}
	seat.guest.drop(g.level.Key)
	slot := Slot{seat.visit.Retain(), g.level.Key}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !seat.saves.allows(g) {
		return nil
	}
	if err := s.positions.Put(slot.Player, slot, snapshot, bytes); err != nil {
		return fmt.Errorf("your position is not saved: %w", err)
	}
	return nil
}

// snapshot returns what there is to resume. A level that is won opens at its
// start, with the win to redo. If the win was refused, it opens a move before it.
func (g *Game) snapshot() games.Saved {
	g.mu.Lock()
	defer g.mu.Unlock()
	attempt := g.history.Attempt()
	if !attempt.State().Won() {
		return g.history.Save()
	}
	saved := games.Saved{Moves: attempt.Log().Pack(), Done: attempt.Score().Moves - 1}
	if g.receipt != nil && g.receipt.Refusal == nil {
		saved.Done = 0
	}
	return saved
}

func (s *Service) storePositions(ctx context.Context, snapshots map[Slot]func() games.Saved) error {
	positions := make(map[Slot]games.Saved, len(snapshots))
	for slot, snapshot := range snapshots {
		positions[slot] = snapshot()
	}
	return s.Store.SavePositions(ctx, positions)
}

func (s *Service) mergePositions(from, into player.ID) {
	for slot, snapshot := range s.positions.Of(into) {
		joint := Slot{into, slot.Level}
		if _, waiting := s.positions.Get(joint); waiting || slot.Player != from {
			continue
		}
		// If there is no room, it is stored under the old ID, which leads to the same player.
		if s.positions.Put(into, joint, snapshot, snapshot().Size()) == nil {
			s.positions.Drop(slot)
		}
	}
}
