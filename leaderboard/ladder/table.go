package ladder

import (
	"cmp"

	"ssh-arcade/leaderboard"
	"ssh-arcade/leaderboard/internal/tree"
)

// Place is a player's place on one season's ladder. Equal scores share a rank.
type Place struct {
	Key
	Player leaderboard.PlayerID
	Rank   int
	Score  int
	// Played counts the season's rushes or races.
	Played int
	// Provisional places stand below all others.
	Provisional bool
	// Needed is how many more points would pass the next better player. It is
	// zero in first place, while provisional, and once the season has closed.
	Needed int
	// NextRush is the score with which one more rush would gain them, or zero if one is not enough.
	NextRush int
}

type entry struct {
	player        leaderboard.PlayerID
	score, played int
	provisional   bool
	// rank is set once the season has closed. It stays, even if a player above is deleted.
	rank int
}

func (e *entry) above(other *entry) bool {
	if e.provisional != other.provisional {
		return other.provisional
	}
	return e.score > other.score
}

func compareEntries(a, b *entry) int {
	switch {
	case a.above(b):
		return -1
	case b.above(a):
		return 1
	default:
		return cmp.Compare(a.player, b.player)
	}
}

// table is one ladder in one season.
type table struct {
	key     Key
	entries map[leaderboard.PlayerID]*entry
	order   *tree.Node[entry]
	// hidden are in neither entries nor order.
	hidden map[leaderboard.PlayerID]*entry
}

// tables holds none that is empty.
type tables map[Key]*table

func (all tables) add(key Key, e entry, hidden bool) {
	t := all[key]
	if t == nil {
		t = &table{key: key, entries: map[leaderboard.PlayerID]*entry{}, hidden: map[leaderboard.PlayerID]*entry{}}
		all[key] = t
	}
	t.remove(e.player)
	if hidden {
		t.hidden[e.player] = &e
	} else {
		t.entries[e.player], t.order = &e, t.order.Insert(&e, compareEntries)
	}
}

func (all tables) drop(player leaderboard.PlayerID) {
	for key, t := range all {
		t.remove(player)
		if len(t.entries)+len(t.hidden) == 0 {
			delete(all, key)
		}
	}
}

func (t *table) remove(player leaderboard.PlayerID) {
	if old := t.entries[player]; old != nil {
		t.order = t.order.Remove(old, compareEntries)
	}
	delete(t.entries, player)
	delete(t.hidden, player)
}

// ahead counts the entries that rank above one.
func (t *table) ahead(e *entry) int {
	return t.order.CountWhile(func(other *entry) bool { return other.above(e) })
}

func (t *table) place(e *entry) Place {
	p := Place{Key: t.key, Player: e.player, Rank: e.rank, Score: e.score, Played: e.played, Provisional: e.provisional}
	if p.Rank > 0 {
		p.Rank -= t.hiddenAhead(e)
		return p
	}
	ahead := t.ahead(e)
	p.Rank = ahead + 1
	if ahead > 0 && !e.provisional {
		p.Needed = t.order.At(ahead-1).score + 1 - e.score
	}
	return p
}
