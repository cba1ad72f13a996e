package ladder

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
)

// neighbours is how many places are shown on each side of the player's.
const neighbours = 2

func (v *view) Draw(c canvas.Canvas) {
	t, key, size := v.Theme(), v.key(), v.size()
	page := widget.Page(c, t, "LADDERS", words.Season(v.season), v.Me().Label())
	page = page.Middle(min(page.Width(), 90), page.Height())
	widget.Tabs(page.Row(1), t, len(v.names), v.tab, func(i int) string { return words.Ladder(v.names[i]) })
	page.Right(1, words.SeasonState(v.season, v.SeasonClosed(v.season), v.Now()), t.On(t.Second))
	y := page.Paragraph(2, words.LadderRule(key.Name), t.On(t.Dim))
	inside := widget.Box(page.Sub(0, y, page.Width(), page.Height()), t, words.Count(size, "player"), t.Line)
	if size == 0 {
		text := "Nobody is on this ladder yet. Press p to lead it."
		if v.season != v.Season() {
			text = "Nobody played for this ladder in " + words.Season(v.season) + "."
		}
		inside.Centered(inside.Height()/2, text, t.On(t.Text))
		return
	}
	rows, foot := widget.Table(inside, t)
	mine, row, placed := v.PlaceOn(key)
	const aroundRows = 2*neighbours + 1
	if placed && row >= rows.Height() && rows.Height() > 2*aroundRows {
		around := rows.Sub(0, rows.Height()-aroundRows-1, rows.Width(), aroundRows+1)
		rows = rows.Sub(0, 0, rows.Width(), rows.Height()-around.Height())
		v.drawAround(around, row)
	}
	v.list.Draw(rows, t, size, func(row widget.Row) {
		if places, _ := v.Ladder(key, row.Index, 1); len(places) > 0 {
			v.drawPlace(row.Canvas, places[0], row.Ink)
		}
	})
	switch {
	case placed && v.season == v.Season():
		foot.Text(foot.Text(0, 0, fmt.Sprintf("#%d  ", mine.Rank), t.Strong(t.Good)), 0, words.NextPlace(mine), t.On(t.Accent))
	case placed:
		v.drawPlace(foot, mine, t.Strong)
	case v.season == v.Season():
		foot.Text(0, 0, "You have no place here yet. Press p to play for one.", t.On(t.Dim))
	default:
		foot.Text(0, 0, "You did not play for this ladder.", t.On(t.Dim))
	}
}

// drawAround shows the player's neighbours, when they are too far down to be seen with the top.
func (v *view) drawAround(c canvas.Canvas, row int) {
	t := v.Theme()
	c.Row(0).Fill('·', t.On(t.Line))
	places, _ := v.Ladder(v.key(), min(row-neighbours, v.size()-(c.Height()-1)), c.Height()-1)
	for i, place := range places {
		v.drawPlace(c.Sub(2, i+1, c.Width()-4, 1), place, t.On)
	}
}

func (v *view) drawPlace(row canvas.Canvas, p ladder.Place, ink func(canvas.Color) canvas.Style) {
	note := ""
	switch {
	case p.Provisional:
		note = "provisional"
	case p.Badge() && v.SeasonClosed(p.Season):
		note = "♦ badge"
	}
	widget.Standing(row, v.Theme(), ink, widget.Place{
		Rank: p.Rank, Name: v.Player(p.Player).Label(), Own: p.Player == v.Me().ID,
		Score: strconv.Itoa(p.Score), Detail: fmt.Sprintf("%13s  %-11s", words.Played(p), note),
	})
}
