// Package replay steps through a finished run.
package replay

import (
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games"
)

// stepGap paces a game without a clock, where the real gaps are thinking time.
const stepGap = 200 * time.Millisecond

type replay struct {
	*screen.Context
	run     screen.Replay
	attempt *games.Attempt
	view    board.View
	pace    widget.Pace
}

// New returns a replay, paused at the start.
func New(c *screen.Context, route screen.Replay) screen.Screen {
	r := &replay{Context: c, run: route, attempt: games.NewAttempt(route.Level.Board)}
	r.pace = widget.Pace{Gap: r.gap, Step: r.step}
	return r
}

func (r *replay) done() int { return r.attempt.Score().Moves }

func (r *replay) gap() (time.Duration, bool) {
	switch {
	case r.done() == len(r.run.Log):
		return 0, false
	case r.run.Level.Limit > 0:
		return r.run.Log[r.done()].At() - r.attempt.Score().Time, true
	default:
		return stepGap, true
	}
}

func (r *replay) step() {
	if m := r.run.Log[r.done()]; r.attempt.Step(m.Dir, m.At()) == games.Blocked {
		r.run.Log = r.run.Log[:r.done()] // a damaged log ends here
	}
}

func (r *replay) seek(move int) {
	r.pace.Pause()
	for r.done() > max(move, 0) {
		r.attempt.Undo()
	}
	for r.done() < min(move, len(r.run.Log)) {
		r.step()
	}
}

func (r *replay) Actions() []screen.Action {
	return append(r.pace.Actions(r.Context, r.attempt.Restart),
		screen.Horizontal("step", func(by int) { r.seek(r.done() + by) }),
		screen.Pair([]string{"home", "end"}, "home end", "jump", func(by int) { r.seek(by * len(r.run.Log)) }).Means("go to the start or the end"),
		screen.On("export", r.export, "x").Means("show the route as LURD text"),
		r.HelpAction(),
		r.BackAction(),
	)
}

func (r *replay) export() {
	r.pace.Pause()
	notes := []string{"Left, up, right, down; a capital is a push. Select the route to copy it."}
	if id := r.run.Level.ID; r.SSHLine != "" && id.Pack != "" && !r.Me().Guest {
		notes = append(notes, "To print your best:", r.SSHLine+" solution "+id.String())
	}
	r.Open(dialog.Sheet("LURD", r.run.Log.Route(), notes...))
}

func (r *replay) Draw(c canvas.Canvas) {
	t, score := r.Theme(), r.attempt.Score()
	title, _ := board.Caption(r.run.Level.Info)
	count := fmt.Sprintf("Move %d/%d  Pushes %d", score.Moves, len(r.run.Log), score.Pushes)
	if r.run.Level.Limit > 0 {
		count = fmt.Sprintf("Move %d/%d  %.2f s", score.Moves, len(r.run.Log), score.Time.Seconds())
	}
	page := widget.Page(c, t, title, "replay of "+r.run.Who, count)
	last, moved := r.attempt.Last()
	r.view.Draw(page.Sub(0, 0, page.Width(), page.Height()-1), t, board.Of(r.run.Level.Board, r.attempt.State(), last, moved))
	foot := page.Row(page.Height() - 1)
	foot.Right(0, r.pace.String(), t.On(t.Dim))
	widget.Meter(foot.Sub(0, 0, foot.Width()-22, 1), t, score.Moves, len(r.run.Log), t.Second)
}
