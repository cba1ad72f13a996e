package leaderboard

import (
	"context"
	"fmt"
	"slices"

	"ssh-arcade/levels"
)

// AllLevels is the key to Watch for changes in any standings.
const AllLevels levels.Key = ""

// Name names standings.
type Name string

// The standings across packs.
const (
	Overall  Name = "overall"
	ThisWeek Name = "week"
)

// OfPack names a pack's standings.
func OfPack(pack string) Name { return Name("pack/" + pack) }

// Definition says what standings are: a rule over each player's best unassisted
// run on each of a set of levels, in a span of time.
type Definition struct {
	Name   Name
	Rule   Rule
	Levels LevelSet
	Span   Span
}

// ForPack defines a pack's standings.
func ForPack(pack levels.Pack) Definition {
	return Definition{Name: OfPack(pack.Name), Rule: RuleFor(pack.Levels), Levels: SetOf(pack.Levels)}
}

// Total is a player's place in standings.
type Total struct {
	Rank   int
	Player PlayerID
	Sum
}

// Page is a part of some standings.
type Page struct {
	// Rule is empty if there are no such standings.
	Rule Rule
	// Players is how many there are in all.
	Players int
	Totals  []Total
}

// Define adds standings, or replaces those of the same names. Runs that are there already count.
// Only limited spans read the store, once for them all, and new runs wait meanwhile.
func (l *Leaderboard) Define(ctx context.Context, definitions ...Definition) error {
	l.reloading.Lock()
	defer l.reloading.Unlock()
	tables, limited := newTables(definitions)
	if err := l.gatherStored(ctx, limited); err != nil {
		return fmt.Errorf("read the runs for standings: %w", err)
	}
	l.mu.RLock()
	for _, t := range tables {
		t.fill(l.bestOn)
	}
	l.mu.RUnlock()

	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range tables {
		l.tables[t.Name] = t
	}
	l.announce(AllLevels)
	return nil
}

// gatherStored offers the stored runs to tables with a limited span.
func (l *Leaderboard) gatherStored(ctx context.Context, tables []*table) error {
	if len(tables) == 0 {
		return nil
	}
	earliest := slices.MinFunc(tables, func(a, b *table) int { return a.Span.From.Compare(b.Span.From) })
	return l.store.EachRunSince(ctx, earliest.Span.From, func(run Run) {
		l.mu.RLock()
		defer l.mu.RUnlock()
		run.Player = l.current(run.Player)
		for _, t := range tables {
			l.gather(t, &run)
		}
	})
}

// Undefine drops standings. Their runs stay on the levels' boards.
func (l *Leaderboard) Undefine(name Name) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.tables, name)
	l.announce(AllLevels)
}

// Standings returns up to limit places, after skipping the best few.
func (l *Leaderboard) Standings(name Name, skip, limit int) Page {
	l.mu.RLock()
	defer l.mu.RUnlock()
	t := l.table(name)
	page := Page{Rule: t.Rule, Players: t.order.Count()}
	for i := max(skip, 0); i < page.Players && len(page.Totals) < limit; i++ {
		page.Totals = append(page.Totals, t.total(t.order.At(i)))
	}
	return page
}

// Total returns a player's place in standings, if it has one.
func (l *Leaderboard) Total(name Name, player PlayerID) (Total, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	t := l.table(name)
	if t.tallies[player] == nil {
		return Total{}, false
	}
	return t.total(t.tallies[player]), true
}

// Counted returns the run on a level that counts for a player in standings, if there is one.
func (l *Leaderboard) Counted(name Name, player PlayerID, key levels.Key) (Run, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	t := l.table(name)
	if t.tallies[player] == nil {
		return Run{}, false
	}
	level, counts := t.Levels.Find(key)
	if !counts || l.bestOn(t, level)[player] == nil {
		return Run{}, false
	}
	return *l.bestOn(t, level)[player], true
}

// table returns a table to read. That of a span which has repeated is empty until a run comes.
func (l *Leaderboard) table(name Name) *table {
	switch t := l.tables[name]; {
	case t == nil:
		return &table{}
	case t.Span.lapsed(l.now()):
		return &table{Definition: t.Definition}
	default:
		return t
	}
}
