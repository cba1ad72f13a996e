package leaderboard

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// node is a treap whose nodes know their size, which makes a rank as cheap as a
// look-up. Nil is the empty tree.
type node[T any] struct {
	item        *T
	left, right *node[T]
	priority    uint32
	size        int32
}

func leaf[T any](item *T) *node[T] { return &node[T]{item: item, priority: rand.Uint32(), size: 1} }

// build makes a tree at once, which is several times faster than item by item.
func build[T any](items iter.Seq[*T], compare func(a, b *T) int) (tree *node[T]) {
	for _, item := range slices.SortedFunc(items, compare) {
		tree = join(tree, leaf(item))
	}
	return tree
}

func (n *node[T]) count() int {
	if n == nil {
		return 0
	}
	return int(n.size)
}

func (n *node[T]) with(left, right *node[T]) *node[T] {
	n.left, n.right, n.size = left, right, int32(left.count()+right.count()+1)
	return n
}

// split cuts the tree after the leading items for which ahead holds.
func (n *node[T]) split(ahead func(*T) bool) (before, after *node[T]) {
	if n == nil {
		return nil, nil
	}
	if ahead(n.item) {
		before, after = n.right.split(ahead)
		return n.with(n.left, before), after
	}
	before, after = n.left.split(ahead)
	return before, n.with(after, n.right)
}

func join[T any](before, after *node[T]) *node[T] {
	switch {
	case before == nil:
		return after
	case after == nil:
		return before
	case before.priority > after.priority:
		return before.with(before.left, join(before.right, after))
	default:
		return after.with(join(before, after.left), after.right)
	}
}

// countWhile counts the leading items for which ahead holds.
func (n *node[T]) countWhile(ahead func(*T) bool) int {
	total := 0
	for n != nil {
		if ahead(n.item) {
			total += n.left.count() + 1
			n = n.right
		} else {
			n = n.left
		}
	}
	return total
}

func (n *node[T]) at(index int) *T {
	switch ahead := n.left.count(); {
	case index < ahead:
		return n.left.at(index)
	case index > ahead:
		return n.right.at(index - ahead - 1)
	default:
		return n.item
	}
}

// insert adds an item that compare tells apart from all others.
func (n *node[T]) insert(item *T, compare func(a, b *T) int) *node[T] {
	before, after := n.split(func(other *T) bool { return compare(other, item) < 0 })
	return join(join(before, leaf(item)), after)
}

func (n *node[T]) remove(item *T, compare func(a, b *T) int) *node[T] {
	before, rest := n.split(func(other *T) bool { return compare(other, item) < 0 })
	_, after := rest.split(func(other *T) bool { return other == item })
	return join(before, after)
}
