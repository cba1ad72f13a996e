package explore

// ranked is an entry of a heap.
type ranked[T any] struct {
	rank  uint64
	value T
}

// heap gives out the lowest rank first.
type heap[T any] []ranked[T]

func (h *heap[T]) push(rank uint64, value T) {
	*h = append(*h, ranked[T]{rank, value})
	entries := *h
	for child := len(entries) - 1; child > 0; {
		parent := (child - 1) / 2
		if entries[parent].rank <= rank {
			break
		}
		entries[child], entries[parent] = entries[parent], entries[child]
		child = parent
	}
}

func (h *heap[T]) pop() (rank uint64, value T) {
	entries := *h
	best, last := entries[0], len(entries)-1
	entries[0] = entries[last]
	*h = entries[:last]
	for parent, child := 0, 1; child < last; parent, child = child, 2*child+1 {
		if child+1 < last && entries[child+1].rank < entries[child].rank {
			child++
		}
		if entries[parent].rank <= entries[child].rank {
			break
		}
		entries[parent], entries[child] = entries[child], entries[parent]
	}
	return best.rank, best.value
}
