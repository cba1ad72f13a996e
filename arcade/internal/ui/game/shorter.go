package game

import (
	"context"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/words"
)

// shorter is what the coach knows of a shorter route than the win on show.
type shorter struct {
	backend.Shortcut
	memory  *quota.Hold
	looking screen.Task
}

// seekShorter forgets the last shortcut and, if the position is a win, looks for another.
func (co *coach) seekShorter() {
	s := &co.shorter
	s.looking.Stop()
	if s.Saves > 0 {
		s.Shortcut = backend.Shortcut{}
		_ = s.memory.Set(0) // giving back is never refused
	}
	if !co.state().Won() || !co.game.Ranked() {
		return
	}
	if s.memory == nil {
		s.memory = co.Memory()
	}
	route := co.game.Log().Route()
	s.looking.Go(co.Context, func(ctx context.Context) func() {
		found := co.adviser.Shorten(ctx, route)
		if found.Saves == 0 {
			return nil
		}
		return func() {
			if err := s.memory.Set(found.Bytes()); err == nil {
				s.Shortcut = found
			}
		}
	})
}

func (co *coach) shorterAction(allowed func() bool) screen.Action {
	ask := func() {
		dialog.Help(co.Context, co.game.Terms().Helps(fairplay.Hint), "Seeing the shorter route", co.showShorter)
	}
	return screen.On("shorter", ask, "t").If(func() bool { return co.shorter.Saves > 0 }).And(allowed).
		Means("show a shorter route; your later runs on this level become assisted")
}

func (co *coach) showShorter() {
	replay, err := co.adviser.Reveal(co.shorter.Shortcut)
	if err != nil {
		co.Fail(err)
		return
	}
	co.ShowReplay(replay)
}

// drawShorter fills the row under the score, if a shorter route has been found.
func (m *model) drawShorter(row canvas.Canvas, t *theme.Theme) {
	if m.coach != nil && m.coach.shorter.Saves > 0 {
		row.Centered(0, "Shorter route: "+words.Count(m.coach.shorter.Saves, "move")+" fewer", t.On(t.Second))
	}
}
