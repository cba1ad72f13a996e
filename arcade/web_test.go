package arcade

import (
	"bytes"
	"encoding/json"
	"errors"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"ssh-arcade/arcade/internal/ui/skin"
	"ssh-arcade/arcade/internal/web/picture"
	"ssh-arcade/levels"
)

func TestTheAPIGivesWhatTheCommandsGiveAGuest(t *testing.T) {
	s := newSite(t, withWeb, withAdmin)
	s.named("ada")
	s.ok(boss, "admin contest create finals --starts now --for 1h", finalsFile)
	s.opensAndPlays("ada", "classic/2", hardRoute).sees("#1 of 1")
	s.opensAndPlays("ada", "finals/1", haulRoute).sees("#1 of 1")
	for path, command := range map[string]string{
		"/levels/classic/2": "top classic/2", "/levels/classic/2?by=pushes": "top classic/2 --by pushes",
		"/levels/classic/2?assisted": "top classic/2 --assisted",
		"/levels":                    "levels", "/levels/classic": "levels classic",
		"/players/ada": "profile ada", "/top": "top",
		"/top?week": "top --week", "/top?pack=classic": "top classic", "/ladders/race": "ladder race",
		"/contests": "contests", "/contests/finals": "standings finals", "/screen": "standings finals",
	} {
		if got, want := s.get("/api"+path, 200), s.ok(guest, command+" --json"); got != want {
			t.Errorf("/api%s is\n%s\nand %s is\n%s", path, got, command, want)
		}
		s.get(path, 200, "</html>")
	}
	for path, status := range map[string]int{
		"/nowhere": 404, "/levels/classic/999": 404, "/levels/classic/x": 404, "/levels/draft": 404, "/runs/1": 404,
		"/levels/draft/1": 404, "/players/eve": 404, "/ladders/chess": 404, "/contests/none": 404,
		"/runs/classic-2-zz": 404, "/levels/classic/2?by=time": 400, "/ladders/race?season=May": 400,
		"/levels/classic?page=9": 400, "/screen?show=all": 400, "/top?week=maybe": 400,
	} {
		s.get(path, status, "Back to the front page")
		s.get("/api"+path, status, `{"error":`)
	}
	s.get("/api/top?limit=1001", 400, "limit must be from 1 to 1000")
}

func TestPagesStoreNothingAndMakeNoDaily(t *testing.T) {
	s := newSite(t, withWeb)
	s.named("ada")
	s.opensAndPlays("ada", "classic/2", hardRoute).sees("#1 of 1")
	s.advance(48 * time.Hour)
	stored := func() (rows int) {
		const all = `SELECT (SELECT count(*) FROM players) + (SELECT count(*) FROM assists) +
			(SELECT count(*) FROM dailies)`
		must(0, s.database().QueryRow(all).Scan(&rows))
		return rows
	}
	before := stored()
	s.get("/api/", 200, gossh.FingerprintSHA256(must(gossh.NewPublicKey(s.arcade.hostKey.Public()))), `"online":1`)
	s.get("/", 200, "-t play daily-maze/20300104", "SHA256:")
	for _, path := range []string{"/levels/daily-maze", "/levels/" + todaysSokoban, "/levels/daily-maze/20300104"} {
		s.get(path, 200, "!picture.png")
	}
	s.get("/levels/"+todaysMaze+"/picture.png", 404)
	s.get("/levels/daily-maze/20300105", 404)
	s.get(s.record("classic/2")+"/film.json", 200)
	s.get("/api"+s.record("classic/2"), 200, hardRoute)
	if after := stored(); after != before {
		t.Errorf("%d rows have become %d", before, after)
	}
}

func TestNoPageShowsASealedLevelOrACopy(t *testing.T) {
	s := newSite(t, withWeb, withAdmin, withLevels("copy.xsb", cornerHaul))
	s.opensAndPlays("ada", "copy/1", haulRoute).sees("#1 of 1")
	run := s.record("copy/1")
	shown := []string{"/levels/copy/1/picture.png", run, run + "/film.json", "/api" + run}
	for _, path := range shown {
		s.get(path, 200) // which leaves it in the cache
	}
	s.run(boss, "admin contest create finals --starts 1m --for 1h", finalsFile) // which warns of the copy
	s.get("/levels/finals/1", 404, "!Hush")
	s.get("/contests/finals", 200, "secret until the start", "!Hush")
	s.get("/screen", 200, "secret until", "!Hush")
	s.advance(time.Minute)
	s.comesToSay(guest, "contests", "left")
	s.opensAndPlays("bob", "finals/1", haulRoute).sees("Contest: #1")
	s.board(todaysMaze)
	s.board(todaysSokoban)
	for _, level := range []string{"finals/1", "finals/2", "copy/1", todaysMaze, todaysSokoban} {
		s.get("/levels/"+level, 200, "sealed", "!picture.png", "!/runs/")
		s.get("/levels/"+level+"/picture.png", 403, "sealed")
	}
	for _, path := range append(shown, s.record("finals/1")) {
		s.get(path, 403, "sealed", "!"+haulRoute)
	}
	s.get("/levels/copy", 200, "!picture.png")

	s.advance(12 * time.Hour)
	s.comesToSay(guest, "contests", "final ")
	for _, path := range append(shown, "/levels/finals/2/picture.png", "/levels/"+todaysMaze+"/picture.png") {
		s.get(path, 200)
	}
}

func TestPagesShowOfADarkMazeOnlyWhatItsRunnerSaw(t *testing.T) {
	const tiny = "Dark: 2\n#####\n#M.G#\n#####\n"
	var seen [2]string
	for i, secret := range darkSecrets {
		s := startSite(t, withWeb, withLevels("twin.txt", darkTwin+secret), withLevels("tiny.txt", tiny))
		for level, route := range map[string]string{"twin/1": strings.Repeat("r", 22), "tiny/1": "rr"} {
			ada := s.connect("ada", "play "+level).sees("Ready?").send(enter).sees("Moves 0 ", "!Ready?")
			s.typeRoute(ada, route).sees("#1 of 1")
		}
		seen[i] = s.get("/levels/twin/1/picture.png", 200) + s.get(s.record("twin/1")+"/film.json", 200)
		s.get(s.record("tiny/1")+"/film.json", 403, "dark")
	}
	if seen[0] != seen[1] {
		t.Error("the picture or the film tells two mazes apart by what lies in the dark")
	}
}

func TestAReplayLinkFollowsItsPlayerUntilThatIsHidden(t *testing.T) {
	s := newSite(t, withWeb, withAdmin, withLevels("haul.xsb", cornerHaul))
	s.named("ada")
	s.opensAndPlays("ada", "haul/1", longWay).sees("#1 of 1").drop()
	first := s.record("haul/1")
	var film picture.Film
	must(0, json.Unmarshal([]byte(s.get(first+"/film.json", 200)), &film))
	if len(film.Frames) != len(longWay)+1 || len(film.Frames[0].Changes) != 2*film.Width*film.Height ||
		len(film.Frames[1].Changes) != 4 || film.Frames[len(longWay)].Pushes != 2 {
		t.Errorf("the film is %+v", film.Frames)
	}
	s.get(strings.Replace(first, "haul-1", "classic-2", 1), 404)
	s.opensAndPlays("ada", "haul/1", haulRoute).sees("YOU WIN")
	s.comesToSay(guest, "top haul/1", "3 moves")
	best := s.record("haul/1")
	s.get(first, 302, best)

	s.ok("ada", "upload Mine", ringMaze)
	const level = "/levels/community/1"
	gone := []string{best, best + "/film.json", "/players/ada", level, level + "/picture.png"}
	for _, path := range gone {
		s.get(path, 200)
	}
	s.ok(boss, "admin hide ada")
	for _, path := range append(gone, first) {
		s.get(path, 404)
	}
	for _, path := range []string{"/", "/levels/haul", "/levels/haul/1", "/top"} {
		s.get(path, 200, "!>ada<", "!· ada")
	}
}

func TestPlayersTextStaysTextAndNothingIsInline(t *testing.T) {
	const markup = `<img/src=x/onerror=alert(1)>"&`
	s := newSite(t, withWeb, withAdmin)
	s.ok(boss, "admin set name "+markup)
	s.ok(boss, "admin set welcome "+markup)
	s.ok("ada", "upload "+markup, ringMaze)
	inline := regexp.MustCompile(`<style|\sstyle=|\son\w+=|<script[^>]*>[^<]|<img/`)
	for path, status := range map[string]int{
		"/": 200, "/levels/community": 200, "/levels/community/1": 200, "/screen": 200, "/players/%3Cimg%2F": 404,
	} {
		if found := inline.FindString(s.get(path, status, "&lt;img/src")); found != "" {
			t.Errorf("%s has %s", path, found)
		}
	}
	sees, _ := s.view("/")
	sees("&lt;img/src", "!<img/")
	reply := s.request("/")
	defer reply.Body.Close()
	policy := reply.Header.Get("Content-Security-Policy")
	if !hasAll(policy, []string{"default-src 'none'", "!unsafe", "!*"}) {
		t.Errorf("the policy is %q", policy)
	}
}

func TestEveryBuiltInLevelHasAPictureAndAFilm(t *testing.T) {
	catalog, err := levels.Open()
	must(0, err)
	for _, pack := range catalog.Packs() {
		for _, info := range pack.Levels {
			drawn, err := png.DecodeConfig(bytes.NewReader(picture.Start(must(catalog.Load(info.ID)))))
			err = errors.Join(err, picture.Fits(info, 2*info.Par))
			if err != nil || drawn.Width*info.Height != drawn.Height*info.Width {
				t.Errorf("%s: %dx%d, %v", info.ID, drawn.Width, drawn.Height, err)
			}
		}
	}
}

func TestAThirdGameHasPagesAndReplays(t *testing.T) {
	s := newSite(t, withWeb, func(s *site) { s.config.skins = []*skin.Skin{strollSkin} })
	s.connect("ada", "play lane/1").sees("Moves 0").send(right, right, right, right).sees("#1 of 1")
	s.get("/", 200, "Walk to the flag.", "/art/stroll-sample.png")
	s.get(s.record("lane/1"), 200, "/art/stroll-atlas.png")
	s.get(s.record("lane/1")+"/film.json", 200, `"player":4`)
	for _, path := range []string{"/art/stroll-sample.png", "/art/stroll-atlas.png", "/levels/lane/1/picture.png"} {
		s.get(path, 200, "\x89PNG")
	}
}
