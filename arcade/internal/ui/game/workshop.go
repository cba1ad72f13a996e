package game

import (
	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/dialog"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/theme"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/levels"
)

func (m *model) workshopActions() []screen.Action {
	lit := func() bool { return !m.game.Level().Kind().Dark || m.game.Terms().Allows(fairplay.Light) }
	editable := func() bool { return m.game.Ranked() && m.level.Game.Editor != nil && lit() }
	studiable := func() bool { return m.skin.Study != nil && m.game.Ranked() && !m.clockRunning() && lit() }
	return []screen.Action{
		screen.On("map", func() { m.view.MapOnly = !m.view.MapOnly }, "m").If(m.view.HasMinimap).
			Means("show the map alone, square by square, or the board again"),
		screen.On("edit", func() { m.unlessRunning(m.edit) }, "e").If(editable).And(m.allows(fairplay.Copy)).
			Means("edit a copy of this level"),
		screen.On("edit", func() { m.unlessRunning(m.Back) }, "e").If(func() bool { return !m.game.Ranked() }).
			Means("back to the editor"),
		screen.On("routes", m.showRoutes, "f").If(studiable).And(m.allows(fairplay.Routes)).
			Means("find the shortest route and every other"),
	}
}

// with calls then with the whole level, after asking if that would be help.
func (m *model) with(thing fairplay.Thing, what string, then func(levels.Level)) {
	dialog.Help(m.Context, m.game.Terms().Helps(thing), what, func() {
		level, err := m.game.Use(thing)
		if err != nil {
			m.Fail(err)
			return
		}
		then(level)
	})
}

func (m *model) edit() {
	m.with(fairplay.Copy, "Editing a copy", func(level levels.Level) {
		m.EditNew(workshop.CopyOf(level.Title, level.Board), m.file, m.Replace)
	})
}

func (m *model) showRoutes() { m.with(fairplay.Routes, "Looking at routes", m.ShowRoutes) }

// offersRoute reports whether the shortest route may be shown unasked. In a level of a special kind, finding it is
// the puzzle, so a run that failed does not give it away.
func (m *model) offersRoute() bool {
	terms, plain := m.game.Terms(), m.game.Level().Kind() == levels.Kind{}
	return terms.Allows(fairplay.Routes) && !terms.Helps(fairplay.Routes) && (plain || m.shown == play.Won)
}

// drawTrail shows where the player went, against the shortest route if that is no secret.
func (m *model) drawTrail(legend canvas.Canvas, t *theme.Theme, scene board.Scene) {
	if m.level.Game.Shortest == nil {
		return
	}
	level := m.game.Level()
	trail, shortest := m.game.Log().Route(), m.level.Game.Shortest(level.Board)
	start := level.Board.Start().Player()
	line := func(route string, kind board.Stroke, color canvas.Color) {
		m.view.Line(t, scene, board.TraceOf(start, route), kind, color)
	}
	switch {
	case !m.offersRoute() || !scene.Knows(board.TraceOf(start, shortest)):
		line(trail, board.Thin, t.Second)
	case m.shown == play.Won && len(trail) == len(shortest):
		line(trail, board.Double, t.Accent)
		legend.Centered(0, "══ your trail, a shortest route", t.On(t.Accent))
	default:
		line(trail, board.Thin, t.Second)
		line(shortest, board.Double, t.Accent)
		legend = legend.Middle(42, 1)
		legend.Text(legend.Text(0, 0, "── your trail   ", t.On(t.Second)), 0, "══ the shortest route", t.On(t.Accent))
	}
}
