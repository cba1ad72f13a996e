package table

import (
	"sync"
	"unsafe"

	"ssh-arcade/games/sokoban/solver/internal/budget"
)

// Memory passes from container to container, and from search to search, which
// spares a server most of its collections. What is kept counts as in use until it
// is dropped, so large pieces, and the chunks of a large search, are not kept.
const (
	maxSpareBytes  = 512 << 10
	maxSpareChunks = 1024
)

// spares has a *sync.Pool for each shape.
var spares sync.Map

type shape[T any] struct{ length int }

func poolOf[T any](length int) *sync.Pool {
	pool, known := spares.Load(shape[T]{length})
	if !known {
		pool, _ = spares.LoadOrStore(shape[T]{length}, new(sync.Pool))
	}
	return pool.(*sync.Pool)
}

func sizeOf[T any](length int) int {
	var entry T
	return length * int(unsafe.Sizeof(entry))
}

// take is make, from the spares if it can.
func take[T any](length int) []T {
	// The pools hold pointers to the first entries, since a slice would cost an allocation.
	if first, _ := poolOf[T](length).Get().(*T); first != nil {
		return unsafe.Slice(first, length)
	}
	return make([]T, length)
}

// Release hands on a slice from Reserve. Nothing may refer to its entries afterwards.
func Release[T any](entries []T) {
	entries = entries[:cap(entries)]
	if len(entries) > 0 && sizeOf[T](len(entries)) <= maxSpareBytes {
		clear(entries)
		poolOf[T](len(entries)).Put(&entries[0])
	}
}

// Discard is Release for a search that goes on: it also tells the meter.
func Discard[T any](entries []T, meter *budget.Meter) {
	meter.Hold(-sizeOf[T](cap(entries)))
	Release(entries)
}

// Reserve returns a slice with room for more entries, unless the meter refuses.
// If the entries have to move, it releases the old slice.
func Reserve[T any](entries []T, more int, meter *budget.Meter) []T {
	if len(entries)+more <= cap(entries) {
		return entries
	}
	room := 8 // always one of the same few sizes, so that spares fit
	for room < len(entries)+more {
		room += room / 2
	}
	if !meter.Hold(sizeOf[T](room - cap(entries))) {
		return entries
	}
	larger := take[T](room)[:len(entries)]
	copy(larger, entries)
	Release(entries)
	return larger
}
