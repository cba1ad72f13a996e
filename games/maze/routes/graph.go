package routes

import (
	"math"
	"slices"
)

// A graph is a part of a maze with one way in and one way out. Its routes run
// from entry to exit, and each counts as the product of its links' ways.
type graph struct {
	nodes       []node
	entry, exit int32
}

// A node never has more links than the square that it stands for, nor two to
// the same node.
type node struct {
	slots  [4]link
	degree uint8
	x, y   uint8 // of its square
}

// A link stands for so many different ways between two nodes, of which a route
// can use only one.
type link struct {
	to   int32
	ways uint32
}

func (n *node) links() []link { return n.slots[:n.degree] }

func (n *node) add(l link) {
	n.slots[n.degree] = l
	n.degree++
}

// remove drops the link to another node, if there is one.
func (n *node) remove(to int32) {
	n.degree = uint8(len(slices.DeleteFunc(n.links(), func(l link) bool { return l.to == to })))
}

func (n *node) waysTo(to int32) uint32 {
	for _, l := range n.links() {
		if l.to == to {
			return l.ways
		}
	}
	return 0
}

func graphOf(b *board) *graph {
	g := &graph{nodes: make([]node, len(b.open)), entry: b.mouse, exit: b.granary}
	for square, open := range b.open {
		g.nodes[square].x, g.nodes[square].y = uint8(int32(square)%b.width), uint8(int32(square)/b.width)
		for _, stride := range b.strides {
			if to := int32(square) + stride; open && b.open[to] {
				g.nodes[square].add(link{to, 1})
			}
		}
	}
	return g
}

func (g *graph) all() []int32 {
	all := make([]int32, len(g.nodes))
	for n := range all {
		all[n] = int32(n)
	}
	return all
}

func (g *graph) isEnd(n int32) bool { return n == g.entry || n == g.exit }

// part copies some of the nodes, and the links between them.
func (g *graph) part(members []int32, entry, exit int32) *graph {
	renumbered := make(map[int32]int32, len(members))
	for i, n := range members {
		renumbered[n] = int32(i)
	}
	part := &graph{nodes: make([]node, len(members)), entry: renumbered[entry], exit: renumbered[exit]}
	for i, n := range members {
		part.nodes[i].x, part.nodes[i].y = g.nodes[n].x, g.nodes[n].y
		for _, l := range g.nodes[n].links() {
			if to, kept := renumbered[l.to]; kept {
				part.nodes[i].add(link{to, l.ways})
			}
		}
	}
	return part
}

// reduced returns a graph with the same number of routes, but no dead ends,
// corridors or parallel links. It takes g apart in doing so.
func (g *graph) reduced() *graph {
	for pending := g.all(); len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		before := g.nodes[n]
		if g.isEnd(n) || before.degree > 2 || before.degree == 2 && !g.bypass(n) {
			continue
		}
		for _, l := range before.links() {
			g.nodes[l.to].remove(n)
			pending = append(pending, l.to)
		}
		g.nodes[n].degree = 0
	}
	kept := slices.DeleteFunc(g.all(), func(n int32) bool { return g.nodes[n].degree == 0 })
	return g.part(kept, g.entry, g.exit)
}

// bypass joins the two neighbours of n directly, unless the ways between them
// would overflow a link.
func (g *graph) bypass(n int32) bool {
	a, b := g.nodes[n].slots[0], g.nodes[n].slots[1]
	ways := uint64(a.ways)*uint64(b.ways) + uint64(g.nodes[a.to].waysTo(b.to))
	if ways > math.MaxUint32 {
		return false
	}
	for _, ends := range [2][2]int32{{a.to, b.to}, {b.to, a.to}} {
		from, to := &g.nodes[ends[0]], ends[1]
		from.remove(n)
		from.remove(to)
		from.add(link{to, uint32(ways)})
	}
	return true
}

// outwards returns the nodes of a route with the fewest links, then all the
// others by their distance from it; and the number on that route.
func (g *graph) outwards() (nodes []int32, onRoute int) {
	_, towardsExit := g.spread([]int32{g.exit})
	route := []int32{g.entry}
	for n := g.entry; n != g.exit; n = towardsExit[n] {
		route = append(route, towardsExit[n])
	}
	nodes, _ = g.spread(route)
	return nodes, len(route)
}

// spread visits the graph breadth first. It returns the nodes in that order,
// and for each one the node that it was reached from.
func (g *graph) spread(sources []int32) (order, parent []int32) {
	order, parent = slices.Clone(sources), slices.Repeat([]int32{-1}, len(g.nodes))
	for _, n := range sources {
		parent[n] = n
	}
	for i := 0; i < len(order); i++ {
		for _, l := range g.nodes[order[i]].links() {
			if parent[l.to] < 0 {
				parent[l.to] = order[i]
				order = append(order, l.to)
			}
		}
	}
	return order, parent
}
