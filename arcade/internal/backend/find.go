package backend

import (
	"math/bits"
	"weak"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Filter picks levels by how far the player has got with them.
type Filter uint8

// The filters, and their number.
const (
	AllLevels Filter = iota
	Unsolved
	InProgress
	// Improvable levels are won, but with help, or short of the record, of par or of the best medal.
	Improvable
	Filters
)

// Query says which levels to find.
type Query struct {
	// Text is words, each of which a level must have in its title, its author, its pack or its name.
	Text       string
	Filter     Filter
	Unfinished Unfinished
}

// Matches are the levels that a query has found. They take a bit for each level that was searched, and keep
// no list alive, so their methods are given the packs again.
type Matches struct {
	found []uint64
	count int
	lists []weak.Pointer[levels.Info]
}

// Find searches packs, none of which may be empty.
func (c *Client) Find(packs []levels.Pack, q Query) Matches {
	total := 0
	for _, pack := range packs {
		total += len(pack.Levels)
	}
	m := Matches{found: make([]uint64, (total+63)/64)}
	search, me, at := levels.NewSearch(q.Text, packs), c.Me().ID, 0
	for _, pack := range packs {
		m.lists = append(m.lists, weak.Make(&pack.Levels[0]))
		search.Enter(pack)
		for i := range pack.Levels {
			if level := &pack.Levels[i]; search.Matches(level) && c.passes(me, level, &q) {
				m.found[at/64] |= 1 << (at % 64)
				m.count++
			}
			at++
		}
	}
	return m
}

func (c *Client) passes(me player.ID, level *levels.Info, q *Query) bool {
	if q.Filter == AllLevels || q.Filter == InProgress {
		return q.Filter == AllLevels || q.Unfinished[level.Key] > 0
	}
	best, won := c.s.Boards.Best(me, *level)
	switch {
	case q.Filter == Unsolved || !won:
		return q.Filter == Unsolved && !won
	case best.Assisted || best.Rank > 1:
		return true
	case level.Medals.Exist():
		return level.Medals.Earned(best.Score.Time) < levels.AuthorMedal
	default:
		return c.Par(*level) > 0 && !c.AtPar(*level, best)
	}
}

// Len returns the number of matches.
func (m Matches) Len() int { return m.count }

// Bytes returns about how much memory they take.
func (m Matches) Bytes() int { return 8*len(m.found) + 24*len(m.lists) }

// Of reports whether these are the very lists that were searched. If not, they have to be searched again.
func (m Matches) Of(packs []levels.Pack) bool {
	if len(packs) != len(m.lists) {
		return false
	}
	for i, pack := range packs {
		if m.lists[i].Value() != &pack.Levels[0] {
			return false
		}
	}
	return true
}

// At returns a match, counting from zero, or the zero Info if there is no such match.
func (m Matches) At(packs []levels.Pack, n int) levels.Info {
	for i, word := range m.found {
		if ones := bits.OnesCount64(word); n >= ones {
			n -= ones
			continue
		}
		for range n {
			word &= word - 1 // drops the lowest
		}
		at := 64*i + bits.TrailingZeros64(word)
		for _, pack := range packs {
			if at < len(pack.Levels) {
				return pack.Levels[at]
			}
			at -= len(pack.Levels)
		}
	}
	return levels.Info{}
}

// Index returns which match a level is.
func (m Matches) Index(packs []levels.Pack, id levels.ID) (n int, found bool) {
	at := 0
	for _, pack := range packs {
		for i := range pack.Levels {
			matched := m.found[at/64]&(1<<(at%64)) != 0
			if matched && pack.Levels[i].ID == id {
				return n, true
			}
			if matched {
				n++
			}
			at++
		}
	}
	return 0, false
}
