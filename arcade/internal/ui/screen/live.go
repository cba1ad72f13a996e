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
	// keyInterval is about the longest between two keys of someone who is racing.
	keyInterval = 250 * time.Millisecond
)

// follow redraws the screen whenever something that it shows has changed, until
// the task is stopped. A burst of changes costs one redraw an interval.
func (t *Task) follow(
	c *Context, interval func() time.Duration, changed func(context.Context) <-chan struct{}, then func(),
) {
	t.followFrom(time.Time{}, c, interval, changed, then)
}

func (t *Task) followFrom(
	notBefore time.Time, c *Context, interval func() time.Duration, changed func(context.Context) <-chan struct{}, then func(),
) {
	ctx := t.Start(c)
	c.when(ctx, changed(ctx), notBefore, func() {
		t.followFrom(time.Now().Add(interval()), c, interval, changed, then)
		then() // after subscribing, so that no change falls in between
	})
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
	t.follow(c, movesInterval, func(context.Context) <-chan struct{} { return changed() }, then)
}

// ResumeMoves is FollowMoves after a key whose own frame shows the latest. On a server that is short
// of frames, the next key is given time to show what comes meanwhile too.
func (t *Task) ResumeMoves(c *Context, changed func() <-chan struct{}, then func()) {
	rest := keyInterval
	if yield.SpareFrame() {
		rest = stepInterval
	}
	t.followFrom(time.Now().Add(rest), c, movesInterval, func(context.Context) <-chan struct{} { return changed() }, then)
}

func movesInterval() time.Duration {
	if yield.SpareFrame() {
		return stepInterval
	}
	return moveInterval
}
