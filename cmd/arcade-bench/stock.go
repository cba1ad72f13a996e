package main

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"charm.land/wish/v2/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// stockMiddleware serves the same level as the arcade, the way that wish's
// examples would. It saves nothing and its tiles are small, which both favour it.
func stockMiddleware() (wish.Middleware, error) {
	catalog, err := levels.Open()
	if err != nil {
		return nil, err
	}
	level, err := catalog.Load(levels.ID{Pack: "classic", Number: 2})
	if err != nil {
		return nil, err
	}
	return bubbletea.Middleware(func(ssh.Session) (tea.Model, []tea.ProgramOption) {
		return stockGame{level.Board, games.NewAttempt(level.Board)}, nil
	}), nil
}

var (
	stockDirs = map[string]grid.Dir{"up": grid.Up, "right": grid.Right, "down": grid.Down, "left": grid.Left}

	// Styled once: styling each cell on every frame would double the cost.
	stockTiles = map[grid.Tile]string{
		grid.Void: "  ", grid.Floor: "  ", grid.Wall: inked("██", 94), grid.Goal: inked("··", 220),
		grid.Box: inked("[]", 214), grid.BoxOnGoal: inked("[]", 82), grid.Player: inked("()", 51), grid.PlayerOnGoal: inked("()", 220),
	}
)

func inked(text string, color ansi.IndexedColor) string {
	return ansi.Style{}.ForegroundColor(color).Styled(text)
}

type stockGame struct {
	level   games.Level
	attempt *games.Attempt
}

func (stockGame) Init() tea.Cmd { return nil }

func (g stockGame) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, isKey := msg.(tea.KeyPressMsg); isKey {
		if d, isArrow := stockDirs[key.String()]; isArrow {
			g.attempt.Step(d, 0)
		} else if key.Text == undoKey {
			g.attempt.Undo()
		}
	}
	return g, nil
}

func (g stockGame) View() tea.View {
	var text strings.Builder
	state, score := g.attempt.State(), g.attempt.Score()
	fmt.Fprintf(&text, "Moves %d  Pushes %d\n\n", score.Moves, score.Pushes)
	width, height := g.level.Size()
	for y := range height {
		for x := range width {
			text.WriteString(stockTiles[state.Tile(grid.Point{X: x, Y: y})])
		}
		text.WriteByte('\n')
	}
	text.WriteString("\n←↑↓→ move  u undo")
	view := tea.NewView(text.String())
	view.AltScreen = true
	return view
}
