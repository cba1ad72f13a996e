package arcade

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/levels"
)

// newNodes returns two sites on one PostgreSQL database. Each has its own clock.
func newNodes(t *testing.T, changes ...func(*site)) (a, b *site) {
	url := pgtest.URL(t)
	changes = append(changes, func(s *site) { s.config.Store = url })
	return newSite(t, changes...), startSite(t, changes...)
}

// comesToSay waits until a command prints a text, or with a leading ! until it does not.
func (s *site) comesToSay(who, command, text string) {
	s.t.Helper()
	var got outcome
	wanted, absent := strings.CutPrefix(text, "!")
	eventually(s.t, command+" to say "+text, func() bool {
		got = s.run(who, command)
		return strings.Contains(got.stdout+got.stderr, wanted) != absent
	}, func() string { return fmt.Sprintf("%+v", got) })
}

// awaitPosition waits until a position has been stored for a named player.
func (s *site) awaitPosition(name string, moves int) {
	s.t.Helper()
	eventually(s.t, "a stored position", func() bool {
		who, _ := s.arcade.services.Players.Find(name)
		positions := must(s.arcade.services.Store.PositionsOf(s.t.Context(), who.ID))
		return slices.ContainsFunc(positions, func(level levels.Key) bool {
			return must(s.arcade.services.Store.Position(s.t.Context(), play.Slot{Player: who.ID, Level: level})).Done == moves
		})
	})
}

func TestNodesThatStartAtOnceAgree(t *testing.T) {
	url := pgtest.URL(t)
	nodes := make([]*site, 4)
	var starts sync.WaitGroup
	for i := range nodes {
		starts.Go(func() {
			nodes[i] = startSite(t, func(s *site) { s.config.Store = url })
			nodes[i].board(todaysMaze)
		})
	}
	starts.Wait()
	for _, node := range nodes[1:] {
		if !node.arcade.hostKey.Equal(nodes[0].arcade.hostKey) || node.board(todaysMaze).Text() != nodes[0].board(todaysMaze).Text() ||
			node.ok("ada", "whoami") != nodes[0].ok("ada", "whoami") {
			t.Error("the nodes differ")
		}
	}
}

func TestAPlayerCannotTellTheNodesApart(t *testing.T) {
	a, b := newNodes(t)
	a.named("ada")
	b.refused("bob", "name ADA", 1, "taken")
	board := b.connect("bob", "play classic/1").send("b").sees("!ada")
	a.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	board.sees("ada")
	b.says("ada", "solution classic/1", easyRoute)

	a.connect("ada", "play classic/2").send(keysFor(hardRoute[:5])).sees("Moves 5 ").drop()
	b.awaitPosition("ada", 5)
	b.connect("ada", "play classic/2").sees("Moves 5 ").drop()

	a.ok("ada", "upload Haul", shortHaul)
	b.refused("bob", "upload Copy", 1, "community/1", shortHaul)
	b.comesToSay(guest, "levels community", "Haul")
	b.ok("phone", "submit community/1", "rr")
	code := linkCode.FindString(a.ok("ada", "link"))
	b.ok("phone", "link "+code)
	a.refused("eve", "link "+code, 1, "unknown, used or expired")
	a.comesToSay("phone", "top community/1 --assisted", "ada")
	a.connect("ada", "play community/1").send("t").sees("Use help").send("y").sees("(assisted)").drop()
	eventually(t, "the mark on the other node", func() bool {
		c := b.connect("phone", "play community/1").sees("Moves ")
		defer c.drop()
		return strings.Contains(c.screen(), "(assisted)")
	})

	a.connect("ada", "play "+todaysMaze).send(enter).sees("tab run")
	b.connect("phone", "play "+todaysMaze).sees("only practice")
	a.typeRoute(a.connect("cy", "play "+todaysMaze).send(enter).sees("tab run"), a.solve(a.board(todaysMaze))).sees("#1 of 1")
	b.comesToSay(guest, "top --json", a.ok(guest, "top --json"))
}

func TestAnAdminReachesEveryNode(t *testing.T) {
	a, b := newNodes(t, withAdmin)
	b.named("ada", "bob", "cy")
	ada := b.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	bob := b.opensAndPlays("bob", "classic/1", easyRoute).sees("#1 of 2")
	cy := b.opensAndPlays("cy", "classic/1", easyRoute).sees("#1 of 3")
	a.comesToSay(guest, "top classic/1", "cy")
	a.comesToSay(boss, "admin list", "on another node")
	a.ok(boss, "admin announce Closing at noon")
	ada.sees("Closing at noon")
	a.ok(boss, "admin void ada classic/1")
	b.comesToSay(guest, "top classic/1", "!ada")
	a.comesToSay(guest, "who", "ada")
	a.ok(boss, "admin kick ada")
	ada.dismissed("disconnected you")
	a.ok(boss, "admin ban bob")
	bob.dismissed("banned")
	a.ok(boss, "admin unban bob")
	b.comesToSay("bob", "whoami", "bob")
	a.ok(boss, "admin delete cy")
	cy.dismissed("has been deleted")
	b.comesToSay(guest, "top classic/1 --json", `"players":1`)
	b.opensAndPlays("cy", "classic/1", easyRoute).sees("#1 of 2")
	a.comesToSay(guest, "top classic/1 --json", `"players":2`)
}

func TestPlayGoesOnWhileTheDatabaseIsAway(t *testing.T) {
	a, b := newNodes(t)
	a.named("ada")
	a.connect("ada", "play classic/2").send(keysFor(hardRoute[:9])).sees("Moves 9 ").drop()
	a.awaitPosition("ada", 9)

	back := pgtest.Away(t, a.config.Store)
	a.connect("ada", "play classic/2").sees("out of reach", "Moves 0").send(keysFor(hardRoute[:2])).sees("Moves 2 ").drop()
	ada := a.opensAndPlays("ada", "classic/1", easyRoute).sees("YOU WIN", "Saving is delayed")
	b.opensAndPlays(guest, "classic/1", easyRoute).sees("Saving is delayed").drop()
	b.comesToSay("bob", "name bob", "the database cannot be reached")
	back()

	ada.sees("#1 of 2")
	b.comesToSay(guest, "top classic/1 --json", a.ok(guest, "top classic/1 --json"))
	b.connect("ada", "play classic/2").sees("Moves 9 ")
	if runs := b.export("ada").Runs; len(runs) != 1 {
		t.Errorf("the run was stored as %+v", runs)
	}
}

func TestAnSQLiteArcadeMovesIntoPostgresWhole(t *testing.T) {
	url := pgtest.URL(t)
	s := newSite(t, withSchema1)
	s.named("cy")
	s.ok("cy", "upload Haul", shortHaul)
	s.ok("cy", "upload Ring --draft", ringMaze)
	s.ok("cy", "submit community/1", "rr")
	tomorrow := func() string {
		s.advance(24 * time.Hour)
		defer s.advance(-24 * time.Hour)
		return s.board("daily-maze/20300103").Text()
	}
	answers := func() []string {
		return []string{s.ok("cy", "export"), s.ok("ada", "export"), s.ok("cy", "top --json"), s.ok("cy", "levels --json"), tomorrow()}
	}
	before := answers()
	if _, err := Migrate(t.Context(), s.config.Data, url); err == nil || !strings.Contains(err.Error(), "another arcade") {
		t.Errorf("while serving: %v", err)
	}
	s.stop()
	must(s.database().Exec(`DELETE FROM dailies`)) // so that the secret has to give the same
	if moved := must(Migrate(t.Context(), s.config.Data, url)); moved.Runs < 6 {
		t.Errorf("moved %+v", moved)
	}
	s.config.Data, s.config.Store = t.TempDir(), url
	s.start()
	if !slices.Equal(before, answers()) {
		t.Errorf("before: %q\nafter: %q", before, answers())
	}
	s.hasAllOfSchema1()
	if err := Backup(t.Context(), s.config.Data, io.Discard); !errors.Is(err, ErrUsePgDump) {
		t.Errorf("a backup gave %v", err)
	}
}
