package fairplay_test

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	. "ssh-arcade/arcade/internal/fairplay" //nolint:revive // the table reads as its own
	"ssh-arcade/arcade/internal/outbox"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/arcade/internal/store"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func level(game *levels.Game, rows ...string) levels.Level {
	return levels.Describe(levels.ID{Pack: "test", Number: 1}, "", "", must(game.Parse(strings.Join(rows, "\n"))))
}

var (
	shed   = level(levels.Sokoban, "#######", "#@ $ .#", "# $  .#", "#   ###", "#####")
	hedge  = level(levels.Maze, "#######", "#M..#.#", "#.#...#", "#...#G#", "#######")
	larder = level(levels.Maze, "Dark: 2", "M.....o", ".##.##.", "...C...", ".##.##G")
	noon   = time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)
)

// world has a referee, for whom its levels are sealed for an hour.
type world struct {
	*Referee
	sealed  []levels.Level
	exact   bool
	now     time.Time
	players *player.Directory
	db      *store.Store
	boards  *leaderboard.Leaderboard
}

func newWorld(t *testing.T, sealed ...levels.Level) *world {
	w, db := &world{sealed: sealed, now: noon}, must(store.OpenMemory(t.Context()))
	t.Cleanup(func() { db.Close() })
	w.db = db
	now := func() time.Time { return w.now }
	w.players = must(player.Open(t.Context(), db, nil, now))
	w.boards = must(leaderboard.Open(t.Context(), db, time.Now))
	box := outbox.New(w.players, slog.New(slog.DiscardHandler))
	w.Referee = must(Open(t.Context(), Config{Store: db, Outbox: box, Boards: w.boards, Sealers: []Sealer{w}, Now: now}))
	return w
}

func (w *world) SealOf(key levels.Key) (Seal, bool) {
	for _, seal := range w.OpenSeals() {
		if seal.Level.Key == key {
			return seal, true
		}
	}
	return Seal{}, false
}

func (w *world) OpenSeals() (seals []Seal) {
	for _, l := range w.sealed {
		seals = append(seals, Seal{Level: l, Name: "the final", Until: "one", Closes: noon.Add(time.Hour), Exact: w.exact})
	}
	return seals
}

func (w *world) terms(who string, l levels.Level) Terms {
	return w.Terms(quota.Allowance{Visit: w.players.Arrive(player.Fingerprint(who))}, l)
}

// column spells what may be had of each thing: . for free, h for help and x for refused.
func column(terms Terms) (spelled string) {
	for thing := Board; thing <= Light; thing++ {
		switch {
		case terms.Refusal(thing) != nil:
			spelled += "x"
		case terms.Helps(thing):
			spelled += "h"
		default:
			spelled += "."
		}
	}
	return spelled
}

func TestWhoMaySeeWhat(t *testing.T) {
	w := newWorld(t, shed, hedge)
	check := func(what string, terms Terms, want string) {
		t.Helper()
		if got := column(terms); got != want {
			t.Errorf("%s: %s, want %s", what, got, want)
		}
	}
	puzzle, trial := w.terms("ada", shed), w.terms("ada", hedge)
	check("a sealed puzzle", puzzle, ".xxxxxxxx")
	check("a sealed time trial", trial, "xxxxxxxxx")
	if err := puzzle.Use(Hint); err == nil || puzzle.Marked() {
		t.Errorf("a refused hint: %v", err)
	}
	w.now = noon.Add(time.Hour)
	check("an open puzzle", puzzle, ".hh..hh.x")
	check("an open time trial", trial, ".......xx")

	w.boards.Enter(leaderboard.Run{Player: w.players.Arrive("ada").Player().ID, Game: shed.Game, Level: shed.Key, Score: games.Score{Moves: 9}})
	check("a puzzle that is won", puzzle, ".hh..hh..")
	must(0, puzzle.Use(Hint))
	check("after help", puzzle, ".........")
	check("for somebody else", w.terms("bob", shed), ".hh..hh.x")
}

func TestACopyIsTreatedAsTheLevelItself(t *testing.T) {
	for name, c := range map[string]struct {
		original, copied levels.Level
		sameContent      bool
	}{
		"a box on a goal outside": {shed, level(levels.Sokoban, "#######", "#@ $ .#", "# $  .#", "#   ###", "##### *"), true},
		"one stuck in a wall":     {shed, level(levels.Sokoban, "#######", "#@ $ .#", "# $  .#", "#   ###", "##*##", " ###"), true},
		"mirrored, another start": {shed, level(levels.Sokoban, "#######", "#. $  #", "#.  $ #", "###  @#", "  #####"), true},
		"turned":                  {shed, level(levels.Sokoban, "#####", "#@  #", "# $ #", "#$  #", "#  ##", "#..#", "####"), true},
		"with a room added":       {shed, level(levels.Sokoban, "#######", "#@ $ .#", "# $  .#", "#   ###", "# ####", "# $. #", "######"), false},
		"after a push":            {shed, level(levels.Sokoban, "#######", "# @ $.#", "# $  .#", "#   ###", "#####"), false},
		"half solved, and larger": {shed, level(levels.Sokoban, "#######", "#  @ *#", "# $  .#", "#   ###", "# ###", "###"), false},
		"the ends swapped":        {larder, level(levels.Maze, "G.....o", ".##.##.", "...C...", ".##.##M"), false},
		"another time limit":      {hedge, level(levels.Maze, "Time: 99", "#######", "#M..#.#", "#.#...#", "#...#G#", "#######"), true},
		"in the dark":             {hedge, level(levels.Maze, "Dark: 2", hedge.Board.Text()), true},
		"lit":                     {larder, level(levels.Maze, larder.Board.Text()[len("Dark: 2"):]), true},
		"without cheese or cat":   {larder, level(levels.Maze, "M......", ".##.##.", ".......", ".##.##G"), false},
		"no wall round it":        {hedge, level(levels.Maze, ".#..M#.", "...#.##", "G#...#."), true},
	} {
		w := newWorld(t, c.original)
		terms := w.terms("ada", c.copied)
		if err := terms.Refusal(Copy); err == nil || !strings.Contains(err.Error(), "would give away the final") || terms.OneAttempt() {
			t.Errorf("%s, while sealed: %v", name, err)
		}
		w.exact = true
		if allowed := w.terms("ada", c.copied).Allows(Copy); allowed == c.sameContent {
			t.Errorf("%s, under an exact seal: allowed is %v", name, allowed)
		}
		w.now = noon.Add(time.Hour)
		must(0, terms.Use(Hint))
		if marked := w.terms("ada", c.original).Marked(); marked != (c.sameContent && c.original.Game.Puzzle) {
			t.Errorf("%s: a hint on the copy marks the original: %v", name, marked)
		}
	}
	w := newWorld(t, shed, hedge)
	for _, other := range []levels.Level{
		level(levels.Sokoban, "#######", "#@ $  #", "# $   #", "#.. ###", "#####"), level(levels.Maze, "M....", ".....", "....G"),
	} {
		if err := w.terms("ada", other).Refusal(Routes); err != nil {
			t.Errorf("another level: %v", err)
		}
	}
}

func TestWhatCountsWhere(t *testing.T) {
	w := newWorld(t, shed, hedge)
	before, after := noon.Add(59*time.Minute), noon.Add(61*time.Minute)
	for name, c := range map[string]struct {
		level    levels.Level
		run      Run
		won      time.Time
		assisted bool
		refusal  error
	}{
		"a sealed puzzle":                  {shed, Run{Start: noon}, before, false, nil},
		"one finished after the close":     {shed, Run{Start: noon}, after, true, nil},
		"a pasted one":                     {shed, Run{Start: noon, Pasted: true}, before, true, nil},
		"the one attempt":                  {hedge, Run{Start: noon, Claimed: true}, before, false, nil},
		"one that began before the close":  {hedge, Run{Start: before, Claimed: true}, after, false, nil},
		"a second attempt":                 {hedge, Run{Start: before}, after, false, ErrAttemptUsed},
		"an attempt begun after the close": {hedge, Run{Start: after}, after, true, nil},
	} {
		w.now = c.won
		if board, err := w.terms("ada", c.level).Counts(c.run); board.Assisted != c.assisted || !errors.Is(err, c.refusal) {
			t.Errorf("%s: %+v, %v", name, board, err)
		}
	}
}

func TestASubmissionMarksNothing(t *testing.T) {
	terms := newWorld(t).terms("ada", shed)
	must(0, terms.Use(Submission))
	pasted, typed := must(terms.Counts(Run{Pasted: true})), must(terms.Counts(Run{}))
	if !pasted.Assisted || typed.Assisted {
		t.Errorf("the pasted run is for %+v, and the next for %+v", pasted, typed)
	}
}

func TestAnOpenTimeTrialMarksNobody(t *testing.T) {
	w := newWorld(t)
	ada := w.players.Arrive("ada").Retain()
	must(0, w.players.Keep(t.Context(), ada))
	for _, l := range []levels.Level{shed, hedge} {
		must(0, w.db.AddMark(t.Context(), Mark{Player: ada, Level: l.Key}))
	}
	must(0, w.Refresh(t.Context(), ada))
	for _, l := range []levels.Level{shed, hedge, larder} {
		terms := w.terms("ada", l)
		for thing := Board; thing <= Light; thing++ {
			if terms.Allows(thing) {
				must(0, terms.Use(thing))
			}
		}
		if board := must(terms.Counts(Run{})); board.Assisted != l.Game.Puzzle {
			t.Errorf("%s: %+v", l.Game.Name, board)
		}
	}
}
