package race

import (
	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// alert notices a position that is plainly lost. It makes no search, which would
// be help that a racer on a busier node gets later.
type alert struct {
	level levels.Key
	coach *backend.Coach
	seen  games.State
	lost  bool
}

func (a *alert) notice(c *backend.Client, level levels.Level, state games.State) {
	if level.Key != a.level {
		*a = alert{level: level.Key, coach: c.Coach(level)}
	}
	if a.coach != nil && state != a.seen {
		a.seen = state
		_, a.lost = a.coach.Glance(state)
	}
}
