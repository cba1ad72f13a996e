package routes

// blocks splits a maze's graph at the squares that every route must pass, and
// drops whatever no route can enter. The number of routes is the product of the
// blocks' numbers; single steps, which count as one, are left out.
//
// This is the depth-first search for biconnected components, with its own stack
// because a corridor can be 30,000 squares long.
func (g *graph) blocks() []*graph {
	type visit struct {
		node    int32
		tried   uint8 // links
		pending int32 // where the node stands in unassigned
	}
	var (
		blocks     []*graph
		arrival    = make([]int32, len(g.nodes)) // counts from 1
		earliest   = make([]int32, len(g.nodes)) // the least arrival linked to the node's subtree
		arrivals   int32
		unassigned []int32
		stack      []visit
	)
	enter := func(n int32) {
		arrivals++
		arrival[n], earliest[n] = arrivals, arrivals
		stack = append(stack, visit{node: n, pending: int32(len(unassigned))})
		unassigned = append(unassigned, n)
	}
	enter(g.entry)
	for exit := g.exit; exit != g.entry; {
		top := &stack[len(stack)-1]
		if links := g.nodes[top.node].links(); int(top.tried) < len(links) {
			next := links[top.tried].to
			top.tried++
			if arrival[next] == 0 {
				enter(next)
			} else {
				earliest[top.node] = min(earliest[top.node], arrival[next])
			}
			continue
		}
		stack = stack[:len(stack)-1]
		parent := stack[len(stack)-1].node
		earliest[parent] = min(earliest[parent], earliest[top.node])
		if earliest[top.node] < arrival[parent] {
			continue
		}
		// The subtree hangs on parent alone. Routes enter it only if it holds the exit.
		if arrival[exit] >= arrival[top.node] {
			if members := unassigned[top.pending:]; len(members) > 1 {
				blocks = append(blocks, g.part(append(members, parent), parent, exit))
			}
			exit = parent
		}
		unassigned = unassigned[:top.pending]
	}
	return blocks
}
