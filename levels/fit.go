package levels

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// ErrUnfinished marks a route that is legal as far as it goes.
var ErrUnfinished = errors.New("the route does not win")

// Room identifies the squares that play can reach, as they lie, without the player.
type Room [sha256.Size]byte

// Shape is all that has to be kept of a puzzle's board to carry its routes over to a copy.
type Shape struct {
	Room  Room
	start grid.Point
}

// ShapeOf returns the shape of a board.
func ShapeOf(board games.Level) Shape {
	tiles, start := playArea(board)
	return Shape{roomOf(tiles), start}
}

// Rooms returns a board's room turned and mirrored in all eight ways.
func Rooms(board games.Level) (rooms [8]Room) {
	tiles, _ := playArea(board)
	for i, turned := range tiles.Symmetries() {
		rooms[i] = roomOf(turned)
	}
	return rooms
}

// playArea returns a board's playable tiles without their margin, and the player's place among them.
func playArea(board games.Level) (*grid.Grid, grid.Point) {
	whole, start := GameOf(board).Playable(board), board.Start().Player()
	origin, width, height := whole.Bounds()
	return whole.Crop(origin, width, height), grid.Point{X: start.X - origin.X, Y: start.Y - origin.Y}
}

func roomOf(tiles *grid.Grid) Room {
	width, height := tiles.Size()
	spelling := append(make([]byte, 0, 1+width*height), byte(width))
	for _, t := range tiles.All {
		spelling = append(spelling, byte(t))
	}
	return sha256.Sum256(spelling)
}

// Fit carries routes over to a board from a copy of it, which may be decorated,
// turned or mirrored, and may start on any square that the player can walk to.
type Fit struct {
	board games.Level
	// dirs has the board's direction for each of the copy's.
	dirs [4]grid.Dir
	// approach is the walk from the board's start to the copy's.
	approach []grid.Dir
}

// FitOf returns the fit of a copy to a board, if it is one. Of several, it takes that with the nearest start.
func FitOf(board games.Level, copied Shape) (best Fit, found bool) {
	tiles, start := playArea(board)
	for way, turned := range tiles.Symmetries() {
		if roomOf(turned) != copied.Room {
			continue
		}
		fit, from := Fit{board: board}, tiles.Turn(start, way)
		for _, d := range grid.Dirs() {
			for _, turnedDir := range grid.Dirs() {
				if from.Step(turnedDir) == tiles.Turn(start.Step(d), way) {
					fit.dirs[turnedDir] = d
				}
			}
		}
		walk, reached := walkOn(turned, from, copied.start)
		for _, d := range walk {
			fit.approach = append(fit.approach, fit.dirs[d])
		}
		if reached && (!found || len(walk) < len(best.approach)) {
			best, found = fit, true
		}
	}
	return best, found
}

func walkOn(tiles *grid.Grid, from, to grid.Point) ([]grid.Dir, bool) {
	return tiles.Path(from, to, func(p grid.Point) bool {
		return tiles.Tile(p) == grid.Floor || tiles.Tile(p) == grid.Goal
	})
}

// SameStart reports whether the copy starts where the board does.
func (f Fit) SameStart() bool { return len(f.approach) == 0 }

// Carry returns the board's route for one that wins the copy, and its score. From
// another start, the walk to the first push becomes the shortest one. The errors
// count and spell moves as the copy's route does.
func (f Fit) Carry(route string) (string, games.Score, error) {
	state := f.board.Start()
	for _, d := range f.approach {
		state, _ = state.Step(d)
	}
	var (
		steps  = make([]grid.Dir, 0, len(route))
		pushes int
	)
	for i, letter := range route {
		d, known := grid.DirOf(letter)
		next, outcome := state.Step(f.dirs[d])
		switch {
		case state.Won():
			return "", games.Score{}, fmt.Errorf("move %d comes after the win", i+1)
		case !known || outcome == games.Blocked:
			return "", games.Score{}, fmt.Errorf("move %d (%c) is blocked", i+1, letter)
		case outcome == games.Pushed && pushes == 0 && !f.SameStart():
			steps, _ = walkOn(GameOf(f.board).Playable(f.board), f.board.Start().Player(), state.Player())
		}
		if outcome == games.Pushed {
			pushes++
		}
		state, steps = next, append(steps, f.dirs[d])
	}
	if !state.Won() {
		return "", games.Score{}, fmt.Errorf("%w: it ends after move %d", ErrUnfinished, len(route))
	}
	return grid.Letters(steps), games.Score{Moves: len(steps), Pushes: pushes}, nil
}
