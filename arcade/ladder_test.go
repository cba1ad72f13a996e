package arcade

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/leaderboard/ladder"
)

// rushed stores maze rushes for a named player, a second apart.
func (s *site) rushed(name string, scores ...int) {
	who, _ := s.arcade.services.Players.FindAny(name)
	for _, score := range scores {
		s.advance(time.Second)
		rush := ladder.Rush{ID: rand.Int64(), Player: who.ID, Game: "maze", Start: s.arcade.services.Now(), Score: score}
		if score >= 9000 {
			rush.Inhuman = "no pause before a level"
		}
		<-must(s.arcade.services.Seasons.AddRush(rush)).Stored()
	}
}

func (s *site) toNextSeason(past time.Duration) (ended ladder.Season) {
	now := s.arcade.services.Now()
	ended = ladder.SeasonOf(now)
	s.advance(ended.End().Sub(now) + past)
	return ended
}

func (s *site) printsAll(who, command string, texts ...string) {
	s.t.Helper()
	got := strings.Join(strings.Fields(s.ok(who, command)), " ")
	for _, text := range texts {
		if !strings.Contains(got, text) {
			s.t.Errorf("%s prints no %q:\n%s", command, text, got)
		}
	}
}

func TestALadderShowsTheTopAndThoseAroundYou(t *testing.T) {
	s := newSite(t)
	s.printsAll("ada", "ladder maze", "Nobody is on this ladder yet", "-t rush maze")
	s.printsAll("ada", "ladder race --json", `"players":0,"entries":[]`)
	s.refused("ada", "ladder chess", 1, "try sokoban, maze, race")
	s.refused("ada", "ladder maze --season 2999-01", 1, "has not begun")
	s.refused("ada", "ladder maze --season May", 2, "is not a season")
	s.refused("ada", "profile nobody-here", 1, "no player is called")
	for i := range 20 {
		name, score := fmt.Sprintf("pl%c", "abcdefghjkmnopqrstuv"[i]), 2000-50*i
		s.named(name)
		s.rushed(name, score, score, score, score, score)
	}
	s.named("ada")
	s.rushed("ada", 1000, 1100)
	s.printsAll("ada", "ladder maze", "21 ada 1100 2 rushes provisional < you", "3 rushes to go")
	s.rushed("ada", 1130, 1160, 1400)
	s.printsAll("ada", "ladder maze --limit 2", "2 plb 1950 5 rushes ... 17 pls 1200", "19 ada 1130",
		"21 points more for the next place: score 1163 next time")
	s.printsAll("ada", "ladder maze --json", `"entries":[{"rank":1,"name":"pla","guest":false,"score":2000`, `"needed":21`)
	s.connect("ada", "").choose("Ladders").send(right).sees("pla", "plt", "ada ◄ you", "score 1163 next time").
		send("\x1b[F").sees("!pla ").send("\x1b[H").sees("pla ").send("\x1b[6~", "\x1b[6~").sees("!pla ").send("\x1b[H").
		send(down, enter).sees("PROFILE", "plb", "#2 of 21 with 1950", "best 1950")
	s.printsAll("plb", "profile ada --json", `"name":"ada"`, `"rushes":[{"game":"maze","score":1400,"levels":0,"at":"`)
	s.printsAll("ada", "export", `"rushes":[ {"game":"maze","score":1000`)
}

func TestASeasonClosesAlthoughTheServerWasDownAtMidnight(t *testing.T) {
	s := newSite(t)
	s.named("ada", "bob")
	s.rushed("ada", 5, 5, 5, 5, 5)
	s.rushed("bob", 9)
	ended := s.toNextSeason(season.Grace / 2)
	s.restart()
	old := "ladder maze --season " + ended.String()
	s.printsAll("ada", old, "about to close")
	s.printsAll("ada", "ladder maze", "Nobody")
	s.advance(40 * 24 * time.Hour)
	for range 2 {
		s.restart()
		s.printsAll("bob", old, "2 players, final", "1 ada 5")
		s.printsAll("bob", "profile ada", "Badges 1st maze "+ended.String())
		s.printsAll("bob", "profile --json", `"badges":[]`)
	}
	s.connect("bob", "").choose("Ladders").send(right, "[").sees("final", "♦ badge")
}

func TestAProfileShowsEveryBadgeInTurn(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	var badges []string
	for range 5 {
		s.rushed("ada", 5, 5, 5, 5, 5)
		badges = append(badges, "1st maze "+s.toNextSeason(season.Grace).String())
		must(0, s.arcade.services.Seasons.CloseDue(t.Context()))
	}
	s.restart()
	c := s.connect("ada", "").choose("Ladders").send(right, "[", "i").sees(badges[4], badges[3], "5 in all")
	c.send("b").sees(badges[2], badges[1]).send("b").sees(badges[0]).send("b").sees(badges[4])
}

func TestNodesShareALadderAndCloseASeasonOnce(t *testing.T) {
	a, b := newNodes(t)
	a.named("ada")
	a.rushed("ada", 5, 5, 5)
	b.comesToSay("ada", "ladder maze", "2 rushes to go")
	b.advance(time.Minute)
	b.rushed("ada", 5, 5)
	a.comesToSay("ada", "ladder maze", "You lead")
	a.toNextSeason(season.Grace)
	ended := b.toNextSeason(season.Grace)
	must(0, a.arcade.services.Seasons.CloseDue(t.Context()))
	must(0, b.arcade.services.Seasons.CloseDue(t.Context()))
	for _, node := range []*site{a, b} {
		node.comesToSay("ada", "profile", "1st maze "+ended.String())
	}
	if won := strings.Count(b.connect("ada", "").sees("won the maze ladder").screen(), "won the maze"); won != 1 {
		t.Errorf("the feed tells of it %d times", won)
	}
	b.ok("ada", "delete ada")
	a.comesToSay("bob", "ladder maze --season "+ended.String(), "Nobody played")
}

func TestAnAdminSeesAndVoidsInhumanRushes(t *testing.T) {
	s := newSite(t, withAdminFile(publicKeyOf(boss)))
	s.named("ada")
	s.rushed("ada", 10, 20, 9000)
	s.refused("ada", "admin rushes", 1, "admin keys")
	listed := strings.Split(strings.TrimSpace(s.ok("boss", "admin rushes")), "\n")
	if len(listed) != 2 || !strings.Contains(listed[1], "no pause") {
		t.Fatalf("got %q", listed)
	}
	s.printsAll("boss", "admin void-rush "+strings.Fields(listed[1])[0], "that scored 9000")
	s.printsAll("ada", "ladder maze", "1 ada 20 2 rushes")
	s.printsAll("boss", "admin rushes", "No rush has")
	s.refused("boss", "admin void-rush 1", 1, "no such rush")
	s.printsAll("boss", "admin void-rush --player ada", "Voided 2 rushes")
	s.restart()
	s.printsAll("ada", "ladder maze", "Nobody")
}
