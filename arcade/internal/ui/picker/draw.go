package picker

import (
	"cmp"
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func (p *picker) Draw(c canvas.Canvas) {
	t, packs := p.Theme(), p.packs()
	p.place.Find(packs)
	pack := packs[p.place.Pack]
	p.list.Cursor = p.place.Level
	page := widget.Page(c, t, p.title, "", p.Me().Label())
	widget.Tabs(page.Row(1), t, len(packs), p.place.Pack, func(i int) string { return cmp.Or(packs[i].Title, packs[i].Name) })

	switch x := page.Text(1, 2, pack.About, t.On(t.Dim)) + 1; {
	case p.community() && p.popular:
		page.Text(x, 2, "Most played first: "+words.Count(p.Finishers(p.chosen()), "win")+".", t.On(t.Second))
	case p.community():
		page.Text(x, 2, "Newest first.", t.On(t.Second))
	}

	listWidth := min(max(page.Width()/2, 32), 48)
	if p.random() {
		listWidth = 28
	}
	left := page.Sub(0, 3, listWidth, page.Height())
	if !p.random() {
		foot := left.Row(left.Height()-1).Inset(1, 0)
		x := foot.Right(0, fmt.Sprintf(" %d/%d won, %d at par", p.progress.Won, p.progress.Total, p.progress.AtPar), t.On(t.Dim))
		widget.Meter(foot.Sub(0, 0, x, 1), t, p.progress.Won, p.progress.Total, t.Good)
		left.Sub(0, 0, listWidth-2, 1).Right(0, fmt.Sprintf("%3s %6s", "par", "best"), t.On(t.Dim))
	}
	p.list.Draw(left.Sub(0, 1, listWidth, left.Height()-3), t, len(pack.Levels), func(row widget.Row) { p.drawRow(row, t, pack) })
	p.drawDetails(page.Sub(listWidth+1, 3, page.Width(), page.Height()), t)
}

func (p *picker) drawRow(row widget.Row, t *theme.Theme, pack levels.Pack) {
	level := pack.Levels[row.Index]
	if pack.Name == screen.RandomPack {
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
	end := row.Right(0, fmt.Sprintf(" %3s %6s", par, best), row.Ink(t.Dim))
	x := row.Text(1, 0, fmt.Sprintf("%3d ", level.ID.Number), row.Ink(t.Dim))
	row.Sub(x, 0, end-x, 1).Text(0, 0, cmp.Or(level.Title, "Level "+strconv.Itoa(level.ID.Number)), row.Ink(t.Text))
}

func (p *picker) drawDetails(c canvas.Canvas, t *theme.Theme) {
	level, factRows := p.chosen(), 4
	if level.Medals.Exist() {
		factRows++
	}
	title, _ := board.Caption(level)
	if p.random() {
		title = level.Title
	}
	inside := widget.Box(c, t, title, t.Line)
	picture := inside.Sub(0, 0, inside.Width(), inside.Height()-factRows)
	facts := inside.Sub(0, picture.Height(), inside.Width(), factRows)
	switch {
	case p.previewErr != nil:
		picture.Paragraph(1, screen.Sentence(p.previewErr), t.On(t.Bad))
	case p.preview.Board == nil:
	default:
		board.Preview(picture, t, board.AtStart(p.preview))
	}
	if p.random() {
		facts.Paragraph(1, "Hidden until the clock starts. Pass on its name, such as "+level.ID.Pack+"/42, and a friend can race your time.", t.On(t.Dim))
		return
	}

	by, par, best, record := level.Game.Metrics[0], "not proved yet", "not won yet", "nobody yet; take it"
	if n := p.Par(level); n > 0 {
		par = words.Count(n, "move")
	}
	if level.Limit > 0 {
		par += fmt.Sprintf(", within %.0f s", level.Limit.Seconds())
	}
	if entry, won := p.Best(level); won {
		best = fmt.Sprintf("%s, rank #%d", words.Spell(entry.Score, by), entry.Rank)
		if entry.Assisted {
			best += " assisted"
		}
	}
	if top := p.Top(leaderboard.MainBoard(level), 0, 1); len(top) > 0 {
		record = words.Spell(top[0].Score, by) + ", " + p.Player(top[0].Player).Label()
	}
	if level.Credit() != "" {
		widget.Field(facts, t, 0, "By", level.Credit(), t.Text)
	}
	widget.Field(facts, t, 1, "Par", par, t.Text)
	widget.Field(facts, t, 2, "You", best, t.Text)
	widget.Field(facts, t, 3, "Record", record, t.Text)
	widget.MedalRow(facts.Row(4), t, level.Medals)
}
