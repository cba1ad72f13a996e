package rush

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

const cardWidth, cardHeight = 36, 11

func (m *model) drawStart(c canvas.Canvas, t *theme.Theme) {
	page := widget.Page(c, t, "RUSH", words.Season(m.Season()), m.Me().Label())
	page = page.Middle(page.Width(), cardHeight+6)
	page.Centered(0, "Three minutes of fresh levels, each a little harder.", t.Strong(t.Text))
	page.Centered(1, "The nearer par, the more points. A skip costs "+seconds(rush.SkipCost)+".", t.On(t.Dim))

	all := m.RushGames()
	width := min(cardWidth, page.Width()/len(all))
	cards := page.Sub(0, 3, page.Width(), cardHeight).Middle(width*len(all), cardHeight)
	for i, game := range all {
		m.drawCard(cards.Sub(i*width, 0, width, cardHeight).Inset(1, 0), t, game)
	}
	page.Centered(cardHeight+4, "Enter starts the "+m.game.Title+" rush.", t.Strong(t.Accent))
	page.Centered(cardHeight+5, "It counts from then on, even if you leave.", t.On(t.Dim))
}

func (m *model) drawCard(c canvas.Canvas, t *theme.Theme, game *levels.Game) {
	title, frame, bands := game.Title, t.Line, []canvas.Color{t.Dim}
	if game == m.game {
		title, frame, bands = "► "+title, t.Accent, t.Logo[:]
	}
	inside, form := widget.Box(c, t, title, frame), m.RushForm(game)
	board.Preview(inside.Sub(0, 0, inside.Width(), 4), t, board.Sample(game))
	if form.Best == 0 && !form.Placed {
		inside.Centered(6, "No score yet.", t.On(t.Dim))
		return
	}
	widget.Digits.Banner(inside, t, 4, strconv.Itoa(form.Best), bands...)
	inside.Centered(7, "Your best", t.On(t.Dim))
	inside.Centered(8, placeLine(form), t.On(t.Text))
}

func placeLine(form backend.RushForm) string {
	switch p := form.Place; {
	case !form.Placed:
		return "Not on this ladder yet"
	case p.Provisional:
		return fmt.Sprintf("Provisional: %d of %d", min(p.Played, ladder.Window), ladder.Window)
	default:
		return fmt.Sprintf("Ladder #%d with %d", p.Rank, p.Score)
	}
}
