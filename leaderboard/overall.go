package leaderboard

import (
	"cmp"
	"slices"
	"time"

	"ssh-arcade/leaderboard/internal/tree"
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
	for i := max(skip, 0); i < t.order.Count() && len(totals) < limit; i++ {
		totals = append(totals, t.total(t.order.At(i)))
	}
	return totals, t.order.Count()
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

func (l *Leaderboard) points(run Run) int {
	par := l.par(run.Level)
	if par == 0 || run.Assisted {
		return 0
	}
	return parPoints * par / max(run.Score.Moves, par)
}

func (l *Leaderboard) award(run Run, offer func(*table, PlayerID, earning) bool) {
	points := l.points(run)
	if points == 0 {
		return
	}
	changed := offer(l.allTime, run.Player, l.allTime.earning(run.Level, points))
	week := WeekOf(run.At).week
	if week.After(l.week) {
		l.week, l.weekly = week, newTable()
	}
	if week.Equal(l.week) && offer(l.weekly, run.Player, l.weekly.earning(run.Level, points)) || changed {
		l.announce(AllLevels)
	}
}

// table is one overall ranking.
type table struct {
	tallies map[PlayerID]*tally
	order   *tree.Node[tally]
	// numbers shortens level keys, of which every tally would otherwise hold its own.
	numbers map[levels.Key]int32
}

type tally struct {
	player PlayerID
	points int
	best   []earning // by level
}

// earning is the points for one level.
type earning struct {
	level  int32
	points uint8
}

func newTable() *table {
	return &table{tallies: map[PlayerID]*tally{}, numbers: map[levels.Key]int32{}}
}

func compareTallies(a, b *tally) int {
	return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(a.player, b.player))
}

func (t *table) earning(level levels.Key, points int) earning {
	number, known := t.numbers[level]
	if !known {
		number = int32(len(t.numbers))
		t.numbers[level] = number
	}
	return earning{number, uint8(points)}
}

func (own *tally) find(level int32) (index int, found bool) {
	return slices.BinarySearchFunc(own.best, level, func(e earning, level int32) int { return int(e.level - level) })
}

// earned returns a player's points for a level.
func (t *table) earned(player PlayerID, level levels.Key) int {
	number, known := t.numbers[level]
	if own := t.tallies[player]; own != nil && known {
		if i, found := own.find(number); found {
			return int(own.best[i].points)
		}
	}
	return 0
}

// raise counts an earning if it is the player's best on its level, and reports whether it was.
func (t *table) raise(player PlayerID, e earning) bool {
	if own := t.tallies[player]; own != nil {
		t.order = t.order.Remove(own, compareTallies)
	}
	raised := t.gather(player, e)
	if own := t.tallies[player]; own != nil {
		t.order = t.order.Insert(own, compareTallies)
	}
	return raised
}

// gather is raise for a table whose order is built afterwards.
func (t *table) gather(player PlayerID, e earning) bool {
	own := t.tallies[player]
	if own == nil {
		own = &tally{player: player}
		t.tallies[player] = own
	}
	i, found := own.find(e.level)
	if !found {
		own.best = slices.Insert(own.best, i, earning{level: e.level})
	}
	gain := int(e.points) - int(own.best[i].points)
	if gain > 0 {
		own.points, own.best[i] = own.points+gain, e
	}
	return gain > 0
}

// drop takes a player out, and returns its points level by level.
func (t *table) drop(player PlayerID) []earning {
	own := t.tallies[player]
	if own == nil {
		return nil
	}
	delete(t.tallies, player)
	t.order = t.order.Remove(own, compareTallies)
	return own.best
}

func (t *table) merge(from, into PlayerID) {
	for _, e := range t.drop(from) {
		t.raise(into, e)
	}
}

func (t *table) total(own *tally) Total {
	better := t.order.CountWhile(func(other *tally) bool { return other.points > own.points })
	return Total{Rank: better + 1, Player: own.player, Points: own.points, Levels: len(own.best)}
}
