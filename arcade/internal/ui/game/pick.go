package game

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/games/grid"
)

// pick is the pointing at squares that is under way. Any change of position ends it.
type pick struct {
	// byKeys is set while the arrows move the cursor, and not the player.
	byKeys bool
	cursor grid.Point
	// reach is that of the piece on square, or nil if none is picked.
	reach  skin.Reach
	square grid.Point
	// press is the click that picked the piece, while its button is down.
	press *tea.Mouse
}

// pickActions go before all others, whose keys they take while there is a cursor.
func (m *model) pickActions() []screen.Action {
	if !m.hasBench() {
		return nil
	}
	byKeys, picked := func() bool { return m.pick.byKeys }, func() bool { return m.pick.reach != nil }
	return []screen.Action{
		screen.Steps("cursor", m.moveCursor).If(byKeys).Means("move the cursor"),
		screen.On("choose", func() { m.choose(m.pick.cursor) }, "enter", "space", "p").If(byKeys).
			Means("pick this " + m.skin.Bench.Piece + ", take the picked one here, or walk here"),
		screen.Pair([]string{"shift+tab", "tab"}, "tab", "next", m.nextStop).If(byKeys).
			Means("the next " + m.skin.Bench.Piece + ", or the next goal that the picked one can reach"),
		screen.On("cancel", func() { m.pick = pick{} }, "esc").If(func() bool { return byKeys() || picked() }),
	}
}

func (m *model) isPiece(p grid.Point) bool {
	return slices.Contains(m.skin.Bench.Pieces, m.game.Position().State.Tile(p))
}

// squaresWith returns, row by row, those that pass a test.
func (m *model) squaresWith(test func(grid.Point) bool) (found []grid.Point) {
	for y := range m.level.Height {
		for x := range m.level.Width {
			if p := (grid.Point{X: x, Y: y}); test(p) {
				found = append(found, p)
			}
		}
	}
	return found
}

// startPicking puts the cursor on the picked piece, or else on the nearest.
func (m *model) startPicking() {
	player := m.game.Position().State.Player()
	distance := func(p grid.Point) int { return max(p.X-player.X, player.X-p.X) + max(p.Y-player.Y, player.Y-p.Y) }
	m.pick.byKeys, m.pick.cursor = true, player
	if m.pick.reach != nil {
		m.pick.cursor = m.pick.square
	} else if pieces := m.squaresWith(m.isPiece); len(pieces) > 0 {
		m.pick.cursor = slices.MinFunc(pieces, func(a, b grid.Point) int { return distance(a) - distance(b) })
	}
}

func (m *model) moveCursor(d grid.Dir) {
	if p := m.pick.cursor.Step(d); p.X >= 0 && p.Y >= 0 && p.X < m.level.Width && p.Y < m.level.Height {
		m.pick.cursor = p
	}
}

// nextStop moves the cursor on or back to a piece or, with one picked, to a target within its reach.
func (m *model) nextStop(by int) {
	state, test := m.game.Position().State, m.isPiece
	if reach := m.pick.reach; reach != nil {
		test = func(p grid.Point) bool { return reach.Has(p) && slices.Contains(m.skin.Bench.Targets, state.Tile(p)) }
	}
	stops := m.squaresWith(test)
	if len(stops) == 0 {
		m.Notify("This " + m.skin.Bench.Piece + " can reach no goal just now.")
		return
	}
	order := func(a, b grid.Point) int { return (a.Y-b.Y)*m.level.Width + a.X - b.X }
	i, on := slices.BinarySearchFunc(stops, m.pick.cursor, order)
	if on || by < 0 {
		i += by
	}
	m.pick.cursor = stops[(i+len(stops))%len(stops)]
}

// choose is a click on a square, or Enter on it.
func (m *model) choose(square grid.Point) {
	bench, state, reach := m.skin.Bench, m.game.Position().State, m.pick.reach
	take := func(steps []grid.Dir, err error) (func(), error) {
		return func() { m.after(m.game.Walk(m.Life(), steps)) }, err
	}
	switch {
	case reach != nil && square == m.pick.square:
		m.pick.reach = nil
	case m.isPiece(square):
		m.pick.reach = nil
		m.search(func() (func(), error) {
			reach, err := bench.Pick(state, square)
			return func() { m.pick.reach, m.pick.square = reach, square }, err
		})
	case reach != nil:
		m.search(func() (func(), error) { return take(reach.Route(square)) })
	default:
		m.search(func() (func(), error) { return take(bench.Walk(state, square)) })
	}
}

// dress marks the picked piece, and keeps the cursor in view.
func (p pick) dress(scene board.Scene) board.Scene {
	if p.byKeys {
		scene.Focus = p.cursor
	}
	if p.reach == nil {
		return scene
	}
	return scene.With(func(square grid.Point, look sprite.Look) sprite.Look {
		if square == p.square {
			return sprite.Marked
		}
		return look
	})
}

// drawPick reports whether any picking is under way.
func (m *model) drawPick(status canvas.Canvas, t *theme.Theme, scene board.Scene) bool {
	switch {
	case m.pick.reach != nil:
		m.view.Light(t, scene, m.pick.reach.Has)
		status.Centered(0, "The "+m.skin.Bench.Piece+" can go to any dotted square. Pick one.", t.On(t.Second))
	case m.pick.byKeys:
		status.Centered(0, "Pick a "+m.skin.Bench.Piece+" to move, or a square to walk to.", t.On(t.Second))
	default:
		return false
	}
	if m.pick.byKeys {
		m.view.Outline(m.pick.cursor, canvas.Style{FG: t.Back, BG: t.Accent, Bold: true})
	}
	return true
}
