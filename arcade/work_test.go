package arcade

import (
	"encoding/json"
	"net/netip"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/quota"
)

var loopback = netip.MustParseAddr("127.0.0.1")

func TestARestartAndAStepCanBeUndoneEvenAfterADrop(t *testing.T) {
	s := newSite(t)
	s.connect("ada", "play classic/1").send(strings.Repeat(down+up, 75)).sees("Moves 150 ").
		send("r").sees("Moves 0 ", "u brings back your 150 moves").send(keysFor("dr")).sees("Moves 2 ").drop()
	s.restart()
	s.connect("ada", "play classic/1").sees("Moves 2 ").send("uuu").sees("Moves 150 ", "The restart is undone")
}

func TestAPastedRouteIsOneAction(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play classic/2").send(keysFor(hardRoute[:3])).sees("Moves 3 ")
	c.send(pasted(hardRoute[3:10]+"\r\n"+hardRoute[10:20])).sees("Moves 20 ", "Played 17 pasted moves")
	c.send("u").sees("Moves 3 ")
	c.send(pasted("d 9u")).sees("Played 2 pasted moves", "is blocked").send("u").sees("Moves 3 ")
	c.send(pasted("quit, really")).sees("The paste is ignored", "Moves 3 ")
	c.send(pasted("60000(rl)")).sees("100,000 moves", "Moves 3 ")
	c.send(pasted(hardRoute[3:])).sees("YOU WIN", "41 moves").send(pasted("r")).sees("Pasted text is ignored", "YOU WIN")
	s.connect("ada", "play maze/1").send(enter, pasted("rrrr")).sees("Pasted text is ignored", "Moves 0 ")
}

func TestUndoAfterAWinGoesOnImproving(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play classic/1").send(keysFor("ddudR")).sees("YOU WIN", "5 moves")
	c.send("u").sees("Moves 4 ", "!YOU WIN")
	if got := s.top("classic/1"); len(got) != 1 || got[0].Moves != 5 {
		t.Errorf("the win was not kept: %+v", got)
	}
	c.send("uu", right).sees("YOU WIN", "3 moves", "A new record").drop()
	s.restart()
	s.connect("ada", "play classic/1").sees("Moves 0 ").send("yy").sees("Moves 2 ")
}

func TestARefusedWinKeepsItsPosition(t *testing.T) {
	s := newSite(t)
	c := s.connect("ada", "play classic/2").send(keysFor(hardRoute[:40])).sees("Moves 40 ")
	ledger, ada := s.arcade.services.Quotas, s.arcade.services.Live.Who(1)[0].ID
	for ledger.Store(ada, loopback, 100) == nil { //nolint:revive // the condition does the work
	}
	c.send(keysFor(hardRoute[40:])).sees("YOU WIN", "Not ranked", "Too many runs").drop()
	s.restart()
	s.connect("ada", "play classic/2").sees("Moves 40 ").send("y").sees("YOU WIN", "#1 of 1")
}

func TestOnlyAStopGivesTheDailyAttemptBack(t *testing.T) {
	s := newSite(t)
	const daily = "play daily-maze/20300102"
	running := s.connect("ada", daily).sees("One ranked attempt").send(enter).sees("!Ready?")
	s.connect("bob", daily).send(enter).sees("Moves 0", "!Ready?").send(ctrlC).ends()
	s.connect("cy", daily).send(enter).sees("Moves 0", "!Ready?").send("r", "y").sees("attempt is used").send(enter).sees("!Ready?")
	s.restart()
	running.ends()
	s.connect("ada", daily).sees("One ranked attempt")
	s.connect("bob", daily).sees("attempt is used")
	s.connect("cy", daily).sees("attempt is used")
}

func TestRunsThatAStopCannotStoreAreStoredAtTheNextStart(t *testing.T) {
	s := newSite(t)
	db := s.database()
	must(db.Exec(`CREATE TRIGGER away BEFORE INSERT ON players BEGIN SELECT RAISE(ABORT, 'away'); END`))
	s.connect(guest, "play classic/1").send(keysFor(easyRoute)).sees("Saving is delayed")
	s.refused("ada", "submit classic/1", 1, "saving is delayed", easyRoute)
	s.stop()
	must(db.Exec(`DROP TRIGGER away`))
	s.start()
	waiting := must(filepath.Glob(filepath.Join(s.config.Data, "waiting-*")))
	if main := s.top("classic/1"); len(main) != 1 || !main[0].Guest || len(waiting) > 0 {
		t.Errorf("the board is %+v, and %v wait", main, waiting)
	}
	if got := s.ok("ada", "solution classic/1"); got != easyRoute+"\n" {
		t.Errorf("the solution is %q", got)
	}
	s.connect("ada", "play classic/1").sees("(assisted)")
}

func TestAProvedParOutlastsARestart(t *testing.T) {
	s := newSite(t, withLevels("own.xsb", "#######\n#@ $ .#\n#######\n"))
	s.connect("ada", "play own/1").sees("Moves 0")
	eventually(t, "the par", func() bool { return strings.Contains(s.ok(guest, "levels own --json"), `"par":3`) })
	s.restart()
	if got := s.ok(guest, "levels own --json"); !strings.Contains(got, `"par":3`) {
		t.Errorf("after a restart: %s", got)
	}
}

func TestALongRouteIsRefusedAndAWorseOneKeepsNoMoves(t *testing.T) {
	s := newSite(t)
	s.refused("ada", "submit classic/1", 1, "100,000 moves", "49999(du)"+easyRoute)
	for _, padding := range []string{"49998(du)", "", "49998(du)"} {
		s.ok("ada", "submit classic/1", padding+easyRoute)
	}
	var export struct{ Runs []struct{ Route string } }
	must(0, json.Unmarshal([]byte(s.ok("ada", "export")), &export))
	if runs := export.Runs; len(runs) != 3 || len(runs[0].Route) != 99_999 || runs[1].Route != easyRoute || runs[2].Route != "" {
		t.Errorf("%d runs were exported", len(runs))
	}
	s.connect("ada", "play classic/1").send(pasted("50000(du)")).sees("Moves 100000 ").send(down).sees("at most 100000 moves")
}

func TestWhenAnAddressHoldsItsMemoryCostlyThingsAreRefusedAndPlayGoesOn(t *testing.T) {
	s := newSite(t, func(s *site) { s.options.MaxPerAddress = 64 })
	s.ok("ada", "submit classic/1", "40000(du)"+easyRoute)
	hog := s.arcade.services.Machine.Share(loopback)
	for hog.Hold().Set(1<<10) == nil { //nolint:revive // the condition does the work
	}
	cause := quota.ErrAddressMemory.Error()[:40]
	s.refused("ada", "submit classic/1", 1, cause, "40000(du)"+easyRoute)
	s.refused("ada", "solution classic/1", 1, cause)
	c := s.connect("ada", "play classic/1").send(pasted("40000(du)")).sees(cause[4:], "Moves 0 ")
	c.send(keysFor(easyRoute)).sees("YOU WIN", "#1 of 1").send(ctrlC).ends()
	hog.Close()
	eventually(t, "the memory to come back", func() bool { return s.arcade.services.Machine.Held() == 0 })
}

func TestTheLevelListFollowsTheCommunityPack(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	upload := func(title, row string) { s.ok("ada", "upload "+title, "######\n"+row+"\n######\n") }
	upload("First", "#@$ .#")
	c := s.connect("bob", "").choose("Workshop").choose("Community levels").sees("First", "ada")
	upload("Second", "#@ $.#")
	s.ok("ada", "name eve")
	c.send("?", "q").sees("Second", "eve", "community/1")
	s.ok("ada", "withdraw community/1")
	s.ok("ada", "withdraw community/2")
	c.send(down).sees("!First", "Easy")
}

func TestARestartIsNotOverwrittenByAStrayKeyElsewhere(t *testing.T) {
	s := newSite(t)
	forgotten := s.connect("ada", "play classic/2").sees("Moves 0 ")
	s.connect("ada", "play classic/2").send(keysFor(hardRoute[:30]), "r").sees("Restarted").drop()
	forgotten.send(right).sees("Moves 1 ", "Not saved").send(ctrlC).ends()
	s.connect("ada", "play classic/2").sees("Moves 0 ").send("u").sees("Moves 30 ")
}

func TestAGuestsPositionsGoAlongWithItsCodeAtOnce(t *testing.T) {
	s := newSite(t)
	c := s.connect(guest, "play classic/2").send(keysFor(hardRoute[:8]), "q", "q", "o").sees("YOUR RETURN CODE")
	code := regexp.MustCompile(`link ([A-Z2-7-]{20,})`).FindStringSubmatch(c.screen())[1]
	s.refused(guest, "return "+code+" return "+code+" whoami", 1, "one return code")
	s.ok("ada", "link "+code)
	s.connect("ada", "play classic/2").sees("Moves 8 ")
}
