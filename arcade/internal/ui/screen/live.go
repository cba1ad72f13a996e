package screen

import (
	"context"
	"time"

	"ssh-arcade/levels"
)

// liveInterval is the least time between two redraws for other people's doings.
const liveInterval = 250 * time.Millisecond

// Follow redraws the screen whenever something that it shows has changed, until
// the task is stopped. Changed returns a channel that is closed at the next
// change; then, if not nil, is called after each. A burst costs one redraw.
func (t *Task) Follow(c *Context, changed func(context.Context) <-chan struct{}, then func()) {
	ctx := t.Start(c)
	When(ctx, c, changed(ctx), func() {
		if then != nil {
			then()
		}
		t.After(c, liveInterval, func() {
			if t.Follow(c, changed, then); then != nil {
				then()
			}
		})
	})
}

// FollowBoards is Follow for a level's boards.
func (t *Task) FollowBoards(c *Context, level levels.Key) {
	t.Follow(c, func(ctx context.Context) <-chan struct{} { return c.Boards.Watch(ctx, level) }, nil)
}
