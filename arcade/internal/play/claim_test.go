package play_test

import (
	"errors"
	"testing"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

func (n *node) dailyMaze(key player.Fingerprint) game {
	return n.connect(key).open(must(n.daily.Load(n.t.Context(), n.daily.Today().ID(levels.Maze))))
}

func (g game) begin() game {
	must(0, g.Claim(g.t.Context()))
	g.Reveal()
	return g
}

func TestADailyStaysHiddenUntilItsAttemptIsStored(t *testing.T) {
	n := newNode(t)
	g := n.dailyMaze("ada")
	veil := g.Level().Board.Text()
	n.db.away.Store(true)
	err := g.Claim(t.Context())
	g.Reveal()
	if !errors.Is(err, errAway) || g.Phase() != play.Waiting || g.Level().Board.Text() != veil {
		t.Fatalf("got %v, in phase %v", err, g.Phase())
	}
	n.db.away.Store(false)
	if g.begin().Spent() || g.Level().Board.Text() == veil {
		t.Errorf("spent %v, on the board\n%s", g.Spent(), g.Level().Board.Text())
	}
}

func TestOfTwoConnectionsOneHasTheAttempt(t *testing.T) {
	n := newNode(t)
	first, second := n.dailyMaze("ada"), n.dailyMaze("ada")
	must(0, first.Claim(t.Context())) // claiming again is harmless
	if first.begin().Spent() || !second.begin().Spent() {
		t.Errorf("spent: %v and %v", first.Spent(), second.Spent())
	}
}

func TestOnlyAStopGivesTheAttemptBack(t *testing.T) {
	n := newNode(t)
	running := n.dailyMaze("running").begin()
	n.dailyMaze("left").begin().Close()
	restarted := n.dailyMaze("restarted").begin().keys("!").begin()
	n.Stopping()
	running.Close()
	restarted.Close()
	n.restart()
	for key, spent := range map[player.Fingerprint]bool{"running": false, "left": true, "restarted": true} {
		if n.dailyMaze(key).Spent() != spent {
			t.Errorf("%s: spent should be %v", key, spent)
		}
	}
}
