package arcade

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/store/pgtest"
)

// withDefaultLimits are those of arcade serve.
func withDefaultLimits(s *site) {
	s.options = ServeOptions{MaxSessions: 2000, MaxPerAddress: 64, ConnectRate: 20}
}

func TestThirtyPlayersAtOneAddressFitTheDefaultLimits(t *testing.T) {
	for _, kind := range []string{"keys", "guests"} {
		t.Run(kind, func(t *testing.T) {
			s := newSite(t, withAdmin, withDefaultLimits)
			s.ok(boss, "admin contest create finals --starts 1m --for 1h", finalsFile)
			class := make([]*console, 30)
			each := func(do func(c *console)) {
				for _, c := range class {
					do(c)
				}
			}
			for i := range class {
				name, who := fmt.Sprintf("pupil%02d", i), guest
				if kind == "keys" {
					who = name
				}
				class[i] = s.connect(who, "contest finals").sees("until the start")
				class[i].send("n").sees("name").send("\x15", name, enter).sees(name, "!Press n")
				if who == guest {
					class[i].send("o").sees("return ").send("q").sees("until the start", "!press o")
				}
			}
			s.advance(time.Minute)
			each(func(c *console) { c.sees("Level 1 of 2").send(enter) })
			each(func(c *console) { c.sees("Moves 0 ") })
			s.runRace(haulRoute, 0, len(haulRoute), class...)
			each(func(c *console) { c.sees("Contest: #1 of").send(enter) })
			each(func(c *console) { c.sees("One ranked attempt").send(enter) })
			each(func(c *console) { c.sees("tab run") })
			s.runRace(ringRoute, 0, len(ringRoute), class...)
			each(func(c *console) { c.sees("Contest: #").send(enter) })
			each(func(c *console) { c.sees("Standings · 30 players") })
			s.advance(time.Hour)
			each(func(c *console) { c.sees("A TIE") })
			got := s.standings("finals").Entries
			if len(got) != len(class) || got[len(got)-1].Levels != 2 || got[len(got)-1].Rank != 1 {
				t.Errorf("the standings are %+v", got)
			}
		})
	}
}

func TestTheColumnsOfManyLevelsScroll(t *testing.T) {
	s := newSite(t, withAdmin)
	var file strings.Builder
	for floor := range 50 {
		wall := strings.Repeat("#", floor+5)
		fmt.Fprintf(&file, "%s\n#%s@$.#\n%[1]s\n\n", wall, strings.Repeat(" ", floor))
	}
	s.ok(boss, "admin contest create cup --starts now --for 1h", file.String())
	c := s.connect("ada", "contest cup").sees("►1   2   3", "…").send(left).sees("Level 50 of 50", "48  49 ►50")
	s.plays(c.send(enter), "R").sees("Contest: #1").send("q").sees("·   · 100")
	c.resize(60, 20).sees("49 ►50", "·   · 100")
}

func TestNodesAgreeOnAContestThatIsExtendedAfterItsEnd(t *testing.T) {
	a, b := newNodes(t, withAdmin)
	a.named("ada", "bob")
	a.startFinals()
	b.hasStandings("finals", "running []")
	a.runsRing(a.connect("ada", "play finals/2")).sees("Contest: #1")
	b.connect("ada", "play finals/2").sees("only practice")
	bob := b.connect("bob", "play finals/1").sees("left")

	// Node b sees the old end while it cannot know of an extension.
	back := pgtest.Away(t, a.config.Store)
	b.advance(61 * time.Minute)
	b.plays(bob.sees("Contest over"), haulRoute).sees("YOU WIN")
	b.refused("bob", "show finals/2", 1, "until it is over")
	b.advance(-2 * time.Minute) // or it would rightly make the contest final first
	back()
	a.comesToSay(boss, "admin contest extend finals --by 10m", "13:10:00Z")
	a.comesToSay(guest, "standings finals", "bob")
	b.comesToSay(guest, "standings finals --csv", a.ok(guest, "standings finals --csv"))

	a.advance(2 * time.Hour)
	b.advance(time.Hour)
	for _, node := range []*site{a, b} {
		node.comesToSay(guest, "show finals/2", "#M....#")
		feed := node.connect("cy", "").sees("ada won the contest").screen()
		if strings.Count(feed, "won the contest") != 1 {
			t.Errorf("the winner is told of twice:\n%s", feed)
		}
	}
}
