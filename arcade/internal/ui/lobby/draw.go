package lobby

import (
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/presence"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

const (
	menuWidth = 26
	// sampleRows are a row of tiles, and one for a cap that stands above its square.
	sampleRows   = 4
	posterHeight = sampleRows + 3
)

func (l *lobby) Draw(c canvas.Canvas) {
	t := l.Theme()
	page := c.Sub(0, 0, c.Width(), c.Height()-1).Middle(min(c.Width()-2, 100), min(c.Height()-1, 32))
	body := l.drawWaiting(l.drawContest(l.drawHead(page, t), t), t)
	l.drawMenu(body.Sub(0, 0, menuWidth, body.Height()), t)
	right := body.Sub(menuWidth+1, 0, body.Width(), body.Height())
	l.drawPoster(right.Sub(0, 0, right.Width(), posterHeight), t)
	l.drawLive(right.Sub(0, posterHeight, right.Width(), right.Height()), t, l.Lobby())
}

func (l *lobby) drawMenu(c canvas.Canvas, t *theme.Theme) {
	title := "Menu"
	if l.group != nil {
		title = l.group.name
	}
	items, list := l.shown()
	inside := widget.Box(c, t, title, t.Line)
	list.Draw(inside.Inset(0, max(min((inside.Height()-len(items))/2, 1), 0)), t, len(items), func(row widget.Row) {
		it := items[row.Index]
		if it.members != nil {
			it.name += "…"
		}
		end := row.Text(0, 0, it.name, row.Ink(t.Text))
		row.Sub(end+1, 0, row.Width(), 1).Right(0, it.note, row.Ink(t.Dim))
	})
}

func (l *lobby) drawPoster(c canvas.Canvas, t *theme.Theme) {
	items, list := l.shown()
	if len(items) == 0 {
		widget.Box(c, t, "", t.Line)
		return
	}
	chosen := items[list.Cursor]
	inside := widget.Box(c, t, chosen.name, t.Line)
	board.Preview(inside, t, board.Sample(chosen.poster))
	inside.Centered(sampleRows, chosen.about, t.On(t.Text))
}

func (l *lobby) drawLive(c canvas.Canvas, t *theme.Theme, lobby presence.Lobby) {
	inside := widget.Box(c, t, fmt.Sprintf("Here now: %d", max(lobby.Online, 1)), t.Line)
	rows, me, y := (inside.Height()-1)/2, l.Me().ID, 0
	for _, person := range lobby.People {
		if person.ID != me && y < rows {
			x := inside.Right(y, words.Doing(person.Doing), t.On(t.Dim))
			inside.Sub(0, y, x-1, 1).Text(0, 0, l.Player(person.ID).Label(), t.On(t.Good))
			y++
		}
	}
	if y == 0 {
		inside.Sub(0, 0, inside.Width(), rows).Paragraph(0, "Just you. A race always has a ghost to beat.", t.On(t.Dim))
	}

	inside.Row(rows).Fill('─', t.On(t.Line))
	inside.Text(0, rows, "Latest ", t.Strong(t.Text))
	if unlisted := lobby.Online - 1 - y; unlisted > 0 {
		inside.Right(rows, fmt.Sprintf(" ↑ and %d more", unlisted), t.On(t.Dim))
	}
	feed := inside.Sub(0, rows+1, inside.Width(), inside.Height())
	if len(lobby.Feed) == 0 {
		feed.Paragraph(0, "Records and race results show up here.", t.On(t.Dim))
	}
	y = 0
	for _, event := range lobby.Feed {
		name, did := event.Name, words.Event(event)
		if did == "" {
			continue
		}
		line := name + " " + did
		if y > 0 && y+len(canvas.Wrap(line, feed.Width())) > feed.Height() {
			break // half an event would leave out its score
		}
		next := feed.Paragraph(y, line, t.On(t.Dim))
		feed.Text(0, y, name, t.On(t.Accent))
		y = next
	}
}
