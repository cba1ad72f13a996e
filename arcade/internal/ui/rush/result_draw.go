package rush

import (
	"fmt"
	"slices"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/rush"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
)

const scoreRows, listWidth = 8, 37

var endings = map[rush.Ending]string{
	rush.TimeUp: "Time is up", rush.Cleared: "Every level played", rush.Left: "Ended early",
	rush.Replaced: "Ended by your next rush", rush.CutShort: "Cut short",
}

func (m *model) newBest() bool {
	return m.view.Score > m.rush.Before.Best && m.view.Ending != rush.CutShort && m.result.refusal == nil
}

func (m *model) drawResult(c canvas.Canvas, t *theme.Theme) {
	page := widget.Page(c, t, m.title(), endings[m.view.Ending], m.Me().Label())
	page = page.Middle(min(page.Width(), 100), min(page.Height(), 30))
	m.drawScore(page.Sub(0, 1, page.Width(), scoreRows-1), t)
	laps, lower := m.view.Laps, page.Sub(0, scoreRows, page.Width(), page.Height())
	if len(laps) == 0 {
		return
	}
	won := 0
	for _, lap := range laps {
		if lap.Outcome == rush.Won {
			won++
		}
	}
	list := widget.Box(lower.Sub(0, 0, listWidth, lower.Height()), t, words.Count(won, "level")+" won", t.Line)
	list.Text(2, 0, fmt.Sprintf("%2s %9s %6s %9s", "", "moves/par", "time", "points"), t.On(t.Dim))
	m.result.levels.Draw(list.Sub(0, 1, list.Width(), list.Height()), t, len(laps), func(row widget.Row) {
		drawLap(row, t, laps[row.Index])
	})
	if level := laps[m.result.levels.Cursor].Level; level.Board != nil {
		board.Preview(lower.Sub(listWidth+1, 0, lower.Width(), lower.Height()), t, board.AtStart(level))
	}
}

func drawLap(row widget.Row, t *theme.Theme, lap rush.Lap) {
	points, color := strconv.Itoa(lap.Points), t.Text
	switch {
	case lap.Outcome == rush.Skipped:
		points, color = "skipped", t.Bad
	case lap.Outcome == rush.TooFast:
		points, color = "too fast", t.Bad
	case lap.Outcome == rush.Unfinished:
		points, color = "not won", t.Dim
	case lap.Moves == lap.Par:
		points, color = "♦ "+points, t.Good
	}
	moves := fmt.Sprintf("%d/%d", lap.Moves, lap.Par)
	row.Text(0, 0, fmt.Sprintf("%2d %9s %4.1f s", row.Index+1, moves, lap.Took.Seconds()), row.Ink(color))
	row.Right(0, points, row.Ink(color))
}

func (m *model) drawScore(c canvas.Canvas, t *theme.Theme) {
	score, frame := m.view.Score, m.result.frame
	bands, turn := t.Logo[:], frame%len(t.Logo)
	if m.newBest() {
		bands = slices.Concat(bands[turn:], bands[:turn])
		c.Centered(3, fmt.Sprintf("♦ NEW PERSONAL BEST: %d ♦", score), t.Strong(t.Good))
	} else {
		c.Centered(3, fmt.Sprintf("Score %d. Your best is %d.", score, m.rush.Before.Best), t.Strong(t.Text))
	}
	widget.Digits.Banner(c, t, 0, strconv.Itoa(score*min(frame, countFrames)/countFrames), bands...)
	change, color := m.ladderChange(t)
	c.Centered(4, change, t.Strong(color))
	if after := m.result.after; after != nil && after.Placed {
		c.Centered(5, words.NextPlace(after.Place), t.On(t.Dim))
	}
}

func (m *model) ladderChange(t *theme.Theme) (string, canvas.Color) {
	switch after := m.result.after; {
	case m.view.Ending == rush.CutShort:
		return "The arcade could not go on, so this rush does not count.", t.Bad
	case m.result.refusal != nil:
		return screen.Sentence(m.result.refusal), t.Bad
	case after == nil && m.SavingDelayed():
		return "Saving is delayed. This rush will count.", t.Dim
	case after == nil:
		return "Saving…", t.Dim
	case !after.Placed:
		return "This rush is on no ladder.", t.Dim
	}
	was, is := m.rush.Before.Place, m.result.after.Place
	switch gain := is.Score - was.Score; {
	case is.Provisional:
		return fmt.Sprintf("Ladder: #%d for now, with %d", is.Rank, is.Score), t.Second
	case !m.rush.Before.Placed || was.Provisional:
		return fmt.Sprintf("▲ On the ladder at #%d, with %d", is.Rank, is.Score), t.Good
	case gain > 0 && is.Rank < was.Rank:
		return fmt.Sprintf("▲ Ladder: #%d → #%d, with %d (+%d)", was.Rank, is.Rank, is.Score, gain), t.Good
	case gain > 0:
		return fmt.Sprintf("▲ Ladder: #%d, with %d (+%d)", is.Rank, is.Score, gain), t.Good
	default:
		return fmt.Sprintf("Ladder: #%d, still with %d", is.Rank, is.Score), t.Second
	}
}
