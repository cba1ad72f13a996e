package screen

import "context"

// FollowHost keeps the arcade's name and packs up to date on screen.
func (t *Task) FollowHost(c *Context, then func()) {
	t.follow(c, every(boardInterval), func(context.Context) <-chan struct{} { return c.HostChanged() }, then)
}
