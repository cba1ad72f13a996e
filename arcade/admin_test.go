package arcade

import (
	"bytes"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const boss = "boss"

func withAdminFile(text string) func(*site) {
	return func(s *site) {
		s.config.AdminKeys = filepath.Join(s.t.TempDir(), "admins")
		must(0, os.WriteFile(s.config.AdminKeys, []byte(text), 0o600))
	}
}

func publicKeyOf(who string) string {
	return string(gossh.MarshalAuthorizedKey(keyOf(who).PublicKey()))
}

var withAdmin = withAdminFile("# the host\r\n\r\n" + publicKeyOf(boss))

type logBook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBook) keep(s *site) { s.config.Log = slog.New(slog.NewTextHandler(l, nil)) }

func (l *logBook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// says runs a command that must succeed and print some texts.
func (s *site) says(who, command string, texts ...string) {
	s.t.Helper()
	got := s.ok(who, command)
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(got, text) == absent {
			s.t.Errorf("%s printed %q; %q should be there: %v", command, got, text, !absent)
		}
	}
}

// dismissed waits for the session to end in failure, with a reason and a restored terminal.
func (c *console) dismissed(reason string) {
	c.t.Helper()
	c.sees(reason)
	<-c.exited
	if c.status != 1 || c.emulator.IsAltScreen() || c.emulator.CursorHidden() {
		c.t.Errorf("status %d, alternate screen %v, cursor hidden %v", c.status, c.emulator.IsAltScreen(), c.emulator.CursorHidden())
	}
}

func TestNoOtherKeyIsAnAdmin(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada", boss)
	s.ok("linked", "link "+linkCode.FindString(s.ok(boss, "link")))
	for _, who := range []string{"ada", guest, "linked"} {
		for _, command := range []string{
			"admin", "admin list", "admin bans", "admin kick ada", "admin ban ada", "admin unban ada", "admin rename ada eve",
			"admin void ada classic/1", "admin remove community/1", "admin delete ada", "admin announce hi",
		} {
			s.refused(who, command, 1, "admin keys")
		}
	}
	s.refused("ada", "-- admin list", 1, "admin keys")
	offered := s.dial(gossh.PublicKeys(unproved{keyOf(boss)}), s.authOf(guest))
	if got := runOn(offered, "admin list", ""); got.status != 1 {
		t.Errorf("a key that was only offered got %+v", got)
	}
	s.refused(boss, "admin frobnicate", 2, "admin --help")
}

func TestABadAdminFileStopsTheStart(t *testing.T) {
	for cause, text := range map[string]string{
		"line 2: not a public key": "\nssh-ed25519 junk",
		"cannot enforce options":   `from="192.0.2.1" ` + publicKeyOf(boss),
	} {
		s := &site{t: t, config: Config{Data: t.TempDir()}}
		withAdminFile(text)(s)
		if _, err := Open(t.Context(), s.config); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestAnAdminListsAnnouncesRenamesAndKicksOnTheRecord(t *testing.T) {
	var log logBook
	s := newSite(t, withAdmin, log.keep)
	s.named("ada")
	ada := s.connect("ada", "play classic/2").send(keysFor(hardRoute[:5])).sees("Moves 5 ")
	s.says(boss, "admin list", "ada", "classic/2", "127.0.0.1", gossh.FingerprintSHA256(keyOf("ada").PublicKey()))
	s.ok(boss, "admin announce 'Back \x1b[2Jat noon'")
	ada.sees("at noon", "Moves 5 ")
	s.ok(boss, "admin rename ada eve")
	s.refused(boss, "admin kick ada", 1, "no player")
	s.ok(boss, "admin kick eve --reason 'cool off'")
	ada.dismissed("disconnected you: cool off")
	s.connect("ada", "play classic/2").sees("Moves 5 ")
	if got := log.String(); strings.Count(got, "msg=admin") != 5 || strings.Contains(got, "\x1b") || !strings.Contains(got, `command="admin rename ada eve"`) {
		t.Errorf("the log is %q", got)
	}
}

func TestABanCoversEveryKeyLastsItsTimeAndSurvivesARestart(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada", boss)
	s.ok("phone", "link "+linkCode.FindString(s.ok("ada", "link")))
	ada := s.connect("ada", "").sees("Welcome")
	s.refused(boss, "admin ban ada --for soon", 1, "such as 30m")
	s.refused(boss, "admin ban boss", 1, "lock you out")
	s.refused(boss, "admin ban 127.0.0.0/8", 1, "lock you out")
	s.ok(boss, "admin ban ada --for 2d --reason spam")
	ada.dismissed("until 2030-01-04 12:00 UTC: spam")
	s.restart()
	s.refused("phone", "whoami", 1, "banned")
	s.advance(48 * time.Hour)
	s.says("phone", "whoami", "ada")
	s.says(boss, "admin bans --json", "[]")

	key := gossh.FingerprintSHA256(keyOf("ada").PublicKey())
	s.ok(boss, "admin ban "+key)
	s.refused("ada", "whoami", 1, "banned")
	s.ok("phone", "whoami")
	s.ok(boss, "admin unban ada")
	s.ok("ada", "whoami")
	s.refused(boss, "admin unban "+key, 1, "no ban")
}

func TestABanEndsAWaitingCommandHoldsOnAFullDiskAndLeavesOwnData(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("bob")
	waiting := must(s.dial(s.authOf("bob")).NewSession())
	must(waiting.StdinPipe())
	said := must(waiting.StderrPipe())
	must(0, waiting.Start("submit classic/1"))
	s.comesToSay(boss, "admin list", "bob")
	must(s.database().Exec(`CREATE TRIGGER full BEFORE INSERT ON bans BEGIN SELECT RAISE(ABORT, 'disk full'); END`))
	s.refused(boss, "admin ban bob", 1, "a restart would undo it")
	if got := string(must(io.ReadAll(said))); !strings.Contains(got, "banned") {
		t.Errorf("the command said %q", got)
	}
	s.refused("bob", "whoami", 1, "banned")
	s.says(boss, "admin bans", "for good")
	s.says("bob", "export", `"name":"bob"`)
	s.ok("bob", "delete bob")
	s.refused("bob", "whoami", 1, "banned")
	s.ok(boss, "admin announce We're back")
}

func TestAnAdminRemovesLevelsAndPlayers(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada")
	s.ok("ada", "upload One", shortHaul)
	s.ok("ada", "upload Two", ringMaze)
	s.refused(boss, "admin remove classic/1", 1, "not a community level")
	s.ok(boss, "admin remove community/1")
	s.refused(boss, "admin remove community/1", 1, "withdrawn")
	ada := s.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	s.refused(boss, "admin delete ADA", 1, "did you mean ada")
	s.ok(boss, "admin delete ada")
	ada.dismissed("has been deleted")
	s.says(guest, "levels", "!community")
	s.says(guest, "top classic/1", "Nobody")
}
