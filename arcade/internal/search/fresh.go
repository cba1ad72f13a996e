package search

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/maze"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/games/sokoban/generate"
	"ssh-arcade/games/sokoban/solver"
)

const (
	// A race's maze fits beside the list of racers at 80x24, and the daily one fills the screen.
	raceWidth, raceHeight   = 27, 17
	dailyWidth, dailyHeight = 39, 19
	generateTime            = 30 * time.Second
)

// raceOptions give a level that takes about a minute.
var raceOptions = generate.Options{Width: 9, Height: 6, Boxes: 3, Stints: 7, Nodes: 500_000}

// Fresh is a generated level, with a shortest route.
type Fresh struct {
	Board games.Level
	Route string
}

// RaceLevel makes a short level that nobody can foresee.
func (p *Pool) RaceLevel(ctx context.Context, game *games.Rules) (fresh Fresh, err error) {
	var seed [8]byte
	rand.Read(seed[:])
	number := binary.BigEndian.Uint64(seed[:])
	if game == maze.Rules() {
		return freshMaze(raceWidth, raceHeight, number)
	}
	busy := p.quick.run(ctx, generateTime, func(ctx context.Context) {
		var level *sokoban.Level
		for level, err = generate.Level(ctx, number, raceOptions); errors.Is(err, generate.ErrNotFound); {
			number++
			level, err = generate.Level(ctx, number, raceOptions)
		}
		if err != nil {
			return
		}
		result := solver.Solve(ctx, level.Start().(*sokoban.State), solver.Options{Goal: solver.FewestMoves, MaxMemory: maxMemory})
		if fresh = (Fresh{level, result.Route}); !result.Optimal {
			err = errors.New("the level was not solved in time")
		}
	})
	return fresh, errors.Join(busy, err)
}

// DailyLevel makes the level of a seed.
func (p *Pool) DailyLevel(ctx context.Context, game *games.Rules, seed [32]byte) (fresh Fresh, err error) {
	if game == maze.Rules() {
		return freshMaze(dailyWidth, dailyHeight, binary.BigEndian.Uint64(seed[:]))
	}
	busy := p.long.run(ctx, generateTime, func(ctx context.Context) {
		fresh.Board, fresh.Route, err = generate.Daily(ctx, seed)
	})
	return fresh, errors.Join(busy, err)
}

func freshMaze(width, height int, seed uint64) (Fresh, error) {
	level, err := maze.Generate(width, height, seed)
	if err != nil {
		return Fresh{}, err
	}
	route, _ := level.Shortest()
	return Fresh{level, route}, nil
}
