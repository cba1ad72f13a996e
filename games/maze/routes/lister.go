package routes

import (
	"cmp"
	"container/heap"
	"slices"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
)

const (
	// sortingBytes is what a Lister spends on giving short routes first. After
	// that it goes depth first, in memory that the size of the maze bounds.
	sortingBytes = 4 << 20
	forkBytes    = 48
)

// Lister produces every route through a maze once, on demand. Each takes time
// linear in the size of the maze, however many there are.
//
// The first is the level's Shortest, and the next ones come in order of length
// for as long as that is cheap: for thousands of routes in an ordinary maze. A
// Lister is not safe for concurrent use, and needs no closing.
type Lister struct {
	ties     *tieLister // in place of all the rest, if OnlyShortest
	board    *board
	distance *distances
	shortest string // until it has been given
	last     []grid.Dir
	sorted   forkHeap
	spent    int    // bytes, on sorted
	stacked  []fork // all leave last, in order of depth
}

// A fork stands for every route that follows an earlier one for depth steps and
// then turns off it. No two forks share a route, and each has at least one.
type fork struct {
	from   []grid.Dir
	depth  int32
	length int32 // of one of its routes, as a rule the shortest
	turn   grid.Dir
}

// NewLister starts listing the routes through a maze.
func NewLister(level *maze.Level) *Lister {
	if OnlyShortest(level) {
		return &Lister{ties: &tieLister{level: level}}
	}
	b := newBoard(level)
	shortest, _ := level.Shortest()
	return &Lister{board: b, distance: newDistances(b), shortest: shortest}
}

// Next returns the next route, or false when all have been given.
func (l *Lister) Next() (route string, ok bool) {
	if l.ties != nil {
		return l.ties.next()
	}
	fixed := 0
	if l.shortest != "" {
		for _, letter := range l.shortest {
			d, _ := grid.DirOf(letter)
			l.last = append(l.last, d)
		}
		l.shortest = ""
	} else {
		f, ok := l.takeFork()
		if !ok {
			return "", false
		}
		l.last = l.finish(append(slices.Clone(f.from[:f.depth]), f.turn))
		fixed = int(f.depth) + 1
	}
	l.keep(l.forks(l.last, fixed))
	return grid.Letters(l.last), true
}

func (l *Lister) takeFork() (fork, bool) {
	if top := len(l.stacked) - 1; top >= 0 {
		f := l.stacked[top]
		f.from, l.stacked = l.last, l.stacked[:top]
		return f, true
	}
	if len(l.sorted) == 0 {
		return fork{}, false
	}
	return heap.Pop(&l.sorted).(fork), true
}

// keep stores the forks of the last route, which come deepest first.
func (l *Lister) keep(forks []fork) {
	if l.spent >= sortingBytes {
		slices.Reverse(forks)
		l.stacked = append(l.stacked, forks...)
		return
	}
	l.spent += len(l.last) + len(forks)*forkBytes
	for _, f := range forks {
		f.from = l.last
		heap.Push(&l.sorted, f)
	}
}

// finish extends a walk to the granary by a shortest way that avoids it.
func (l *Lister) finish(walk []grid.Dir) []grid.Dir {
	at := l.distance.avoid(walk)
	for heading := walk[len(walk)-1]; at != l.board.granary; at += l.board.strides[heading] {
		heading = l.distance.downhill(at, heading)
		walk = append(walk, heading)
	}
	return walk
}

// forks finds the turns off a route, after its first fixed steps, from which the
// granary can still be reached. It works back from the granary, because
// releasing squares only extends what one flood has reached.
func (l *Lister) forks(route []grid.Dir, fixed int) []fork {
	var forks []fork
	at := l.distance.avoid(route)
	for depth := len(route) - 1; depth >= fixed; depth-- {
		l.distance.release(at)
		at -= l.board.strides[route[depth]]
		for _, turn := range grid.Dirs() {
			if rest, ok := l.distance.from(at + l.board.strides[turn]); ok && turn != route[depth] {
				forks = append(forks, fork{depth: int32(depth), length: int32(depth) + 1 + rest, turn: turn})
			}
		}
	}
	return forks
}

// forkHeap yields short routes first. Among equals it prefers an early turn,
// which makes the routes look different.
type forkHeap []fork

func (h forkHeap) Len() int      { return len(h) }
func (h forkHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *forkHeap) Push(f any)   { *h = append(*h, f.(fork)) }

func (h forkHeap) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].length, h[j].length), cmp.Compare(h[i].depth, h[j].depth)) < 0
}

func (h *forkHeap) Pop() any {
	last := len(*h) - 1
	f := (*h)[last]
	*h = (*h)[:last]
	return f
}
