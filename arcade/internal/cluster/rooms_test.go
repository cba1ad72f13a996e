package cluster

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

func TestARaceCrossesNodes(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada := a.join("ada", "X")
		pass(moment)
		bob, c := b.join(guest, "X"), a.network.start(t)
		pass(2 * time.Second)
		ada.ToggleReady()
		bob.ToggleReady()
		pass(moment)
		fan := c.find(bob).Frames().Get().Race
		for _, view := range []race.Race{ada.view(), bob.view(), fan.Get()} {
			if view.Stage != race.Countdown || view.Level != nil || view.Racers[0].State != nil {
				t.Errorf("in the countdown a snapshot is %+v", view)
			}
		}
		pass(race.CountdownTime)
		walk(1, bob)
		bob.sees("racing 0 1") // before anything has been sent
		walk(len(route)-1, ada, bob)
		pass(moment)
		ada.sees("racing 7 8#1")
		walk(1, ada)
		pass(moment)
		ada.sees("gathering 8#2 8#1")
		bob.sees("gathering 8#2 8#1")
		if got, want := fan.Get().Racers[1].Score, bob.view().Racers[1].Score; got != want {
			t.Errorf("a spectator sees %v, want %v", got, want)
		}
		a.wantWins()
		b.wantWins(bob)
		c.wantWins()

		bob.Leave()
		bob.conn.Leave()
		pass(moment)
		if feed := a.Lobby().Get().Feed; len(feed) != 1 || feed[0].Name != bob.visit.Player().Name {
			t.Errorf("the feed is %v", feed)
		}
		if _, known := a.players.Lookup(bob.id); known || ada.view().Racers[1].Name != bob.visit.Player().Name {
			t.Errorf("a guest who has left is known (%v) or has no label in %+v", known, ada.view().Racers)
		}
		ada.Leave()
		pass(moment)
		if rooms := a.rooms.Count() + b.rooms.Count() + c.rooms.Count(); rooms != 0 || a.network.countRows() != 0 {
			t.Errorf("%d copies of the room are left, and %d rows", rooms, a.network.countRows())
		}
	})
}

func TestAPhotoFinishGoesByEachNodesOwnClock(t *testing.T) {
	for _, lead := range []time.Duration{0, time.Millisecond} {
		onTwoNodes(t, func(_ *testing.T, a, b *server) {
			ada, bob := duel(a, b)
			walk(len(route)-1, ada, bob)
			walk(1, bob)
			time.Sleep(lead)
			ada.step()
			pass(moment)
			b.wantWins(bob)
			if lead == 0 {
				a.wantWins(ada)
				ada.sees("gathering 8#1 8#1")
			} else {
				a.wantWins()
				ada.sees("gathering 8#2 8#1")
			}
		})
	}
}

func TestAWinWaitsForTheOtherNodesOutcomes(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		ada, bob := duel(a, b)
		walk(len(route)-1, ada, bob)
		for ada.view().Due.Sub(a.now()) > 2*time.Second {
			ada.Play(play.Undo)
			ada.Play(play.Redo)
			pass(time.Second)
		}
		b.cutOff(true)
		walk(1, bob)
		walk(1, ada)
		pass(3 * time.Second)
		ada.sees("gathering 8#1 7unfinished provisional")
		b.cutOff(false)
		pass(3 * time.Second)
		ada.sees("gathering 8#2 8#1")
		a.wantWins()
		b.wantWins(bob)
	})
}

func TestNodesThatOpenARoomAtOnceOpenOne(t *testing.T) {
	for _, code := range []string{"X", ""} {
		onTwoNodes(t, func(t *testing.T, a, b *server) {
			ada, bob := a.join("ada", code), b.join("bob", code)
			startRound(ada, bob)
			ada.sees("racing 0 0")
			bob.sees("racing 0 0")
			if x, y := ada.view(), bob.view(); !slices.Equal(x.Members, y.Members) || x.Quick != (code == "") {
				t.Errorf("one node has %+v, the other %+v", x, y)
			}
		})
	}
}

func TestARoomFilledFromTwoNodesHoldsEight(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		var users []*user
		for i := range race.MaxRacers + 3 {
			users = append(users, []*server{a, b}[i%2].join(fmt.Sprint(i), "X"))
		}
		pass(moment)
		seated := slices.DeleteFunc(slices.Clone(users), (*user).CrowdedOut)
		if len(seated) != race.MaxRacers {
			t.Errorf("%d are seated", len(seated))
		}
		for _, u := range users {
			if u.Held() == u.CrowdedOut() || !slices.Equal(u.view().Members, seated[0].view().Members) {
				t.Errorf("held %v, in %v", u.Held(), u.view().Members)
			}
		}
	})
}

func TestTheMakerChangesTheSetupFromItsOwnNode(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		bob := b.join("bob", "X")
		pass(moment)
		ada, setup := a.join("ada", "X"), levels.RaceSetup{Game: levels.Maze, Variant: "cat", Size: levels.LargeRaceSize}
		pass(moment)
		ada.ToggleReady()
		bob.ChooseSetup(setup)
		ada.ChooseSetup(levels.RaceSetup{Game: levels.Maze})
		bob.ToggleReady()
		pass(moment)
		if view := ada.view(); view.Stage != race.Gathering || view.RaceSetup != setup ||
			!slices.Contains(view.Members, race.Member{ID: ada.id, Ready: false}) {
			t.Errorf("the room is %+v", view)
		}
	})
}

func TestARaceOutlivesEitherNode(t *testing.T) {
	for dead := range 2 {
		onTwoNodes(t, func(_ *testing.T, a, b *server) {
			ada, bob := duel(a, b)
			walk(3, ada, bob)
			pass(moment)
			lost, survivor := []*user{ada, bob}[dead], []*user{bob, ada}[dead]
			lost.node.cutOff(true)
			walk(len(route)-3, survivor)
			pass(replica.Silence)
			survivor.sees([]string{"racing 3away 8#1", "racing 8#1 3away"}[dead])
			pass(race.FinishWindow)
			survivor.sees([]string{"gathering 3unfinished 8#1", "gathering 8#1 3unfinished"}[dead])
			survivor.node.wantWins(survivor)
			survivor.CallGhost()
			pass(moment)
			survivor.sees("countdown 0 0")
		})
	}
}

func TestARacerRejoinsThroughAnotherNode(t *testing.T) {
	for _, key := range []string{"bob", guest} {
		for _, after := range []time.Duration{time.Second, 2 * replica.Silence} {
			onTwoNodes(t, func(_ *testing.T, a, b *server) {
				ada := a.join("ada", "X")
				pass(moment)
				bob := b.join(key, "X")
				startRound(ada, bob)
				walk(3, ada, bob)
				pass(moment)
				b.cutOff(true)
				pass(after)
				bob = a.join(key, "X")
				if key == guest {
					pass(replica.Silence) // until then it might be another guest
				}
				bob.sees("racing 3 3")
				walk(len(route)-3, bob)
				walk(len(route)-3, ada)
				pass(moment)
				bob.sees("gathering 8#2 8#1")
				a.wantWins(bob)
			})
		}
	}
}

func TestANodeThatHasStartedSinceACrashReadsTheRoundButHasNoMoves(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada, bob := duel(a, b)
		walk(3, ada, bob)
		bob.Drop()
		b.Close()
		pass(moment)
		bob = a.network.start(t).join("bob", "X")
		pass(2 * time.Second)
		walk(1, bob)
		pass(moment)
		ada.sees("racing 3 1")
	})
}

func TestTheNewestConnectionTakesOverFromAnotherNode(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada, bob := duel(a, b)
		walk(3, ada, bob)
		pass(moment)
		newest := b.join("ada", "X")
		pass(moment)
		if ada.Held() || ada.CrowdedOut() || !newest.Held() {
			t.Error("the old connection keeps the seat")
		}
		walk(len(route)-3, newest)
		bob.Leave()
		pass(moment)
		newest.sees("gathering 8#1 3left")
		a.wantWins()
		b.wantWins(newest)
	})
}

func TestARaceCutInTwoEndsOnBothSidesAndGetsItsResultLater(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		ada, bob := duel(a, b)
		walk(1, ada, bob)
		pass(moment)
		a.cutOff(true)
		b.cutOff(true)
		walk(len(route)-1, bob)
		walk(len(route)-1, ada)
		pass(race.FinishWindow)
		ada.sees("gathering 8#1 1unfinished provisional")
		bob.sees("gathering 1unfinished 8#1 provisional")

		// Each side goes on with a round of its own, and sees it out when the two meet again.
		cy := a.join("cy", "X")
		bob.CallGhost()
		startRound(ada, cy)
		a.cutOff(false)
		b.cutOff(false)
		pass(3 * time.Second)
		walk(len(route), cy, bob)
		walk(len(route), ada)
		pass(replica.Silence) // b waits that long for ada's run, if a has settled the round and dropped it
		a.wantWins(cy)
		b.wantWins(bob)
		startRound(ada, bob, cy)
		ada.sees("racing 0 0 0")
		bob.sees("racing 0 0 0")
	})
}
