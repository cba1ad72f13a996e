// Package layout digs the corridors of mazes in many outlines and textures.
//
// It uses only whole numbers and the raw output of PCG, so a seed gives the
// same maze on any machine and with any release of Go.
package layout

import (
	"math/rand/v2"

	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// Plan says what a maze should look like.
type Plan struct {
	Width, Height int // odd, outer wall included
	Outline       Outline
	Texture       Texture
	Symmetry      Symmetry
	Rooms         int
	Loops         int // walls to open once everything is joined, each with its mirror images
}

// Symmetry is how one part of a maze repeats in another.
type Symmetry int

// The symmetries.
const (
	None      Symmetry = iota
	Mirrored           // left and right
	Turned             // by half a turn
	Quartered          // left and right, top and bottom
)

// Dice is a seeded source of choices.
type Dice struct{ source *rand.PCG }

// NewDice returns the dice of a seed.
func NewDice(seed uint64) Dice { return Dice{rand.NewPCG(seed, 0)} }

// Below returns a number from 0 to n-1.
func (d Dice) Below(n int) int { return int(d.source.Uint64() % uint64(n)) }

// Pick returns one of the squares.
func (d Dice) Pick(squares []grid.Point) grid.Point { return squares[d.Below(len(squares))] }

// site is a maze that is being dug.
type site struct {
	Plan
	dice  Dice
	tiles *grid.Grid
}

// Dig returns walls and floor. All of the floor is joined.
func (p Plan) Dig(dice Dice) *grid.Grid {
	s := site{p, dice, grid.New(p.Width, p.Height, grid.Wall)}
	s.Texture(s)
	for at, tile := range s.tiles.All {
		s.set(at, tile) // The first of each set of images overwrites the rest.
	}
	for range p.Rooms {
		s.addRoom()
	}
	s.join()
	s.addLoops()
	return s.tiles
}

// set changes a square and its mirror images.
func (s site) set(p grid.Point, tile grid.Tile) {
	opposite := grid.Point{X: s.Width - 1 - p.X, Y: s.Height - 1 - p.Y}
	s.tiles.Set(p, tile)
	if s.Symmetry == Mirrored || s.Symmetry == Quartered {
		s.tiles.Set(grid.Point{X: opposite.X, Y: p.Y}, tile)
	}
	if s.Symmetry == Turned || s.Symmetry == Quartered {
		s.tiles.Set(opposite, tile)
	}
	if s.Symmetry == Quartered {
		s.tiles.Set(grid.Point{X: p.X, Y: opposite.Y}, tile)
	}
}

func (s site) open(p grid.Point) bool { return s.tiles.Tile(p) == grid.Floor }

// inside reports whether p may be dug.
func (s site) inside(p grid.Point) bool {
	if !s.tiles.Contains(p) || s.tiles.OnEdge(p) {
		return false
	}
	x, y := s.fromCenter(p)
	return s.Outline(100*x/(s.Width/2), 100*y/(s.Height/2))
}

func (s site) fromCenter(p grid.Point) (x, y int) { return p.X - s.Width/2, p.Y - s.Height/2 }

// addRoom walls in 3x3 or 5x3 squares where there is no room yet, if it finds a place.
func (s site) addRoom() {
	const tries, height = 30, 3
	for range tries {
		width := 3 + 2*s.dice.Below(2)
		corner := grid.Point{X: 1 + 2*s.dice.Below(s.Width/2), Y: 1 + 2*s.dice.Below(s.Height/2)}
		if !s.roomFits(corner, width, height) {
			continue
		}
		for p, tile := range levels.WalledRoom(width+2, height+2).All {
			s.set(grid.Point{X: corner.X - 1 + p.X, Y: corner.Y - 1 + p.Y}, tile)
		}
		return
	}
}

func (s site) roomFits(corner grid.Point, width, height int) bool {
	for y := -2; y < height+2; y++ {
		for x := -2; x < width+2; x++ {
			p := grid.Point{X: corner.X + x, Y: corner.Y + y}
			inRoom := x >= 0 && x < width && y >= 0 && y < height
			// Only a room opens a square whose coordinates are both even.
			if inRoom && !s.inside(p) || p.X%2 == 0 && p.Y%2 == 0 && s.open(p) {
				return false
			}
		}
	}
	return true
}

func abs(n int) int { return max(n, -n) }
