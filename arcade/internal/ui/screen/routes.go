package screen

import (
	"context"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/games"
	"ssh-arcade/levels"
)

// Route names a screen and what it is to show. The types below are the routes.
type Route any

// Lobby is the first screen.
type Lobby struct{}

// Picker lists a game's levels. It opens at Level, if that names a pack.
type Picker struct {
	Game  *games.Rules
	Level levels.ID
}

// RandomPack is the picker's list of random mazes.
const RandomPack = "random"

// Game plays an attempt.
type Game struct{ Game *play.Game }

// Ranking shows the boards, from that of Level if it is set.
type Ranking struct {
	Level    levels.Info
	Assisted bool
}

// Replay steps through a finished run.
type Replay struct {
	Level levels.Level
	Log   games.Log
	// Who made the run.
	Who string
}

// Profile shows the player's progress and settings.
type Profile struct{}

// Help explains the arcade, beginning with the keys of the screen that asked.
type Help struct{ Actions []Action }

// Dialog is a small screen that its opener builds.
type Dialog func(*Context) Screen

// PlayLevel loads a level and the player's position, then calls show, which is
// usually Open or Replace.
func (c *Context) PlayLevel(id levels.ID, show func(Route)) {
	Await(c, func(ctx context.Context) (*play.Game, error) {
		level, err := c.Levels.Load(id)
		if err != nil {
			return nil, err
		}
		return c.Seat.Open(ctx, level)
	}, func(game *play.Game) { show(Game{game}) })
}

// HelpAction is the ? key.
func (c *Context) HelpAction() Action {
	return On("help", func() { c.Open(Help{c.actions}) }, "?", "f1")
}

// BackAction is q and Esc, for a screen that has nothing to ask first.
func (c *Context) BackAction() Action { return Leave("back", c.Back) }
