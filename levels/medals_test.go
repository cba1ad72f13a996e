package levels

import (
	"testing"
	"time"

	"ssh-arcade/games/maze"
)

const ms = time.Millisecond

func mazeOf(t *testing.T, text string) *maze.Level {
	t.Helper()
	board, err := maze.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestMedalsFollowFromParAndTurns(t *testing.T) {
	const bends = "#######\n#M..#.#\n###.#.#\n###...#\n###.#G#\n#######\n" // 7 moves and 3 keys
	for name, c := range map[string]struct {
		text string
		want Medals
	}{
		"plain":       {bends, Medals{0, 5500 * ms, 2800 * ms, 1700 * ms, 1100 * ms}},
		"dark":        {"Dark: 1\n" + bends, Medals{0, 9000 * ms, 4500 * ms, 2700 * ms, 1800 * ms}}, // and a key more
		"tight limit": {"Time: 2\n" + bends, Medals{0, 2000 * ms, 2000 * ms, 1700 * ms, 1100 * ms}},
		"no route":    {"M#G\n", Medals{}},
	} {
		if got := Describe(ID{}, "", "", mazeOf(t, c.text)).Medals; got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestATimeEarnsTheBestMedalThatItMeets(t *testing.T) {
	medals := MedalsFor(2*time.Second, time.Minute)
	for took, want := range map[time.Duration]Medal{
		2000 * ms: AuthorMedal, 2001 * ms: Gold, 3000 * ms: Gold, 5000 * ms: Silver, 10000 * ms: Bronze, 10001 * ms: NoMedal,
	} {
		if got := medals.Earned(took); got != want {
			t.Errorf("%v earns %v, want %v", took, got, want)
		}
	}
	if got := (Medals{}).Earned(0); got != NoMedal {
		t.Errorf("a level without medals gives %v", got)
	}
}

func TestGoldNeverAsksForMoreThanFiveKeysASecond(t *testing.T) {
	for _, pack := range Maze.Endless {
		for seed := range 5 {
			level, err := pack.level(ID{Pack: pack.Pack, Number: seed + 1})
			if err != nil {
				t.Fatal(err)
			}
			keys := turns(level.Board.Start(), Maze.Shortest(level.Board))
			if needed := time.Duration(keys)*200*ms + time.Duration(level.Par)*30*ms; level.Medals[Gold] < needed {
				t.Errorf("%s: gold is %v, and %d keys take %v", level.ID, level.Medals[Gold], keys, needed)
			}
		}
	}
}
