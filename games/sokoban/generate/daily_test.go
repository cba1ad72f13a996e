package generate_test

import (
	"testing"

	"ssh-arcade/games/grid"
	"ssh-arcade/games/sokoban/generate"
)

// A server that is upgraded in the middle of a day must keep that day's level.
func TestDailyKeepsItsLevel(t *testing.T) {
	const par, want = 98, `
 #####
 #.  ####
##    $@#
#...$#$.#
#  $   $#
#####   #
    #####
`
	level, route, err := generate.Daily(t.Context(), [32]byte{27})
	if err != nil {
		t.Fatal(err)
	}
	if got := "\n" + level.Text(); got != want || len(route) != par {
		t.Errorf("got par %d for%swant %d for%s", len(route), got, par, want)
	}
}

func TestDailyIsWinnableAndOfMediumDifficulty(t *testing.T) {
	if testing.Short() {
		t.Skip("makes several levels at full size")
	}
	seen := map[string]bool{}
	for day := range byte(3) {
		level, route, err := generate.Daily(t.Context(), [32]byte{31: day})
		if err != nil {
			t.Fatal(err)
		}
		state := level.Start()
		for _, letter := range route {
			d, _ := grid.DirOf(letter)
			state, _ = state.Step(d)
		}
		if stints := fewestStints(level); !state.Won() || stints < 10 || stints > 13 || seen[level.Text()] {
			t.Errorf("day %d is a repeat, is not won by %s, or takes %d stints:\n%s", day, route, stints, level.Text())
		}
		seen[level.Text()] = true
		checkTidy(t, level)
	}
}

func BenchmarkDaily(b *testing.B) {
	b.ReportAllocs()
	var seed [32]byte
	for b.Loop() {
		seed[0]++
		if _, _, err := generate.Daily(b.Context(), seed); err != nil {
			b.Fatal(err)
		}
	}
}
