package game

import (
	"errors"
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func (m *model) resultHeight() int {
	const plain = 19
	if m.competes() {
		return plain + medalRows
	}
	return plain
}

func (m *model) drawResult(c canvas.Canvas, t *theme.Theme) {
	if m.shown == play.TimeUp {
		inside := widget.Box(c.Middle(c.Width(), 13), t, "", t.Bad)
		inside.Centered(1, "TIME UP", t.Strong(t.Bad))
		widget.Digits.Banner(inside, t, 3, "0.0", t.Bad)
		y := inside.Paragraph(7, m.skin.TimeUp, t.On(t.Text))
		inside.Paragraph(y, "Tab saves time: each arrow then runs to the next junction.", t.On(t.Dim))
		return
	}
	if m.shown == play.Lost {
		m.drawLost(c, t)
		return
	}
	inside := widget.Box(c, t, "", t.Good)
	score, by := m.game.Position().Score, words.Columns(m.level.Game)
	figure := strconv.Itoa(score.Value(by[0]))
	if by[0] == games.ByTime {
		figure = fmt.Sprintf("%.3f", score.Time.Seconds())
	}
	inside.Centered(0, "♦  YOU WIN  ♦", t.Strong(t.Good))
	y := 1
	if c.Height() >= m.resultHeight() { // a low window keeps its rows for the words
		digits := inside
		if m.medal() != levels.NoMedal {
			m.drawMedal(inside.Sub(0, 1, medalColumns, inside.Height()), t)
			digits = inside.Sub(medalColumns, 0, inside.Width(), inside.Height())
		}
		widget.Digits.Banner(digits, t, 2, figure, t.Accent)
		y = 5
	}
	inside.Centered(y, words.Spell(score, by[0])+", "+words.Spell(score, by[1]), t.Strong(t.Text))
	if m.competes() {
		m.drawMedalWords(inside.Sub(0, y+1, inside.Width(), medalRows), t)
		y += medalRows
	}
	m.drawShorter(inside.Row(y+1), t)
	rest := inside.Sub(0, y+2, inside.Width(), inside.Height())
	m.drawPar(rest, t, score.Moves)
	if receipt := m.game.Receipt(); receipt != nil {
		m.drawStanding(rest.Sub(0, 1, rest.Width(), rest.Height()), t, receipt)
	} else {
		rest.Paragraph(2, "A test run: nothing is saved or ranked.", t.On(t.Dim))
	}
}

func (m *model) drawPar(c canvas.Canvas, t *theme.Theme, moves int) {
	switch par := m.Par(m.level); {
	case par == 0:
		widget.Field(c, t, 0, "Par", "none known", t.Dim)
	case moves < par:
		widget.Field(c, t, 0, "Par", fmt.Sprintf("%d: you beat it by %d!", par, par-moves), t.Accent)
	case moves == par:
		widget.Field(c, t, 0, "Par", fmt.Sprintf("%d: you matched it", par), t.Good)
	default:
		widget.Field(c, t, 0, "Par", fmt.Sprintf("%d: you are %d over", par, moves-par), t.Text)
	}
}

func (m *model) drawStanding(c canvas.Canvas, t *theme.Theme, receipt *play.Receipt) {
	by, me := receipt.Board.By, m.Me()
	if top := m.Top(receipt.Board, 0, 1); len(top) > 0 {
		widget.Field(c, t, 0, "Record", words.Spell(top[0].Score, by), t.Text)
		widget.Field(c, t, 1, "Holder", m.Player(top[0].Player).Label(), t.Text)
	} else {
		widget.Field(c, t, 0, "Record", "none yet", t.Dim)
	}
	if mine, ranked := m.Standing(receipt.Board); ranked {
		rank := fmt.Sprintf("#%d of %d", mine.Rank, m.BoardSize(receipt.Board))
		if receipt.Board.Assisted {
			rank += ", assisted"
		}
		widget.Field(c, t, 2, "Rank", rank, t.Accent)
	}
	verdict, good := verdictOf(receipt)
	if m.entry.made && receipt.Refusal == nil && receipt.IsStored() {
		verdict, good = m.contestVerdict(receipt)
	}
	if me.Hidden && receipt.Refusal == nil && receipt.IsStored() {
		verdict, good = words.SavedButHidden, false
	}
	style := t.Strong(t.Good)
	if !good {
		style = t.On(t.Bad)
	}
	y := c.Paragraph(4, verdict, style)
	switch _, isDaily := daily.Of(m.level.ID); {
	case m.invited() && !me.CanReturn():
		c.Paragraph(y+1, "Press n to choose a name, and o for a return code to keep it.", t.On(t.Second))
	case m.invited():
		c.Paragraph(y+1, "You are "+me.Name+". Press n to choose your own name.", t.On(t.Second))
	case isDaily && !receipt.Board.Assisted && (good || m.Streak(m.Today()) > 0):
		c.Paragraph(y+1, "Streak: "+words.Count(m.Streak(m.Today()), "day")+". The daily page has a line to share.", t.On(t.Second))
	case !me.CanReturn() && good:
		c.Paragraph(y+1, "Keep your wins: press o for a return code.", t.On(t.Second))
	}
}

func verdictOf(r *play.Receipt) (text string, good bool) {
	against := func(e leaderboard.Entry) int { return r.Board.Compare(r.Score, e.Score) }
	switch {
	case errors.Is(r.Refusal, leaderboard.ErrTooFast):
		return "Not ranked: the keys arrived faster than a person types, as in a paste.", false
	case r.Refusal != nil:
		return "Not ranked. " + screen.Sentence(r.Refusal), false
	case !r.IsStored():
		return "Saving is delayed. The arcade keeps trying, even if you go.", false
	case !r.Contested:
		return "First on this board!", true
	case against(r.Record) < 0:
		return "A new record!", true
	case r.Returning && against(r.Previous) > 0:
		return "Your best is still " + words.Spell(r.Previous.Score, r.Board.By) + ".", true
	case against(r.Record) == 0:
		return "You equalled the record!", true
	case !r.Returning:
		return "You are on the board.", true
	case against(r.Previous) < 0:
		return "A new personal best!", true
	default:
		return "You equalled your best.", true
	}
}
