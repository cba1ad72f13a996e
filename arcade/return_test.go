package arcade

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"ssh-arcade/arcade/internal/store/pgtest"
)

var returnCode = regexp.MustCompile(`[A-Z2-7]{4}(-[A-Z2-7]{4}){4}`)

// regular returns the code of a guest called ada, who has won classic/1 and left.
func (s *site) regular() string {
	c := s.opensAndPlays(guest, "classic/1", easyRoute).sees("YOU WIN", "#1 of 1")
	c.send("n", "ada", enter).sees("You are now ada").send("qq").sees("press o for a return code").send("o")
	code := returnCode.FindString(c.sees("YOUR RETURN CODE", "ssh-keygen -t ed25519").screen())
	c.sees("-t return "+code, " link "+code).send(enter).sees("Welcome, ada", "!return code").send(ctrlC).ends()
	return code
}

func TestAGuestComesBackWithAReturnCode(t *testing.T) {
	s := newSite(t)
	code := s.regular()
	s.restart()
	s.connect(guest, "").sees("Played before?").send("c", "WRONG", enter).sees("unknown").
		send("\x15", code, enter).sees("Welcome back, ada", "Welcome, ada (guest)", "1/171")
	s.connect("friend", "return "+code).sees("Welcome, ada (guest)")
	s.plays(s.connect(guest, "return "+code+" play classic/2"), hardRoute).sees("YOU WIN", "#1 of 1")
	s.says(guest, "return "+code+" top classic/2 --json", `"you":{"rank":1,"name":"ada"`)
	s.says(guest, "return "+code, "ada (guest)")
	s.says("friend", "whoami", "!ada")
	s.refused(guest, "return "+code+" admin list", 1, "admin")
	s.refused(guest, "return "+code[:19], 1, "five groups")
	s.refused("eve", "name ada", 1, "taken")

	s.says("laptop", "link "+code, "You are ada, with 1 key")
	s.refused(guest, "return "+code, 1, "unknown")
	if got := s.export("laptop"); len(got.Runs) != 2 {
		t.Errorf("exported %+v", got)
	}
}

func TestWhatAGuestWinsBeforeEnteringItsCodeGoesWithIt(t *testing.T) {
	s := newSite(t)
	code := s.regular()
	s.opensAndPlays(guest, "classic/2", hardRoute).sees("YOU WIN", "#1 of 1").send("qq").
		choose("Profile").send("s").choose("Enter a return code").send(code, enter).sees("opens with your return code")
	s.restart()
	s.says(guest, "return "+code+" solution classic/2", hardRoute)
}

func TestAGuestExportsAndDeletesWithItsCode(t *testing.T) {
	s := newSite(t)
	as := "return " + s.regular() + " "
	s.says(guest, as+"export", `"name":"ada"`, `"has_return_code":true`, easyRoute)
	s.refused(guest, as+"delete", 1, "return CODE delete ada")
	s.ok(guest, as+"delete ada")
	s.refused(guest, as+"whoami", 1, "unknown")
	s.says(guest, "top classic/1", "!ada")
}

func TestAReturnCodeIsNotStoredYetSurvivesABackup(t *testing.T) {
	s := newSite(t)
	code := s.regular()
	for _, form := range []string{code, strings.ReplaceAll(code, "-", "")} {
		if found := filesWith(s.config.Data, form); found != nil {
			t.Errorf("the code is in %v", found)
		}
	}
	var archive bytes.Buffer
	must(0, Backup(t.Context(), s.config.Data, &archive))
	restored := t.TempDir()
	must(Restore(t.Context(), restored, &archive))
	startSite(t, func(s *site) { s.config.Data = restored }).says(guest, "return "+code+" whoami", "ada")
}

func TestAReturnCodeWorksOnEveryNodeAndAfterAMove(t *testing.T) {
	url, old := pgtest.URL(t), newSite(t)
	code := old.regular()
	old.stop()
	must(Migrate(t.Context(), old.config.Data, url))
	onNode := func(s *site) { s.config.Store = url }
	a, b := startSite(t, onNode), startSite(t, onNode)
	c := a.connect(guest, "").send("c", code, enter).sees("Welcome back, ada")
	b.comesToSay("eve", "who", "ada")
	c.choose("Profile").send("s").choose("Get a return code").sees("stops working").send("y").sees("YOUR RETURN CODE")
	b.refused(guest, "return "+code, 1, "unknown")
	b.ok(guest, "return "+returnCode.FindString(c.screen())+" delete ada")
	c.dismissed("has been deleted")
}

// atOnce runs a command for each of many keys, and counts the outputs that have a text.
func (s *site) atOnce(keys int, command func(i int) string, text string) (count int) {
	outcomes := make([]outcome, keys)
	var all sync.WaitGroup
	for i := range keys {
		client, line := s.dial(s.authOf(fmt.Sprint("second", i))), command(i)
		all.Go(func() { outcomes[i] = runOn(client, line, "") })
	}
	all.Wait()
	for _, got := range outcomes {
		if strings.Contains(got.stdout+got.stderr, text) {
			count++
		}
	}
	return count
}

func TestOnlyWrongCodesAreLimited(t *testing.T) {
	s := newSite(t)
	link := func(i int) string { return "link " + linkCode.FindString(s.ok(fmt.Sprint("first", i), "link")) }
	if linked := s.atOnce(30, link, "Linked"); linked != 30 {
		t.Errorf("%d of 30 people at one address could link", linked)
	}
	guess := func(i int) string { return [...]string{"link", "return"}[i%2] + " AAAA-AAAA-AAAA-AAAA-AAAA" }
	if tried := s.atOnce(50, guess, "unknown"); tried != 20 {
		t.Errorf("%d wrong codes were tried, want the address's 20", tried)
	}
}
