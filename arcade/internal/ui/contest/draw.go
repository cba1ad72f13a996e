package contest

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

const (
	// clockWidth has room for 9:59:59 in large digits.
	clockWidth, topHeight = 27, 5
	maxWidth              = 130

	rules = "The levels are secret until the start. Play them in any order; there are no hints or replays, " +
		"and a maze gives one ranked attempt. What you win before the end counts."
)

func (m *model) Draw(c canvas.Canvas) {
	t := m.Theme()
	page := widget.Page(c, t, "CONTEST", m.name, m.Me().Label())
	switch {
	case m.contest.State == contest.Upcoming:
		m.drawCountdown(page.Middle(min(page.Width(), 64), min(page.Height(), 17)), t)
	case !m.begun():
		page.Centered(page.Height()/2-1, "This contest has been cancelled.", t.Strong(t.Text))
		page.Centered(page.Height()/2+1, "Press q to go back.", t.On(t.Dim))
	default:
		page = page.Middle(min(page.Width(), maxWidth), page.Height())
		m.drawClock(page.Sub(0, 0, clockWidth, topHeight), t)
		m.drawLevel(page.Sub(clockWidth+1, 0, page.Width(), topHeight), t)
		m.drawStandings(page.Sub(0, topHeight, page.Width(), page.Height()), t)
		c.Centered(c.Height()-2, m.advice(), t.On(t.Second))
	}
}

func (m *model) drawCountdown(c canvas.Canvas, t *theme.Theme) {
	const boxHeight = 10
	inside := widget.Box(c.Sub(0, 0, c.Width(), boxHeight), t, "", t.Accent)
	inside.Centered(0, "♦  "+strings.ToUpper(m.name)+"  ♦", t.Strong(t.Accent))
	figure, unit, _ := strings.Cut(words.Wait(m.left()), " ")
	widget.Digits.Banner(inside, t, 2, figure, t.Logo[:]...)
	inside.Centered(5, strings.TrimSpace(unit+" until the start"), t.On(t.Dim))
	length := words.Length(m.contest.Ends.Sub(m.contest.Starts))
	inside.Centered(7, words.Moment(m.contest.Starts)+", for "+length, t.On(t.Text))
	text := c.Inset(2, 0)
	text.Paragraph(text.Paragraph(boxHeight+1, rules, t.On(t.Text))+1, m.advice(), t.On(t.Second))
}

// advice is what a player had better do before it is too late.
func (m *model) advice() string {
	switch me := m.Me(); {
	case m.contest.State == contest.Final:
		return "The levels are now the pack " + m.name + ", with replays."
	case !me.CanReturn():
		return "A guest: press o for a code, in case your line drops."
	case !me.Named:
		return "Press n to choose your name in the standings."
	default:
		return ""
	}
}

func (m *model) drawClock(c canvas.Canvas, t *theme.Theme) {
	left, length := m.left(), m.contest.Ends.Sub(m.contest.Starts)
	switch {
	case m.contest.State == contest.Final:
		m.drawWinner(widget.Box(c, t, "Final", t.Accent), t)
	case left <= 0:
		inside := widget.Box(c, t, "", t.Bad)
		inside.Centered(0, "TIME IS UP", t.Strong(t.Bad))
		inside.Centered(2, "Counting the last runs…", t.On(t.Dim))
	case left > 10*time.Hour-time.Second:
		widget.Box(c, t, "Time left", t.Line).Centered(1, words.Wait(left), t.Strong(t.Second))
	default:
		inside := widget.Box(c, t, "Time left", t.Line)
		widget.Digits.Banner(inside, t, 0, words.Clock(left), widget.Urgency(t, left, length))
	}
}

func (m *model) drawWinner(c canvas.Canvas, t *theme.Theme) {
	top := m.page(0, 2).Totals
	switch {
	case len(top) == 0:
		c.Centered(1, "Nobody won a level.", t.On(t.Dim))
		return
	case len(top) == 2 && top[1].Rank == 1:
		c.Centered(0, "♦  A TIE  ♦", t.Strong(t.Accent))
		c.Centered(1, "for first place", t.Strong(t.Text))
	default:
		c.Centered(0, "♦  WINNER  ♦", t.Strong(t.Accent))
		c.Centered(1, m.Player(top[0].Player).Label(), t.Strong(t.Text))
	}
	c.Centered(2, words.ContestTotal(m.contest.Rule, top[0].Sum), t.On(t.Dim))
}

func (m *model) drawLevel(c canvas.Canvas, t *theme.Theme) {
	level := m.chosen()
	inside := widget.Box(c, t, fmt.Sprintf("Level %d of %d", m.level+1, len(m.contest.Levels)), t.Accent)
	inside.Text(0, 0, cmp.Or(level.Title, level.ID.String()), t.Strong(t.Accent))
	facts := []string{level.Game.Title}
	if level.Limit > 0 {
		facts = append(facts, fmt.Sprintf("%.0f s", level.Limit.Seconds()))
	} else if level.Par > 0 {
		facts = append(facts, "par "+strconv.Itoa(level.Par))
	}
	if level.Game.OneAttempt && m.contest.State == contest.Running {
		facts = append(facts, "one attempt")
	}
	inside.Text(0, 1, strings.Join(facts, " · "), t.On(t.Dim))
	switch result := m.ContestResult(m.contest, m.Me().ID, level); {
	case result.Won:
		text := "√ " + words.Spell(result.Score, level.Game.Metrics[0])
		if m.contest.Rule == leaderboard.ByPoints {
			text += ", " + words.Count(result.Points, "point")
		}
		inside.Text(0, 2, text, t.On(t.Good))
	case m.spent[level.Key]:
		inside.Text(0, 2, "Your attempt is used.", t.On(t.Bad))
	default:
		inside.Text(0, 2, "Enter plays it.", t.On(t.Text))
	}
}
