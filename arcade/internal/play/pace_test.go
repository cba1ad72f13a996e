package play

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
	"ssh-arcade/games/maze"
	"ssh-arcade/levels"
)

const ms = time.Millisecond

var noon = time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)

func started(t *testing.T, text string, limit time.Duration) *Attempt {
	t.Helper()
	board, err := maze.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	level := levels.Describe(levels.ID{}, "", "", board)
	attempt := NewAttempt(level, Conditions{Limit: limit, MaxMoves: MaxMoves})
	attempt.Start(noon)
	return attempt
}

// press takes a letter of a route for a step, and its capital for a glide.
func press(a *Attempt, key rune, at time.Duration) {
	d, _ := grid.DirOf(key)
	if key < 'a' {
		a.Do(Glide(d), noon.Add(at))
	} else {
		a.Do(Step(d), noon.Add(at))
	}
}

func TestWhichKeysCutARunShort(t *testing.T) {
	const (
		fork   = "########.#\n#M.......#\n########G#\n"
		hook   = "#######\n#M....#\n#####.#\n###...#\n###.###\n###G###\n"
		larder = "#########\n#GM....o#\n#########\n"
	)
	for _, c := range []struct {
		name, maze, keys string
		gap              time.Duration
		want             string
	}{
		{"a step back", fork, "Rl", 70 * ms, "rrrl"},
		{"a run back", fork, "RL", 70 * ms, "rrrlll"},
		{"a step that is no use at the end", fork, "Rr", 70 * ms, "rrrr"},
		{"a step for the junction", fork, "Rd", 70 * ms, "rrrrrrrd"},
		{"a run for the junction", fork, "RD", 70 * ms, "rrrrrrrd"},
		{"a key behind one that waits", fork, "Rud", 70 * ms, "rrrrrrrud"},
		{"a key that came with the run", fork, "Rl", 0, "rrrrrrrl"},
		{"a held key, round a bend", hook, "RRRRRRRRR", 33 * ms, "rrrrddlldd"},
		{"the way back from a cheese", larder, "RL", 70 * ms, "rrrrrllllll"},
	} {
		attempt := started(t, c.maze, time.Minute)
		for i, key := range c.keys {
			press(attempt, key, time.Duration(i)*c.gap)
		}
		attempt.Finish()
		if got := attempt.Log().Route(); got != c.want || attempt.Position().Score.Moves != len(got) {
			t.Errorf("%s: %q with %+v, want %q", c.name, got, attempt.Position().Score, c.want)
		}
	}
}

func TestWhatIsSeenIsWhatTheLogGives(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(50) {
		board, _ := maze.Generate(19, 9, seed)
		attempt, at := started(t, board.Text(), time.Minute), time.Duration(0)
		seen := map[time.Duration]Position{}
		for range 200 {
			at += time.Duration(dice.IntN(4)*dice.IntN(40)) * ms
			press(attempt, rune("lurdLURD"[dice.IntN(8)]), at)
			at += ms
			attempt.Advance(noon.Add(at))
			seen[at] = attempt.Position()
			at += ms
		}
		if _, err := games.Replay(board, attempt.Log()); err != nil {
			t.Fatal(err)
		}
		steps := attempt.Log().Paced(30 * ms)
		playback := games.NewPlayback(board, steps)
		for at, position := range seen {
			playback.Seek(position.Score.Moves)
			next, more := playback.Next()
			if playback.Score() != position.Score || playback.State().Player() != position.State.Player() ||
				position.Score.Time > at || more && next.At() <= at {
				t.Fatalf("seed %d at %v: saw %+v, want %+v", seed, at, position.Score, playback.Score())
			}
		}
	}
}

func TestTheLimitGoesByTheStepsAndBoundsTheQueue(t *testing.T) {
	corridor := "M" + strings.Repeat(".", 9) + "G"
	for key, want := range map[time.Duration]Phase{729 * ms: Won, 730 * ms: TimeUp} {
		attempt, late := started(t, corridor, time.Second), noon.Add(time.Hour)
		press(attempt, 'R', key)
		if attempt.Phase(late) != Playing || !attempt.Advance(late) || attempt.Phase(late) != want {
			t.Errorf("a run from %v ends in phase %d", key, attempt.Phase(late))
		}
	}
	attempt := started(t, corridor, time.Second)
	for _, key := range strings.Repeat("rl", 5000) {
		press(attempt, key, 0)
	}
	if queued := len(attempt.Log()); queued != 35 {
		t.Errorf("%d steps are held for one second", queued)
	}
}

func TestBeingCaughtEndsTheRunWhenItHappens(t *testing.T) {
	attempt := started(t, "#########\n#M....C.#\n#######G#\n", time.Minute)
	for _, key := range "rrrrrr" {
		press(attempt, key, 0)
	}
	if phase := attempt.Phase(noon); phase != Playing {
		t.Errorf("the phase is %d before the mouse has met the cat", phase)
	}
	late := noon.Add(time.Hour)
	attempt.Advance(late)
	if attempt.Phase(late) != Lost || attempt.Do(Step(grid.Left), late) || attempt.Verdict() == nil ||
		attempt.Remaining(late) != time.Minute-attempt.Position().Score.Time {
		t.Errorf("phase %d, %v left, verdict %v", attempt.Phase(late), attempt.Remaining(late), attempt.Verdict())
	}
}
