package routes

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// A plan is an order in which to decide, link by link, whether a route uses it.
// The frontier is the nodes that have both decided and undecided links. Work
// grows about threefold with each of them, so the order matters most of all.
type plan struct {
	steps []planStep
	cost  float64 // roughly the number of states that counting will handle
}

// A planStep decides the link between two places on the frontier.
type planStep struct {
	ends [2]planEnd
	ways uint32
}

type planEnd struct {
	place uint8
	// opens marks the first link of the graph's entry or exit.
	opens bool
	// closes marks the last link of a node, which then leaves the frontier.
	closes bool
}

const (
	// planningNodes bounds the nodes placed while trying different orders.
	planningNodes = 40_000
	// cheapCost is a few milliseconds of counting: not worth more planning.
	cheapCost = 100_000
)

// bestPlan tries straight sweeps, which suit open ground, and greedy orders from
// several first nodes, which suit corridors. It returns nil if each needs more
// places than a frontier has.
func bestPlan(ctx context.Context, g *graph) *plan {
	orders := []func(*planner) bool{
		sweep(func(n *node) int { return int(n.y)<<8 | int(n.x) }),
		sweep(func(n *node) int { return int(n.x)<<8 | int(n.y) }),
	}
	size := len(g.nodes)
	firsts := []int32{g.entry, g.exit}
	tries := min(size, planningNodes/size)
	for i := range tries {
		firsts = append(firsts, int32(i*size/tries))
	}
	for _, first := range firsts {
		orders = append(orders, greedy(first, false), greedy(first, true))
	}
	var best *plan
	limit := math.Inf(1)
	for _, order := range orders {
		if ctx.Err() != nil || limit < cheapCost {
			break
		}
		p := &planner{graph: g, limit: limit, decided: make([]uint8, size), place: make([]uint8, size)}
		if order(p) {
			best, limit = &p.plan, p.cost
		}
	}
	return best
}

// sweep finishes the nodes in order of rank.
func sweep(rank func(*node) int) func(*planner) bool {
	return func(p *planner) bool {
		order := p.graph.all()
		slices.SortFunc(order, func(a, b int32) int { return rank(&p.graph.nodes[a]) - rank(&p.graph.nodes[b]) })
		for _, n := range order {
			if !p.finish(n) {
				return false
			}
		}
		return true
	}
}

// greedy keeps finishing the node that widens the frontier least.
func greedy(first int32, newestFirst bool) func(*planner) bool {
	return func(p *planner) bool {
		for next := first; p.finish(next); {
			if len(p.waiting) == 0 {
				return true
			}
			least := math.MaxInt
			for _, n := range p.waiting {
				if widening := p.widening(n); widening < least || widening == least && newestFirst {
					next, least = n, widening
				}
			}
		}
		return false
	}
}

// breadthOf is what a node adds to the logarithm of the number of states, in
// tenths, by its number of decided links. After one, no piece can pass it yet.
var breadthOf = [5]int{0, 10, 14, 14, 14}

// A planner makes a plan by finishing nodes: deciding all their links.
type planner struct {
	plan
	graph   *graph
	limit   float64 // on the cost
	decided []uint8 // links, by node
	place   []uint8 // by node
	waiting []int32 // the frontier, oldest first
	taken   uint32  // a bit for each place
	breadth int
}

func (p *planner) finished(n int32) bool { return p.decided[n] == p.graph.nodes[n].degree }

// widening is the change in breadth that finishing a node would make.
func (p *planner) widening(n int32) int {
	change := -breadthOf[p.decided[n]]
	for _, l := range p.graph.nodes[n].links() {
		if !p.finished(l.to) {
			change += p.growth(l.to)
		}
	}
	return change
}

// growth is the change in breadth from deciding one more link of a node.
func (p *planner) growth(n int32) int {
	decided := p.decided[n]
	if decided+1 == p.graph.nodes[n].degree {
		return -breadthOf[decided]
	}
	return breadthOf[decided+1] - breadthOf[decided]
}

// finish decides the rest of a node's links, and reports whether that keeps
// within the frontier's places and the limit on the cost.
func (p *planner) finish(n int32) bool {
	// Links within the frontier go first, since they need no new place.
	links := slices.DeleteFunc(slices.Clone(p.graph.nodes[n].links()), func(l link) bool { return p.finished(l.to) })
	slices.SortStableFunc(links, func(a, b link) int { return p.growth(a.to) - p.growth(b.to) })
	for _, l := range links {
		if !p.seat(n) || !p.seat(l.to) {
			return false
		}
		p.steps = append(p.steps, planStep{[2]planEnd{p.decide(n), p.decide(l.to)}, l.ways})
		p.cost += math.Exp(float64(p.breadth) / 10)
	}
	return p.cost < p.limit
}

// seat gives a node a place on the frontier if it needs one and one is free.
func (p *planner) seat(n int32) bool {
	if p.decided[n] > 0 {
		return true
	}
	place := bits.TrailingZeros32(^p.taken)
	p.place[n], p.waiting = uint8(place), append(p.waiting, n)
	p.taken |= 1 << place
	return place < frontierPlaces
}

func (p *planner) decide(n int32) planEnd {
	end := planEnd{place: p.place[n], opens: p.graph.isEnd(n) && p.decided[n] == 0}
	p.breadth += p.growth(n)
	p.decided[n]++
	end.closes = p.finished(n)
	if end.closes {
		p.taken &^= 1 << end.place
		p.waiting = slices.DeleteFunc(p.waiting, func(other int32) bool { return other == n })
	}
	return end
}
