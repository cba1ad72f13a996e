package lobby

import (
	"cmp"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/words"
)

func (l *lobby) contestAction() screen.Action {
	exists := func() bool {
		_, exists := l.NextContest()
		return exists
	}
	open := func() {
		if next, exists := l.NextContest(); exists {
			l.Open(screen.Contest{Name: next.Name})
		}
	}
	return screen.On("contest", open, "e").If(exists).Means("go to the contest")
}

// countDown redraws the lobby each time that the contest's clock changes.
func (l *lobby) countDown() {
	next, exists := l.NextContest()
	if !exists || next.State == contest.Final {
		l.clock.Stop()
		return
	}
	left := next.Ends.Sub(l.Now())
	if next.State == contest.Upcoming {
		left = next.Starts.Sub(l.Now())
	}
	delay := time.Minute
	if words.Wait(left) != words.Wait(left-delay) || left <= 0 {
		delay = cmp.Or(max(left%time.Second, 0), time.Second)
	}
	l.clock.After(l.Context, max(delay, time.Second/4), l.countDown)
}

// drawContest puts the next contest on the last row of c, and returns the room that is left.
func (l *lobby) drawContest(c canvas.Canvas, t *theme.Theme) canvas.Canvas {
	next, exists := l.NextContest()
	if !exists {
		return c
	}
	name, status := cmp.Or(next.Title, next.Name), words.ContestStatus(next, l.Now())
	switch next.State {
	case contest.Upcoming:
		return drawNotice(c, t, t.Second, "Contest "+name, " "+status, "Press e to wait there")
	case contest.Running:
		return drawNotice(c, t, t.Good, "Contest "+name, " is on: "+status, "Press e to enter")
	default:
		return drawNotice(c, t, t.Dim, "Contest "+name, " is over", "Press e for the results")
	}
}

// drawNotice fills the last row of c, and returns the room that is left. The subject is cut before the news is.
func drawNotice(c canvas.Canvas, t *theme.Theme, color canvas.Color, subject, news, key string) canvas.Canvas {
	row, style := c.Row(c.Height()-1), canvas.Style{FG: t.Back, BG: color}
	row.Fill(' ', style)
	row = row.Inset(1, 0)
	row = row.Sub(0, 0, row.Right(0, key, style)-2, 1)
	room := max(row.Width()-canvas.Width(news), row.Width()/3)
	row.Text(row.Sub(0, 0, room, 1).Text(0, 0, subject, style), 0, news, style)
	return c.Sub(0, 0, c.Width(), c.Height()-1)
}
