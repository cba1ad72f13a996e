package maze

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"ssh-arcade/games/grid"
)

// Ties are all the routes that win in as few steps as Shortest. It is not safe for concurrent use.
type Ties struct {
	level *Level
	// steps has every position that lies on one of the routes, with the steps that lead to it.
	steps map[position]int32
	count *big.Int
	last  []grid.Dir
}

// Ties finds the shortest routes. It reports false if there are too many positions, or the context ends.
func (l *Level) Ties(ctx context.Context) (*Ties, bool) {
	largeSearch.Lock()
	defer largeSearch.Unlock()
	t := &Ties{level: l, steps: map[position]int32{l.start().pack(): 0}}
	best, par := newTours(l), int32(len(l.shortest))
	found := []position{l.start().pack()}
	for i := 0; i < len(found); i++ {
		if len(found) > maxPositions || ctx.Err() != nil {
			return nil, false
		}
		steps := t.steps[found[i]] + 1
		for _, d := range grid.Dirs() {
			next, moved := l.step(found[i].unpack(), d)
			if _, known := t.steps[next.pack()]; moved && !known && !next.caught() && steps+best.steps(next) <= par {
				t.steps[next.pack()], found = steps, append(found, next.pack())
			}
		}
	}
	t.countBack(found)
	return t, true
}

// countBack counts from the granary, one step at a time, and drops the positions that lead nowhere.
func (t *Ties) countBack(found []position) {
	var ways, waysAfter map[position]*big.Int
	steps := int32(-1)
	for _, p := range slices.Backward(found) {
		if t.steps[p] != steps {
			steps, ways, waysAfter = t.steps[p], map[position]*big.Int{}, ways
		}
		t.count = new(big.Int)
		if p.unpack().mouse == t.level.granary {
			t.count.SetInt64(1)
		}
		for _, next := range t.onward(p.unpack()) {
			t.count.Add(t.count, waysAfter[next.pack()])
		}
		ways[p] = t.count
		if t.count.Sign() == 0 {
			delete(t.steps, p)
		}
	}
}

// onward yields the steps that keep to a shortest route, clockwise from up.
func (t *Ties) onward(at places) iter.Seq2[grid.Dir, places] {
	return func(yield func(grid.Dir, places) bool) {
		for _, d := range grid.Dirs() {
			next, _ := t.level.step(at, d)
			if t.steps[next.pack()] == t.steps[at.pack()]+1 && !yield(d, next) {
				return
			}
		}
	}
}

// Count returns the number of routes.
func (t *Ties) Count() *big.Int { return t.count }

// Next returns each route once, and then false.
func (t *Ties) Next() (string, bool) {
	if t.count.Sign() == 0 || t.last != nil && !t.turnOff() {
		return "", false
	}
	at := t.level.start()
	for _, d := range t.last {
		at, _ = t.level.step(at, d)
	}
	for at.mouse != t.level.granary {
		for d, next := range t.onward(at) {
			t.last, at = append(t.last, d), next
			break
		}
	}
	return grid.Letters(t.last), true
}

// turnOff cuts the last route at the latest step that can turn further clockwise, and turns it.
func (t *Ties) turnOff() bool {
	at, depth, turn := t.level.start(), -1, grid.Up
	for i, taken := range t.last {
		for d := range t.onward(at) {
			if d > taken {
				depth, turn = i, d
				break
			}
		}
		at, _ = t.level.step(at, taken)
	}
	if depth >= 0 {
		t.last = append(t.last[:depth], turn)
	}
	return depth >= 0
}
