package arcade

import "testing"

func TestAShorterRouteIsNoHelpUntilItIsShown(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play classic/1").sees("Moves 0")
	s.plays(c, "du"+easyRoute)
	c.sees("YOU WIN", "Shorter route: 2 moves fewer", "t shorter", "!assisted")
	c.send("t").sees("Use help").send("n").sees("!Use help").send("r").sees("Moves 0", "!assisted", "!Shorter")
	s.plays(c, "dudu"+easyRoute)
	c.sees("4 moves fewer").send("t").sees("Use help").send("y").sees("replay of a shorter route", "Move 0/3")
	c.send("q").sees("YOU WIN").send("r").sees("Moves 0", "(assisted)")
	s.plays(c, easyRoute)
	c.sees("YOU WIN", "!Shorter")
	if main, assisted := s.top("classic/1"), s.top("classic/1 --assisted"); len(main) != 1 || len(assisted) != 1 ||
		main[0].Moves != 5 || assisted[0].Moves != 3 {
		t.Errorf("main %+v, assisted %+v", main, assisted)
	}
}
