package picker

import (
	"fmt"
	"strconv"
	"strings"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// begunMark is on a level in progress.
const begunMark = "•"

// filters has each filter's name, and what to say when it leaves nothing.
var filters = [backend.Filters]struct{ name, empty string }{
	backend.AllLevels:  {"All", ""},
	backend.Unsolved:   {"Unsolved", "You have won them all."},
	backend.InProgress: {"In progress", "Leave a level half done, and it waits for you here."},
	backend.Improvable: {"Improvable", "A win that falls short of par, the record or the best medal is listed here."},
}

func (p *picker) Draw(c canvas.Canvas) {
	t := p.Theme()
	page := widget.Page(c, t, p.title, "", p.Me().Label())
	if p.inOverview() && !p.hasPacks() {
		page.Centered(page.Height()/2, "No packs are on offer just now. Try a rush, a race or the daily.", t.On(t.Text))
		return
	}
	if p.inOverview() {
		p.drawOverview(page, t)
		return
	}
	packs, width := p.found(), min(max(page.Width()/2, 32), 48)
	switch {
	case p.inRandom():
		width = 28
		p.drawTabs(page, t)
	case p.inPack():
		p.drawTabs(page, t)
	default:
		width = min(max(page.Width()*4/7, 32), 60)
		p.drawSearch(page, t)
	}
	left := page.Sub(0, 3, width, page.Height())
	if !p.inRandom() {
		p.drawListFrame(left, t)
	}
	rows := left.Sub(0, 1, width, left.Height()-3)
	p.list.Draw(rows, t, p.matches.Len(), func(row widget.Row) { p.drawRow(row, t, p.matches.At(packs, row.Index)) })
	right := page.Sub(width+1, 3, page.Width(), page.Height())
	if p.matches.Len() == 0 {
		rows.Inset(2, 1).Paragraph(0, p.whyEmpty(), t.On(t.Text))
		widget.Box(right, t, "", t.Line)
		return
	}
	p.drawDetails(right, t, p.matches.At(packs, p.list.Cursor))
}

func (p *picker) drawTabs(page canvas.Canvas, t *theme.Theme) {
	packs, pack := p.packs(), p.pack()
	widget.Tabs(page.Row(1), t, len(packs), min(p.packList.Cursor, len(packs)-1), func(i int) string {
		title, name := label(packs, i)
		return strings.TrimSpace(title + " " + name)
	})
	switch x := page.Text(1, 2, pack.About, t.On(t.Dim)) + 1; {
	case p.inCommunity() && p.popular && p.hasLevel():
		page.Text(x, 2, "Most played first: "+words.Count(p.Finishers(p.level()), "win")+".", t.On(t.Second))
	case p.inCommunity() && !p.popular:
		page.Text(x, 2, "Newest first.", t.On(t.Second))
	}
}

func (p *picker) drawSearch(page canvas.Canvas, t *theme.Theme) {
	if !p.searching {
		page.Text(2, 1, "All packs", t.Strong(t.Text))
		return
	}
	field := page.Row(1)
	field.Fill(' ', t.Bar(t.Text, false))
	x := field.Text(field.Text(0, 0, "/ ", t.Bar(t.Accent, true)), 0, p.query.Text, t.Bar(t.Text, true))
	x = field.Text(x, 0, "▌", t.Bar(t.Accent, false))
	if p.query.Text == "" {
		field.Text(x, 0, "a title, an author or PACK/N", t.Bar(t.Dim, false))
	}
}

// drawListFrame writes the filter and the columns' names above the list, and a count beneath it.
func (p *picker) drawListFrame(c canvas.Canvas, t *theme.Theme) {
	head, foot := c.Sub(2, 0, c.Width()-4, 1), c.Row(c.Height()-1).Inset(1, 0)
	head.Right(0, fmt.Sprintf("%3s %6s", "par", "best"), t.On(t.Dim))
	switch {
	case p.number > 0:
		head.Text(0, 0, "Go to "+strconv.Itoa(p.number), t.Strong(t.Accent))
	case p.query.Filter != backend.AllLevels:
		head.Text(0, 0, filters[p.query.Filter].name+": "+strconv.Itoa(p.matches.Len()), t.Strong(t.Second))
	case !p.inPack():
		head.Text(0, 0, words.Count(p.matches.Len(), "level"), t.Strong(t.Second))
	}
	if p.inPack() {
		s := p.summary(p.pack())
		x := foot.Right(0, fmt.Sprintf(" %d/%d won, %d at par", s.Won, s.Total, s.AtPar), t.On(t.Dim))
		widget.Meter(foot.Sub(0, 0, x, 1), t, s.Won, s.Total, t.Good)
	}
}

func (p *picker) whyEmpty() string {
	switch filter := p.query.Filter; {
	case filter == backend.InProgress && p.marksErr != nil:
		return screen.Sentence(p.marksErr)
	case p.query.Text != "" && filter != backend.AllLevels:
		return "No such level has all of these words. Tab changes the filter."
	case p.query.Text != "":
		return "No level has all of these words. Try fewer."
	default:
		return filters[filter].empty + " Tab changes the filter."
	}
}

func (p *picker) drawRow(row widget.Row, t *theme.Theme, level levels.Info) {
	if p.inRandom() {
		row.Text(0, 0, level.Title, row.Ink(t.Text))
		row.Right(0, fmt.Sprintf("%dx%d", level.Width, level.Height), row.Ink(t.Dim))
		return
	}
	par, best := "-", "-"
	if n := p.Par(level); n > 0 {
		par = strconv.Itoa(n)
	}
	if entry, won := p.Best(level); won {
		best = strconv.Itoa(entry.Score.Moves)
		if level.Game.Metrics[0] == games.ByTime {
			best = fmt.Sprintf("%.1fs", entry.Score.Time.Seconds())
		}
		switch medal := level.Medals.Earned(entry.Score.Time); {
		case medal != levels.NoMedal && !entry.Assisted:
			row.Text(0, 0, widget.MedalMark(medal), canvas.Style{FG: t.Back, BG: widget.MedalColor(t, medal)})
		case p.AtPar(level, entry):
			row.Text(0, 0, "♦", row.Ink(t.Accent))
		default:
			row.Text(0, 0, "√", row.Ink(t.Good))
		}
	}
	if p.query.Unfinished[level.Key] > 0 {
		row.Text(1, 0, begunMark, row.Ink(t.Second))
	}
	end := row.Right(0, fmt.Sprintf(" %3s %6s", par, best), row.Ink(t.Dim))
	text := row.Sub(0, 0, end, 1)
	name := fmt.Sprintf("%2d", level.ID.Number)
	if !p.inPack() {
		name = level.ID.String()
	} else if len(p.pack().Levels) >= 100 {
		name = fmt.Sprintf("%3d", level.ID.Number)
	}
	if title := level.OwnTitle(); title != "" {
		text.Text(text.Text(2, 0, name, row.Ink(t.Dim))+1, 0, title, row.Ink(t.Text))
	} else {
		text.Text(text.Text(2, 0, name, row.Ink(t.Text))+1, 0, fmt.Sprintf("· %dx%d", level.Width, level.Height), row.Ink(t.Dim))
	}
}
