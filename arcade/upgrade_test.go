package arcade

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func withSchema1(s *site) {
	if err := os.CopyFS(s.config.Data, os.DirFS("testdata/schema1")); err != nil {
		s.t.Fatal(err)
	}
}

// hasAllOfSchema1 looks for everything that testdata/README.md lists.
func (s *site) hasAllOfSchema1() {
	s.t.Helper()
	const fingerprint = "SHA256:2Sc/IGvByAR5jvGW700i3J5qN4zVDdd30daDyyOC6pI"
	if got := gossh.FingerprintSHA256(must(gossh.NewPublicKey(s.arcade.hostKey.Public()))); got != fingerprint {
		s.t.Errorf("the host key is %s", got)
	}
	for board, want := range map[string][]topEntry{
		"classic/1":            {{Rank: 1, Name: "calm-dove", Guest: true, Moves: 3, Pushes: 1}, {Rank: 2, Name: "ada", Moves: 5, Pushes: 1}},
		"classic/1 --assisted": {{Rank: 1, Name: "bob", Moves: 3, Pushes: 1}},
		"classic/2":            {{Rank: 1, Name: "ada", Moves: 41, Pushes: 13}},
		"maze/1":               {{Rank: 1, Name: "ada", Moves: 17, MS: 1400}}, // its last keys came in bunches, at 1360 ms
	} {
		if got := s.top(board); !slices.Equal(got, want) {
			s.t.Errorf("%s is %+v", board, got)
		}
	}
	for key, name := range map[string]string{"ada": "ada", "phone": "ada", "bob": "bob", "laptop": "bob"} {
		if got := s.ok(key, "whoami --json"); !strings.Contains(got, `"name":"`+name+`"`) || !strings.Contains(got, `"keys":2`) {
			s.t.Errorf("the key %s is %s", key, got)
		}
	}
	for level, route := range map[string]string{"classic/2": hardRoute, "maze/1": "llluurrrrrrrrdddd"} {
		if got := s.ok("phone", "solution "+level); got != route+"\n" {
			s.t.Errorf("the solution of %s is %q", level, got)
		}
	}
	s.connect("bob", "play classic/2").sees("Moves 8 ", "Resumed").send("yy").sees("Moves 10 ").drop()
	s.connect("bob", "play classic/1").send(keysFor("drrdL")).sees("Moves 5 ", "(assisted)", "!Lost:").drop()
}

func TestAFolderOfSchema1OpensWhole(t *testing.T) {
	s := newSite(t, withSchema1)
	s.restart() // so that what is checked is what the migration left on disk
	s.hasAllOfSchema1()
	s.opensAndPlays("cy", "classic/2", hardRoute).sees("#1 of 2")
}

func TestTheCopyMadeBeforeAMigrationIsWhole(t *testing.T) {
	s := newSite(t, withSchema1)
	s.opensAndPlays("cy", "classic/2", hardRoute).sees("#1 of 2")
	s.stop()
	database := filepath.Join(s.config.Data, databaseFile)
	if err := os.Rename(database+".v1.bak", database); err != nil {
		t.Fatal(err)
	}
	s.start()
	s.hasAllOfSchema1()
}
