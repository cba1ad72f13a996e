package rush

import (
	"cmp"
	"math"
	"slices"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// A thinker is a simulated player. It knows neither par nor the measures that levels are matched by. It
// follows whatever looks nearest to a win, pays for each line that it considers, and then types the route
// that it has found, which is often over par. So a level that misleads costs it both time and points.
type thinker struct {
	// look is the time for taking in a level, thought for each line considered, and key for each key.
	look, thought, key time.Duration
	// patience is how long it thinks before it skips.
	patience time.Duration
	// onward returns the lines that go one decision further.
	onward func(levels.Level, line) []line
	// from and to are the tiles that it wants together.
	from, to []grid.Tile
}

var thinkers = map[*levels.Game]thinker{
	levels.Sokoban: {
		look: 1500 * ms, thought: 400 * ms, key: 200 * ms, patience: 40 * time.Second,
		onward: pushes, from: []grid.Tile{grid.Box}, to: []grid.Tile{grid.Goal, grid.PlayerOnGoal},
	},
	levels.Maze: {
		look: 800 * ms, thought: 250 * ms, key: 100 * ms, patience: 40 * time.Second,
		onward: corridors, from: []grid.Tile{grid.Mouse}, to: []grid.Tile{grid.Granary},
	},
}

// line is a position, and the route to it. Positions that are as good as each other have the same identity.
type line struct {
	games.State
	route    string
	identity any
	promise  int
}

func (l line) step(d grid.Dir) (line, games.Outcome) {
	state, outcome := l.Step(d)
	return line{State: state, route: l.route + string(d.Letter()), identity: state.Player()}, outcome
}

// pushes leaves out those that are plainly lost.
func pushes(level levels.Level, from line) (lines []line) {
	solver, seen := level.Game.NewSolver(level.Board), map[grid.Point]bool{from.Player(): true}
	for walks := []line{from}; len(walks) > 0; walks = walks[1:] {
		for _, d := range grid.Dirs() {
			switch next, outcome := walks[0].step(d); {
			case outcome == games.Pushed:
				next.identity = solver.Fingerprint(next.State)
				if _, lost := solver.Glance(next.State); !lost {
					lines = append(lines, next)
				}
			case !seen[next.Player()]:
				seen[next.Player()], walks = true, append(walks, next)
			}
		}
	}
	return lines
}

func corridors(_ levels.Level, from line) (lines []line) {
	for _, d := range grid.Dirs() {
		next := from
		for _, step := range from.Glide(d) {
			next, _ = next.step(step)
		}
		if next.route != from.route {
			lines = append(lines, next)
		}
	}
	return lines
}

// astray adds up how far each piece is from the nearest place for it, as the crow flies.
func (th thinker) astray(level levels.Level, state games.State) (sum int) {
	tiles := grid.New(level.Width, level.Height, grid.Void)
	for p := range tiles.All {
		tiles.Set(p, state.Tile(p))
	}
	for _, p := range tiles.Find(th.from...) {
		nearest := level.Width + level.Height
		for _, q := range tiles.Find(th.to...) {
			nearest = min(nearest, max(p.X-q.X, q.X-p.X)+max(p.Y-q.Y, q.Y-p.Y))
		}
		sum += nearest
	}
	return sum
}

// think returns no route if it runs out of patience.
func (th thinker) think(level levels.Level) (route string, took time.Duration) {
	open, seen := []line{{State: level.Board.Start()}}, map[any]bool{}
	for took = th.look; took < th.patience; {
		slices.SortStableFunc(open, func(a, b line) int { return cmp.Compare(a.promise, b.promise) })
		best := open[0]
		open = open[1:]
		if best.Won() {
			return best.route, took
		}
		if seen[best.identity] {
			continue
		}
		seen[best.identity], took = true, took+th.thought
		for _, next := range th.onward(level, best) {
			if !next.Won() {
				next.promise = len(next.route) + 2*th.astray(level, next.State)
			}
			open = append(open, next)
		}
	}
	return "", took
}

func (th thinker) play(tb *table, game *levels.Game) View {
	r := tb.start(game)
	for view := shown(r); view.Ending == NotOver; view = shown(r) {
		route, took := th.think(view.Level)
		tb.advance(took)
		tb.walk(r, route, th.key)
		if route == "" {
			r.Skip()
		}
	}
	return r.Poll()
}

// spread returns the mean, and the standard deviation as a share of it.
func spread(values []float64) (mean, variation float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	for _, v := range values {
		variation += (v - mean) * (v - mean) / float64(len(values)-1)
	}
	return mean, math.Sqrt(variation) / mean
}

func TestAFixedPlayersScoresVaryByUnderATenth(t *testing.T) {
	rushes := 200
	if testing.Short() {
		rushes = 20
	}
	for _, game := range bothGames {
		var scores, fifthLevels []float64
		for seed := range rushes {
			view := thinkers[game].play(newTable(t, seed), game)
			scores, fifthLevels = append(scores, float64(view.Score)), append(fifthLevels, view.Laps[4].Took.Seconds())
		}
		mean, variation := spread(scores)
		_, ofOneLevel := spread(fifthLevels)
		far := func(score float64) bool { return math.Abs(score-mean) >= mean/10 }
		near := len(slices.DeleteFunc(slices.Clone(scores), far))
		t.Logf("%s: mean %.0f, from %.0f to %.0f; deviation %.1f%%; %d of %d within 10%%; level 5's time: %.0f%%",
			game.Name, mean, slices.Min(scores), slices.Max(scores), 100*variation, near, rushes, 100*ofOneLevel)
		if variation >= 0.1 || 10*near < 9*rushes {
			t.Errorf("%s: the scores vary too much", game.Name)
		}
		if ofOneLevel < 0.05 {
			t.Errorf("%s: the player feels no difference between levels of one par, so it shows nothing", game.Name)
		}
	}
}
