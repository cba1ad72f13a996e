package quality_test

import (
	"math"
	"strings"
	"testing"

	"ssh-arcade/games/sokoban"
	"ssh-arcade/levels/internal/sokobanpack/quality"
)

func board(t *testing.T, rows ...string) *sokoban.Level {
	t.Helper()
	level, err := sokoban.Parse(strings.Join(rows, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestOrdersPerWin(t *testing.T) {
	for want, level := range map[float64]*sokoban.Level{
		1:           board(t, "#####", "#@$.#", "# $.#", "# $.#", "#####"),
		2:           board(t, "#######", "#@$ ..#", "# $ ###", "# $ . #", "#   ###", "#######"),
		6:           board(t, "#########", "#    ####", "#@$$$...#", "#    ####", "#########"),
		math.Inf(1): board(t, "#####", "#.@$#", "#####"),
	} {
		if got := quality.OrdersPerWin(level); got != want {
			t.Errorf("got %v, want %v, for\n%s", got, want, level.Text())
		}
	}
}

func TestDoors(t *testing.T) {
	// The way to the third chamber is a passage, and too long for a door.
	level := board(t,
		"##############",
		"#   #   ##   #",
		"#@$   .      #",
		"#   #   ##   #",
		"##############")
	doors, chambers := quality.Doors(level)
	if len(doors) != 1 || doors[0].X != 4 || chambers != 2 {
		t.Errorf("got doors %v between %d chambers", doors, chambers)
	}
	if figures, err := quality.Measure(level, "RRRR"); err != nil || figures.DoorPushes != 1 {
		t.Errorf("got %+v (error: %v)", figures, err)
	}
}
