package game

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/leaderboard"
)

// bestLabelWidth is kept for the counts against the best, so that the timeline beside them keeps its length.
const bestLabelWidth = 46

// best is the player's own solution that is open, if log is set.
type best struct {
	run    leaderboard.Run
	log    games.Log
	rejoin skin.Rejoin
	memory *quota.Hold

	// rejoined is set if steps lead from the position to the solution, after a number of its moves.
	rejoined bool
	steps    []grid.Dir
	after    int
	// pushesLeft are those of the solution from there.
	pushesLeft int
	looking    screen.Task
}

// openBest puts the player's best on the timeline. Asked again, it takes that by the next metric.
func (m *model) openBest() {
	runs, err := m.OwnBests(m.game), m.game.Terms().Refusal(fairplay.OwnMoves)
	if err == nil && len(runs) == 0 {
		err = errors.New("you have no solution of this level yet")
	}
	if err != nil {
		m.Fail(err)
		return
	}
	open := slices.IndexFunc(runs, func(e leaderboard.Entry) bool { return m.best.log != nil && e.ID == m.best.run.ID })
	next := (open + 1) % len(runs)
	entry := runs[next]
	load := func(ctx context.Context) (games.Log, error) { return m.OwnBest(ctx, m.game, entry) }
	screen.Await(m.Context, load, func(log games.Log) {
		board := m.game.Level().Board
		m.search(func() (func(), error) {
			rejoin := m.skin.Bench.Line(board, log)
			return func() { m.showBest(entry.Run, m.level.Game.Metrics[next], log, rejoin) }, nil
		})
	})
}

func (m *model) showBest(run leaderboard.Run, by games.Metric, log games.Log, rejoin skin.Rejoin) {
	const lineBytes = 16 // for each push
	err := m.best.memory.Set(len(log)*games.MoveBytes + run.Score.Pushes*lineBytes)
	if err == nil {
		err = m.game.Jump(m.Life(), log, 0)
	}
	if err != nil {
		m.Fail(err)
		return
	}
	m.best.run, m.best.log, m.best.rejoin = run, log, rejoin
	m.arrived()
	m.remark = "Your best by " + string(by) + " is open. ] goes along it; play on anywhere."
}

// lookForBest finds out whether the position is on the line of the best.
func (m *model) lookForBest() {
	b, state := &m.best, m.game.Position().State
	b.rejoined = false
	b.looking.Stop()
	if b.log == nil || state.Won() {
		return
	}
	rejoin, log := b.rejoin, b.log
	look := func() func() {
		steps, after, found := rejoin(state)
		pushes := log[after:].Score().Pushes
		return func() { b.rejoined, b.steps, b.after, b.pushesLeft = found, steps, after, pushes }
	}
	if m.level.Width*m.level.Height <= smallBoard {
		look()()
		return
	}
	b.looking.Go(m.Context, func(ctx context.Context) (then func()) {
		_ = m.Share().Costly(ctx, func() { then = look() }) // if the arcade is too busy, there is no offer
		return then
	})
}

func (m *model) finishAlongBest() {
	m.after(m.game.Continue(m.Life(), m.best.steps, m.best.log[m.best.after:]))
}

// againstBest returns what finishing along the best would come to or, off its line, the counts beside its own.
func (m *model) againstBest(t *theme.Theme) (string, canvas.Color) {
	b, now, goal := &m.best, m.game.Position().Score, m.best.run.Score
	if !b.rejoined {
		const counts = "%d moves, %d pushes; your best: %d, %d"
		return fmt.Sprintf(counts, now.Moves, now.Pushes, goal.Moves, goal.Pushes), t.Dim
	}
	moves, pushes := now.Moves+len(b.steps)+len(b.log)-b.after, now.Pushes+b.pushesLeft
	color := t.Second
	if moves < goal.Moves || pushes < goal.Pushes {
		color = t.Good
	}
	const offer = "f finishes in %d moves (%+d), %d pushes (%+d)"
	return fmt.Sprintf(offer, moves, moves-goal.Moves, pushes, pushes-goal.Pushes), color
}
