package levels

import (
	"context"

	"ssh-arcade/games"
	"ssh-arcade/games/grid"
)

// Solver reasons about the positions of one level. It is safe for concurrent use.
type Solver interface {
	// Bytes returns about how much memory it takes.
	Bytes() int
	// Fingerprint is equal for positions that need the same advice.
	Fingerprint(state games.State) [32]byte
	// Glance finds the losses that can be seen on every key.
	Glance(state games.State) (Loss, bool)
	// Examine looks for any loss, for about 100 ms. Neither ever raises a false alarm.
	Examine(ctx context.Context, state games.State) (Loss, bool)
	// Solve looks for a win, or for the shortest, within a number of bytes.
	Solve(ctx context.Context, state games.State, shortest bool, memory int) (route string, verdict Verdict)
	// Shorten returns a win from the start in no more moves than the one given. It stops after an
	// amount of work, and keeps within a number of bytes.
	Shorten(ctx context.Context, route string, work, memory int) string
}

// ShortenWork is about a second of Solver.Shorten.
const ShortenWork = 120_000_000

// Loss is why a position cannot be won.
type Loss struct {
	// Reason is a few words, in lower case.
	Reason string
	// Squares hold the pieces at fault, where those are known.
	Squares []grid.Point
}

// NoWay is the loss that a search has proved, which blames no piece.
var NoWay = Loss{Reason: "no way to win from here"}

// Verdict is what a search has found. Any but Unknown is a proof.
type Verdict uint8

// The verdicts.
const (
	Unknown Verdict = iota
	Winnable
	Unwinnable
)
