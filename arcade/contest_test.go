package arcade

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/contest"
	"ssh-arcade/arcade/internal/store/pgtest"
	"ssh-arcade/levels"
)

const (
	cornerHaul = "#######\n#@ $ .#\n#     #\n#######\n"
	haulRoute  = "rRR"
	// longWay wins cornerHaul in five moves.
	longWay   = "druRR"
	ringRoute = "rrrrdd"
	// finalsFile has a level of each game.
	finalsFile = "; Hush hush\n" + cornerHaul + "\n" + ringMaze
)

type contestEntry struct {
	Rank           int
	Name           string
	Points, Levels int
}

type contestStandings struct {
	Contest, State, By string
	Entries            []contestEntry
}

func (s *site) standings(name string) (got contestStandings) {
	s.t.Helper()
	must(0, json.Unmarshal([]byte(s.ok(guest, "standings --json "+name)), &got))
	return got
}

func (s *site) hasStandings(name, want string) {
	s.t.Helper()
	s.comesToSay(guest, "contests", name) // another node may have made it just now
	var got string
	eventually(s.t, want, func() bool {
		standings := s.standings(name)
		got = fmt.Sprint(standings.State, " ", standings.Entries)
		return got == want
	}, func() string { return got })
}

func (s *site) startFinals() {
	s.t.Helper()
	s.ok(boss, "admin contest create finals --starts now --for 1h", finalsFile)
}

func (s *site) runsRing(c *console) *console {
	s.t.Helper()
	return s.typeRoute(c.sees("One ranked attempt").send(enter).sees("tab run"), ringRoute)
}

func TestAContestRunsFromSecretToOrdinaryPack(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada", "bob")
	s.ok(boss, "admin contest create finals --starts 2030-01-02T13:10:00+01:00 --for 1h", finalsFile)
	ada := s.connect("ada", "").sees("starts in 10:00").send("e").sees("until the start", "12:10 UTC, for 1 h")
	s.hasStandings("finals", "upcoming []")

	s.advance(10 * time.Minute)
	ada.sees("Level 1 of 2", "Hush hush", "par 3").send(enter).sees("1:00:00 left", "Moves 0")
	s.plays(ada, haulRoute).sees("Contest: #1 of 1, 100 points").send(enter)
	s.runsRing(ada).sees("Contest: #1 of 1, 2").send(enter).sees("Level 2 of 2", "Standings")
	s.opensAndPlays("bob", "finals/1", longWay).sees("Contest: #2 of 2, 60 points")
	ada.sees("2 players", "bob")
	for _, command := range []string{"show finals/2", "solution finals/1", "submit finals/1"} {
		s.refused("ada", command, 1, "the contest finals until it is over", haulRoute)
	}
	s.refused("ada", "upload Mine", 1, "would give away the contest finals", ringMaze)

	if all := s.ok("ada", "export"); strings.Contains(all, haulRoute) || strings.Contains(all, "#M....#") {
		t.Errorf("an export gives a level away: %s", all)
	}

	before := s.standings("finals").Entries
	s.advance(time.Hour)
	ada.sees("WINNER", "the pack finals")
	s.says(guest, "levels finals", "Hush hush", "finals/2")
	s.says("ada", "solution finals/1", haulRoute)
	s.says(guest, "show finals/2", "#M....#")
	s.opensAndPlays("bob", "finals/1", haulRoute).sees("#1 of 2", "!assisted", "!Contest")
	s.says("bob", "top finals", "100")
	s.ok("bob", "submit finals", s.ok("ada", "solution finals"))
	s.says("bob", "top finals/1 --assisted", "bob")
	s.hasStandings("finals", fmt.Sprint("final ", before))
	s.connect("bob", "").sees("ada won the contest")
	s.restart()
	s.hasStandings("finals", fmt.Sprint("final ", before))
}

func TestNothingBetraysAContestsLevelsBeforeTheStart(t *testing.T) {
	s := newSite(t, withAdmin)
	answers := func(file string) (all []outcome) {
		s.ok(boss, "admin contest create finals --starts 1h --for 1h", file)
		defer s.ok(boss, "admin contest cancel finals")
		for _, command := range []string{
			"contests", "contests --json", "standings finals", "standings finals --json", "standings finals --csv",
			"levels --json", "levels finals", "show finals", "show finals/1", "show finals/2", "top finals",
			"top finals/2", "solution finals/2", "play finals/2", "show fin/1", "profile",
		} {
			all = append(all, s.run("ada", command))
		}
		all = append(all, s.run("ada", "submit finals/1", haulRoute))
		return append(all, outcome{stdout: s.connect("ada", "contest finals").sees("until the start").screen()})
	}
	one, other := answers("Title: Secret\n\n"+finalsFile), answers(shortHaul)
	for i := range one {
		if one[i] != other[i] {
			t.Errorf("the answer depends on the levels: %+v, or %+v", one[i], other[i])
		}
	}
	s.ok(boss, "admin contest create finals --starts 1h --for 1h", finalsFile)
	s.ok("ada", "upload Guess", cornerHaul)
	s.refused(boss, "admin pack add finals", 1, "taken", shortHaul)
}

func TestAnExportNamesARunningContestsLevelAndGivesNothingAway(t *testing.T) {
	s := newSite(t, withAdmin)
	s.startFinals()
	s.runsRing(s.connect("ada", "play finals/2")).sees("Contest: #1 of 1")
	s.comesToSay("ada", "export", `{"level":"finals/2"`)
	s.comesToSay("ada", "export", `"route":"","board":""`)
	s.refused("ada", "show finals", 1, "until that contest is over")
}

func TestNothingDoneOnAPublicLevelCountsInAContestOnIt(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada", "bob")
	s.opensAndPlays("ada", "classic/2", hardRoute).sees("#1 of 1").drop()
	bob := s.plays(s.connect("bob", "play classic/2"), hardRoute[:5])
	bob.send("t").sees("Use help").send("y").sees("assisted").drop()
	s.awaitPosition("bob", 5)
	file := s.ok(guest, "show classic/2")
	for _, name := range []string{"first", "second"} {
		got := s.run(boss, "admin contest create "+name+" --starts now --for 1h", file)
		if got.status != 0 || !strings.Contains(got.stderr, "level 1 is also classic/2") {
			t.Fatalf("%+v", got)
		}
		s.refused("ada", "solution classic/2", 1, "would give away the contest "+name)
		s.says("ada", "top "+name+"/1 --json", `"players":0`)
		s.connect("ada", "play "+name+"/1").send("y", "y", "?").sees("Keys here").send("q").sees("Moves 0 ").drop()
		s.plays(s.connect("bob", "play "+name+"/1").sees("Moves 0 ", "!assisted"), hardRoute).sees("Contest: #1 of 1")
		s.advance(time.Hour)
		s.hasStandings(name, "final [{1 bob 100 1}]")
	}
	if got := s.top("classic/2"); len(got) != 1 || got[0].Name != "ada" {
		t.Errorf("the public board has become %+v", got)
	}
}

func TestAContestsMazeGivesOneAttemptAlsoAcrossALink(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada")
	s.startFinals()
	s.connect("ada", "play finals/2").send(enter).sees("tab run").drop()
	again := s.connect("ada", "contest finals").send(right).sees("Your attempt is used").send(enter)
	s.typeRoute(again.sees("only practice").send(enter).sees("tab run"), ringRoute).sees("Not ranked")
	s.runsRing(s.connect("phone", "play finals/2")).sees("Contest: #1 of 1")
	s.ok("phone", "link "+linkCode.FindString(s.ok("ada", "link")))
	s.hasStandings("finals", "running []")
}

func TestDeletingGivesAKeyNoNewAttemptInAContest(t *testing.T) {
	for _, store := range []string{"sqlite", "postgres"} {
		t.Run(store, func(t *testing.T) {
			s := newSite(t, withAdmin, func(s *site) {
				if store == "postgres" {
					s.config.Store = pgtest.URL(t)
				}
			})
			s.named("ada")
			s.startFinals()
			s.connect("ada", "play finals/2").send(enter).sees("tab run").drop()
			s.ok("ada", "delete ada")
			s.restart()
			again := s.connect("ada", "play finals/2").sees("Ready?").send(enter).sees("tab run")
			s.typeRoute(again, ringRoute).sees("Not ranked").drop()
			s.named("ada")
			s.ok("ada", "delete ada")
			s.named("ada")
			s.connect("ada", "play finals/2").sees("only practice")
			s.hasStandings("finals", "running []")
			s.ok("ada", "delete ada")
			s.ok(boss, "admin contest cancel finals")
		})
	}
}

func TestALinkAfterAContestKeepsTheBetterPlaceAndAddsNothingToIt(t *testing.T) {
	for _, store := range []string{"sqlite", "postgres"} {
		t.Run(store, func(t *testing.T) {
			s := newSite(t, withAdmin, func(s *site) {
				if store == "postgres" {
					s.config.Store = pgtest.URL(t)
				}
			})
			s.named("ada")
			s.ok(boss, "admin contest create cup --starts now --for 1h", finalsFile+"\n"+shortHaul)
			s.opensAndPlays("ada", "cup/1", longWay).sees("Contest: #1")
			s.connect("ada", "play cup/2").send(enter).sees("tab run").drop()
			s.advance(time.Second)
			s.runsRing(s.connect("phone", "play cup/2")).sees("Contest: #1")
			s.opensAndPlays("phone", "cup/3", "rR").sees("Contest: #1")
			s.advance(time.Hour)
			s.comesToSay(guest, "standings cup", "final")
			best := s.standings("cup").Entries[0]
			s.opensAndPlays("ada", "cup/1", haulRoute).sees("#1 of 1")
			s.ok("phone", "link "+linkCode.FindString(s.ok("ada", "link")))
			s.hasStandings("cup", fmt.Sprintf("final [{1 ada %d 2}]", best.Points))
			if got := s.top("cup/1"); len(got) != 1 || got[0].Moves != len(haulRoute) {
				t.Errorf("a run since the contest has left its board: %+v", got)
			}
		})
	}
}

func TestAContestWithALevelWithoutAParGoesByLevelsWon(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada", "bob")
	board := func(text string) levels.Level {
		return levels.Describe(levels.ID{}, "", "", must(levels.Sokoban.Parse(text)))
	}
	must(s.arcade.services.Contests.Create(t.Context(), contest.Plan{
		Name: "cup", Schedule: contest.Schedule{Length: time.Hour},
		Levels: []levels.Level{board(cornerHaul), board(shortHaul)},
	}))
	s.opensAndPlays("ada", "cup/1", longWay).sees("Contest: #1 of 1, 1 level")
	s.opensAndPlays("bob", "cup/1", haulRoute).sees("Contest: #1 of 2, 1 level")
	s.opensAndPlays("ada", "cup/2", "rR").sees("Contest: #1 of 2, 2 levels")
	s.says(guest, "standings cup --csv", "moves,pushes,ms,cup/1,cup/2\n1,ada,0,2,false,7,3,0,5,2\n")
	s.connect("cy", "contest cup").sees("Levels", "5       2")
	s.ok(boss, "admin void ada cup/2")
	s.ok(boss, "admin delete bob")
	s.hasStandings("cup", "running [{1 ada 0 1}]")
}

func TestOnlyATypedWinBeforeTheEndCountsInAContest(t *testing.T) {
	s := newSite(t, withAdmin)
	s.startFinals()
	s.connect("ada", "play finals/1").send(pasted(haulRoute)).sees("not count in the contest")
	s.advance(time.Hour - time.Second)
	bob := s.plays(s.connect("bob", "play finals/1"), haulRoute[:1])
	cy := s.connect("cy", "play finals/2").send(enter).sees("tab run")
	s.advance(time.Second)
	bob.sees("Contest over").send(keysFor(haulRoute[1:2])).sees("Moves 2 ")
	s.advance(time.Second)
	bob.send(keysFor(haulRoute[2:])).sees("Too late for the contest")
	s.typeRoute(cy, ringRoute).sees("Too late for the contest")
	s.hasStandings("finals", "final []")
}

func TestAContestLosesNothingInARestartOrABackup(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada", "bob")
	s.startFinals()
	s.ok(boss, "admin contest create later --starts 2h --for 1h", shortHaul)
	s.opensAndPlays("ada", "finals/1", longWay).sees("Contest: #1")
	s.plays(s.connect("bob", "play finals/1"), haulRoute[:2])
	s.connect("ada", "play finals/2").send(enter).sees("tab run")
	s.stop()
	var backup strings.Builder
	must(0, Backup(t.Context(), s.config.Data, &backup))
	s.config.Data = t.TempDir()
	must(Restore(t.Context(), s.config.Data, strings.NewReader(backup.String())))
	s.start()

	s.refused("ada", "show finals/2", 1, "until it is over")
	s.refused("ada", "show later/1", 1, "no pack")
	s.connect("ada", "play finals/2").sees("One ranked attempt")
	s.connect("bob", "play finals/1").sees("Moves 2 ").send(keysFor(haulRoute[2:])).sees("Contest: #1 of 2")
	s.stop()
	s.advance(2 * time.Hour)
	s.start()
	s.hasStandings("finals", "final [{1 bob 100 1} {2 ada 60 1}]")
	s.hasStandings("later", "running []")
}

func TestAContestCanBeExtendedOrCancelled(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada")
	s.startFinals()
	ada := s.connect("ada", "play finals/1").sees("1:00:00 left")
	s.says(boss, "admin contest extend finals --by 30m", "13:30:00Z")
	s.advance(70 * time.Minute)
	s.plays(ada.sees("20:00 left", "!hint"), haulRoute).sees("Contest: #1 of 1", "!replay")

	waiting := s.connect("bob", "").choose("Contests").sees("CONTESTS", "left").send(enter)
	waiting.sees("Standings", "ada")
	s.ok(boss, "admin contest cancel finals")
	waiting.sees("has been cancelled")
	s.refused(guest, "standings finals", 1, "there is no contest")
	s.refused(guest, "show finals/1", 1, "no pack")
	s.startFinals()
	s.hasStandings("finals", "running []")

	s.advance(time.Hour)
	s.hasStandings("finals", "final []")
	s.refused(boss, "admin contest extend finals --by 1h", 1, "is over")
	s.refused(boss, "admin contest cancel finals", 1, "--final")
	s.ok(boss, "admin contest cancel finals --final")
	s.says(guest, "contests --json", "[]")
}

func TestAContestIsNotHiddenBecauseAnEarlierPackOfItsNameWas(t *testing.T) {
	s := newSite(t, withAdmin)
	for range 2 {
		s.startFinals()
		s.advance(time.Hour)
		s.hasStandings("finals", "final []")
		s.ok(guest, "show finals/1")
		s.ok(boss, "admin pack hide finals")
		s.ok(boss, "admin contest cancel finals --final")
	}
}

func TestABadContestIsRefusedWithItsCause(t *testing.T) {
	s := newSite(t, withAdmin)
	s.startFinals()
	const now = "cup --starts now --for 1h"
	for _, c := range []struct{ arguments, file, cause string }{
		{"finals --starts now --for 1h", shortHaul, "a contest of that name"},
		{"classic --starts now --for 1h", shortHaul, "taken"},
		{"daily-cup --starts now --for 1h", shortHaul, "daily-cup"},
		{"a/b --starts now --for 1h", shortHaul, "name"},
		{"cup --starts 2030-01-02T11:00:00Z --for 1h", shortHaul, "has passed"},
		{"cup --starts 2030-01-02T18:00 --for 1h", shortHaul, "with its zone"},
		{"cup --starts 2040-01-02T18:00Z --for 1h", shortHaul, "366 days"},
		{"cup --starts now --for 45", shortHaul, "--for takes"},
		{now, "", "stdin is empty"},
		{now, "Dear all,\n", "level"},
		{now, shortHaul + "\n######\n#@$$.#\n######\n", "level 2, line 5"},
		{now, shortHaul + "\n######\n#.$ @#\n######\n", "level 1 again"},
		{now, "######\n#$ @.#\n######\n", "cannot be won"},
		{now, "#######\n#M.#.G#\n#######\n", "level 1, line 1"},
		{now, strings.Repeat(shortHaul+"\n", 51), "at most 50"},
	} {
		s.refused(boss, "admin contest create "+c.arguments, 1, c.cause, c.file)
	}
	s.refused("ada", "admin contest create "+now, 1, "admin keys", shortHaul)
	s.refused(guest, "standings cup", 1, "try finals")
}

func TestAContestsCSVHasAColumnForEachLevelAndNoFormula(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada")
	s.ok(boss, "admin contest create cup --starts now --for 1h", cornerHaul+"Title: =1+1;@SUM(A1)\n\n"+shortHaul)
	s.opensAndPlays("ada", "cup/1", longWay).sees("Contest: #1")
	got := must(csv.NewReader(strings.NewReader(s.ok(guest, "standings cup --csv"))).ReadAll())
	const want = "[[rank name points levels guest cup/1 =1+1;'@SUM(A1) cup/2] [1 ada 60 1 false 60 ]]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %q", got)
	}
}
