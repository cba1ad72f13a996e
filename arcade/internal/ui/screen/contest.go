package screen

import "context"

// Contest shows a contest. With no Name, it lists them.
type Contest struct{ Name string }

// FollowContests keeps the contests' states and times up to date on screen.
func (t *Task) FollowContests(c *Context, then func()) {
	t.follow(c, every(0), func(context.Context) <-chan struct{} { return c.ContestsChanged() }, then)
}
