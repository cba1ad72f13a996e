package leaderboard

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels"
)

type sliceStore struct {
	runs      []Run
	withMoves []RunID
	err       error
}

func (s *sliceStore) AddRun(_ context.Context, win Win) error {
	if s.err != nil {
		return s.err
	}
	s.runs = append(s.runs, win.Run)
	if win.Moves != nil {
		s.withMoves = append(s.withMoves, win.ID)
	}
	return nil
}

func (s *sliceStore) EachRun(_ context.Context, visit func(Run)) error {
	for _, run := range s.runs {
		visit(run)
	}
	return nil
}

func (s *sliceStore) EachRunOf(ctx context.Context, player PlayerID, visit func(Run)) error {
	return s.EachRun(ctx, func(run Run) {
		if run.Player == player {
			visit(run)
		}
	})
}

func (s *sliceStore) EachRunSince(ctx context.Context, from time.Time, visit func(Run)) error {
	if s.err != nil {
		return s.err
	}
	return s.EachRun(ctx, func(run Run) {
		if !run.At.Before(from) {
			visit(run)
		}
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var corridor = must(sokoban.Parse("######\n# @$.#\n######\n"))

// win wins the corridor in 1 + 2*dithers moves.
func win(id RunID, player PlayerID, dithers int) Win {
	w := must(NewWin(must(games.Follow(corridor, strings.Repeat("lr", dithers)+"r"))))
	w.ID, w.Player, w.At = id, player, time.UnixMilli(int64(id))
	return w
}

func epoch() time.Time { return time.Unix(0, 0) }

var (
	corridorSet       = SetOf([]levels.Info{{Key: byMoves.Level, Game: levels.Sokoban, Par: 1, ParProved: true}})
	corridorStandings = []Definition{
		{Overall, ByPoints, corridorSet, Span{}}, {ThisWeek, ByPoints, corridorSet, Weekly(epoch())},
	}
)

var byMoves = Board{Level: levels.KeyOf(corridor), By: games.ByMoves}

func TestBoardsAgreeWithSortingEveryonesBest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	store := &sliceStore{}
	boards := must(Open(t.Context(), store, epoch, corridorStandings...))
	best := map[PlayerID]Run{}
	for id := range RunID(600) {
		w := win(id, PlayerID(random.IntN(60)), random.IntN(25))
		run := must(w.Run, boards.Submit(t.Context(), w))
		if old, ok := best[run.Player]; !ok || run.Score.Moves < old.Score.Moves {
			best[run.Player] = run
		}
		var want []Entry
		for i, run := range slices.SortedFunc(maps.Values(best), func(a, b Run) int {
			return cmp.Or(a.Score.Moves-b.Score.Moves, int(a.ID-b.ID))
		}) {
			want = append(want, Entry{i + 1, run})
			if i > 0 && want[i-1].Score.Moves == run.Score.Moves {
				want[i].Rank = want[i-1].Rank
			}
		}
		if got := boards.Top(byMoves, 0, 100); !slices.Equal(got, want) {
			t.Fatalf("after run %d:\n got %v\nwant %v", id, got, want)
		}
		place := random.IntN(len(want))
		if got, _ := boards.Standing(byMoves, want[place].Player); got != want[place] || boards.Top(byMoves, place, 1)[0] != got {
			t.Fatalf("standing %v, want %v", got, want[place])
		}
	}
	agreesWithARebuild := func() {
		t.Helper()
		rebuilt := must(Open(t.Context(), store, epoch, corridorStandings...))
		got := boards.Standings(Overall, 0, 100).Totals
		want := rebuilt.Standings(Overall, 0, 100).Totals
		if !slices.Equal(rebuilt.Top(byMoves, 0, 100), boards.Top(byMoves, 0, 100)) || !slices.Equal(got, want) {
			t.Fatal("the rebuilt boards differ")
		}
	}
	for player := range PlayerID(20) {
		agreesWithARebuild()
		boards.Enter(store.runs[random.IntN(len(store.runs))])
		if player%2 == 0 {
			store.runs = slices.DeleteFunc(store.runs, func(run Run) bool { return run.ID == best[player].ID })
			must(0, boards.Reload(t.Context(), player))
		} else {
			store.runs = slices.DeleteFunc(store.runs, func(run Run) bool { return run.Player == player })
			boards.Forget(player)
		}
	}
}

func TestMovesAndPushesKeepSeparateBests(t *testing.T) {
	walker, pusher := Run{ID: 1, Score: games.Score{Moves: 10, Pushes: 6}}, Run{ID: 2, Score: games.Score{Moves: 20, Pushes: 4}}
	store := &sliceStore{}
	for _, run := range []Run{walker, pusher} {
		run.Game, run.Level = levels.Sokoban, byMoves.Level
		store.runs = append(store.runs, run)
	}
	boards := must(Open(t.Context(), store, epoch, corridorStandings...))
	for by, want := range map[games.Metric]RunID{games.ByMoves: 1, games.ByPushes: 2} {
		if got := boards.Top(Board{Level: byMoves.Level, By: by}, 0, 5); len(got) != 1 || got[0].ID != want {
			t.Errorf("by %s: %v, want run %d alone", by, got, want)
		}
	}
}

func TestOnlyStoredWinsAreRanked(t *testing.T) {
	store := &sliceStore{err: errors.New("disk full")}
	boards := must(Open(t.Context(), store, epoch, corridorStandings...))
	if err := boards.Submit(t.Context(), win(1, 1, 0)); !errors.Is(err, store.err) {
		t.Errorf("failing store: %v", err)
	}
	store.err = nil
	helped := win(4, 1, 0)
	helped.Assisted = true
	if _, err := NewWin(must(games.Follow(corridor, "lr"))); !errors.Is(err, ErrNotWon) {
		t.Errorf("unfinished run: %v", err)
	}
	must(0, boards.Submit(t.Context(), helped))
	if boards.Size(byMoves) != 0 || boards.Size(Board{byMoves.Level, games.ByMoves, true}) != 1 || len(store.runs) != 1 {
		t.Errorf("want the assisted run alone, on its own board; stored %v", store.runs)
	}
}

func TestMergeKeepsTheBetterEntryAndCatchesLateRuns(t *testing.T) {
	boards := must(Open(t.Context(), &sliceStore{}, epoch, corridorStandings...))
	must(0, boards.Submit(t.Context(), win(1, 1, 5)))
	must(0, boards.Submit(t.Context(), win(2, 2, 3)))
	boards.Merge(2, 1)
	if top := boards.Top(byMoves, 0, 5); len(top) != 1 || top[0].Player != 1 || top[0].ID != 2 {
		t.Errorf("after the merge: %v", top)
	}
	must(0, boards.Submit(t.Context(), win(3, 2, 0)))
	if top := boards.Top(byMoves, 0, 5); len(top) != 1 || top[0].Player != 1 || top[0].ID != 3 {
		t.Errorf("after a late run: %v", top)
	}
}

func TestWatchFiresOnlyWhenTheBoardChanges(t *testing.T) {
	boards := must(Open(t.Context(), &sliceStore{}, epoch, corridorStandings...))
	for i, step := range []struct {
		dithers int
		fires   bool
	}{{2, true}, {3, false}, {1, true}} {
		changed := boards.Watch(t.Context(), byMoves.Level)
		must(0, boards.Submit(t.Context(), win(RunID(i), 1, step.dithers)))
		fired := false
		select {
		case <-changed:
			fired = true
		default:
		}
		if fired != step.fires {
			t.Errorf("run %d: fired = %v", i, fired)
		}
	}
}

func TestOnlyARunThatBettersSomethingKeepsItsMoves(t *testing.T) {
	store := &sliceStore{}
	now := epoch()
	boards := must(Open(t.Context(), store, func() time.Time { return now }, corridorStandings...))
	nextWeek := func(w Win) Win { w.At = w.At.Add(7 * 24 * time.Hour); return w }
	helped := func(w Win) Win { w.Assisted = true; return w }
	fewerPushes := func(w Win) Win { w.Score.Pushes--; return w }
	for _, w := range []Win{
		win(1, 1, 2), win(2, 1, 2), win(3, 1, 3), win(4, 1, 1), win(5, 2, 9), helped(win(6, 1, 9)), helped(win(7, 1, 9)),
		fewerPushes(win(8, 1, 9)), nextWeek(win(9, 1, 5)), nextWeek(win(10, 1, 5)), nextWeek(win(11, 1, 4)),
	} {
		now = w.At
		must(0, boards.Submit(t.Context(), w))
	}
	if want := []RunID{1, 4, 5, 6, 8, 9, 11}; !slices.Equal(store.withMoves, want) || len(store.runs) != 11 {
		t.Errorf("of %d runs, %v have moves; want %v", len(store.runs), store.withMoves, want)
	}
}
