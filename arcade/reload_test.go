package arcade

import (
	"io"
	"os"
	"strings"
	"testing"
)

func (s *site) rewrite(path, text string) { must(0, os.WriteFile(path, []byte(text), 0o600)) }

func TestAReloadIsAllOrNothing(t *testing.T) {
	s := newSite(t, withAdmin, withLevels("club.txt", onePush+noGoal))
	file, keys := s.config.Levels[0], s.config.AdminKeys
	unchanged := func() {
		t.Helper()
		s.refused(guest, "show club/3", 1, "no such level")
		s.refused("ada", "admin list", 1, "admin keys")
	}
	s.rewrite(file, onePush+noGoal+twoPushes)
	for text, cause := range map[string]string{
		publicKeyOf("ada") + "oops\n": "line 2", "# nobody\n": "lock every admin out",
	} {
		s.rewrite(keys, text)
		s.refused(boss, "admin reload", 1, cause)
		unchanged()
	}
	s.rewrite(keys, publicKeyOf(boss)+publicKeyOf("ada"))
	s.rewrite(file, onePush+noGoal+twoPushes+noGoal)
	s.refused(boss, "admin reload", 1, "club.txt:13: ")
	unchanged()
	must(0, os.Remove(file))
	s.refused(boss, "admin reload", 1, "no such file")
	unchanged()

	s.rewrite(file, "\n"+onePush+noGoal+twoPushes) // the bad level that it started with is no obstacle
	if got := s.ok(boss, "admin reload"); got != "Reloaded 2 levels in 1 pack, and 2 admin keys.\n" {
		t.Error(got)
	}
	s.ok("ada", "admin list")
	s.opensAndPlays("ada", "club/3", "RR").sees("#1 of 1")
	s.comesToSay(guest, "top club --json", `"players":1`)
}

func TestARemovedAdminCannotFinishACommand(t *testing.T) {
	for _, command := range []string{"admin pack add late", "admin contest create late --starts now --for 1h"} {
		t.Run(command, func(t *testing.T) {
			s := newSite(t, withAdminFile(publicKeyOf(boss)+publicKeyOf("ada")))
			session := must(s.dial(s.authOf("ada")).NewSession())
			var stderr strings.Builder
			session.Stderr = &stderr
			pipe := must(session.StdinPipe())
			must(0, session.Start(command))
			must(io.WriteString(pipe, onePush))
			s.comesToSay(boss, "admin list", "a command")
			s.rewrite(s.config.AdminKeys, publicKeyOf(boss))
			s.ok(boss, "admin reload")
			pipe.Close()
			if statusOf(session.Wait()) != 1 || !strings.Contains(stderr.String(), "admin keys") {
				t.Errorf("it ended with %q", stderr.String())
			}
			s.refused(guest, "show late/1", 1, "no pack")
		})
	}
}

func TestAReloadReachesEveryNode(t *testing.T) {
	a, b := newNodes(t, withAdminFile(publicKeyOf(boss)+publicKeyOf("ada")), withLevels("club.txt", onePush))
	for _, node := range []*site{a, b} {
		node.rewrite(node.config.Levels[0], onePush+twoPushes)
	}
	a.ok(boss, "admin reload")
	b.comesToSay(guest, "show club/2", "#@$ .#")

	a.rewrite(a.config.AdminKeys, publicKeyOf(boss))
	b.rewrite(b.config.AdminKeys, publicKeyOf(boss))
	must(0, os.Remove(b.config.Levels[0]))
	a.ok(boss, "admin reload")
	b.comesToSay("ada", "admin list", "not one of this arcade's admin keys")
	b.ok(guest, "levels club")
}
