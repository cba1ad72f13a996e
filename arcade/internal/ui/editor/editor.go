// Package editor edits a draft of a maze or a Sokoban level. Every change is
// saved as it is made.
package editor

import (
	"context"
	"errors"
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// solveDelay lets a run of edits end before the solver is asked.
const solveDelay = 400 * time.Millisecond

// instantSquares is the largest board whose route is found on every key, unless that last took over instantTime.
const instantSquares, instantTime = 4000, 10 * time.Millisecond

type editor struct {
	*screen.Context
	lease   *workshop.Lease
	history *workshop.History
	memory  *quota.Hold
	file    *workshop.File // nil on a server
	view    board.View
	cursor  grid.Point
	// pen is what moving the cursor paints, or Void when the pen is up.
	pen  grid.Tile
	drag drag

	// What the draft comes to, as of its last change.
	level    levels.Level
	illegal  error
	unfit    error          // what the game's Check says of a legal level
	verdict  levels.Verdict // for a game without a Check
	checking bool           // until there is one
	solving  screen.Task

	slow     bool
	outdated bool // until a large board is looked at again
	// touched is set once there is a saved draft that no file has.
	touched bool
	// unsaved is set if the last change was refused by a quota or a full outbox.
	unsaved bool
}

// New returns the editor.
func New(c *screen.Context, route screen.Editor) screen.Screen {
	e := &editor{Context: c, lease: route.Lease, history: workshop.NewHistory(route.Lease.Draft), file: route.File, memory: route.Memory}
	if e.file == nil && c.SSHLine() == "" {
		e.file = &workshop.File{}
	}
	e.cursor = route.Lease.Draft.Tiles.Player()
	e.assess()
	return e
}

// Close lets go of the draft.
func (e *editor) Close() {
	e.lease.Release()
	e.memory.Release()
}

func (e *editor) draft() workshop.Draft { return e.history.Draft() }

func (e *editor) rules() *levels.Editor { return e.draft().Game.Editor }

func (e *editor) Actions() []screen.Action {
	look := skin.Of(e.draft().Game)
	actions := []screen.Action{
		screen.Steps("move", e.step).Means("move the cursor"),
		screen.Runs("run", func(d grid.Dir) {
			for range 4 {
				e.step(d)
			}
		}).Means("move the cursor four squares"),
		screen.On("wall", func() { e.edit(e.draft().Painted(e.cursor, e.draft().Opposite(e.cursor))) }, "space").Means("turn floor into wall, and anything else into floor"),
		screen.On("pen", e.togglePen, "p").Means("put the pen down, to draw a line as you move, or lift it"),
		screen.On("test", e.assessed(e.testPlay), "enter").Means("play the draft, and come back"),
		screen.On("publish", e.assessed(e.publish), "x").If(func() bool { return e.file == nil }).Means("add the level to the community pack"),
		screen.On("save", e.askPath, "x", "ctrl+s").If(func() bool { return e.file != nil }).Means("save the level in a file"),
	}
	for _, tool := range look.Tools { // drawTools labels them
		actions = append(actions, screen.On("", func() { e.edit(tool.Apply(e.draft(), e.cursor)) }, tool.Key).Means(tool.Help))
	}
	return append(actions,
		screen.Pair([]string{"u", "y"}, "u y", "undo redo", func(by int) {
			if e.history.Move(by) {
				e.changed()
			}
		}),
		screen.On("size", e.askSize, "z").Means("change the width and the height"),
		screen.On("title", func() { e.askTitle(nil) }, "n").Means("name the level"),
		screen.On("time", e.assessed(e.askLimit), "t").If(func() bool { return e.rules().MaxLimit > 0 }).
			Means("set the time limit"),
		screen.On("routes", e.assessed(func() { e.ShowRoutes(e.level) }), "f").If(func() bool { return look.Study != nil && e.illegal == nil }).
			Means("see the shortest route and every other"),
		screen.On("clicks", func() { e.ChangePrefs(func(p *player.Prefs) { p.NoMouse = !p.NoMouse }) }, "c").Means("switch clicking and dragging on or off"),
		e.HelpAction(),
		screen.Leave("back", e.leave),
	)
}

func (e *editor) step(d grid.Dir) {
	if next := e.cursor.Step(d); e.draft().Tiles.Contains(next) {
		e.cursor = next
		if e.pen != grid.Void {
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
	if width*height <= instantSquares && !e.slow {
		e.assess()
		return
	}
	e.outdated = true
	e.solving.After(e.Context, solveDelay/4, e.assess)
}

func (e *editor) save() bool {
	err := e.lease.Save(e.draft())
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
	began := time.Now()
	e.level, e.illegal = e.draft().Level()
	e.unfit, e.slow = nil, time.Since(began) > instantTime
	if check := e.rules().Check; check != nil && e.illegal == nil {
		e.unfit = check(e.level)
	}
	level, proof := e.level, e.draft().Proof
	e.verdict, e.checking = levels.Winnable, e.illegal == nil && e.rules().Check == nil && !workshop.Wins(level, proof)
	if !e.checking {
		return
	}
	e.solving.After(e.Context, solveDelay, func() {
		e.solving.Go(e.Context, func(ctx context.Context) func() {
			verdict, _ := e.Winnable(ctx, level, proof) // after an error it is Unknown
			return func() { e.verdict, e.checking = verdict, false }
		})
	})
}

func (e *editor) testPlay() {
	if e.illegal != nil {
		e.Fail(e.illegal)
		return
	}
	game, err := e.Practice(e.level)
	if err != nil {
		e.Fail(err)
		return
	}
	e.Open(screen.Game{Game: game})
}

// Hear keeps the route of a test run that won, as proof that the level can be.
func (e *editor) Hear(message any) {
	if won, ok := message.(screen.TestWon); ok && e.rules().Check == nil {
		d := e.draft()
		d.Proof = won.Route
		e.history.Amend(d)
		e.changed()
	}
}
