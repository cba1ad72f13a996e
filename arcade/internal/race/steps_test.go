package race_test

import (
	"testing"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/race/racetest"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func (s *server) mazeDuel() (ada, bob user) {
	ada, bob = s.join("ada", "X"), s.join("bob", "X")
	ada.ChooseSetup(levels.RaceSetup{Game: levels.Maze})
	startRound(ada, bob)
	return ada, bob
}

func TestMiceRunOnWithoutAKeyOrAPollAndPlaceByTheirArrival(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ada, bob := s.mazeDuel()
		ada.Play(play.Glide(grid.Right))
		pass(100 * time.Millisecond)
		racetest.Expect(t, bob.Race().Get(), "racing 4 0")
		bob.Play(play.Glide(grid.Right))
		ada.Drop()
		pass(time.Second)
		room := bob.Race().Get()
		racetest.Expect(t, room, "gathering 8#1 8#2")
		if first, second := room.Racers[0].Score.Time, room.Racers[1].Score.Time; first != 510*time.Millisecond ||
			second != 610*time.Millisecond {
			t.Errorf("the times are %v and %v", first, second)
		}
		s.wantWins(ada)
	})
}

func TestARacerWhoIsCaughtOrLeavesIsNotWaitedFor(t *testing.T) {
	onServer(t, func(t *testing.T, s *server) {
		ada, bob := s.mazeDuel()
		bob.Play(play.Glide(grid.Right))
		bob.Leave()
		for range 5 {
			ada.Play(play.Step(grid.Left))
		}
		pass(time.Second)
		ada.sees("gathering 3unfinished 1left")
		if racers := ada.view().Racers; !racers[0].Lost() || racers[1].Lost() {
			t.Errorf("the racers are %+v", racers)
		}
		s.wantWins()
	})
}
