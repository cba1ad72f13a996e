package sokobanskin

import (
	"errors"

	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

var bench = skin.Bench{
	Piece:   "box",
	Pieces:  []grid.Tile{grid.Box, grid.BoxOnGoal},
	Targets: []grid.Tile{grid.Goal, grid.PlayerOnGoal},
	Walk:    walk,
	Pick:    pick,
	Line: func(level games.Level, log games.Log) skin.Rejoin {
		line := sokoban.NewLine(level.(*sokoban.Level), log)
		return func(state games.State) ([]grid.Dir, int, bool) { return line.Rejoin(state.(*sokoban.State)) }
	},
	Text: func(state games.State) string { return state.(*sokoban.State).Text() },
}

func walk(state games.State, square grid.Point) ([]grid.Dir, error) {
	s := state.(*sokoban.State)
	switch {
	case s.Tile(square) == grid.Wall:
		return nil, errors.New("that is a wall")
	case !s.Level().Inside(square):
		return nil, errors.New("that square is outside the walls")
	case square == s.Player():
		return nil, errors.New("you are there already")
	}
	steps, found := s.WalkTo(square)
	if !found {
		return nil, errors.New("boxes block every way there; pick one to push it aside")
	}
	return steps, nil
}

func pick(state games.State, square grid.Point) (skin.Reach, error) {
	reach := state.(*sokoban.State).Reach(square)
	if reach.Count() == 0 {
		return nil, errors.New("that box has no side that you can get to and push it from")
	}
	return reach, nil
}
