package skin

import (
	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Bench is how a game is played by pointing at squares. Its functions may search the whole board, and their errors
// are for the player.
type Bench struct {
	// Piece names what can be picked, Pieces are its tiles, and Targets those that it belongs on.
	Piece           string
	Pieces, Targets []grid.Tile
	// Walk returns the steps to a square that holds no piece.
	Walk func(games.State, grid.Point) ([]grid.Dir, error)
	// Pick returns where the piece on a square can go, which is somewhere.
	Pick func(games.State, grid.Point) (Reach, error)
	// Line prepares a solution for positions to be looked up on it.
	Line func(games.Level, games.Log) Rejoin
	// Text spells a position as a level file does.
	Text func(games.State) string
}

// Reach is the squares that a piece can be taken to.
type Reach interface {
	Has(grid.Point) bool
	Route(grid.Point) ([]grid.Dir, error)
}

// Rejoin returns the steps from a position onto a solution, and how many of its moves come before that place.
type Rejoin func(games.State) (steps []grid.Dir, moves int, found bool)
