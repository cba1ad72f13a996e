package rush

import (
	"strings"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/quota"
	"ssh-arcade/games/grid"
	"ssh-arcade/levels"
)

func TestALevelScoresByItsStageAndByHowNearParItWasWon(t *testing.T) {
	for _, c := range []struct{ stage, par, moves, want int }{
		{0, 8, 8, 100}, {0, 8, 10, 80}, {10, 28, 28, 200}, {10, 28, 32, 175}, {10, 28, 1000, 100},
	} {
		if got := points(c.stage, c.par, c.moves); got != c.want {
			t.Errorf("%+v: %d points", c, got)
		}
	}
}

func TestWinsAndSkipsUseTheClockUntilTimeIsUp(t *testing.T) {
	for _, game := range bothGames {
		tb := newTable(t, 1)
		r := tb.start(game)
		took := tb.win(r) + tb.win(r)
		shown(r)
		r.Skip()
		took += SkipCost + tb.win(r)
		if view := shown(r); view.Score != 100+110+130 || view.Left != Length-took || view.Worth != 140 {
			t.Errorf("%s: score %d with %v left, on a level worth %d", game.Name, view.Score, view.Left, view.Worth)
		}
		tb.advance(Length - took)
		tb.walk(r, r.level.route, 0)
		r.Leave()
		got, end := tb.recorded, r.Poll().Ending
		if end != TimeUp || len(got) != 1 || got[0].Score != 340 || got[0].Levels != 3 || got[0].Game != game.Name {
			t.Errorf("%s: ending %v, recorded %+v", game.Name, end, got)
		}
	}
}

func TestStepsQueuedPastTheEndDoNotWin(t *testing.T) {
	tb := newTable(t, 1)
	r := tb.start(levels.Maze)
	shown(r)
	route := r.level.route
	tb.advance(Length - time.Duration(len(route)-3)*100*time.Millisecond - 40*time.Millisecond)
	tb.walk(r, route[:len(route)-3], 100*time.Millisecond)
	tb.walk(r, route[len(route)-3:], time.Millisecond)
	tb.advance(time.Second)
	if view := r.Poll(); view.Ending != TimeUp || view.Score != 0 || view.Laps[0].Moves != len(route)-2 {
		t.Errorf("ending %v with %d, at move %d of %d", view.Ending, view.Score, view.Laps[0].Moves, len(route))
	}
}

func TestUndoneMovesCostOnlyTime(t *testing.T) {
	tb := newTable(t, 1)
	r := tb.start(levels.Sokoban)
	shown(r)
	tb.walk(r, r.level.route[:3], time.Second)
	r.Do(play.Restart)
	took := tb.win(r)
	if lap := r.Poll().Laps[0]; lap.Points != 100 || lap.Took != took+3*time.Second {
		t.Errorf("%d points in %v", lap.Points, lap.Took)
	}
}

func TestAHeldRedoKeyIsNoPaste(t *testing.T) {
	tb := newTable(t, 1)
	r := tb.start(levels.Sokoban)
	for range 8 {
		tb.win(r)
	}
	shown(r)
	route := r.level.route
	tb.walk(r, route[:len(route)-1], 200*time.Millisecond)
	r.Do(play.Restart)
	for range 3 * len(route) {
		tb.advance(10 * time.Millisecond)
		r.Do(play.Redo)
	}
	tb.walk(r, route[len(route)-1:], 200*time.Millisecond)
	if laps := r.Poll().Laps; len(laps) != 9 || laps[8].Outcome != Won {
		t.Errorf("%d laps, the last with outcome %d", len(laps), laps[len(laps)-1].Outcome)
	}
}

func TestARouteSentAtOnceScoresNothing(t *testing.T) {
	for _, game := range bothGames {
		tb := newTable(t, 1)
		r := tb.start(game)
		shown(r)
		tb.advance(5 * time.Second)
		tb.walk(r, r.level.route, 0)
		tb.advance(time.Second)
		if view := shown(r); view.Score != 0 || len(view.Laps) != 1 || view.Laps[0].Outcome != TooFast {
			t.Errorf("%s: score %d, laps %+v", game.Name, view.Score, view.Laps)
		}
	}
}

func TestAKeyStillHeldFromTheLastLevelDoesNotMoveInTheNext(t *testing.T) {
	tried := 0
	for seed := range 12 {
		tb := newTable(t, seed)
		r := tb.start(levels.Sokoban)
		tb.win(r)
		held := r.keys.dir
		if state := shown(r).State; state.Tile(state.Player().Step(held)) != grid.Floor {
			continue
		}
		tried++
		key := string(held.Letter())
		tb.walk(r, strings.Repeat(key, 20), 30*time.Millisecond)
		whileHeld := r.Poll().Position.Score.Moves
		tb.walk(r, key, repeatGap)
		if again := r.Poll().Position.Score.Moves; whileHeld != 0 || again != 1 {
			t.Errorf("seed %d: %d moves while held, and %d once pressed again", seed, whileHeld, again)
		}
	}
	if tried == 0 {
		t.Error("no seed had room to move")
	}
}

func TestHoldingTheSkipKeySkipsOneLevel(t *testing.T) {
	// The usual delays before a key repeats.
	for _, delay := range []time.Duration{250 * time.Millisecond, 500 * time.Millisecond, 660 * time.Millisecond} {
		tb := newTable(t, 1)
		r := tb.start(levels.Maze)
		press := func(after time.Duration) (skipped int) {
			tb.advance(after)
			shown(r)
			r.Skip()
			return len(r.Poll().Laps)
		}
		press(0)
		press(delay)
		for range 30 {
			press(30 * time.Millisecond)
		}
		if held, again := press(30*time.Millisecond), press(repeatGap); held != 1 || again != 2 {
			t.Errorf("after a delay of %v, %d skipped while held, and %d once pressed again", delay, held, again)
		}
	}
}

func TestAWaitForALevelCostsNoTimeAndALongOneCutsTheRushShort(t *testing.T) {
	tb := newTable(t, 1)
	tb.failing.Store(true)
	r := tb.start(levels.Maze)
	tb.advance(maxWait)
	waiting := r.Poll()
	tb.failing.Store(false)
	if view := shown(r); waiting.Playing() || view.Left != Length || !view.Playing() {
		t.Fatalf("%v left after the wait", view.Left)
	}
	tb.failing.Store(true)
	for r.Poll().Ending == NotOver {
		r.Skip()
		tb.advance(maxWait + 1)
	}
	if ending := r.Poll().Ending; ending != CutShort || len(tb.recorded) != 0 {
		t.Errorf("ending %v, recorded %+v", ending, tb.recorded)
	}
}

func TestUsingUpOnesQuotaStopsTheLevelsButCannotStrikeOutARush(t *testing.T) {
	tb := newTable(t, 1)
	tb.who.Searched(false, time.Hour)
	r := tb.start(levels.Maze)
	for range 3 {
		tb.advance(maxWait * 2 / 3)
		for excused := false; !excused; time.Sleep(time.Millisecond) {
			r.mu.Lock()
			excused = r.waitingSince.Equal(tb.config.Now())
			r.mu.Unlock()
		}
	}
	if view := r.Poll(); view.Ending != NotOver || tb.made.Load() != 0 {
		t.Errorf("ending %v, with %d levels made", view.Ending, tb.made.Load())
	}
}

func TestAShutdownCutsShortOnlyARushThatHasTimeLeft(t *testing.T) {
	for played, want := range map[time.Duration]int{Length - 1: 0, Length: 1} {
		tb := newTable(t, 1)
		r := tb.start(levels.Sokoban)
		shown(r)
		tb.advance(played)
		tb.Stopping()
		r.Close()
		if len(tb.recorded) != want {
			t.Errorf("after %v: recorded %+v", played, tb.recorded)
		}
	}
}

func TestStartingAndLeavingInALoopIsBounded(t *testing.T) {
	tb := newTable(t, 1)
	var refusal error
	for refusal == nil && len(tb.recorded) < 1000 {
		var r *Rush
		r, refusal = tb.Start(t.Context(), tb.who, tb.share, levels.Maze)
		if refusal == nil {
			shown(r)
			r.Close()
		}
	}
	started, made := len(tb.recorded), int(tb.made.Load())
	if started != 40 || !strings.Contains(refusal.Error(), "too many rushes") || made > started*(ahead+2) {
		t.Errorf("%d rushes and %d levels before: %v", started, made, refusal)
	}
	if len(tb.running) != 0 || len(tb.OpenSeals()) != 0 {
		t.Errorf("%d rushes and %d seals are left", len(tb.running), len(tb.OpenSeals()))
	}
}

func TestARushGoesOnWithoutReplaysOnceMemoryIsRefused(t *testing.T) {
	tb := newTable(t, 1)
	machine := quota.NewMachine()
	tb.share = machine.Share(tb.who.Address)
	r := tb.start(levels.Maze)
	tb.win(r)
	for size := 1 << 24; size > 0; size /= 2 {
		_ = tb.share.Hold().Set(size) // takes all that is left
	}
	full := machine.Held()
	tb.win(r)
	laps := r.Poll().Laps
	r.Close()
	if laps[0].Level.Board == nil || laps[1].Level.Board != nil || tb.recorded[0].Score != 210 {
		t.Errorf("laps %+v", laps)
	}
	if freed := full - machine.Held(); freed != playBytes+laps[0].bytes() {
		t.Errorf("closing freed %d bytes", freed)
	}
}
