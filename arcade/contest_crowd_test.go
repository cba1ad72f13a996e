package arcade

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/store/pgtest"
)

// withDefaultLimits are those of arcade serve.
func withDefaultLimits(s *site) {
	s.options = ServeOptions{MaxSessions: 2000, MaxPerAddress: 64, ConnectRate: 20}
}

// pupil is one of a class, with the key and the command that it comes back by.
type pupil struct {
	*console
	key, command string
}

// enrol brings a pupil to the countdown, where it chooses a name and, as a guest, gets a return code.
func (s *site) enrol(name string, hasKey bool) *pupil {
	s.t.Helper()
	p := &pupil{key: guest, command: "contest finals"}
	if hasKey {
		p.key = name
	}
	p.console = s.connect(p.key, p.command).sees("until the start")
	p.send("n").sees("name").send("\x15", name, enter).sees(name, "!Press n")
	if !hasKey {
		p.command = "return " + returnCode.FindString(p.send("o").sees("-t return ").screen()) + " " + p.command
		p.send("q").sees("until the start", "!press o")
	}
	return p
}

func TestThirtyPlayersAtOneAddressFitTheDefaultLimits(t *testing.T) {
	for kind, hasKey := range map[string]bool{"keys": true, "guests": false} {
		t.Run(kind, func(t *testing.T) {
			s := newSite(t, withAdmin, withDefaultLimits)
			s.ok(boss, "admin contest create finals --starts 1m --for 1h", finalsFile)
			var class []*pupil
			for i := range 30 {
				class = append(class, s.enrol(fmt.Sprintf("pupil%02d", i), hasKey))
			}
			each := func(do func(p *pupil)) (consoles []*console) {
				for _, p := range class {
					do(p)
					consoles = append(consoles, p.console)
				}
				return consoles
			}
			s.advance(time.Minute)
			each(func(p *pupil) { p.sees("Level 1 of 2").send(enter) })
			s.runRace(haulRoute, 0, len(haulRoute), each(func(p *pupil) { p.sees("Moves 0 ") })...)
			each(func(p *pupil) { p.sees("Contest: #1 of") })

			s.restart()
			each(func(p *pupil) { p.console = s.newConsole(p.key, 80, 24) })
			var together sync.WaitGroup
			each(func(p *pupil) { together.Go(func() { must(0, p.start(p.command, "xterm-256color", 80, 24)) }) })
			together.Wait()
			each(func(p *pupil) { p.sees("Level 2 of 2").send(enter) })
			each(func(p *pupil) { p.sees("One ranked attempt").send(enter) })
			s.runRace(ringRoute, 0, len(ringRoute), each(func(p *pupil) { p.sees("tab run") })...)
			each(func(p *pupil) { p.sees("Contest: #").send(enter) })
			s.advance(time.Hour)
			each(func(p *pupil) { p.sees("A TIE", "Standings · 30 players") })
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
	chat := newChat(t)
	a, b := newNodes(t, withAdmin, chat.attach)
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
	chat.hears("the final standings of finals (2 players)\n🥇 ada")
	b.restart()
	chat.flush(b, "mark")
	if strings.Count(chat.all(), "standings of finals") != 1 {
		t.Errorf("the club has heard:\n%s", chat.all())
	}
}
