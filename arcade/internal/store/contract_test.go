package store

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/ban"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/export"
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/news"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/arcade/internal/workshop"
	"ssh-arcade/games"
	"ssh-arcade/games/sokoban"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const ada, bob player.ID = 1<<62 + 1, 2

var (
	corridor = must(sokoban.Parse("######\n# @$.#\n######\n"))
	level    = levels.Describe(levels.ID{Pack: "test", Number: 1}, "'); DROP TABLE runs; -- 迷路", "", corridor)
	winning  = must(games.Follow(corridor, "lrR")).Log().Pack()
	noon     = time.UnixMilli(1_900_000_000_000)
)

// subject is a store under test, which holds ada and bob. Twin is a second way
// into it: another node, where there can be one.
type subject struct {
	*Store
	twin *Store
	t    *testing.T
}

func newSubject(t *testing.T, s, twin *Store) subject {
	t.Cleanup(func() { s.Close(); twin.Close() })
	for id, name := range map[player.ID]string{ada: "ada", bob: "bob"} {
		must(0, s.AddPlayer(t.Context(), player.Record{Player: player.Player{ID: id, Name: name}, Fingerprints: []player.Fingerprint{player.Fingerprint(name)}}))
	}
	return subject{s, twin, t}
}

func onFile(t *testing.T) subject {
	s := must(Open(t.Context(), filepath.Join(t.TempDir(), "arcade.db")))
	return newSubject(t, s, s)
}

func onPostgres(t *testing.T) subject {
	url := pgtest.URL(t)
	return newSubject(t, must(OpenPostgres(t.Context(), url)), must(OpenPostgres(t.Context(), url)))
}

// contract runs a test against every store.
func contract(t *testing.T, test func(subject)) {
	t.Run("memory", func(t *testing.T) { s := must(OpenMemory(t.Context())); test(newSubject(t, s, s)) })
	t.Run("sqlite", func(t *testing.T) { test(onFile(t)) })
	t.Run("postgres", func(t *testing.T) { test(onPostgres(t)) })
}

func (s subject) equal(got, want any) {
	s.t.Helper()
	if !reflect.DeepEqual(got, want) {
		s.t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func (s subject) fails(err, want error) {
	s.t.Helper()
	if !errors.Is(err, want) {
		s.t.Errorf("got %v, want %v", err, want)
	}
}

// contest makes eight tries at once, through both ways in, and counts those that win.
func (s subject) contest(try func(way *Store, i int) bool) int {
	var (
		tries sync.WaitGroup
		won   atomic.Int32
	)
	for i := range 8 {
		tries.Go(func() {
			if try([]*Store{s.Store, s.twin}[i%2], i) {
				won.Add(1)
			}
		})
	}
	tries.Wait()
	return int(won.Load())
}

func (s subject) addRun(id leaderboard.RunID, by player.ID) leaderboard.Run {
	run := leaderboard.Run{ID: id, Player: by, Game: level.Game, Level: level.Key, Score: games.Score{Moves: 3, Pushes: 1, Time: time.Second}, At: noon}
	must(0, s.AddRun(s.t.Context(), leaderboard.Win{Run: run, Board: corridor.Text(), Moves: winning}))
	return run
}

func (s subject) runs() (runs []leaderboard.Run) {
	must(0, s.twin.EachRun(s.t.Context(), func(run leaderboard.Run) { runs = append(runs, run) }))
	return runs
}

func draftOf(owner player.ID, id int64) map[int64]workshop.Draft {
	d := workshop.CopyOf(level.Title, corridor)
	d.ID, d.Owner, d.Author = id, owner, "Ann Example"
	return map[int64]workshop.Draft{id: d}
}

// longSave has parts of both kinds.
func longSave(moves, done int) games.Saved {
	return games.Saved{Moves: bytes.Repeat([]byte{2}, moves), Done: done, Checkpoints: bytes.Repeat([]byte{4}, moves/2)}
}

// furnish gives a player a row in every table but published.
func (s subject) furnish(id player.ID) {
	ctx, slot := s.t.Context(), play.Slot{Player: id, Level: level.Key}
	s.addRun(leaderboard.RunID(id), id)
	must(s.ClaimAttempt(ctx, play.Claim{Slot: slot, Token: 1}, noon))
	must(0, errors.Join(
		s.SavePositions(ctx, map[play.Slot]games.Saved{slot: longSave(3*partMoves*int(id&3), int(id&3))}), s.AddMark(ctx, fairplay.Mark(slot)),
		s.SaveDrafts(ctx, draftOf(id, int64(id))), s.AddRaceWin(ctx, news.RaceWin{Player: id, ID: int64(id)}), s.AddLink(ctx, player.Digest{byte(id)}, id, noon),
		s.AddDefeat(ctx, news.Defeat{Player: id, By: 99, Level: level.ID, Key: level.Key})))
}

// belongings reads back all that a player has.
func (s subject) belongings(id player.ID) []any {
	ctx, w := s.t.Context(), s.twin
	var runs []export.Run
	must(0, w.EachStoredRun(ctx, id, func(run export.Run) error { runs = append(runs, run); return nil }))
	return []any{
		runs, must(w.PositionsOf(ctx, id)), must(w.Position(ctx, play.Slot{Player: id, Level: level.Key})),
		must(w.MarksOf(ctx, id)), must(w.AttemptsOf(ctx, id)),
		must(w.Drafts(ctx, id)), must(w.Defeats(ctx, id, 9)), must(w.RaceWins(ctx, id)),
	}
}

func TestContractNamesAreUnique(t *testing.T) {
	contract(t, func(s subject) {
		ctx := s.t.Context()
		s.equal(s.contest(func(way *Store, i int) bool {
			return way.AddPlayer(ctx, player.Record{Player: player.Player{ID: player.ID(10 + i), Name: "cy"}}) == nil
		}), 1)
		s.fails(s.RenamePlayer(ctx, ada, "B0B", true), player.ErrNameTaken)
		s.fails(s.RenamePlayer(ctx, 77, "dee", true), player.ErrGone)
		prefs := player.Prefs{Theme: "paper", Private: true}
		must(0, errors.Join(s.RenamePlayer(ctx, ada, "Ada", true), s.twin.SavePrefs(ctx, ada, prefs),
			s.twin.AddPlayer(ctx, player.Record{Player: player.Player{ID: ada, Name: "stale"}})))
		s.equal(must(s.Player(ctx, ada)), player.Record{Player: player.Player{ID: ada, Name: "Ada", Named: true, Prefs: prefs}, Fingerprints: []player.Fingerprint{"ada"}})
		s.equal(len(must(s.Players(ctx))), 3)
	})
}

func TestContractARunCountsOnceUntilItIsVoided(t *testing.T) {
	contract(t, func(s subject) {
		first, second, third := s.addRun(1<<62, ada), s.addRun(5, ada), s.addRun(6, bob)
		s.addRun(5, ada)
		s.equal(s.runs(), []leaderboard.Run{first, second, third})
		s.equal(must(s.twin.RunLog(s.t.Context(), 5)), winning)
		must(0, s.VoidRun(s.t.Context(), ada, 5))
		s.addRun(5, ada)
		s.equal(s.runs(), []leaderboard.Run{first, third})
		s.equal(must(s.VoidRuns(s.t.Context(), ada, level.Key)), 1)
		s.equal(s.runs(), []leaderboard.Run{third})
	})
}

func TestContractPositionsAreReplacedAndCleared(t *testing.T) {
	contract(t, func(s subject) {
		slot := play.Slot{Player: ada, Level: level.Key}
		for _, saved := range []games.Saved{
			{Moves: winning, Done: 1}, longSave(10*partMoves+1, 9000), longSave(3*partMoves, 2), {Moves: winning[:2], Done: 2},
			longSave(5*partMoves, 0), {},
		} {
			must(0, s.SavePositions(s.t.Context(), map[play.Slot]games.Saved{slot: saved}))
			s.equal(must(s.twin.Position(s.t.Context(), slot)), saved)
		}
	})
}

func TestANewMoveRewritesOnlyTheEndOfALongPosition(t *testing.T) {
	s, saved := onFile(t), longSave(40*partMoves+5, 0)
	s.db.SetMaxOpenConns(1)
	var changes [2]int
	for i := range changes {
		saved.Moves = append(saved.Moves, 2)
		must(0, s.SavePositions(t.Context(), map[play.Slot]games.Saved{{Player: ada, Level: level.Key}: saved}))
		must(0, s.row(t.Context(), `SELECT total_changes()`).Scan(&changes[i]))
	}
	s.equal(changes[1]-changes[0], 2) // the position's own row, and its last part
}

func TestContractARunMayComeWithoutItsMoves(t *testing.T) {
	contract(t, func(s subject) {
		run := leaderboard.Run{ID: 1, Player: ada, Game: level.Game, Level: level.Key, At: noon}
		must(0, s.AddRun(s.t.Context(), leaderboard.Win{Run: run, Board: corridor.Text()}))
		_, err := s.twin.RunLog(s.t.Context(), 1)
		s.fails(err, play.ErrNoMoves)
		s.equal(s.belongings(ada)[0], []export.Run{{Level: level.Key, Board: corridor.Text(), At: noon.UTC()}})
	})
}

func TestContractOnlyItsOwnClaimGivesAnAttemptBack(t *testing.T) {
	contract(t, func(s subject) {
		ctx, slot := s.t.Context(), play.Slot{Player: ada, Level: level.Key}
		must(s.ClaimAttempt(ctx, play.Claim{Slot: slot, Token: 2}, noon))
		for token, used := range []bool{true, true, false} {
			must(0, s.twin.ReturnAttempt(ctx, play.Claim{Slot: slot, Token: int64(token)}))
			s.equal(must(s.Attempted(ctx, slot)), used)
		}
	})
}

func TestContractTheLowestKnownParIsKeptUntilOneIsProved(t *testing.T) {
	contract(t, func(s subject) {
		known := func(moves int) search.Par { return search.Par{Level: level.Key, Moves: moves, Unproved: true} }
		ctx, proved := s.t.Context(), search.Par{Level: level.Key, Moves: 8}
		must(0, errors.Join(s.AddPar(ctx, known(9)), s.twin.AddPar(ctx, known(8)), s.AddPar(ctx, known(10))))
		s.equal(must(s.Pars(ctx)), []search.Par{known(8)})
		must(0, errors.Join(s.twin.AddPar(ctx, proved), s.AddPar(ctx, known(9))))
		s.equal(must(s.Pars(ctx)), []search.Par{proved})
	})
}

func TestContractAParIsKeptOnce(t *testing.T) {
	contract(t, func(s subject) {
		par := search.Par{Level: level.Key, Moves: 1}
		must(0, errors.Join(s.AddPar(s.t.Context(), par), s.twin.AddPar(s.t.Context(), par)))
		s.equal(must(s.Pars(s.t.Context())), []search.Par{par})
	})
}

func TestContractThereIsOneAttemptOneSecretAndOneDaily(t *testing.T) {
	contract(t, func(s subject) {
		ctx, slot := s.t.Context(), play.Slot{Player: ada, Level: level.Key}
		s.equal(must(s.Attempted(ctx, slot)), false)
		for range 2 { // the second time, the winner is trying again
			s.equal(s.contest(func(way *Store, i int) bool {
				return must(way.ClaimAttempt(ctx, play.Claim{Slot: slot, Token: int64(i)}, noon))
			}), 1)
		}
		s.equal(must(s.Attempted(ctx, slot)), true)
		s.equal(s.contest(func(way *Store, i int) bool {
			must(0, errors.Join(way.AddDaily(ctx, daily.Stored{Day: 9, Board: corridor, Par: i}), way.AddRaceWin(ctx, news.RaceWin{Player: ada, ID: 7})))
			return must(way.DailySecret(ctx, daily.Secret{Key: []byte{byte(i)}})).Key[0] == byte(i)
		}), 1)
		s.equal(len(must(s.Dailies(ctx))), 1)
		s.equal(must(s.RaceWins(ctx, ada)), 1)
	})
}

func TestContractALinkCodeWorksOnceAndMovesEverything(t *testing.T) {
	contract(t, func(s subject) {
		ctx, code := s.t.Context(), player.Digest{byte(ada & 3)}
		s.furnish(ada)
		s.furnish(bob)
		_, err := s.LinkIssuer(ctx, code, noon.Add(player.LinkLifetime))
		s.fails(err, player.ErrBadCode)
		s.equal(must(s.twin.LinkIssuer(ctx, code, noon)), ada)
		s.equal(s.contest(func(way *Store, _ int) bool {
			return way.MergePlayer(ctx, code, bob, player.Player{ID: ada, Name: "bob", Named: true}) == nil
		}), 1)
		_, err = s.LinkIssuer(ctx, player.Digest{byte(bob)}, noon)
		s.fails(err, player.ErrBadCode)
		s.addRun(7, bob) // writes that were under way
		adas := play.Slot{Player: ada, Level: level.Key}
		s.equal(must(s.Position(ctx, adas)), longSave(3*partMoves, 1))
		must(0, s.SavePositions(ctx, map[play.Slot]games.Saved{{Player: bob, Level: level.Key}: {Moves: winning, Done: 3}}))
		s.equal(must(s.Player(ctx, bob)), player.Record{Player: player.Player{ID: ada, Name: "bob", Named: true}, Fingerprints: []player.Fingerprint{"ada", "bob"}})
		s.equal(s.belongings(bob)[0], []export.Run(nil))
		s.equal([]int{len(s.runs()), len(must(s.Drafts(ctx, ada))), must(s.RaceWins(ctx, ada)), must(s.Position(ctx, adas)).Done}, []int{3, 2, 2, 3})
	})
}

func TestContractDeletingAPlayerLeavesTheOthers(t *testing.T) {
	contract(t, func(s subject) {
		nothing := s.belongings(ada)
		s.furnish(ada)
		s.furnish(bob)
		must(s.Publish(s.t.Context(), workshop.Publication{Info: level.Info, By: ada}, corridor))
		bobs := s.belongings(bob)
		must(0, s.DeletePlayer(s.t.Context(), ada))
		s.equal(s.belongings(ada), nothing)
		s.equal(s.belongings(bob), bobs)
		s.equal(len(must(s.Published(s.t.Context()))), 0)
	})
}

func TestContractLevelsAreNumberedOnceAndKeepTheirText(t *testing.T) {
	contract(t, func(s subject) {
		ctx, publication := s.t.Context(), workshop.Publication{Info: level.Info, By: ada}
		s.equal(s.contest(func(way *Store, i int) bool {
			must(0, way.SaveDrafts(ctx, draftOf(ada, int64(i))))
			_, err := way.Publish(ctx, publication, corridor)
			_, duplicate := errors.AsType[workshop.DuplicateError](err)
			return !duplicate
		}), 1)
		must(0, errors.Join(s.DeleteDraft(ctx, 3), s.DeleteGuestDrafts(ctx), s.Withdraw(ctx, 1)))
		s.equal(len(must(s.Drafts(ctx, ada))), 7)
		s.equal(must(s.Publish(ctx, publication, corridor)), 2)
		s.equal([]string{must(s.Published(ctx))[0].Title, must(s.PublishedText(ctx, 2))}, []string{level.Title, corridor.Text()})
	})
}

func TestContractBansAndDefeatsKeepTheLatest(t *testing.T) {
	contract(t, func(s subject) {
		ctx, timed := s.t.Context(), ban.Ban{Subject: "a", Name: "ada", Reason: level.Title, Until: noon}
		must(0, errors.Join(s.ChangeBans(ctx, nil, []ban.Ban{{Subject: "a"}, {Subject: "b"}, {Subject: "c"}}), s.ChangeBans(ctx, []ban.Subject{"b"}, []ban.Ban{timed})))
		s.equal(must(s.twin.Bans(ctx)), []ban.Ban{timed, {Subject: "c"}})
		defeat := func(key levels.Key) news.Defeat { return news.Defeat{Player: ada, By: bob, Level: level.ID, Key: key} }
		for _, key := range []levels.Key{"x", "y", "z", "x"} {
			must(0, s.AddDefeat(ctx, defeat(key)))
		}
		must(0, s.DeleteDefeat(ctx, defeat("z")))
		s.equal(must(s.twin.Defeats(ctx, ada, 9)), []news.Defeat{defeat("x"), defeat("y")})
	})
}

func TestAMoveCopiesEveryTableOrNothing(t *testing.T) {
	url, s, ctx := pgtest.URL(t), onFile(t), t.Context()
	hostKey, publication := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), workshop.Publication{Info: level.Info, By: ada}
	s.furnish(ada)
	s.furnish(bob)
	must(0, s.Withdraw(ctx, must(s.Publish(ctx, publication, corridor))))
	refused := func(cause string) {
		t.Helper()
		eventually(t, cause, func() bool { _, err := s.Move(ctx, url, hostKey); return strings.Contains(fmt.Sprint(err), cause) })
	}
	node := must(OpenPostgres(ctx, url))
	refused("stop it first")
	node.Close()
	must(s.db.ExecContext(ctx, `CREATE TABLE unheard_of (x)`))
	refused("unheard_of")
	must(s.db.ExecContext(ctx, `DROP TABLE unheard_of`))
	eventually(t, "the move", func() bool { _, err := s.Move(ctx, url, hostKey); return err == nil })
	refused("already has players")

	target := must(OpenPostgres(ctx, url))
	defer target.Close()
	moved := subject{target, target, t}
	s.equal([]any{moved.belongings(ada), moved.belongings(bob), moved.runs()}, []any{s.belongings(ada), s.belongings(bob), s.runs()})
	s.equal(must(target.HostKey(ctx, ed25519.NewKeyFromSeed([]byte(strings.Repeat("x", ed25519.SeedSize))))), hostKey)
	s.equal(must(target.Publish(ctx, publication, corridor)), 2)
	s.equal(moved.addRun(9, bob), moved.runs()[2])
}
