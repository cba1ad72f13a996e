// Package table holds the containers of a search. They grow in small pieces, so
// that they leave little garbage and never pause, and they report to a meter.
package table

import "ssh-arcade/games/sokoban/solver/internal/budget"

// ID numbers the entries of a container from 0, in the order of their arrival.
type ID int32

// None is no entry.
const None ID = -1

const (
	chunkBits = 8
	chunkSize = 1 << chunkBits
)

// Slab is a list whose entries never move.
type Slab[T any] struct {
	meter  *budget.Meter
	chunks []*[chunkSize]T
	length ID
}

// NewSlab returns an empty list.
func NewSlab[T any](meter *budget.Meter) *Slab[T] { return &Slab[T]{meter: meter} }

// Len returns the number of entries.
func (s *Slab[T]) Len() ID { return s.length }

// At returns an entry.
func (s *Slab[T]) At(id ID) *T { return &s.chunks[id>>chunkBits][id&(chunkSize-1)] }

// Add appends an entry.
func (s *Slab[T]) Add(entry T) ID {
	id := s.length
	if int(id>>chunkBits) == len(s.chunks) {
		s.meter.Hold(sizeOf[T](chunkSize))
		s.chunks = append(s.chunks, (*[chunkSize]T)(take[T](chunkSize)))
	}
	s.length++
	*s.At(id) = entry
	return id
}

// Clear empties the list, and keeps its memory for what comes next.
func (s *Slab[T]) Clear() { s.length = 0 }

// Release hands the list's memory on. It cannot be used again.
func (s *Slab[T]) Release() {
	for _, chunk := range s.chunks[:min(len(s.chunks), maxSpareChunks)] {
		Release(chunk[:])
	}
	s.chunks = nil
}
