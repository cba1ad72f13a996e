package table

import "ssh-arcade/games/sokoban/solver/internal/budget"

// Queue gives out the entry of the lowest priority, and of those the newest.
// It suits priorities that are small and close together.
type Queue struct {
	meter  *budget.Meter
	links  *Slab[link]
	heads  []ID // by priority
	lowest int
	spare  ID
}

type link struct{ entry, next ID }

// NewQueue returns an empty queue.
func NewQueue(meter *budget.Meter) *Queue {
	return &Queue{meter: meter, links: NewSlab[link](meter), spare: None}
}

// Add queues an entry.
func (q *Queue) Add(entry ID, priority int) {
	for len(q.heads) <= priority {
		q.heads = append(q.heads, None)
		q.meter.Hold(8)
	}
	at := q.spare
	if at == None {
		at = q.links.Add(link{})
	} else {
		q.spare = q.links.At(at).next
	}
	*q.links.At(at) = link{entry, q.heads[priority]}
	q.heads[priority] = at
	q.lowest = min(q.lowest, priority)
}

// Take removes the next entry, which is None if the queue is empty.
func (q *Queue) Take() (entry ID, priority int) {
	for ; q.lowest < len(q.heads); q.lowest++ {
		if at := q.heads[q.lowest]; at != None {
			head := q.links.At(at)
			q.heads[q.lowest], head.next, q.spare = head.next, q.spare, at
			return head.entry, q.lowest
		}
	}
	return None, 0
}

// Release hands the queue's memory on. It cannot be used again.
func (q *Queue) Release() { q.links.Release() }
