package arcade

import (
	"html"
	"regexp"
	"testing"
	"time"
)

// followsLinks checks that each link on a page leads to one.
func (s *site) followsLinks(path string) {
	s.t.Helper()
	for _, link := range regexp.MustCompile(`href="(/[^"]*)"`).FindAllStringSubmatch(s.get(path, 200), -1) {
		s.get(html.UnescapeString(link[1]), 200)
	}
}

func TestTheFrontPageNamesNoLevelThatHasGone(t *testing.T) {
	s := newSite(t, withWeb, withAdmin)
	s.named("ada", "bob")
	s.opensAndPlays("ada", "classic/2", hardRoute).sees("#1 of 1").drop()
	s.connect("bob", "play classic/1").sees("Moves 0 ")
	sees, _ := s.view("/")
	sees("set a record on classic/2", ">classic/1<")
	s.ok(boss, "admin pack hide classic")
	sees(">bob<", ">playing<", "!classic")
	s.get("/screen", 200, "!classic")
	s.followsLinks("/")
}

func TestAContestsNewsLeadsToItAndATieHasNoLeader(t *testing.T) {
	s := newSite(t, withWeb, withAdmin)
	s.named("ada", "bob")
	s.ok(boss, "admin contest create finals --starts now --for 1h", finalsFile)
	s.opensAndPlays("ada", "finals/1", haulRoute).sees("Contest: #1").drop()
	s.get("/contests", 200, "first: ada")
	s.opensAndPlays("bob", "finals/1", haulRoute).sees("Contest: #1").drop()
	s.get("/contests", 200, "first: a tie")
	sees, _ := s.view("/")
	s.advance(2 * time.Hour)
	sees(`<a href="/contests/finals">won the contest`)
	s.followsLinks("/")
	s.ok(boss, "admin contest cancel finals --final")
	sees("Latest", "!finals")
}

func TestAnAddressMayEndInASlash(t *testing.T) {
	s := newSite(t, withWeb)
	for _, path := range []string{"/levels", "/levels/maze", "/levels/maze/2", "/ladders", "/contests", "/screen"} {
		s.get(path+"/", 200, "</html>")
		s.get("/api"+path+"/", 200, s.get("/api"+path, 200))
	}
}

// Otherwise a browser would put the figure that follows such a title in front of it.
func TestARightToLeftTitleIsSetApart(t *testing.T) {
	const title = "مرحبا"
	s := newSite(t, withWeb)
	s.ok("ada", "upload "+title, cornerHaul)
	s.opensAndPlays("ada", "community/1", haulRoute).sees("#1 of 1")
	for _, path := range []string{"/levels/community", "/levels/community/1", s.record("community/1")} {
		s.get(path, 200, "<bdi>"+title+"</bdi>")
	}
}

func TestDailiesAreListedByTheirDates(t *testing.T) {
	s := newSite(t, withWeb)
	s.board(todaysMaze)
	s.get("/levels/daily-maze", 200, "<h1>Daily Maze</h1>", "<b><bdi>Wednesday 2 January</bdi></b>")
	s.followsLinks("/levels/daily-maze")
}
