// Package racetest has what the tests of races share.
package racetest

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

// Route wins the Corridor.
const Route = "rrrrrrrR"

// Address is every test player's.
var Address = netip.MustParseAddr("192.0.2.1")

// Corridor returns the level of every Sokoban test race.
func Corridor() levels.Level {
	board, err := levels.Sokoban.Parse("############\n#@       $.#\n############")
	if err != nil {
		panic(err)
	}
	return levels.Describe(levels.ID{}, "Race", "", board)
}

// NewLevel is for race.Config. Its maze is won by a run of eight steps to the right, and has a cat to the left.
func NewLevel(_ context.Context, setup levels.RaceSetup) (race.Level, error) {
	game := setup.Game
	if game != levels.Maze {
		return race.Level{Level: Corridor(), Route: Route}, nil
	}
	board, err := game.Parse("################\n#C....M.......G#\n################")
	if err != nil {
		return race.Level{}, err
	}
	return race.Level{Level: levels.Describe(levels.ID{}, "Race", "", board), Route: game.Shortest(board)}, nil
}

// Expect checks a room against a summary such as "racing 3 8#1 2away": the stage, then each racer's moves and outcome.
func Expect(t testing.TB, room race.Race, want string) {
	t.Helper()
	words := []string{[...]string{"gathering", "countdown", "racing"}[room.Stage]}
	for _, r := range room.Racers {
		outcome := [...]string{
			fmt.Sprint("#", r.Place), "", "pasted", "unfinished", "left", "dropped", "withdrawn",
		}[r.Outcome]
		if r.Away && r.Outcome == race.Running {
			outcome = "away"
		}
		words = append(words, fmt.Sprint(r.Score.Moves)+outcome)
	}
	if room.Provisional && room.Stage == race.Gathering {
		words = append(words, "provisional")
	}
	if got := strings.Join(words, " "); got != want {
		t.Errorf("the room is %q, want %q", got, want)
	}
}
