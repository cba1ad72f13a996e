package cluster

import (
	"slices"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/race"
)

// wantRated checks the rounds that a node has handed over, each by its racers from first to last.
func (n *server) wantRated(want ...[]*user) {
	n.t.Helper()
	n.network.set(func() {
		if !slices.EqualFunc(n.rated, want, func(round ratedRound, users []*user) bool {
			return slices.EqualFunc(round.places, users, func(p race.Placing, u *user) bool { return p.ID == u.id })
		}) {
			n.t.Errorf("rated %v, want %d rounds of other places", n.rated, len(want))
		}
	})
}

// wantEachRoundRatedAlike checks that no two nodes give one round different places, and that none is passed over.
func wantEachRoundRatedAlike(t *testing.T, nodes []*server) {
	t.Helper()
	places, network := map[string][]race.Placing{}, nodes[0].network
	network.set(func() {
		for _, n := range nodes {
			for _, round := range n.rated {
				if before, seen := places[round.id]; seen && !slices.Equal(before, round.places) {
					t.Errorf("round %s has the places %v and %v", round.id, before, round.places)
				}
				places[round.id] = round.places
			}
		}
		due := 0
		for _, row := range network.results {
			result := decode[race.Result](row)
			unrated := func(run race.RunResult) bool { return run.Node == "" || run.Outcome == race.Withdrawn }
			runs := slices.DeleteFunc(result.Runs, unrated)
			gone := func(run race.RunResult) bool { return run.Outcome == race.Left || run.Outcome == race.Dropped }
			tells := func(run race.RunResult) bool { return run.Score.Moves > 0 || gone(run) != gone(runs[0]) }
			if !result.CutShort && len(runs) >= 2 && slices.ContainsFunc(runs, tells) {
				due++
			}
		}
		if len(places) != due {
			t.Errorf("%d rounds are rated, of %d", len(places), due)
		}
	})
}

func TestAMatchIsScoredAndRatedAlikeOnEveryNode(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada, bob := a.join("ada", "X"), b.join("bob", "X")
		rounds := [][]*user{{bob, ada}, {ada, bob}, {bob, ada}, {bob, ada}}
		for _, order := range rounds {
			startRound(order...)
			walk(len(route), order[0])
			walk(len(route), order[1])
		}
		late := a.network.start(t)
		pass(2 * time.Second)
		for _, n := range []*server{a, b, late} {
			match := n.roomX().Get().Match
			if winner, decided := match.Winner(); !decided || winner != bob.id || match.Wins(ada.id) != 1 {
				t.Errorf("the match is %v", match)
			}
		}
		a.wantRated(rounds...)
		b.wantRated(rounds...)
		late.wantRated()
	})
}

func TestARacerWhoDropsFromAnotherNodeIsLast(t *testing.T) {
	onTwoNodes(t, func(_ *testing.T, a, b *server) {
		ada, bob := duel(a, b)
		ada.Drop()
		pass(race.UntimedLimit)
		bob.sees("gathering 0dropped 0unfinished")
		a.wantRated([]*user{bob, ada})
		b.wantRated([]*user{bob, ada})
	})
}

func TestARoundIsNotRatedIfANodeGoesWithARacer(t *testing.T) {
	for _, crash := range []bool{false, true} {
		onTwoNodes(t, func(t *testing.T, a, b *server) {
			ada, bob := duel(a, b)
			walk(len(route), ada)
			if crash {
				b.cutOff(true)
			} else {
				b.rooms.Stopping()
				bob.Drop()
				b.Close()
			}
			pass(race.FinishWindow + replica.Silence)
			b.cutOff(false)
			pass(replica.Silence)
			if view := ada.view(); view.Stage != race.Gathering || !view.CutShort {
				t.Errorf("the room is %+v", view)
			}
			a.wantRated()
			b.wantRated()
		})
	}
}
