package sokoban

import (
	"errors"
	"slices"

	"ssh-arcade/games/grid"
)

// Why a box cannot be taken to a square.
var (
	ErrOutOfReach = errors.New("the box cannot be pushed there")
	ErrIntricate  = errors.New("that way is too long to work out at once; pick a nearer square first")
)

// maxWalked bounds the squares that the walks of one route may look at, to some tens of milliseconds.
const maxWalked = 4 << 20

// Reach is where one box can be pushed while the others stay as they are.
type Reach struct {
	state   *State
	box     grid.Point
	squares []bool // by grid index
	count   int
}

// Reach returns that of the box on a square.
func (s *State) Reach(box grid.Point) *Reach {
	r := &Reach{state: s, box: box, squares: make([]bool, len(s.level.inside))}
	if !s.HasBox(box) || !s.level.Inside(box) {
		return r
	}
	h := newHaul(s, box)
	for _, p := range h.order {
		if square := p.square(); square != h.box && !r.squares[square] {
			r.squares[square] = true
			r.count++
		}
	}
	return r
}

// Count returns the number of squares, of which the box's own is none.
func (r *Reach) Count() int { return r.count }

// Has reports whether the box can be pushed to p.
func (r *Reach) Has(p grid.Point) bool {
	tiles := r.state.level.tiles
	return tiles.Contains(p) && r.squares[tiles.Index(p)]
}

// Route returns the steps that take the box to p by the fewest pushes and, of those, the fewest moves.
func (r *Reach) Route(p grid.Point) ([]grid.Dir, error) {
	if !r.Has(p) {
		return nil, ErrOutOfReach
	}
	return newHaul(r.state, r.box).route(int32(r.state.level.tiles.Index(p)))
}

// push is the box on a square, to which it has just been pushed in a direction.
type push int32

func pushOf(square int32, d grid.Dir) push { return push(square*4 + int32(d)) }
func (p push) square() int32               { return int32(p) / 4 }
func (p push) dir() grid.Dir               { return grid.Dir(p % 4) }

// haul is every push that one box can come to.
type haul struct {
	*floor
	box, player int32
	// winning is the square on which the box would end the game, or -1.
	winning int32
	// order has the pushes by how many it takes to make them, which is depth.
	order []push
	depth []int32
}

func newHaul(s *State, box grid.Point) *haul {
	tiles := s.level.tiles
	h := &haul{floor: newFloor(s, box), box: int32(tiles.Index(box)), player: int32(tiles.Index(s.player)), winning: -1}
	if s.astray == 0 || s.astray == 1 && !s.level.IsGoal(box) {
		for p := range tiles.All {
			if h.open[tiles.Index(p)] && s.level.IsGoal(p) {
				h.winning = int32(tiles.Index(p))
			}
		}
	}
	h.depth = make([]int32, 4*len(h.open))
	add := func(p push, depth int32) {
		if h.depth[p] == 0 {
			h.depth[p], h.order = depth, append(h.order, p)
		}
	}
	for p := range h.pushesFrom(h.player, h.box) {
		add(p, 1)
	}
	for i := 0; i < len(h.order); i++ { //nolint:intrange // the order grows
		for p := range h.pushesAfter(h.order[i]) {
			add(p, h.depth[h.order[i]]+1)
		}
	}
	return h
}

// pushesFrom yields the pushes of a box that the player can walk to from anywhere.
func (h *haul) pushesFrom(player, box int32) func(func(push) bool) {
	return h.pushes(box, func(side int32) bool { return h.walk(player, side, box) >= 0 })
}

// pushesAfter is pushesFrom for a player beside the box, which takes no walk.
func (h *haul) pushesAfter(p push) func(func(push) bool) {
	box := p.square()
	player := box - h.offsets[p.dir()]
	return h.pushes(box, func(side int32) bool { return box != h.winning && h.joined(box, player, side) })
}

func (h *haul) pushes(box int32, reaches func(side int32) bool) func(func(push) bool) {
	return func(yield func(push) bool) {
		for d, offset := range h.offsets {
			possible := h.open[box+offset] && h.open[box-offset] && reaches(box-offset)
			if possible && !yield(pushOf(box+offset, grid.Dir(d))) {
				return
			}
		}
	}
}

// route goes back from the target, and measures walks only on the ways that have the fewest pushes.
func (h *haul) route(target int32) ([]grid.Dir, error) {
	first := slices.IndexFunc(h.order, func(p push) bool { return p.square() == target })
	pushes := h.depth[h.order[first]]
	// left is the moves from a push to the target, counting the push itself. It is zero off those ways.
	left := make([]int32, len(h.depth))
	for _, d := range grid.Dirs() {
		if p := pushOf(target, d); h.depth[p] == pushes {
			left[p] = 1
		}
	}
	for _, p := range slices.Backward(h.order[:first]) {
		if h.depth[p] < pushes {
			_, left[p] = h.next(p.square()-h.offsets[p.dir()], p.square(), h.depth[p], left)
		}
		if h.walked > maxWalked {
			return nil, ErrIntricate
		}
	}
	var steps []grid.Dir
	for player, box, depth := h.player, h.box, int32(0); depth < pushes; depth++ {
		p, _ := h.next(player, box, depth, left)
		steps = append(append(steps, h.path(player, box-h.offsets[p.dir()], box)...), p.dir())
		player, box = box, p.square()
	}
	return steps, nil
}

// next returns the best push after a number of them, and the moves that are left by it, with one for the last push.
func (h *haul) next(player, box, depth int32, left []int32) (best push, least int32) {
	for d, offset := range h.offsets {
		p, side := pushOf(box+offset, grid.Dir(d)), box-offset
		if left[p] == 0 || h.depth[p] != depth+1 || !h.open[side] {
			continue
		}
		if depth > 0 && (box == h.winning || !h.joined(box, player, side)) {
			continue
		}
		if walk := h.walk(player, side, box); walk >= 0 && (least == 0 || 1+walk+left[p] < least) {
			best, least = p, 1+walk+left[p]
		}
	}
	return best, least
}
