package arcade

import (
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/season"
)

// Everything of the player who is hidden has this in its name.
const rude = "rudy"

// rudyLeadsEverywhere puts rudy just ahead of ada on every kind of board, and returns the listings that show it.
func (s *site) rudyLeadsEverywhere() (listings []string) {
	s.named(rude, "ada")
	s.rushed(rude, 9, 9, 9, 9, 9)
	s.rushed("ada", 5, 5, 5, 5, 5)
	closed := s.toNextSeason(season.Grace)
	must(0, s.arcade.services.Seasons.CloseDue(s.t.Context()))
	s.rushed(rude, 9)
	s.rushed("ada", 5)
	s.ok(boss, "admin contest create finals --starts now --for 1h", cornerHaul)
	s.ok(rude, "upload rudy was here", shortHaul)
	for _, run := range []struct{ who, route string }{{"ada", longWay}, {rude, haulRoute}} {
		s.opensAndPlays(run.who, "finals/1", run.route).sees("Contest: #1").drop()
	}
	for _, run := range []struct{ who, route string }{{"ada", "rl" + ringRoute}, {rude, ringRoute}} {
		s.typeRoute(s.connect(run.who, "play ring/1").send(enter).sees("tab run"), run.route).sees("#1 of").drop()
	}
	s.opensAndPlays(rude, "classic/1", easyRoute).sees("#1 of 1").drop()
	s.ok(rude, "submit classic/2", hardRoute)
	return []string{
		"top", "top --week", "top classic", "top classic/1", "top classic/1 --by pushes", "top classic/2 --assisted",
		"top ring/1", "ladder maze", "ladder maze --season " + closed.String(), "standings finals", "levels",
		"levels community", "profile rudy",
	}
}

func (s *site) printEach(listings []string) (printed []string) {
	for _, listing := range listings {
		for _, format := range []string{"", " --json"} {
			printed = append(printed, s.run("ada", listing+format).stdout)
		}
	}
	return append(printed, s.run("ada", "standings finals --csv").stdout)
}

func TestAHiddenPlayerIsNowhereAndComesBackWhole(t *testing.T) {
	s := newSite(t, withAdmin, withWeb, withLevels("ring.txt", ringMaze))
	listings := s.rudyLeadsEverywhere()
	before := s.printEach(listings)
	for i, printed := range before {
		if !strings.Contains(printed, rude) && !strings.HasPrefix(listings[min(i/2, len(listings)-1)], "levels") {
			t.Fatalf("listing %d proves nothing:\n%s", i, printed)
		}
	}
	waiting := s.connect(rude, "race").sees("1 of 8")
	live := []*console{
		s.connect("cy", "").sees("rudy is waiting", "rudy set"), s.connect("cy", "play classic/1").send("b"),
		s.connect("cy", "").choose("Ladders").send(right), s.connect("cy", "").choose("Top players"),
		s.connect("cy", "contest finals"), s.connect("cy", "watch rudy"), s.connect("cy", "").choose("Watch"),
	}
	for _, c := range live {
		c.sees(rude)
	}

	pages := []string{
		"/", "/top", "/levels/classic", "/levels/classic/1", "/levels/ring/1", "/ladders/maze", "/contests/finals",
		"/screen", "/api/top", "/api/levels/classic/1", "/api/ladders/maze", "/api/contests/finals",
	}
	for _, page := range pages {
		s.get(page, 200, rude)
	}

	s.ok(boss, "admin hide rudy")
	for _, page := range append(pages, "/levels", "/contests") {
		s.get(page, 200, "!"+rude)
	}
	s.get("/players/rudy", 404)
	for _, c := range live {
		c.sees("!" + rude)
	}
	s.says(guest, "who", "!"+rude, "!hidden")
	s.says(boss, "admin list", rude)
	s.connect("cy", "race").sees("2 of 8", "(hidden)", "!"+rude).drop()
	waiting.drop()
	s.showsNoRudy(listings)
	s.options.Web = nil // its listener closes with the server
	s.restart()
	s.showsNoRudy(listings)

	s.ok(boss, "admin unhide rudy")
	for i, printed := range s.printEach(listings) {
		if printed != before[i] {
			t.Errorf("before:\n%s\nafter:\n%s", before[i], printed)
		}
	}
	s.connect("cy", "play ring/1").send("g").sees("Ghost: the record, by rudy")
	s.connect("ada", "").sees("rudy beat your record")
}

func (s *site) showsNoRudy(listings []string) {
	s.t.Helper()
	for _, printed := range s.printEach(listings) {
		if strings.Contains(printed, rude) || strings.Contains(printed, "(hidden)") {
			s.t.Errorf("a listing has the hidden player:\n%s", printed)
		}
	}
	for _, listing := range listings {
		if strings.Contains(listing, "ladder") || strings.Contains(listing, "standings") || listing == "top ring/1" {
			s.says("ada", listing+" --json", `"rank":1,"name":"ada"`)
		}
	}
	s.says(guest, "profile ada", "1st maze")
	for _, command := range []string{"show community/1", "top community/1", "submit community/1"} {
		s.refused("ada", command, 1, "not published", "rr")
	}
	s.connect("ada", "").sees("Welcome", "!"+rude).choose("Workshop").sees("WORKSHOP").drop()
	s.refused("ada", "watch rudy", 1, "nobody has that name")
	s.connect("cy", "play ring/1").send("g").sees("Ghost: the record, by ada")
	s.connect("cy", "").choose("Workshop").choose("Community levels").sees("Nothing is published yet")
	s.says(rude, "export", `"name":"rudy"`, `"hidden":true`, "rudy was here", easyRoute)
}

func TestWhatHappensWhileAPlayerIsHiddenIsKeptAndToldToNobody(t *testing.T) {
	club := newChat(t)
	s := newSite(t, withAdmin, club.attach)
	s.named(rude, "ada")
	s.ok(boss, "admin hide rudy")
	lobby := s.connect("cy", "")
	s.opensAndPlays("ada", "classic/1", "du"+easyRoute).sees("#1 of 1")
	s.opensAndPlays(rude, "classic/1", easyRoute).sees("YOU WIN", "hidden you")
	s.says(rude, "whoami --json", `"hidden":true`)
	s.ok(boss, "admin contest create finals --starts now --for 1h", cornerHaul)
	s.opensAndPlays(rude, "finals/1", haulRoute).sees("YOU WIN", "hidden you")
	s.ok(boss, "admin contest extend finals --by 1h")
	s.hasStandings("finals", "running []")
	s.rushed(rude, 9, 9, 9, 9, 9)
	s.rushed("ada", 5, 5, 5, 5, 5)
	closed := "ladder maze --season " + s.toNextSeason(season.Grace).String()
	must(0, s.arcade.services.Seasons.CloseDue(t.Context()))
	if lobby.sees("ada won the maze ladder"); strings.Contains(lobby.output(), rude) {
		t.Errorf("the lobby has shown the hidden player:\n%s", lobby.screen())
	}
	s.printsAll("ada", closed, "1 ada 5")
	club.hears("classic/1")
	club.flush(s, "the-end")
	if posted := club.all(); strings.Contains(posted, rude) || strings.Contains(posted, "hidden") {
		t.Errorf("the club was told:\n%s", posted)
	}

	s.ok(boss, "admin unhide rudy")
	s.printsAll("ada", closed, "1 rudy 9", "2 ada 5")
	s.printsAll("ada", "top classic/1", "1 rudy", "2 ada")
	s.hasStandings("finals", "final [{1 rudy 100 1}]")
}

func TestABanEndsThePlayersLinkCode(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named(rude)
	s.named("ada")
	banned, other := linkCode.FindString(s.ok(rude, "link")), linkCode.FindString(s.ok("ada", "link"))
	s.ok(boss, "admin ban rudy")
	s.refused("phone", "link "+banned, 1, "code")
	s.ok("phone", "link "+other)
}

func TestABanHidesForAsLongAsItLasts(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named(rude)
	s.ok(rude, "submit classic/1", easyRoute)
	const board = "top classic/1 --assisted"
	for _, step := range []struct {
		command string
		then    time.Duration
		want    string
	}{
		{"ban rudy --no-hide", 0, rude}, {"ban rudy", 0, "!" + rude}, {"unban rudy", 0, rude},
		{"ban rudy --for 1h", 59 * time.Minute, "!" + rude}, {"bans", time.Minute, rude},
		{"ban " + fingerprintOf(rude), 0, "!" + rude}, {"unhide rudy", 0, rude},
		{"ban rudy --for 1h", 0, "!" + rude}, {"hide rudy", time.Hour, "!" + rude},
		{"ban rudy", 0, "!" + rude}, {"unban rudy", 0, "!" + rude}, {"unhide rudy", 0, rude},
	} {
		s.ok(boss, "admin "+step.command)
		s.advance(step.then)
		s.says(guest, board, step.want)
		s.restart()
		s.says(guest, board, step.want)
	}
}
