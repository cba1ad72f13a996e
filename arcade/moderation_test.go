package arcade

import (
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"ssh-arcade/arcade/internal/store/pgtest"
)

func fingerprintOf(who string) string { return gossh.FingerprintSHA256(keyOf(who).PublicKey()) }

func (s *site) invite(arguments string) string {
	return linkCode.FindString(s.ok(boss, "admin invite new "+arguments))
}

func TestClosingTheArcadeEndsOnlyTheSessionsThatItShutsOut(t *testing.T) {
	s := newSite(t, withAdmin)
	code := s.invite("class")
	s.ok(boss, "admin keys add", publicKeyOf("ada"))
	listed, admin, stranger := s.connect("ada", "").sees("Menu"), s.connect(boss, "").sees("Menu"), s.connect("eve", "")
	stranger.sees("Menu")
	s.ok(boss, "admin close")
	stranger.dismissed("this arcade is private")
	holder, visitor := s.connect("bob", "join "+code).sees("Menu"), s.connect(guest, "join "+code).sees("Menu")
	s.ok(boss, "admin guests off")
	visitor.dismissed("takes no guests")
	holder.choose("Workshop").sees("WORKSHOP")
	s.ok(boss, "admin invite revoke class")
	holder.dismissed("this arcade is private")
	listed.choose("Workshop").sees("WORKSHOP")
	s.ok(boss, "admin keys remove "+fingerprintOf("ada"))
	listed.dismissed("this arcade is private")
	admin.choose("Workshop").sees("WORKSHOP")
	if found := filesWith(s.config.Data, strings.ReplaceAll(code, "-", "")); found != nil {
		t.Errorf("the code is in %v", found)
	}
}

func TestAFullArcadeLetsOnlyAnAdminIn(t *testing.T) {
	s := newSite(t, withAdmin, func(s *site) { s.options.MaxSessions = 1 })
	s.connect("ada", "").sees("Menu")
	for _, auth := range [][]gossh.AuthMethod{
		{s.authOf("eve")}, {s.authOf(guest)}, {gossh.PublicKeys(unproved{keyOf(boss)}), s.authOf(guest)},
	} {
		got := runOn(s.dial(auth...), "whoami", "")
		if got.status != 255 || got.stdout != "" || !strings.Contains(got.stderr, "arcade is full") {
			t.Errorf("got %+v", got)
		}
	}
	s.says(boss, "admin list", "127.0.0.1")
	s.connect(boss, "").sees("Menu")
}

func TestTheWorkshopShowsHowALevelStands(t *testing.T) {
	s := newSite(t, withAdmin)
	s.ok(boss, "admin publishing approval")
	s.ok("ada", "upload Haul --draft", shortHaul)
	ada := s.connect("ada", "").choose("Workshop").choose("Haul").sees("can be won").
		send("x", "y").sees("Handed in as community/1").send(enter).sees("1/20 drafts", "waiting")
	s.ok(boss, "admin review reject community/1 --reason 'too easy'")
	ada.send("q").choose("Workshop").sees("rejected").send(strings.Repeat(down, 5)).sees("rejected: too easy")
}

// moderate uses every kind of moderation, and returns an invitation code that nobody has used.
func (s *site) moderate() string {
	s.named(rude, "ada", "eve", "gone")
	s.ok(rude, "submit classic/1", easyRoute)
	s.ok("eve", "submit classic/1", easyRoute)
	s.ok("bob", "join "+s.invite("class"))
	s.ok(boss, "admin publishing approval")
	s.run("ada", "upload Haul", shortHaul)
	for _, command := range []string{
		"rename rudy pupil", "hide pupil", "ban eve --for 1h", "rename gone leaver", "keys add ada leaver pupil",
		"guests off", "close",
	} {
		s.ok(boss, "admin "+command)
	}
	s.ok("gone", "delete leaver")
	return s.invite("later")
}

func (s *site) isModerated(code string) {
	s.t.Helper()
	s.comesToSay("stranger", "who", "private")
	s.comesToSay("gone", "whoami --json", `"name_locked":true`)
	s.refused(guest, "who", 1, "no guests")
	s.says("bob", "top classic/1 --assisted", "Nobody")
	s.says("ada", "published", "waiting")
	s.says("ada", "levels", "!Haul")
	s.refused("ada", "name rudy", 1, "out of use")
	s.refused(rude, "name other", 1, "locked")
	s.refused("gone", "name other", 1, "locked")
	s.ok("cy", "join "+code)
	s.ok("cy", "who")
}

func TestModerationIsInBackupsAndMovesToPostgres(t *testing.T) {
	s := newSite(t, withAdmin)
	code := s.moderate()
	s.moveTo(backupOf(t, s.config.Data))
	s.isModerated(code)

	url := pgtest.URL(t)
	s.stop()
	must(Migrate(t.Context(), s.config.Data, url))
	s.config.Data, s.config.Store = t.TempDir(), url
	s.start()
	s.isModerated(code)
}

func TestModerationHoldsOnEveryNode(t *testing.T) {
	a, b := newNodes(t, withAdmin)
	stranger := b.connect("stranger", "").sees("Menu")
	code := a.moderate()
	stranger.dismissed("private")
	b.isModerated(code)

	holder := a.connect("bob", "").sees("Menu")
	b.ok(boss, "admin invite revoke class")
	holder.dismissed("private")
	a.ok(boss, "admin review approve community/1")
	b.comesToSay("ada", "levels", "Haul")
	a.ok(boss, "admin unhide pupil")
	b.comesToSay("ada", "top classic/1 --assisted", "pupil")
	b.advance(time.Hour)
	b.says("ada", "top classic/1 --assisted", "eve")

	a.ok(boss, "admin hide pupil")
	b.ok(rude, "link "+linkCode.FindString(b.ok("cy", "link")))
	a.comesToSay("cy", "whoami --json", `"name":"pupil","guest":false,"keys":2,"hidden":true,"name_locked":true`)
	a.says("cy", "top classic/1 --assisted", "!pupil")
	b.ok("gone", "submit classic/1", easyRoute)
	a.refused("gone", "name other", 1, "locked")
}

func TestAGuestWhoIsShutOutKeepsItsDataAndCanMoveToAKey(t *testing.T) {
	s := newSite(t, withAdmin)
	code := s.regular()
	s.ok(boss, "admin guests off")
	for _, who := range []string{guest, "ada"} {
		s.refused(who, "return "+code+" top", 1, "link CODE")
	}
	s.says(guest, "return "+code+" export", `"has_return_code":true`)
	s.ok("ada", "link "+code)
	s.ok("ada", "top")
}

func TestAListOfKeysIsReadHoweverItWasSaved(t *testing.T) {
	s := newSite(t, withAdmin)
	s.ok(boss, "admin close")
	for who, saved := range map[string]encoding.Encoding{
		"ada": unicode.UTF8BOM, "bob": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		line := strings.TrimSpace(publicKeyOf(who)) + " Zoë\x1b[2J\r\n"
		s.ok(boss, "admin keys add", must(saved.NewEncoder().String(line)))
		s.ok(who, "top")
	}
	s.says(boss, "admin keys list", "Zoë", "!\x1b")
}
