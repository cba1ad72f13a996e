package game

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games/maze"
)

func (m *model) workshopActions() []screen.Action {
	_, isMaze := m.level.Board.(*maze.Level)
	return []screen.Action{
		screen.On("edit", func() { m.unlessRunning(m.edit) }, "e").If(m.game.Ranked).And(m.unsealed).Means("edit a copy of this level"),
		screen.On("edit", func() { m.unlessRunning(m.Back) }, "e").If(func() bool { return !m.game.Ranked() }).Means("back to the editor"),
		screen.On("routes", m.showRoutes, "f").If(func() bool { return isMaze && m.game.Ranked() && !m.clockRunning() }).And(m.unsealed).
			Means("find the shortest route and every other; your runs on this maze become assisted"),
	}
}

func (m *model) edit() {
	draft := workshop.CopyOf(m.level.Title, m.level.Board)
	draft.Origin = play.WallsKey(m.level.Board)
	m.EditNew(draft, m.file, m.Replace)
}

func (m *model) showRoutes() {
	dialog.Help(m.Context, m.Seat.Assisted(m.level.Key), "Looking at routes", func() {
		if err := m.Seat.Assist(m.level.Key, play.WallsKey(m.level.Board)); err != nil {
			m.Fail(err)
			return
		}
		route := screen.Routes{Level: m.level}
		m.OpenLarge(route.Size(), route)
	})
}

// drawTrail shows where the mouse went, against the shortest route. After a
// failed run that would be a free look at the answer, so there it waits until
// the player has agreed to help, or has won the maze before.
func (m *model) drawTrail(legend canvas.Canvas, t *theme.Theme, scene board.Scene) {
	level, isMaze := m.level.Board.(*maze.Level)
	if !isMaze {
		return
	}
	trail := m.game.Log().Route()
	shortest, _ := level.Shortest()
	if !m.unsealed() {
		m.view.Line(scene, board.TraceOf(level.Mouse(), trail), board.Thin, t.Second)
		return
	}
	if m.shown == play.Won && len(trail) == len(shortest) {
		m.view.Line(scene, board.TraceOf(level.Mouse(), trail), board.Double, t.Accent)
		legend.Centered(0, "══ your trail, a shortest route", t.On(t.Accent))
		return
	}
	m.view.Line(scene, board.TraceOf(level.Mouse(), trail), board.Thin, t.Second)
	legend = legend.Middle(42, 1)
	x := legend.Text(0, 0, "── your trail   ", t.On(t.Second))
	_, wonBefore := m.Play.Best(m.Me().ID, m.level.Info)
	if m.shown == play.Won || wonBefore || m.Seat.Assisted(m.level.Key) {
		m.view.Line(scene, board.TraceOf(level.Mouse(), shortest), board.Double, t.Accent)
		legend.Text(x, 0, "══ the shortest route", t.On(t.Accent))
	} else if m.game.Ranked() {
		legend.Text(x, 0, "f shows the shortest route", t.On(t.Dim))
	}
}
