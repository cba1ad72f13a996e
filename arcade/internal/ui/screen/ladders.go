package screen

import (
	"context"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Rush offers a rush. With no Game, the player chooses one.
type Rush struct{ Game *levels.Game }

// Ladder shows the season's ladders, from the one with a name.
type Ladder struct{ Name string }

// Profile shows what a player has achieved. With no Player, it is one's own, with the settings.
type Profile struct{ Player player.ID }

// Settings changes the player's name, theme and keys.
type Settings struct{}

// FollowLadders keeps the ladders up to date on screen.
func (t *Task) FollowLadders(c *Context, then func()) {
	t.follow(c, every(boardInterval), func(context.Context) <-chan struct{} { return c.LaddersChanged() }, then)
}
