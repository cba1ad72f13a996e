package leaderboard

import (
	"cmp"
	"time"

	"ssh-arcade/levels"
)

// parPoints is what a run at par earns.
const parPoints = 100

// AllLevels is the key to Watch for changes in the overall ranking.
const AllLevels levels.Key = ""

// Period is the stretch of time that an overall ranking covers.
type Period struct{ week time.Time }

// AllTime covers every run.
func AllTime() Period { return Period{} }

// WeekOf covers the current week, given a time in it. Weeks start on Monday, UTC.
func WeekOf(now time.Time) Period {
	return Period{now.UTC().Truncate(7 * 24 * time.Hour)} // the zero Time is a Monday
}

// Total is a player's place in an overall ranking. Each level that counts gives
// 100 × par ÷ moves, rounded down, for the player's best unassisted run in the period.
type Total struct {
	Rank   int
	Player PlayerID
	Points int
	Levels int
}

// Overall returns up to limit places of an overall ranking, after skipping the
// best few, and how many there are in all.
func (l *Leaderboard) Overall(period Period, skip, limit int) (totals []Total, size int) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	t := l.tableFor(period)
	for i := max(skip, 0); i < t.order.count() && len(totals) < limit; i++ {
		totals = append(totals, t.total(t.order.at(i)))
	}
	return totals, t.order.count()
}

// OverallStanding returns a player's place in an overall ranking, if it has one.
func (l *Leaderboard) OverallStanding(period Period, player PlayerID) (Total, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	t := l.tableFor(period)
	if t.tallies[player] == nil {
		return Total{}, false
	}
	return t.total(t.tallies[player]), true
}

func (l *Leaderboard) tableFor(period Period) *table {
	switch {
	case period.week.IsZero():
		return l.allTime
	case period.week.Equal(l.week):
		return l.weekly
	default:
		return &table{}
	}
}

func (l *Leaderboard) award(run Run) {
	par := l.par(run.Level)
	if par == 0 || run.Assisted {
		return
	}
	points := parPoints * par / max(run.Score.Moves, par)
	changed := l.allTime.offer(run.Player, run.Level, points)
	week := WeekOf(run.At).week
	if week.After(l.week) {
		l.week, l.weekly = week, newTable()
	}
	if week.Equal(l.week) && l.weekly.offer(run.Player, run.Level, points) || changed {
		l.announce(AllLevels)
	}
}

// table is one overall ranking.
type table struct {
	tallies map[PlayerID]*tally
	order   *node[tally]
	// numbers shortens level keys, of which every tally would otherwise hold its own.
	numbers map[levels.Key]int32
}

type tally struct {
	player PlayerID
	points int
	best   map[int32]uint8
}

func newTable() *table {
	return &table{tallies: map[PlayerID]*tally{}, numbers: map[levels.Key]int32{}}
}

func compareTallies(a, b *tally) int {
	return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(a.player, b.player))
}

func (t *table) offer(player PlayerID, level levels.Key, points int) bool {
	if _, known := t.numbers[level]; !known {
		t.numbers[level] = int32(len(t.numbers))
	}
	return t.raise(player, t.numbers[level], uint8(points))
}

func (t *table) raise(player PlayerID, level int32, points uint8) bool {
	own := t.tallies[player]
	switch {
	case points == 0 || own != nil && own.best[level] >= points:
		return false
	case own == nil:
		own = &tally{player: player, best: map[int32]uint8{}}
		t.tallies[player] = own
	default:
		t.order = t.order.remove(own, compareTallies)
	}
	own.points += int(points - own.best[level])
	own.best[level] = points
	t.order = t.order.insert(own, compareTallies)
	return true
}

// drop takes a player out, and returns its points level by level.
func (t *table) drop(player PlayerID) map[int32]uint8 {
	own := t.tallies[player]
	if own == nil {
		return nil
	}
	delete(t.tallies, player)
	t.order = t.order.remove(own, compareTallies)
	return own.best
}

func (t *table) merge(from, into PlayerID) {
	for level, points := range t.drop(from) {
		t.raise(into, level, points)
	}
}

func (t *table) total(own *tally) Total {
	better := t.order.countWhile(func(other *tally) bool { return other.points > own.points })
	return Total{Rank: better + 1, Player: own.player, Points: own.points, Levels: len(own.best)}
}
