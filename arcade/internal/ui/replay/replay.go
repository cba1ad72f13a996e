// Package replay steps through a finished run.
package replay

import (
	"fmt"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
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
	run      screen.Replay
	playback *games.Playback
	view     board.View
	pace     widget.Pace
}

// New returns a replay, paused at the start.
func New(c *screen.Context, route screen.Replay) screen.Screen {
	r := &replay{Context: c, run: route, playback: games.NewPlayback(route.Level.Board, route.Log)}
	r.pace = widget.Pace{Gap: r.gap, Step: r.step}
	return r
}

// timed reports whether the gaps between moves are part of the score.
func (r *replay) timed() bool { return r.run.Level.Game.Metrics[0] == games.ByTime }

func (r *replay) done() int { return r.playback.Score().Moves }

func (r *replay) gap() (time.Duration, bool) {
	next, more := r.playback.Next()
	if r.timed() {
		return next.At() - r.playback.Score().Time, more
	}
	return stepGap, more
}

func (r *replay) step() { r.playback.Seek(r.done() + 1) }

func (r *replay) seek(move int) {
	r.pace.Pause()
	r.playback.Seek(move)
}

func (r *replay) Actions() []screen.Action {
	return append(r.pace.Actions(r.Context, func() { r.playback.Seek(0) }),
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
	if id := r.run.Level.ID; r.SSHLine() != "" && id.Pack != "" && !r.Me().Guest {
		notes = append(notes, "To print your best:", r.SSHLine()+" solution "+id.String())
	}
	r.OpenLarge(2*len(r.run.Log), dialog.Sheet("LURD", r.run.Log.Route(), notes...))
}

func (r *replay) Draw(c canvas.Canvas) {
	t, score := r.Theme(), r.playback.Score()
	title, _ := board.Caption(r.run.Level.Info)
	count := fmt.Sprintf("Move %d/%d  Pushes %d", score.Moves, len(r.run.Log), score.Pushes)
	if r.timed() {
		count = fmt.Sprintf("Move %d/%d  %.2f s", score.Moves, len(r.run.Log), score.Time.Seconds())
	}
	page := widget.Page(c, t, title, "replay of "+r.run.Who, count)
	last, _ := r.playback.Last()
	r.view.Draw(page.Sub(0, 0, page.Width(), page.Height()-1), t, board.Of(r.run.Level.Info, play.Position{State: r.playback.State(), Score: score, Last: last}))
	foot := page.Row(page.Height() - 1)
	foot.Right(0, r.pace.String(), t.On(t.Dim))
	widget.Meter(foot.Sub(0, 0, foot.Width()-22, 1), t, score.Moves, len(r.run.Log), t.Second)
}
