package play

import (
	"context"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Timeline is what can be read of a game's history, as games.History describes it.
type Timeline interface {
	Line() int
	PushBack() int
	PushAhead() int
	UndoesJump() bool
	Bookmarks() []games.Bookmark
	OnLine(games.Bookmark) bool
}

// Timeline returns the game's.
func (g *Game) Timeline() Timeline { return g.attempt.history }

// Seek is History.Seek.
func (g *Game) Seek(ctx context.Context, moves int) (moved bool, err error) {
	moves = max(min(moves, g.attempt.history.Line()), 0)
	distance := moves - g.attempt.Position().Score.Moves
	seek := Action{back: true, do: func(h *games.History, at time.Duration) bool { return h.Seek(moves, at) }}
	err = g.visitor.replay(ctx, g.level.Info, max(distance, -distance), func() { moved = g.apply(seek) })
	return moved, err
}

// Walk takes any number of steps as one action.
func (g *Game) Walk(ctx context.Context, steps []grid.Dir) (moved bool, err error) {
	return g.extend(ctx, len(steps), Walk(steps))
}

// Continue is History.Continue. The moves have to be the player's own.
func (g *Game) Continue(ctx context.Context, steps []grid.Dir, moves games.Log) (moved bool, err error) {
	do := func(h *games.History, at time.Duration) bool { return h.Continue(steps, moves, at) }
	return g.extend(ctx, len(steps)+len(moves), Action{do: do})
}

func (g *Game) extend(ctx context.Context, moves int, action Action) (moved bool, err error) {
	if g.attempt.Position().Score.Moves+moves > MaxMoves {
		return false, ErrLongRun
	}
	if err := g.reserve(moves); err != nil {
		return false, err
	}
	err = g.visitor.replay(ctx, g.level.Info, moves, func() { moved = g.apply(action) })
	return moved, err
}

// Jump is History.Jump. The line has to be the player's own.
func (g *Game) Jump(ctx context.Context, line games.Log, moves int) error {
	if err := g.reserve(max(len(line), g.attempt.history.Line())); err != nil {
		return err
	}
	jump := Action{back: true, do: func(h *games.History, at time.Duration) bool {
		h.Jump(line, moves, at)
		return true
	}}
	return g.visitor.replay(ctx, g.level.Info, moves, func() { g.apply(jump) })
}

// AddBookmark is History.AddBookmark. The bookmark is saved with the position.
func (g *Game) AddBookmark() (number int, err error) {
	if err := g.reserve(g.attempt.Position().Score.Moves); err != nil {
		return 0, err
	}
	g.mu.Lock()
	number, err = g.attempt.history.AddBookmark()
	g.mu.Unlock()
	if err == nil {
		g.save()
	}
	return number, err
}

// RemoveBookmark frees a bookmark's number.
func (g *Game) RemoveBookmark(number int) {
	g.mu.Lock()
	g.attempt.history.RemoveBookmark(number)
	g.mu.Unlock()
	g.save()
}
