package profile

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard/ladder"
	"ssh-arcade/levels"
)

// leastChart is the height of the lowest box that a chart is any use in.
const leastChart = 5

func (p *profile) Draw(c canvas.Canvas) {
	t, shown := p.Theme(), p.shown
	page := widget.Page(c, t, "PROFILE", "", p.Me().Label())
	page = page.Sub(0, 1, page.Width(), page.Height()).Middle(min(page.Width(), 100), min(page.Height()-1, 24))
	y, width := 0, page.Width()
	band := func(height int) canvas.Canvas {
		y += height
		return page.Sub(0, y-height, width, height)
	}
	p.drawProgress(widget.Box(band(len(shown.Games)+4), t, shown.Who.Label(), t.Line))

	middle, split := band(len(shown.Ladders)+2), width*3/5
	p.drawLadders(widget.Box(middle.Sub(0, 0, split, middle.Height()), t, words.Season(p.Season()), t.Line))
	p.drawBadges(widget.Box(middle.Sub(split, 0, width, middle.Height()), t, "Badges", t.Line))

	charts := band(page.Height() - y)
	for i, game := range shown.Games {
		left, right := width*i/len(shown.Games), width*(i+1)/len(shown.Games)
		if charts.Height() >= leastChart {
			p.drawRushes(widget.Box(charts.Sub(left, 0, right-left, charts.Height()), t, game.Game.Title+" rushes", t.Line), game)
		}
	}
}

func (p *profile) drawProgress(c canvas.Canvas) {
	t, shown := p.Theme(), p.shown
	for i, game := range shown.Games {
		c.Text(0, i, game.Game.Title, t.On(t.Text))
		counts := fmt.Sprintf(" %9s won %4d at par %11s",
			fmt.Sprintf("%d/%d", game.Won, game.Total), game.AtPar, words.Count(game.Records, "record"))
		widget.Meter(c.Sub(8, i, c.Right(i, counts, t.On(t.Dim))-8, 1), t, game.Won, game.Total, t.Good)
	}
	y := len(shown.Games)
	c.Text(0, y, "Medals", t.On(t.Text))
	for medal, x := levels.AuthorMedal, 8; medal >= levels.Bronze; medal-- {
		count, color := shown.Medals()[medal], widget.MedalColor(t, medal)
		if count == 0 {
			color = t.Dim
		}
		x = c.Text(x, y, fmt.Sprintf("♦ %d %s", count, medal), t.On(color)) + 2
	}
	summary := fmt.Sprintf("%s · streak %d · %s", words.Points(shown.Total), shown.Streak, words.Count(p.raceWins, "race win"))
	if shown.Rated {
		summary += fmt.Sprintf(" · rating %d", shown.Rating)
	}
	widget.Field(c, t, y+1, "Overall", summary, t.Accent)
}

func (p *profile) drawLadders(c canvas.Canvas) {
	t := p.Theme()
	for y, standing := range p.shown.Ladders {
		if standing.Rank > 0 {
			widget.Field(c, t, y, words.Ladder(standing.Name), words.LadderStanding(standing), t.Text)
		} else {
			widget.Field(c, t, y, words.Ladder(standing.Name), "no place yet", t.Dim)
		}
	}
}

func (p *profile) drawBadges(c canvas.Canvas) {
	t, badges := p.Theme(), words.Badges(p.shown)
	if len(badges) == 0 {
		c.Paragraph(0, "None yet. A season's top three earn one.", t.On(t.Dim))
	}
	if p.moreBadges() {
		c.Text(0, c.Height()-1, fmt.Sprintf("%d in all. b shows more.", len(badges)), t.On(t.Dim))
		c = c.Sub(0, 0, c.Width(), c.Height()-1)
	}
	for i := p.firstBadge; i < min(len(badges), p.firstBadge+c.Height()); i++ {
		color := t.Accent
		if i < len(p.shown.Badges) {
			color = widget.MedalColor(t, levels.Gold+1-levels.Medal(p.shown.Badges[i].Rank))
		}
		c.Text(0, i-p.firstBadge, "♦ "+badges[i], t.On(color))
	}
}

// drawRushes draws a bar for each of the latest rushes, against the best ever.
func (p *profile) drawRushes(c canvas.Canvas, game backend.GameProfile) {
	t, career := p.Theme(), game.Rushes
	if len(career.Latest) == 0 {
		c.Centered(c.Height()/2-1, "No rushes yet.", t.On(t.Dim))
		if p.own() {
			c.Centered(c.Height()/2, "Rush is in the lobby.", t.On(t.Dim))
		}
		return
	}
	const pitch = 2
	latest := career.Latest[max(len(career.Latest)-(c.Width()+1)/pitch, 0):]
	foot := c.Height() - 1
	for i, rush := range latest {
		color := t.Second
		if int(rush.Score) == career.Best {
			color = t.Accent
		}
		drawBar(c.Sub(i*pitch, 0, 1, foot), rush, career.Best, t.On(color))
	}
	c.Text(0, foot, "best "+strconv.Itoa(career.Best), t.On(t.Accent))
	c.Right(foot, "last "+strconv.Itoa(int(latest[len(latest)-1].Score)), t.On(t.Second))
}

func drawBar(column canvas.Canvas, rush ladder.Result, best int, style canvas.Style) {
	halves := max(2*column.Height()*int(rush.Score)/max(best, 1), 1)
	for y := column.Height() - 1; halves > 0; y, halves = y-1, halves-2 {
		block := '█'
		if halves == 1 {
			block = '▄'
		}
		column.Set(0, y, canvas.Cell{Rune: block, Style: style})
	}
}
