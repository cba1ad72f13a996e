package race_test

import (
	"fmt"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/race"
)

// wantRated checks the rounds that were handed over, as lists of {player place}. Players count from 1 as they join.
func (s *server) wantRated(want string) {
	s.t.Helper()
	if got := fmt.Sprint(s.rated); got != want {
		s.t.Errorf("rated %s, want %s", got, want)
	}
}

func TestThoseWhoGoAfterTheStartShareLastPlace(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		leaver, dropper, idler := n.join("a", "X"), n.join("b", "X"), n.join("c", "X")
		second, first := n.join("d", "X"), n.join("e", "X")
		startRound(leaver, dropper, idler, second, first)
		leaver.Leave()
		dropper.Drop()
		walk(len(route), first)
		walk(len(route), second)
		first.Leave()
		n.wantRated("[]")
		pass(race.FinishWindow)
		idler.sees("gathering 0left 0dropped 0unfinished 8#2 8#1")
		pass(time.Hour)
		idler.Poll()
		n.wantRated("[[{5 1} {4 2} {3 3} {1 5} {2 5}]]")
	})
}

func TestGoingBeforeTheStartIsNotRated(t *testing.T) {
	for _, vacate := range []func(*race.Seat){(*race.Seat).Leave, (*race.Seat).Drop} {
		onServer(t, func(_ *testing.T, n *server) {
			ada, bob := n.join("ada", "X"), n.join("bob", "X")
			ada.ToggleReady()
			bob.ToggleReady()
			pass(time.Second)
			vacate(bob.Seat)
			pass(race.CountdownTime)
			walk(len(route), ada)
			pass(race.FinishWindow)
			ada.sees("gathering 8#1 0withdrawn")
			n.wantRated("[]")
		})
	}
}

func TestARacerWhoDropsInTheCountdownHasToBeBackForTheStart(t *testing.T) {
	for away, want := range map[time.Duration]string{time.Second: "[[{2 1} {1 2}]]", 2 * race.CountdownTime: "[]"} {
		onServer(t, func(_ *testing.T, n *server) {
			ada, bob := n.join("ada", "X"), n.join("bob", "X")
			ada.ToggleReady()
			bob.ToggleReady()
			pass(time.Second)
			bob.Drop()
			pass(away)
			bob = n.join("bob", "X")
			pass(race.CountdownTime)
			walk(len(route), bob)
			walk(len(route), ada)
			n.wantRated(want)
		})
	}
}

func TestTheLastRacerOutlastsThoseWhoLeft(t *testing.T) {
	idle := func(seat *race.Seat) {
		pass(race.IdleLimit)
		seat.Poll()
	}
	for _, end := range []func(*race.Seat){(*race.Seat).Leave, (*race.Seat).Drop, idle} {
		onServer(t, func(_ *testing.T, n *server) {
			ada, bob := n.duel()
			ada.Leave()
			end(bob.Seat)
			n.wantRated("[[{2 1} {1 2}]]")
		})
	}
}

func TestARoundIsRatedThoughEveryoneIsGoneBeforeItEnds(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada, bob := n.duel()
		walk(len(route), ada)
		ada.Leave()
		bob.Drop()
		pass(race.FinishWindow)
		n.wantRated("[[{1 1} {2 2}]]")
	})
}

func TestNeitherAGhostNorAStoppingServerIsRated(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		eve := n.join("eve", "Y")
		eve.CallGhost()
		pass(race.CountdownTime + time.Second)
		walk(len(route), eve)
		eve.sees("gathering 8#1 0unfinished")

		ada, bob := n.duel()
		walk(len(route), ada)
		n.Stopping()
		ada.Drop()
		bob.Drop()
		pass(2 * race.FinishWindow)
		n.wantRated("[]")
	})
}
