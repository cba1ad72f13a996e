package arcade

import (
	"os"
	"testing"
)

func TestAFatalPushIsCalledOutAndRewound(t *testing.T) {
	s := newSite(t)
	c := s.opensAndPlays("ada", "classic/2", "ruuLLLLL").sees("Lost:", "z rewind").
		send(keysFor("rdd"), "z").sees("!Lost:", "Moves 7 ").send("u").sees("Moves 6 ")
	s.plays(c, hardRoute[6:]).sees("YOU WIN", "!assisted")
	if len(s.top("classic/2")) != 1 {
		t.Errorf("the alert made the run assisted:\n%s", c.screen())
	}
}

func TestAlertsCanBeTurnedOff(t *testing.T) {
	s := newSite(t)
	s.connect("ada", "").choose("Profile").send("s").choose("Lost alerts").send(ctrlC).ends()
	s.connect("ada", "play classic/1").send(keysFor("drrdL")).sees("Moves 5 ", "!Lost:")
	s.connect("bob", "play classic/1").send(keysFor("drrdL")).sees("Moves 5 ", "Lost: that box can reach no goal")
}

func TestAHintAsksFirstAndMovesLaterRunsToTheAssistedBoard(t *testing.T) {
	s := newSite(t)
	other := s.connect("ada", "play classic/1").sees("Moves 0")
	s.connect("ada", "play classic/1").send("t").sees("Use help").send("n").sees("!Use help", "!assisted").
		send("t", "y").sees("Hint: push the marked box right", "(assisted)")
	other.send(keysFor(easyRoute)).sees("#1 of 1, assisted")
	s.restart()
	s.connect("ada", "play classic/1").send("t").sees("Hint: push").send(keysFor(easyRoute)).sees("YOU WIN")
	if len(s.top("classic/1")) != 0 || len(s.top("classic/1 --assisted")) != 1 {
		t.Errorf("main %+v, assisted %+v", s.top("classic/1"), s.top("classic/1 --assisted"))
	}
}

func TestShiftWalksWithoutPushing(t *testing.T) {
	const shiftDown, shiftRight = "\x1b[1;2B", "\x1b[1;2C"
	newSite(t).connect("ada", "play classic/1").send(shiftDown, shiftRight, up).sees("Moves 3  Pushes 0")
}

func TestAFinishedRunIsReplayedAndExported(t *testing.T) {
	newSite(t).connect("ada", "play classic/2").send(keysFor(hardRoute), "p").sees("Move 0/41", "paused").
		send(right, right, right, right, left).sees("Move 3/41").
		send("+++++ ").sees("Move 41/41").send("x").sees(hardRoute).
		send("qqb").sees("LEADERBOARD").send("p").sees("Move 0/41")
}

func TestAHostsLevelIsCreditedProvedAndGuarded(t *testing.T) {
	s := newSite(t, withLevels("Mine.sok", "######\n#@ $.#\n######\nTitle: 推箱子\nAuthor: Test Author\n"))
	s.connect("ada", "play mine/1").sees("推箱子", "by Test Author", "Par 2")
	s.restart()
	s.says(guest, "levels mine --json", `"par":2`)
	if err := os.WriteFile(s.config.Levels[0], []byte("######\n# @$.#\n######\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.refused("ada", "submit mine/1", 1, "changed", "r")
}
