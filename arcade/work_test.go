package arcade

import (
	"net/netip"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/quota"
)

var loopback = netip.MustParseAddr("127.0.0.1")

func TestARestartAndAStepCanBeUndoneEvenAfterADrop(t *testing.T) {
	s := newSite(t)
	s.connect("ada", "play classic/1").send(strings.Repeat(down+up, 75)).sees("Moves 150 ").
		send("r").sees("Moves 0 ", "u brings back your 150 moves").send(keysFor("dr")).sees("Moves 2 ").drop()
	s.restart()
	s.connect("ada", "play classic/1").sees("Moves 2 ").send("uuu").sees("Moves 150 ", "back where you were")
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

func TestTheScreenSaysWhatIsNotKept(t *testing.T) {
	s := newSite(t)
	forgotten := s.connect("ada", "play classic/2").sees("Moves 0 ")
	c := s.connect("ada", "play classic/2").send(keysFor(hardRoute[:40]), "r").sees("Restarted").
		send("u").sees("Moves 40 ")
	forgotten.send(right).sees("Moves 1 ", "Not saved")
	ledger, ada := s.arcade.services.Quotas, s.arcade.services.Presence.Who(1)[0].ID
	for ledger.Store(ada, loopback, 100) == nil { //nolint:revive // the condition does the work
	}
	c.send(keysFor(hardRoute[40:])).sees("YOU WIN", "Not ranked", "Too many runs")
	s.advance(time.Hour) // the address earns some storage back
	s.connect("bob", "play classic/1").send(pasted("50000(du)")).sees("Moves 100000 ").
		send(down).sees("at most 100000 moves")
}

func TestUndoAfterAWinGoesOnImproving(t *testing.T) {
	newSite(t).connect("ada", "play classic/1").send(keysFor("ddudR")).sees("YOU WIN", "5 moves", "#1 of 1").
		send("u").sees("Moves 4 ", "!YOU WIN").send("uu", right).sees("YOU WIN", "3 moves", "A new record")
}

func TestAStopGivesTheDailyAttemptBack(t *testing.T) {
	s := newSite(t)
	running := s.connect("ada", "play "+todaysMaze).sees("One ranked attempt").send(enter).sees("!Ready?")
	s.connect("cy", "play "+todaysMaze).send(enter).sees("Moves 0", "!Ready?").send("r", "y").sees("attempt is used")
	s.restart()
	running.ends()
	s.connect("ada", "play "+todaysMaze).sees("One ranked attempt")
	s.connect("cy", "play "+todaysMaze).sees("attempt is used")
}

func TestRunsThatAStopCannotStoreAreStoredAtTheNextStart(t *testing.T) {
	s := newSite(t)
	db := s.database()
	must(db.Exec(`CREATE TRIGGER away BEFORE INSERT ON players BEGIN SELECT RAISE(ABORT, 'away'); END`))
	s.opensAndPlays(guest, "classic/1", easyRoute).sees("Saving is delayed")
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
	s.says("ada", "top classic/1 --assisted", "< you")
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

func TestAGuestsPositionsGoAlongWithItsCodeAtOnce(t *testing.T) {
	s := newSite(t)
	c := s.connect(guest, "play classic/2").send(keysFor(hardRoute[:8]), "q", "q", "o").sees("YOUR RETURN CODE")
	code := regexp.MustCompile(`link ([A-Z2-7-]{20,})`).FindStringSubmatch(c.screen())[1]
	s.refused(guest, "return "+code+" return "+code+" whoami", 1, "one return code")
	s.ok("ada", "link "+code)
	s.connect("ada", "play classic/2").sees("Moves 8 ")
}
