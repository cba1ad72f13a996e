package games_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

func warehouse(t *testing.T) *games.History {
	level, err := sokoban.Parse("#########\n#       #\n#@ $   .#\n#       #\n#########\n")
	if err != nil {
		t.Fatal(err)
	}
	return games.NewHistory(games.NewAttempt(level).Limit(60))
}

// work adds to press: U and Y by action, < and > by push, H and E for the ends, b for a bookmark, a digit to go to
// one, c for a click and g for a glide.
func work(h *games.History, keys ...string) {
	for _, key := range keys {
		switch key {
		case "U":
			h.UndoAction()
		case "Y":
			h.RedoAction(0)
		case "<":
			h.Seek(h.PushBack(), 0)
		case ">":
			h.Seek(h.PushAhead(), 0)
		case "H":
			h.Seek(0, 0)
		case "E":
			h.Seek(h.Line(), 0)
		case "b":
			_, _ = h.AddBookmark()
		case "1", "2":
			if all, i := h.Bookmarks(), int(key[0]-'1'); i < len(all) {
				h.Jump(all[i].Moves, len(all[i].Moves), 0)
			}
		case "c":
			h.Walk([]grid.Dir{grid.Down, grid.Up}, 0)
		case "g":
			h.Glide(grid.Right, 0)
		default:
			press(h, key)
		}
	}
}

func TestTheTimeline(t *testing.T) {
	for keys, want := range map[string]string{
		"r c U": "r", "r c c U": "rdu", "r c U Y": "rdu", "^ g U": "u", "^ g U Y U": "u", "^ g U Y": "urrrrrr",
		"r [du] U Y": "rdu", "r [du] U Y U": "r", "r c z U": "r", "r c ! U": "rdu",
		"rr c r c <": "rR", "rr c r < <": "", "rr c r H >": "rR", "rr c r H > >": "rRduR", "rr c H > >": "rRdu",
		"rrr uu v H E": "rd", "rrr uu v H E U E": "rRR", "rrr H v U E": "rRR",
		"r b rr 1": "r", "r b rr 1 E": "rRR", "r b rr 1 U": "rRR", "v b H rr 1 U": "rR", "v b H rr 1 r U U": "rR",
		"v b H ^ b H rr 1 2 1 2 U": "rR", "v r b H rr 1 z z r U U": "rR", "v b H rrrrr 1 U": "rRRR",
	} {
		h := warehouse(t)
		for key := range strings.FieldsSeq(keys) {
			work(h, key)
			h = resumed(t, h)
		}
		if got := h.Attempt().Log().Route(); got != want {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func TestNothingLaundersAPasteOrBreaksTheLine(t *testing.T) {
	keys := strings.Fields("[r] [l] [u] [d] [du] [rl] U U Y u y z < > H E b 1 2 !")
	for seed := range uint64(100) {
		random, h := rand.New(rand.NewPCG(seed, 1)), warehouse(t)
		for range 150 {
			work(h, keys[random.IntN(len(keys))])
			if random.IntN(10) == 0 {
				h = resumed(t, h)
			}
			log := h.Attempt().Log()
			clean := slices.ContainsFunc(log, func(m games.Move) bool { return !m.Pasted() })
			if clean || h.Attempt().Pasted() != (len(log) > 0) {
				t.Fatalf("seed %d: %+v", seed, log)
			}
			ahead := resumed(t, h)
			ahead.Seek(ahead.Line(), 0)
			if got := ahead.Attempt().Score().Moves; got != ahead.Line() {
				t.Fatalf("seed %d: %d of the line's %d moves can be made", seed, got, ahead.Line())
			}
		}
	}
}

func TestBookmarksAreBoundedAndOutlastAWin(t *testing.T) {
	h := warehouse(t)
	for range 12 {
		work(h, "c", "b")
	}
	if got := len(h.Bookmarks()); got != 7 { // 2 + 4 + ... + 14 of the 60 moves
		t.Errorf("%d long bookmarks", got)
	}
	h = warehouse(t)
	for key := range strings.FieldsSeq("^ r r r r r r v v l") {
		work(h, key, "b", "b")
	}
	h.RemoveBookmark(2)
	work(h, "H", "rrrrr")
	kept, err := h.SaveWin(0).Bookmarks()
	if err != nil || len(kept) != games.MaxBookmarks-1 || kept[1].Number != 3 || kept[1].Moves.Route() != "urr" {
		t.Errorf("%+v, %v", kept, err)
	}
}

func TestUndoAfterAJumpComesBackToWhereItBegan(t *testing.T) {
	keys := strings.Fields("r l ^ v c g U Y < > H E b b 1 2 !")
	for seed := range uint64(200) {
		random, h := rand.New(rand.NewPCG(seed, 2)), warehouse(t)
		work(h, "v", "b")
		for range 30 {
			work(h, keys[random.IntN(len(keys))])
		}
		if h.UndoesJump() || h.Attempt().State().Won() {
			continue
		}
		want := h.Attempt().Log().Route()
		work(h, "1", "U")
		if got := h.Attempt().Log().Route(); got != want {
			t.Fatalf("seed %d: left %q, and came back to %q", seed, want, got)
		}
	}
}

func TestAWinKeepsThePositionThatAJumpLeft(t *testing.T) {
	for keys, want := range map[string]string{"rrr b H ^rr 1 rr": "urr", "^rr ! rrrrr": ""} {
		h := warehouse(t)
		work(h, strings.Fields(keys)...)
		again, err := games.Resume(h.Attempt().Level(), h.SaveWin(0))
		if err != nil || !h.Attempt().State().Won() {
			t.Fatalf("%s: no win, or %v", keys, err)
		}
		work(again, "U")
		if got := again.Attempt().Log().Route(); got != want {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}
