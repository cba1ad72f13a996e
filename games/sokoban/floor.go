package sokoban

import (
	"slices"

	"ssh-arcade/games/grid"
)

// floor is the squares, by grid index, on which the player and one box can be. Walls enclose them, so each has
// four neighbours on the grid.
type floor struct {
	open    []bool
	offsets [4]int32 // by direction

	// found numbers the squares as a depth-first search from the player came to them, from 1. Block names the
	// biconnected component of the step by which it did.
	found, block []int32

	// The last walk: its squares have its number in seen, and were come to in a direction.
	walks, walked int32
	seen, queue   []int32
	by            []grid.Dir
}

func newFloor(s *State, box grid.Point) *floor {
	tiles, squares := s.level.tiles, len(s.level.inside)
	width, _ := tiles.Size()
	f := &floor{
		open: make([]bool, squares), offsets: [4]int32{-int32(width), 1, int32(width), -1},
		found: make([]int32, squares), block: make([]int32, squares),
		seen: make([]int32, squares), by: make([]grid.Dir, squares),
	}
	for p := range tiles.All {
		f.open[tiles.Index(p)] = s.Free(p) || p == box
	}
	f.findBlocks(int32(tiles.Index(s.player)))
	return f
}

// findBlocks is Hopcroft and Tarjan's search, without recursion.
func (f *floor) findBlocks(root int32) {
	var (
		squares     = len(f.open)
		parent, low = make([]int32, squares), make([]int32, squares)
		tried       = make([]uint8, squares)
		order       = []int32{root}
	)
	f.found[root], low[root], parent[root] = 1, 1, root
	for at := root; at != root || tried[root] < 4; {
		if tried[at] == 4 {
			low[parent[at]] = min(low[parent[at]], low[at])
			at = parent[at]
			continue
		}
		next := at + f.offsets[tried[at]]
		tried[at]++
		switch {
		case !f.open[next]:
		case f.found[next] > 0:
			low[at] = min(low[at], f.found[next])
		default:
			order = append(order, next)
			f.found[next], low[next], parent[next] = int32(len(order)), int32(len(order)), at
			at = next
		}
	}
	for _, square := range order[1:] {
		f.block[square] = square
		if low[square] < f.found[parent[square]] {
			f.block[square] = f.block[parent[square]]
		}
	}
}

// joined reports whether the player can walk between two open neighbours of the box's square.
func (f *floor) joined(box, a, b int32) bool {
	blockOf := func(side int32) int32 {
		if f.found[side] > f.found[box] {
			return f.block[side]
		}
		return f.block[box]
	}
	return blockOf(a) == blockOf(b)
}

// walk returns the length of a shortest walk that goes round the box, or -1.
func (f *floor) walk(from, to, box int32) (length int32) {
	f.walks++
	f.seen[from], f.seen[box], f.queue = f.walks, f.walks, append(f.queue[:0], from)
	for i, ring := 0, 1; i < len(f.queue); i++ {
		if i == ring {
			ring, length = len(f.queue), length+1
		}
		if f.queue[i] == to {
			return length
		}
		f.walked++
		for d, offset := range f.offsets {
			if next := f.queue[i] + offset; f.open[next] && f.seen[next] != f.walks {
				f.seen[next], f.by[next], f.queue = f.walks, grid.Dir(d), append(f.queue, next)
			}
		}
	}
	return -1
}

// path returns the steps of a walk that there is.
func (f *floor) path(from, to, box int32) (steps []grid.Dir) {
	f.walk(from, to, box)
	for at := to; at != from; at -= f.offsets[f.by[at]] {
		steps = append(steps, f.by[at])
	}
	slices.Reverse(steps)
	return steps
}
