package arcade

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

var linkCode = regexp.MustCompile(`[A-Z2-7]{4}(-[A-Z2-7]{4}){3}`)

func TestEveryKindOfKeyIsAnAccount(t *testing.T) {
	s := newSite(t)
	keys := map[string]gossh.Signer{
		"ed25519": keyOf("one"),
		"rsa":     must(gossh.NewSignerFromKey(must(rsa.GenerateKey(rand.Reader, 2048)))),
		"ecdsa":   must(gossh.NewSignerFromKey(must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)))),
	}
	for name, key := range keys {
		runOn(s.dial(gossh.PublicKeys(key)), "name "+name, "")
	}
	for name, key := range keys {
		if got := runOn(s.dial(gossh.PublicKeys(key, keyOf("spare"), keyOf("another"))), "whoami", ""); got.stdout != name+"\n" {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

// unproved offers a key whose private half it does not have.
type unproved struct{ gossh.Signer }

func (unproved) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("no private key")
}

func TestAKeyThatIsOnlyOfferedOpensNothing(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	client := s.dial(gossh.PublicKeys(unproved{keyOf("ada")}), s.authOf(guest))
	if got := runOn(client, "whoami --json", ""); strings.Contains(got.stdout, "ada") || !strings.Contains(got.stdout, `"guest":true`) {
		t.Errorf("%+v", got)
	}
}

func TestLookingAroundStoresNothingAndPublishesNoLogin(t *testing.T) {
	s := newSite(t)
	for _, who := range []string{"ada", guest} {
		c := s.connect(who, "").choose("Profile").send("s").sees("Settings").send("qq", "?").sees("Keys here").send(ctrlC).ends()
		s.connect(who, "play classic/1").send(up, "u", "r", "q", "q", "q").ends()
		if strings.Contains(c.output()+s.ok(who, "whoami"), "secret-login") {
			t.Error("the SSH user name was shown")
		}
	}
	s.stop()
	var rows int
	if err := s.database().QueryRow(`SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM positions)`).Scan(&rows); err != nil || rows > 0 {
		t.Errorf("%d rows stored, %v", rows, err)
	}
}

func TestAGuestIsRankedMarkedAndCanLinkItsRuns(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	c := s.opensAndPlays(guest, "classic/1", easyRoute).sees("YOU WIN", "#1 of 1")
	if got := s.top("classic/1"); !got[0].Guest || !strings.Contains(s.ok("ada", "top classic/1"), "(guest)") {
		t.Errorf("the guest is not marked: %+v", got)
	}
	code := linkCode.FindString(c.send("qq").choose("Profile").send("s").choose("Make a link code").sees("It works once").screen())
	s.ok("ada", "link "+code)
	s.refused("eve", "link "+code, 1, "unknown, used or expired")
	s.restart()
	if s.top("classic/1")[0].Name != "ada" || s.ok("ada", "solution classic/1") != easyRoute+"\n" {
		t.Errorf("the board is %+v", s.top("classic/1"))
	}
}

func TestASecondKeyOrAGuestJoinsByCode(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.connect("phone", "play classic/2").send(keysFor(hardRoute[:5])).sees("Moves 5 ").drop()
	s.ok("phone", "link "+linkCode.FindString(s.ok("ada", "link")))
	if got := s.ok("phone", "whoami --json"); got != `{"name":"ada","guest":false,"keys":2}`+"\n" {
		t.Errorf("the second key is %s", got)
	}
	s.connect("ada", "play classic/2").sees("Moves 5 ")
	s.connect(guest, "").choose("Profile").send("s").choose("Enter a link code").
		send("WRONG", enter).sees("unknown, used or expired", "WRONG").
		send("\x15", linkCode.FindString(s.ok("ada", "link")), enter).sees("Linked. You are ada", "!guest)")
}
