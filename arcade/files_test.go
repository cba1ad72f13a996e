package arcade

import (
	"strings"
	"testing"
)

func TestAnUploadKeepsItsTitleAndAuthorAndSaysWhatWasAssumed(t *testing.T) {
	const eitherWay = "1,1,0,0\n1,1,0,0\n1,1,0,0\n"
	s := newSite(t)
	s.ok("ada", "upload Ann's and Bob's shed --encoding latin1", shortHaul+"Author: Ren\xe9\n\nrR\nAuthor: Bo Sample\n")
	s.says("ada", "levels community --json", "Ann's and Bob's shed", "René", "!Bo Sample")
	s.ok("ada", "submit community/1", "Solution/Moves 2/1\r\nrR\r\n")

	s.refused("ada", "upload Halves", 1, "--walls 0 or --walls 1", eitherWay)
	s.refused("ada", "upload Halves --walls 2", 2, "0 or 1", eitherWay)
	s.refused("ada", "upload Halves --encoding klingon", 2, "not a known encoding", eitherWay)
	s.refused("ada", "upload Typo", 1, "'é' at row 2", "######\n#@$.é#\n######\n")
	for _, c := range []struct{ flags, file, warning string }{
		{"--walls 1", eitherWay, "the start is assumed"},
		{"", "; Caf\xe9\n" + ringMaze, "line 1: this is the first line with bytes that are not UTF-8"},
		{"--encoding latin1", shortHaul + "Author: Ren\xe9\nSolution: 100001r\n", "limit of 100,000 moves"},
	} {
		got := s.run("ada", "upload Draft --draft "+c.flags, c.file)
		if got.status != 0 || !strings.Contains(got.stderr, c.warning) || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%q: got %+v, want one warning with %q", c.file, got, c.warning)
		}
	}
}
