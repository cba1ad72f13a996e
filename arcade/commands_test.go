package arcade

import (
	"strings"
	"testing"
)

func TestCommandsAnswer(t *testing.T) {
	s := newSite(t)
	for command, want := range map[string]string{
		"help":                  "link [CODE]",
		"--help":                "solution LEVEL",
		"help top":              "--assisted",
		"top --help":            "--limit",
		"levels":                "classic/2",
		"levels classic --json": `[{"id":"classic/1","game":"sokoban","title":"Easy",`,
		"levels maze --json":    `"limit_ms":20000`,
		"show CLASSIC/1":        "#####\n#@# #\n#   #\n# $.#\n#####\n",
		"top classic/1":         "Be the first",
		"top maze/1 --json":     `{"level":"maze/1","by":"time","assisted":false,"players":0,"entries":[]}`,
	} {
		if got := s.ok("ada", command); !strings.Contains(got, want) {
			t.Errorf("%s printed %q, want %q", command, got, want)
		}
	}
}

func TestBadCommandsNameTheCause(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	for _, command := range []string{"", "play classic/1"} {
		s.refused("bob", command, 2, "add -t")
	}
	s.refused("bob", "rm -rf /", 2, "whoami")
	s.refused("bob", `name "open`, 1, `not '"'`)
	s.refused("bob", "top classic/1 --limit 0", 2, "--limit")
	s.refused("bob", "top maze/1 --by pushes", 1, "try --by time")
	s.refused("bob", "show classic/3", 1, "1 to 2")
	s.refused("bob", "show ../../etc/passwd", 1, "passwd")
	s.refused("bob", "levels nope", 1, "the packs are classic")
	s.refused("bob", "solution classic/1", 1, "no ranked run")
	s.refused("bob", "name ADA", 1, "looks like ada")
	s.refused(guest, "name bob", 1, "ssh-keygen")
	if got := s.run("bob", "\x1b]0;x\a\x1b[2J"); strings.ContainsAny(got.stderr, "\x1b\a") || got.status != 2 {
		t.Errorf("control codes came back: %+v", got)
	}
}
