package backend

import (
	"context"

	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Coach says when a position is lost, which is no help, and gives hints.
type Coach struct {
	client  *Client
	level   levels.Level
	adviser search.Adviser
}

// Coach returns one for a level, or nil if its game has no solver.
func (c *Client) Coach(level levels.Level) *Coach {
	if level.Game.NewSolver == nil {
		return nil
	}
	return &Coach{c, level, c.s.Search.Adviser(level)}
}

// Glance finds the losses that take no search.
func (co *Coach) Glance(state games.State) (levels.Loss, bool) { return co.adviser.Glance(state) }

// Examine finds any loss that it can prove.
func (co *Coach) Examine(ctx context.Context, state games.State) (levels.Loss, bool) {
	return co.adviser.Examine(ctx, state)
}

// Hint returns the next push. Only one that is found makes the player assisted.
func (co *Coach) Hint(ctx context.Context, state games.State) (search.Hint, error) {
	terms := co.client.terms(co.level)
	if err := terms.Refusal(fairplay.Hint); err != nil {
		return search.Hint{}, err
	}
	hint, err := co.adviser.Hint(ctx, state)
	if err == nil && hint.Verdict == levels.Winnable {
		err = terms.Use(fairplay.Hint)
	}
	if err != nil {
		return search.Hint{}, err
	}
	return hint, nil
}

// ProvePar looks for the par of a level that has none, if the solver is idle.
func (co *Coach) ProvePar(ctx context.Context) { co.client.s.Pars.Settle(ctx, co.level) }

// Study is a level whose routes the player may look at.
type Study struct {
	levels.Level
	pool *search.Pool
}

// Study opens a level's routes.
func (c *Client) Study(level levels.Level) (Study, error) {
	if err := c.terms(level).Use(fairplay.Routes); err != nil {
		return Study{}, err
	}
	return Study{level, c.s.Search}, nil
}

// Count returns the number of routes, or a lower bound.
func (s Study) Count(ctx context.Context) (levels.RouteCount, error) {
	return s.pool.CountRoutes(ctx, s.Level)
}

// Search runs a short piece of work, such as listing one route, in its turn.
func (s Study) Search(ctx context.Context, work func()) error { return s.pool.Quickly(ctx, work) }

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
