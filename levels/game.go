package levels

import (
	"context"
	"math/big"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels/levelfile"
)

// Game is all that the arcade knows of a game besides how it looks. Nothing
// else asks which game it has: it asks for a trait, or whether a function is set.
type Game struct {
	*games.Rules
	// Title is the name at the start of a line.
	Title string

	// Hidden boards are not shown until the clock starts.
	Hidden bool
	// Undo lets moves be taken back, a position be saved, and a route be pasted or submitted.
	Undo bool
	// Puzzle is set if finding the route is the test, so that being shown any of it is help.
	Puzzle bool
	// OneAttempt gives one ranked attempt at a sealed level.
	OneAttempt bool
	// SharedBoard is set if rivals can be shown on one board, since no move changes it.
	SharedBoard bool
	Pace        Pace
	// StepTime is the least time between two steps, or zero if there is no top speed. It is for a game without Undo.
	StepTime time.Duration

	// Fresh makes a level from a seed. If FreshIsQuick, that takes no search.
	Fresh        Maker
	FreshIsQuick bool
	// Variants are the other kinds of fresh level.
	Variants []Variant
	// Sized is set if Fresh and the Variants make small and large races too.
	Sized bool
	// Endless are the game's packs of random levels.
	Endless []Endless
	// Playable returns a board's tiles with Void wherever play cannot reach, and
	// without anything that makes no difference to its routes.
	Playable func(games.Level) *grid.Grid

	// The rest may be nil.

	// KindOf says how a board differs from the game's plain ones.
	KindOf func(games.Level) Kind
	// Shortest returns a shortest route, or none, without a search.
	Shortest func(games.Level) string
	// AuthorTime returns the time of the best medal, given the Shortest route. The other medals follow from it.
	AuthorTime func(board games.Level, route string) time.Duration
	// NewSolver returns what gives a level's hints, alerts and par.
	NewSolver func(games.Level) Solver
	// CountRoutes counts the ways to win, within a number of bytes; zero is no limit.
	CountRoutes func(ctx context.Context, board games.Level, memory int) RouteCount
	// Progress says how much of a position is done. The total is zero if the level has nothing to count.
	Progress func(games.State) (done, total int)
	Editor   *Editor
	Rush     *Rush
}

// Pace is how fast people play a game.
type Pace struct {
	// Look and Step are those of a steady, beatable player: the time before the first move, and between two.
	Look, Step time.Duration
	// Patience is how long a race that has a winner waits for another racer's next move.
	Patience time.Duration
}

// Size is how much of a level is wanted.
type Size uint8

// The sizes.
const (
	// RaceSize takes about a minute, and fits beside a list of racers at 80x24.
	RaceSize Size = iota
	// DailySize is the largest that fits at 80x24.
	DailySize
	// SmallRaceSize and LargeRaceSize take about half as long as RaceSize, and half as long again.
	SmallRaceSize
	LargeRaceSize
)

// Solved is a board with a shortest route.
type Solved struct {
	Board games.Level
	Route string
}

// RouteCount is a number of routes or, unless Exact, a lower bound.
type RouteCount struct {
	Routes *big.Int
	Exact  bool
}

// Settings are what a level has besides its tiles. Each is zero if it is not set.
type Settings struct {
	// Limit is the level's own time limit.
	Limit time.Duration
	// Dark is how many squares far the player sees.
	Dark int
}

// Editor is how players make a game's levels.
type Editor struct {
	// Blank returns the tiles that a new draft starts with.
	Blank func() *grid.Grid
	// Build returns the level of some tiles, or what keeps them from being one.
	Build func(*grid.Grid, Settings) (games.Level, error)
	// Open returns what Build made a board from. It may be nil if the start shows all of that.
	Open func(games.Level) (*grid.Grid, Settings)
	// MaxLimit is the longest time limit that a board can set, or zero.
	MaxLimit time.Duration
	// Check says what keeps a level from being won. If it is nil, a route or the solver has to show that.
	Check func(Level) error
	// Format is the file format for one level with its title.
	Format levelfile.Format
}

var defined = map[string]*Game{}

// Define makes a game known by its name. It is for the declaration of a package's variable.
func Define(game Game) *Game {
	defined[game.Name] = &game
	return &game
}

// GameNamed returns the game with a name.
func GameNamed(name string) (*Game, bool) {
	game, known := defined[name]
	return game, known
}

// GameOf returns a board's game.
func GameOf(board games.Level) *Game { return defined[board.Rules().Name] }

// WalledRoom returns floor with a wall all round.
func WalledRoom(width, height int) *grid.Grid {
	tiles := grid.New(width, height, grid.Floor)
	for p := range tiles.All {
		if tiles.OnEdge(p) {
			tiles.Set(p, grid.Wall)
		}
	}
	return tiles
}
