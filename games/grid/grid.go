// Package grid holds the geometry that every game shares: points, directions
// and rectangles of tiles. It knows no rules.
package grid

import (
	"fmt"
	"slices"
)

// MaxSide is the greatest width or height of a board.
const MaxSide = 255

// Point is a square on a board. The origin is the top left; Y grows downwards.
type Point struct{ X, Y int }

// Step returns the neighbour of p in direction d.
func (p Point) Step(d Dir) Point {
	return Point{p.X + offsets[d].X, p.Y + offsets[d].Y}
}

// Add returns the square that lies from origin as p does from the top left.
func (p Point) Add(origin Point) Point { return Point{p.X + origin.X, p.Y + origin.Y} }

// Beeline returns the steps between two squares if there were no walls.
func (p Point) Beeline(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

// SquaredDistance returns the square of the straight distance between two squares.
func (p Point) SquaredDistance(q Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

// Place names a square in a message, counting from 1.
func (p Point) Place() string { return fmt.Sprintf("row %d, column %d", p.Y+1, p.X+1) }

// Dir is one of the four directions.
type Dir uint8

// The directions, clockwise. Stored move logs depend on these values.
const (
	Up Dir = iota
	Right
	Down
	Left
)

var offsets = [...]Point{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Dirs returns the four directions, clockwise from Up.
func Dirs() [4]Dir { return [4]Dir{Up, Right, Down, Left} }

// Opposite returns the direction that undoes d.
func (d Dir) Opposite() Dir { return (d + 2) % 4 }

// Letter returns d in LURD notation, in lower case.
func (d Dir) Letter() byte { return "urdl"[d] }

// DirOf returns the direction that a LURD letter of either case stands for.
func DirOf(letter rune) (Dir, bool) {
	for _, d := range Dirs() {
		if lower := rune(d.Letter()); letter == lower || letter == lower-'a'+'A' {
			return d, true
		}
	}
	return 0, false
}

// Tile is what a square shows.
type Tile uint8

// The tiles of all games. Void is a square that is no part of the board.
const (
	Void Tile = iota
	Floor
	Wall
	Goal
	Box
	BoxOnGoal
	Player
	PlayerOnGoal
	Mouse
	Granary
	// Unseen stands for a square that the player is not to know yet.
	Unseen
	// Cheese has to be collected before a ShutGranary opens, and the Cat kept away from.
	Cheese
	ShutGranary
	Cat
)

// Grid is a rectangle of tiles that need not be a legal level: it is what
// readers, generators and editors build before a game's rules accept it.
type Grid struct {
	width, height int
	tiles         []Tile
}

// New returns a grid filled with one tile.
func New(width, height int, fill Tile) *Grid {
	return &Grid{width, height, slices.Repeat([]Tile{fill}, width*height)}
}

// Size returns the width and the height.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// Contains reports whether p lies on the grid.
func (g *Grid) Contains(p Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < g.width && p.Y < g.height
}

// OnEdge reports whether p is in the outermost ring of squares.
func (g *Grid) OnEdge(p Point) bool {
	return p.X == 0 || p.Y == 0 || p.X == g.width-1 || p.Y == g.height-1
}

// Index numbers the squares row by row, for tables kept beside a grid.
func (g *Grid) Index(p Point) int { return p.Y*g.width + p.X }

// Tile returns the tile at p, which is Void off the grid.
func (g *Grid) Tile(p Point) Tile {
	if !g.Contains(p) {
		return Void
	}
	return g.tiles[g.Index(p)]
}

// Set puts a tile at p. Off the grid it does nothing.
func (g *Grid) Set(p Point, t Tile) {
	if g.Contains(p) {
		g.tiles[g.Index(p)] = t
	}
}

// All yields every square, row by row.
func (g *Grid) All(yield func(Point, Tile) bool) {
	for i, t := range g.tiles {
		if !yield(Point{i % g.width, i / g.width}, t) {
			return
		}
	}
}

// Find returns the squares that hold any of the given tiles, row by row.
func (g *Grid) Find(tiles ...Tile) []Point {
	var found []Point
	for p, t := range g.All {
		if slices.Contains(tiles, t) {
			found = append(found, p)
		}
	}
	return found
}

// Player returns the square of whatever the keys would move, or the origin if there is none.
func (g *Grid) Player() Point {
	for p, t := range g.All {
		if t == Player || t == PlayerOnGoal || t == Mouse {
			return p
		}
	}
	return Point{}
}

// Crop returns a copy of the rectangle whose top left is origin. Whatever lies
// off the grid is Void.
func (g *Grid) Crop(origin Point, width, height int) *Grid {
	part := New(width, height, Void)
	for p := range part.All {
		part.Set(p, g.Tile(p.Add(origin)))
	}
	return part
}

// Clone returns a copy.
func (g *Grid) Clone() *Grid { return &Grid{g.width, g.height, slices.Clone(g.tiles)} }
