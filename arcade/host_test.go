package arcade

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/host"
	"ssh-arcade/arcade/internal/store/pgtest"
)

// Two rooms, won by R and by RR, and one whose box has no goal.
const (
	onePush   = "#####\n#@$.#\n#####\n\n"
	twoPushes = "######\n#@$ .#\n######\n\n"
	noGoal    = "######\n#@$$.#\n######\n\n"
)

func TestTheNameAndWelcomeAreText(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada")
	lobby := s.connect("ada", "").sees("Welcome, ada")
	s.refused("ada", "admin set name Mine", 1, "not one of this arcade's admin keys")
	s.refused(boss, "admin set name "+strings.Repeat("x", 41), 1, "at most 40")
	s.ok(boss, "admin set name Chess Club")
	s.ok(boss, "admin set welcome Pizza at 7 \x1b[31m<b>%s</b>\nin room 4")
	lobby.sees("Welcome, ada, to Chess Club", "Pizza at 7 <b>%s</b> in room 4")
	s.ok(boss, "admin set name 'Köln 100%d \x1b]0;title\x07推箱子'")
	lobby.sees("Köln 100%d ", "推箱子", "!Chess")
	if strings.Contains(lobby.output(), "]0;title") {
		t.Error("a control code reached the terminal")
	}
	s.ok(boss, "admin set name Ada's 100% club")
	s.opensAndPlays("ada", todaysSokoban, s.solve(s.board(todaysSokoban))).sees("#1 of 1")
	s.comesToSay("ada", "daily", "Ada's 100% club 2030-01-02: sokoban at par")
	s.ok(boss, "admin set name --reset")
	s.ok(boss, `admin set welcome ""`)
	lobby.sees("!Pizza", "!club")
	s.comesToSay("ada", "daily", "SSH Arcade 2030-01-02")
}

func TestAnAddedPackIsPlayedAndRankedAtOnce(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada")
	picker := s.connect("ada", "").choose("Sokoban").sees("Tutorial", "!Week one")
	s.ok(boss, "admin pack add Week1", "Title: Week one\r\n\r\n", onePush, twoPushes)
	picker.sees("Week one")
	s.opensAndPlays("ada", "week1/2", "RR").sees("#1 of 1")
	s.comesToSay(guest, "top week1 --json", `"name":"ada"`)

	s.refused(boss, "admin pack add week1", 1, "--replace", onePush)
	s.ok(boss, "admin pack add week1 --replace", onePush)
	s.comesToSay(guest, "top week1 --json", "!ada")
	s.ok(boss, "admin pack remove week1")
	s.refused(guest, "top week1", 1, "no pack")
	s.ok(boss, "admin pack add week2", twoPushes)
	s.comesToSay(guest, "top week2 --json", `"name":"ada"`)
	s.refused(boss, "admin pack remove classic", 1, "can only be hidden")
	s.refused(boss, "admin pack hide week1", 1, "no pack")
}

func TestABadPackChangesNothing(t *testing.T) {
	s := newSite(t, withAdmin)
	s.ok(boss, "admin pack add week1", onePush)
	before := s.ok(boss, "admin pack list --json") + s.ok(guest, "show week1")
	for name, cause := range map[string]string{
		"classic": "is taken", "community": "reserved", "daily-maze": "reserved",
		"a/b": "try a-b", "'my pack'": "try my-pack",
	} {
		s.refused(boss, "admin pack add --replace "+name, 1, cause, onePush)
	}
	for file, cause := range map[string]string{
		"":                             "stdin is empty",
		"Dear class,\n":                "no level",
		noGoal:                         "no level in the file can be played",
		twoPushes + noGoal:             "line 5: ",
		strings.Repeat(onePush, 20001): "limit of 20,000 levels",
	} {
		s.refused(boss, "admin pack add week1 --replace", 1, cause, file)
	}
	if after := s.ok(boss, "admin pack list --json") + s.ok(guest, "show week1"); after != before {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
	got := s.run(boss, "admin pack add week2 --skip-bad", noGoal, twoPushes)
	if !strings.Contains(got.stdout, "play week2/2") {
		t.Errorf("%+v", got)
	}
}

func TestAPackOverTheLimitOfAllPacksIsNotStored(t *testing.T) {
	s := newSite(t, withAdmin)
	for i := range 100 {
		pack := host.NewPack{Name: fmt.Sprint("week", i)}
		_, _, err := s.arcade.services.Host.AddPack(t.Context(), pack, []byte(onePush))
		must(0, err)
	}
	s.refused(boss, "admin pack add more", 1, "the limit is 100 added packs", twoPushes)
	s.restart()
	s.refused(guest, "show more/1", 1, "no pack")
	s.ok(boss, "admin pack add week0 --replace", twoPushes)
	s.ok(boss, "admin pack remove week1")
	s.ok(boss, "admin pack add more", twoPushes)
}

// setEverything sets one of everything, and returns a function that prints it all.
func (s *site) setEverything() func(*site) string {
	s.ok(boss, "admin set name Chess Club")
	s.ok(boss, "admin set welcome Pizza at 7")
	s.ok(boss, "admin pack hide classic")
	s.ok(boss, "admin pack add cafe --encoding latin1", "Title: Caf\xe9\n\n", onePush, twoPushes)
	s.run(boss, "admin pack add grid --walls 0", "0 0 0 0 0\n1 1 1 0 0\n0 0 1 0 0\n0 0 1 1 1\n0 0 0 0 0\n")
	show := func(s *site) (all string) {
		commands := []string{"admin set name", "admin set welcome", "admin pack", "show cafe", "show grid/1"}
		for _, command := range commands {
			all += s.ok(boss, command)
		}
		return all
	}
	for _, want := range []string{"Chess Club", "Pizza at 7", "hidden", "Café"} {
		if !strings.Contains(show(s), want) {
			s.t.Errorf("%q is not in:\n%s", want, show(s))
		}
	}
	return show
}

func TestWhatAnAdminSetsIsInABackup(t *testing.T) {
	s := newSite(t, withAdmin)
	show := s.setEverything()
	before := show(s)
	s.moveTo(backupOf(t, s.config.Data))
	if after := show(s); after != before {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestWhatAnAdminSetsMovesToPostgres(t *testing.T) {
	url := pgtest.URL(t)
	s := newSite(t, withAdmin)
	show := s.setEverything()
	before := show(s)
	s.stop()
	must(Migrate(t.Context(), s.config.Data, url))
	s.config.Store = url
	s.start()
	if after := show(s); after != before {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestWhatAnAdminSetsHoldsOnEveryNode(t *testing.T) {
	a, b := newNodes(t, withAdmin)
	show := a.setEverything()
	b.comesToSay(boss, "admin pack", "grid")
	if show(a) != show(b) {
		t.Errorf("one node:\n%s\nanother:\n%s", show(a), show(b))
	}
	b.named("ada")
	b.opensAndPlays("ada", "cafe/1", "R").sees("#1 of 1")
	a.comesToSay(guest, "top cafe", "ada")
	b.ok(boss, "admin pack remove cafe")
	a.comesToSay(guest, "top cafe", "no pack")
}

func TestALevelThatGoesAwayIsFinished(t *testing.T) {
	s := newSite(t, withAdmin)
	s.ok(boss, "admin pack add week1", twoPushes)
	c := s.connect("ada", "play week1/1").sees("Moves 0")
	s.plays(c, "R").sees("Moves 1")
	s.ok(boss, "admin pack remove week1")
	s.plays(c, "R").sees("YOU WIN", "#1 of 1").send(enter).sees("tutorial/1")
	s.restart()
	s.ok(boss, "admin pack add week1", twoPushes)
	if got := s.top("week1/1"); len(got) != 1 {
		t.Errorf("the board is %+v", got)
	}
}

func TestHidingTheCommunityPack(t *testing.T) {
	s := newSite(t, withAdmin)
	s.named("ada")
	s.ok("ada", "upload Haul", cornerHaul)
	s.opensAndPlays("bob", "community/1", haulRoute).sees("#1 of 1")
	playing := s.connect("cy", "play community/1").sees("Moves 0")
	s.refused(boss, "admin pack remove community", 1, "can only be hidden")
	s.ok(boss, "admin pack hide community")
	s.typeRoute(playing, haulRoute).sees("YOU WIN")
	s.restart()
	s.comesToSay(boss, "admin pack list --json", `"levels":1,"origin":"players","hidden":true`)
	for _, command := range []string{"levels", "levels community", "levels --popular"} {
		s.comesToSay(guest, command, "!community/1")
	}
	for _, command := range []string{"show community/1", "top community/1"} {
		s.refused(guest, command, 1, "the host has hidden")
	}
	s.comesToSay("bob", "export", "community/1")
	s.ok(boss, "admin pack show community")
	s.comesToSay(guest, "top community/1 --json", `"players":2`)
}

func TestHidingBuiltInPacks(t *testing.T) {
	s := newSite(t, withAdmin)
	s.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	points := s.ok(guest, "top")
	list := s.connect("ada", "play classic/2").sees("Moves 0").send("q").sees("[Classic")
	boards := s.connect("ada", "").choose("Leaderboard").sees("LEADERBOARD")
	s.ok(boss, "admin pack hide classic")
	s.ok(boss, "admin pack hide tutorial")
	list.sees("no longer here")
	s.refused(guest, "show classic/1", 1, "no pack")
	s.comesToSay("ada", "export", "classic/1")
	s.connect("bob", "").sees("Start", "!Tutorial").send(enter).sees("stockroom/1")
	s.connect("ada", "").choose("Continue").sees("stockroom/1")

	for _, pack := range s.arcade.services.Catalog.Packs() {
		s.ok(boss, "admin pack hide "+pack.Name)
	}
	list.sees("No packs").send(down, enter, "/", "1", "q").sees("Menu")
	boards.send(right, "\t", "q").choose("Leaderboard").sees("No packs").send("q").choose("Top players").sees("#1")
	s.restart()
	if got := s.ok(guest, "top"); got != points || s.arcade.panics.Load() > 0 {
		t.Errorf("the overall ranking was\n%s\nand is\n%s", points, got)
	}
	s.ok(boss, "admin pack show tutorial")
	s.connect("cy", "").sees("New here?").send(enter).sees("tutorial/1")
}

func TestTheLobbyCountsDownToAContestThatNoPackUnseals(t *testing.T) {
	chat := newChat(t)
	s := newSite(t, withAdmin, chat.attach)
	s.named("ada")
	level := s.ok(guest, "show classic/2")
	lobby := s.connect("ada", "").sees("Menu", "!Contest")
	s.run(boss, "admin contest create finals --starts 2030-01-02T12:10:00Z --for 1h", level)
	s.refused(boss, "admin pack add finals", 1, "is taken", onePush)
	lobby.sees("Contest finals starts in 10:00")
	s.advance(time.Minute)
	lobby.sees("starts in 9:00")
	s.advance(9 * time.Minute)
	lobby.sees("is on: 1:00:00 left")
	s.refused(boss, "admin pack hide finals", 1, "has not ended")

	s.ok(boss, "admin pack add copy", level)
	s.refused("ada", "submit copy/1", 1, "the contest finals", hardRoute)
	s.plays(s.connect("ada", "play copy/1").sees("Moves 0", "!hint"), hardRoute).sees("#1 of 1")
	s.opensAndPlays("ada", "finals/1", hardRoute).sees("#1 of 1")
	s.opensAndPlays("ada", "classic/1", easyRoute).sees("#1 of 1")
	chat.hears("classic/1")
	s.advance(time.Hour)
	lobby.sees("is over").send("e").sees("!Menu")
	chat.hears("(1 player)\n🥇 ada: 100 points from 1 level")
	if strings.Count(chat.all(), "set a record") != 1 {
		t.Errorf("the club has heard:\n%s", chat.all())
	}
}

func TestAPackDoesNotUnsealTheDaily(t *testing.T) {
	s := newSite(t, withAdmin)
	text := s.ok(guest, "show "+todaysSokoban)
	flipped := slices.Collect(strings.Lines(s.board(todaysSokoban).Text() + "\n"))
	slices.Reverse(flipped)
	s.ok(boss, "admin pack add copies", text, "\n\n", strings.Join(flipped, ""))
	for _, level := range []string{"copies/1", "copies/2"} {
		route := s.solve(s.board(level))
		s.refused("ada", "submit "+level, 1, "midnight", route)
		s.plays(s.connect("ada", "play "+level).sees("Moves 0", "!hint"), route).sees("YOU WIN", "#1 of 1")
		s.refused("ada", "solution "+level, 1, "midnight")
	}
	if got := s.run("ada", "solution copies"); got.status == 0 || strings.Contains(got.stdout, "Solution") {
		t.Errorf("%+v", got)
	}
}
