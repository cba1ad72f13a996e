package backend_test

import (
	"testing"

	"ssh-arcade/levels"
)

func TestNextIsUnsolvedAndFitsWhatThePlayerHasWon(t *testing.T) {
	c := newSite(t).connect("ada")
	next := func(after, want string) {
		t.Helper()
		if got, _ := c.Next(must(levels.ParseID(after))); got.String() != want {
			t.Errorf("after %s comes %s, want %s", after, got, want)
		}
	}
	c.win(easy, easyRoute)
	next("classic/1", "tutorial/1") // and not the 41 moves of classic/2
	c.win(levels.ID{Pack: "tutorial", Number: 2}, "RurDD")
	next("tutorial/1", "tutorial/3")
	c.win(levels.ID{Pack: "tutorial", Number: 9}, "dRurrdrruLLLLulDrdRRR")
	next("classic/1", "classic/2")
	next("maze/1", "maze/2")
}

func TestFollowingNextLeadsAcrossPacksAndNeverRepeats(t *testing.T) {
	c := newSite(t).connect("ada")
	seen, id := map[levels.ID]bool{}, levels.ID{Pack: "dairy", Number: 1}
	for more := true; more; id, more = c.Next(id) {
		if seen[id] {
			t.Fatalf("%s came twice", id)
		}
		seen[id] = true
		c.win(id, "")
	}
	if total := c.Progress(c.Packs(levels.Maze)...).Total; len(seen) != total {
		t.Errorf("came to %d of %d mazes", len(seen), total)
	}
}
