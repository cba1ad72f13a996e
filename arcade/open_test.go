package arcade

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheHostKeyIsKeptAndNeverReplaced(t *testing.T) {
	s := newSite(t)
	first, path := s.arcade.hostKey, filepath.Join(s.config.Data, hostKeyFile)
	s.restart()
	if !first.Equal(s.arcade.hostKey) || must(os.Stat(path)).Mode().Perm() != 0o600 {
		t.Error("the key changed, or others can read it")
	}
	s.stop()
	for _, damage := range []string{"", "not a key"} {
		if err := os.WriteFile(path, []byte(damage), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(t.Context(), s.config); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v", err)
		}
		if got := string(must(os.ReadFile(path))); got != damage {
			t.Errorf("the file became %q", got)
		}
	}
}

func TestASecondArcadeCannotShareTheFolder(t *testing.T) {
	if _, err := Open(t.Context(), newSite(t).config); err == nil || !strings.Contains(err.Error(), "another arcade") {
		t.Errorf("got %v", err)
	}
}

func TestSSHLine(t *testing.T) {
	addr := &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 23234}
	for host, want := range map[string]string{
		"":                    "ssh -p 23234 localhost",
		"play.example.com":    "ssh -p 23234 play.example.com",
		"play.example.com:22": "ssh play.example.com",
	} {
		if got := (ServeOptions{PublicHost: host}).SSHLine(addr); got != want {
			t.Errorf("%q gave %q", host, got)
		}
	}
}
