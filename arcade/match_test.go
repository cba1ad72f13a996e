package arcade

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/leaderboard/ladder"
)

// client returns the use cases as a player at the screens has them.
func (s *site) client() *backend.Client {
	c := s.arcade.backend.Connect("", netip.Addr{})
	s.t.Cleanup(c.Leave)
	s.t.Cleanup(c.EnterLobby())
	return c
}

// ratingChange waits for what the last round in a player's room has done to a racer.
func (s *site) ratingChange(room string, racer int) (change ladder.Change) {
	s.t.Helper()
	eventually(s.t, "the round to be rated", func() (rated bool) {
		round := s.race(room)
		change, rated = s.arcade.services.Seasons.Change(round.RoundID, round.Racers[racer].ID)
		return rated
	})
	return change
}

func (s *site) racePlace(name string) ladder.Place {
	who, _ := s.arcade.services.Players.Find(name)
	seasons := s.arcade.services.Seasons
	place, _, _ := seasons.Place(ladder.Key{Name: ladder.Race, Season: seasons.Current()}, who.ID)
	return place
}

func spellChange(c ladder.Change) string {
	return fmt.Sprintf("Your rating: %d → %d", c.Before, c.After)
}

func TestARatedMatchToItsWinner(t *testing.T) {
	s := newSite(t)
	racers, route := s.startRace("race x --size small", "ada", "bob")
	ada, bob := racers[0], racers[1]
	var last ladder.Change
	for round, score := range []string{"ada leads 1-0", "Match point: ada leads 2-0", "ada WINS THE MATCH"} {
		if round > 0 {
			route = s.nextRound("ada", ada, bob)
		}
		s.runRace(route, 0, len(route), ada)
		ada.sees("YOU WIN, in")
		s.runRace(route, 0, len(route), bob)
		won, lost := s.ratingChange("ada", 0), s.ratingChange("ada", 1)
		if won.After <= won.Before || lost.After >= won.After || round > 0 && won.Before != last.After {
			t.Errorf("in round %d the winner has %v after %v, and the loser %v", round, won, last, lost)
		}
		bob.sees(score, spellChange(lost), fmt.Sprintf("%+d", won.After-won.Before))
		ada.sees(spellChange(won))
		last = won
	}
	ada.sees("YOU WIN THE MATCH", "3-0", "rematch")
	bob.send("p").sees("replay of ada")
}

func TestTheResultsSayWhySomeoneIsUnrated(t *testing.T) {
	s := newSite(t)
	ada, visitor := s.connect("ada", "race x").sees("1 of 8"), s.connect(guest, "race x").sees("2 of 8")
	s.readyUp(ada, visitor)
	s.advance(race.CountdownTime)
	ada.sees("Moves 0")
	visitor.sees("Moves 0")
	s.advance(5 * time.Minute)
	ada.sees("Unrated: that takes a rival with an SSH key")
	visitor.sees("Unrated: you are a guest")
}

func TestANewcomerWhoLeavesAnotherNodeIsRatedLastOnce(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada")
	ada := a.connect("ada", "race x --size small").sees("1 of 8")
	b.hearsOf("ada")
	newcomer := b.connect("newcomer", "race x").sees("2 of 8", "small")
	a.readyUp(ada.sees("2 of 8"), newcomer)
	eventually(t, "one round", func() bool { return !a.race("ada").Provisional && !b.race("ada").Provisional })
	route := a.countDown("ada", ada, newcomer)
	newcomer.send("q").sees("last place").send("y").sees("Welcome").drop()
	a.runRace(route, 0, len(route), ada.sees("left"))
	won, lost := a.ratingChange("ada", 0), a.ratingChange("ada", 1)
	ada.sees(spellChange(won), "ada leads 1-0")
	if won.After <= lost.After || b.ratingChange("ada", 0) != won {
		t.Errorf("ada has %v, and on the other node %v; the leaver has %v", won, b.ratingChange("ada", 0), lost)
	}
	b.stop() // which stores whatever it has still to hand over
	if place := a.racePlace("ada"); place.Played != 1 {
		t.Errorf("ada's place is %+v", place)
	}
}

func TestAPlayerWithTwoSeatsIsRatedOnceByTheBetter(t *testing.T) {
	s := newSite(t)
	racers, route := s.startRace("race x --size small", "laptop", "bob", "ada")
	s.ok("laptop", "link "+linkCode.FindString(s.ok("ada", "link")))
	racers[0].send("q", "y").sees("Welcome")
	s.runRace(route, 0, len(route), racers[2])
	racers[2].sees("YOU WIN")
	s.runRace(route, 0, len(route), racers[1])
	won := s.ratingChange("bob", 2)
	racers[2].sees(spellChange(won))
	if place := s.racePlace("ada"); place.Played != 1 || won.After <= won.Before {
		t.Errorf("ada has %v, and the place %+v", won, place)
	}
}

func TestTheMakerChoosesTheSetup(t *testing.T) {
	s := newSite(t)
	s.named("ada")
	s.refused("ada", "race --kind dog", 2, "dark,cheese")
	s.refused("ada", "race --game sokoban --kind dark", 2, "try plain")
	s.refused("ada", "race --size huge", 2, "small or medium or large")
	ada := s.connect("ada", "race x --kind cat,dark --size large").sees("[m] Maze · [v] dark, cat · [z] large")
	bob := s.connect("bob", "race x --game sokoban").sees("was there already", "dark, cat · large, as ada chooses")
	bob.send("m", enter).sees("not ready", "Maze · dark")
	ada.send("z", "m")
	bob.sees("Sokoban · small", "!not ready")
	s.nextRound("ada", ada.sees("[z] small"), bob)
	bob.sees("0/2")
}

func TestASpectatorGetsNothingThatWouldHelpARacer(t *testing.T) {
	for flags, dark := range map[string]bool{"--game sokoban --size small": false, "--kind dark --size small": true} {
		t.Run(flags, func(t *testing.T) {
			s := newSite(t)
			racers, route := s.startRace("race x "+flags, "ada", "bob")
			fan, spectator := s.connect(guest, "watch ada"), s.client().Watch(s.race("ada").Racers[0].ID)
			s.runRace(route, 0, len(route), racers[0])
			fan.sees("Moves are sealed", "#1 ", "!replay")
			spectator.Find()
			seen := spectator.View().Race
			if first := seen.Racers[0]; first.State != nil || first.Log != nil || (seen.Level.Board == nil) != dark {
				t.Errorf("with %s a spectator has %+v", flags, seen)
			}
			racers[1].send("q", "y")
			fan.sees("Results", "ada leads").send("p").sees("replay of ada")
		})
	}
}

func TestOnlyAQuickMatchIsAnnouncedAndItsWishJoinsIt(t *testing.T) {
	a, b := newLiveNodes(t)
	a.named("ada", "bob")
	a.connect("ada", "race secret").sees("1 of 8")
	bob, c := a.connect("bob", "race --kind cat --size large").sees("1 of 8"), b.client()
	var waiting backend.WaitingRace
	eventually(t, "the notice", func() (found bool) {
		waiting, found = c.WaitingRace()
		return found
	})
	if waiting.Who.Name != "bob" || waiting.String() != "large maze (cat)" || waiting.Wish.Code != "" {
		t.Errorf("the notice is %+v", waiting)
	}
	room := must(c.JoinRace(waiting.Wish))
	bob.sees("2 of 8").drop()
	room.Close()
	eventually(t, "the notice to go", func() bool {
		_, found := c.WaitingRace()
		return !found
	})
}
