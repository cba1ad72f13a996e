// Package tree keeps items in order, and finds a rank or the item at a rank in
// logarithmic time.
package tree

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Node is a treap whose nodes know their size, which makes a rank as cheap as a
// look-up. Nil is the empty tree.
type Node[T any] struct {
	item        *T
	left, right *Node[T]
	priority    uint32
	size        int32
}

func leaf[T any](item *T) *Node[T] { return &Node[T]{item: item, priority: rand.Uint32(), size: 1} }

// Build makes a tree at once, which is several times faster than item by item.
func Build[T any](items iter.Seq[*T], compare func(a, b *T) int) (root *Node[T]) {
	for _, item := range slices.SortedFunc(items, compare) {
		root = join(root, leaf(item))
	}
	return root
}

// Count is the number of items.
func (n *Node[T]) Count() int {
	if n == nil {
		return 0
	}
	return int(n.size)
}

func (n *Node[T]) with(left, right *Node[T]) *Node[T] {
	n.left, n.right, n.size = left, right, int32(left.Count()+right.Count()+1)
	return n
}

// split cuts the tree after the leading items for which ahead holds.
func (n *Node[T]) split(ahead func(*T) bool) (before, after *Node[T]) {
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

func join[T any](before, after *Node[T]) *Node[T] {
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

// CountWhile counts the leading items for which ahead holds.
func (n *Node[T]) CountWhile(ahead func(*T) bool) int {
	total := 0
	for n != nil {
		if ahead(n.item) {
			total += n.left.Count() + 1
			n = n.right
		} else {
			n = n.left
		}
	}
	return total
}

// At returns the item that has index items before it. There must be one.
func (n *Node[T]) At(index int) *T {
	switch ahead := n.left.Count(); {
	case index < ahead:
		return n.left.At(index)
	case index > ahead:
		return n.right.At(index - ahead - 1)
	default:
		return n.item
	}
}

// Insert adds an item that compare tells apart from all others.
func (n *Node[T]) Insert(item *T, compare func(a, b *T) int) *Node[T] {
	before, after := n.split(func(other *T) bool { return compare(other, item) < 0 })
	return join(join(before, leaf(item)), after)
}

// Remove takes out an item, which must compare as it did when it was added.
func (n *Node[T]) Remove(item *T, compare func(a, b *T) int) *Node[T] {
	before, rest := n.split(func(other *T) bool { return compare(other, item) < 0 })
	_, after := rest.split(func(other *T) bool { return other == item })
	return join(before, after)
}
