package arcade

import (
	"strings"
	"testing"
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
