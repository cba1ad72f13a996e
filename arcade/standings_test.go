package arcade

import (
	"strings"
	"testing"
	"time"
)

func TestAHostsPackHasStandings(t *testing.T) {
	s := newSite(t, withLevels("haul.xsb", shortHaul+"\n#######\n#@  $.#\n#######\n"))
	s.named("ada", "bob", "cy")
	top := s.connect("cy", "").choose("Top players").send(left).sees("haul · 2 levels", "Nobody has levels yet")
	for _, win := range [][3]string{{"ada", "1", "rr"}, {"bob", "1", "rlrr"}, {"bob", "2", "rrr"}, {"cy", "2", "rrr"}} {
		s.typeRoute(s.connect(win[0], "play haul/"+win[1]).sees("Moves 0"), win[2]).sees("YOU WIN", "#")
	}
	top.sees("#1  bob", "7 moves, 2 pushes", "#2  ada", "#3  cy")
	s.restart()
	want := `{"pack":"haul","by":"levels","period":"all","players":3,"entries":[` +
		`{"rank":1,"name":"bob","guest":false,"points":0,"levels":2,"moves":7,"pushes":2,"ms":0}]}`
	if got := strings.TrimSpace(s.ok(guest, "top Haul --limit 1 --json")); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAWinnerIsAskedBeforeSeeingTheRecord(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	s.typeRoute(s.connect("ada", "play classic/1").sees("Moves 0"), easyRoute).sees("#1 of 1")
	bob := s.typeRoute(s.connect("bob", "play classic/1").sees("Moves 0"), "du"+easyRoute).sees("#2 of 2")
	bob.send("b", "p").sees("Use help").send("n", down, "p").sees("replay of bob")
	s.connect("bob", "play classic/1").sees("Moves", "!assisted").drop()
	bob.send("q", up, "p").sees("Use help").send("y").sees("replay of ada")
	s.typeRoute(s.connect("bob", "play classic/1").sees("(assisted)"), easyRoute).sees("#1 of 1")
	if main := s.top("classic/1"); len(main) != 2 || main[1].Name != "bob" || main[1].Moves != 5 {
		t.Errorf("the main board is %+v", main)
	}
}

func TestStudyingAMazeMarksNobodyAndItsPointsFollowTheTime(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	route := s.shortest("maze/1") // its medals are at 1.4, 2.1, 3.5 and 7 s, and typing it takes 1.36 s
	s.typeRoute(s.connect("ada", "play maze/1").send(enter).sees("tab run"), route).sees("#1 of 1")
	bob := s.connect("bob", "play maze/1").sees("Ready?").send("b", "p").sees("replay of ada").send("qq").sees("Ready?")
	bob.send("f").sees("!Ready?").send("q").sees("Ready?").send("g").sees("the record, by ada")
	s.connect("bob", "play maze/1").sees("Ready?").send("e").sees("!Ready?").drop()
	bob.send(enter).sees("tab run")
	s.advance(1440 * time.Millisecond)
	s.typeRoute(bob, route).sees("#2 of 2", "!assisted")
	s.says("ada", "top maze --json", `"name":"ada","guest":false,"points":100`, `"name":"bob","guest":false,"points":70`)
}
