package table

import (
	"slices"

	"ssh-arcade/games/sokoban/solver/internal/board"
	"ssh-arcade/games/sokoban/solver/internal/budget"
)

const (
	shardBits = 5
	// keyChunkCells is about the size of a chunk of keys.
	keyChunkCells = 2048
)

// Set numbers positions that have one number of boxes. It compares whole keys:
// a hash only says where to look.
type Set struct {
	meter     *budget.Meter
	width     int
	chunkBits int
	chunks    [][]board.Cell
	length    ID
	shards    [1 << shardBits]shard
}

// shard is a hash table with open addressing.
type shard struct {
	slots []slot
	used  int
}

type slot struct {
	hash uint32 // never zero in a slot that is in use
	id   ID
}

// NewSet returns an empty set of keys of the given length.
func NewSet(width int, meter *budget.Meter) *Set {
	s := &Set{meter: meter, width: width}
	for width<<s.chunkBits < keyChunkCells {
		s.chunkBits++
	}
	return s
}

// Key returns a position, which the caller must not change.
func (s *Set) Key(id ID) board.Key {
	start := int(id&(1<<s.chunkBits-1)) * s.width
	return s.chunks[id>>s.chunkBits][start : start+s.width]
}

// Find returns the number of a position, or None.
func (s *Set) Find(key board.Key) ID {
	if shard, hash := s.locate(key); len(shard.slots) > 0 {
		if found := s.probe(shard, hash, key); found.hash != 0 {
			return found.id
		}
	}
	return None
}

// Add returns the number of a position, and whether it is new.
func (s *Set) Add(key board.Key) (ID, bool) {
	shard, hash := s.locate(key)
	if 4*shard.used >= 3*len(shard.slots) {
		s.grow(shard)
	}
	found := s.probe(shard, hash, key)
	if found.hash != 0 {
		return found.id, false
	}
	if int(s.length>>s.chunkBits) == len(s.chunks) {
		chunk := take[board.Cell](s.width << s.chunkBits)
		s.meter.Hold(sizeOf[board.Cell](len(chunk) + len(chunk)/8)) // the allocator rounds up by as much
		s.chunks = append(s.chunks, chunk)
	}
	copy(s.Key(s.length), key)
	*found = slot{hash, s.length}
	shard.used++
	s.length++
	return found.id, true
}

// Clear empties the set, and keeps its memory for what comes next.
func (s *Set) Clear() {
	s.length = 0
	for i := range s.shards {
		clear(s.shards[i].slots)
		s.shards[i].used = 0
	}
}

// Release hands the set's memory on. Neither it nor its keys can be used again.
func (s *Set) Release() {
	for _, chunk := range s.chunks[:min(len(s.chunks), maxSpareChunks)] {
		Release(chunk)
	}
	for i := range s.shards {
		releaseSlots(s.shards[i].slots)
	}
	*s = Set{}
}

func (s *Set) locate(key board.Key) (*shard, uint32) {
	var hash uint64
	for _, c := range key {
		hash = (hash + uint64(c)) * 0x9e3779b97f4a7c15
	}
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	return &s.shards[hash>>(64-shardBits)], uint32(hash>>24) | 1<<31
}

// probe returns the slot that holds a key, or the empty one where it belongs.
func (s *Set) probe(shard *shard, hash uint32, key board.Key) *slot {
	mask := uint32(len(shard.slots) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		at := &shard.slots[i]
		if at.hash == 0 || at.hash == hash && slices.Equal(s.Key(at.id), key) {
			return at
		}
	}
}

func (s *Set) grow(shard *shard) {
	old := shard.slots
	shard.slots = take[slot](max(8, 2*len(old)))
	s.meter.Hold(sizeOf[slot](len(shard.slots) - len(old)))
	s.meter.Work(len(old))
	mask := uint32(len(shard.slots) - 1)
	for _, entry := range old {
		if entry.hash != 0 {
			i := entry.hash & mask
			for shard.slots[i].hash != 0 {
				i = (i + 1) & mask
			}
			shard.slots[i] = entry
		}
	}
	releaseSlots(old)
}

// releaseSlots counts a set's shards as one piece, since they grow together.
func releaseSlots(slots []slot) {
	if sizeOf[slot](len(slots))<<shardBits <= maxSpareBytes {
		Release(slots)
	}
}
