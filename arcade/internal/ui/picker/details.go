package picker

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func (p *picker) drawDetails(c canvas.Canvas, t *theme.Theme, level levels.Info) {
	factRows := 4
	if level.Medals.Exist() {
		factRows++
	}
	title, _ := board.Caption(level)
	if p.inRandom() {
		title = level.Title
	}
	inside := widget.Box(c, t, title, t.Line)
	picture := inside.Sub(0, 0, inside.Width(), inside.Height()-factRows)
	facts := inside.Sub(0, picture.Height(), inside.Width(), factRows)
	p.drawPreview(picture, t)
	if p.inRandom() {
		facts.Paragraph(1, "Hidden until the clock starts. Pass on its name, such as "+level.ID.Pack+
			"/42, and a friend can race your time.", t.On(t.Dim))
		return
	}

	by, par, best, record := level.Game.Metrics[0], "none known yet", "not won yet", "nobody yet; take it"
	if n := p.Par(level); n > 0 {
		par = words.Count(n, "move")
		if !p.ParProved(level) {
			par += ", best known"
		}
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
	if moves := p.query.Unfinished[level.Key]; moves > 0 && !p.hasWon(level) {
		best = "left at move " + strconv.Itoa(moves)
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

func (p *picker) drawPreview(picture canvas.Canvas, t *theme.Theme) {
	switch {
	case p.previewErr != nil:
		picture.Paragraph(1, screen.Sentence(p.previewErr), t.On(t.Bad))
	case p.preview.Board != nil:
		board.Preview(picture, t, board.AtStart(p.preview))
	}
}
