package contest

import (
	"fmt"
	"strconv"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
)

const (
	rankWidth, totalWidth = 5, 7
	minName, maxName      = 16, 26
	// A column has room for points, or else for a time.
	pointsColumn, scoreColumn = 4, 8
	// fullPoints is what par earns.
	fullPoints = 100
)

// columns is how a row of the standings is divided.
type columns struct {
	name, each int
	// first and count are the levels in view.
	first, count int
}

// layOut gives the levels what room the names can spare, and scrolls them to the chosen one.
func (m *model) layOut(width int) columns {
	const markWidth = 2 // for the sign that there are more levels
	all, room := len(m.contest.Levels), width-rankWidth-totalWidth-markWidth
	cols := columns{each: pointsColumn}
	if m.contest.Rule != leaderboard.ByPoints {
		cols.each = scoreColumn
	}
	cols.count = max(min((room-minName)/cols.each, all), 1)
	cols.name = min(room-cols.count*cols.each, maxName)
	cols.each = min((room-cols.name)/cols.count, scoreColumn)
	m.firstColumn = max(min(m.firstColumn, m.level, all-cols.count), m.level-cols.count+1)
	cols.first = m.firstColumn
	return cols
}

func (cols columns) total(row canvas.Canvas) canvas.Canvas {
	return row.Sub(rankWidth+cols.name, 0, totalWidth, 1)
}

// cell returns the place of the nth level in view.
func (cols columns) cell(row canvas.Canvas, n int) canvas.Canvas {
	return row.Sub(rankWidth+cols.name+totalWidth+2+n*cols.each, 0, cols.each, 1)
}

func (m *model) drawStandings(c canvas.Canvas, t *theme.Theme) {
	players := m.page(0, 0).Players
	inside := widget.Box(c, t, "Standings · "+words.Count(players, "player"), t.Line)
	rows, foot := widget.Table(inside.Sub(0, 1, inside.Width(), inside.Height()), t)
	cols := m.layOut(foot.Width())
	m.drawHeadings(inside.Sub(2, 0, inside.Width(), 1), t, cols)
	if players == 0 && m.contest.Counts(m.Now()) {
		rows.Centered(rows.Height()/2, "Nobody has won a level yet. Be the first.", t.On(t.Text))
	}
	m.players.Draw(rows, t, players, func(row widget.Row) {
		for _, total := range m.page(row.Index, 1).Totals {
			m.drawTotal(row.Canvas, t, cols, total, row.Ink)
		}
	})
	mine, _ := m.Total(m.contest.Standings(), m.Me().ID)
	mine.Player = m.Me().ID
	m.drawTotal(foot, t, cols, mine, t.Strong)
}

func (m *model) drawHeadings(row canvas.Canvas, t *theme.Theme, cols columns) {
	total := "Points"
	if m.contest.Rule != leaderboard.ByPoints {
		total = "Levels"
	}
	row.Text(rankWidth, 0, "Player", t.On(t.Dim))
	cols.total(row).Right(0, total, t.On(t.Dim))
	for n := range cols.count {
		cell, index := cols.cell(row, n), cols.first+n
		if number := strconv.Itoa(index + 1); index == m.level {
			cell.Right(0, "►"+number, canvas.Style{FG: t.Back, BG: t.Accent, Bold: true})
		} else {
			cell.Right(0, number, t.On(t.Second))
		}
	}
	if cols.first > 0 {
		row.Text(rankWidth+cols.name+totalWidth+1, 0, "…", t.On(t.Second))
	}
	if cols.first+cols.count < len(m.contest.Levels) {
		cols.cell(row, cols.count).Text(0, 0, " …", t.On(t.Second))
	}
}

// drawTotal draws a player's row. Its Rank is zero if that player has no place.
func (m *model) drawTotal(
	row canvas.Canvas, t *theme.Theme, cols columns, total leaderboard.Total, ink func(canvas.Color) canvas.Style,
) {
	own, color, rankColor := total.Player == m.Me().ID, t.Text, t.Dim
	if own {
		color = t.Good
	}
	if total.Rank <= 3 {
		rankColor = t.Accent
	}
	if total.Rank > 0 {
		row.Text(0, 0, fmt.Sprintf("%4s", "#"+strconv.Itoa(total.Rank)), ink(rankColor))
	}
	row.Sub(rankWidth, 0, cols.name, 1).Text(0, 0, m.Player(total.Player).Label(), ink(color))
	figure := total.Points
	if m.contest.Rule != leaderboard.ByPoints {
		figure = total.Levels
	}
	cols.total(row).Right(0, strconv.Itoa(figure), ink(t.Accent))
	for n, level := range m.contest.Levels[cols.first:][:cols.count] {
		switch result, cell := m.ContestResult(m.contest, total.Player, level), cols.cell(row, n); {
		case result.Points >= fullPoints:
			cell.Right(0, words.ContestCell(m.contest.Rule, level, result), ink(t.Good))
		case result.Won:
			cell.Right(0, words.ContestCell(m.contest.Rule, level, result), ink(t.Text))
		case own && m.spent[level.Key]:
			cell.Right(0, "x", ink(t.Bad))
		default:
			cell.Right(0, "·", ink(t.Dim))
		}
	}
}
