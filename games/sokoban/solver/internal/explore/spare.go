package explore

import (
	"sync"
	"unsafe"

	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// Heaps of leads are two thirds of all that a search allocates. Passing them from
// niche to niche, and from search to search, spares a server most of its collections.
//
// Each size is half as large again as the one before. The few heaps beyond the
// last of these are left to the collector.
var spareLeads [20]sync.Pool

// grow makes room for one more lead, unless the meter refuses.
func (n *niche) grow(meter *budget.Meter) {
	if len(n.leads) < cap(n.leads) || meter.Spent() {
		return
	}
	room := max(cap(n.leads)+cap(n.leads)/2, 8)
	if !meter.Hold((room - cap(n.leads)) * int(unsafe.Sizeof(ranked[lead]{}))) {
		return
	}
	var larger *heap[lead]
	if n.grown < len(spareLeads) {
		larger, _ = spareLeads[n.grown].Get().(*heap[lead])
	}
	if larger == nil {
		larger = new(make(heap[lead], 0, room))
	}
	leads := append(*larger, n.leads...)
	n.release()
	n.leads, n.spare = leads, larger
	n.grown++
}

func (n *niche) release() {
	if n.spare != nil && n.grown <= len(spareLeads) {
		spareLeads[n.grown-1].Put(n.spare)
	}
	n.leads, n.spare = nil, nil
}

// Release hands the search's memory on to later ones. It cannot Step again.
func (s *Search) Release() {
	for _, scout := range s.scouts {
		for _, n := range scout.frontier.niches {
			n.release()
		}
	}
}
