package cluster

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/race"
)

type storedRow struct {
	Row
	starts time.Time
}

// ask runs a statement of the arbiter in memory.
func (n *server) ask(statement func(a *network)) (err error) {
	n.network.set(func() {
		if n.cut {
			err = errors.New("cut off")
		} else {
			statement(n.network)
		}
	})
	return err
}

func (n *server) notify(code string) {
	select {
	case n.rowChanged <- code:
	default: // it has closed
	}
}

func (a *network) announce(code string) {
	for _, n := range a.nodes {
		if !n.cut {
			n.notify(code)
		}
	}
}

func (a *network) countRows() (count int) {
	a.set(func() { count = len(a.rows) })
	return count
}

func (n *server) Read(_ context.Context, code string) (row Row, err error) {
	err = n.ask(func(a *network) {
		if stored, found := a.rows[code]; found {
			row = stored.Row
			row.StartsIn, row.Result = time.Until(stored.starts), a.results[row.Round]
		}
	})
	return row, err
}

func (n *server) Propose(_ context.Context, code string, row Row) error {
	return n.ask(func(a *network) {
		if stored, found := a.rows[code]; !found || stored.Version == row.Version {
			a.versions++
			row.Version = a.versions
			a.rows[code] = storedRow{row, time.Now().Add(row.StartsIn)}
			a.announce(code)
		}
	})
}

func (n *server) Settle(_ context.Context, code, round string, result []byte) (standing []byte, err error) {
	err = n.ask(func(a *network) {
		if a.results[round] == nil {
			a.results[round] = result
			a.announce(code)
		}
		standing = a.results[round]
	})
	return standing, err
}

func (n *server) Vacate(_ context.Context, code string, version int64) error {
	return n.ask(func(a *network) {
		if stored, found := a.rows[code]; found && stored.Version == version {
			delete(a.rows, code)
			a.announce(code)
		}
	})
}

func TestARoundHasOneResultWhenOneNodeLosesTheDatabase(t *testing.T) {
	// Until ada's node gives up on bob, his better time still counts.
	for outage, bobWins := range map[time.Duration]bool{27 * time.Second: true, 2 * race.FinishWindow: false} {
		onTwoNodes(t, func(t *testing.T, a, b *server) {
			ada, bob := duel(a, b)
			walk(1, ada, bob)
			pass(moment)
			b.cutOff(true)
			walk(len(route)-1, bob)
			walk(len(route)-1, ada)
			pass(outage)
			if !bob.view().Provisional {
				t.Error("the side that is cut off is sure of its places")
			}
			b.wantWins()
			b.cutOff(false)
			pass(2 * replica.Silence)
			want, winner, loser := "gathering 8#1 1unfinished", ada, bob
			if bobWins {
				want, winner, loser = "gathering 8#2 8#1", bob, ada
			}
			winner.node.wantWins(winner)
			loser.node.wantWins()
			for _, u := range []*user{ada, bob} {
				u.sees(want)
				if feed := u.node.Lobby().Get().Feed; len(feed) != 1 || feed[0].Who != winner.id {
					t.Errorf("the feed is %v", feed)
				}
			}
		})
	}
}

func TestOfTwoRoundsStartedAtOnceOneIsRaced(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada, bob := a.join("ada", "X"), b.join("bob", "X")
		pass(moment)
		ada.CallGhost()
		bob.CallGhost()
		pass(race.CountdownTime + moment)
		if x, y := ada.view(), bob.view(); x.Stage != race.Racing || y.Stage != race.Racing ||
			x.Racers[0].ID != y.Racers[0].ID {
			t.Fatalf("one node has %+v, the other %+v", x, y)
		}
		loser := race.Member{ID: ada.id, Ready: true}
		if ada.view().Racers[0].ID == ada.id {
			loser.ID = bob.id
		}
		if members := ada.view().Members; !slices.Contains(members, loser) {
			t.Errorf("the one who was left out is not ready for the next round: %v", members)
		}
	})
}

func TestLocalRacesGoOnWithoutTheDatabaseAndCountLater(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, _ *server) {
		a.cutOff(true)
		ada, bob := duel(a, a)
		for range 2 {
			walk(len(route), ada)
			walk(len(route), bob)
			ada.sees("gathering 8#1 8#2 provisional")
			startRound(ada, bob)
		}
		ada.Leave()
		bob.Leave()
		a.cutOff(false)
		pass(2 * time.Second)
		a.wantWins(ada, ada)
		if a.rooms.Count() != 0 || a.network.countRows() != 0 {
			t.Error("the room stays")
		}
	})
}

func TestARowThatIsDeletedUnderARaceComesBack(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		ada, bob := duel(a, a)
		walk(2, ada, bob)
		must(0, b.Vacate(b.t.Context(), "X", must(b.Read(b.t.Context(), "X")).Version))
		pass(moment)
		late := a.network.start(a.t)
		pass(2 * time.Second)
		late.join("cy", "X").sees("racing 2 2")
	})
}

func TestADeletedPlayerLeavesTheFeedAndTheResults(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada, bob := duel(a, b)
		walk(len(route), ada)
		walk(len(route), bob)
		pass(moment)
		ada.Leave()
		ada.conn.Leave()
		a.Forget(ada.id)
		b.Forget(ada.id)
		late := a.network.start(t)
		pass(2 * time.Second)
		for _, n := range []*server{a, b, late} {
			if feed, racers := n.Lobby().Get().Feed, n.roomX().Get().Racers; len(feed) != 0 ||
				racers[0].Name != "" || racers[0].Place != 1 {
				t.Errorf("the feed is %v, and the racers are %+v", feed, racers)
			}
		}
	})
}

func TestAWinnerWhoMovesToANodeThatMissedItsRunIsCredited(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		ada, bob := duel(a, a)
		b.cutOff(true)
		walk(len(route), ada)
		ada.Drop()
		ada = b.join("ada", "X")
		b.cutOff(false)
		pass(2 * time.Second)
		walk(len(route), bob)
		pass(moment)
		ada.sees("gathering 8#1 8#2")
		a.wantWins()
		b.wantWins(ada)
	})
}

func TestARoundThatIsReadBackIsNotCreditedAgain(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, _ *server) {
		ada, bob := duel(a, a)
		walk(len(route), ada)
		walk(len(route), bob)
		pass(moment)
		a.cutOff(true)
		ada.Leave()
		bob.Leave()
		// Another version keeps the row from being deleted with the room.
		a.network.set(func() {
			row := a.network.rows["X"]
			row.Version += 100
			a.network.rows["X"] = row
		})
		ada = a.join("ada", "X")
		a.cutOff(false)
		pass(2 * time.Second)
		ada.sees("gathering 8#1 8#2")
		a.wantWins(ada)
	})
}

func TestOfTwoRoundsThatDifferOnlyInTheirIDsOneIsRaced(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		ada, bob := a.join("ada", "X"), b.join("bob", "X")
		a.join("cy", "X")
		pass(moment)
		ada.ToggleReady()
		bob.ToggleReady()
		pass(race.ReadyWindow - time.Second)
		a.cutOff(true)
		b.cutOff(true)
		pass(2 * time.Second)
		a.cutOff(false)
		b.cutOff(false)
		pass(race.CountdownTime)
		walk(2, ada, bob)
		pass(moment)
		ada.sees("racing 2 2")
		bob.sees("racing 2 2")
	})
}
