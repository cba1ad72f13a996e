package cluster

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

func TestNodesRecoverFromAnyLosses(t *testing.T) {
	winners := 0
	// In 80, a winner moves on while the node that gives the result is cut off.
	for _, seed := range []uint64{0, 1, 2, 3, 4, 80} {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			onTwoNodes(t, func(t *testing.T, a, b *server) {
				nodes := []*server{a, b, a.network.start(t)}
				a.network.set(func() { a.network.loss = 0.2 })
				users := playAtRandom(nodes, rand.New(rand.NewPCG(seed, 0)))
				a.network.set(func() { a.network.loss = 0 })
				for _, n := range nodes {
					n.cutOff(false)
				}
				pass(2 * race.UntimedLimit)
				wantAgreement(t, nodes)
				winners += wantEachWinOnce(t, nodes)
				wantEachRoundRatedAlike(t, nodes)
				wantNextRound(t, nodes, users)
				for _, u := range users {
					u.Leave()
				}
				pass(race.UntimedLimit)
				if slices.ContainsFunc(nodes, func(n *server) bool { return n.rooms.Count() > 0 }) {
					t.Error("the room stays")
				}
			})
		})
	}
	if winners == 0 {
		t.Error("nobody has won a round")
	}
}

// playAtRandom has five players do things at random in room X, while nodes come and go.
func playAtRandom(nodes []*server, dice *rand.Rand) []*user {
	users := make([]*user, 5)
	for range 1500 {
		i, n := dice.IntN(len(users)), nodes[dice.IntN(len(nodes))]
		switch u, roll := users[i], dice.IntN(300); {
		case u == nil || roll < 5:
			users[i] = n.join(fmt.Sprint(i), "X")
			if u != nil {
				u.Drop()
			}
		case roll < 7:
			u.ChooseSetup(levels.RaceSetup{Game: levels.Maze})
		case roll < 9:
			u.CallGhost()
		case roll < 15:
			n.cutOff(dice.IntN(3) == 0)
		case roll < 16:
			pass(time.Duration(dice.IntN(40)) * time.Second)
		case roll < 25:
			u.ToggleReady()
		case roll < 75:
			u.getReady()
		default:
			u.step()
		}
		pass(time.Duration(dice.IntN(200)) * time.Millisecond)
	}
	return users
}

func (u *user) getReady() {
	if !slices.Contains(u.view().Members, race.Member{ID: u.id, Ready: true}) {
		u.ToggleReady()
	}
}

func wantAgreement(t *testing.T, nodes []*server) {
	t.Helper()
	summary := func(view race.Race) string {
		text := fmt.Sprint(view.Stage, view.Round, view.RaceSetup, view.Members, view.Match)
		for _, r := range view.Racers {
			if !r.Ghost { // which each node moves for itself
				text += fmt.Sprint(r.ID, r.Outcome, r.Score, r.Place)
			}
		}
		return text
	}
	want := summary(nodes[0].roomX().Get())
	for _, n := range nodes {
		if view := n.roomX().Get(); summary(view) != want || view.Stage != race.Gathering || view.Provisional {
			t.Errorf("one node has\n%s, another\n%s, where provisional is %v", want, summary(view), view.Provisional)
		}
	}
}

func wantNextRound(t *testing.T, nodes []*server, users []*user) {
	t.Helper()
	next := nodes[0].roomX().Get().Round + 1
	for _, u := range users {
		u.getReady()
	}
	pass(race.ReadyWindow + race.CountdownTime + moment)
	for _, n := range nodes {
		if view := n.roomX().Get(); view.Stage != race.Racing || view.Round != next {
			t.Errorf("round %d is at stage %d, want round %d under way", view.Round, view.Stage, next)
		}
	}
}

// winners returns those whom a result gives a win.
func winners(r *race.Result) (ids []player.ID) {
	for _, run := range r.Runs {
		beats := func(other race.RunResult) bool {
			return other.Outcome == race.Finished && other.Score.Time < run.Score.Time
		}
		if r.People >= 2 && run.Node != "" && run.Outcome == race.Finished && !slices.ContainsFunc(r.Runs, beats) {
			ids = append(ids, run.ID)
		}
	}
	return ids
}

// wantEachWinOnce returns the number of players who have won.
func wantEachWinOnce(t *testing.T, nodes []*server) int {
	t.Helper()
	due, credited, network := map[player.ID]int{}, map[player.ID]int{}, nodes[0].network
	network.set(func() {
		for _, row := range network.results {
			for _, id := range winners(decode[race.Result](row)) {
				due[id]++
			}
		}
		for _, n := range nodes {
			for _, id := range n.wins {
				credited[id]++
			}
		}
	})
	if !maps.Equal(credited, due) {
		t.Errorf("the wins are %v, and the results give %v", credited, due)
	}
	return len(due)
}
