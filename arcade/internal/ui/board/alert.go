package board

import (
	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Alert notices a position that is plainly lost. It makes no search, which
// against the clock would be help that a player on a busier node gets later.
type Alert struct {
	Lost bool

	level levels.Key
	coach *backend.Coach
	seen  games.State
}

// Notice looks at a position, unless it has just done so.
func (a *Alert) Notice(c *backend.Client, level levels.Level, state games.State) {
	if level.Key != a.level {
		*a = Alert{level: level.Key, coach: c.Coach(level)}
	}
	if a.coach != nil && state != a.seen {
		a.seen = state
		_, a.Lost = a.coach.Glance(state)
	}
}
