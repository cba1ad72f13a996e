// Package editor edits a draft of a maze or a Sokoban level. Every change is
// saved as it is made.
package editor

import (
	"context"
	"errors"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/ration"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban/solver"
	"ssh-arcade/levels"
)

// solveDelay lets a run of edits end before the solver is asked.
const solveDelay = 400 * time.Millisecond

// instantSquares is the largest board whose route is found on every key.
const instantSquares = 4000

type editor struct {
	*screen.Context
	bench   *workshop.Bench
	history *workshop.History
	memory  *ration.Hold
	file    *workshop.File // nil on a server
	view    board.View
	cursor  grid.Point
	// pen is what moving the cursor paints, or Void when the pen is up.
	pen  grid.Tile
	drag drag

	// What the draft comes to, as of its last change.
	level   levels.Level
	illegal error
	verdict solver.Verdict // Sokoban only; empty while the solver thinks
	solving screen.Task

	outdated bool // until a large board is looked at again
	// touched is set once there is a saved draft that no file has.
	touched bool
	// unsaved is set if the last change was refused by a ration or a full outbox.
	unsaved bool
	// helped is the last maze whose routes the player has seen here, if any.
	helped levels.Key
}

// New returns the editor.
func New(c *screen.Context, route screen.Editor) screen.Screen {
	e := &editor{Context: c, bench: route.Bench, history: workshop.NewHistory(route.Bench.Draft), file: route.File, memory: route.Memory}
	if e.file == nil && c.SSHLine == "" {
		e.file = &workshop.File{}
	}
	for _, p := range route.Bench.Draft.Tiles.Find(grid.Mouse, grid.Player, grid.PlayerOnGoal) {
		e.cursor = p
	}
	e.assess()
	return e
}

// Close lets go of the draft.
func (e *editor) Close() {
	e.bench.Release()
	e.memory.Release()
}

func (e *editor) draft() workshop.Draft { return e.history.Draft() }

func (e *editor) isMaze() bool { return e.draft().Game == maze.Rules() }

func (e *editor) Actions() []screen.Action {
	isSokoban := func() bool { return !e.isMaze() }
	move := func(piece grid.Tile) func() { return func() { e.edit(e.draft().PieceMoved(piece, e.cursor)) } }
	return []screen.Action{
		screen.Steps("move", e.step).Means("move the cursor"),
		screen.Runs("run", func(d grid.Dir) {
			for range 4 {
				e.step(d)
			}
		}).Means("move the cursor four squares"),
		screen.On("wall", func() { e.edit(e.draft().Painted(e.cursor, e.draft().Opposite(e.cursor))) }, "space").Means("turn floor into wall, and anything else into floor"),
		screen.On("pen", e.togglePen, "p").Means("put the pen down, to draw a line as you move, or lift it"),
		screen.On("mouse", move(grid.Mouse), "m").If(e.isMaze).Means("move the mouse here"),
		screen.On("granary", move(grid.Granary), "g").If(e.isMaze).Means("move the granary here"),
		screen.On("player", move(grid.Player), "m").If(isSokoban).Means("move the player here"),
		screen.On("box", func() { e.edit(e.draft().BoxToggled(e.cursor)) }, "b").If(isSokoban).Means("add or remove a box"),
		screen.On("goal", func() { e.edit(e.draft().GoalToggled(e.cursor)) }, "g").If(isSokoban).Means("add or remove a goal"),
		screen.Pair([]string{"u", "y"}, "u y", "undo redo", func(by int) {
			if e.history.Move(by) {
				e.changed()
			}
		}),
		screen.On("size", e.askSize, "z").Means("change the width and the height"),
		screen.On("title", func() { e.askTitle(nil) }, "n").Means("name the level"),
		screen.On("time", e.assessed(e.askLimit), "t").If(e.isMaze).Means("set the time limit"),
		screen.On("routes", e.assessed(e.showRoutes), "f").If(e.isMaze).Means("see the shortest route and every other; this counts as help"),
		screen.On("test", e.assessed(e.testPlay), "enter").Means("play the draft, and come back"),
		screen.On("publish", e.assessed(e.publish), "x").If(func() bool { return e.file == nil }).Means("add the level to the community pack"),
		screen.On("save", e.askPath, "x", "ctrl+s").If(func() bool { return e.file != nil }).Means("save the level in a file"),
		screen.On("clicks", func() { e.ChangePrefs(func(p *player.Prefs) { p.Mouse = !p.Mouse }) }, "c").Means("switch clicking and dragging on or off"),
		e.HelpAction(),
		screen.Leave("back", e.leave),
	}
}

func (e *editor) step(d grid.Dir) {
	if next := e.cursor.Step(d); e.draft().Tiles.Contains(next) {
		if e.cursor = next; e.pen != grid.Void {
			e.edit(e.draft().Painted(e.cursor, e.pen))
		}
	}
}

func (e *editor) togglePen() {
	if e.pen != grid.Void {
		e.pen = grid.Void
		return
	}
	e.pen = e.draft().Opposite(e.cursor)
	e.edit(e.draft().Painted(e.cursor, e.pen))
}

// edit takes the result of an edit as a step that can be undone. When memory is short, older steps go.
func (e *editor) edit(d workshop.Draft, changed bool) {
	if !changed {
		return
	}
	least := max(screen.EditorBytes(d), screen.EditorBytes(e.draft()))
	if e.memory.Set(least+e.history.Size()) != nil {
		if err := e.memory.Set(least); err != nil {
			e.Fail(err)
			return
		}
		defer e.history.Trim(0)
	}
	e.history.Do(d)
	e.changed()
}

func (e *editor) changed() {
	width, height := e.draft().Tiles.Size()
	e.cursor = grid.Point{X: min(e.cursor.X, width-1), Y: min(e.cursor.Y, height-1)}
	if !e.save() {
		return
	}
	if width*height <= instantSquares {
		e.assess()
		return
	}
	e.outdated = true
	e.solving.After(e.Context, solveDelay/4, e.assess)
}

func (e *editor) save() bool {
	err := e.bench.Save(e.draft())
	e.touched, e.unsaved = true, err != nil
	switch {
	case errors.Is(err, workshop.ErrTakenOver):
		e.Back()
		e.Fail(err)
		return false
	case err != nil:
		e.Fail(fmt.Errorf("not saved: %w", err))
	}
	return true
}

// assessed makes an action wait for the verdict on the latest edit.
func (e *editor) assessed(do func()) func() {
	return func() {
		if e.outdated {
			e.assess()
		}
		do()
	}
}

// leave asks first if there are changes that the player's file does not have.
func (e *editor) leave() {
	if !e.touched || e.file == nil || e.file.Path == "" {
		e.Back()
		return
	}
	e.Open(dialog.Question{
		Title: "Leave without saving?", Text: "Your changes are not in " + e.file.Path + ". They stay in the workshop as a draft.",
		Yes: "leave", No: "go on editing",
	}.Ask(e.Back))
}

func (e *editor) assess() {
	e.solving.Stop()
	e.outdated = false
	e.level, e.illegal = e.draft().Level()
	if e.verdict = ""; e.illegal != nil || e.isMaze() {
		return
	}
	level := e.level
	if workshop.Wins(level, e.draft().Proof) {
		e.verdict = solver.Solved
		return
	}
	e.solving.After(e.Context, solveDelay, func() {
		e.solving.Go(e.Context, func(ctx context.Context) func() {
			verdict, err := e.Search.Winnable(ctx, level)
			if err != nil {
				verdict = solver.Unknown
			}
			return func() { e.verdict = verdict }
		})
	})
}

func (e *editor) testPlay() {
	if e.illegal != nil {
		e.Fail(e.illegal)
		return
	}
	game, err := e.Seat.Practice(e.level)
	if err != nil {
		e.Fail(err)
		return
	}
	e.Open(screen.Game{Game: game})
}

// Hear keeps the route of a test run that won, as proof that the level can be.
func (e *editor) Hear(message any) {
	if won, ok := message.(screen.TestWon); ok && !e.isMaze() {
		d := e.draft()
		d.Proof = won.Route
		e.history.Amend(d)
		e.changed()
	}
}
