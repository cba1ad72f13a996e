package game

import (
	"context"
	"slices"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// coach watches a game: it says when the position is lost, gives hints, and teaches in the tutorial.
type coach struct {
	*screen.Context
	game    *play.Game
	adviser *backend.Coach
	tutor   *tutor // nil outside the tutorial

	pushes int // in the position last looked at; walking changes nothing here
	lost   bool
	lostAt int // the fewest pushes at which this line of play is known to be lost
	loss   levels.Loss

	hint     search.Hint
	thinking bool
	shorter  shorter

	examining, hinting screen.Task
}

// newCoach returns nil for a game without a solver.
func newCoach(c *screen.Context, game *play.Game) *coach {
	co := &coach{Context: c, game: game, adviser: c.Coach(game.Level()), pushes: -1}
	if co.adviser == nil {
		return nil
	}
	_, won := c.Best(game.Level().Info)
	co.tutor = newTutor(game, won)
	co.notice()
	if game.Ranked() && game.Level().Par == 0 {
		c.Go(func(ctx context.Context) func() {
			co.adviser.ProvePar(ctx)
			return nil
		})
	}
	return co
}

func (co *coach) state() games.State { return co.game.Position().State }

func (co *coach) actions(playing, allowed func() bool) []screen.Action {
	hint := func(label string) screen.Action {
		return screen.On(label, co.ask, "t").If(playing).And(co.game.Ranked).And(allowed).
			Means("show the next push; your runs on this level become assisted")
	}
	return []screen.Action{
		co.shorterAction(allowed),
		hint("hint").And(func() bool { return !co.lost }),
		hint("").And(func() bool { return co.lost }), // the key bar needs its room for rewinding
	}
}

func (co *coach) canRewind() bool { return co != nil && co.lost && co.lostAt > 0 }

// reset is for a position that may be on another line of play, whatever its number of pushes.
func (co *coach) reset() { co.pushes, co.lost = -1, false }

// notice looks at the position if a box has moved.
func (co *coach) notice() {
	if co.tutor != nil {
		co.tutor.notice(co.game.Position())
	}
	pushes, state := co.game.Position().Score.Pushes, co.state()
	if pushes == co.pushes {
		return
	}
	co.pushes, co.hint, co.thinking = pushes, search.Hint{}, false
	co.examining.Stop()
	co.hinting.Stop()
	co.seekShorter()
	// Pushing on cannot save a lost position, but the boxes at fault may have moved.
	co.lost, co.loss = co.lost && pushes >= co.lostAt, levels.NoWay
	if state.Won() || co.Me().Prefs.NoAlerts {
		return
	}
	if loss, lost := co.adviser.Glance(state); lost {
		co.alert(loss)
		return
	}
	co.examining.Go(co.Context, func(ctx context.Context) func() {
		if loss, lost := co.adviser.Examine(ctx, state); lost {
			return func() { co.alert(loss) }
		}
		return nil
	})
}

func (co *coach) alert(loss levels.Loss) {
	if !co.lost {
		co.lost, co.lostAt = true, co.pushes
	}
	co.loss = loss
}

func (co *coach) ask() {
	switch {
	case co.lost:
		co.Notify("No push can win from here. Go back first.")
	case !co.thinking:
		dialog.Help(co.Context, co.game.Terms().Helps(fairplay.Hint), "A hint", co.think)
	}
}

func (co *coach) think() {
	state := co.state()
	co.thinking = true
	co.hinting.Go(co.Context, func(ctx context.Context) func() {
		hint, err := co.adviser.Hint(ctx, state)
		return func() {
			co.thinking = false
			switch {
			case err != nil:
				co.Fail(err)
			case hint.Verdict == levels.Winnable:
				co.hint = hint
			case hint.Verdict == levels.Unwinnable:
				co.alert(levels.NoWay)
			default:
				co.Notify("The solver found no way in the time it has, so there is no hint here.")
			}
		}
	})
}

func (co *coach) hasMarks() bool { return co != nil && (co.lost || co.hint.Verdict == levels.Winnable) }

// mark shows the boxes at fault, or the one to push.
func (co *coach) mark(p grid.Point, look sprite.Look) sprite.Look {
	switch {
	case co.lost && slices.Contains(co.loss.Squares, p):
		return sprite.Faulty
	case co.hint.Verdict == levels.Winnable && p == co.hint.Square:
		return sprite.Marked
	}
	return look
}

// draw reports whether the coach had anything to say.
func (co *coach) draw(status canvas.Canvas, t *theme.Theme, view *board.View) bool {
	switch {
	case co.lost:
		style, text := canvas.Style{FG: t.Back, BG: t.Bad}, "This level cannot be won."
		if co.lostAt > 0 {
			text = "Lost: " + co.loss.Reason + ". z rewinds, r restarts."
		}
		if co.tutor != nil && co.lostAt > 0 {
			text = lostLine
		}
		status.Fill(' ', style)
		status.Centered(0, text, style)
	case co.thinking:
		status.Centered(0, "Looking for a way…", t.On(t.Second))
	case co.hint.Verdict == levels.Winnable:
		view.Arrow(co.hint.Square.Step(co.hint.Dir), co.hint.Dir, t.Second)
		status.Centered(0, "Hint: push the marked box "+[...]string{"up", "right", "down", "left"}[co.hint.Dir]+".", t.Strong(t.Second))
	default:
		return co.teach(status, t)
	}
	return true
}

// teach gives way to any warning about saving.
func (co *coach) teach(status canvas.Canvas, t *theme.Theme) bool {
	if co.tutor == nil || co.game.Unsaved() != nil || co.SavingDelayed() {
		return false
	}
	line := co.tutor.line(co.game.Position())
	if line == "" {
		return false
	}
	status.Fill(' ', widget.Highlight(t))
	status.Centered(0, line, widget.Highlight(t))
	return true
}
