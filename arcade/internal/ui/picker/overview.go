package picker

import (
	"fmt"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

func (p *picker) drawOverview(page canvas.Canvas, t *theme.Theme) {
	packs, width := p.packs(), min(max(page.Width()/2, 30), 48)
	var won, total int
	for _, pack := range p.listed() {
		s := p.summary(pack)
		won, total = won+s.Won, total+s.Total
	}
	x := page.Text(2, 1, words.Count(len(packs), "pack"), t.Strong(t.Text))
	page.Sub(x+1, 1, width-x-3, 1).Right(0, fmt.Sprintf("%d/%d won", won, total), t.On(t.Dim))
	p.packList.Draw(page.Sub(0, 3, width, page.Height()), t, len(packs), func(row widget.Row) {
		p.drawPackRow(row, t, packs)
	})
	p.drawPack(page.Sub(width+1, 1, page.Width(), page.Height()), t, p.pack())
}

func (p *picker) drawPackRow(row widget.Row, t *theme.Theme, packs []levels.Pack) {
	const meterWidth, countWidth = 8, 8
	var end int
	pack := packs[row.Index]
	title, name := label(packs, row.Index)
	if pack.Name == screen.RandomPack {
		end = row.Right(0, "endless", row.Ink(t.Dim))
	} else {
		s := p.summary(pack)
		switch {
		case s.begun > 0:
			row.Text(0, 0, begunMark, row.Ink(t.Second))
		case s.AtPar == s.Total:
			row.Text(0, 0, "♦", row.Ink(t.Accent))
		case s.Won == s.Total:
			row.Text(0, 0, "√", row.Ink(t.Good))
		}
		end = row.Right(0, fmt.Sprintf("%*s", countWidth, fmt.Sprintf(" %d/%d", s.Won, s.Total)), row.Ink(t.Dim))
		// The meter gives way to a name that tells two packs apart.
		if room := end - meterWidth - 3; room >= 12 && (name == "" || room > canvas.Width(title+name)) {
			end -= meterWidth
			meter := row.Sub(end, 0, meterWidth, 1)
			meter.Fill('·', row.Ink(t.Line))
			meter.Sub(0, 0, (meterWidth*s.Won+s.Total-1)/s.Total, 1).Fill('■', row.Ink(t.Good))
		}
	}
	text := row.Sub(2, 0, end-3, 1)
	if name == "" {
		text.Text(0, 0, title, row.Ink(t.Text))
		return
	}
	x := text.Sub(0, 0, max(text.Width()-canvas.Width(name)-1, 0), 1).Text(0, 0, title, row.Ink(t.Text))
	text.Text(x+1, 0, name, row.Ink(t.Dim))
}

// drawPack shows the level that a pack would open at.
func (p *picker) drawPack(c canvas.Canvas, t *theme.Theme, pack levels.Pack) {
	inside := widget.Box(c, t, pack.Title, t.Line)
	about := canvas.Wrap(pack.About, inside.Width())
	about = about[:min(len(about), 2)]
	for y, line := range about {
		inside.Text(0, y, line, t.On(t.Text))
	}
	const factRows = 3
	p.drawPreview(inside.Sub(0, len(about), inside.Width(), inside.Height()-len(about)-factRows), t)
	if pack.Name == screen.RandomPack {
		return
	}
	s, facts := p.summary(pack), inside.Sub(0, inside.Height()-factRows, inside.Width(), factRows)
	if pack.Author != "" {
		widget.Field(facts, t, 0, "By", pack.Author, t.Text)
	}
	progress := fmt.Sprintf("%d won, %d at par", s.Won, s.AtPar)
	if s.begun > 0 {
		progress += fmt.Sprintf(", %d begun", s.begun)
	}
	widget.Field(facts, t, 1, "You", progress, t.Text)
	next, _ := board.Caption(s.next)
	if s.Won == s.Total {
		next = "all are won"
	}
	widget.Field(facts, t, 2, "Next", next, t.Text)
}
