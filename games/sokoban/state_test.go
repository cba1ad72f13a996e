package sokoban_test

import (
	"testing"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban"
)

func play(t *testing.T, level *sokoban.Level, route string) *sokoban.State {
	t.Helper()
	attempt, err := games.Follow(level, route)
	if err != nil {
		t.Fatal(err)
	}
	return attempt.State().(*sokoban.State)
}

func checkBlocked(t *testing.T, state *sokoban.State, d grid.Dir) {
	t.Helper()
	if _, outcome := state.Step(d); outcome != games.Blocked {
		t.Errorf("%c from %v is not blocked", d.Letter(), state.Player())
	}
}

func TestPushesAndNeverPulls(t *testing.T) {
	level := parse(t, "########|#@$ .  #|########")
	for route, want := range map[string][]grid.Tile{
		"r":    {grid.Floor, grid.Player, grid.Box, grid.Goal, grid.Floor},
		"rl":   {grid.Player, grid.Floor, grid.Box, grid.Goal, grid.Floor},
		"rlrr": {grid.Floor, grid.Floor, grid.Player, grid.BoxOnGoal, grid.Floor},
	} {
		state := play(t, level, route)
		for i, tile := range want {
			if got := state.Tile(grid.Point{X: i + 1, Y: 1}); got != tile {
				t.Errorf("after %s, column %d shows %d, want %d", route, i+2, got, tile)
			}
		}
	}
}

func TestBoxStopsAtAnotherBoxAndAtAWall(t *testing.T) {
	start := play(t, parse(t, "########|#$@$$ .#|#   .. #|########"), "")
	checkBlocked(t, start, grid.Right)
	checkBlocked(t, start, grid.Left)
	checkBlocked(t, start, grid.Up)
}

func TestWonOnlyWhenEveryGoalHoldsABox(t *testing.T) {
	level := parse(t, "#######|# .$@ #|#   $ #|#   . #|#######")
	for route, astray := range map[string]int{"": 2, "l": 1, "ll": 2, "lrd": 0} {
		if state := play(t, level, route); state.Astray() != astray || state.Won() != (astray == 0) {
			t.Errorf("after %q: %d astray, won %v", route, state.Astray(), state.Won())
		}
	}
	if state := play(t, level, "ll"); state.Tile(state.Player()) != grid.PlayerOnGoal {
		t.Error("the goal under the player does not show")
	}
}

func TestLevelThatStartsSolvedTakesAPush(t *testing.T) {
	level := parse(t, "#######|#     #|#@*   #|#######")
	for route, won := range map[string]bool{"": false, "ud": false, "r": false, "rurrdl": true} {
		if got := play(t, level, route).Won(); got != won {
			t.Errorf("after %q: won %v", route, got)
		}
	}
	pushed, outcome := level.Start().Step(grid.Right)
	if pushed.Unstep(grid.Right, outcome).Won() {
		t.Error("undoing the only push wins")
	}
}

func TestGlideAndWalkToPushNothing(t *testing.T) {
	start := play(t, parse(t, "#######|#@  $.#|# #   #|#######"), "")
	for d, want := range map[grid.Dir]string{grid.Right: "rr", grid.Down: "d", grid.Left: ""} {
		if got := grid.Letters(start.Glide(d)); got != want {
			t.Errorf("Glide(%c) = %q, want %q", d.Letter(), got, want)
		}
	}
	if walk, ok := start.WalkTo(grid.Point{X: 5, Y: 1}); !ok || grid.Letters(walk) != "rrdrru" {
		t.Errorf("the walk round the box is %q, %v", grid.Letters(walk), ok)
	}
	if _, ok := start.WalkTo(grid.Point{X: 4, Y: 1}); ok {
		t.Error("walked onto a box")
	}
}

func TestPushMustBeMarkedInALog(t *testing.T) {
	if _, err := games.Replay(parse(t, "#####|#@$.#|#####"), games.Log{{Dir: grid.Right}}); err == nil {
		t.Error("a push passed as a walk")
	}
}
