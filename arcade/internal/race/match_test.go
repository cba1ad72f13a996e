package race_test

import (
	"fmt"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

// wantScore checks the match, as a list of {player wins}.
func (u user) wantScore(want string) {
	u.t.Helper()
	match := u.view().Match
	got := fmt.Sprint(match)
	if winner, decided := match.Winner(); decided {
		got += fmt.Sprint(" won by ", winner)
	}
	if got != want {
		u.t.Errorf("the match is %s, want %s", got, want)
	}
}

// playRound has users finish in the order given.
func playRound(users ...user) {
	startRound(users...)
	for _, u := range users {
		walk(len(route), u)
	}
}

func beatGhost(u user) {
	u.CallGhost()
	pass(race.CountdownTime + time.Second)
	walk(len(route), u)
}

func TestAMatchGoesToTheFirstToWinThree(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada, bob := n.join("ada", "X"), n.join("bob", "X")
		playRound(ada, bob)
		playRound(bob, ada)
		playRound(bob, ada)
		// The one who is behind can neither wipe the score nor add to it alone.
		ada.ChooseSetup(levels.RaceSetup{Game: levels.Sokoban, Size: levels.SmallRaceSize})
		beatGhost(ada)
		ada.wantScore("[{1 1} {2 2}]")
		playRound(bob, ada)
		ada.wantScore("[{1 1} {2 3}] won by 2")
		startRound(ada, bob)
		ada.wantScore("[{1 0} {2 0}]")
	})
}

func TestAMatchThatIsLevelAtThreeGoesOn(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada, bob := n.join("ada", "X"), n.join("bob", "X")
		for range race.WinsNeeded {
			startRound(ada, bob)
			for range route {
				walk(1, ada)
				bob.Play(play.Step(grid.Right))
			}
		}
		ada.wantScore("[{1 3} {2 3}]")
		playRound(ada, bob)
		ada.wantScore("[{1 4} {2 3}] won by 1")
	})
}

func TestWinsDoNotCarryOverToAMatchWithOtherRivals(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada := n.join("ada", "X")
		beatGhost(ada)
		beatGhost(ada)
		ada.wantScore("[{1 2} {0 0}]")
		bob := n.join("bob", "X")
		playRound(ada, bob)
		cy := n.join("cy", "X")
		playRound(cy, ada, bob)
		ada.wantScore("[{1 1} {2 0} {3 1}]")
		bob.Leave()
		cy.Leave()
		playRound(ada, n.join("dee", "X"))
		ada.wantScore("[{1 1} {4 0}]")
	})
}

func TestAGuestWhoRejoinsKeepsItsWins(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada, visitor := n.join("ada", "X"), n.join(guest, "X")
		playRound(visitor, ada)
		startRound(ada, visitor)
		visitor.Drop()
		walk(len(route), n.join(guest, "X"))
		walk(len(route), ada)
		ada.wantScore("[{1 0} {3 2}]")
	})
}
