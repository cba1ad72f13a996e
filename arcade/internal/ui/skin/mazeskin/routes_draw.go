package mazeskin

import (
	"fmt"
	"math/big"
	"strings"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze/routes"
)

func (m *routesScreen) Draw(c canvas.Canvas) {
	t, route := m.Theme(), m.route()
	title, _ := board.Caption(m.level.Info)
	widget.Header(c, t, title, "", m.count(), t.Text)
	widget.Tabs(c.Row(1).Inset(1, 0), t, len(m.tabs), m.tab, func(i int) string { return m.tabs[i] })

	area, trace := c.Sub(0, 2, c.Width(), c.Height()-5), board.TraceOf(m.maze.Mouse(), route)
	scene := m.scene(route)
	scene.Focus = m.focus
	if m.whole && board.TileColumns(area, t, scene) == 0 {
		board.Preview(area, t, scene.With(func(p grid.Point, look sprite.Look) sprite.Look {
			if trace[p] != 0 && (look == sprite.Of(grid.Floor) || look == sprite.Explored) {
				return sprite.Rival // the brightest dot
			}
			return look
		}))
	} else {
		m.view.Draw(area, t, scene)
		m.view.Line(t, scene, trace, board.Double, t.Accent)
	}
	c.Centered(c.Height()-3, m.status(route), t.On(t.Second))
}

func (m *routesScreen) scene(route string) board.Scene {
	start, lit := m.maze.Start(), m.level.Level
	lit.Board = m.maze
	if m.tab != searchTab || route == "" && !m.search.Done() {
		return board.AtStart(lit)
	}
	facing, head := grid.Right, m.search.Head()
	if route != "" {
		facing, _ = grid.DirOf(rune(route[len(route)-1]))
	}
	at := func(p grid.Point) grid.Tile {
		switch tile := start.Tile(p); {
		case p == head && tile != grid.Granary:
			return grid.Mouse
		case tile == grid.Mouse:
			return grid.Floor
		default:
			return tile
		}
	}
	tiles := skin.Tiles{Width: m.level.Width, Height: m.level.Height, At: at, Player: head, Facing: facing, Moved: true}
	return board.OfTiles(m.level.Game, tiles).With(func(p grid.Point, look sprite.Look) sprite.Look {
		if look == sprite.Of(grid.Floor) && m.search.Explored(p) && !m.search.OnRoute(p) {
			return sprite.Explored
		}
		return look
	})
}

func (m *routesScreen) count() string {
	const longest = 27 // digits that fit in the header
	switch {
	case m.totalErr != nil:
		return "too busy to count routes"
	case m.total.Routes == nil:
		return "counting routes…"
	}
	digits, prefix := m.total.Routes.String(), ""
	if !m.total.Exact {
		prefix = "at least "
	}
	switch {
	case digits == "1":
		return prefix + "1 route"
	case len(digits) <= longest:
		return prefix + digits + " routes"
	case m.total.Exact:
		prefix = "about "
	}
	return fmt.Sprintf("%s%s.%se%d routes", prefix, digits[:1], digits[1:3], len(digits)-1)
}

func (m *routesScreen) status(route string) string {
	moves := words.Count(len(route), "move")
	switch {
	case m.tab == searchTab && m.search.Found():
		return fmt.Sprintf("Found a route of %s, after exploring %d squares.", moves, m.search.ExploredCount())
	case m.tab == searchTab && !m.search.Done():
		return fmt.Sprintf("Step %d: a route of %d (line), %d explored (dots); %s", m.search.Steps(), len(route), m.search.ExploredCount(), &m.pace)
	case m.level.Par == 0:
		return "There is " + m.noRoute + "."
	case m.tab == shortestTab:
		return "The shortest route takes " + moves + "."
	case m.exhausted && m.page == len(m.listed)-1 && routes.OnlyShortest(m.maze) && !m.total.Exact:
		return "This route takes " + moves + ". The maze is too large to list its equals."
	case m.exhausted && m.page == len(m.listed)-1,
		m.total.Exact && m.total.Routes.Cmp(big.NewInt(int64(m.forgotten+m.page+1))) == 0:
		return fmt.Sprintf("Route %d, the last, takes %s.", m.forgotten+m.page+1, moves)
	default:
		return fmt.Sprintf("Route %d takes %s.", m.forgotten+m.page+1, moves)
	}
}

func coordinates(at grid.Point, route string) screen.Dialog {
	var text strings.Builder
	fmt.Fprintf(&text, "(%d,%d)", at.Y+1, at.X+1)
	for _, letter := range route {
		d, _ := grid.DirOf(letter)
		at = at.Step(d)
		fmt.Fprintf(&text, " (%d,%d)", at.Y+1, at.X+1)
	}
	return dialog.Sheet("COORDINATES", text.String(), "Each square is (row,column), from (1,1) at the top left.")
}
