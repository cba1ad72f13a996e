package cluster

import (
	"testing"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func TestAMouseOfAnotherNodeRunsStepByStep(t *testing.T) {
	onTwoNodes(t, func(t *testing.T, a, b *server) {
		ada := a.join("ada", "X")
		ada.ChooseSetup(levels.RaceSetup{Game: levels.Maze})
		pass(moment)
		bob := b.join("bob", "X")
		pass(2 * time.Second)
		ada.ToggleReady()
		bob.ToggleReady()
		pass(moment + race.CountdownTime + time.Second)

		ada.Play(play.Glide(grid.Right))
		for last, wait := 0, time.Second; wait > 0; wait -= 10 * time.Millisecond {
			pass(10 * time.Millisecond)
			seen := bob.Race().Get().Racers[0].Score.Moves
			if seen < last || last > 0 && seen > last+1 || last == 0 && seen == 8 {
				t.Errorf("the mouse jumps from step %d to %d", last, seen)
			}
			last = seen
		}
		bob.sees("racing 8#1 0")
		for range 5 {
			bob.Play(play.Step(grid.Left))
		}
		pass(time.Second + moment)
		ada.sees("gathering 8#1 3unfinished")
		bob.sees("gathering 8#1 3unfinished")
		if !ada.view().Racers[1].Lost() || ada.view().Racers[0].Score != bob.view().Racers[0].Score {
			t.Errorf("the nodes have %+v and %+v", ada.view().Racers, bob.view().Racers)
		}
		a.wantWins(ada)
	})
}
