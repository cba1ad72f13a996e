package backend

import (
	"context"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/games"
)

// Shortcut is a shorter way to win than a player's own. How much it saves is no
// help, so that is all that it tells; the route comes only from Coach.Reveal.
type Shortcut struct {
	// Saves is a number of moves, and zero if no shorter route was found.
	Saves int
	route string
}

// Bytes returns the memory that a shortcut holds.
func (s Shortcut) Bytes() int { return len(s.route) }

// Shorten looks briefly for a shorter route near one that has won.
func (co *Coach) Shorten(ctx context.Context, won string) Shortcut {
	if c := co.client; c.ParProved(co.level.Info) && len(won) <= c.Par(co.level.Info) {
		return Shortcut{}
	}
	if route := co.adviser.Shorten(ctx, won); len(route) < len(won) {
		return Shortcut{len(won) - len(route), route}
	}
	return Shortcut{}
}

// Reveal returns the route of a shortcut, which is help just as a hint is.
func (co *Coach) Reveal(shortcut Shortcut) (Replay, error) {
	attempt, err := games.Follow(co.level.Board, shortcut.route)
	if err == nil {
		err = co.client.terms(co.level).Use(fairplay.Hint)
	}
	if err != nil {
		return Replay{}, err
	}
	return Replay{Level: co.level, Log: attempt.Log(), Who: "a shorter route"}, nil
}
