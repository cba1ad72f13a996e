package play

import (
	"context"
	"errors"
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

// saving is how a game's position is being saved.
type saving struct {
	lastSave           int // the serial of the last save that this game knows of
	paid               int // bytes of the storage quota
	changed, unresumed bool
	unsaved            error
	offered            bool // the outbox has the latest position, or a better one
}

// Unresumed reports that the store could not be asked for a saved position. The
// game then saves none of its own, which might overwrite a longer one.
func (g *Game) Unresumed() bool { return g.saving.unresumed }

// Unsaved returns why the last move could not be saved, or nil.
func (g *Game) Unsaved() error { return g.saving.unsaved }

// saves is what one player's connections know of each other's saving. The Service's lock guards it.
type saves struct {
	owner    player.ID
	visitors int
	last     map[levels.Key]save
}

// save is the last saving of a position.
type save struct{ serial, moves, held int }

var (
	errOvertaken = errors.New("not saved, since another connection of yours is further on")
	errNotKept   = errors.New("a guest's positions are not stored")
)

// allows reports whether a game may save its position, and notes it if so. One
// that another connection has overtaken may not until it has caught up, or a
// stray key in a forgotten window would cost a long solve.
func (s *saves) allows(game *Game) bool {
	last, moves := s.last[game.level.Key], game.attempt.Position().Score.Moves
	held := game.attempt.history.Size() // undone moves are work too
	if game.Phase() == Won {
		moves, held = 0, 0
	}
	if last.serial != game.saving.lastSave && (last.moves > moves || last.held > held) {
		return false
	}
	if s.last == nil {
		s.last = map[levels.Key]save{}
	}
	game.saving.lastSave = last.serial + 1
	s.last[game.level.Key] = save{game.saving.lastSave, moves, held}
	return true
}

// resume brings back the player's position, if there is one.
func (g *Game) resume(ctx context.Context) error {
	s := g.visitor.service
	s.mu.Lock()
	g.saving.lastSave = g.visitor.saves.last[g.level.Key].serial
	s.mu.Unlock()
	saved, err := g.visitor.position(ctx, g.level.Key)
	if err != nil {
		g.saving.unresumed = true
		return nil //nolint:nilerr // play goes on without the store
	}
	if err := g.reserve(saved.Moves.Len() + saved.Checkpoints.Len()); err != nil {
		return err
	}
	var (
		history *games.History
		damage  error
	)
	err = g.visitor.replay(ctx, g.level.Info, saved.Done, func() { history, damage = games.Resume(g.level.Board, saved) })
	switch {
	case err != nil:
		return err
	case damage != nil:
		s.Log.Warn("a saved position does not replay; starting afresh", "level", g.level.ID, "error", damage)
		return nil //nolint:nilerr // the level can still be played
	}
	history.Attempt().Limit(MaxMoves)
	g.attempt.history, g.saving.paid = history, history.Size()*savedMoveBytes
	g.keepClockAhead(g.now())
	return nil
}

func (v *Visitor) position(ctx context.Context, level levels.Key) (games.Saved, error) {
	s, who := v.service, v.visit.Player()
	if snapshot, waiting := s.positions.Get(Slot{who.ID, level}); waiting {
		return snapshot(), nil
	}
	if saved, kept := v.guest.get(level); kept || !v.stores() {
		return saved, nil
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	return s.Store.Position(ctx, Slot{who.ID, level})
}

func (g *Game) savesPosition() bool { return g.ranked && g.level.Game.Undo && !g.saving.unresumed }

// save has the position stored soon. The outbox reads it then, so a key costs no copy.
func (g *Game) save() {
	g.saving.changed = true
	if g.savesPosition() && g.visitor.stores() {
		g.saving.unsaved = g.put(g.snapshot)
		g.saving.offered = g.saving.unsaved == nil || errors.Is(g.saving.unsaved, errOvertaken)
	}
}

// isSettled reports whether the outbox has finished with this game's position. To save it again when a dead line is
// noticed would undo what the player has done since on another.
func (g *Game) isSettled() bool {
	v, s := g.visitor, g.visitor.service
	slot := Slot{v.visit.Player().ID, g.level.Key}
	s.mu.Lock()
	defer s.mu.Unlock()
	_, waiting := s.positions.Get(slot)
	return g.saving.offered && (!waiting || v.saves.last[g.level.Key].serial != g.saving.lastSave)
}

// saveLast leaves the position where nothing leads back to the game and its memory.
func (g *Game) saveLast() {
	if !g.savesPosition() || !g.saving.changed || g.isSettled() {
		return
	}
	saved := g.snapshot()
	err := errNotKept
	if g.visitor.stores() {
		err = g.put(constant(saved))
	}
	if err != nil && !errors.Is(err, errOvertaken) {
		g.visitor.guest.put(g.level.Key, saved)
	}
}

func constant(saved games.Saved) func() games.Saved { return func() games.Saved { return saved } }

func (g *Game) put(snapshot func() games.Saved) error {
	v, s, bytes := g.visitor, g.visitor.service, g.attempt.history.Size()*savedMoveBytes
	if bytes > g.saving.paid {
		if err := v.allowance.Store(bytes + storageStep - g.saving.paid); err != nil {
			return fmt.Errorf("your position is not saved: %w", err)
		}
		g.saving.paid = bytes + storageStep
	}
	v.guest.drop(g.level.Key)
	slot := Slot{v.visit.Retain(), g.level.Key}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !v.saves.allows(g) {
		return errOvertaken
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
	attempt := g.attempt.history.Attempt()
	if !attempt.State().Won() {
		return g.attempt.history.Save()
	}
	if g.receipt != nil && g.receipt.Refusal == nil {
		return g.attempt.history.SaveWin(0)
	}
	return g.attempt.history.SaveWin(attempt.Score().Moves - 1)
}

func (s *Service) storePositions(ctx context.Context, snapshots map[Slot]func() games.Saved) error {
	positions := make(map[Slot]games.Saved, len(snapshots))
	for slot, snapshot := range snapshots {
		positions[slot] = snapshot()
	}
	return s.Store.SavePositions(ctx, positions)
}

// Merge has into take over the unsaved positions of from.
func (s *Service) Merge(from, into player.ID) {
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
