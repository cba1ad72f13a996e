package sokoban

import (
	"hash/maphash"
	"slices"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// maxRejoins is how many times a line's boxes may stand alike, with the player elsewhere, and each still be tried.
const maxRejoins = 4

var boxSeed = maphash.MakeSeed()

// Line is a solution, kept so that a position can be looked up on it.
type Line struct{ pushes []linePush }

// linePush is the position before a push.
type linePush struct {
	boxes uint64 // the hashes of their squares, combined
	moves int32
	x, y  uint8 // of the player
}

func boxHash(p grid.Point) uint64 { return maphash.Comparable(boxSeed, p) }

func (s *State) boxesHash() (hash uint64) {
	for _, p := range s.Boxes() {
		hash ^= boxHash(p)
	}
	return hash
}

// NewLine returns the line of a legal log.
func NewLine(level *Level, log games.Log) *Line {
	line := &Line{make([]linePush, 0, log.Score().Pushes)}
	player, boxes := level.start.player, level.start.boxesHash()
	for i, m := range log {
		next := player.Step(m.Dir)
		if m.Push {
			line.pushes = append(line.pushes, linePush{boxes, int32(i), uint8(player.X), uint8(player.Y)})
			boxes ^= boxHash(next) ^ boxHash(next.Step(m.Dir))
		}
		player = next
	}
	return line
}

// Rejoin looks for the latest push of the line that is made with the boxes as they stand, and that the player can
// walk to. It returns that walk, and the number of the line's moves before the push.
func (l *Line) Rejoin(s *State) (walk []grid.Dir, moves int, found bool) {
	boxes, tries := s.boxesHash(), 0
	for _, p := range slices.Backward(l.pushes) {
		if p.boxes != boxes {
			continue
		}
		walk, found = s.WalkTo(grid.Point{X: int(p.x), Y: int(p.y)})
		tries++
		if found || tries == maxRejoins {
			return walk, int(p.moves), found
		}
	}
	return nil, 0, false
}

// Text returns the position in XSB notation, as a level that starts there.
func (s *State) Text() string {
	tiles := s.level.Grid()
	for p := range tiles.All {
		tiles.Set(p, s.Tile(p))
	}
	return xsb.Format(tiles)
}
