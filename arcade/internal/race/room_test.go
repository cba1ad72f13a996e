package race_test

import (
	"testing"
	"time"

	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

func TestAnIdlerHoldsUpNoQuickMatch(t *testing.T) {
	onServer(t, func(t *testing.T, n *server) {
		eve := n.join("eve", "")
		eve.CallGhost()
		pass(race.CountdownTime + time.Second)
		cy, dee := n.join("cy", ""), n.join("dee", "")
		startRound(cy, dee)
		cy.sees("racing 0 0")
		if cy.view().Code == eve.view().Code {
			t.Error("the newcomers are in the idler's room")
		}
		pass(race.IdleLimit)
		eve.sees("gathering 0unfinished 8#1")
	})
}

func TestAQuickMatchQueuesForARoundThatEndsSoon(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada, bob := n.join("ada", ""), n.join("bob", "")
		startRound(ada, bob)
		walk(len(route), ada)
		pass(race.FinishWindow - race.MaxQueueing)
		n.join("cy", "").sees("racing 8#1 0")
	})
}

func TestARacerWhoIsThinkingGetsAWarning(t *testing.T) {
	onServer(t, func(t *testing.T, n *server) {
		ada, bob := n.duel()
		pass(race.IdleLimit - time.Second)
		walk(len(route), ada)
		left := time.Until(bob.view().Racers[1].Due)
		if left <= levels.Sokoban.Pace.Patience-time.Millisecond || left > levels.Sokoban.Pace.Patience {
			t.Errorf("bob has %v", left)
		}
		pass(levels.Sokoban.Pace.Patience - time.Second)
		bob.sees("racing 8#1 0")
		pass(time.Second)
		bob.sees("gathering 8#1 0unfinished")
	})
}

func TestAWinNeedsARivalWhoRaced(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		for moves := range 2 {
			ada, bob := n.duel()
			walk(moves, bob)
			bob.Leave()
			walk(len(route), ada)
			if moves == 0 {
				n.wantWins()
			} else {
				n.wantWins(ada)
			}
			ada.Leave()
		}
	})
}

func TestTheNextRoundStartsIfAllAreReadyAtTheEnd(t *testing.T) {
	onServer(t, func(t *testing.T, n *server) {
		ada, bob := n.duel()
		cy := n.join("cy", "X")
		cy.ToggleReady()
		walk(len(route), ada)
		ada.ToggleReady()
		bob.Leave()
		pass(0) // for the level to be made
		if stage := ada.Race().Get().Stage; stage != race.Countdown {
			t.Errorf("the stage is %v", stage)
		}
	})
}

func TestAGuestsAddressOpensNoPrivateRoom(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada, pupil := n.join("ada", "CLASS"), n.join(guest, "CLASS")
		startRound(ada, pupil)
		walk(3, pupil)
		pupil.Drop()
		n.join(guest, "").sees("gathering")
		n.join(guest, "CLASS").sees("racing 0 3")
	})
}

func TestAGuestWhoIsBackEarlyGetsItsRunWhenTheOldConnectionDies(t *testing.T) {
	onServer(t, func(_ *testing.T, n *server) {
		ada, stale := n.join("ada", "X"), n.join(guest, "X")
		startRound(ada, stale)
		classmate := n.join(guest, "X")
		walk(3, stale)
		pass(time.Second)
		back := n.join(guest, "X")
		stale.Drop()
		walk(1, back)
		walk(2, classmate)
		ada.sees("racing 0 4")
	})
}

func TestALevelIsSealedWhileItIsRaced(t *testing.T) {
	onServer(t, func(t *testing.T, n *server) {
		ada, bob := n.duel()
		room, seals := ada.view(), n.OpenSeals()
		if len(seals) != 1 || seals[0].Level.Key != room.Level.Key || !seals[0].Closes.Equal(room.Due) {
			t.Errorf("during the race: %v", seals)
		}
		walk(len(route), ada)
		walk(len(route), bob)
		if seals := n.OpenSeals(); len(seals) > 0 {
			t.Errorf("after it: %v", seals)
		}
	})
}
