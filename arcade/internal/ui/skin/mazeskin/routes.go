package mazeskin

import (
	"context"
	"slices"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/ui/board"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/arcade/internal/ui/widget"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
	"ssh-arcade/levels"
)

const (
	shortestTab = iota
	everyTab
	searchTab
)

var tabNames = []string{"Shortest", "Every route", "Watch the search"}

// tieTabNames leave out the search, which knows nothing of cheese or a cat.
var tieTabNames = []string{"Shortest", "Every shortest route"}

const (
	searchGap       = 120 * time.Millisecond
	coordinateBytes = 25
	// keptBytes bounds the routes that are kept for paging back.
	keptBytes = 64 << 10
)

// routesScreen shows the ways through a maze: the shortest, each in turn, and the search that finds one.
type routesScreen struct {
	*screen.Context
	level backend.Study
	maze  *maze.Level // lit
	tabs  []string
	tab   int
	view  board.View
	focus grid.Point
	whole bool // show a large maze as a map

	noRoute  string
	total    levels.RouteCount
	totalErr error

	lister    *routes.Lister
	listed    []string // the last few routes
	forgotten int      // how many came before those
	page      int      // in listed
	exhausted bool

	search *routes.Search
	pace   widget.Pace
}

func newRoutes(c *screen.Context, study backend.Study) screen.Screen {
	m := &routesScreen{Context: c, level: study, maze: study.Board.(*maze.Level).Lit(), tabs: tabNames}
	if routes.OnlyShortest(m.maze) {
		m.tabs = tieTabNames
	}
	if study.Par == 0 {
		m.noRoute = m.maze.NoRoute()
	}
	m.focus = m.maze.Mouse()
	m.pace = widget.Pace{Gap: func() (time.Duration, bool) { return searchGap, !m.search.Done() }, Step: m.stepSearch}
	m.restartSearch()
	c.Go(func(ctx context.Context) func() {
		total, err := study.Count(ctx)
		return func() { m.total, m.totalErr = total, err }
	})
	return m
}

func (m *routesScreen) on(tab int) func() bool { return func() bool { return m.tab == tab } }

func (m *routesScreen) Actions() []screen.Action {
	actions := []screen.Action{
		screen.Pair([]string{"shift+tab", "tab"}, "tab", "view", func(by int) { m.show(widget.Cycle(m.tab, by, len(m.tabs))) }),
		screen.Pair([]string{"p", "n", "backspace", "space"}, "p n", "previous, next", m.turn).If(m.on(everyTab)),
	}
	for _, action := range m.pace.Actions(m.Context, m.restartSearch) {
		actions = append(actions, action.And(m.on(searchTab)))
	}
	return append(actions,
		screen.On("step", func() { m.pace.Pause(); m.stepSearch() }, "n").If(m.on(searchTab)),
		screen.On("restart", m.restartSearch, "r").If(m.on(searchTab)),
		screen.On("coordinates", func() {
			m.pace.Pause()
			m.OpenLarge(coordinateBytes*len(m.route()), coordinates(m.maze.Mouse(), m.route()))
		}, "c").If(func() bool { return m.route() != "" }),
		screen.Steps("scroll", func(d grid.Dir) { m.focus = board.Pan(m.focus, d, m.level.Width, m.level.Height) }).If(m.view.Scrolls),
		screen.On("map", func() { m.whole = !m.whole }, "v").If(func() bool { return m.view.Scrolls() && !m.Theme().ASCII }).Means("see more of the maze at once"),
		m.HelpAction(),
		m.BackAction(),
	)
}

func (m *routesScreen) show(tab int) {
	m.pace.Pause()
	m.tab = tab
	switch {
	case tab == searchTab:
		m.pace.Play(m.Context)
	case tab == everyTab && len(m.listed) == 0:
		m.turn(1)
	}
}

// route returns the route on show.
func (m *routesScreen) route() string {
	switch {
	case m.tab == searchTab:
		return m.search.Route()
	case m.tab == shortestTab:
		route, _ := m.maze.Shortest()
		return route
	case len(m.listed) > 0:
		return m.listed[m.page]
	default:
		return ""
	}
}

// turn pages through the routes, producing each only when it is asked for.
func (m *routesScreen) turn(by int) {
	if m.page+by < len(m.listed) || m.exhausted {
		m.page = max(min(m.page+by, len(m.listed)-1), 0)
		return
	}
	screen.Await(m.Context, func(ctx context.Context) (route string, err error) {
		// Keys are held meanwhile, and drawing never touches the lister.
		err = m.level.Search(ctx, func() {
			if m.lister == nil {
				m.lister = routes.NewLister(m.maze)
			}
			route, _ = m.lister.Next()
		})
		return route, err
	}, func(route string) {
		m.exhausted = route == ""
		if m.exhausted {
			return
		}
		m.listed = append(m.listed, route)
		if len(m.listed)*(len(route)+16) > keptBytes && len(m.listed) > 1 {
			m.listed, m.forgotten = slices.Delete(m.listed, 0, 1), m.forgotten+1
		}
		m.page = len(m.listed) - 1
	})
}

func (m *routesScreen) restartSearch() { m.search = routes.NewSearch(m.maze) }

func (m *routesScreen) stepSearch() {
	m.search.Step()
	m.focus = m.search.Head()
}
