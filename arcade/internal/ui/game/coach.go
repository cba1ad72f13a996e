package game

import (
	"context"
	"slices"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/solver"
)

// coach watches a Sokoban game: it says when the position is lost, and gives hints.
type coach struct {
	*screen.Context
	game  *play.Game
	judge *solver.Judge

	pushes int // in the position last looked at; walking changes nothing here
	lost   bool
	lostAt int // the fewest pushes at which this line of play is known to be lost
	loss   solver.Loss

	hint     search.Hint
	thinking bool

	examining, hinting screen.Task
}

func newCoach(c *screen.Context, game *play.Game, level *sokoban.Level) *coach {
	co := &coach{Context: c, game: game, judge: c.Search.Judge(game.Level().Key, level), pushes: -1}
	co.notice()
	if game.Ranked() && game.Level().Par == 0 {
		c.Go(func(ctx context.Context) func() {
			c.Pars.Prove(ctx, game.Level())
			return nil
		})
	}
	return co
}

func (co *coach) state() *sokoban.State { return co.game.State().(*sokoban.State) }

func (co *coach) actions(playing, unsealed func() bool) []screen.Action {
	return []screen.Action{
		screen.On("rewind", co.rewind, "z").If(func() bool { return playing() && co.lost && co.lostAt > 0 }).
			Means("undo to the last position not known to be lost"),
		screen.On("hint", co.ask, "t").If(playing).And(co.game.Ranked).And(unsealed).Means("show the next push; your runs on this level become assisted"),
	}
}

// reset is for a position that may be on another line of play, whatever its number of pushes.
func (co *coach) reset() { co.pushes, co.lost = -1, false }

// notice looks at the position if a box has moved.
func (co *coach) notice() {
	pushes, state := co.game.Score().Pushes, co.state()
	if pushes == co.pushes {
		return
	}
	co.pushes, co.hint, co.thinking = pushes, search.Hint{}, false
	co.examining.Stop()
	co.hinting.Stop()
	// Pushing on cannot save a lost position, but the boxes at fault may have moved.
	co.lost, co.loss = co.lost && pushes >= co.lostAt, solver.Loss{Cause: solver.Exhausted}
	if state.Won() || co.Me().Prefs.NoAlerts {
		return
	}
	if loss, lost := co.judge.Glance(state); lost {
		co.alert(loss)
		return
	}
	key := co.game.Level().Key
	co.examining.Go(co.Context, func(ctx context.Context) func() {
		if loss, lost := co.Search.Examine(ctx, key, co.judge, state); lost {
			return func() { co.alert(loss) }
		}
		return nil
	})
}

func (co *coach) alert(loss solver.Loss) {
	if !co.lost {
		co.lost, co.lostAt = true, co.pushes
	}
	co.loss = loss
}

// rewind undoes until the position is not known to be lost.
func (co *coach) rewind() {
	for co.lost && co.game.UndoMove() {
		co.notice()
	}
}

func (co *coach) ask() {
	switch key := co.game.Level().Key; {
	case co.lost:
		co.Notify("No push can win from here. Go back first.")
	case !co.thinking:
		dialog.Help(co.Context, co.Seat.Assisted(key), "A hint", co.think)
	}
}

func (co *coach) think() {
	key, state := co.game.Level().Key, co.state()
	co.thinking = true
	co.hinting.Go(co.Context, func(ctx context.Context) func() {
		hint, err := co.Search.Hint(ctx, key, state)
		return func() {
			co.thinking = false
			if err == nil && hint.Verdict == solver.Solved {
				err = co.Seat.Assist(key)
			}
			switch {
			case err != nil:
				co.Fail(err)
			case hint.Verdict == solver.Solved:
				co.hint = hint
			case hint.Verdict == solver.Unsolvable:
				co.alert(solver.Loss{Cause: solver.Exhausted})
			default:
				co.Notify("The solver found no way in the time it has, so there is no hint here.")
			}
		}
	})
}

// mark shows the boxes at fault, or the one to push.
func (co *coach) mark(p grid.Point, look theme.Look) theme.Look {
	switch {
	case look != theme.Look(grid.Box) && look != theme.Look(grid.BoxOnGoal):
	case co.lost && slices.Contains(co.loss.Boxes, p):
		return theme.LostBox
	case co.hint.Verdict == solver.Solved && p == co.hint.Box:
		return theme.MarkedBox
	}
	return look
}

var lossReasons = map[solver.Cause]string{
	solver.DeadSquare: "that box can reach no goal",
	solver.Frozen:     "the marked boxes are stuck",
	solver.Matching:   "too few goals for those boxes",
	solver.Corral:     "those boxes shut you out",
	solver.Exhausted:  "no way to win from here",
}

// draw reports whether the coach had anything to say.
func (co *coach) draw(status canvas.Canvas, t *theme.Theme, view *board.View) bool {
	switch {
	case co.lost:
		style, text := canvas.Style{FG: t.Back, BG: t.Bad}, "This level cannot be won."
		if co.lostAt > 0 {
			text = "Lost: " + lossReasons[co.loss.Cause] + ". z rewinds, r restarts."
		}
		status.Fill(' ', style)
		status.Centered(0, text, style)
	case co.thinking:
		status.Centered(0, "Looking for a way…", t.On(t.Second))
	case co.hint.Verdict == solver.Solved:
		view.Arrow(co.hint.Box.Step(co.hint.Dir), co.hint.Dir, t.Second)
		status.Centered(0, "Hint: push the marked box "+[...]string{"up", "right", "down", "left"}[co.hint.Dir]+".", t.Strong(t.Second))
	default:
		return false
	}
	return true
}
