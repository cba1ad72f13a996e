package routes

import (
	"encoding/binary"
	"math/big"
	"math/bits"
)

// pageWords holds a record with the largest count that a maze can have: fewer
// than 3 choices on each of 255x255 squares, which is about 1,600 words.
const pageWords = 1 << 12

// maxPages keeps the address of a record within 32 bits.
const maxPages = 1<<32/pageWords - 1

// An arena hands out the memory for counting, and reuses it. Since it makes
// next to no garbage, its budget holds for the process and not just the heap.
type arena struct {
	budget int // bytes left
	spare  [][]uint64
	index  []uint32
}

func (a *arena) spend(bytes int) bool {
	if bytes > a.budget {
		return false
	}
	a.budget -= bytes
	return true
}

// page returns an empty page, or nil if the budget is spent.
func (a *arena) page() []uint64 {
	if last := len(a.spare) - 1; last >= 0 {
		page := a.spare[last]
		a.spare = a.spare[:last]
		return page[:0]
	}
	if !a.spend(pageWords * 8) {
		return nil
	}
	return make([]uint64, 0, pageWords)
}

// A layer maps each frontier to the number of ways to reach it. A record is the
// frontier's two words and then the count, low word first. Millions of big.Int
// values in a map would take several times the memory, and keep the collector busy.
type layer struct {
	memory     *arena
	pages      [][]uint64
	index      []uint32 // open addressing: 1 + a record's address. The next layer takes it over.
	countWords int
	states     int
}

// reserve readies an empty layer for up to so many states with counts of so
// many bits, and reports whether the budget allows it.
func (l *layer) reserve(states, countBits int) bool {
	size := 1 << bits.Len(uint(states+states/4))
	if size > len(l.memory.index) {
		if !l.memory.spend(size * 4) {
			return false
		}
		l.memory.index = make([]uint32, size)
	}
	l.index, l.countWords = l.memory.index[:size], countBits/64+1
	clear(l.index)
	return true
}

// add raises the count of a frontier by count x ways, and reports whether the
// budget allows it.
func (l *layer) add(f frontier, count []uint64, ways uint32) bool {
	sum := l.countOf(f)
	if sum == nil {
		return false
	}
	var carry uint64
	for i := range sum {
		var high, low, over uint64
		if i < len(count) {
			high, low = bits.Mul64(count[i], uint64(ways))
		}
		low, over = bits.Add64(low, carry, 0)
		high += over
		sum[i], over = bits.Add64(sum[i], low, 0)
		carry = high + over
	}
	return true
}

// countOf finds or makes the record of a frontier, and returns its count.
func (l *layer) countOf(f frontier) []uint64 {
	high, low := bits.Mul64(f[0]^0x9e37_79b9_7f4a_7c15, f[1]^0xbf58_476d_1ce4_e5b9)
	mask := uint64(len(l.index) - 1)
	at := (high ^ low) * 0x94d0_49bb_1331_11eb >> 32 & mask
	for ; l.index[at] != 0; at = (at + 1) & mask {
		address := l.index[at] - 1
		record := l.pages[address/pageWords][address%pageWords:]
		if record[0] == f[0] && record[1] == f[1] {
			return record[2 : 2+l.countWords]
		}
	}
	last := len(l.pages) - 1
	if last < 0 || len(l.pages[last])+2+l.countWords > pageWords {
		page := l.memory.page()
		if page == nil || len(l.pages) == maxPages {
			return nil
		}
		l.pages, last = append(l.pages, page), last+1
	}
	offset := len(l.pages[last])
	l.pages[last] = l.pages[last][:offset+2+l.countWords]
	record := l.pages[last][offset:]
	record[0], record[1] = f[0], f[1]
	clear(record[2:])
	l.index[at] = uint32(last)*pageWords + uint32(offset) + 1
	l.states++
	return record[2:]
}

// countBits returns the length in bits of the largest count.
func (l *layer) countBits() int {
	for word := l.countWords - 1; word >= 0; word-- {
		var union uint64
		for _, page := range l.pages {
			for i := 2 + word; i < len(page); i += 2 + l.countWords {
				union |= page[i]
			}
		}
		if union != 0 {
			return word*64 + bits.Len64(union)
		}
	}
	return 0
}

// drainPage yields the records of the first page and then gives it back, so
// that the next layer grows into the memory of this one.
func (l *layer) drainPage(yield func(frontier, []uint64) bool) {
	page := l.pages[0]
	for rest := page; len(rest) > 0; rest = rest[2+l.countWords:] {
		if !yield(frontier{rest[0], rest[1]}, rest[2:2+l.countWords]) {
			return
		}
	}
	l.pages, l.memory.spare = l.pages[1:], append(l.memory.spare, page)
}

func (l *layer) release() {
	l.pages, l.memory.spare = nil, append(l.memory.spare, l.pages...)
}

func bigOf(count []uint64) *big.Int {
	bytes := make([]byte, 8*len(count))
	for i, word := range count {
		binary.BigEndian.PutUint64(bytes[len(bytes)-8*(i+1):], word)
	}
	return new(big.Int).SetBytes(bytes)
}
