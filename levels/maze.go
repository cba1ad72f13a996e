package levels

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/maze/routes"
	"ssh-arcade/levels/levelfile"
)

// Maze describes the timed maze.
var Maze = Define(Game{
	Rules: maze.Rules(), Title: "Maze",
	Hidden: true, OneAttempt: true, SharedBoard: true, StepTime: 30 * time.Millisecond,
	Pace:  Pace{Look: 1500 * time.Millisecond, Step: 220 * time.Millisecond, Patience: 20 * time.Second},
	Fresh: freshMaze(maze.Plain), FreshIsQuick: true, Variants: mazeVariants(), Sized: true,
	Endless: []Endless{
		randomMazes("random-small", "Small", 19, 9), randomMazes("random-medium", "Medium", 29, 15),
		randomMazes("random-large", "Large", 39, 21), randomMazes("random-huge", "Huge", 61, 41),
	},
	Playable: playableMaze, KindOf: mazeKind, Progress: maze.Collected,
	Shortest: func(board games.Level) string {
		route, _ := board.(*maze.Level).Shortest()
		return route
	},
	AuthorTime: mazeAuthorTime,
	Rush:       &Rush{Stages: mazeStages, Make: mazeOfStage, Swiftest: mazeAuthorTime},
	CountRoutes: func(ctx context.Context, board games.Level, memory int) RouteCount {
		total := routes.Count(ctx, board.(*maze.Level), routes.Options{MaxMemory: memory})
		return RouteCount{total.Routes, total.Exact}
	},
	Editor: &Editor{
		Blank: blankMaze, Build: buildMaze, Open: openMaze,
		MaxLimit: maze.MaxLimit, Check: checkMaze, Format: levelfile.Text,
	},
})

func freshMaze(kind maze.Kind) Maker {
	return func(_ context.Context, size Size, seed [32]byte) (Solved, error) {
		sides := [...]grid.Point{
			SmallRaceSize: {X: 19, Y: 11}, RaceSize: {X: 27, Y: 17},
			LargeRaceSize: {X: 39, Y: 19}, DailySize: {X: 39, Y: 19},
		}[size]
		level, err := maze.GenerateKind(sides.X, sides.Y, binary.BigEndian.Uint64(seed[:]), kind)
		if err != nil {
			return Solved{}, err
		}
		route, _ := level.Shortest()
		return Solved{level, route}, nil
	}
}

func randomMazes(pack, title string, width, height int) Endless {
	return Endless{pack, title, width, height, func(seed uint64) (games.Level, error) { return maze.Generate(width, height, seed) }}
}

func playableMaze(board games.Level) *grid.Grid {
	level := board.(*maze.Level)
	tiles := level.Grid()
	width, height := tiles.Size()
	playable := grid.New(width, height, grid.Void)
	for _, p := range tiles.Flood(tiles.Open, level.Mouse()).Reached {
		playable.Set(p, tiles.Tile(p))
	}
	return playable
}

func blankMaze() *grid.Grid {
	tiles := WalledRoom(19, 9)
	tiles.Set(grid.Point{X: 9, Y: 4}, grid.Mouse)
	tiles.Set(grid.Point{X: 17, Y: 7}, grid.Granary)
	return tiles
}

func buildMaze(tiles *grid.Grid, settings Settings) (games.Level, error) {
	level, err := maze.New(tiles, settings.Limit)
	if err != nil {
		return nil, err
	}
	return level.InDark(settings.Dark)
}

func openMaze(board games.Level) (*grid.Grid, Settings) {
	level := board.(*maze.Level)
	return level.Grid(), Settings{Limit: level.OwnLimit(), Dark: level.Dark()}
}

func checkMaze(level Level) error {
	const typingPace = 80 * time.Millisecond
	switch needed := time.Duration(level.Par) * typingPace; {
	case level.Par == 0:
		return errors.New("there is " + level.Board.(*maze.Level).NoRoute())
	case needed > level.Limit:
		return fmt.Errorf("the shortest route, of %d moves, needs a limit of at least %.0f s",
			level.Par, (needed + time.Second - 1).Truncate(time.Second).Seconds())
	}
	return nil
}
