package leaderboard

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/levels"
)

var (
	monday = time.Date(2030, 1, 7, 0, 0, 0, 0, time.UTC)
	shelf  = []levels.Info{
		{Key: "proved", Game: levels.Sokoban, Par: 10, ParProved: true},
		{Key: "unproved", Game: levels.Sokoban, Par: 12},
		{Key: "maze", Game: levels.Maze, Par: 10, ParProved: true, Medals: levels.MedalsFor(time.Second, time.Minute)},
		{Key: "no par", Game: levels.Sokoban},
	}
)

// recount works standings out from all the runs.
func recount(d Definition, runs []Run) (totals []Total, counted map[PlayerID]map[levels.Key]Run) {
	counted = map[PlayerID]map[levels.Key]Run{}
	for _, run := range slices.SortedFunc(slices.Values(runs), func(a, b Run) int { return int(a.ID - b.ID) }) {
		level, listed := d.Levels.Find(run.Level)
		if !listed || run.Assisted || !d.Span.allTime() && !d.Span.holds(run.At) {
			continue
		}
		if counted[run.Player] == nil {
			counted[run.Player] = map[levels.Key]Run{}
		}
		if old, has := counted[run.Player][run.Level]; !has || MainBoard(level).order(&run, &old) < 0 {
			counted[run.Player][run.Level] = run
		}
	}
	for player, best := range counted {
		total := Total{Rank: 1, Player: player}
		for key, run := range best {
			level, _ := d.Levels.Find(key)
			total.add(1, level, run.Score)
		}
		totals = append(totals, total)
	}
	for i := range totals {
		for _, other := range totals {
			if d.Rule.compare(&other.Sum, &totals[i].Sum) < 0 {
				totals[i].Rank++
			}
		}
	}
	slices.SortFunc(totals, func(a, b Total) int { return cmp.Or(a.Rank-b.Rank, int(a.Player-b.Player)) })
	return totals, counted
}

func checkStandings(t *testing.T, boards *Leaderboard, d Definition, runs []Run) {
	t.Helper()
	if d.Span.Repeats {
		d.Span = Weekly(boards.now())
	}
	want, counted := recount(d, runs)
	if got := boards.Standings(d.Name, 0, 99); !slices.Equal(got.Totals, want) || got.Players != len(want) {
		t.Fatalf("%s:\n got %v\nwant %v", d.Name, got.Totals, want)
	}
	for _, total := range want {
		if got, _ := boards.Total(d.Name, total.Player); got != total {
			t.Fatalf("%s: got %v, want %v", d.Name, got, total)
		}
		for _, level := range shelf {
			if got, _ := boards.Counted(d.Name, total.Player, level.Key); got != counted[total.Player][level.Key] {
				t.Fatalf("%s counts %v, want %v", d.Name, got, counted[total.Player][level.Key])
			}
		}
	}
}

func TestStandingsAgreeWithARecountWhateverHappens(t *testing.T) {
	random, store, now := rand.New(rand.NewPCG(3, 4)), &sliceStore{}, monday
	clock := func() time.Time { return now }
	all := []Definition{
		{Overall, ByPoints, SetOf(shelf[:3]), Span{}},
		{ThisWeek, ByPoints, SetOf(shelf[:3]), Weekly(now)},
		ForPack(levels.Pack{Name: "twice", Levels: slices.Concat(shelf[1:], shelf[3:])}),
		{"contest", ByLevels, SetOf(shelf[2:]), Span{From: now.Add(3 * 24 * time.Hour), Until: now.Add(2 * week)}},
	}
	boards := must(Open(t.Context(), store, clock, all...))
	for id := range RunID(700) {
		now = now.Add(time.Hour)
		player, level := PlayerID(random.IntN(12)), shelf[random.IntN(len(shelf))]
		switch d := all[random.IntN(len(all))]; random.IntN(25) {
		case 0:
			boards.Undefine(d.Name)
			if page := boards.Standings(d.Name, 0, 9); page.Rule != "" || page.Players != 0 {
				t.Fatalf("dropped standings have %v", page)
			}
			must(0, boards.Define(t.Context(), d))
		case 1:
			boards = must(Open(t.Context(), store, clock, all...))
		case 2:
			store.runs = slices.DeleteFunc(store.runs, func(r Run) bool { return r.Player == player && r.ID%2 == 0 })
			must(0, boards.Reload(t.Context(), player))
		case 3:
			into := (player + 1) % 12
			for i, run := range store.runs {
				if run.Player == player {
					store.runs[i].Player = into
				}
			}
			boards.Merge(player, into)
			boards.Forget(player)
		default:
			took := time.Duration(1+random.IntN(8)) * 700 * time.Millisecond
			must(0, boards.Submit(t.Context(), Win{Run: Run{
				ID: id, Player: player, Game: level.Game, Level: level.Key, Assisted: random.IntN(5) == 0,
				Score: games.Score{Moves: 10 + random.IntN(4), Pushes: random.IntN(2), Time: took},
				At:    now.Add(-time.Duration(random.IntN(5)) * time.Hour), // some are delayed
			}}))
			boards.Enter(store.runs[random.IntN(len(store.runs))])
		}
		for _, d := range all {
			checkStandings(t, boards, d, store.runs)
		}
	}
}

func scored(player PlayerID, level levels.Info, moves, pushes int) Run {
	score := games.Score{Moves: moves, Pushes: pushes, Time: time.Duration(player) * time.Second}
	return Run{ID: RunID(player), Player: player, Game: level.Game, Level: level.Key, Score: score, At: monday}
}

func TestTiesGoByTheOtherCountAndFullTiesShareARank(t *testing.T) {
	level := shelf[3]
	store := &sliceStore{runs: []Run{
		scored(1, level, 10, 5), scored(2, level, 10, 4), scored(3, level, 10, 4), scored(4, level, 11, 4),
	}}
	boards := must(Open(t.Context(), store, epoch))
	for by, want := range map[games.Metric][]int{games.ByMoves: {3, 1, 1, 4}, games.ByPushes: {4, 1, 1, 3}} {
		for i, rank := range want {
			if got, _ := boards.Standing(Board{Level: level.Key, By: by}, PlayerID(i+1)); got.Rank != rank {
				t.Errorf("by %s, player %d is #%d, want #%d", by, i+1, got.Rank, rank)
			}
		}
	}
}

func TestAPackWithoutParGoesByLevelsWonAndThenByScore(t *testing.T) {
	store := &sliceStore{runs: []Run{
		scored(1, shelf[0], 10, 2), scored(2, shelf[0], 90, 2), scored(2, shelf[3], 90, 2),
		scored(3, shelf[3], 10, 1), scored(4, shelf[3], 10, 2), scored(5, shelf[3], 9, 9),
	}}
	boards := must(Open(t.Context(), store, epoch, ForPack(levels.Pack{Name: "host", Levels: shelf})))
	for player, rank := range map[PlayerID]int{2: 1, 5: 2, 3: 3, 1: 4, 4: 4} {
		if got, _ := boards.Total(OfPack("host"), player); got.Rank != rank {
			t.Errorf("player %d is #%d, want #%d", player, got.Rank, rank)
		}
	}
}

func TestAWeekEndsOnMondayAndNotByAWrongClock(t *testing.T) {
	now := monday.Add(week - time.Millisecond)
	future := scored(2, shelf[0], 10, 1)
	future.At = monday.AddDate(1, 0, 0)
	store := &sliceStore{runs: []Run{scored(1, shelf[0], 10, 1), future}}
	weekly := Definition{ThisWeek, ByPoints, SetOf(shelf), Weekly(now)}
	boards := must(Open(t.Context(), store, func() time.Time { return now }, weekly))
	if page := boards.Standings(ThisWeek, 0, 9); page.Players != 1 || page.Totals[0].Player != 1 {
		t.Errorf("on Sunday: %v", page)
	}
	now = monday.Add(week)
	if page := boards.Standings(ThisWeek, 0, 9); page.Players != 0 {
		t.Errorf("on Monday: %v", page)
	}
	store.err = errors.New("gone")
	if err := boards.Define(t.Context(), weekly); !errors.Is(err, store.err) {
		t.Errorf("defining without a store: %v", err)
	}
}
