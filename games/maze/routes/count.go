package routes

import (
	"context"
	"math/big"
	"slices"

	"ssh-arcade/games/maze"
)

// defaultMemory leaves a process under 256 MB even when the collector lets the
// heap grow to twice what is in use.
const defaultMemory = 80 << 20

// Options bound a count. Time is bounded by its context.
type Options struct {
	// MaxMemory is the most bytes that the tables of the count may take; zero
	// means 80 MiB. The maze's own graph comes on top, at a few hundred bytes a
	// square.
	MaxMemory int
}

// Total is the number of routes through a maze.
type Total struct {
	Routes *big.Int
	// Exact is false when Routes is only a lower bound. That is at least 1, since
	// a maze without a route is always counted exactly.
	Exact bool
}

// Count finds the number of routes without listing them. When the context ends
// or the memory runs out, it returns the best lower bound that it has proved.
func Count(ctx context.Context, level *maze.Level, options Options) Total {
	if _, solvable := level.Shortest(); !solvable {
		return Total{Routes: new(big.Int), Exact: true}
	}
	if OnlyShortest(level) {
		return countTies(ctx, level)
	}
	memory := &arena{budget: options.MaxMemory}
	if options.MaxMemory <= 0 {
		memory.budget = defaultMemory
	}
	b := newBoard(level)
	var tallies []*tally
	for _, block := range graphOf(b).blocks() {
		tallies = append(tallies, newTally(block.reduced()))
	}
	// The blocks take turns, so that a hard one does not starve the others.
	for open := slices.Clone(tallies); len(open) > 0 && ctx.Err() == nil; {
		open = slices.DeleteFunc(open, func(t *tally) bool { return !t.improve(ctx, memory) })
	}
	total := Total{Routes: big.NewInt(1), Exact: true}
	for _, t := range tallies {
		total.Routes.Mul(total.Routes, t.Routes)
		total.Exact = total.Exact && t.Exact
	}
	if !total.Exact {
		total.raiseTo(countShortest(b))
	}
	return total
}

func (t *Total) raiseTo(bound *big.Int) {
	if bound.Cmp(t.Routes) > 0 {
		t.Routes = bound
	}
}

// A tally counts one block. Until the whole is worth trying, it counts ever
// wider bands along one route: their routes are routes of the block too.
type tally struct {
	Total
	block    *graph
	outwards []int32 // a band is the first so many of these nodes
	bandSize int
	planned  bool
	whole    *plan // once planned, nil if the whole block is out of reach
}

// leapFactor is how much more than a band the whole may cost to be tried instead.
const leapFactor = 30

func newTally(block *graph) *tally {
	t := &tally{Total: Total{Routes: big.NewInt(1)}, block: block}
	t.outwards, t.bandSize = block.outwards()
	return t
}

// improve counts the next band or the whole block, and reports whether there is
// more to try.
func (t *tally) improve(ctx context.Context, memory *arena) bool {
	band := t.nextBand(ctx)
	// Planning takes time too, so every block gets its cheap bands first.
	if !t.planned && (band == nil || band.cost > cheapCost) {
		t.planned, t.whole = true, bestPlan(ctx, t.block)
	}
	if t.whole != nil && (band == nil || t.whole.cost < band.cost*leapFactor) {
		if routes := follow(ctx, t.whole, memory); routes != nil {
			t.Total = Total{Routes: routes, Exact: true}
			return false
		}
		t.whole = nil
		return true
	}
	if band == nil {
		return false
	}
	routes := follow(ctx, band, memory)
	if routes != nil {
		t.raiseTo(routes)
	}
	return routes != nil
}

// nextBand plans a wider band, or returns nil if none is left that can be counted.
func (t *tally) nextBand(ctx context.Context) *plan {
	t.bandSize += t.bandSize/6 + 1
	if t.bandSize >= len(t.outwards) || ctx.Err() != nil {
		return nil
	}
	return bestPlan(ctx, t.block.part(t.outwards[:t.bandSize], t.block.entry, t.block.exit).reduced())
}

// countShortest counts only the shortest routes, a bound that takes one pass.
func countShortest(b *board) *big.Int {
	distance := newDistances(b)
	distance.avoid(nil)
	// Each wave is one step nearer to the granary than the one before.
	wave := map[int32]*big.Int{b.mouse: big.NewInt(1)}
	steps, _ := distance.from(b.mouse + b.strides[distance.downhill(b.mouse, 0)])
	for ; steps >= 0; steps-- {
		next := make(map[int32]*big.Int, len(wave))
		for square, ways := range wave {
			for _, stride := range b.strides {
				to := square + stride
				if rest, ok := distance.from(to); !ok || rest != steps {
					continue
				}
				if next[to] == nil {
					next[to] = new(big.Int)
				}
				next[to].Add(next[to], ways)
			}
		}
		wave = next
	}
	return wave[b.granary]
}
