package arcade

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestHardIsWonAtPar(t *testing.T) {
	s := newSite(t)
	s.opensAndPlays("ada", "classic/2", hardRoute).
		sees("YOU WIN", "41 moves, 13 pushes", "you matched it", "Record", "#1 of 1", "David W. Skinner", "Press n").
		send("n", "ada", enter).sees("You are now ada", "!Press n").
		send("q").sees("SOKOBAN", "1/2 won")
	if got, want := s.top("classic/2"), (topEntry{Rank: 1, Name: "ada", Moves: 41, Pushes: 13, MS: 4100}); len(got) != 1 || got[0] != want {
		t.Errorf("the board is %+v", got)
	}
	if got := s.ok("ada", "solution classic/2"); got != hardRoute+"\n" {
		t.Errorf("the solution is %q", got)
	}
}

func TestKeysTypedAheadCrossScreensInOrder(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "").send(enter, "DdD", right, enter, keysFor("RurDD"), ctrlC).ends()
	if len(s.top("tutorial/1")) != 1 || len(s.top("tutorial/2 --assisted")) != 1 {
		t.Errorf("a win was lost:\n%s", c.screen())
	}
}

func TestAPositionResumesWithItsHistory(t *testing.T) {
	s := newSite(t)
	s.connect("ada", "play classic/2").send(keysFor(hardRoute[:10]), "uu").sees("Moves 8 ").drop()
	s.connect("ada", "play classic/2").sees("Moves 8 ", "Resumed").send("y").sees("Moves 9 ").drop()
	s.restart()
	s.connect("bob", "play classic/2").sees("Moves 0 ")
	s.connect("ada", "play classic/2").sees("Moves 9 ").send("uuuuuuuuu").sees("Moves 0 ").
		send("yyyyyyyyyy", keysFor(hardRoute[10:])).sees("YOU WIN").drop()
	s.restart()
	s.connect("ada", "play classic/2").sees("Moves 0 ", "!Resumed")
}

func TestAnOpenBoardIsLiveAndEqualScoresShareARank(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob", "cy")
	watcher := s.connect("cy", "").choose("Leaderboard").sees("Nobody is on this board yet")
	s.opensAndPlays("ada", "classic/1", easyRoute).sees("First on this board")
	watcher.sees("#1  ada", "You are not on this board")
	s.opensAndPlays("cy", "classic/1", "du"+easyRoute).sees("#2 of 2", "you are 2 over")
	s.opensAndPlays("bob", "classic/1", easyRoute).sees("You equalled the record")
	watcher.sees("#1  ada", "#1  bob", "#3  cy ◄ you")
	s.ok("bob", "name robert")
	watcher.sees("#1  robert").send("o").sees("Fewest pushes", "#3  cy")

	before := s.top("classic/1")
	s.restart()
	if !slices.Equal(s.top("classic/1"), before) {
		t.Errorf("after a restart the board is %+v, was %+v", s.top("classic/1"), before)
	}
	if got := s.ok("cy", "top classic/1 --limit 1"); !strings.Contains(got, "cy") || strings.Count(got, "\n") != 3 {
		t.Errorf("one entry and the player's own:\n%s", got)
	}
}

// database opens the site's database beside the server.
func (s *site) database() *sql.DB {
	db := must(sql.Open("sqlite", filepath.Join(s.config.Data, databaseFile)+"?_pragma=busy_timeout(10000)"))
	s.t.Cleanup(func() { db.Close() })
	return db
}

func TestAFailedWriteIsToldAndRetried(t *testing.T) {
	s := newSite(t)
	db := s.database()
	must(db.Exec(`CREATE TRIGGER full BEFORE INSERT ON runs BEGIN SELECT RAISE(ABORT, 'disk full'); END`))
	stays := s.opensAndPlays("ada", "classic/1", easyRoute).sees("YOU WIN", "Saving is delayed", "!#1")
	s.opensAndPlays(guest, "classic/1", easyRoute).sees("Saving is delayed").send(ctrlC).ends()
	if got := s.top("classic/1"); len(got) != 0 {
		t.Errorf("unsaved runs are ranked: %+v", got)
	}
	must(db.Exec(`DROP TRIGGER full`))
	stays.sees("#1 of 2", "!delayed")
	s.restart()
	if len(s.top("classic/1")) != 2 {
		t.Errorf("after a restart: %+v", s.top("classic/1"))
	}
}

func TestTheMemoryStoreKeepsNoRuns(t *testing.T) {
	s := newSite(t, func(s *site) { s.config.Store = "memory" })
	s.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	if got := s.ok("ada", "solution classic/1"); got != easyRoute+"\n" {
		t.Errorf("the solution is %q", got)
	}
	s.restart()
	if files := must(filepath.Glob(filepath.Join(s.config.Data, "*.db"))); len(s.top("classic/1")) > 0 || len(files) > 0 {
		t.Errorf("kept %+v in %v", s.top("classic/1"), files)
	}
}
