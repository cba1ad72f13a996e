package live

import (
	"testing"
	"time"

	"ssh-arcade/levels"
)

func TestAnIdlerHoldsUpNoQuickMatch(t *testing.T) {
	onOneNode(t, func(t *testing.T, n *node) {
		eve := n.join("eve", "")
		eve.CallGhost()
		pass(countdown + time.Second)
		cy, dee := n.join("cy", ""), n.join("dee", "")
		startRound(cy, dee)
		cy.sees("racing 0 0")
		if cy.race().Code == eve.race().Code {
			t.Error("the newcomers are in the idler's room")
		}
		pass(idleLimit)
		eve.sees("gathering 0unfinished 8#1")
	})
}

func TestAQuickMatchQueuesForARoundThatEndsSoon(t *testing.T) {
	onOneNode(t, func(_ *testing.T, n *node) {
		ada, bob := n.join("ada", ""), n.join("bob", "")
		startRound(ada, bob)
		walk(len(route), ada)
		pass(lastOrders - maxQueueing)
		n.join("cy", "").sees("racing 8#1 0")
	})
}

func TestARacerWhoIsThinkingGetsAWarning(t *testing.T) {
	onOneNode(t, func(t *testing.T, n *node) {
		ada, bob := duel(n, n)
		pass(idleLimit - time.Second)
		walk(len(route), ada)
		if left := time.Until(bob.race().Racers[1].Due); left <= levels.Sokoban.Pace.Patience-time.Millisecond || left > levels.Sokoban.Pace.Patience {
			t.Errorf("bob has %v", left)
		}
		pass(levels.Sokoban.Pace.Patience - time.Second)
		bob.sees("racing 8#1 0")
		pass(time.Second)
		bob.sees("gathering 8#1 0unfinished")
	})
}

func TestAWinNeedsARivalWhoRaced(t *testing.T) {
	onOneNode(t, func(_ *testing.T, n *node) {
		for moves := range 2 {
			ada, bob := duel(n, n)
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
	onOneNode(t, func(t *testing.T, n *node) {
		ada, bob := duel(n, n)
		cy := n.join("cy", "X")
		cy.ToggleReady()
		walk(len(route), ada)
		ada.ToggleReady()
		bob.Leave()
		pass(0) // for the level to be made
		if stage := ada.Race().Get().Stage; stage != Countdown {
			t.Errorf("the stage is %v", stage)
		}
	})
}

func TestAGuestsAddressOpensNoPrivateRoom(t *testing.T) {
	onOneNode(t, func(_ *testing.T, n *node) {
		ada, pupil := n.join("ada", "CLASS"), n.join(guest, "CLASS")
		startRound(ada, pupil)
		walk(3, pupil)
		pupil.Drop()
		n.join(guest, "").sees("gathering")
		n.join(guest, "CLASS").sees("racing 0 3")
	})
}

func TestAGuestWhoIsBackEarlyGetsItsRunWhenTheOldLineDies(t *testing.T) {
	onOneNode(t, func(_ *testing.T, n *node) {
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
