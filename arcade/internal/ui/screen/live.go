package screen

import (
	"context"
	"time"

	"ssh-arcade/arcade/internal/yield"
	"ssh-arcade/levels"
)

// The least time between two redraws for other people's doings.
const (
	boardInterval = 250 * time.Millisecond
	moveInterval  = 50 * time.Millisecond
	// stepInterval shows each step of a runner, while the server has the frames for that.
	stepInterval = 25 * time.Millisecond
)

// follow redraws the screen whenever something that it shows has changed, until
// the task is stopped. A burst of changes costs one redraw an interval.
func (t *Task) follow(
	c *Context, interval func() time.Duration, changed func(context.Context) <-chan struct{}, then func(),
) {
	var next func(pause time.Duration)
	next = func(pause time.Duration) {
		ctx := t.Start(c)
		c.when(ctx, changed(ctx), pause, func() {
			next(interval())
			then() // after subscribing, so that no change falls in between
		})
	}
	next(0)
}

func every(interval time.Duration) func() time.Duration {
	return func() time.Duration { return interval }
}

// FollowBoards keeps a level's boards up to date on screen.
func (t *Task) FollowBoards(c *Context, level levels.Key) {
	changed := func(ctx context.Context) <-chan struct{} { return c.BoardsChanged(ctx, level) }
	t.follow(c, every(boardInterval), changed, func() {})
}

// FollowLobby keeps who is here up to date on screen. The hub sets the pace.
func (t *Task) FollowLobby(c *Context, then func()) {
	t.follow(c, every(0), func(context.Context) <-chan struct{} { return c.LobbyChanged() }, then)
}

// FollowMoves keeps a race or a watched player up to date on screen.
func (t *Task) FollowMoves(c *Context, changed func() <-chan struct{}, then func()) {
	t.follow(c, MovesInterval, func(context.Context) <-chan struct{} { return changed() }, then)
}

// MovesInterval returns the pause before the next redraw for moves.
func MovesInterval() time.Duration {
	if yield.SpareFrame() {
		return stepInterval
	}
	return moveInterval
}
