package leaderboard

import (
	"cmp"
	"maps"

	"ssh-arcade/leaderboard/internal/tree"
	"ssh-arcade/levels"
)

// table is the standings of one Definition.
type table struct {
	Definition
	// best has the runs that count. For all time it is empty, since those are the main boards' entries.
	best    map[levels.Key]map[PlayerID]*Run
	tallies map[PlayerID]*tally
	order   *tree.Node[tally]
}

type tally struct {
	player PlayerID
	Sum
}

func newTable(d Definition) *table {
	return &table{Definition: d, best: map[levels.Key]map[PlayerID]*Run{}, tallies: map[PlayerID]*tally{}}
}

// newTables returns one for each definition, and then those of them that have a limited span.
func newTables(definitions []Definition) (tables, limited []*table) {
	for _, d := range definitions {
		t := newTable(d)
		tables = append(tables, t)
		if !d.Span.allTime() {
			limited = append(limited, t)
		}
	}
	return tables, limited
}

func (t *table) compare(a, b *tally) int {
	return cmp.Or(t.Rule.compare(&a.Sum, &b.Sum), cmp.Compare(a.player, b.player))
}

// improves reports whether a run on a level of the set is its player's best in a limited span.
func (t *table) improves(run *Run) bool {
	if run.Assisted || !t.Span.holds(run.At) && !t.Span.lapsed(run.At) {
		return false
	}
	if _, counts := t.Levels.Find(run.Level); !counts {
		return false
	}
	old := t.best[run.Level][run.Player]
	return old == nil || t.Span.lapsed(run.At) || run.mainBoard().order(run, old) < 0
}

// keep makes a run that improves its player's best, and returns the one that it replaces, if any.
func (t *table) keep(run *Run) (old *Run) {
	if t.Span.lapsed(run.At) {
		t.Span = t.Span.repeatAt(run.At)
		*t = *newTable(t.Definition)
	}
	if t.best[run.Level] == nil {
		t.best[run.Level] = map[PlayerID]*Run{}
	}
	old, t.best[run.Level][run.Player] = t.best[run.Level][run.Player], run
	return old
}

// replace counts a run instead of an old one, which may be nil, and reports whether its level is in the set.
func (t *table) replace(old, run *Run) bool {
	level, counts := t.Levels.Find(run.Level)
	if !counts {
		return false
	}
	if own := t.tallies[run.Player]; own != nil {
		t.order = t.order.Remove(own, t.compare)
	}
	own := t.tallyOf(run.Player)
	if old != nil {
		own.add(-1, level, old.Score)
	}
	own.add(1, level, run.Score)
	t.order = t.order.Insert(own, t.compare)
	return true
}

// fill counts everyone's best runs at once, in a table that has no tallies yet.
func (t *table) fill(bestOn func(*table, levels.Info) map[PlayerID]*Run) {
	for level := range t.Levels.All() {
		for player, run := range bestOn(t, level) {
			t.tallyOf(player).add(1, level, run.Score)
		}
	}
	t.order = tree.Build(maps.Values(t.tallies), t.compare)
}

func (t *table) tallyOf(player PlayerID) *tally {
	own := t.tallies[player]
	if own == nil {
		own = &tally{player: player}
		t.tallies[player] = own
	}
	return own
}

// drop takes a player out, and returns the runs that were kept for it.
func (t *table) drop(player PlayerID) (runs []*Run) {
	own := t.tallies[player]
	if own == nil {
		return nil
	}
	delete(t.tallies, player)
	t.order = t.order.Remove(own, t.compare)
	for _, best := range t.best {
		if run := best[player]; run != nil {
			runs = append(runs, run)
			delete(best, player)
		}
	}
	return runs
}

func (t *table) total(own *tally) Total {
	better := t.order.CountWhile(func(other *tally) bool { return t.Rule.compare(&other.Sum, &own.Sum) < 0 })
	return Total{Rank: better + 1, Player: own.player, Sum: own.Sum}
}

// Compare is negative if one player's runs rank ahead of another's in a limited span, and zero for a tie.
func (d Definition) Compare(a, b []Run) int { return d.Rule.compare(d.sum(a), d.sum(b)) }

func (d Definition) sum(runs []Run) *Sum {
	const anyone PlayerID = 0
	t := newTable(d)
	for _, run := range runs {
		run.Player = anyone
		if t.improves(&run) {
			t.replace(t.keep(&run), &run)
		}
	}
	return &t.tallyOf(anyone).Sum
}
